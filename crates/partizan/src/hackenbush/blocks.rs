//! Cutting a graph at the ground and at its cut vertices, in linear time and without recursion.

use std::collections::VecDeque;
use std::ops::Range;

use super::graph::{Link, NONE};

/// A lone edge, or a largest piece that no one vertex disconnects.
pub(super) struct Block {
    /// The vertex by which it hangs on to the ground.
    pub(super) root: u32,
    /// Its part of [`Blocks::links`].
    pub(super) links: Range<usize>,
}

/// The blocks of a graph in which every link has a path to the ground, each after all that stand on it.
pub(super) struct Blocks {
    pub(super) blocks: Vec<Block>,
    pub(super) links: Vec<u32>,
}

impl Blocks {
    pub(super) fn of(links: &[Link], vertices: usize) -> Self {
        let mut found = Self { blocks: Vec::new(), links: Vec::with_capacity(links.len()) };
        let rest = found.add_trees(links, vertices);
        found.add_by_search(&rest, vertices);
        found
    }

    /// Takes off leaves while there are any, and returns the other links with their numbers. Unlike a search, this
    /// goes through memory mostly in order.
    fn add_trees(&mut self, links: &[Link], vertices: usize) -> Vec<(u32, Link)> {
        // A vertex's degree, and the exclusive or of its exits, which for a leaf is its one exit.
        let mut sums = vec![(0_u32, Exit::default()); vertices];
        for (link, &Link { ends: [a, b], .. }) in (0..).zip(links) {
            for (vertex, other) in [(a, b), (b, a)] {
                let (degree, exits) = &mut sums[vertex as usize];
                *degree += 1;
                exits.toggle(link, other);
            }
        }
        let mut is_taken = vec![false; links.len()];
        let mut leaves: VecDeque<_> =
            (1..vertices as u32).rev().filter(|&vertex| sums[vertex as usize].0 == 1).collect();
        while let Some(leaf) = leaves.pop_front() {
            let Exit { link, other } = sums[leaf as usize].1;
            self.add(other, [link]);
            is_taken[link as usize] = true;
            let (degree, exits) = &mut sums[other as usize];
            *degree -= 1;
            exits.toggle(link, leaf);
            leaves.extend((*degree == 1 && other != 0).then_some(other));
        }
        (0..).zip(links.iter().copied()).filter(|&(link, _)| !is_taken[link as usize]).collect()
    }

    /// Hopcroft and Tarjan's depth-first search.
    fn add_by_search(&mut self, links: &[(u32, Link)], vertices: usize) {
        let (mut visits, exits) = exits_by_vertex(links, vertices);
        let mut open = Vec::new();
        visits[0].depth = 0;
        let mut path = vec![Step { vertex: 0, entry: NONE, lowest: 0, earlier: 0 }];
        while let Some(step) = path.last_mut() {
            let visit = &mut visits[step.vertex as usize];
            let depth = visit.depth;
            let Some(exit) = visit.exits.next() else {
                let Step { lowest, earlier, .. } = *step;
                path.pop();
                let Some(parent) = path.last_mut() else { break };
                parent.lowest = lowest.min(parent.lowest);
                if lowest + 1 >= depth {
                    self.add(parent.vertex, open.drain(earlier as usize..));
                }
                continue;
            };
            let Exit { link, other } = exits[exit as usize];
            match visits[other as usize].depth {
                NONE => {
                    visits[other as usize].depth = depth + 1;
                    path.push(Step { vertex: other, entry: link, lowest: depth + 1, earlier: open.len() as u32 });
                    open.push(link);
                }
                _ if other == step.vertex => self.add(other, [link]),
                reached if reached < depth && link != step.entry => {
                    step.lowest = reached.min(step.lowest);
                    open.push(link);
                }
                // The link was taken from its other end.
                _ => {}
            }
        }
    }

    fn add(&mut self, root: u32, links: impl IntoIterator<Item = u32>) {
        let start = self.links.len();
        self.links.extend(links);
        self.blocks.push(Block { root, links: start..self.links.len() });
    }
}

/// A link as one of its ends sees it.
#[derive(Clone, Copy, Default)]
struct Exit {
    link: u32,
    other: u32,
}

impl Exit {
    fn toggle(&mut self, link: u32, other: u32) {
        self.link ^= link;
        self.other ^= other;
    }
}

/// All that the search asks of a vertex, together, since in a large picture each look-up misses the cache.
#[derive(Clone)]
struct Visit {
    /// Those not yet tried.
    exits: Range<u32>,
    depth: u32,
}

/// A vertex on the search's path.
#[derive(Clone, Copy)]
struct Step {
    vertex: u32,
    /// The link that led here.
    entry: u32,
    /// The least depth that its subtree reaches.
    lowest: u32,
    /// How many links were open when it was entered.
    earlier: u32,
}

/// The vertices, unvisited, and their exits side by side. A loop is one exit.
fn exits_by_vertex(links: &[(u32, Link)], vertices: usize) -> (Vec<Visit>, Vec<Exit>) {
    let ends = |&Link { ends: [a, b], .. }: &Link| {
        [(a as usize, b), (b as usize, a)].into_iter().take(1 + usize::from(a != b))
    };
    let mut visits = vec![Visit { exits: 0..0, depth: NONE }; vertices];
    links.iter().flat_map(|(_, link)| ends(link)).for_each(|(vertex, _)| visits[vertex].exits.end += 1);
    let mut total = 0;
    for Visit { exits, .. } in &mut visits {
        (*exits, total) = (total..total, total + exits.end);
    }
    let mut exits = vec![Exit::default(); total as usize];
    for (number, link) in links {
        for (vertex, other) in ends(link) {
            let filled = &mut visits[vertex].exits;
            exits[filled.end as usize] = Exit { link: *number, other };
            filled.end += 1;
        }
    }
    (visits, exits)
}
