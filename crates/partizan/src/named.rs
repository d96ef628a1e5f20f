//! A ruleset's position as a summand: one that has a text, a negative, and moves that a player can type.

use std::any::Any;
use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use solver_support::text::{self, Input};
use solver_support::{Error, Result};

use crate::{Board, Games, Player, Ruleset, Value};

/// What a [`Ruleset`] needs besides, to be listed in `rulesets.rs`. It prints as text that reads back.
pub(crate) trait Named: Ruleset + fmt::Display + Send + Sync + 'static {
    /// The position with the players' roles swapped.
    fn negative(&self) -> Self;

    /// The player's options, each with the cells that its move is played on, if it has any.
    fn moves(&self, player: Player) -> impl Iterator<Item = (Option<String>, Self)> {
        self.options(player).map(|option| (None, option))
    }

    /// Whether a player who types these words means the move with those cells.
    fn means(typed: &[String], cells: &[String]) -> bool {
        typed == cells
    }

    /// What to draw, if it is played on a board.
    fn board(&self) -> Option<Board> {
        None
    }
}

/// A position of any [`Named`] ruleset.
#[derive(Clone)]
pub(crate) struct NamedPosition(Arc<dyn AnyNamed>);

/// A move in a [`NamedPosition`]. It prints as a player types it.
#[derive(Clone)]
pub(crate) struct NamedMove {
    pub(crate) cells: Option<String>,
    pub(crate) to: NamedPosition,
}

/// [`Named`] with the ruleset's type forgotten.
pub(crate) trait AnyNamed: Any + fmt::Display + Send + Sync {
    fn value(&self, games: &mut Games) -> Result<Value>;
    fn negative(&self) -> NamedPosition;
    fn moves(&self, player: Player) -> Box<dyn Iterator<Item = NamedMove> + '_>;
    fn means(&self, typed: &[String], cells: &[String]) -> bool;
    fn board(&self) -> Option<Board>;
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<R: Named> AnyNamed for R {
    fn value(&self, games: &mut Games) -> Result<Value> {
        games.search(self)
    }

    fn negative(&self) -> NamedPosition {
        NamedPosition::new(Named::negative(self))
    }

    fn moves(&self, player: Player) -> Box<dyn Iterator<Item = NamedMove> + '_> {
        Box::new(Named::moves(self, player).map(|(cells, to)| NamedMove { cells, to: NamedPosition::new(to) }))
    }

    fn means(&self, typed: &[String], cells: &[String]) -> bool {
        <R as Named>::means(typed, cells)
    }

    fn board(&self) -> Option<Board> {
        Named::board(self)
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl NamedPosition {
    pub(crate) fn new(position: impl Named) -> Self {
        Self(Arc::new(position))
    }

    /// Reads the rest of the input as one of the player's moves: its cells, or the position that it leaves.
    pub(crate) fn read_move(&self, player: Player, input: &mut Input<'_>) -> Result<NamedMove> {
        let (from, typed) = (text::start(input), text::run_of(input, |_| true).trim_end());
        let (typed_words, wanted) = (words(typed), typed.strip_prefix("to ").unwrap_or(typed).trim_start());
        let is_meant = |next: &NamedMove| {
            next.cells.as_ref().is_some_and(|cells| self.means(&typed_words, &words(cells)))
                || next.to.to_string() == wanted
        };
        self.moves(player).find(is_meant).ok_or_else(|| {
            let help = match self.moves(player).next() {
                Some(next) => format!("one of {player:?}'s moves there is `{next}`"),
                None => format!("{player:?} has no move there"),
            };
            let error = Error::input(format!("{player:?} has no such move in {:.60}", self.to_string()));
            error.at(from..from + typed.len()).with_help(help)
        })
    }
}

/// The runs of letters in lower case, each with the digits after it, so that `A1 b2` and `a1b2` are `a1-b2`.
fn words(text: &str) -> Vec<String> {
    let (mut words, mut last) = (Vec::<String>::new(), ' ');
    for next in text.chars() {
        let continues = last.is_alphabetic() || last.is_numeric() && next.is_numeric();
        match words.last_mut() {
            _ if !next.is_alphanumeric() => {}
            Some(word) if continues => word.extend(next.to_lowercase()),
            _ => words.push(next.to_lowercase().collect()),
        }
        last = next;
    }
    words
}

impl Deref for NamedPosition {
    type Target = dyn AnyNamed;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl PartialEq for NamedPosition {
    fn eq(&self, other: &Self) -> bool {
        self.equals(&*other.0)
    }
}

impl Eq for NamedPosition {}

impl fmt::Display for NamedMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.cells {
            Some(cells) => f.write_str(cells),
            None => write!(f, "to {}", &*self.to),
        }
    }
}
