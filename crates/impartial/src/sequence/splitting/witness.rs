//! Shows that a value is an option of a whole block of heaps at once.
//!
//! Each frequent value has a plane: a bit for each recent heap that has it. Shifted by a small heap, the plane shows
//! which heaps split into that small heap and one of the frequent value. This only ever finds options that exist; what
//! it misses is left to a full scan.

use std::cmp::Reverse;

use fearless_simd::{Level, dispatch};

use super::moves::{BLOCK, Moves, SEEN};
use crate::sequence::cells::Cell;
use crate::sequence::subtraction::or_shifted;

/// The largest small heap.
const WINDOW: usize = 1 << 15;
const MAX_PLANES: usize = 256;
/// The most shifts tried for one value, and how many are tried between looks at the result.
const MAX_SHIFTS: usize = 2_048;
const BATCH: usize = 16;
/// The words in a plane. Not a power of two, or all planes would compete for the same lines of the cache.
const STRIDE: usize = 3 * WINDOW / 64 + 8;
const EVEN_LANES: u64 = u64::MAX / 3;

type Lanes = [u64; BLOCK / 64];

/// The search for one value in the current block.
#[derive(Clone, Default)]
struct Search {
    /// Bit offsets into the planes, the likeliest first, less `Witnesses::lead`.
    shifts: Option<Vec<u32>>,
    tried: usize,
    found: Lanes,
}

pub(super) struct Witnesses<'a> {
    moves: &'a Moves,
    level: Level,
    /// The values that have planes, the most frequent first, and the inverse of that.
    frequent: Vec<usize>,
    plane_of: Vec<Option<usize>>,
    /// The small heaps that have each value.
    small: Vec<Vec<u32>>,
    /// The most by which the larger part of a split is smaller than its heap.
    lead: usize,
    planes: Vec<u64>,
    /// The heaps that the planes hold.
    held: std::ops::Range<usize>,
    block_start: usize,
    searches: Vec<Search>,
    /// For even and odd lanes, [`SEEN`] for each value that is an option of them all.
    pub(super) everywhere: [Vec<u8>; 2],
    pub(super) steps: usize,
}

impl<'a> Witnesses<'a> {
    pub(super) fn bytes(width: usize) -> u64 {
        (8 * STRIDE * width.min(MAX_PLANES) + 8 * WINDOW + width * (160 + 4 * MAX_SHIFTS)) as u64
    }

    /// There must be more `values` than the most that a move takes.
    pub(super) fn new<C: Cell>(moves: &'a Moves, values: &[C], width: usize, level: Level) -> Self {
        let window = WINDOW.min(values.len() - moves.reach() - 1);
        let (mut counts, mut small) = (vec![0_u32; width], vec![Vec::new(); width]);
        values[values.len() - window..].iter().for_each(|value| counts[value.index()] += 1);
        (1..=window).rev().for_each(|heap| small[values[heap].index()].push(heap as u32));
        let mut frequent: Vec<_> = (0..width).filter(|&value| counts[value] > 0).collect();
        frequent.sort_by_key(|&value| Reverse(counts[value]));
        frequent.truncate(MAX_PLANES);
        let mut plane_of = vec![None; width];
        frequent.iter().enumerate().for_each(|(plane, &value)| plane_of[value] = Some(plane));
        let lead = window + moves.reach();
        Self {
            moves,
            level,
            planes: vec![0; STRIDE * frequent.len()],
            frequent,
            plane_of,
            small,
            lead,
            held: values.len() - lead..values.len() - lead,
            block_start: values.len(),
            searches: vec![Search::default(); width],
            everywhere: [vec![0; width], vec![0; width]],
            steps: 0,
        }
    }

    /// Turns to the block that follows `values`.
    pub(super) fn begin_block<C: Cell>(&mut self, values: &[C]) {
        self.block_start = values.len();
        if self.block_start + BLOCK + 128 > self.held.start + 64 * STRIDE {
            self.planes.fill(0);
            self.held = self.block_start - self.lead..self.block_start - self.lead;
        }
        for (bit, value) in (self.held.len()..).zip(&values[self.held.end..]) {
            if let Some(plane) = self.plane_of[value.index()] {
                self.planes[plane * STRIDE + bit / 64] |= 1 << (bit % 64);
            }
        }
        self.held.end = self.block_start;
        self.searches.iter_mut().for_each(|search| (search.tried, search.found) = Default::default());
        self.everywhere.iter_mut().for_each(|row| row.fill(0));
    }

    /// Whether `value` was found to be an option of the heap in `lane`. False proves nothing.
    #[inline]
    pub(super) fn find(&mut self, value: usize, lane: usize) -> bool {
        has(&self.searches[value].found, lane) || self.search(value, lane)
    }

    fn search(&mut self, value: usize, lane: usize) -> bool {
        if self.searches[value].shifts.is_none() {
            self.searches[value].shifts = Some(self.shifts(value));
        }
        let Search { shifts, tried, found } = &mut self.searches[value];
        let shifts = &shifts.as_deref().unwrap_or_default()[*tried..];
        let planes = &self.planes[..];
        let origin = self.block_start - self.lead - self.held.start;
        let count = dispatch!(self.level, _ => cover(planes, origin, shifts, found, lane));
        *tried += count;
        self.steps += 6 * count;
        for (parity, row) in self.everywhere.iter_mut().enumerate() {
            row[value] = if missing(found, parity) == 0 { SEEN } else { 0 };
        }
        has(found, lane)
    }

    fn shifts(&self, value: usize) -> Vec<u32> {
        // Equal parts, which sum to 0, would be counted where the rules forbid them.
        if value == 0 && self.moves.unequal {
            return Vec::new();
        }
        let mut shifts = Vec::with_capacity(MAX_SHIFTS);
        for (plane, frequent) in self.frequent.iter().enumerate() {
            let (heaps, origin) = (&self.small[frequent ^ value], 64 * STRIDE * plane + self.lead);
            for taken in &self.moves.splits {
                // A plane that has not sufficed by its share may be of no use to the heaps that remain.
                let room = (MAX_SHIFTS / 8).min(MAX_SHIFTS - shifts.len());
                shifts.extend(heaps.iter().take(room).map(|heap| (origin - taken) as u32 - heap));
            }
            if shifts.len() == MAX_SHIFTS {
                break;
            }
        }
        shifts
    }
}

#[inline(always)]
fn has(lanes: &Lanes, lane: usize) -> bool {
    lanes[lane / 64] >> (lane % 64) & 1 == 1
}

#[inline(always)]
fn missing(lanes: &Lanes, parity: usize) -> u32 {
    lanes.iter().map(|word| (!word & EVEN_LANES << parity).count_ones()).sum()
}

/// Tries shifts until `lane` is found and the others of its parity have stopped turning up. Returns how many.
#[inline(always)]
fn cover(planes: &[u64], origin: usize, shifts: &[u32], found: &mut Lanes, lane: usize) -> usize {
    let (mut tried, mut idle, mut before) = (0, 0, u32::MAX);
    for batch in shifts.chunks(BATCH) {
        let mut lanes = *found;
        for &shift in batch {
            or_shifted(&mut lanes, planes, origin + shift as usize);
        }
        *found = lanes;
        tried += batch.len();
        let left = missing(found, lane % 2);
        (idle, before) = (if left == before { idle + 1 } else { 0 }, left);
        if left == 0 || (idle >= 3 && has(found, lane)) {
            break;
        }
    }
    tried
}
