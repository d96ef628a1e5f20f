//! Playing out the cores and reducts that a reduction leaves, each only once.

use knot_core::{Part, Piece};
use monoid_v::{Class, Player};
use num_traits::One;
use rustc_hash::FxHashMap;
use solver_support::{Budget, Error, Limit, Result};

use super::circles::SideGames;
use super::{Claim, Inquiry, Measure};
use crate::boards::LazyBoard;
use crate::oracle::Asking;
use crate::size::SMALL;
use crate::{Solver, size, theorem};

/// A question that is one of many is given up this many free precrossings below the solver's limit.
const THRIFT: f64 = 12.0;

pub(crate) struct Referee<'a> {
    pub(crate) solver: Solver,
    pub(super) budget: &'a Budget,
    /// The greatest [difficulty](size::difficulty) that is played, if that is below the solver's own limit.
    pub(super) ceiling: f64,
    classes: FxHashMap<Piece, Class>,
    claims: FxHashMap<(Piece, Claim), bool>,
    /// The latest large board, since the next claim is often about the same piece.
    board: Option<LazyBoard>,
    /// `None` if a piece past the limit is simply to be refused.
    pub(super) sides: Option<SideGames>,
}

impl<'a> Referee<'a> {
    pub(crate) fn new(solver: Solver, budget: &'a Budget) -> Self {
        Self {
            solver,
            budget,
            ceiling: f64::INFINITY,
            classes: Default::default(),
            claims: Default::default(),
            board: None,
            sides: Some(SideGames::default()),
        }
    }

    /// A referee for questions that are asked by the hundred, and may go unanswered.
    pub(crate) fn thrifty(solver: Solver, budget: &'a Budget) -> Self {
        Self { ceiling: (f64::from(solver.max_precrossings) - THRIFT).max(SMALL), ..Self::new(solver, budget) }
    }

    /// The class of a piece, by Theorem 7 or by play.
    pub(crate) fn class(&mut self, piece: &Piece) -> Result<Class> {
        let (known, rest) = theorem::apply_theorem_7(piece);
        let Some(rest) = rest else { return Ok(known) };
        if !self.classes.contains_key(&rest) {
            self.require_affordable(&rest)?;
            self.classes.insert(rest.clone(), self.solver.play_for_class(&rest, self.budget)?.0);
        }
        Ok(known + self.classes[&rest])
    }

    /// Whether a claim holds for a summand, by play.
    pub(super) fn holds(&mut self, claim: Claim, part: &Part) -> Result<bool> {
        let pieces: Vec<_> = part.pieces_within(self.budget)?.map(|piece| theorem::simplified(&piece).0).collect();
        let mut beyond_z0 = pieces.iter().filter(|piece| !theorem::class_by_theorem(piece).is_some_and(Class::is_zero));
        match (beyond_z0.next(), beyond_z0.next()) {
            _ if !pieces.iter().any(size::is_large) => {}
            (Some(only), None) if claim.measure == Measure::Y || size::is_core(only) => return self.play(claim, only),
            // Reidemeister 3 moves on the resolved crossings can split a core, or give it new twins.
            _ if claim.measure == Measure::X => {
                return Inquiry::of_pieces(pieces.into_iter().map(|piece| (piece, One::one())), self).decide(claim);
            }
            _ => {}
        }
        Ok(claim.holds_for(pieces.iter().map(|piece| self.class(piece)).sum::<Result<Class>>()?))
    }

    /// Asks an engine just this, which costs far less than a class.
    fn play(&mut self, claim: Claim, piece: &Piece) -> Result<bool> {
        if let Some(&holds) = self.claims.get(&(piece.clone(), claim)) {
            return Ok(holds);
        }
        self.require_affordable(piece)?;
        if self.sides.as_mut().map_or(Ok(false), |sides| sides.prove(claim, piece, self.solver, self.budget))? {
            return Ok(true);
        }
        let mut board = match self.board.take().filter(|kept| kept.piece == *piece) {
            Some(board) => board,
            None => LazyBoard::new(piece, &self.solver, self.budget)?,
        };
        let is_projection = theorem::parity(&piece.precrossings()) == claim.parity();
        let asking = if is_projection { Asking::Outcomes } else { Asking::OutcomesBesideKink };
        let ([winner], _) = board.winners([claim.first()], asking, &self.solver, self.budget)?;
        self.board = Some(board);
        self.claims.insert((piece.clone(), claim), winner == Player::Knotter);
        Ok(winner == Player::Knotter)
    }

    fn require_affordable(&self, piece: &Piece) -> Result<()> {
        if size::difficulty(piece) <= self.ceiling {
            return Ok(());
        }
        Err(Error::limit(Limit::Work, "a summand is too large to play out again after every move"))
    }
}
