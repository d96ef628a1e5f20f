//! Playing a game one move at a time.

mod best;
mod reading;

use std::fmt;

pub use best::best_move;
use solver_support::Result;

use crate::game::{Game, MAY_FAIL};

/// A move. It prints as [`Game::read_move`] reads it, and [`Game::replacing`] makes it.
///
/// ```
/// let game: impartial::Game = "nim(3) + kayles(5)".parse()?;
/// let turn = game.read_move("2 3 1")?;
/// assert_eq!(game.replacing(turn.summand, &turn.to).to_string(), "nim(3) + kayles(3,1)");
/// # Ok::<(), impartial::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The index of the summand that it is made in, from 0.
    pub summand: usize,
    /// What it leaves of that.
    pub to: Game,
    /// What a player types after the summand's number.
    pub name: String,
}

impl Turn {
    /// The move from a summand of `game` to `to`, which must be one of that summand's options.
    ///
    /// # Panics
    /// If there is no such summand.
    pub fn new(game: &Game, summand: usize, to: Game) -> Self {
        Self { summand, name: game.parts[summand].name_move(&to), to }
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.summand + 1, self.name)
    }
}

impl Game {
    /// Every move, in the order of [`Game::options`].
    ///
    /// # Panics
    /// As [`Game::options`] does.
    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        self.try_turns().map(|turn| turn.expect(MAY_FAIL))
    }

    /// Every move, or the error that a [`TryRuleset`](crate::TryRuleset) gave in its place.
    pub fn try_turns(&self) -> impl Iterator<Item = Result<Turn>> {
        let each = self.parts.iter().enumerate();
        each.flat_map(move |(index, part)| part.options().map(move |to| Ok(Turn::new(self, index, to?))))
    }
}
