//! The values of octal games and Grundy's game, a block of heaps at a time.
//!
//! A heap's value is the least that is no option. The splits with a rare part are all tried, which settles the common
//! values. Any other value is sought among the witnesses, and failing that in a vectorised scan of every split. With
//! no sparse space no value is common, and those two do all the work.

mod moves;
mod scan;
mod space;
mod witness;

use std::ops::Range;

use fearless_simd::dispatch;
use rayon::prelude::*;
use solver_support::Result;

pub(super) use self::moves::Moves;
use self::moves::{BLOCK, SEEN};
use self::scan::TILE;
use self::space::Space;
use self::witness::Witnesses;
use super::cells::{self, Cell, Stop};
use super::pace::Pace;

/// A block with fewer splits to mark than this doesn't repay waking other threads.
const PARALLEL_FROM: usize = 200_000;
/// After this many scans' worth of comparisons for one heap, marking every split is the quicker way.
const MAX_SCANS: usize = 12;

/// Appends values, to a length of at most `end`. There must already be more than any move takes.
pub(super) fn extend<C: Cell>(moves: &Moves, values: &mut Vec<C>, end: usize, pace: &mut Pace) -> Result<Stop> {
    // No sum of two values reaches this.
    let width = (cells::largest(values) + 1).next_power_of_two().max(8);
    let tables = Witnesses::bytes(width) + ((BLOCK + 16) * width) as u64;
    pace.budget.require_memory(tables, "the tables of options")?;
    let space = Space::choose(moves, values, width);
    pace.budget.require_memory(tables + space.bytes(), "the tables of options")?;
    let mut solver = Solver { moves, space, witnesses: Witnesses::new(moves, values, width, pace.level), pace };
    let mut rows = vec![0; BLOCK * width];
    while values.len() < end {
        let start = values.len();
        let rows = &mut rows[..BLOCK.min((end - start).next_multiple_of(TILE)) * width];
        solver.witnesses.begin_block(values);
        let far_ends: Vec<_> = moves.splits.iter().map(|taken| solver.space.count_below(start - taken)).collect();
        solver.mark_far(values, rows, width, &far_ends)?;
        let nearest = solver.space.count_below(TILE);
        let mut near = nearest;
        for (lane, heap) in (start..end).take(BLOCK).enumerate() {
            if lane % TILE == 0 {
                near += solver.space.rare[near..].iter().take_while(|rare| (rare.0 as usize) < lane + TILE).count();
                solver.mark_near(values, &mut rows[lane * width..][..TILE * width], nearest..near, &far_ends)?;
            }
            let row = &mut rows[lane * width..][..width];
            solver.mark_rest(values, row, nearest, &far_ends)?;
            let value = solver.least_missing(values, row, lane)?;
            if !cells::push(values, value) {
                return Ok(Stop::Overflow);
            }
            if value == width {
                return Ok(Stop::Paused);
            }
            solver.space.record(heap, value);
        }
        if solver.pace.takes_pause() {
            break;
        }
    }
    Ok(Stop::Paused)
}

struct Solver<'a> {
    moves: &'a Moves,
    space: Space,
    witnesses: Witnesses<'a>,
    pace: &'a mut Pace,
}

impl Solver<'_> {
    /// Starts each row with the splits that have a rare part and need no value from this block. For each kind of
    /// split, the rare heaps before its `far_ends` fit into every heap of the block.
    fn mark_far<C: Cell>(&mut self, values: &[C], rows: &mut [u8], width: usize, far_ends: &[usize]) -> Result<()> {
        let (start, space, splits, budget) = (values.len(), &self.space, &self.moves.splits, &self.pace.budget);
        let steps = far_ends.iter().sum::<usize>() * (rows.len() / width);
        let mark = |(tile, rows): (usize, &mut [u8])| {
            rows.fill(0);
            let near = space.count_below(TILE * (tile + 1));
            for (taken, &far_end) in splits.iter().zip(far_ends) {
                scan::mark_tile(rows, values, start + TILE * tile - taken, &space.rare[near.min(far_end)..far_end]);
            }
            if steps > 100 * PARALLEL_FROM { budget.check() } else { Ok(()) }
        };
        if steps >= PARALLEL_FROM && budget.threads() > 1 {
            rows.par_chunks_mut(TILE * width).enumerate().with_min_len(2).try_for_each(mark)?;
        } else {
            rows.chunks_mut(TILE * width).enumerate().try_for_each(mark)?;
        }
        self.pace.spend(steps, start)
    }

    /// Adds to the next tile the splits with one of these rare parts, which need values from the block but not the tile.
    #[inline]
    fn mark_near<C: Cell>(
        &mut self,
        values: &[C],
        rows: &mut [u8],
        near: Range<usize>,
        far_ends: &[usize],
    ) -> Result<()> {
        for (taken, &far_end) in self.moves.splits.iter().zip(far_ends) {
            let parts = &self.space.rare[near.start.min(far_end)..near.end.min(far_end)];
            scan::mark_tile(rows, values, values.len() - taken, parts);
        }
        self.pace.spend(TILE * near.len() * far_ends.len(), values.len())
    }

    /// Adds to the next heap the moves that leave one heap, and the remaining splits with a rare part.
    #[inline]
    fn mark_rest<C: Cell>(&mut self, values: &[C], row: &mut [u8], nearest: usize, far_ends: &[usize]) -> Result<()> {
        let (heap, rare) = (values.len(), &self.space.rare);
        self.moves.shrinks.iter().for_each(|taken| row[values[heap - taken].index()] = SEEN);
        for (taken, &far_end) in self.moves.splits.iter().zip(far_ends) {
            scan::mark(row, values, heap - taken, &rare[..nearest.min(far_end)]);
            scan::mark(row, values, heap - taken, &rare[far_end..self.space.count_below(heap - taken)]);
        }
        if self.moves.unequal && heap.is_multiple_of(2) {
            // Equal parts may have marked it. It is never common in such a heap, so the scan will decide.
            row[0] = 0;
        }
        let steps =
            32 + self.moves.shrinks.len() + (nearest + 1) * far_ends.len() + std::mem::take(&mut self.witnesses.steps);
        self.pace.spend(steps, heap)
    }

    #[inline]
    fn least_missing<C: Cell>(&mut self, values: &[C], row: &mut [u8], lane: usize) -> Result<usize> {
        let heap = values.len();
        let (mut from, mut compared) = (0, 0);
        loop {
            let value = scan::first_unmarked(row, &self.witnesses.everywhere[lane % 2], from);
            if value == row.len() || self.moves.splits.is_empty() || self.space.is_common(heap, value) {
                return Ok(value);
            }
            if !self.witnesses.find(value, lane) {
                if compared > MAX_SCANS * self.moves.splits.len() * heap / 2 {
                    return self.mark_all(values, row);
                }
                let Some(cost) = self.scan_for(values, value)? else { return Ok(value) };
                compared += cost;
            }
            from = value + 1;
        }
    }

    /// If some split has `value`, how many were compared to find it.
    fn scan_for<C: Cell>(&mut self, values: &[C], value: usize) -> Result<Option<usize>> {
        let Ok(value) = C::try_from(value) else { return Ok(None) };
        let mut compared = 0;
        for taken in &self.moves.splits {
            let (small, large) = self.moves.parts(values, values.len() - taken);
            let found = dispatch!(self.pace.level, _ => scan::find(small, large, value));
            let cost = found.unwrap_or(small.len());
            compared += cost;
            self.pace.spend(16 + cost * size_of::<C>() / 16, values.len())?;
            if found.is_some() {
                return Ok(Some(compared));
            }
        }
        Ok(None)
    }

    /// The heap's value, by trying every split.
    fn mark_all<C: Cell>(&mut self, values: &[C], row: &mut [u8]) -> Result<usize> {
        for taken in &self.moves.splits {
            let (small, large) = self.moves.parts(values, values.len() - taken);
            small.iter().zip(large.iter().rev()).for_each(|(&a, &b)| row[(a ^ b).index()] = SEEN);
            self.pace.spend(small.len(), values.len())?;
        }
        Ok(scan::first_unmarked(row, row, 0))
    }
}
