//! The vector kernels. They are written once, and compiled for each instruction set.
//!
//! A bit is set where the player to move loses. While a layer is being worked on, it is set instead
//! where a winning move has been found so far.

use std::array;

use fearless_simd::prelude::*;
use fearless_simd::u64x8;

use super::graph::Lists;

/// The side of a tile, in bits.
pub(super) const TILE: usize = 512;

/// One row of a tile, or one column of a transposed tile.
pub(super) type Line = [u64; 8];

/// A square of bits.
pub(super) type Tile = [Line; TILE];

/// `LOW_HALVES[i]` marks the bits whose index has bit `i` clear.
pub(crate) const LOW_HALVES: [u64; 6] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];

/// Marks in each row of `above` the positions with a winning move to a row of `below`.
#[inline(always)]
pub(super) fn gather_rows<S: Simd>(simd: S, options: &Lists, below: &[Line], above: &mut [Line]) {
    for (row, line) in above.iter_mut().enumerate() {
        let mut won = union(simd, u64x8::splat(simd, 0), options.get(2 * row), below);
        let mirrored = options.get(2 * row + 1);
        if !mirrored.is_empty() {
            let image = union(simd, u64x8::splat(simd, 0), mirrored, below);
            won |= (image & LOW_HALVES[0]) << 1 | (image >> 1) & LOW_HALVES[0];
        }
        won.store_array(line);
    }
}

/// Settles `columns[from..]` in order, adding the moves to earlier columns.
#[inline(always)]
pub(super) fn settle_columns<S: Simd>(simd: S, options: &Lists, columns: &mut [Line], from: usize) {
    for column in from..columns.len().min(options.len()) {
        let won = union(simd, u64x8::load_array_ref(simd, &columns[column]), options.get(column), columns);
        (!won).store_array(&mut columns[column]);
    }
}

#[inline(always)]
fn union<S: Simd>(simd: S, mut union: u64x8<S>, indices: &[u32], lines: &[Line]) -> u64x8<S> {
    let (pairs, odd_one) = indices.as_chunks();
    for &[a, b] in pairs {
        union |= u64x8::load_array_ref(simd, &lines[a as usize]) | u64x8::load_array_ref(simd, &lines[b as usize]);
    }
    if let &[index] = odd_one {
        union |= u64x8::load_array_ref(simd, &lines[index as usize]);
    }
    union
}

/// Transposes `source` into `target`, reading `source` once and in order.
///
/// A bit's place is nine bits of line number and nine within the line. Each of three passes holds
/// eight lines in registers and exchanges three bits of the one with three of the other.
#[inline(always)]
pub(super) fn transpose<S: Simd>(simd: S, source: &Tile, target: &mut Tile) {
    for group in 0..TILE / 8 {
        store::<S, 1>(exchange_bits::<S, 0>(load::<S, 1>(simd, source, 8 * group)), target, 8 * group);
    }
    for group in 0..TILE / 8 {
        let first = group / 8 * 64 + group % 8;
        store::<S, 8>(exchange_bits::<S, 3>(load::<S, 8>(simd, target, first)), target, first);
    }
    for first in 0..TILE / 8 {
        let lines = load::<S, 64>(simd, target, first);
        store::<S, 64>(shuffle_words(shuffle_words(shuffle_words(lines))), target, first);
    }
}

#[inline(always)]
fn load<S: Simd, const STEP: usize>(simd: S, tile: &Tile, first: usize) -> [u64x8<S>; 8] {
    array::from_fn(
        #[inline(always)]
        |i| u64x8::load_array_ref(simd, &tile[first + i * STEP]),
    )
}

#[inline(always)]
fn store<S: Simd, const STEP: usize>(lines: [u64x8<S>; 8], tile: &mut Tile, first: usize) {
    for i in 0..8 {
        lines[i].store_array(&mut tile[first + i * STEP]);
    }
}

/// Exchanges the three bits of the line number with bits `LOWEST..LOWEST + 3` of the place in a word.
#[inline(always)]
fn exchange_bits<S: Simd, const LOWEST: usize>(mut lines: [u64x8<S>; 8]) -> [u64x8<S>; 8] {
    exchange_bit(&mut lines, [0, 2, 4, 6], 1, LOWEST);
    exchange_bit(&mut lines, [0, 1, 4, 5], 2, LOWEST + 1);
    exchange_bit(&mut lines, [0, 1, 2, 3], 4, LOWEST + 2);
    lines
}

#[inline(always)]
fn exchange_bit<S: Simd>(lines: &mut [u64x8<S>; 8], lower: [usize; 4], distance: usize, bit: usize) {
    let (low, shift) = (LOW_HALVES[bit], 1u32 << bit);
    for i in lower {
        let (a, b) = (lines[i], lines[i + distance]);
        lines[i] = a & low | (b << shift) & !low;
        lines[i + distance] = (a >> shift) & low | b & !low;
    }
}

/// A perfect shuffle of 64 words. Three of them transpose an 8 by 8 square.
#[inline(always)]
fn shuffle_words<S: Simd>(lines: [u64x8<S>; 8]) -> [u64x8<S>; 8] {
    let (a, b) = lines[0].interleave(lines[4]);
    let (c, d) = lines[1].interleave(lines[5]);
    let (e, f) = lines[2].interleave(lines[6]);
    let (g, h) = lines[3].interleave(lines[7]);
    [a, b, c, d, e, f, g, h]
}
