//! The rows of the sweep's matrix: the states of the first regions, a layer at a time.

use solver_support::{Budget, Result};

use super::graph::{Lists, pace};
use super::group::Group;
use super::kernel::TILE;

/// The states with one number of open choices.
pub(super) struct Layer {
    /// Two lists for each row, of rows in the layer below: its options, and the mirror images of
    /// those options that have no row of their own.
    pub(super) options: Lists,
}

impl Layer {
    pub(super) fn rows(&self) -> usize {
        self.options.len() / 2
    }

    pub(super) fn bands(&self) -> usize {
        self.rows().div_ceil(TILE)
    }
}

/// Where a state's values are kept.
#[derive(Clone, Copy, Default)]
pub(super) struct Row {
    pub(super) index: u32,
    pub(super) layer: u16,
    /// The row is that of the state's mirror image.
    pub(super) mirrored: bool,
}

pub(super) struct Rows {
    /// Play is over in layer 0; the last layer is the start alone.
    pub(super) layers: Vec<Layer>,
    /// For each row of layer 0, the index of its totals among the endings of these regions.
    pub(super) endings: Vec<usize>,
    /// The start's options, in the last layer but one: minus then plus, region by region.
    pub(super) first_moves: Vec<Row>,
    /// Where each state is kept.
    pub(super) places: Vec<Row>,
}

impl Rows {
    /// With `mirror`, a state and its mirror image share a row.
    pub(super) fn new(group: Group, mirror: bool, budget: &Budget) -> Result<Self> {
        let graph = &group.graph;
        let twin = |state: usize| if mirror { graph.mirrors[state] as usize } else { state };
        let mut sizes = vec![(0, 0); graph.heights[graph.len() - 1] as usize + 1];
        for (count, state) in (0..graph.len()).filter(|&state| state <= twin(state)).enumerate() {
            pace(count, budget)?;
            let (rows, options) = &mut sizes[graph.heights[state] as usize];
            *rows += 1;
            *options += graph.options.get(state).len();
        }
        let layer = |&(rows, options): &(usize, usize)| Layer { options: Lists::with_capacity(2 * rows, options) };
        let mut layers: Vec<_> = sizes.iter().map(layer).collect();

        let (mut places, mut endings) = (vec![Row::default(); graph.len()], Vec::new());
        for (count, state) in graph.visiting_order().filter(|&state| state <= twin(state)).enumerate() {
            pace(count, budget)?;
            let layer = &mut layers[graph.heights[state] as usize];
            let row = Row { index: layer.rows() as u32, layer: graph.heights[state] as u16, mirrored: false };
            places[twin(state)] = Row { mirrored: true, ..row };
            places[state] = row;
            for mirrored in [false, true] {
                let options = graph.options.get(state).iter().map(|&option| places[option as usize]);
                layer.options.push(options.filter(|row| row.mirrored == mirrored).map(|row| row.index));
            }
            if row.layer == 0 {
                endings.push(group.ending(state));
            }
        }
        drop(group.graph);
        let rows_of = |nodes: &[u32]| nodes.iter().map(|&node| places[node as usize]).collect();
        Ok(Self { layers, endings, first_moves: rows_of(&group.first_moves), places: rows_of(&group.nodes) })
    }
}
