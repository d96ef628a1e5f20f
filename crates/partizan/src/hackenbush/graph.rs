//! A picture's edges with their vertices numbered densely, and which of them reach the ground.

use rustc_hash::FxHashMap;

use super::{Colour, Edge};

/// No vertex or link.
pub(super) const NONE: u32 = u32::MAX;

/// An edge between vertices that are numbered densely from the ground, 0.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub(super) ends: [u32; 2],
    pub(super) colour: Colour,
}

/// The links, and each vertex's label. `ground` becomes vertex 0.
pub(super) fn numbered(ground: u64, edges: impl ExactSizeIterator<Item = ([u64; 2], Colour)>) -> (Vec<Link>, Vec<u64>) {
    // Most pictures count their vertices from 0, and a table of those stays in the cache where a hash map doesn't.
    let (mut small, mut large, mut labels) = (vec![NONE; edges.len() + 1], FxHashMap::default(), Vec::new());
    let mut number = |label: u64| {
        let number = match usize::try_from(label).ok().and_then(|label| small.get_mut(label)) {
            Some(number) => number,
            None => large.entry(label).or_insert(NONE),
        };
        if *number == NONE {
            *number = labels.len() as u32;
            labels.push(label);
        }
        *number
    };
    number(ground);
    (edges.map(|(ends, colour)| Link { ends: ends.map(&mut number), colour }).collect(), labels)
}

/// A picture's edges, in their order, as links.
pub(crate) struct Graph {
    pub(super) links: Vec<Link>,
    pub(super) vertices: usize,
}

impl Graph {
    pub(crate) fn of(edges: &[Edge]) -> Self {
        let (links, labels) = numbered(0, edges.iter().map(|edge| (edge.ends, edge.colour)));
        Self { links, vertices: labels.len() }
    }

    /// The index of the first edge that has no path to the ground.
    pub(super) fn first_floating(&self) -> Option<usize> {
        self.grounded().iter().position(|&is_grounded| !is_grounded)
    }

    /// Whether each edge has a path to the ground.
    pub(super) fn grounded(&self) -> Vec<bool> {
        // Union-find, in which each part is led by its least vertex.
        let mut leaders: Vec<u32> = (0..self.vertices as u32).collect();
        let leader = |leaders: &mut [u32], mut vertex: u32| {
            while leaders[vertex as usize] != vertex {
                leaders[vertex as usize] = leaders[leaders[vertex as usize] as usize];
                vertex = leaders[vertex as usize];
            }
            vertex
        };
        for link in &self.links {
            let [a, b] = link.ends.map(|end| leader(&mut leaders, end));
            leaders[a.max(b) as usize] = a.min(b);
        }
        self.links.iter().map(|link| leader(&mut leaders, link.ends[0]) == 0).collect()
    }
}
