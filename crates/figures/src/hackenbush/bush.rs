//! Edges as a simple graph, in which each edge to the ground has a foot of its own.

use std::collections::HashMap;

use partizan::Edge;

/// A vertex, or a foot.
pub(super) struct Node {
    /// Its number, which for a foot is 0.
    pub(super) vertex: u64,
    /// Its loops, as indices into the picture's edges.
    pub(super) loops: Vec<usize>,
}

/// All the edges between two nodes.
pub(super) struct Link {
    /// A foot comes first.
    pub(super) ends: [usize; 2],
    pub(super) edges: Vec<usize>,
}

#[derive(Default)]
pub(super) struct Bush {
    pub(super) nodes: Vec<Node>,
    pub(super) links: Vec<Link>,
}

impl Bush {
    /// The edges with these indices.
    pub(super) fn of(edges: &[Edge], indices: impl IntoIterator<Item = usize>) -> Self {
        let (mut bush, mut nodes, mut links) = (Self::default(), HashMap::new(), HashMap::new());
        for index in indices {
            let mut node = |vertex: u64| {
                let new = bush.nodes.len();
                let node = if vertex == 0 { new } else { *nodes.entry(vertex).or_insert(new) };
                bush.nodes.extend((node == new).then(|| Node { vertex, loops: Vec::new() }));
                node
            };
            let [a, b] = edges[index].ends;
            if a == b {
                let node = node(a);
                bush.nodes[node].loops.push(index);
                continue;
            }
            let ends = [a.min(b), a.max(b)].map(node);
            let link = *links.entry(ends).or_insert(bush.links.len());
            bush.links.extend((link == bush.links.len()).then(|| Link { ends, edges: Vec::new() }));
            bush.links[link].edges.push(index);
        }
        bush
    }

    /// The parts of a picture that meet only at the ground, in the order of their first edges.
    pub(super) fn parts(edges: &[Edge]) -> Vec<Self> {
        let mut at_vertex: HashMap<u64, Vec<usize>> = HashMap::new();
        for (index, edge) in edges.iter().enumerate() {
            edge.ends.iter().filter(|&&end| end != 0).for_each(|&end| at_vertex.entry(end).or_default().push(index));
        }
        let (mut is_taken, mut parts) = (vec![false; edges.len()], Vec::new());
        for first in 0..edges.len() {
            let (mut part, mut waiting) = (Vec::new(), vec![first]);
            while let Some(index) = waiting.pop() {
                if !std::mem::replace(&mut is_taken[index], true) {
                    part.push(index);
                    waiting.extend(edges[index].ends.iter().filter_map(|end| at_vertex.remove(end)).flatten());
                }
            }
            part.sort_unstable();
            parts.extend((!part.is_empty()).then(|| Self::of(edges, part)));
        }
        parts
    }

    pub(super) fn is_foot(&self, node: usize) -> bool {
        self.nodes.get(node).is_some_and(|node| node.vertex == 0)
    }

    /// A further node, which stands for the ground and neighbours the feet.
    pub(super) fn ground(&self) -> usize {
        self.nodes.len()
    }

    /// The neighbours of each node, and then of the ground.
    pub(super) fn neighbours(&self) -> Vec<Vec<usize>> {
        let mut neighbours = vec![Vec::new(); self.ground() + 1];
        let feet = (0..self.ground()).filter(|&node| self.is_foot(node)).map(|foot| [foot, self.ground()]);
        for [a, b] in feet.chain(self.links.iter().map(|link| link.ends)) {
            neighbours[a].push(b);
            neighbours[b].push(a);
        }
        neighbours
    }
}
