//! The sides of circles that meet a diagram in four points. `docs/reduction.md` has the proofs.
//!
//! Such a circle passes through two faces of each checkerboard colour. Take the graph whose vertices are the faces of
//! one colour and whose edges are the crossings. Those two faces are the *terminals*, and a side is a part of the graph
//! that meets the rest only in them.

mod bracket_pair;
mod residue;
mod table;

use rustc_hash::FxHashSet;
use solver_support::{Budget, Result};

use crate::diagram::turn;
use crate::{Choice, Diagram, Faces, Prime};

/// The tangle on one side of a circle that meets a prime pseudodiagram in four points.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CircleSide {
    /// The precrossings come first.
    edges: Vec<Edge>,
    /// How many faces the edges touch. They are numbered afresh, and the terminals are 0 and 1.
    faces: usize,
}

/// A crossing, as an edge between two faces of one colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Edge {
    crossing: usize,
    ends: [usize; 2],
    choice: Option<Choice>,
    /// The choice under which its A-smoothing joins the two faces.
    positive: Choice,
}

impl CircleSide {
    /// The most crossings that a side may have. Trying a larger one would delay a refusal by more than seconds.
    pub const MAX_CROSSINGS: usize = 22;

    /// The crossings of [`Prime::diagram`] that lie in it, with the precrossings first.
    pub fn crossings(&self) -> impl ExactSizeIterator<Item = usize> {
        self.edges.iter().map(|edge| edge.crossing)
    }

    /// How many of them are unresolved.
    pub fn precrossings(&self) -> usize {
        self.edges.iter().filter(|edge| edge.choice.is_none()).count()
    }

    /// The side whose crossings have these corners in the faces of one colour.
    fn new(diagram: &Diagram, faces: &Faces, terminals: [usize; 2], mut corners: Vec<usize>) -> Self {
        corners.sort_by_key(|corner| (diagram.choices()[corner / 4].is_some(), *corner));
        let mut numbered = terminals.to_vec();
        let mut number = |face| {
            numbered.iter().position(|&known| known == face).unwrap_or_else(|| {
                numbered.push(face);
                numbered.len() - 1
            })
        };
        let edges = corners.into_iter().map(|corner| Edge {
            crossing: corner / 4,
            ends: [corner, turn(corner, 2)].map(|corner| number(faces.at(corner))),
            choice: diagram.choices()[corner / 4],
            positive: if corner % 2 == 1 { Choice::Plus } else { Choice::Minus },
        });
        Self { edges: edges.collect(), faces: numbered.len() }
    }

    /// Whether each terminal has two edges. A lone one only twists two ends of a smaller side.
    fn is_tight(&self) -> bool {
        [0, 1].iter().all(|terminal| self.edges.iter().filter(|edge| edge.ends.contains(terminal)).count() >= 2)
    }
}

impl Prime {
    /// The sides of at most `most` crossings, and at most [`CircleSide::MAX_CROSSINGS`], with the smallest first.
    /// Those that only add twists at the ends of a smaller side are left out.
    pub fn circle_sides(&self, most: usize, budget: &Budget) -> Result<Vec<CircleSide>> {
        let (diagram, faces) = (self.diagram(), self.diagram().faces());
        let most = most.min(CircleSide::MAX_CROSSINGS).min(diagram.crossings().saturating_sub(2));
        let (mut sides, mut seen) = (Vec::new(), FxHashSet::default());
        for start in 0..4 * diagram.crossings() {
            budget.check()?;
            let first = faces.at(start);
            // A flood that outgrows a side has left it through the second terminal.
            let near = flood(diagram, &faces, start, &[first], most);
            let corners = near.iter().flat_map(|&corner| [corner, turn(corner, 2)]);
            for second in corners.map(|corner| faces.at(corner)).filter(|&second| second > first) {
                let inside = flood(diagram, &faces, start, &[first, second], most);
                if inside.len() <= most {
                    let side = CircleSide::new(diagram, &faces, [first, second], inside);
                    if side.is_tight() && seen.insert(side.crossings().collect::<Vec<_>>()) {
                        sides.push(side);
                    }
                }
            }
        }
        sides.sort_by_key(|side| side.edges.len());
        Ok(sides)
    }
}

/// One corner of each crossing that can be reached from the corner `start` through faces of its colour other than the
/// `terminals`. It stops once there are more than `most`.
fn flood(diagram: &Diagram, faces: &Faces, start: usize, terminals: &[usize], most: usize) -> Vec<usize> {
    let (mut reached, mut done) = (vec![start], 0);
    while done < reached.len() && reached.len() <= most {
        for corner in [reached[done], turn(reached[done], 2)] {
            let next_around_face = diagram.mate(turn(corner, 1));
            if !terminals.contains(&faces.at(corner)) && reached.iter().all(|known| known / 4 != next_around_face / 4) {
                reached.push(next_around_face);
            }
        }
        done += 1;
    }
    reached
}
