//! What a summand comes apart into: rational pseudodiagrams, and prime diagrams that aren't rational.

mod montesinos;
mod prime;
mod recognise;
mod shortcuts;
mod split;
mod symmetry;
mod unknots;

use num_bigint::BigUint;
use num_traits::Zero;
pub use prime::{MAX_JONES_DETECTS, Prime};
pub(crate) use split::Split;
pub use symmetry::Symmetry;

use crate::{Rational, Region};

/// A part of a connected sum that is played on its own. Clones are cheap.
///
/// ```
/// use knot_core::{Budget, Position};
///
/// // The closure of this braid is two trefoil shadows.
/// let position: Position = "shadow(braid[1,1,1,2,2,2])".parse()?;
/// let pieces: Vec<_> = position.terms()[0].pieces().collect();
/// assert_eq!((pieces.len(), pieces[0].open_regions()), (2, vec![3u32.into()]));
/// assert_eq!(pieces[0].unknots(&Budget::default())?.words(), [0b0110]);
/// # Ok::<(), knot_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Piece {
    /// A list of twist regions, as written or as recognised. An unresolved kink is `[(1)]`.
    Rational(Rational),
    /// Any other prime diagram.
    Prime(Prime),
}

impl Piece {
    /// How many crossings are unresolved.
    pub fn precrossings(&self) -> BigUint {
        match self {
            Self::Rational(rational) => rational.precrossings(),
            Self::Prime(prime) => prime.diagram().precrossings().into(),
        }
    }

    /// The precrossings of each unfinished twist region, in the order of [`UnknotTable::regions`](crate::UnknotTable::regions).
    pub fn open_regions(&self) -> Vec<BigUint> {
        match self {
            Self::Rational(rational) => {
                rational.regions().iter().map(Region::precrossings).filter(|count| !count.is_zero()).cloned().collect()
            }
            Self::Prime(prime) => prime.open_regions().into_iter().map(BigUint::from).collect(),
        }
    }

    /// The piece, if it is rational.
    pub fn as_rational(&self) -> Option<&Rational> {
        match self {
            Self::Rational(rational) => Some(rational),
            Self::Prime(_) => None,
        }
    }
}

/// An unfinished twist region, as it is or with `+` and `-` changing places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct SignedRegion {
    /// Its index among the unfinished regions.
    pub region: usize,
    /// Whether `+` stands for its `-`.
    pub flipped: bool,
}

impl From<Rational> for Piece {
    fn from(rational: Rational) -> Self {
        Self::Rational(rational)
    }
}
