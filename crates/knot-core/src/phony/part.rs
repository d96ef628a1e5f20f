//! The steps of a reduction, and what they act on and leave.

use num_bigint::BigUint;
use solver_support::{Budget, Result};

use crate::{Piece, Summand, Term};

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
    /// One copy of the summand, which keeps its pieces.
    term: Term,
    pub(super) sites: Vec<usize>,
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
    pub(super) fn new(summand: Summand, sites: Vec<usize>) -> Self {
        Self { term: summand.into(), sites }
    }

    /// The pseudodiagram. Its `+` and `-` mean what they did at the start.
    pub fn summand(&self) -> &Summand {
        self.term.summand()
    }

    /// The summand's [pieces](Summand::pieces). A part and its clones cut their diagram only once.
    pub fn pieces(&self) -> impl Iterator<Item = Piece> {
        self.term.pieces()
    }

    /// [`Part::pieces`], which fails past the budget.
    pub fn pieces_within(&self, budget: &Budget) -> Result<impl Iterator<Item = Piece> + use<'_>> {
        self.term.cut_into_pieces(budget).map(|()| self.pieces())
    }

    /// The number that each of its sites had at the start, in increasing order.
    pub fn sites(&self) -> &[usize] {
        &self.sites
    }
}

impl From<Summand> for Part {
    fn from(summand: Summand) -> Self {
        let sites = match &summand {
            Summand::Rational(list) => list.regions().len(),
            Summand::Diagram(diagram) => diagram.crossings(),
        };
        Self::new(summand, (0..sites).collect())
    }
}
