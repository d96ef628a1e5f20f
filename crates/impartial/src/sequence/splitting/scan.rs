//! The inner loops over the splits of a heap.

use super::moves::SEEN;
use crate::sequence::cells::Cell;

/// The heaps that [`mark_tile`] takes together.
pub(super) const TILE: usize = 8;
/// The splits that are compared between two branches.
const CHUNK: usize = 128;

/// Where the first of `small`, paired with `large` read backward, sums to `value`, to within a chunk.
#[inline(always)]
pub(super) fn find<C: Cell>(small: &[C], large: &[C], value: C) -> Option<usize> {
    let ((small_chunks, small_rest), (large_rest, large_chunks)) =
        (small.as_chunks::<CHUNK>(), large.as_rchunks::<CHUNK>());
    for (index, (small, large)) in small_chunks.iter().zip(large_chunks.iter().rev()).enumerate() {
        let mut least = small[0] ^ large[CHUNK - 1] ^ value;
        for place in 0..CHUNK {
            least = least.min(small[place] ^ large[CHUNK - 1 - place] ^ value);
        }
        if least.index() == 0 {
            return Some((index + 1) * CHUNK);
        }
    }
    small_rest.iter().zip(large_rest.iter().rev()).any(|(&a, &b)| a ^ b == value).then_some(small.len())
}

/// Marks the values of the splits of `total` that have one of `parts`, each a heap and its value.
#[inline]
pub(super) fn mark<C: Cell>(row: &mut [u8], values: &[C], total: usize, parts: &[(u32, u32)]) {
    for &(heap, value) in parts {
        row[values[total - heap as usize].index() ^ value as usize] = SEEN;
    }
}

/// [`mark`] for the [`TILE`] totals from `total`, each with a row whose length is a power of two.
pub(super) fn mark_tile<C: Cell>(rows: &mut [u8], values: &[C], total: usize, parts: &[(u32, u32)]) {
    // The mask changes no index, but shows the compiler that none is out of bounds.
    let Some(mask) = rows.len().checked_sub(1) else { return };
    let width = rows.len() / TILE;
    for &(heap, value) in parts {
        let others: &[C; TILE] = values[total - heap as usize..].first_chunk().expect("the other parts are known");
        for (row, other) in others.iter().enumerate() {
            rows[(other.index() ^ value as usize ^ (row * width)) & mask] = SEEN;
        }
    }
}

/// The least value from `from` that neither row has marked, or their length if there is none.
#[inline]
pub(super) fn first_unmarked(row: &[u8], other: &[u8], from: usize) -> usize {
    let words = row.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0).enumerate().skip(from / 8);
    let mut wanted = u64::MAX << (from % 8 * 8);
    for (index, (&a, &b)) in words {
        let unmarked = !(u64::from_le_bytes(a) | u64::from_le_bytes(b)) & wanted;
        if unmarked != 0 {
            return 8 * index + unmarked.trailing_zeros() as usize / 8;
        }
        wanted = u64::MAX;
    }
    row.len()
}
