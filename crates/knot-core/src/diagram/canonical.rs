//! One code for all the ways to number a diagram, and the symmetries that finding it reveals.

use std::cmp::Ordering;

use super::Diagram;
use crate::{Choice, Crossing};

/// The same for two pseudodiagrams exactly when relabelling, reversing the knot and reflecting the sphere make one the
/// other. A reflection keeps the upper strand on top, so it gives the mirror image of the knot.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CanonicalCode(Vec<u32>);

/// A way to lay a pseudodiagram on itself that keeps every resolution's knot, up to mirror image.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CrossingSymmetry(Vec<Image>);

/// Where a symmetry carries a crossing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Image {
    pub(crate) crossing: Crossing,
    /// Whether its `+` becomes `-` there.
    pub(crate) switched: bool,
}

impl CrossingSymmetry {
    pub(crate) fn image(&self, crossing: Crossing) -> Image {
        self.0[crossing.index()]
    }
}

/// Where a walk starts, and how the diagram is seen.
#[derive(Clone, Copy)]
struct View {
    start: usize,
    reflected: bool,
    switched: bool,
}

impl Diagram {
    /// The code up to relabelling, reversal and reflection. Takes quadratic time if the diagram is very regular.
    pub fn canonical_code(&self) -> CanonicalCode {
        CanonicalCode(self.least_views(&[(false, false), (true, false)]).0)
    }

    /// The code up to relabelling, reversal and turning the sphere over, none of which changes the knot's handedness.
    pub(crate) fn handed_code(&self) -> CanonicalCode {
        CanonicalCode(self.least_views(&[(false, false), (true, true)]).0)
    }

    /// Every symmetry, the identity included. Takes quadratic time if the diagram is very regular.
    pub(crate) fn symmetries(&self) -> Vec<CrossingSymmetry> {
        let (_, views) = self.least_views(&[(false, false), (true, false), (false, true), (true, true)]);
        let Some(&first) = views.first() else { return vec![CrossingSymmetry(Vec::new())] };
        let onto = |view: &View| {
            let mut images = vec![Image { crossing: Crossing::new(0), switched: false }; self.crossings()];
            for (from, to) in self.walk_from(first.start).zip(self.walk_from(view.start)) {
                let switched = ((from ^ to) & 1 == 1) ^ first.switched ^ view.switched;
                images[from / 4] = Image { crossing: Crossing::new(to / 4), switched };
            }
            CrossingSymmetry(images)
        };
        let mut symmetries: Vec<_> = views.iter().map(onto).collect();
        symmetries.sort_by(|a, b| a.0.cmp(&b.0));
        symmetries.dedup();
        symmetries
    }

    fn walk_from(&self, start: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(start), |&dart| Some(self.mate(dart ^ 2))).take(2 * self.crossings())
    }

    /// The least code, and the views that give it. `ways` say whether a view may be reflected, and whether switched.
    fn least_views(&self, ways: &[(bool, bool)]) -> (Vec<u32>, Vec<View>) {
        let darts = 4 * self.crossings();
        // A letter says how far ahead the walk returns to the crossing, from which side, and at which level.
        let mut time = vec![0; darts];
        let mut is_forward = vec![false; darts];
        for (step, dart) in self.walk().enumerate() {
            (time[dart], time[dart ^ 2], is_forward[dart]) = (step, step, true);
        }
        let letter = |dart: usize, view: View| {
            let (other, length) = (super::turn(dart, 1), darts / 2);
            let ahead = (time[other] + length - time[dart]) % length;
            let gap = if is_forward[dart] { ahead } else { length - ahead };
            let comes_from_the_right = (is_forward[other] == is_forward[dart]) != view.reflected;
            let is_under = |choice: Choice| (choice == Choice::Plus) ^ (dart % 2 == 1) ^ view.switched;
            let level = self.choices()[dart / 4].map_or(0, |choice| 1 + u32::from(is_under(choice)));
            (gap as u32 * 2 + u32::from(comes_from_the_right)) * 3 + level
        };
        let (mut least, mut views) = (Vec::new(), Vec::new());
        for start in 0..darts {
            for &(reflected, switched) in ways {
                let view = View { start, reflected, switched };
                let code = || self.walk_from(start).map(|dart| letter(dart, view));
                match if views.is_empty() { Ordering::Less } else { code().cmp(least.iter().copied()) } {
                    Ordering::Less => (least, views) = (code().collect(), vec![view]),
                    Ordering::Equal => views.push(view),
                    Ordering::Greater => {}
                }
            }
        }
        (least, views)
    }
}

#[cfg(test)]
mod tests {
    use crate::NamedKnot;

    #[test]
    fn the_weave_has_sixteen_symmetries_and_their_mirror_images() {
        assert_eq!("8_18".parse::<NamedKnot>().unwrap().diagram().shadow().symmetries().len(), 32);
    }
}
