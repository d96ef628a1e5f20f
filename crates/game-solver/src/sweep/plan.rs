//! Splitting a board's regions into rows and columns, and what that will cost.

use super::graph::region_states;
use super::kernel::{Line, TILE, Tile};

/// The most states that rows or columns may have, so that their options can be counted in a `u32`.
const MAX_STATES: u64 = 1 << 26;

/// A sweep with fewer tiles than this in its widest layer is done before a second thread could start.
const TILES_WORTH_SHARING: u64 = 48;

/// The shape and price of one sweep.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plan {
    /// How many of the regions make the rows; the rest make the columns.
    pub(super) row_regions: usize,
    pub(super) threads: usize,
    /// Whether it pays to look for states that play alike.
    pub(super) merges: bool,
    /// An estimate of the time on one thread if no states merge, in units of one line of a tile.
    pub(crate) work: u64,
    /// The part of `work` that lays out the rows and columns.
    pub(super) layout_work: u64,
    /// An upper bound on the memory.
    pub(crate) bytes: u64,
    /// The memory for keeping every layer of one pass.
    pub(super) all_layers_bytes: u64,
}

impl Plan {
    /// The quickest plan that fits in `memory`, or else the smallest. `None` if the board is too large to number.
    pub(crate) fn new(regions: &[u32], side_games: usize, mirror: bool, threads: usize, memory: u64) -> Option<Self> {
        let plans =
            (0..=regions.len()).filter_map(|split| Self::with_split(regions, split, side_games, mirror, threads));
        plans.min_by_key(|plan| (plan.bytes.max(memory), plan.work))
    }

    fn with_split(regions: &[u32], split: usize, side_games: usize, mirror: bool, threads: usize) -> Option<Self> {
        let (row_regions, column_regions) = regions.split_at(split);
        let row_states = count_states(row_regions, 1)?;
        let column_states = count_states(column_regions, side_games as u64)?;
        let symmetric_states = |regions: &[u32]| regions.iter().map(|&size| u64::from(size) / 2 + 1).product::<u64>();
        let columns = column_states + if mirror { symmetric_states(column_regions) * side_games as u64 } else { 0 };
        let strips = columns.div_ceil(TILE as u64);

        let rows = |states: u64| if mirror { (states + symmetric_states(row_regions).min(states)) / 2 } else { states };
        let bands: Vec<_> = layer_sizes(row_regions).into_iter().map(|size| rows(size).div_ceil(TILE as u64)).collect();
        let widest = bands.iter().copied().max()?;
        let threads = threads_for(widest * strips, threads);

        let entries = row_states * (row_regions.len() as u64 + 2) + columns * (column_regions.len() as u64 + 2);
        let tiles = widest * strips + threads as u64 * (widest + strips + 1);
        let lines = bands.iter().sum::<u64>() * strips * TILE as u64;
        // Each doubling of a pass's working set beyond the nearest large cache slows it a little.
        let slowdown = |tiles: u64| (tiles as f64 / 16.0).max(1.0).log2() * 0.1;
        let pass_work = (lines as f64 * (1.0 + slowdown(2 * widest) + slowdown(strips))) as u64;
        let merges = 2 * lines > entries;
        let layout_work = entries * 3 / 5;
        let bytes =
            tiles * size_of::<Tile>() as u64 + entries * if merges { MERGING_BYTES_PER_ENTRY } else { BYTES_PER_ENTRY };
        Some(Self {
            row_regions: split,
            threads,
            merges,
            work: pass_work + layout_work,
            layout_work,
            bytes,
            all_layers_bytes: lines * size_of::<Line>() as u64,
        })
    }
}

/// The graphs take this much for each region of each state while they are being built.
const BYTES_PER_ENTRY: u64 = 18;

/// Merging holds a second graph and a hash table.
const MERGING_BYTES_PER_ENTRY: u64 = 22;

/// How many of `threads` to use when the widest layer has so many tiles.
pub(super) fn threads_for(tiles: u64, threads: usize) -> usize {
    if tiles < TILES_WORTH_SHARING { 1 } else { threads }
}

fn count_states(regions: &[u32], copies: u64) -> Option<u64> {
    let states = regions.iter().fold(copies, |states, &size| states.saturating_mul(region_states(size)));
    (states <= MAX_STATES).then_some(states)
}

/// How many states have no choice open, how many have one, and so on.
fn layer_sizes(regions: &[u32]) -> Vec<u64> {
    regions.iter().fold(vec![1], |sizes, &size| {
        let size = size as usize;
        let mut product = vec![0; sizes.len() + size];
        for (layer, states) in sizes.iter().enumerate() {
            for open in 0..=size {
                product[layer + open] += states * (size - open + 1) as u64;
            }
        }
        product
    })
}
