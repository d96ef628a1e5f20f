//! Proving the Knotter's win in a piece that is too large to play, from one side of a circle that meets four strands.
//!
//! In the side's game he wins by making a tangle that lies in no unknot, and every other precrossing is a spare move.
//! This is Theorem C of `docs/reduction.md`. Losing that game proves nothing.

use game_solver::Board;
use knot_core::{CircleSide, Piece};
use monoid_v::{Parity, Player};
use rustc_hash::FxHashMap;
use solver_support::{Budget, Result};

use super::{Claim, unless_refused};
use crate::oracle::Asking;
use crate::{Solver, size};

/// A longer piece is refused without a search for circles, which would delay the refusal.
const MAX_SEARCHED_CROSSINGS: usize = 1000;

/// The games on sides that have been played so far.
#[derive(Default)]
pub(crate) struct SideGames {
    boards: FxHashMap<CircleSide, Board>,
    claims: FxHashMap<(CircleSide, Claim), bool>,
    /// The crossings of the largest side that has proved a claim.
    pub(super) largest_used: Option<usize>,
}

impl SideGames {
    /// Whether the piece is past the solver's limit, and one of its sides proves the claim.
    pub(super) fn prove(&mut self, claim: Claim, piece: &Piece, solver: Solver, budget: &Budget) -> Result<bool> {
        for side in sides_to_try(piece, solver, budget)? {
            if unless_refused(self.holds(claim, &side, solver, budget))? == Some(true) {
                self.largest_used = self.largest_used.max(Some(side.crossings().len()));
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn holds(&mut self, claim: Claim, side: &CircleSide, solver: Solver, budget: &Budget) -> Result<bool> {
        if let Some(&holds) = self.claims.get(&(side.clone(), claim)) {
            return Ok(holds);
        }
        if !self.boards.contains_key(side) {
            let (regions, targets) = side.possible_unknots(budget)?.into_parts();
            self.boards.insert(side.clone(), Board::new(regions, targets)?);
        }
        let is_projection = Parity::of(side.precrossings() as u64) == claim.parity();
        let asking = if is_projection { Asking::Outcomes } else { Asking::OutcomesBesideKink };
        let (winner, _) =
            solver.play(&self.boards[side], asking, budget, |oracle| oracle.winner(None, claim.first()))?;
        self.claims.insert((side.clone(), claim), winner == Player::Knotter);
        Ok(winner == Player::Knotter)
    }
}

/// The smallest sides of a piece that is past the solver's limit, as many as together stay within it.
pub(crate) fn sides_to_try(piece: &Piece, solver: Solver, budget: &Budget) -> Result<Vec<CircleSide>> {
    let Piece::Prime(prime) = piece else { return Ok(Vec::new()) };
    let is_playable = solver.check_work(size::free_precrossings(piece), "a summand").is_ok();
    if is_playable || prime.diagram().crossings() > MAX_SEARCHED_CROSSINGS {
        return Ok(Vec::new());
    }
    let mut positions_left = 3f64.powf(solver.max_precrossings.into());
    let fits = |side: &CircleSide| {
        positions_left -= 3f64.powi(side.crossings().len() as i32);
        positions_left >= 0.0
    };
    Ok(prime.circle_sides(solver.max_precrossings as usize, budget)?.into_iter().take_while(fits).collect())
}
