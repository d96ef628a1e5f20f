//! Playing a position out: the knot game as a [`Board`], on which the Unknotter seeks the unknots.

use game_solver::{Auto, Board, BoardSearch, Engine, Expected, Question, Side, Sweep, Turn, VectorPath};
use knot_core::{Choice, Piece, Symmetry, UnknotTable};
use monoid_v::{Class, Outcome, Parity, Player, probes};
use solver_support::{Budget, Result};

use crate::size::{self, SMALL};
use crate::{Basis, Method};

pub(crate) fn board(piece: &Piece, budget: &Budget) -> Result<Board> {
    board_of(piece, piece.unknots(budget)?)
}

pub(crate) fn board_of(piece: &Piece, unknots: UnknotTable) -> Result<Board> {
    let (regions, unknots) = unknots.into_parts();
    let board = Board::new(regions, unknots)?;
    if size::free_precrossings(piece) <= SMALL {
        return Ok(board);
    }
    let images = |symmetry: &Symmetry| symmetry.images().iter().map(|image| (image.region, image.flipped)).collect();
    board.with_symmetries(piece.symmetries().iter().map(images).collect())
}

/// What is to be asked about a board, which decides what is played beside it.
#[derive(Clone, Copy)]
pub(crate) enum Asking {
    Outcomes,
    /// Outcomes beside one more unresolved kink.
    OutcomesBesideKink,
    /// The winner after each move.
    Moves,
    Classes,
}

/// An engine at work on one board, asked in the knot game's terms.
pub(crate) struct Oracle<'a> {
    engine: Box<dyn Engine + 'a>,
    /// The side game that outcomes are asked beside.
    beside: usize,
    choices: u64,
    budget: &'a Budget,
}

/// Runs `ask` on the engine for `method`, and says which engine answered.
pub(crate) fn consult<T>(
    board: &Board,
    asking: Asking,
    (method, path): (Method, VectorPath),
    budget: &Budget,
    ask: impl FnOnce(&mut Oracle<'_>) -> Result<T>,
) -> Result<(T, Basis)> {
    let (side, beside, expected) = prepare(asking)?;
    let engine: Box<dyn Engine> = match method {
        Method::Search => Box::new(BoardSearch::new(board, &side, budget)),
        Method::Sweep => Box::new(Sweep::new(board, &side).with_path(path)),
        _ => Box::new(Auto::new(board, &side).expecting(expected).with_path(path)),
    };
    let mut oracle = Oracle { engine, beside, choices: board.choices(), budget };
    let answer = ask(&mut oracle)?;
    Ok((answer, oracle.engine.approach().into()))
}

/// The side games, the one among them that outcomes are asked beside, and what the engine should expect.
fn prepare(asking: Asking) -> Result<(Side, usize, Expected)> {
    let mut side = Side::default();
    let (beside, expected) = match asking {
        Asking::Outcomes => (0, Expected::Outcomes),
        Asking::OutcomesBesideKink => (side.add_options(&[0])?, Expected::Outcomes),
        Asking::Moves => (0, Expected::Survey),
        Asking::Classes => {
            for probe in &probes()[1..] {
                match probe.winner() {
                    Some(winner) => side.add_finished(role(winner))?,
                    None => side.add_options(probe.options())?,
                };
            }
            (0, Expected::Survey)
        }
    };
    Ok((side, beside, expected))
}

impl Oracle<'_> {
    /// The winner of the board, or of the position that a move leaves, when `first` is to move.
    pub(crate) fn winner(&mut self, after: Option<Turn>, first: Player) -> Result<Player> {
        self.winner_beside(self.beside, after, first)
    }

    pub(crate) fn outcome(&mut self) -> Result<Outcome> {
        let (knotter_first, unknotter_first) =
            (self.winner(None, Player::Knotter)?, self.winner(None, Player::Unknotter)?);
        Ok(Outcome { knotter_first, unknotter_first })
    }

    /// Needs [`Asking::Classes`].
    pub(crate) fn class(&mut self, after: Option<Turn>) -> Result<Class> {
        let parity = Parity::of(self.choices + u64::from(after.is_some()));
        Class::from_probes(parity, |probe, first| self.winner_beside(probe, after, first))
    }

    fn winner_beside(&mut self, side: usize, after: Option<Turn>, first: Player) -> Result<Player> {
        let question = after.into_iter().fold(Question::first(role(first)).beside(side), Question::after);
        self.engine.winner(question, self.budget).map(player)
    }
}

/// The move that adds a twist to an unfinished region.
pub(crate) fn turn(region: usize, choice: Choice) -> Turn {
    Turn { region, choice: if choice == Choice::Plus { game_solver::Choice::Plus } else { game_solver::Choice::Minus } }
}

pub(crate) fn role(player: Player) -> game_solver::Player {
    match player {
        Player::Unknotter => game_solver::Player::Seeker,
        Player::Knotter => game_solver::Player::Spoiler,
    }
}

pub(crate) fn player(role: game_solver::Player) -> Player {
    match role {
        game_solver::Player::Seeker => Player::Unknotter,
        game_solver::Player::Spoiler => Player::Knotter,
    }
}
