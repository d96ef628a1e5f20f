//! Polynomials with whole coefficients and exponents of either sign.

use num_bigint::BigInt;
use num_traits::Zero;
use solver_support::{Budget, Result};

use crate::pace;

/// Neither end of `coefficients` is zero, once trimmed.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Laurent {
    pub(super) lowest: i64,
    pub(super) coefficients: Vec<BigInt>,
}

impl Laurent {
    pub(super) fn one() -> Self {
        Self { lowest: 0, coefficients: vec![1.into()] }
    }

    /// The exponents and coefficients, lowest first, without the zeros.
    pub(super) fn terms(&self) -> impl DoubleEndedIterator<Item = (i64, &BigInt)> {
        let terms = self.coefficients.iter().enumerate().filter(|(_, coefficient)| !coefficient.is_zero());
        terms.map(|(place, coefficient)| (self.lowest + place as i64, coefficient))
    }

    /// Adds `other`, times the variable to the power `shift`, or subtracts it.
    pub(super) fn add_shifted(&mut self, other: &Self, shift: i64, negated: bool) {
        let lowest = other.lowest + shift;
        if other.coefficients.is_empty() {
            return;
        }
        if self.coefficients.is_empty() {
            self.lowest = lowest;
        }
        let missing = (self.lowest - lowest).max(0);
        self.coefficients.splice(0..0, std::iter::repeat_n(BigInt::ZERO, missing as usize));
        self.lowest -= missing;
        let first = (lowest - self.lowest) as usize;
        self.coefficients.resize(self.coefficients.len().max(first + other.coefficients.len()), BigInt::ZERO);
        for (sum, term) in self.coefficients[first..].iter_mut().zip(&other.coefficients) {
            if negated { *sum -= term } else { *sum += term }
        }
    }

    /// With the variable inverted.
    pub(super) fn reversed(&self) -> Self {
        let coefficients: Vec<_> = self.coefficients.iter().rev().cloned().collect();
        Self { lowest: 1 - self.lowest - coefficients.len() as i64, coefficients }
    }

    pub(super) fn trim(&mut self) {
        while self.coefficients.pop_if(|last| last.is_zero()).is_some() {}
        let zeros = self.coefficients.iter().take_while(|coefficient| coefficient.is_zero()).count();
        self.coefficients.drain(..zeros);
        self.lowest += zeros as i64;
    }

    /// Divides by x + 1/x, which must leave no remainder.
    pub(super) fn divide_by_sum_of_inverses(&mut self) {
        for place in 2..self.coefficients.len() {
            let (earlier, later) = self.coefficients.split_at_mut(place);
            later[0] -= &earlier[place - 2];
        }
        self.lowest += 1;
        self.trim();
    }

    pub(super) fn times(&self, other: &Self, budget: &Budget) -> Result<Self> {
        let mut coefficients = vec![BigInt::ZERO; self.coefficients.len() + other.coefficients.len()];
        let lowest = self.lowest + other.lowest;
        let pairs = self.terms().flat_map(|left| other.terms().map(move |right| (left, right)));
        for (done, ((i, a), (j, b))) in pairs.enumerate() {
            pace::tick(done, budget)?;
            coefficients[(i + j - lowest) as usize] += a * b;
        }
        let mut product = Self { lowest, coefficients };
        product.trim();
        Ok(product)
    }
}
