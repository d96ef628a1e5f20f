//! The games that are built in, by name.

use std::fmt;
use std::str::FromStr;

use knot_core::Link;
use solver_support::{Error, Result};

use super::linking::Linking;
use super::region::{self, Region};
use super::smoothing::{self, Smoothing};
use super::{Game, Goal, Terms};

/// A game on diagrams.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// To Knot or Not to Knot. It has a [`Solver`](crate::Solver) of its own, and no [`Game`].
    #[default]
    Knotting,
    /// Resolve the precrossings of a link of two components.
    Linking,
    /// Smooth the crossings of a connected shadow.
    Smoothing,
    /// Switch the crossings on the faces of a resolved knot diagram.
    Region,
}

impl Kind {
    /// Every game.
    pub const ALL: &[Self] = &[Self::Knotting, Self::Linking, Self::Smoothing, Self::Region];

    /// The game's words. Only the linking game has a goal.
    pub fn terms(self, goal: Goal) -> Terms {
        match self {
            Self::Knotting => {
                let aim = "Take turns resolving crossings. The Unknotter wins if the unknot comes out, and otherwise the Knotter.";
                Terms::new("knotting", region::TERMS.players, aim)
            }
            Self::Linking => goal.terms(),
            Self::Smoothing => smoothing::TERMS,
            Self::Region => region::TERMS,
        }
    }

    /// The names of the [tallies](super::Rules::tallies) of its endings.
    pub fn tallies(self) -> &'static [&'static str] {
        match self {
            Self::Knotting | Self::Region => &["unknots"],
            Self::Linking => &["unlinks", "split"],
            Self::Smoothing => &["single_circles"],
        }
    }

    /// The game on `link`. One that isn't a position of it is
    /// [`ErrorKind::NotAPosition`](solver_support::ErrorKind::NotAPosition).
    pub fn start(self, link: &Link, goal: Goal) -> Result<Game> {
        match self {
            Self::Knotting => Err(Error::input("the knotting game is solved from a `Position`, by a `Solver`")),
            Self::Linking => Ok(Game::new(link, Linking::new(link, goal)?).with_goal(goal)),
            Self::Smoothing => Ok(Game::new(link, Smoothing::new(link)?)),
            Self::Region => Ok(Game::new(link, Region::new(link)?)),
        }
    }

    /// The games of which `link` is a position.
    pub fn fitting(link: &Link) -> Vec<Self> {
        let fits = |kind: &Self| match kind {
            Self::Knotting => link.components() == 1,
            _ => kind.start(link, Goal::default()).is_ok(),
        };
        Self::ALL.iter().copied().filter(fits).collect()
    }
}

/// `knotting`, `linking`, `smoothing` or `region`.
impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.terms(Goal::default()).name)
    }
}

impl FromStr for Kind {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let known = Self::ALL.iter().copied().find(|kind| kind.to_string().eq_ignore_ascii_case(text.trim()));
        known.ok_or_else(|| {
            Error::input(format!("`{text:.40}` is not a game: use knotting, linking, smoothing or region"))
        })
    }
}
