//! Which resolutions of a side may lie in an unknot. They share their smoothings, so one butterfly pass judges them all.

use solver_support::{Budget, Result};

use super::bracket_pair::{BracketPair, Skein};
use super::{CircleSide, Edge};
use crate::{Choice, UnknotTable, pace, unknot_table};

/// The deadline is checked before each part of the pass with this many edges or more.
const EDGES_BETWEEN_CHECKS: usize = 14;

/// The graph of a side, with some edges contracted.
#[derive(Clone, Copy)]
struct Contracted {
    /// For each face, one face of the group that it has been joined to. A connected graph has at most one more face
    /// than it has edges.
    groups: [u8; CircleSide::MAX_CROSSINGS + 1],
    /// How many curves bound the groups.
    boundaries: usize,
}

impl Contracted {
    fn with(self, edge: &Edge) -> Self {
        let [from, to] = edge.ends.map(|face| self.groups[face]);
        let boundaries = if from == to { self.boundaries + 1 } else { self.boundaries - 1 };
        Self { groups: self.groups.map(|group| if group == from { to } else { group }), boundaries }
    }
}

impl CircleSide {
    /// A table with one region for each precrossing, in the order of [`CircleSide::crossings`]. Where a bit is clear,
    /// the diagram is knotted however the crossings outside are resolved. A set bit proves nothing.
    pub fn possible_unknots(&self, budget: &Budget) -> Result<UnknotTable> {
        let (skein, open, entries) = (Skein::new(), self.precrossings(), 1 << self.edges.len());
        budget.require_memory((entries * size_of::<BracketPair>()) as u64, "the brackets of a circle's side")?;
        let mut tangles = unknot_table::allocate(entries)?;
        tangles.resize(entries, BracketPair::default());
        let separate = Contracted { groups: std::array::from_fn(|face| face as u8), boundaries: self.faces };
        resolve(&self.edges, separate, &mut tangles, &skein, budget)?;

        let pluses = self.edges.iter().enumerate().filter(|(_, edge)| edge.choice == Some(Choice::Plus));
        let first: usize = pluses.map(|(bit, _)| 1 << bit).sum();
        let mut words = unknot_table::zeroed(1 << open, budget)?;
        for (index, &tangle) in tangles[first..][..1 << open].iter().enumerate() {
            pace::tick(index, budget)?;
            words[index / 64] |= u64::from(skein.may_close_to_unknot(tangle)) << (index % 64);
        }
        Ok(UnknotTable::new(vec![1; open], words))
    }
}

/// Fills `tangles` with every way to resolve the `edges`. Bit i of the index is set when edge i is resolved `+`.
fn resolve(
    edges: &[Edge],
    graph: Contracted,
    tangles: &mut [BracketPair],
    skein: &Skein,
    budget: &Budget,
) -> Result<()> {
    let Some((edge, rest)) = edges.split_last() else {
        // The curves around the terminals are the tangle's two arcs, and the others are circles.
        let is_joined = graph.groups[0] == graph.groups[1];
        tangles[0] = skein.smoothed(is_joined, graph.boundaries - if is_joined { 1 } else { 2 });
        return Ok(());
    };
    if edges.len() >= EDGES_BETWEEN_CHECKS {
        budget.check()?;
    }
    let (minuses, pluses) = tangles.split_at_mut(tangles.len() / 2);
    resolve(rest, graph, minuses, skein, budget)?;
    resolve(rest, graph.with(edge), pluses, skein, budget)?;
    for (minus, plus) in minuses.iter_mut().zip(pluses) {
        let [positive, negative] = skein.crossed(*minus, *plus);
        (*plus, *minus) = if edge.positive == Choice::Plus { (positive, negative) } else { (negative, positive) };
    }
    Ok(())
}
