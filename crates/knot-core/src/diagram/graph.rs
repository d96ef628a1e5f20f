//! A diagram under surgery.

use super::{Diagram, turn};
use crate::{Choice, Dart, Faces, PlanarMap};

const REMOVED: u32 = u32::MAX;

/// A diagram whose crossings can be removed and added while the others keep their numbers and slots.
#[derive(Clone)]
pub(crate) struct Graph {
    mates: Vec<u32>,
    choices: Vec<Option<Choice>>,
    remaining: usize,
}

impl Graph {
    pub(crate) fn of(diagram: &Diagram) -> Self {
        Self::from_parts(diagram.map(), diagram.choices())
    }

    pub(crate) fn from_parts(map: &PlanarMap, choices: &[Option<Choice>]) -> Self {
        let mates = map.darts().map(|dart| map.mate(dart).index() as u32).collect();
        Self { mates, choices: choices.to_vec(), remaining: choices.len() }
    }

    /// How many crossings are left.
    pub(crate) fn remaining(&self) -> usize {
        self.remaining
    }

    /// One more than the highest number that a crossing has had.
    pub(crate) fn capacity(&self) -> usize {
        self.choices.len()
    }

    pub(crate) fn has(&self, crossing: usize) -> bool {
        self.mates[4 * crossing] != REMOVED
    }

    pub(crate) fn crossings(&self) -> impl Iterator<Item = usize> {
        (0..self.capacity()).filter(|&crossing| self.has(crossing))
    }

    pub(crate) fn mate(&self, dart: usize) -> usize {
        self.mates[dart] as usize
    }

    pub(crate) fn join(&mut self, a: usize, b: usize) {
        (self.mates[a], self.mates[b]) = (b as u32, a as u32);
    }

    /// The darts by which a walk once around a component enters its crossings, beginning with `start`.
    pub(crate) fn walk(&self, start: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(start), move |&dart| Some(self.mate(dart ^ 2)).filter(|&next| next != start))
    }

    /// The next corner around the face at `corner`.
    pub(crate) fn next_corner(&self, corner: usize) -> usize {
        self.mate(turn(corner, 1))
    }

    pub(crate) fn faces(&self) -> Faces {
        Faces::trace(self.mates.len(), |dart| {
            self.has(dart.crossing().index()).then(|| Dart::new(self.mate(dart.index())))
        })
    }

    /// Whether the strand through `dart` is the upper one, or `None` at a precrossing.
    pub(crate) fn is_over(&self, dart: usize) -> Option<bool> {
        self.choices[dart / 4].map(|choice| (choice == Choice::Plus) == (dart % 2 == 1))
    }

    /// Adds a crossing whose slots are still to be joined, and returns its first dart.
    pub(crate) fn add(&mut self, choice: Choice) -> usize {
        self.choices.push(Some(choice));
        self.mates.extend([0; 4]);
        self.remaining += 1;
        self.mates.len() - 4
    }

    /// Removes a crossing, letting both strands go straight on.
    pub(crate) fn dissolve(&mut self, crossing: usize) {
        self.splice(crossing, [[0, 2], [1, 3]]);
    }

    /// Removes a crossing, closing off the face at `corner` and the one opposite, so that the other two merge.
    pub(crate) fn cap(&mut self, corner: usize) {
        self.splice(corner / 4, if corner.is_multiple_of(2) { [[0, 1], [2, 3]] } else { [[1, 2], [3, 0]] });
    }

    /// Removes a crossing, joining what came to each pair of its slots. A circle that closes is dropped.
    pub(crate) fn splice(&mut self, crossing: usize, pairs: [[usize; 2]; 2]) {
        for [a, b] in pairs {
            self.join(self.mate(4 * crossing + a), self.mate(4 * crossing + b));
        }
        self.forget(crossing);
    }

    /// Removes a crossing to which nothing leads any more.
    pub(crate) fn forget(&mut self, crossing: usize) {
        self.mates[4 * crossing..4 * crossing + 4].fill(REMOVED);
        self.remaining -= 1;
    }

    /// What is left, and the number that each of its crossings has here.
    pub(crate) fn to_diagram(&self) -> (Diagram, Vec<usize>) {
        let (mates, choices, kept) = self.to_parts();
        (Diagram::from_checked(mates, choices), kept)
    }

    /// The mates and the choices of what is left, numbered afresh, and the crossings' numbers here.
    pub(crate) fn to_parts(&self) -> (Vec<u32>, Vec<Option<Choice>>, Vec<usize>) {
        let kept: Vec<_> = self.crossings().collect();
        let mut numbers = vec![0; self.capacity()];
        kept.iter().enumerate().for_each(|(number, &crossing)| numbers[crossing] = number as u32);
        let mates = kept.iter().flat_map(|crossing| &self.mates[4 * crossing..4 * crossing + 4]);
        let mates = mates.map(|&mate| 4 * numbers[mate as usize / 4] + mate % 4).collect();
        (mates, kept.iter().map(|&crossing| self.choices[crossing]).collect(), kept)
    }
}
