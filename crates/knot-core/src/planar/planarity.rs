//! Whether a map can be drawn in the plane, by Euler's formula.

use solver_support::{Budget, Result};

use super::{Crossing, Dart, PlanarMap};

impl PlanarMap {
    /// Whether it can be drawn with each crossing's slots counterclockwise, and no edges meeting elsewhere.
    pub fn is_planar(&self) -> bool {
        // A connected part has at most two more faces than crossings, and that many only on the sphere.
        self.faces().count() == self.crossings().len() + 2 * self.connected_parts()
    }

    /// Whether it is all in one piece.
    pub fn is_connected(&self) -> bool {
        self.connected_parts() <= 1
    }

    fn connected_parts(&self) -> usize {
        let (mut is_reached, mut parts) = (vec![false; self.crossings().len()], self.circles());
        let mut pending = Vec::new();
        for first in self.crossings() {
            parts += usize::from(!is_reached[first.index()]);
            pending.push(first);
            while let Some(crossing) = pending.pop() {
                if !std::mem::replace(&mut is_reached[crossing.index()], true) {
                    pending.extend(crossing.darts().map(|dart| self.mate(dart).crossing()));
                }
            }
        }
        parts
    }

    /// The crossing at which a pen that follows the only component first can't stay in the plane.
    pub(crate) fn first_nonplanar_crossing(&self, budget: &Budget) -> Result<Crossing> {
        let walk: Vec<_> = self.walk(Dart::new(0)).collect();
        // The pen can draw `planar` edges, and not `nonplanar`.
        let (mut planar, mut nonplanar) = (0, walk.len());
        while planar + 1 < nonplanar {
            budget.check()?;
            let edges = planar.midpoint(nonplanar);
            *if self.are_planar(&walk[1..=edges]) { &mut planar } else { &mut nonplanar } = edges;
        }
        Ok(walk[nonplanar % walk.len()].crossing())
    }

    /// Whether the edges that end at `darts`, a connected set, satisfy Euler's formula.
    fn are_planar(&self, darts: &[Dart]) -> bool {
        let mut unvisited = vec![false; self.darts().len()];
        darts.iter().flat_map(|&dart| [dart, self.mate(dart)]).for_each(|dart| unvisited[dart.index()] = true);
        let drawn = unvisited.clone();
        let mut faces = 0;
        for mut dart in self.darts() {
            faces += usize::from(unvisited[dart.index()]);
            while std::mem::take(&mut unvisited[dart.index()]) {
                let next = (1..=4).map(|steps| dart.turned(steps)).find(|next| drawn[next.index()]);
                dart = self.mate(next.unwrap_or(dart));
            }
        }
        drawn.chunks(4).filter(|slots| slots.contains(&true)).count() + faces == darts.len() + 2
    }
}
