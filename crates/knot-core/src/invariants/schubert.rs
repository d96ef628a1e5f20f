//! Schubert's classification: p/q and p/q' close to the same knot exactly when q' ≡ q or qq' ≡ 1 modulo p.

use std::fmt;

use num_bigint::BigUint;
use num_traits::{One, Signed};
use solver_support::{Budget, Result};

use crate::{Rational, Tangle};

/// The fraction ±p/q with the least q among those that close to one rational knot. The sign tells the knot from its
/// mirror image, and the unknot is `1/0`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Schubert {
    pub(crate) p: BigUint,
    pub(crate) q: BigUint,
    /// Never true of an amphichiral knot.
    pub(crate) is_negative: bool,
}

impl Schubert {
    /// The form of a finished diagram. Fails as [`Tangle::fraction`] does.
    pub(crate) fn of(rational: &Rational, budget: &Budget) -> Result<Self> {
        let fraction = rational.tangle().fraction(budget)?;
        let p = fraction.numerator().magnitude().clone();
        if p.is_one() {
            return Ok(Self { p, q: BigUint::ZERO, is_negative: false });
        }
        let q = fraction.denominator() % &p;
        let q = if fraction.numerator().is_negative() { &p - q } else { q };
        // The reversed regions give q's inverse up to sign, far sooner than Euclid's algorithm would.
        let reversed: Tangle = rational.regions().iter().rev().cloned().collect();
        let inverse = reversed.fraction(budget)?.denominator() % &p;
        let inverse = if (&q * &inverse % &p).is_one() { inverse } else { &p - inverse };
        let (q, is_negative) = (&p - (&q).max(&inverse), true).min((q.min(inverse), false));
        Ok(Self { p, q, is_negative })
    }

    pub(crate) fn is_unknot(&self) -> bool {
        self.p.is_one()
    }
}

impl fmt::Display for Schubert {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}/{}", if self.is_negative { "-" } else { "" }, self.p, self.q)
    }
}
