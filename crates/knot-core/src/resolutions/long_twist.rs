//! Counting the unknots of a rational pseudodiagram without listing its longest region.
//!
//! The continuant is linear in each region's total, so once the other regions are resolved at most two totals of the
//! longest make it ±1, unless they all do.

use std::collections::BTreeMap;

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::{One, ToPrimitive, Zero};
use solver_support::{Budget, Result};

use super::binomial::Row;
use super::copies::Copies;
use crate::{Rational, Region};

/// Solving one equation takes about as long as this many entries of a table.
const ENTRIES_PER_EQUATION: f64 = 64.0;

/// The work in entries of a table, if this way is open and is the quicker.
pub(super) fn work(part: &Copies) -> Option<f64> {
    let (regions, longest) = (part.piece.as_rational()?.regions(), *part.regions.iter().max()?);
    let equations = part.entries() / (f64::from(longest) + 1.0);
    let continuant_bits = regions.iter().map(|region| region.crossings().bits()).sum::<u64>() as f64;
    let weight_bits = f64::from(part.precrossings() - longest);
    let each = ENTRIES_PER_EQUATION + weight_bits / 32.0 + regions.len() as f64 * continuant_bits / 64.0;
    Some(equations * each).filter(|&work| work < part.entries())
}

pub(super) fn count(rational: &Rational, budget: &Budget) -> Result<BigUint> {
    let regions = rational.regions();
    let longest = (0..regions.len()).max_by_key(|&place| regions[place].precrossings()).expect("a region is open");
    let mut counter = Counter { regions, longest, any_total: BigUint::ZERO, by_pluses: BTreeMap::new(), budget };
    counter.extend(0, [[1.into(), 0.into()], Default::default()], BigUint::one())?;
    let open = open(&regions[longest]);
    let (mut row, mut sum) = (Row::new(open), counter.any_total << open);
    for (pluses, weight) in counter.by_pluses {
        budget.check()?;
        sum += weight * row.get(pluses);
    }
    Ok(sum)
}

fn open(region: &Region) -> u32 {
    region.precrossings().to_u32().expect("the precrossings were counted")
}

/// The last two continuants: their constant terms, then their multiples of the longest region's pluses.
type Continuants = [[BigInt; 2]; 2];

struct Counter<'a> {
    regions: &'a [Region],
    longest: usize,
    /// The resolutions of the other regions that make the unknot whatever the longest does.
    any_total: BigUint,
    /// Those that make it when the longest has this many pluses.
    by_pluses: BTreeMap<u32, BigUint>,
    budget: &'a Budget,
}

impl Counter<'_> {
    /// Recurses only at open regions, of which the limit on work leaves few.
    fn extend(&mut self, from: usize, mut continuants: Continuants, mut weight: BigUint) -> Result<()> {
        let step = |continuants: &Continuants, total: &BigInt| {
            continuants.each_ref().map(|[last, before]| [last * total + before, last.clone()])
        };
        for (place, region) in self.regions.iter().enumerate().skip(from) {
            self.budget.check()?;
            let mut total = region.twists() - open(region);
            if place != self.longest {
                for pluses in 0..open(region) {
                    self.extend(place + 1, step(&continuants, &total), weight.clone())?;
                    weight = weight * (open(region) - pluses) / (pluses + 1);
                    total += 2;
                }
            }
            continuants = step(&continuants, &total);
            if place == self.longest {
                continuants[1][0] = &continuants[0][1] * 2;
            }
        }
        let [[constant, _], [slope, _]] = continuants;
        if slope.is_zero() {
            if constant.magnitude().is_one() {
                self.any_total += weight;
            }
            return Ok(());
        }
        for target in [-1, 1] {
            let (pluses, remainder) = (BigInt::from(target) - &constant).div_rem(&slope);
            let pluses = pluses.to_u32().filter(|&pluses| pluses <= open(&self.regions[self.longest]));
            if let Some(pluses) = pluses.filter(|_| remainder.is_zero()) {
                *self.by_pluses.entry(pluses).or_default() += &weight;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn solving_for_the_longest_region_agrees_with_the_table() {
        let (mut rng, budget) = (fastrand::Rng::with_seed(3), Budget::default());
        for _ in 0..3000 {
            let longest = [4, 70][usize::from(rng.u8(..20) == 0)];
            let regions: Vec<_> =
                (0..rng.usize(1..4)).map(|_| Region::new(rng.i32(-2..3).into(), rng.u32(..longest).into())).collect();
            let Ok(rational) = Rational::new(regions) else { continue };
            let listed = super::super::count::weighted(&rational.unknots(&budget).unwrap(), &budget);
            assert_eq!(count(&rational, &budget), listed, "{rational}");
        }
    }
}
