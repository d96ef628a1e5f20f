//! The targets that are still possible, as a list and as one bit string for each axis.
//!
//! Late in a game few of a subcube's corners are targets, so a list is far shorter than a truth table. The bit strings
//! let one word count 64 targets, and a later position is just a mask over an earlier one's list.

use fearless_simd::{Level, dispatch};

use super::node::{MAX_AXES, Settle};
use crate::board::ones;

/// The list is transposed this many targets at a time, which makes four words of each bit string.
const BLOCK: usize = 256;
const LANES: usize = BLOCK / 64;

/// For each axis, how many of the targets are on its plus side.
pub(super) type Counts = [u32; MAX_AXES];

#[derive(Default)]
pub(super) struct Targets {
    /// Padded to whole blocks.
    corners: Vec<u32>,
    /// The bit strings, end to end.
    planes: Vec<u64>,
    /// The mask that leaves out only the padding.
    all: Vec<u64>,
    count: u32,
}

/// Some of a list's targets.
#[derive(Clone, Copy)]
pub(super) struct Live<'a> {
    pub(super) targets: &'a Targets,
    pub(super) mask: &'a [u64],
    pub(super) count: u32,
}

impl Targets {
    pub(super) fn new(corners: impl Iterator<Item = u32>, count: usize, level: Level) -> Self {
        let mut targets = Self { corners: Vec::with_capacity(count + BLOCK), ..Self::default() };
        targets.corners.extend(corners);
        dispatch!(level, _ => targets.transpose());
        targets
    }

    /// Becomes the list of just the live targets.
    pub(super) fn gather(&mut self, live: Live<'_>, level: Level) {
        self.corners.clear();
        self.corners.reserve_exact(live.count as usize + BLOCK);
        self.corners.resize(live.count as usize, 0);
        dispatch!(level, _ => {
            let mut next = self.corners.iter_mut();
            for (block, words) in live.targets.corners.as_chunks::<BLOCK>().0.iter().zip(live.mask.as_chunks::<LANES>().0) {
                for (lane, &(mut word)) in words.iter().enumerate() {
                    for corner in next.by_ref().take(word.count_ones() as usize) {
                        *corner = block[place(lane, word.trailing_zeros() as usize)];
                        word &= word - 1;
                    }
                }
            }
            self.transpose();
        });
    }

    #[inline(always)]
    fn transpose(&mut self) {
        let count = self.corners.len();
        self.count = count as u32;
        self.corners.resize(count.next_multiple_of(BLOCK), 0);
        let words = self.corners.len() / 64;
        self.planes.resize(MAX_AXES * words, 0);
        for (index, block) in self.corners.as_chunks::<BLOCK>().0.iter().enumerate() {
            // Each half of each lane holds a square of 32 targets by 32 axes.
            let mut rows = [[0; LANES]; MAX_AXES];
            for (word, &[low, high]) in rows.as_flattened_mut().iter_mut().zip(block.as_chunks().0) {
                *word = u64::from(low) | u64::from(high) << 32;
            }
            exchange::<16>(&mut rows, 0x0000_ffff_0000_ffff);
            exchange::<8>(&mut rows, 0x00ff_00ff_00ff_00ff);
            exchange::<4>(&mut rows, 0x0f0f_0f0f_0f0f_0f0f);
            exchange::<2>(&mut rows, 0x3333_3333_3333_3333);
            exchange::<1>(&mut rows, 0x5555_5555_5555_5555);
            for (axis, row) in rows.iter().enumerate() {
                self.planes[axis * words + index * LANES..][..LANES].copy_from_slice(row);
            }
        }
        self.all.clear();
        self.all.resize(count / BLOCK * LANES, u64::MAX);
        if !count.is_multiple_of(BLOCK) {
            let rows = |first: usize| (1u64 << (count % BLOCK + 7 - first).div_euclid(8)) - 1;
            self.all.extend((0..LANES).map(|lane| rows(2 * lane) | rows(2 * lane + 1) << 32));
        }
    }

    #[inline(always)]
    fn plane(&self, axis: usize) -> &[u64] {
        &self.planes[axis * self.all.len()..][..self.all.len()]
    }

    pub(super) fn whole(&self) -> Live<'_> {
        Live { targets: self, mask: &self.all, count: self.count }
    }
}

/// Where in its block the target is that a bit of a mask stands for.
#[inline(always)]
fn place(lane: usize, bit: usize) -> usize {
    (bit % 32 * 8 + lane * 2 + bit / 32) % BLOCK
}

/// One stage of transposing squares of bits.
#[inline(always)]
fn exchange<const DISTANCE: usize>(rows: &mut [[u64; LANES]; MAX_AXES], low_halves: u64) {
    for pair in rows.chunks_exact_mut(2 * DISTANCE) {
        let (lower, upper) = pair.split_at_mut(DISTANCE);
        for (a, b) in lower.as_flattened_mut().iter_mut().zip(upper.as_flattened_mut()) {
            let moved = (*a >> DISTANCE ^ *b) & low_halves;
            *a ^= moved << DISTANCE;
            *b ^= moved;
        }
    }
}

impl<'a> Live<'a> {
    /// Whether a list of their own would be much shorter.
    pub(super) fn is_sparse(self) -> bool {
        3 * (self.count as usize).next_multiple_of(BLOCK) <= 2 * self.targets.corners.len()
    }

    pub(super) fn corners(self) -> impl Iterator<Item = u32> + 'a {
        ones(self.mask).map(|bit| self.targets.corners[bit / BLOCK * BLOCK + place(bit / 64 % LANES, bit % 64)])
    }

    /// Sets `mask` to the targets that a move keeps.
    #[inline(always)]
    pub(super) fn restrict(self, (axis, plus): Settle, mask: &mut Vec<u64>) {
        let flip = if plus { 0 } else { u64::MAX };
        mask.clear();
        mask.extend(self.mask.iter().zip(self.targets.plane(axis)).map(|(word, plane)| word & (plane ^ flip)));
    }

    /// How many are on the plus side of an axis.
    #[inline(always)]
    pub(super) fn count_plus(self, axis: usize) -> u32 {
        let words = self.mask.iter().zip(self.targets.plane(axis));
        words.map(|(mask, plane)| u64::from((mask & plane).count_ones())).sum::<u64>() as u32
    }

    /// How many are on the plus side of both.
    #[inline(always)]
    pub(super) fn count_both(self, one: usize, other: usize) -> u32 {
        let words = self.mask.iter().zip(self.targets.plane(one)).zip(self.targets.plane(other));
        words.map(|((mask, one), other)| u64::from((mask & one & other).count_ones())).sum::<u64>() as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn masks_and_counts_agree_with_reading_each_target() {
        let (mut rng, level) = (fastrand::Rng::with_seed(1), Level::new());
        for length in (0..20).chain([255, 256, 257, 1000]) {
            let corners: Vec<_> = (0..length).map(|_| rng.u32(..)).collect();
            let (targets, mut mask, mut kept) =
                (Targets::new(corners.iter().copied(), length, level), Vec::new(), Targets::default());
            targets.whole().restrict((3, false), &mut mask);
            let expected: Vec<_> = corners.into_iter().filter(|corner| corner & 1 << 3 == 0).collect();
            let live = Live { targets: &targets, mask: &mask, count: expected.len() as u32 };
            assert_eq!(live.corners().fold(0, u32::wrapping_add), expected.iter().copied().fold(0, u32::wrapping_add));
            kept.gather(live, level);
            let with = |bits: u32| expected.iter().filter(|&corner| corner & bits == bits).count() as u32;
            for (live, axis) in [live, kept.whole()].into_iter().flat_map(|live| (0..32).map(move |axis| (live, axis)))
            {
                assert_eq!(
                    [live.count_plus(axis), live.count_both(axis, 7)],
                    [with(1 << axis), with(1 << axis | 1 << 7)]
                );
            }
        }
    }
}
