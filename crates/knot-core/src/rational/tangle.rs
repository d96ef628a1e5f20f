//! Any list of twist regions, and Theorems 1 to 3.

use std::fmt;
use std::sync::Arc;

use num_bigint::{BigInt, BigUint};
use num_traits::{One, Signed, Zero};
use solver_support::{Budget, Error, Result};

use super::continuant::{Matrix, exact_bits};
use super::{Region, unknots};
use crate::ResolutionTable;

/// The rational tangle `[a1(b1),…,an(bn)]`, whose closure may be a knot or a link. Clones are cheap.
///
/// ```
/// use knot_core::{Region, Tangle};
///
/// let tangle: Tangle = [Region::new((-1).into(), 3u32.into())].into_iter().collect();
/// assert_eq!((tangle.to_string().as_str(), tangle.is_knot()), ("[-1(3)]", false));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tangle {
    regions: Arc<[Region]>,
}

impl Tangle {
    /// The regions, as written.
    pub fn regions(&self) -> &[Region] {
        &self.regions
    }

    /// How many crossings there are, resolved or not.
    pub fn crossings(&self) -> BigUint {
        self.regions.iter().flat_map(|region| [region.twists().magnitude(), region.precrossings()]).sum()
    }

    /// How many crossings are unresolved.
    pub fn precrossings(&self) -> BigUint {
        self.regions.iter().map(Region::precrossings).sum()
    }

    /// Whether every crossing is unresolved.
    pub fn is_shadow(&self) -> bool {
        self.regions.iter().all(|region| region.twists().is_zero())
    }

    /// Whether the closure is a knot and not a link (Theorem 2), however it is resolved. Takes linear time.
    pub fn is_knot(&self) -> bool {
        self.regions.iter().fold((true, false), |(last, before), region| ((region.is_odd() && last) != before, last)).0
    }

    /// The fraction an + 1/(… + 1/a1), which tells tangles apart (Theorem 1).
    ///
    /// Fails if a crossing is unresolved, or past the budget or [`MAX_CONTINUANT_BITS`](crate::MAX_CONTINUANT_BITS).
    ///
    /// ```
    /// # use knot_core::Tangle;
    /// assert_eq!("[3,2]".parse::<Tangle>()?.fraction(&Default::default())?.to_string(), "7/3");
    /// # Ok::<(), solver_support::Error>(())
    /// ```
    pub fn fraction(&self, budget: &Budget) -> Result<Fraction> {
        if !self.regions.iter().all(Region::is_resolved) {
            return Err(Error::input("a tangle has a fraction only when all its crossings are resolved"));
        }
        // The last product holds three matrices and the multiplication's scratch space.
        budget.require_memory(2 * exact_bits(&self.regions)?, "the fraction")?;
        let [p, q] = Matrix::<BigInt>::of(&self.regions, budget)?.into_first_row();
        let numerator = if q.is_zero() { BigInt::one() } else { p * q.signum() };
        Ok(Fraction { numerator, denominator: q.into_parts().1 })
    }

    /// Whether the closure is the unknot (Theorem 3). Fails as [`Tangle::fraction`] does.
    pub fn is_unknot(&self, budget: &Budget) -> Result<bool> {
        Ok(self.fraction(budget)?.numerator.magnitude().is_one())
    }

    /// Marks the resolutions whose continuant is 0.
    pub(crate) fn zero_continuants(&self, budget: &Budget) -> Result<ResolutionTable> {
        unknots::table(&self.regions, 0, budget)
    }
}

impl FromIterator<Region> for Tangle {
    fn from_iter<I: IntoIterator<Item = Region>>(regions: I) -> Self {
        Self { regions: regions.into_iter().collect() }
    }
}

/// A tangle's fraction in lowest terms. That of `[]` is `1/0`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fraction {
    numerator: BigInt,
    denominator: BigUint,
}

impl Fraction {
    /// The numerator, which carries the sign. Its magnitude is the closure's determinant.
    pub fn numerator(&self) -> &BigInt {
        &self.numerator
    }

    /// The denominator.
    pub fn denominator(&self) -> &BigUint {
        &self.denominator
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.numerator, self.denominator)
    }
}
