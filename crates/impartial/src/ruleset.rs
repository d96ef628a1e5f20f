//! Games of the user's own.

use std::fmt::Display;
use std::hash::Hash;

use solver_support::Result;

use crate::game::{Game, Options, Part, Rules, Valuing};

/// A position of an impartial game, under its rules. Play from it must end.
///
/// Only [`options`](Ruleset::options) is needed. The other methods are shortcuts, which the solvers take on trust.
///
/// ```
/// use impartial::{Budget, Game, Play, Ruleset};
///
/// /// Take one counter or two.
/// #[derive(Debug, PartialEq, Eq, Hash)]
/// struct Pile(u64);
///
/// impl Ruleset for Pile {
///     fn options(&self) -> impl Iterator<Item = Vec<Self>> {
///         (self.0.saturating_sub(2)..self.0).map(|left| vec![Pile(left)])
///     }
///
///     fn closed_form(&self) -> Option<u64> {
///         Some(self.0 % 3)
///     }
/// }
///
/// impl std::fmt::Display for Pile {
///     fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
///         write!(f, "pile({})", self.0)
///     }
/// }
///
/// let solution = impartial::solve(&Game::of(Pile(1_000_000_000)), Play::Normal, 1, &Budget::default())?;
/// assert_eq!(solution.moves[0].to.positions(), Some(vec![&Pile(999_999_999)]));
/// # Ok::<(), impartial::Error>(())
/// ```
pub trait Ruleset: Eq + Hash + Display + Send + Sync + Sized + 'static {
    /// What each move leaves, once each: usually one position, or several if it splits this one.
    fn options(&self) -> impl Iterator<Item = Vec<Self>>;

    /// The Grundy value in normal play, where a formula gives it. A search for values goes no further than here.
    fn closed_form(&self) -> Option<u64> {
        None
    }

    /// The independent parts that this position falls into, if it does. Each is then solved once, wherever it occurs.
    ///
    /// Their sum must have the same moves as this position, and not merely its value, since misère play uses them too.
    /// They are not asked for their own summands.
    fn summands(&self) -> Option<Vec<Self>> {
        None
    }
}

/// A [`Ruleset`] whose methods may fail, and whose moves may leave a sum under any rules.
///
/// A solver returns the first error that it meets. Every `Ruleset` is a `TryRuleset`, so implement only one of them.
///
/// ```
/// use impartial::{Budget, Error, Game, Result, TryRuleset};
///
/// /// The only move is to the game that the text names.
/// #[derive(PartialEq, Eq, Hash)]
/// struct Before(&'static str);
///
/// impl TryRuleset for Before {
///     fn try_options(&self) -> impl Iterator<Item = Result<Game>> {
///         std::iter::once(self.0.parse())
///     }
/// }
///
/// impl std::fmt::Display for Before {
///     fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
///         write!(f, "before({})", self.0)
///     }
/// }
///
/// assert_eq!(impartial::grundy(&Game::of(Before("nim(4) + kayles(5)")), &Budget::default())?, 1);
/// assert!(impartial::grundy(&Game::of(Before("chess")), &Budget::default()).is_err());
/// # Ok::<(), Error>(())
/// ```
pub trait TryRuleset: Eq + Hash + Display + Send + Sync + Sized + 'static {
    /// What each move leaves, once each, and in the same order every time.
    fn try_options(&self) -> impl Iterator<Item = Result<Game>>;

    /// As [`Ruleset::closed_form`].
    fn try_closed_form(&self) -> Result<Option<u64>> {
        Ok(None)
    }

    /// As [`Ruleset::summands`].
    fn try_summands(&self) -> Result<Option<Game>> {
        Ok(None)
    }
}

impl<R: Ruleset> TryRuleset for R {
    fn try_options(&self) -> impl Iterator<Item = Result<Game>> {
        Ruleset::options(self).map(|positions| Ok(sum_of(positions)))
    }

    fn try_closed_form(&self) -> Result<Option<u64>> {
        Ok(self.closed_form())
    }

    fn try_summands(&self) -> Result<Option<Game>> {
        Ok(Ruleset::summands(self).map(sum_of))
    }
}

fn sum_of(positions: Vec<impl Ruleset>) -> Game {
    positions.into_iter().map(Part::new).collect()
}

impl<R: TryRuleset> Rules for R {
    fn options(&self) -> Options<'_> {
        Box::new(self.try_options())
    }

    fn summands(&self) -> Result<Option<Game>> {
        self.try_summands()
    }

    fn grundy(&self, _: &mut dyn Valuing) -> Result<Option<u64>> {
        self.try_closed_form()
    }
}

impl Game {
    /// A position of your own [`Ruleset`] or [`TryRuleset`].
    pub fn of(position: impl TryRuleset) -> Self {
        Self::single(position)
    }

    /// The summands as your own type, if all of them are of it. This reads a [`WinningMove`](crate::WinningMove).
    pub fn positions<R: TryRuleset>(&self) -> Option<Vec<&R>> {
        self.parts.iter().map(Part::downcast).collect()
    }
}
