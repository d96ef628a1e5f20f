//! The sparse space: a division of the values into rare and common, such that two common heaps sum to a rare value.
//!
//! A common value can then be an option only through a rare heap, so trying those few settles it.

use super::moves::Moves;
use crate::sequence::cells::Cell;

/// A space is worth having if at most one heap in this many is rare.
const RARITY: usize = 5;

pub(super) struct Space {
    /// A heap is common if its [`key`] has an odd number of these bits. With none, there is no sparse space.
    mask: usize,
    /// The parity of the amounts that splits take.
    phase: usize,
    /// Each rare heap and its value, in order.
    pub(super) rare: Vec<(u32, u32)>,
}

/// The value and the parity of the heap, both of which add bit by bit.
fn key(value: usize, heap: usize, phase: usize) -> usize {
    value << 1 | (heap + phase) & 1
}

impl Space {
    /// The space with the fewest rare heaps so far. Every value is below `width`, a power of two.
    pub(super) fn choose<C: Cell>(moves: &Moves, values: &[C], width: usize) -> Self {
        let phase = moves.splits.first().map_or(0, |taken| taken & 1);
        let mut excess = vec![0_i64; 2 * width];
        values.iter().enumerate().skip(1).for_each(|(heap, value)| excess[key(value.index(), heap, phase)] += 1);
        // The Walsh–Hadamard transform gives every mask's rare heaps less its common ones.
        for half in (0..=width.ilog2()).map(|bit| 1 << bit) {
            for (low, high) in excess.chunks_mut(2 * half).map(|pair| pair.split_at_mut(half)) {
                low.iter_mut().zip(high).for_each(|(a, b)| (*a, *b) = (*a + *b, *a - *b));
            }
        }
        // A heap's parity tells that of its parts only if all splits take amounts of one parity.
        let step = if moves.splits.iter().all(|taken| taken & 1 == phase) { 1 } else { 2 };
        let mask = (0..2 * width).step_by(step).min_by_key(|&mask| excess[mask]).unwrap_or(0);
        let rare_count = (excess[0] + excess[mask]) as usize / 2;
        let mut space =
            Self { mask: if rare_count * RARITY <= values.len() { mask } else { 0 }, phase, rare: Vec::new() };
        values.iter().enumerate().skip(1).for_each(|(heap, value)| space.record(heap, value.index()));
        space
    }

    /// The memory that the rare heaps take.
    pub(super) fn bytes(&self) -> u64 {
        8 * self.rare.capacity() as u64
    }

    #[inline]
    pub(super) fn is_common(&self, heap: usize, value: usize) -> bool {
        (key(value, heap, self.phase) & self.mask).count_ones() % 2 == 1
    }

    #[inline]
    pub(super) fn record(&mut self, heap: usize, value: usize) {
        if self.mask != 0 && !self.is_common(heap, value) {
            self.rare.push((heap as u32, value as u32));
        }
    }

    /// How many rare heaps are smaller than `heap`.
    #[inline]
    pub(super) fn count_below(&self, heap: usize) -> usize {
        match self.rare.last() {
            Some(last) if last.0 as usize >= heap => self.rare.partition_point(|rare| (rare.0 as usize) < heap),
            _ => self.rare.len(),
        }
    }
}
