//! The entry points, and the limit on work that they share.

use game_solver::{Board, VectorPath};
use knot_core::{Piece, Position, Rational, Summand, Term};
use monoid_v::{Class, Outcome, Player};
use num_traits::{ToPrimitive, Zero};
use solver_support::{Budget, Error, Limit, Result};

use crate::boards::LazyBoard;
use crate::oracle::{self, Asking, Oracle};
use crate::reduction::{circles, is_refusal};
use crate::size::SMALL;
use crate::{Basis, ClassFacts, Classification, Grounds, Method, Solution, TermVerdict, size, summands, theorem};

/// Solves positions of the knot game, exactly.
#[derive(Clone, Copy, Debug)]
pub struct Solver {
    pub(crate) method: Method,
    pub(crate) max_precrossings: u32,
    path: VectorPath,
}

impl Default for Solver {
    fn default() -> Self {
        Self { method: Method::Auto, max_precrossings: Self::DEFAULT_MAX_PRECROSSINGS, path: VectorPath::default() }
    }
}

impl Solver {
    /// The default for [`Solver::with_max_precrossings`].
    pub const DEFAULT_MAX_PRECROSSINGS: u32 = 28;

    /// Restricts what the solver may use.
    #[must_use]
    pub fn with_method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// Refuses to play out a game with more positions than `count` separate precrossings have, which
    /// is 3^`count`. A twist region of b precrossings counts for only (b+1)(b+2)/2.
    #[must_use]
    pub fn with_max_precrossings(self, count: u32) -> Self {
        Self { max_precrossings: count, ..self }
    }

    /// Sweeps with these vector instructions instead of the widest.
    #[must_use]
    pub fn with_vector_path(self, path: VectorPath) -> Self {
        Self { path, ..self }
    }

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

    pub(crate) fn plays_whole(&self) -> bool {
        matches!(self.method, Method::Search | Method::Sweep)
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

    pub(crate) fn play<T>(
        &self,
        board: &Board,
        asking: Asking,
        budget: &Budget,
        ask: impl FnOnce(&mut Oracle<'_>) -> Result<T>,
    ) -> Result<(T, Basis)> {
        oracle::consult(board, asking, (self.method, self.path), budget, ask)
    }

    pub(crate) fn board(&self, piece: &Piece, budget: &Budget) -> Result<Board> {
        self.require_playable(piece)?;
        oracle::board(piece, budget)
    }

    pub(crate) fn require_playable(&self, piece: &Piece) -> Result<()> {
        if self.method == Method::Reduction && !size::is_core(piece) && size::free_precrossings(piece) > SMALL {
            let refusal =
                Error::limit(Limit::Size, "a summand is neither a core nor small, so reduction won't play it");
            return Err(refusal.with_help("the method `auto` also plays positions out"));
        }
        self.check_work(size::free_precrossings(piece), "a summand")
    }

    /// The board of the whole sum, with the regions of every copy of every term in order.
    pub(crate) fn whole_board(&self, position: &Position, budget: &Budget) -> Result<Board> {
        let copies = |term: &Term| {
            if term.summand().precrossings().is_zero() { 1.0 } else { term.copies().to_f64().unwrap_or(f64::INFINITY) }
        };
        let size = |term: &Term| term.pieces().map(|piece| size::free_precrossings(&piece)).sum::<f64>();
        self.check_work(position.terms().iter().map(|term| copies(term) * size(term)).sum(), "the position")?;
        let mut whole = Board::new(Vec::new(), vec![1])?;
        let mut open = Vec::new();
        for term in position.terms() {
            let boards = term.pieces().map(|piece| oracle::board(&piece, budget)).collect::<Result<Vec<_>>>()?;
            // Finished pieces go first, while the board is still small. One copy of them says as much as many.
            let (finished, unfinished): (Vec<_>, Vec<_>) =
                boards.into_iter().partition(|board| board.regions().is_empty());
            whole = finished.iter().try_fold(whole, |whole, board| whole.sum(board, budget))?;
            open.push((copies(term) as usize, unfinished));
        }
        // Copies are not listed first: each at least doubles the board, so a great many are soon refused.
        let mut boards = open.iter().flat_map(|(copies, boards)| (0..*copies).flat_map(move |_| boards));
        boards.try_fold(whole, |whole, board| whole.sum(board, budget))
    }

    pub(crate) fn check_work(&self, free_precrossings: f64, what: &str) -> Result<()> {
        const ROUNDING: f64 = 1e-9;
        if free_precrossings <= f64::from(self.max_precrossings) + ROUNDING {
            return Ok(());
        }
        let size = match (free_precrossings - ROUNDING).ceil() {
            size if size < 1e9 => format!("{size}"),
            _ => "over a billion".to_owned(),
        };
        let limit = self.max_precrossings;
        let message = format!("{what} has as many positions as {size} free precrossings, and the limit is {limit}");
        Err(Error::limit(Limit::Work, message))
    }
}
