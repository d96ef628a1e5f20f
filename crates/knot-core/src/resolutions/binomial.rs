//! Binomial coefficients, which say how many resolutions of a twist region share a total.

use num_bigint::BigUint;
use num_traits::One;

use crate::product::product;

/// A whole row this long takes half a megabyte.
const MAX_STORED: u32 = 2_048;

/// Stepping this far along a row costs about as much as starting afresh.
const MAX_STEPS: u32 = 256;

/// One row of Pascal's triangle. A long one is quickest when read from left to right.
pub(super) struct Row {
    n: u32,
    /// The whole row, or else only the entry at `at`.
    values: Vec<BigUint>,
    at: u32,
}

impl Row {
    pub(super) fn new(n: u32) -> Self {
        let mut values = vec![BigUint::one()];
        if n <= MAX_STORED {
            (0..n).for_each(|k| values.push(&values[k as usize] * (n - k) / (k + 1)));
        }
        Self { n, values, at: 0 }
    }

    pub(super) fn get(&mut self, k: u32) -> &BigUint {
        if self.n <= MAX_STORED {
            return &self.values[k as usize];
        }
        let value = &mut self.values[0];
        if (self.at..self.at + MAX_STEPS).contains(&k) {
            for step in self.at..k {
                *value *= self.n - step;
                *value /= step + 1;
            }
        } else {
            *value = binomial(self.n, k);
        }
        self.at = k;
        value
    }
}

/// From its prime factors, by Legendre's formula.
fn binomial(n: u32, k: u32) -> BigUint {
    let (mut is_composite, mut factors) = (vec![false; n as usize + 1], Vec::new());
    for prime in 2..=n {
        if !is_composite[prime as usize] {
            is_composite.iter_mut().step_by(prime as usize).for_each(|flag| *flag = true);
            let powers = std::iter::successors(Some(prime), |power| power.checked_mul(prime));
            let exponent = powers.map(|power| n / power - k / power - (n - k) / power).sum();
            factors.push(prime.pow(exponent).into());
        }
    }
    product(&factors)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stored_stepped_and_factored_entries_agree_with_the_definition() {
        for n in [0, 1, 7, MAX_STORED, MAX_STORED + 1] {
            let mut row = Row::new(n);
            for k in [0, 1, 5, 1000, 1001, 3, 2048].map(|k| k.min(n)) {
                assert_eq!(*row.get(k), num_integer::binomial(BigUint::from(n), k.into()), "{n} {k}");
            }
        }
    }
}
