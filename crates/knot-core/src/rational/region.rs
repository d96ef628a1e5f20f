//! One twist region.

use std::ops::AddAssign;

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::Zero;

/// The twist region `a(b)`: resolved twists that total `a`, then `b` precrossings.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Region {
    twists: BigInt,
    precrossings: BigUint,
}

impl Region {
    /// The region `twists(precrossings)`.
    pub fn new(twists: BigInt, precrossings: BigUint) -> Self {
        Self { twists, precrossings }
    }

    pub(crate) fn unresolved(precrossings: BigUint) -> Self {
        Self::new(BigInt::ZERO, precrossings)
    }

    /// The total of the resolved twists.
    pub fn twists(&self) -> &BigInt {
        &self.twists
    }

    /// How many crossings are unresolved.
    pub fn precrossings(&self) -> &BigUint {
        &self.precrossings
    }

    /// How many crossings there are, resolved or not.
    pub fn crossings(&self) -> BigUint {
        self.twists.magnitude() + &self.precrossings
    }

    pub(crate) fn mirror(&self) -> Self {
        Self::new(-&self.twists, self.precrossings.clone())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.twists.is_zero() && self.is_resolved()
    }

    pub(crate) fn is_resolved(&self) -> bool {
        self.precrossings.is_zero()
    }

    /// The parity of the total twist, which no choice of resolution changes.
    pub(crate) fn is_odd(&self) -> bool {
        self.twists.is_odd() != self.precrossings.is_odd()
    }

    pub(crate) fn is_one_crossing(&self) -> bool {
        self.twists.bits() + self.precrossings.bits() == 1
    }
}

/// Joins two regions into one.
impl AddAssign for Region {
    fn add_assign(&mut self, other: Self) {
        self.twists += other.twists;
        self.precrossings += other.precrossings;
    }
}
