//! The three removals of `docs/reduction.md`, written from their definitions. The solver's reduction shares no code.

use anyhow::Result;
use knot_core::{Choice, Diagram};

/// A crossing, seen as an edge between the faces at two of its opposite corners.
#[derive(Clone, Copy, Debug)]
pub(in crate::tables) struct Edge {
    pub(in crate::tables) crossing: usize,
    /// The corners are this one and `corner + 2`.
    corner: usize,
    /// The lesser first.
    faces: [usize; 2],
}

impl Edge {
    /// The choice that makes the crossing a positive twist between its two faces.
    pub(super) fn positive(self) -> Choice {
        if self.corner == 0 { Choice::Plus } else { Choice::Minus }
    }
}

/// The edges of both checkerboard graphs.
fn edges(diagram: &Diagram) -> Vec<Edge> {
    let faces = diagram.faces();
    let edge = |crossing: usize, corner: usize| {
        let (one, other) = (faces.at(4 * crossing + corner), faces.at(4 * crossing + corner + 2));
        Edge { crossing, corner, faces: [one.min(other), one.max(other)] }
    };
    (0..diagram.crossings()).flat_map(|crossing| [edge(crossing, 0), edge(crossing, 1)]).collect()
}

/// Every pair of twins, resolved or not.
pub(super) fn twins(diagram: &Diagram) -> Vec<[Edge; 2]> {
    let edges = edges(diagram);
    let pairs = edges.iter().flat_map(|&a| edges.iter().map(move |&b| [a, b]));
    pairs.filter(|[a, b]| a.crossing < b.crossing && a.faces == b.faces && a.faces[0] != a.faces[1]).collect()
}

/// What each possible removal takes away: a nugatory crossing, open twins, or resolved twins that cancel.
pub(in crate::tables) fn removals(diagram: &Diagram) -> Vec<Vec<Edge>> {
    let is_positive = |edge: &Edge| diagram.choices()[edge.crossing].map(|choice| choice == edge.positive());
    let is_removable = |[a, b]: &[Edge; 2]| is_positive(a) == is_positive(b).map(|positive| !positive);
    let nugatory = edges(diagram).into_iter().filter(|edge| edge.faces[0] == edge.faces[1]).map(|edge| vec![edge]);
    nugatory.chain(twins(diagram).into_iter().filter(is_removable).map(Vec::from)).collect()
}

/// The crossings that a removal leaves, in order.
pub(super) fn survivors(diagram: &Diagram, removed: &[Edge]) -> Vec<usize> {
    (0..diagram.crossings()).filter(|&crossing| removed.iter().all(|edge| edge.crossing != crossing)).collect()
}

/// Smooths each of these crossings in place, so that its two corners stay apart.
pub(in crate::tables) fn remove(diagram: &Diagram, removed: &[Edge]) -> Result<Diagram> {
    let kept = survivors(diagram, removed);
    let new_mate = |dart: usize| {
        let mut far = diagram.mate(dart);
        while let Some(edge) = removed.iter().find(|edge| edge.crossing == far / 4) {
            // Corner 0 lies between slots 0 and 1, and corner 1 between slots 1 and 2.
            far = diagram.mate(far ^ if edge.corner == 0 { 1 } else { 3 });
        }
        u32::try_from(4 * kept.partition_point(|&crossing| crossing < far / 4) + far % 4)
    };
    let mates = kept.iter().flat_map(|crossing| 4 * crossing..4 * crossing + 4).map(new_mate);
    let choices = kept.iter().map(|&crossing| diagram.choices()[crossing]).collect();
    Ok(Diagram::new(mates.collect::<Result<_, _>>()?, choices)?)
}

/// What is left after making the first possible removal for as long as there is one.
pub(super) fn core(diagram: &Diagram) -> Result<Diagram> {
    match removals(diagram).first() {
        Some(removed) => core(&remove(diagram, removed)?),
        None => Ok(diagram.clone()),
    }
}

#[cfg(test)]
mod tests {
    use knot_core::NamedKnot;

    use super::*;

    #[test]
    fn only_open_or_cancelling_twins_are_removed() -> Result<()> {
        let trefoil = "3_1".parse::<NamedKnot>()?.diagram();
        let switched = trefoil.with_choices([(0, trefoil.mirror().choices()[0])]);
        let counts = [&trefoil, &trefoil.with_choices([(0, None)]), &switched, &trefoil.shadow()];
        assert_eq!(counts.map(|diagram| removals(diagram).len()), [0, 0, 2, 3]);
        assert_eq!(core(&switched)?.crossings(), 0);
        Ok(())
    }
}
