//! Judges all resolutions of a rational pseudodiagram by meeting in the middle.
//!
//! Cut the regions in two. Each resolution of a half has a pair (p, q): the half's continuant, and that of the half
//! without its region at the cut. The whole has K = p·p' + q·q'. The front half numbers the table's columns and the
//! back half its rows.
//!
//! K is tested modulo 2^16, which vectorises everywhere. Where a bound on |K| allows a false hit, the hits are tested
//! again modulo 2^64, and then exactly.

use std::sync::OnceLock;

use num_bigint::BigInt;
use num_traits::ToPrimitive;
use rayon::prelude::*;
use solver_support::{Budget, Error, Result};

use super::Region;
use super::continuant::{Matrix, Ring, exact_bits, magnitude_bound};
use crate::UnknotTable;
use crate::unknot_table::{allocate, count_entries, too_many};

const WORD_BITS: usize = 64;
/// The words filled between two checks of the budget.
const CHUNK_WORDS: usize = 1 << 10;
/// A smaller table is done before other threads would wake.
const PARALLEL_WORDS: usize = 1 << 15;
/// A pair of `i64`, held twice while a list grows.
const PAIR_BYTES: u64 = 32;

/// Marks the resolutions whose continuant has this magnitude: 1 for the unknot, or 0 for the unlink.
pub(super) fn table(regions: &[Region], magnitude: u8, budget: &Budget) -> Result<UnknotTable> {
    const WHAT: &str = "the table of unknots";
    let open = regions.iter().filter(|region| !region.is_resolved());
    let counts: Vec<u32> =
        open.map(|region| region.precrossings().to_u32()).collect::<Option<_>>().ok_or_else(too_many)?;
    let entries = count_entries(&counts)?;
    let (cut, columns) = balanced_cut(regions, entries);
    let pairs = (columns as u64).saturating_add((entries / columns) as u64);
    let length = entries.div_ceil(WORD_BITS);
    let bytes = pairs.saturating_mul(PAIR_BYTES).saturating_add(length as u64 * 8);
    budget.require_memory(bytes, WHAT)?;

    let mut words = allocate(length)?;
    let judge = Judge::new(regions, magnitude, cut, bytes, budget)?;
    words.resize(length, 0);
    let fill = |(chunk, words): (usize, &mut [u64])| judge.fill(chunk * CHUNK_WORDS * WORD_BITS, words);
    if length < PARALLEL_WORDS {
        words.chunks_mut(CHUNK_WORDS).enumerate().try_for_each(fill)?;
    } else {
        budget.install(|| words.par_chunks_mut(CHUNK_WORDS).enumerate().try_for_each(fill))?;
    }
    Ok(UnknotTable::new(counts, words))
}

/// How many totals the region's twists can reach.
fn totals(region: &Region) -> usize {
    region.precrossings().to_usize().expect("the table's size was checked") + 1
}

/// The last cut that makes the longer half list shortest, and the length of the front list.
fn balanced_cut(regions: &[Region], entries: usize) -> (usize, usize) {
    let longer = |columns: usize| columns.max(entries / columns);
    let mut columns = 1;
    for (cut, region) in regions.iter().enumerate() {
        let wider = columns * totals(region);
        if longer(wider) > longer(columns) {
            return (cut, columns);
        }
        columns = wider;
    }
    (regions.len(), columns)
}

/// The pairs of both halves, in the table's order.
struct Halves<T> {
    front: Vec<[T; 2]>,
    back: Vec<[T; 2]>,
}

impl<T: Ring> Halves<T> {
    fn new(regions: &[Region], cut: usize, budget: &Budget) -> Result<Self> {
        // Each run of resolved regions becomes one matrix, so that its length doesn't multiply a list's.
        let both_resolved = |a: &Region, b: &Region| a.is_resolved() && b.is_resolved();
        let empty = || vec![[T::from(1), T::from(0)]];
        let (mut front, mut back) = (empty(), empty());
        for run in regions[..cut].chunk_by(both_resolved) {
            front = Self::extend(&front, run, Direction::Forward, budget)?;
        }
        for run in regions[cut..].chunk_by(both_resolved).rev() {
            back = Self::extend(&back, run, Direction::Backward, budget)?;
        }
        Ok(Self { front, back })
    }

    /// Adds `run`, which is resolved regions or one open region, at the end of a half that faces the cut.
    fn extend(pairs: &[[T; 2]], run: &[Region], direction: Direction, budget: &Budget) -> Result<Vec<[T; 2]>> {
        let mut matrix = Matrix::<T>::of(run, budget)?;
        if direction == Direction::Backward {
            matrix = matrix.transposed();
        }
        let (one, totals) = (T::from(1), totals(&run[0]));
        let mut extended = allocate(pairs.len() * totals)?;
        for index in 0..pairs.len() * totals {
            if index % CHUNK_WORDS == 0 {
                budget.check()?;
            }
            // A later region is a more significant digit.
            let (pair, pluses) = match direction {
                Direction::Forward => (index % pairs.len(), index / pairs.len()),
                Direction::Backward => (index / totals, index % totals),
            };
            let [p, q] = matrix.after(&pairs[pair]);
            let added_twists = T::from(2 * pluses as i64 - (totals as i64 - 1));
            extended.push([T::dot([&p, &q], [&one, &added_twists]), q]);
        }
        Ok(extended)
    }

    fn continuant(&self, row: usize, column: usize) -> T {
        T::dot(self.front[column].each_ref(), self.back[row].each_ref())
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Direction {
    Forward,
    Backward,
}

struct Judge<'a> {
    regions: &'a [Region],
    magnitude: u8,
    cut: usize,
    bound: u64,
    /// The front half's p and q modulo 2^16, padded so that a word's worth follows every column.
    narrow: [Vec<i16>; 2],
    wide: Halves<i64>,
    exact: OnceLock<Result<Halves<BigInt>>>,
    bytes_held: u64,
    budget: &'a Budget,
}

impl<'a> Judge<'a> {
    fn new(regions: &'a [Region], magnitude: u8, cut: usize, bytes_held: u64, budget: &'a Budget) -> Result<Self> {
        let wide = Halves::<i64>::new(regions, cut, budget)?;
        let narrow = [0, 1].map(|i| wide.front.iter().map(|pair| pair[i] as i16).chain([0; WORD_BITS]).collect());
        Ok(Self {
            regions,
            magnitude,
            cut,
            bound: magnitude_bound(regions),
            narrow,
            wide,
            exact: OnceLock::new(),
            bytes_held,
            budget,
        })
    }

    /// Sets the bits of `words`, whose first is the table's bit number `first`.
    fn fill(&self, first: usize, words: &mut [u64]) -> Result<()> {
        self.budget.check()?;
        let columns = self.wide.front.len();
        let (mut row, mut column) = (first / columns, first % columns);
        for word in words {
            let mut filled = 0;
            while filled < WORD_BITS && row < self.wide.back.len() {
                let count = (WORD_BITS - filled).min(columns - column);
                let hits = self.narrow_hits(row, column) & (u64::MAX >> (WORD_BITS - count));
                *word |= self.confirm(hits, row, column)? << filled;
                filled += count;
                column += count;
                if column == columns {
                    (row, column) = (row + 1, 0);
                }
            }
        }
        Ok(())
    }

    /// Which of the 64 entries from `column` on have the wanted |K| modulo 2^16.
    fn narrow_hits(&self, row: usize, column: usize) -> u64 {
        /// Multiplying by this gathers the low bits of eight bytes in the top byte.
        const GATHER: u64 = 0x0102_0408_1020_4080;
        let [p, q] = self.narrow.each_ref().map(|list| &list[column..][..WORD_BITS]);
        let [back_p, back_q] = self.wide.back[row].map(|number| number as i16);
        let (mut flags, wanted) = ([0u8; WORD_BITS], i16::from(self.magnitude));
        for ((flag, p), q) in flags.iter_mut().zip(p).zip(q) {
            let continuant = p.wrapping_mul(back_p).wrapping_add(q.wrapping_mul(back_q));
            *flag = u8::from(continuant.wrapping_add(wanted) & !(2 * wanted) == 0);
        }
        let eights = flags.as_chunks::<8>().0.iter().rev();
        eights.fold(0, |hits, &eight| hits << 8 | u64::from_le_bytes(eight).wrapping_mul(GATHER) >> 56)
    }

    /// Keeps the true hits. Modulo m, a false one has |K| of at least m − 1.
    fn confirm(&self, mut hits: u64, row: usize, column: usize) -> Result<u64> {
        if self.bound < u64::from(u16::MAX) {
            return Ok(hits);
        }
        let mut confirmed = 0;
        while hits != 0 {
            let bit = hits.trailing_zeros() as usize;
            hits &= hits - 1;
            let is_hit = self.wide.continuant(row, column + bit).unsigned_abs() == u64::from(self.magnitude)
                && (self.bound < u64::MAX || self.is_exact_hit(row, column + bit)?);
            confirmed |= u64::from(is_hit) << bit;
        }
        Ok(confirmed)
    }

    #[cold]
    fn is_exact_hit(&self, row: usize, column: usize) -> Result<bool> {
        self.budget.check()?;
        let exact = self.exact.get_or_init(|| {
            let (front, back) = self.regions.split_at(self.cut);
            let mut bytes = self.bytes_held;
            for (half, pairs) in [(front, self.wide.front.len()), (back, self.wide.back.len())] {
                let number_bytes = exact_bits(half)? / 8 + 2 * size_of::<BigInt>() as u64;
                bytes = bytes.saturating_add((pairs as u64).saturating_mul(4 * number_bytes));
            }
            self.budget.require_memory(bytes, "exact unknot detection")?;
            Halves::new(self.regions, self.cut, self.budget)
        });
        Ok(*exact.as_ref().map_err(Error::clone)?.continuant(row, column).magnitude() == self.magnitude.into())
    }
}
