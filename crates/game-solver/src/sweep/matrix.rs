//! One backward pass through every position.
//!
//! Positions form a matrix of bits: a row is a state of the first regions, a column a state of the
//! rest and the side game. Only one layer of rows exists at a time, cut into square tiles:
//!
//! ```text
//!              strip 0   strip 1   …     a strip is 512 columns, and contiguous in memory
//!   band 0   [  tile   ][  tile   ]      a band is 512 rows
//!   band 1   [  tile   ][  tile   ]
//! ```
//!
//! A move changes the row or the column, never both. Moves between rows are unions of whole lines, and
//! each strip takes them alone. Moves between columns are unions of whole lines of the transposed
//! tiles, and each band takes them alone. So no bit is shuffled singly, no lane is wasted, and a layer
//! crosses the memory bus twice however many moves it has.

use std::mem;
use std::sync::Mutex;

use fearless_simd::{Level, Simd, dispatch};
use rayon::prelude::*;
use solver_support::{Budget, Result};

use super::columns::Ending;
use super::kernel::{self, Line, TILE, Tile};
use super::layout::Layout;
use super::plan::threads_for;
use super::rows::Row;
use super::storage::Storage;
use crate::board::bit;
use crate::{Board, Player, Side};

/// What one pass needs to know.
pub(super) struct Pass<'a> {
    pub(super) board: &'a Board,
    pub(super) side: &'a Side,
    pub(super) layout: &'a Layout,
    /// Who is next to move when play is over.
    pub(super) last_to_face: Player,
    pub(super) level: Level,
    pub(super) threads: usize,
}

/// One thread's own tiles.
struct Scratch<'a> {
    /// Receives a strip's next layer, and then changes places with it.
    spare_strip: &'a mut [Tile],
    transposed_band: &'a mut [Tile],
}

impl Pass<'_> {
    /// For each side game, whether the player to move loses: at the start, and then after each first
    /// move on the board, minus then plus, region by region. What `storage` holds doesn't matter.
    pub(super) fn run(
        &self,
        storage: &mut Option<Storage>,
        mut kept: Option<&mut Vec<Vec<Tile>>>,
        budget: &Budget,
    ) -> Result<Vec<Vec<bool>>> {
        let Layout { rows, columns, .. } = self.layout;
        let layers = &rows.layers;
        let (height, width) = (self.layout.bands().max().unwrap_or(1), self.layout.strips());
        let tiles = height * width + threads_for((height * width) as u64, self.threads) * (height + width);
        storage.take_if(|earlier| earlier.tiles().len() != tiles);
        let storage = match storage {
            Some(earlier) => earlier,
            None => storage.insert(Storage::new(tiles)?),
        };
        let (matrix, spare) = storage.tiles().split_at_mut(height * width);
        let mut strips: Vec<_> = matrix.chunks_mut(height).collect();
        let mut scratches: Vec<_> = spare
            .chunks_mut(height + width)
            .map(|tiles| tiles.split_at_mut(height))
            .map(|(spare_strip, transposed_band)| Scratch { spare_strip, transposed_band })
            .collect();

        let (mut done, total) = (0, self.layout.bands().sum::<usize>() as u64);
        let mut after_row_moves = vec![Vec::new(); self.side.len()];
        for (open, layer) in layers.iter().enumerate() {
            if open > 0 {
                share(strips.iter_mut(), &mut scratches, budget, |strip, scratch| {
                    let above = &mut scratch.spare_strip.as_flattened_mut()[..layer.rows()];
                    dispatch!(self.level, simd => kernel::gather_rows(simd, &layer.options, strip.as_flattened(), above));
                    mem::swap(strip, &mut scratch.spare_strip);
                })?;
            }
            let mut tiles: Vec<_> = strips.iter_mut().map(|strip| strip.iter_mut()).collect();
            let each_band =
                (0..layer.bands()).map(|band| (band, tiles.iter_mut().filter_map(Iterator::next).collect()));
            share(each_band, &mut scratches, budget, |(band, tiles), scratch| {
                let finished_band = (open == 0).then_some(band);
                dispatch!(self.level, simd => self.settle_band(simd, tiles, finished_band, scratch.transposed_band));
            })?;
            if let Some(kept) = &mut kept {
                kept.push(strips.iter().map(|strip| &strip[..layer.bands()]).collect::<Vec<_>>().concat());
            }
            if open + 2 == layers.len() {
                for (lost, starts) in after_row_moves.iter_mut().zip(&columns.starts) {
                    lost.extend(rows.first_moves.iter().map(|&row| read(strips[starts[0] / TILE], row, starts[0])));
                }
            }
            done += layer.bands() as u64;
            budget.report("sweep", done, Some(total));
        }
        let at_top = |&column: &usize| read(strips[column / TILE], Row::default(), column);
        let join = |(starts, middle): (&Vec<usize>, Vec<bool>)| {
            starts[..1].iter().map(at_top).chain(middle).chain(starts[1..].iter().map(at_top)).collect()
        };
        Ok(columns.starts.iter().zip(after_row_moves).map(join).collect())
    }

    /// Adds the moves between columns to one band. A band of layer 0 starts from the endings instead of its tiles.
    #[inline(always)]
    fn settle_band<S: Simd>(
        &self,
        simd: S,
        tiles: Vec<&mut Tile>,
        finished_band: Option<usize>,
        transposed: &mut [Tile],
    ) {
        let columns = &self.layout.columns;
        let mut endings = columns.endings.iter().peekable();
        for (strip, tile) in tiles.into_iter().enumerate() {
            let (from, to) = (strip * TILE, (strip + 1) * TILE);
            if let Some(band) = finished_band {
                transposed[strip].fill(Line::default());
                while let Some(ending) = endings.next_if(|ending| ending.column < to) {
                    transposed[strip][ending.column - from] = self.won_endings(band, ending);
                }
            } else {
                kernel::transpose(simd, tile, &mut transposed[strip]);
            }
            kernel::settle_columns(simd, &columns.options, &mut transposed.as_flattened_mut()[..to], from);
            kernel::transpose(simd, &transposed[strip], tile);
        }
    }

    /// Which rows of a band of layer 0 are won, in `column`, by the player who faces the end.
    fn won_endings(&self, band: usize, column: &Ending) -> Line {
        let mut targets = Line::default();
        if self.side.foregone(column.side) == Some(Player::Seeker) {
            let first = column.totals * self.board.stride(self.layout.plan.row_regions);
            for (word, rows) in targets.iter_mut().zip(self.layout.rows.endings[band * TILE..].chunks(64)) {
                *word = rows.iter().rfold(0, |word, row| word << 1 | u64::from(bit(self.board.targets(), first + row)));
            }
        }
        if self.last_to_face == Player::Seeker { targets } else { targets.map(|word| !word) }
    }
}

/// One bit of the strip that has `column`. A column and its mirror image share a strip.
pub(super) fn read(strip: &[Tile], row: Row, column: usize) -> bool {
    let column = column ^ usize::from(row.mirrored);
    bit(&strip.as_flattened()[row.index as usize], column % TILE)
}

/// Runs `work` on every job, on as many threads as there are scratches.
fn share<'s, Job>(
    jobs: impl Iterator<Item = Job> + Send,
    scratches: &mut [Scratch<'s>],
    budget: &Budget,
    work: impl Fn(Job, &mut Scratch<'s>) + Sync,
) -> Result<()> {
    let jobs = Mutex::new(jobs);
    let next_job = || jobs.lock().expect("listing jobs doesn't panic").next();
    let drain = |scratch: &mut Scratch<'s>| {
        while let Some(job) = next_job() {
            budget.check()?;
            work(job, scratch);
        }
        Ok(())
    };
    match scratches {
        [only] => drain(only),
        _ => budget.install(|| scratches.par_iter_mut().try_for_each(drain)),
    }
}
