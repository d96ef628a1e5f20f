//! Who wins, and in which class: the choice among theorem, reduction and play.

use knot_core::{Piece, Position, Rational, Summand};
use monoid_v::{Class, Outcome, Player};
use solver_support::{Budget, Result};

use crate::boards::LazyBoard;
use crate::oracle::Asking;
use crate::reduction::{circles, is_refusal};
use crate::{
    Basis, ClassFacts, Classification, Grounds, Method, Solution, Solver, TermVerdict, size, summands, theorem,
};

impl Solver {
    /// Who wins, for each player moving first.
    pub fn solve(&self, position: &Position, budget: &Budget) -> Result<Solution> {
        position.cut_into_pieces(budget)?;
        let (outcome, grounds) = if self.plays_whole() {
            let board = self.whole_board(position, budget)?;
            let (outcome, method) = self.play(&board, Asking::Outcomes, budget, |oracle| oracle.outcome())?;
            (outcome, Grounds::new(method, Vec::new()))
        } else if let Some(answer) = self.solve_large_core(position, budget)? {
            answer
        } else if self.reduces(position) {
            self.outcome_by_reduction(position, budget)?
        } else {
            let (class, grounds) = self.add_classes(position, budget)?;
            (class.outcome(), grounds)
        };
        let (crossings, precrossings) = (position.crossings(), position.precrossings());
        Ok(Solution { position: position.clone(), crossings, precrossings, outcome, grounds })
    }

    /// The position's class in V.
    pub fn class(&self, position: &Position, budget: &Budget) -> Result<Classification> {
        position.cut_into_pieces(budget)?;
        let (class, grounds) = if self.plays_whole() {
            let board = self.whole_board(position, budget)?;
            let (class, method) = self.play(&board, Asking::Classes, budget, |oracle| oracle.class(None))?;
            (class, Grounds::new(method, Vec::new()))
        } else if self.reduces(position) {
            self.class_of_large(position, budget)?
        } else {
            self.add_classes(position, budget)?
        };
        Ok(Classification { position: position.clone(), facts: class.into(), grounds })
    }

    /// The class of an expression over abstract games and positions, such as `{u,k} + [(3),(2)] + E`.
    pub fn evaluate(&self, expression: &str, budget: &Budget) -> Result<ClassFacts> {
        self.evaluate_in(expression, None, &solver_support::Context::new(budget))
    }

    /// The same within a context, taking any code without a prefix to be in the given notation.
    pub fn evaluate_in(
        &self,
        expression: &str,
        unprefixed: Option<knot_core::Notation>,
        context: &solver_support::Context,
    ) -> Result<ClassFacts> {
        let class_of = |summand: Summand| Ok(self.class(&summand.into(), &context.budget_left())?.facts.class);
        monoid_v::evaluate_in(expression, context, |input| class_of(Summand::parse_as(input, unprefixed)?))
            .map(ClassFacts::from)
    }

    /// Whether reduction is asked for, or some piece is too large to classify in a moment.
    fn reduces(&self, position: &Position) -> bool {
        let mut pieces = position.terms().iter().flat_map(|term| term.pieces());
        self.method == Method::Reduction || self.method == Method::Auto && pieces.any(|piece| size::is_large(&piece))
    }

    fn class_of_large(&self, position: &Position, budget: &Budget) -> Result<(Class, Grounds)> {
        let by_terms = || self.add_classes(position, budget);
        if self.method == Method::Reduction || self.lone_large_piece(position).is_some() {
            let (class, grounds) = self.class_by_reduction(position, budget, by_terms)?;
            let method = if self.method == Method::Reduction { Basis::Reduction } else { grounds.method };
            return Ok((class, Grounds { method, ..grounds }));
        }
        // The summands' own classes are worth showing, but a sum may have a class when one of them is out of reach.
        match by_terms() {
            Err(error) if is_refusal(&error) => self.class_by_reduction(position, budget, || Err(error)),
            added => added,
        }
    }

    /// The position's one large piece, if it has only kinks beside it, and their class.
    fn lone_large_piece(&self, position: &Position) -> Option<(Piece, Class)> {
        summands::lone_summand(position).filter(|_| self.method == Method::Auto)?;
        let kink = Piece::from(Rational::kink());
        let (loose_kinks, others): (Vec<_>, Vec<_>) = position.terms()[0].pieces().partition(|piece| *piece == kink);
        let [piece] = &others[..] else { return None };
        let (piece, kinks) = Some(piece).filter(|piece| size::is_large(piece)).map(theorem::simplified)?;
        Some((piece, kinks + theorem::kinks(&loose_kinks.len().into())))
    }

    /// A core has nothing to reduce. One engine plays both move orders, which costs a ninth as much as its class.
    fn solve_large_core(&self, position: &Position, budget: &Budget) -> Result<Option<(Outcome, Grounds)>> {
        let Some((piece, kinks)) = self.lone_large_piece(position).filter(|(piece, _)| size::is_core(piece)) else {
            return Ok(None);
        };
        if !circles::sides_to_try(&piece, *self, budget)?.is_empty() {
            return Ok(None);
        }
        let size = Summand::from(piece.clone()).crossings();
        let subject = format!("the position is its own core, of {size} crossings, and it");
        self.check_work(size::free_precrossings(&piece), &subject)?;
        let asking = if kinks == Class::U { Asking::Outcomes } else { Asking::OutcomesBesideKink };
        let ([knotter_first, unknotter_first], basis) =
            LazyBoard::new(&piece, self, budget)?.winners(Player::BOTH, asking, self, budget)?;
        let outcome = Outcome { knotter_first, unknotter_first };
        Ok(Some((outcome, Grounds::new(basis, vec![TermVerdict { class: None, basis }]))))
    }
}
