//! Removing a crossing from a twist region in constant time, by smoothing it.
//!
//! Each crossing has two *axes*, numbered `2 * crossing + side`: the pairs of opposite corners `side` and `side + 2`. An
//! axis is an edge of one of the two checkerboard graphs, whose vertices are faces. Twins are parallel edges there, and
//! a kink is a loop. Smoothing along an axis deletes that edge, and contracts the crossing's other one.
//!
//! A flype would also turn over the tangle between two twins. Leaving it as it lies gives a mutant, which has the same
//! double branched cover, and so is the unknot under exactly the same resolutions.

use crate::diagram::Graph;
use crate::{Diagram, Faces};

/// The faces at the ends of an axis, the lesser first.
pub(super) type Ends = (u32, u32);

pub(super) struct Smoothing {
    pub(super) graph: Graph,
    faces: Faces,
    /// The face that each has been merged into, or itself.
    merged_into: Vec<u32>,
}

impl Smoothing {
    pub(super) fn of(diagram: &Diagram) -> Self {
        let faces = diagram.faces();
        Self { graph: Graph::of(diagram), merged_into: (0..faces.count() as u32).collect(), faces }
    }

    pub(super) fn ends(&mut self, axis: usize) -> Ends {
        let corner = 4 * (axis / 2) + axis % 2;
        let (a, b) = (self.face(corner), self.face(corner + 2));
        (a.min(b), a.max(b))
    }

    fn face(&mut self, corner: usize) -> u32 {
        let mut face = self.faces.at(corner);
        while self.merged_into[face] as usize != face {
            self.merged_into[face] = self.merged_into[self.merged_into[face] as usize];
            face = self.merged_into[face] as usize;
        }
        face as u32
    }

    /// Removes the axis's crossing. The faces at the ends of its other axis are still to be merged.
    pub(super) fn smooth(&mut self, axis: usize) {
        self.graph.splice(axis / 2, if axis.is_multiple_of(2) { [[0, 1], [2, 3]] } else { [[1, 2], [3, 0]] });
    }

    pub(super) fn merge(&mut self, face: u32, into: u32) {
        self.merged_into[face as usize] = into;
    }

    /// Removes a kink, or the crossings of one twist region.
    pub(super) fn remove(&mut self, crossings: &[usize]) {
        let axes_of = |crossing: usize| [2 * crossing, 2 * crossing + 1];
        let mut candidates = axes_of(crossings[0]).map(|axis| self.ends(axis)).into_iter();
        let shared = match crossings.get(1) {
            None => candidates.find(|(a, b)| a == b),
            Some(&twin) => candidates.find(|ends| axes_of(twin).map(|axis| self.ends(axis)).contains(ends)),
        };
        for &crossing in crossings {
            let axis = 2 * crossing + usize::from(Some(self.ends(2 * crossing)) != shared);
            self.smooth(axis);
            let (face, into) = self.ends(axis ^ 1);
            self.merge(face, into);
        }
    }
}
