//! Truth tables of Boolean functions: bit `x` of the table is the value at the corner `x`.

use fearless_simd::{Level, dispatch};
use smallvec::SmallVec;

use crate::Board;
use crate::board::bit;
use crate::sweep::LOW_HALVES;

/// The most axes that a cube may have.
pub(crate) const MAX_AXES: usize = 30;

/// Tables of up to this many words need no allocation, and serve as their own keys.
pub(super) const INLINE_WORDS: usize = 4;

pub(crate) type Table = SmallVec<[u64; INLINE_WORDS]>;

/// The table with one axis for each of the board's choices.
pub(crate) fn expand(board: &Board) -> Table {
    let axes = board.choices() as usize;
    if axes == board.regions().len() {
        return board.targets().into();
    }
    let each_choice = |(region, &size): (usize, &u32)| std::iter::repeat_n(board.stride(region), size as usize);
    let strides: Vec<_> = board.regions().iter().enumerate().flat_map(each_choice).collect();
    let ending = |strides: &[usize], corner: usize| -> usize {
        strides.iter().enumerate().map(|(axis, stride)| (corner >> axis & 1) * stride).sum()
    };
    let (low, high) = strides.split_at(axes.min(6));
    let within_word: Vec<_> = (0..1 << low.len()).map(|corner| ending(low, corner)).collect();
    let word = |base: usize| {
        within_word.iter().rev().fold(0, |word, offset| word << 1 | u64::from(bit(board.targets(), base + offset)))
    };
    (0..1 << high.len()).map(|corner| word(ending(high, corner))).collect()
}

/// The half of `table` in which `axis` is `plus`, its other axes in their order.
#[inline]
pub(super) fn restrict(level: Level, table: &[u64], axis: usize, plus: bool) -> Table {
    if let [word] = *table {
        return SmallVec::from_buf_and_len([squeeze(word, axis, plus), 0, 0, 0], 1);
    }
    let mut half = SmallVec::from_elem(0, table.len() / 2);
    dispatch!(level, _ => restrict_into(table, axis, plus, &mut half));
    half
}

/// Each short axis has a loop of its own, since only constant shifts and runs become vector instructions.
#[inline(always)]
fn restrict_into(table: &[u64], axis: usize, plus: bool, half: &mut [u64]) {
    match axis {
        0 => squeeze_words::<0>(table, plus, half),
        1 => squeeze_words::<1>(table, plus, half),
        2 => squeeze_words::<2>(table, plus, half),
        3 => squeeze_words::<3>(table, plus, half),
        4 => squeeze_words::<4>(table, plus, half),
        5 => squeeze_words::<5>(table, plus, half),
        6 => copy_runs(table, 1, plus, half),
        7 => copy_runs(table, 2, plus, half),
        8 => copy_runs(table, 4, plus, half),
        9 => copy_runs(table, 8, plus, half),
        _ => copy_runs(table, 1 << (axis - 6), plus, half),
    }
}

#[inline(always)]
fn squeeze_words<const AXIS: usize>(table: &[u64], plus: bool, half: &mut [u64]) {
    for (word, &[low, high]) in half.iter_mut().zip(table.as_chunks().0) {
        *word = squeeze(low, AXIS, plus) | squeeze(high, AXIS, plus) << 32;
    }
}

#[inline(always)]
fn copy_runs(table: &[u64], run: usize, plus: bool, half: &mut [u64]) {
    for (kept, both) in half.chunks_exact_mut(run).zip(table.chunks_exact(2 * run)) {
        kept.copy_from_slice(if plus { &both[run..] } else { &both[..run] });
    }
}

#[inline(always)]
fn squeeze(word: u64, axis: usize, plus: bool) -> u64 {
    let mut kept = word >> (u32::from(plus) << axis) & LOW_HALVES[axis];
    for step in 0..5 {
        if step >= axis {
            kept = (kept | kept >> (1 << step)) & LOW_HALVES[step + 1];
        }
    }
    kept
}

/// For each axis, how many set bits lie on its minus side.
#[inline]
pub(super) fn count_minus_sides(level: Level, table: &[u64]) -> [u32; MAX_AXES] {
    let mut counts = [0; MAX_AXES];
    dispatch!(level, _ => count_into(table, &mut counts));
    counts
}

#[inline(always)]
fn count_into(table: &[u64], counts: &mut [u32; MAX_AXES]) {
    let (blocks, short_table) = table.as_chunks::<BLOCK>();
    // Each word's count, summed over the blocks, serves the axes that run within a block.
    let mut by_place = [0; BLOCK];
    for (sum, &word) in by_place.iter_mut().zip(short_table) {
        *sum = word.count_ones();
        count_within_word(word, 1, counts);
    }
    // Adding the words bit by bit, in a counter for each of the 64 places, leaves few to count.
    let mut planes = [0; MAX_AXES];
    let mut earlier_halves = [0; MAX_AXES];
    for (index, block) in blocks.iter().enumerate() {
        let mut in_block = 0;
        for (sum, word) in by_place.iter_mut().zip(block) {
            *sum += word.count_ones();
            in_block += word.count_ones();
        }
        let levels = index.trailing_ones() as usize;
        in_block += earlier_halves[..levels].iter().sum::<u32>();
        earlier_halves[levels] = in_block;
        counts[9 + levels] += in_block;

        let mut carry = add_block(block, &mut planes);
        for plane in &mut planes[3..4 + (index + 1).ilog2() as usize] {
            (*plane, carry) = (*plane ^ carry, *plane & carry);
        }
    }
    if let Some(top) = blocks.len().checked_ilog2() {
        (0..4 + top as usize).for_each(|level| count_within_word(planes[level], 1 << level, counts));
    }
    let [a, b, c, d, e, f, g, _] = by_place;
    counts[6..9].copy_from_slice(&[a + c + e + g, a + b + e + f, a + b + c + d]);
}

const BLOCK: usize = 8;

/// Adds eight words to the counters' ones, twos and fours, and returns the eights (Harley and Seal's method).
#[inline(always)]
fn add_block(block: &[u64; BLOCK], planes: &mut [u64; MAX_AXES]) -> u64 {
    let add = |plane: &mut u64, a: u64, b: u64| {
        let carry = a & b | (a ^ b) & *plane;
        *plane ^= a ^ b;
        carry
    };
    let twos = [0, 2, 4, 6].map(|i| add(&mut planes[0], block[i], block[i + 1]));
    let fours = [0, 2].map(|i| add(&mut planes[1], twos[i], twos[i + 1]));
    add(&mut planes[2], fours[0], fours[1])
}

#[inline(always)]
fn count_within_word(word: u64, weight: u32, counts: &mut [u32; MAX_AXES]) {
    for (count, mask) in counts.iter_mut().zip(LOW_HALVES) {
        *count += weight * (word & mask).count_ones();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_and_halves_agree_with_reading_each_corner() {
        let mut rng = fastrand::Rng::with_seed(1);
        for axes in 6..=14 {
            let table: Vec<u64> = (0..1 << (axes - 6)).map(|_| rng.u64(..) | rng.u64(..)).collect();
            let counts = count_minus_sides(Level::new(), &table);
            for (axis, plus) in (0..axes).flat_map(|axis| [(axis, false), (axis, true)]) {
                let corners = (0..1 << axes).filter(|corner| corner >> axis & 1 == usize::from(plus));
                let expected: Vec<_> = corners.map(|corner| bit(&table, corner)).collect();
                let half = restrict(Level::new(), &table, axis, plus);
                assert!(expected.iter().enumerate().all(|(corner, &set)| bit(&half, corner) == set));
                assert!(plus || counts[axis] as usize == expected.iter().filter(|&&set| set).count());
            }
        }
    }
}
