//! Arithmetic modulo one prime, in which the bracket's variable A is a root of unity.

use std::ops::{Add, Mul, Sub};

/// 15·2^27 + 1.
const PRIME: u32 = 2_013_265_921;

/// Its powers are all the residues but zero.
const GENERATOR: Residue = Residue(31);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Residue(u32);

impl Residue {
    pub(super) const ZERO: Self = Self(0);
    pub(super) const ONE: Self = Self(1);

    /// A residue whose least power that is 1 is its `order`th. The order must be a power of two, up to 2^27.
    pub(super) fn root_of_unity(order: u32) -> Self {
        GENERATOR.power((PRIME - 1) / order)
    }

    pub(super) fn inverse(self) -> Self {
        self.power(PRIME - 2)
    }

    /// 1, itself, its square, and so on.
    pub(super) fn powers(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(Self::ONE), move |&power| Some(power * self))
    }

    fn power(self, exponent: u32) -> Self {
        let step = |power: Self, bit| if exponent >> bit & 1 == 1 { power * power * self } else { power * power };
        (0..u32::BITS).rev().fold(Self::ONE, step)
    }
}

impl Add for Residue {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self((self.0 + other.0) % PRIME)
    }
}

impl Sub for Residue {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self((self.0 + PRIME - other.0) % PRIME)
    }
}

impl Mul for Residue {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self((u64::from(self.0) * u64::from(other.0) % u64::from(PRIME)) as u32)
    }
}
