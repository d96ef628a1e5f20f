//! A group of regions, with the states that play alike merged into one node.
//!
//! Two endings play alike if they make a target with the same endings of the other regions. Two other states do if
//! their options are the same nodes. By induction, either can replace the other in any position and keep its winner.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use solver_support::{Budget, Result};

use super::graph::{Graph, pace};

pub(super) struct Group {
    /// The moves between nodes. Its mirror images hold only on a board that is its own.
    pub(super) graph: Graph,
    /// The node of each state of [`Graph::regions`].
    pub(super) nodes: Vec<u32>,
    /// The nodes that the start leads to: minus then plus, region by region.
    pub(super) first_moves: Vec<u32>,
    /// For each node in which play is over, in order, that node and the index of one of its endings.
    endings: Vec<(u32, u32)>,
}

impl Group {
    /// `equal_endings` has the earliest ending that plays like each one. Without it, nothing is merged.
    pub(super) fn new(regions: &[u32], equal_endings: Option<&[u32]>, budget: &Budget) -> Result<Self> {
        let graph = Graph::regions(regions, budget)?;
        let states = 0..graph.len() as u32;
        let endings = states.clone().filter(|&state| graph.heights[state as usize] == 0).zip(0..).collect();
        let whole = Self { nodes: states.collect(), first_moves: graph.first_moves().to_vec(), endings, graph };
        match equal_endings {
            Some(equals) if equals.iter().zip(0..).any(|(&equal, own)| equal != own) => whole.merged(equals, budget),
            _ => Ok(whole),
        }
    }

    /// The index of an ending that `node` stands for. Play must be over in it.
    pub(super) fn ending(&self, node: usize) -> usize {
        self.endings[self.endings.partition_point(|&(earlier, _)| (earlier as usize) < node)].1 as usize
    }

    fn merged(self, equal_endings: &[u32], budget: &Budget) -> Result<Self> {
        let Self { graph: whole, mut nodes, first_moves, endings: ending_states } = self;
        let mut graph = Graph::with_capacity(whole.len(), whole.options.item_count());
        let mut by_options = NodesByOptions::new(whole.len());
        let (mut endings, mut options, mut ending) = (Vec::new(), Vec::new(), 0);
        for state in 0..whole.len() {
            pace(state, budget)?;
            options.clear();
            options.extend(whole.options.get(state).iter().map(|&option| nodes[option as usize]));
            options.sort_unstable();
            options.dedup();
            let fresh = graph.len() as u32;
            nodes[state] = if options.is_empty() {
                let equal = equal_endings[ending as usize];
                endings.extend((equal == ending).then_some((fresh, ending)));
                ending += 1;
                if equal + 1 == ending { fresh } else { nodes[ending_states[equal as usize].0 as usize] }
            } else {
                by_options.find_or_insert(&options, &graph)
            };
            if nodes[state] == fresh {
                graph.push(options.iter().copied(), whole.heights[state], whole.mirrors[state]);
            }
        }
        graph.mirrors.iter_mut().for_each(|mirror| *mirror = nodes[*mirror as usize]);
        let first_moves = first_moves.iter().map(|&state| nodes[state as usize]).collect();
        Ok(Self { graph, nodes, first_moves, endings })
    }
}

/// A hash table of nodes that keeps no keys, since the graph has each node's options already.
struct NodesByOptions(Vec<u32>);

impl NodesByOptions {
    /// Node 0 is an ending, so it is never looked up.
    const EMPTY: u32 = 0;

    fn new(most_nodes: usize) -> Self {
        Self(vec![Self::EMPTY; (most_nodes + most_nodes / 4 + 1).next_power_of_two()])
    }

    /// The node that has these options, or else the next one, which the caller must add to `graph`.
    fn find_or_insert(&mut self, options: &[u32], graph: &Graph) -> u32 {
        let mask = self.0.len() - 1;
        let mut slot = FxBuildHasher.hash_one(options) as usize & mask;
        while self.0[slot] != Self::EMPTY && graph.options.get(self.0[slot] as usize) != options {
            slot = (slot + 1) & mask;
        }
        if self.0[slot] == Self::EMPTY {
            self.0[slot] = graph.len() as u32;
        }
        self.0[slot]
    }
}
