//! Counting the resolutions that a table of unknots stands for.

use num_bigint::BigUint;
use solver_support::{Budget, Result};

use super::binomial::Row;
use crate::UnknotTable;
use crate::unknot_table::ones;

/// The first regions, up to this many entries, are weighed in machine words.
const MAX_BLOCK: usize = 1 << 14;

/// The `length` bits from number `first` on, 64 at a time.
pub(super) fn bits(words: &[u64], first: usize, length: usize) -> impl Iterator<Item = u64> {
    (0..length.div_ceil(64)).map(move |place| word_at(words, first + 64 * place, length - 64 * place))
}

/// The bits from number `first` on: `length` of them, or 64 if that is fewer.
pub(super) fn word_at(words: &[u64], first: usize, length: usize) -> u64 {
    let pair = u128::from(words[first / 64]) | u128::from(words.get(first / 64 + 1).copied().unwrap_or(0)) << 64;
    (pair >> (first % 64)) as u64 & u64::MAX >> (64 - length.min(64))
}

impl UnknotTable {
    /// How many resolutions the set bits stand for.
    pub fn count(&self, budget: &Budget) -> Result<BigUint> {
        weighted(self, budget)
    }
}

/// Sums, over the set bits, the product of each region's binomial coefficient.
pub(super) fn weighted(table: &UnknotTable, budget: &Budget) -> Result<BigUint> {
    let (mut weights, mut held, mut regions) = (vec![1u64], 0, table.regions());
    while let [open, rest @ ..] = regions
        && held + open < 56
        && weights.len() * (*open as usize + 1) <= MAX_BLOCK
    {
        let row = (0..=u64::from(*open)).map(|pluses| num_integer::binomial(u64::from(*open), pluses));
        weights = row.flat_map(|factor| weights.iter().map(move |weight| weight * factor)).collect();
        (held, regions) = (held + open, rest);
    }
    let length = regions.iter().map(|&open| open as usize + 1).product::<usize>() * weights.len();
    let mut rows: Vec<_> = regions.iter().map(|&open| (open, Row::new(open))).collect();
    Counter { words: table.words(), is_plain: weights.len() == 1 << held, weights, budget }.sum(&mut rows, 0, length)
}

struct Counter<'a> {
    words: &'a [u64],
    weights: Vec<u64>,
    /// Whether every weight is 1.
    is_plain: bool,
    budget: &'a Budget,
}

impl Counter<'_> {
    fn sum(&self, rows: &mut [(u32, Row)], first: usize, length: usize) -> Result<BigUint> {
        let Some(((open, row), inner)) = rows.split_last_mut() else { return Ok(self.block(first).into()) };
        self.budget.check()?;
        let (stride, mut sum) = (length / (*open as usize + 1), BigUint::ZERO);
        for pluses in 0..=*open {
            let first = first + pluses as usize * stride;
            if bits(self.words, first, stride).any(|word| word != 0) {
                self.budget.check()?;
                sum += self.sum(inner, first, stride)? * row.get(pluses);
            }
        }
        Ok(sum)
    }

    fn block(&self, first: usize) -> u64 {
        let words = bits(self.words, first, self.weights.len());
        if self.is_plain {
            return words.map(|word| u64::from(word.count_ones())).sum();
        }
        words.zip(self.weights.chunks(64)).map(|(word, weights)| ones(word).map(|bit| weights[bit]).sum::<u64>()).sum()
    }
}
