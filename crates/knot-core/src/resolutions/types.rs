//! Were-sets: of one piece by naming a resolution for each vector of twist totals, and of a sum by multiplying.

use num_bigint::{BigInt, BigUint};
use num_traits::{One, ToPrimitive, Zero};
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use solver_support::{Budget, Error, Limit, Result};

use super::binomial::Row;
use super::copies::Copies;
use crate::identify::Namer;
use crate::unknot_table::{count_entries, pluses};
use crate::{KnotType, Piece, Rational, Region};

/// The most that the names and counts of a were-set may take, written out.
const MAX_BYTES: f64 = 256e6;

/// This many connected sums take a second or two.
const USUAL_SUMS: u64 = 2_000_000;

/// What a knot costs in a map, beside its name and count.
const BYTES_PER_KNOT: f64 = 256.0;

/// The resolutions that are named between two merges.
const BATCH: usize = 1 << 12;

/// For each knot of a piece, how often it occurs and the first entry of the table that gives it.
pub(super) type WereSet = FxHashMap<KnotType, (BigUint, usize)>;

/// Each knot's first entry, in order.
pub(super) fn first_entries(knots: &WereSet) -> Vec<(usize, &KnotType)> {
    let mut entries: Vec<_> = knots.iter().map(|(knot, &(_, entry))| (entry, knot)).collect();
    entries.sort_unstable();
    entries
}

fn require_room(bytes: f64, budget: &Budget) -> Result<()> {
    if bytes > MAX_BYTES {
        return Err(Error::limit(Limit::Size, format!("the list of knots would pass {} MB", MAX_BYTES / 1e6)));
    }
    budget.require_memory(bytes as u64, "the list of knots")
}

pub(super) fn of(part: &Copies, is_signed: bool, budget: &Budget) -> Result<WereSet> {
    let count_bytes = f64::from(part.precrossings()) / 3.0;
    require_room(part.entries() * (count_bytes - 16.0).max(0.0), budget)?;
    let entries = count_entries(&part.regions)?;
    let (table, is_shadow) = match &part.piece {
        Piece::Rational(rational) => (None, rational.is_shadow()),
        Piece::Prime(prime) => (Some(prime.unknots(budget)?), prime.diagram().is_shadow()),
    };
    let (namer, quiet) = (Namer::new(is_signed), budget.share());
    let name = |index: usize| match &part.piece {
        _ if table.as_ref().is_some_and(|table| table.words()[index / 64] >> (index % 64) & 1 == 1) => {
            Ok(KnotType::default())
        }
        Piece::Rational(rational) => namer.name_rational(&resolution(rational, &part.regions, index), &quiet),
        Piece::Prime(prime) => namer.name(&prime.resolution(index), &quiet),
    };
    // The second half of a shadow's table mirrors the first.
    let is_halved = is_shadow && !is_signed;
    let listed = if is_halved { entries.div_ceil(2) } else { entries };
    let mut rows: Vec<_> = part.regions.iter().map(|&open| Row::new(open)).collect();
    let (mut knots, mut bytes) = (WereSet::default(), 0.0);
    for first in (0..listed).step_by(BATCH) {
        let batch = first..listed.min(first + BATCH);
        let names: Vec<_> = budget.install(|| batch.clone().into_par_iter().map(name).collect::<Result<_>>())?;
        for (index, knot) in batch.zip(names) {
            budget.check()?;
            let mut weight = BigUint::one() << u8::from(is_halved && 2 * index + 1 < entries);
            rows.iter_mut()
                .zip(pluses(part.regions.iter().copied(), index))
                .for_each(|(row, pluses)| weight *= row.get(pluses));
            let (count, _) = knots.entry(knot).or_insert_with_key(|knot| {
                bytes += BYTES_PER_KNOT + count_bytes + knot.name_length() as f64;
                (BigUint::ZERO, index)
            });
            *count += weight;
        }
        require_room(bytes, budget)?;
        budget.report("naming the knots", listed.min(first + BATCH) as u64, Some(listed as u64));
    }
    Ok(knots)
}

fn resolution(rational: &Rational, regions: &[u32], index: usize) -> Rational {
    let mut pluses = pluses(regions.iter().copied(), index);
    Rational::from_knot(rational.regions().iter().map(|region| {
        let pluses = if region.precrossings().is_zero() { 0 } else { pluses.next().unwrap_or(0) };
        let added = BigInt::from(2 * i64::from(pluses) - region.precrossings().to_i64().unwrap_or(0));
        Region::new(region.twists() + added, BigUint::ZERO)
    }))
}

/// The were-set of a connected sum, as it grows.
pub(super) struct Sum {
    knots: FxHashMap<KnotType, BigUint>,
    sums: u64,
}

impl Sum {
    pub(super) fn new(unknots: BigUint) -> Self {
        Self { knots: FxHashMap::from_iter([(KnotType::default(), unknots)]), sums: 0 }
    }

    pub(super) fn add(&mut self, summand: &WereSet, copies: u32, budget: &Budget) -> Result<()> {
        if let (1, Some((unknots, _))) = (summand.len(), summand.get(&KnotType::default())) {
            let factor = unknots.pow(copies);
            self.knots.values_mut().for_each(|count| *count *= &factor);
            return Ok(());
        }
        for done in 0..copies {
            // The list never shrinks, so this is the least that the remaining copies can cost.
            let sums = self.knots.len() as u64 * summand.len() as u64;
            if self.knots.len() > 1 || copies > 1 {
                let most = budget.steps(USUAL_SUMS);
                if self.sums.saturating_add(sums.saturating_mul((copies - done).into())) > most {
                    return Err(Error::limit(
                        Limit::Effort,
                        format!("listing the knots would take over {most} connected sums"),
                    ));
                }
                self.sums += sums;
            }
            let (mut next, mut bytes) = (FxHashMap::default(), 0.0);
            for (left, count) in &self.knots {
                for (right, (times, _)) in summand {
                    budget.check()?;
                    *next.entry(left.sum(right, 1)).or_insert_with_key(|knot: &KnotType| {
                        bytes += BYTES_PER_KNOT + ((count.bits() + times.bits()) / 3 + knot.name_length()) as f64;
                        BigUint::ZERO
                    }) += count * times;
                    require_room(bytes, budget)?;
                }
            }
            self.knots = next;
        }
        Ok(())
    }

    pub(super) fn into_sorted(self, budget: &Budget) -> Result<Vec<(KnotType, BigUint)>> {
        budget.check()?;
        let mut knots: Vec<_> = self.knots.into_iter().collect();
        knots.sort_by(|a, b| a.0.cmp(&b.0));
        Ok(knots)
    }
}
