//! Games in the terminal: one loop, and what it needs from each kind of game.

mod diagrams;
mod dialogue;
mod impartial;
mod keyboard;
mod knots;
mod partizan;
mod record;
mod seats;

use std::fmt::Display;

use solver_support::{Budget, Result};

pub(crate) use self::dialogue::play;
pub(crate) use self::impartial::ImpartialGame;
pub(crate) use self::seats::Seats;
use crate::output::abbreviate;

/// The most summands that are drawn.
const MAX_DRAWN: usize = 20;

/// The widest that a line of a board or a message gets.
const WIDTH: usize = 110;

/// A game between sides 0 and 1, who take turns.
pub(crate) trait Game {
    /// Prints as [`Game::read`] reads it.
    type Move: Display;

    /// The sides' names, as a sentence has them after its first word.
    fn sides(&self) -> [&'static str; 2];

    /// How moves are typed, as lines for `help`.
    fn notation(&self) -> &'static str;

    /// What the players are after, in a sentence.
    fn goal(&self) -> &'static str;

    fn mover(&self) -> usize;

    fn board(&mut self, budget: &Budget) -> Result<Vec<String>>;

    /// The first `most` legal moves.
    fn moves(&mut self, most: usize, budget: &Budget) -> Result<Vec<Self::Move>>;

    /// Fails unless the move is legal.
    fn read(&mut self, text: &str, budget: &Budget) -> Result<Self::Move>;

    /// What a move leaves, where its name doesn't say.
    fn effect(&self, _next: &Self::Move) -> Option<String> {
        None
    }

    /// Fails if the game is too large for the computer to play.
    fn prepare(&mut self, budget: &Budget) -> Result<()> {
        self.best(budget).map(drop)
    }

    /// A best move and whether it wins, if that is known. There is none once the game is over.
    fn best(&mut self, budget: &Budget) -> Result<Option<(Self::Move, Option<bool>)>>;

    fn play(&mut self, next: &Self::Move, budget: &Budget) -> Result<()>;

    fn undo(&mut self);

    fn ending(&mut self, budget: &Budget) -> Result<Option<Ending>>;
}

pub(crate) struct Ending {
    winner: usize,
    /// Why, in a sentence.
    reason: String,
    knot: Option<String>,
}

/// The first drawings of `count`, each under its summand's number.
fn numbered(drawings: impl IntoIterator<Item = Vec<String>>, count: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for (drawing, number) in drawings.into_iter().take(MAX_DRAWN).zip(1..) {
        let mut drawing = drawing.into_iter().filter(|line| !line.is_empty());
        let title = drawing.next().unwrap_or_default();
        lines.push(format!("{number:>2}: {}", abbreviate(&title, 72)));
        lines.extend(drawing.map(|line| format!("      {line}")));
    }
    lines.extend((count > MAX_DRAWN).then(|| format!("… and so on, to {count}")));
    lines
}
