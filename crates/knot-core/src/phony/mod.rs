//! Phony Reidemeister moves on any pseudodiagram, down to its core.
//!
//! *Twins* are two precrossings of one twist region, up to flypes. Taking them away is a phony Reidemeister 2 move, and
//! leaves what resolving them opposite ways would. Kinks and resolved crossings that cancel go too, and what is left
//! falls into connected summands. Any such result is a *reduct*; the *core* is the one with no twins left.
//!
//! `planar` and `list` make the moves on the two kinds of summand, `route` chooses among them, and `search` looks for a
//! reduct that its caller wants. `docs/reduction.md` says what this proves about the game.

mod check;
mod list;
mod planar;
mod route;
mod search;
mod shadow;
mod smoothing;

pub use check::check_phony_moves;
use num_bigint::BigUint;
pub use search::Prospect;
pub use shadow::{PhonyMove, PhonyPath, PhonyReduction, Proved, reduce_diagram};
use solver_support::{Budget, Result};

use self::route::Route;
use crate::{Piece, Summand};

/// One step of a reduction, or a run of equal ones.
///
/// A step names *sites*: the crossings of a diagram, or the regions of a list, numbered from 0 as at the start.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PhonyStep {
    /// Removes a crossing that a half turn would undo, or a region of such crossings.
    Kink(usize),
    /// Removes an even number of precrossings from one twist region of a diagram.
    Twins(Vec<usize>),
    /// Removes two resolved crossings of one twist region of a diagram, which twist opposite ways.
    Cancel(usize, usize),
    /// Removes pairs of precrossings from a region of a list.
    Shorten {
        /// The region.
        region: usize,
        /// How many pairs.
        pairs: BigUint,
    },
    /// Adds one region of a list to another, by an isotopy of Lemma 1: across an empty region, or from an end.
    Join {
        /// The region that goes.
        region: usize,
        /// The region that grows.
        into: usize,
    },
}

/// A summand, or a connected summand of one of its reducts, that remembers the numbers of its sites.
///
/// ```
/// # use knot_core::{Part, Position};
/// let position: Position = "P((1001),(1001),(1000))".parse()?;
/// let core = Part::from(position.terms()[0].summand().clone()).core(&Default::default())?;
/// assert!(core.parts.is_empty());
/// # Ok::<(), solver_support::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    summand: Summand,
    sites: Vec<usize>,
}

/// Steps from a [`Part`], and what they leave.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reduct {
    /// The steps, in order.
    pub steps: Vec<PhonyStep>,
    /// The connected summands that are left, without kinks. There are none if the circle is left.
    pub parts: Vec<Part>,
}

/// Why a shadow is odd-even: it is one precrossing, to which twins were added again and again.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OddEven {
    /// That precrossing; of a list, the odd region.
    pub survivor: usize,
    /// The steps that remove its twins, and at last the kink that it has become. A list needs none.
    pub steps: Vec<PhonyStep>,
}

impl Part {
    /// The pseudodiagram. Its `+` and `-` mean what they did at the start.
    pub fn summand(&self) -> &Summand {
        &self.summand
    }

    /// The number that each of its sites had at the start, in increasing order.
    pub fn sites(&self) -> &[usize] {
        &self.sites
    }

    /// Makes every move, in near-linear time.
    pub fn core(&self, budget: &Budget) -> Result<Reduct> {
        route::follow(self, Route::Cap(0), budget)
    }

    /// Makes every move that keeps the game, apart from its spare moves. The twins stay.
    pub fn tidied(&self, budget: &Budget) -> Result<Reduct> {
        route::follow(self, Route::Stay, budget)
    }

    /// The proof that this, a summand of a reduct, is an odd-even shadow up to flypes, if it is one.
    pub fn odd_even(&self, budget: &Budget) -> Result<Option<OddEven>> {
        match &self.summand {
            Summand::Rational(list) => {
                let odd_end = if list.regions().first().is_some_and(|first| first.is_odd()) {
                    self.sites.first()
                } else {
                    self.sites.last()
                };
                Ok(odd_end.filter(|_| list.is_odd_even()).map(|&survivor| OddEven { survivor, steps: Vec::new() }))
            }
            Summand::Diagram(diagram) if diagram.is_shadow() => {
                planar::Planar::new(diagram, &self.sites, budget)?.peel_odd_even()
            }
            Summand::Diagram(_) => Ok(None),
        }
    }
}

impl From<Summand> for Part {
    fn from(summand: Summand) -> Self {
        let sites = match &summand {
            Summand::Rational(list) => list.regions().len(),
            Summand::Diagram(diagram) => diagram.crossings(),
        };
        Self { summand, sites: (0..sites).collect() }
    }
}

impl From<Piece> for Summand {
    fn from(piece: Piece) -> Self {
        match piece {
            Piece::Rational(list) => list.into(),
            Piece::Prime(prime) => prime.diagram().clone().into(),
        }
    }
}
