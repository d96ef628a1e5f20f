//! What an answer rests on.

use std::fmt;

use game_solver::Approach;
use monoid_v::Class;
use serde::Serialize;

use super::Argument;

/// The theorem or engine that decided a position or a summand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Basis {
    /// No choice is left that matters, and the diagram was judged as it is.
    Finished,
    /// Theorem 7 for a rational shadow, and Theorem 8 for a sum of them.
    Theorem,
    /// The transposition-table search.
    Search,
    /// The sweep of every position.
    Sweep,
    /// A search of the first moves, with sweeps below them.
    SearchOverSweeps,
    /// Adding the summands' classes in V.
    Monoid,
    /// A summand that was left unsolved, because the others already give the Knotter every game.
    NotNeeded,
    /// Phony Reidemeister moves, and play on the core and the reduct that they leave.
    Reduction,
}

impl From<Approach> for Basis {
    fn from(approach: Approach) -> Self {
        match approach {
            Approach::Sweep => Self::Sweep,
            Approach::SearchOverSweeps => Self::SearchOverSweeps,
            _ => Self::Search,
        }
    }
}

/// A phrase that can follow "by".
impl fmt::Display for Basis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Finished => "judging the finished diagram",
            Self::Theorem => "Theorems 7 and 8",
            Self::Search => "search",
            Self::Sweep => "a sweep of every position",
            Self::SearchOverSweeps => "search over swept parts",
            Self::Monoid => "adding the summands' classes in V",
            Self::NotNeeded => "nothing, since the other summands decide the game",
            Self::Reduction => "reduction",
        })
    }
}

/// Why an answer holds.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Grounds {
    /// What decided the whole position.
    pub method: Basis,
    /// One verdict for each of the position's terms, or none if it was played out whole.
    #[serde(skip)]
    pub terms: Vec<TermVerdict>,
    /// The core and the reduct, if the whole position was decided by reduction.
    #[serde(skip)]
    pub argument: Option<Box<Argument>>,
}

impl Grounds {
    pub(crate) fn new(method: Basis, terms: Vec<TermVerdict>) -> Self {
        Self { method, terms, argument: None }
    }
}

/// What is known about one copy of a term's summand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TermVerdict {
    /// Its class, unless that was not needed.
    pub class: Option<Class>,
    /// What decided it.
    pub basis: Basis,
}
