//! The columns of the sweep's matrix: the states of the last regions and the side game.

use solver_support::{Budget, Result};

use super::graph::{Graph, Lists, pace, region_states};
use crate::Side;

/// Within this many neighbouring states, those of one height are handled together. They don't depend on
/// each other and have like numbers of options, which keeps the processor's pipeline full.
const NEIGHBOURS: u64 = 243;

/// Sorting more states than this would take too long between two looks at the budget.
const MAX_BLOCK: u64 = 1 << 20;

/// A column in which both the regions and the side game are over.
pub(super) struct Ending {
    pub(super) column: usize,
    /// The index of its totals among the endings of these regions.
    pub(super) totals: usize,
    pub(super) side: usize,
}

pub(super) struct Columns {
    /// Each column's options, all of them earlier columns.
    pub(super) options: Lists,
    /// In order of column.
    pub(super) endings: Vec<Ending>,
    /// For each side game, the column of the start and then those of its options in the regions.
    pub(super) starts: Vec<Vec<usize>>,
    /// The column of each state.
    pub(super) places: Vec<u32>,
}

impl Columns {
    /// With `mirror`, columns `2i` and `2i + 1` are mirror images; a symmetric state fills both.
    pub(super) fn new(regions: &[u32], side: &Side, mirror: bool, budget: &Budget) -> Result<Self> {
        let board = Graph::regions(regions, budget)?;
        let mut totals = vec![0; board.len()];
        for (index, state) in (0..board.len()).filter(|&state| board.heights[state] == 0).enumerate() {
            totals[state] = index as u32;
        }
        let board_starts: Vec<_> = [&[board.len() as u32 - 1], board.first_moves()].concat();
        let graph = if side.len() == 1 { board } else { board.times(&Graph::side(side), budget)? };

        const UNPLACED: u32 = u32::MAX;
        let mut places = vec![UNPLACED; graph.len()];
        let mut options = Lists::with_capacity(graph.len(), graph.options.item_count());
        let mut endings = Vec::new();
        for (count, state) in visiting_order(&graph, regions).enumerate() {
            pace(count, budget)?;
            if places[state] != UNPLACED {
                continue;
            }
            for &state in &[state, graph.mirrors[state] as usize][..1 + usize::from(mirror)] {
                let column = options.len();
                places[state] = column as u32;
                options.push(graph.options.get(state).iter().map(|&option| places[option as usize]));
                if graph.heights[state] == 0 {
                    let (side, state) = (state / totals.len(), state % totals.len());
                    endings.push(Ending { column, totals: totals[state] as usize, side });
                }
            }
        }
        let starts = places.chunks(totals.len());
        let starts = starts.map(|places| board_starts.iter().map(|&state| places[state as usize] as usize).collect());
        Ok(Self { options, endings, starts: starts.collect(), places })
    }
}

/// Every state, after its options.
fn visiting_order(graph: &Graph, regions: &[u32]) -> impl Iterator<Item = usize> + use<> {
    let mut block = 1;
    for &size in regions {
        if block >= NEIGHBOURS {
            break;
        }
        block *= region_states(size);
    }
    let block = if block > MAX_BLOCK { 1 } else { block };
    let mut within: Vec<_> = (0..block as usize).collect();
    within.sort_by_key(|&state| graph.heights[state]);
    (0..graph.len()).map(move |i| i - i % within.len() + within[i % within.len()])
}
