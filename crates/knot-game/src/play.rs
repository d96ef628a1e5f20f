//! Playing a position out: the knot game as a [`Board`], on which the Unknotter seeks the unknots.

use game_solver::{Auto, Board, BoardSearch, Engine, Question, Side, Sweep, Turn, VectorPath};
use knot_core::{Choice, Piece};
use monoid_v::{Class, Outcome, Parity, Player, probes};
use solver_support::{Budget, Result};

use crate::solver::SMALL;
use crate::{Basis, Method, parts};

/// A move, up to the order within a twist region: the region's index and the choice.
pub(crate) type RegionMove = (usize, Choice);

pub(crate) fn board(piece: &Piece, budget: &Budget) -> Result<Board> {
    let (regions, unknots) = piece.unknots(budget)?.into_parts();
    let board = Board::new(regions, unknots)?;
    if parts::free_precrossings(piece) > SMALL { board.with_symmetries(piece.symmetries()) } else { Ok(board) }
}

/// What is to be asked about a board, which decides what is played beside it.
#[derive(Clone, Copy)]
pub(crate) enum Asking {
    Outcomes,
    /// Outcomes beside one more unresolved kink.
    OutcomesBesideKink,
    Classes,
}

/// An engine at work on one board.
pub(crate) struct Table<'a> {
    engine: Box<dyn Engine + 'a>,
    /// The side game that outcomes are asked beside.
    beside: usize,
    choices: u64,
    budget: &'a Budget,
}

/// Runs `ask` on the engine for `method`, and says which engine answered.
pub(crate) fn with_table<T>(
    board: &Board,
    asking: Asking,
    (method, path): (Method, VectorPath),
    budget: &Budget,
    ask: impl FnOnce(&mut Table<'_>) -> Result<T>,
) -> Result<(T, Basis)> {
    let mut side = Side::default();
    let mut beside = 0;
    match asking {
        Asking::Outcomes => {}
        Asking::OutcomesBesideKink => beside = side.add_options(&[0])?,
        Asking::Classes => {
            for probe in &probes()[1..] {
                match probe.winner() {
                    Some(winner) => side.add_finished(role(winner))?,
                    None => side.add_options(probe.options())?,
                };
            }
        }
    }
    let engine: Box<dyn Engine> = match method {
        Method::Search => Box::new(BoardSearch::new(board, &side, budget)),
        Method::Sweep => Box::new(Sweep::new(board, &side).with_path(path)),
        Method::Auto | Method::Theorem | Method::Reduction => Box::new(Auto::new(board, &side).with_path(path)),
    };
    let mut table = Table { engine, beside, choices: board.choices(), budget };
    let answer = ask(&mut table)?;
    Ok((answer, if method == Method::Sweep { Basis::Sweep } else { Basis::of_effort(table.engine.effort()) }))
}

impl Table<'_> {
    /// The winner of the board, or of the position that a move leaves, when `first` is to move.
    pub(crate) fn winner(&mut self, after: Option<RegionMove>, first: Player) -> Result<Player> {
        self.winner_beside(self.beside, after, first)
    }

    pub(crate) fn outcome(&mut self) -> Result<Outcome> {
        let (knotter_first, unknotter_first) =
            (self.winner(None, Player::Knotter)?, self.winner(None, Player::Unknotter)?);
        Ok(Outcome { knotter_first, unknotter_first })
    }

    /// Needs [`Asking::Classes`].
    pub(crate) fn class(&mut self, after: Option<RegionMove>) -> Result<Class> {
        let parity =
            if (self.choices + u64::from(after.is_some())).is_multiple_of(2) { Parity::Even } else { Parity::Odd };
        Class::from_probes(parity, |probe, first| self.winner_beside(probe, after, first))
    }

    fn winner_beside(&mut self, side: usize, after: Option<RegionMove>, first: Player) -> Result<Player> {
        let mut question = Question::first(role(first)).beside(side);
        if let Some((region, choice)) = after {
            let choice = if choice == Choice::Plus { game_solver::Choice::Plus } else { game_solver::Choice::Minus };
            question = question.after(Turn { region, choice });
        }
        let first_wins = self.engine.winner(question, self.budget)? == role(first);
        Ok(if first_wins { first } else { first.opponent() })
    }
}

fn role(player: Player) -> game_solver::Player {
    match player {
        Player::Unknotter => game_solver::Player::Seeker,
        Player::Knotter => game_solver::Player::Spoiler,
    }
}
