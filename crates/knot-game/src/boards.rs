//! Playing a large piece without an exact table of unknots, where that is sound.
//!
//! One cheap invariant shows most resolutions to be knots. If the Knotter wins when all the others are given to the
//! Unknotter, he wins the real game too. They are decided only when he doesn't.

use game_solver::Board;
use knot_core::Piece;
use monoid_v::Player;
use solver_support::{Budget, Result};

use crate::oracle::{self, Asking};
use crate::{Basis, Solver};

/// A piece's board, made exact when a question needs that.
pub(crate) struct LazyBoard {
    pub(crate) piece: Piece,
    board: Board,
    is_exact: bool,
}

impl LazyBoard {
    pub(crate) fn new(piece: &Piece, solver: &Solver, budget: &Budget) -> Result<Self> {
        solver.require_playable(piece)?;
        // A table that only bounds the unknots may lack the symmetries of the exact one.
        let generous = piece.possible_unknots(budget)?.and_then(|table| oracle::board_of(piece, table).ok());
        let is_exact = generous.is_none();
        Ok(Self { piece: piece.clone(), board: generous.map_or_else(|| oracle::board(piece, budget), Ok)?, is_exact })
    }

    /// The winner for each of these players moving first, and what decided.
    pub(crate) fn winners<const N: usize>(
        &mut self,
        firsts: [Player; N],
        asking: Asking,
        solver: &Solver,
        budget: &Budget,
    ) -> Result<([Player; N], Basis)> {
        let play = |board: &Board, mut winners: [Player; N]| {
            solver.play(board, asking, budget, |oracle| {
                for (winner, first) in winners.iter_mut().zip(firsts).filter(|(winner, _)| **winner != Player::Knotter)
                {
                    *winner = oracle.winner(None, first)?;
                }
                Ok(winners)
            })
        };
        let (winners, basis) = play(&self.board, [Player::Unknotter; N])?;
        if self.is_exact || !winners.contains(&Player::Unknotter) {
            return Ok((winners, basis));
        }
        let exact = oracle::board(&self.piece, budget)?;
        let is_unchanged = exact == self.board;
        (self.board, self.is_exact) = (exact, true);
        if is_unchanged { Ok((winners, basis)) } else { play(&self.board, winners) }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use knot_core::{Choice, Position};

    use super::*;
    use crate::Method;

    #[test]
    fn a_generous_table_changes_no_winner() {
        let (mut rng, budget, mut winners) = (fastrand::Rng::with_seed(17), Budget::default(), HashSet::new());
        for text in ["shadow(braid[(s0*s1)^10])", "shadow(braid[(s0*s1*s2)^7])"].repeat(20) {
            // Going over each crossing when it is first met leaves the Unknotter her chances.
            let (mut diagram, open) = (text.parse::<Position>().unwrap().to_diagram().unwrap(), rng.usize(2..10));
            for dart in diagram.walk().skip(rng.usize(..8)).collect::<Vec<_>>() {
                if diagram.precrossings() > open && diagram.choices()[dart / 4].is_none() {
                    diagram = diagram.with_choices([(dart / 4, Some([Choice::Minus, Choice::Plus][dart % 2]))]);
                }
            }
            let position = Position::from(diagram);
            let [piece] = &position.terms()[0].pieces().collect::<Vec<_>>()[..] else { continue };
            let mut board = LazyBoard::new(piece, &Solver::default(), &budget).unwrap();
            assert!(!board.is_exact);
            let (found, _) = board.winners(Player::BOTH, Asking::Outcomes, &Solver::default(), &budget).unwrap();
            let swept = Solver::default().with_method(Method::Sweep).solve(&position, &budget).unwrap().outcome;
            assert_eq!(found, Player::BOTH.map(|first| swept.winner(first)), "{position}");
            assert_eq!(board.is_exact, found.contains(&Player::Unknotter));
            winners.extend(found);
        }
        assert_eq!(winners.len(), 2);
    }
}
