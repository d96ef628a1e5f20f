//! One diagram of a connected sum.

use num_bigint::BigUint;
use solver_support::{Budget, Result};

use crate::piece::Split;
use crate::{Diagram, Piece, Rational, Region, pace};

/// One pseudodiagram of a knot, in any form. Clones are cheap.
///
/// ```
/// use knot_core::{NamedKnot, Position, Rational, Summand};
///
/// let trefoil = Summand::from("3_1".parse::<NamedKnot>()?.diagram());
/// let sum: Position = [trefoil.shadow(), Rational::kink().into()].into_iter().collect();
/// assert_eq!(sum.to_string(), "3_1 + [(1)]");
/// # Ok::<(), knot_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Summand {
    /// A list of twist regions.
    Rational(Rational),
    /// Any planar diagram.
    Diagram(Diagram),
}

impl Summand {
    /// How many crossings there are, resolved or not.
    pub fn crossings(&self) -> BigUint {
        match self {
            Self::Rational(rational) => rational.crossings(),
            Self::Diagram(diagram) => diagram.crossings().into(),
        }
    }

    /// How many crossings are unresolved.
    pub fn precrossings(&self) -> BigUint {
        match self {
            Self::Rational(rational) => rational.precrossings(),
            Self::Diagram(diagram) => diagram.precrossings().into(),
        }
    }

    /// The same diagram with every crossing unresolved.
    #[must_use]
    pub fn shadow(&self) -> Self {
        match self {
            Self::Rational(rational) => rational.shadow().into(),
            Self::Diagram(diagram) => diagram.shadow().into(),
        }
    }

    /// The same diagram with every resolved crossing switched.
    #[must_use]
    pub fn mirror(&self) -> Self {
        match self {
            Self::Rational(rational) => Rational::from_knot(rational.regions().iter().map(Region::mirror)).into(),
            Self::Diagram(diagram) => diagram.spelled_mirror().into(),
        }
    }

    /// Pieces whose connected sum has, under every resolution, the same knot. A list of twist regions is its own one
    /// piece. A diagram loses the resolved crossings that cancel, and is cut into kinks and prime factors.
    ///
    /// Each call cuts it afresh, while [`Term::pieces`](crate::Term::pieces) keeps the result.
    pub fn pieces(&self) -> impl Iterator<Item = Piece> {
        pace::surely(|budget| self.pieces_within(budget)).into_iter()
    }

    /// [`Summand::pieces`], which fails past the budget.
    pub fn pieces_within(&self, budget: &Budget) -> Result<Vec<Piece>> {
        match self {
            Self::Rational(rational) => Ok(vec![rational.clone().into()]),
            Self::Diagram(diagram) => Ok(Split::of(diagram, budget)?.pieces),
        }
    }

    pub(super) fn as_diagram(&self) -> Option<&Diagram> {
        match self {
            Self::Rational(_) => None,
            Self::Diagram(diagram) => Some(diagram),
        }
    }

    /// The diagram, if it is given as twist regions.
    pub fn as_rational(&self) -> Option<&Rational> {
        match self {
            Self::Rational(rational) => Some(rational),
            Self::Diagram(_) => None,
        }
    }
}

impl From<Rational> for Summand {
    fn from(rational: Rational) -> Self {
        Self::Rational(rational)
    }
}

impl From<Diagram> for Summand {
    fn from(diagram: Diagram) -> Self {
        Self::Diagram(diagram)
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
