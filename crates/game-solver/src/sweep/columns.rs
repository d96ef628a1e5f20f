//! The columns of the sweep's matrix: the states of the last regions and the side game.

use solver_support::{Budget, Result};

use super::graph::{Graph, Lists, pace};
use super::group::Group;
use crate::Side;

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
    /// The column of each state of the regions, beside side game 0.
    pub(super) places: Vec<u32>,
}

impl Columns {
    /// With `mirror`, columns `2i` and `2i + 1` are mirror images; a symmetric state fills both.
    pub(super) fn new(group: Group, side: &Side, mirror: bool, budget: &Budget) -> Result<Self> {
        let nodes = group.graph.len();
        let with_side = (side.len() > 1).then(|| group.graph.times(&Graph::side(side), budget)).transpose()?;
        let graph = with_side.as_ref().unwrap_or(&group.graph);

        const UNPLACED: u32 = u32::MAX;
        let mut places = vec![UNPLACED; graph.len()];
        let mut options = Lists::with_capacity(graph.len(), graph.options.item_count());
        let mut endings = Vec::new();
        for (count, state) in graph.visiting_order().enumerate() {
            pace(count, budget)?;
            if places[state] != UNPLACED {
                continue;
            }
            for &state in &[state, graph.mirrors[state] as usize][..1 + usize::from(mirror)] {
                let column = options.len();
                places[state] = column as u32;
                options.push(graph.options.get(state).iter().map(|&option| places[option as usize]));
                if graph.heights[state] == 0 {
                    endings.push(Ending { column, totals: group.ending(state % nodes), side: state / nodes });
                }
            }
        }
        let start_nodes = [&[nodes as u32 - 1], &group.first_moves[..]].concat();
        let starts = places.chunks(nodes);
        let starts = starts.map(|places| start_nodes.iter().map(|&node| places[node as usize] as usize).collect());
        let starts = starts.collect();
        let places = group.nodes.into_iter().map(|node| places[node as usize]).collect();
        Ok(Self { options, endings, starts, places })
    }
}
