//! Drawing a link from the order in which its components meet their crossings, as DT and Gauss codes give it.

use solver_support::{Budget, Result, Span};

use super::curve::{Curve, Partition, Visit};
use crate::diagram::Draft;
use crate::{Dart, LinkDiagram};

/// The visits of several components, one after another. Slots and flips are as on a [`Curve`].
pub(super) struct Strands {
    curve: Curve,
    /// How many visits each component makes.
    lengths: Vec<usize>,
}

impl Strands {
    pub(super) fn new(curve: Curve, lengths: Vec<usize>) -> Self {
        Self { curve, lengths }
    }

    /// The visits of a diagram, and which of its crossings are positive. Each crossing has an odd and an even visit, as
    /// a DT code needs, and precrossings alternate.
    pub(super) fn of(diagram: &LinkDiagram) -> Result<(Self, Vec<bool>)> {
        let (map, signs_if_plus) = (diagram.map(), diagram.signs_if_plus());
        let (shaded, mut visits, mut lengths) = (map.checkerboard(), Vec::new(), Vec::new());
        let mut are_positive = vec![false; diagram.crossings()];
        for &start in diagram.starts() {
            // The shaded face is on alternate sides of a strand, and on opposite sides of two that cross.
            let start = if shaded[start.index()] { start } else { map.mate(start.opposite()) };
            let first = visits.len();
            for (time, dart) in map.walk(start).enumerate() {
                let (crossing, is_over) = (dart.crossing().index(), diagram.is_over(dart).unwrap_or(time % 2 == 0));
                are_positive[crossing] = (is_over == (dart.slot() % 2 == 1)) == (signs_if_plus[crossing] > 0);
                visits.push(Visit { crossing, is_over });
            }
            lengths.push(visits.len() - first);
        }
        lengths.resize(diagram.components(), 0);
        Ok((Self::new(Curve::new(visits)?, lengths), are_positive))
    }

    pub(super) fn curve(&self) -> &Curve {
        &self.curve
    }

    /// The times of each component's visits.
    pub(super) fn components(&self) -> impl Iterator<Item = Span> {
        self.lengths.iter().scan(0, |end, length| Some(std::mem::replace(end, *end + length)..*end))
    }

    /// The link with these flips.
    pub(super) fn draw(&self, flips: &[bool]) -> Draft {
        let (mut mates, mut entries) = (vec![0; 2 * self.curve.visits().len()], Vec::new());
        for times in self.components().filter(|times| !times.is_empty()) {
            entries.push(Dart::new(self.curve.entry(times.start, flips)));
            for (time, next) in times.clone().zip(times.cycle().skip(1)) {
                let (exit, next) = (self.curve.entry(time, flips) ^ 2, self.curve.entry(next, flips));
                (mates[exit], mates[next]) = (next as u32, exit as u32);
            }
        }
        let circles = self.lengths.len() - entries.len();
        Draft { entries, ..Draft::new(mates, self.curve.choices(), circles as u32) }
    }

    /// A planar link with these visits.
    ///
    /// Doubling a crossing between two components joins them, and in any planar picture the two copies bound a face,
    /// which can be shrunk to one crossing again. So the link is drawn as the knot is that enough doubling gives.
    pub(super) fn realise(&self, budget: &Budget, place: impl Fn(usize) -> Span) -> Result<Draft> {
        let mut visits = self.curve.visits().to_vec();
        let crossings = visits.len() / 2;
        let (mut next, mut owners) = (Vec::new(), Vec::new());
        for (component, times) in self.components().enumerate() {
            next.extend(times.clone().cycle().skip(1).take(times.len()));
            owners.extend(times.map(|_| component));
        }
        let (mut joined, mut originals) = (Partition::new(self.lengths.len()), (0..crossings).collect::<Vec<_>>());
        for crossing in 0..crossings {
            let [first, second] = self.curve.times(crossing);
            if joined.merge(owners[first], owners[second]) {
                next.extend([next[second], next[first]]);
                (next[first], next[second]) = (visits.len(), visits.len() + 1);
                visits.extend([true, false].map(|is_over| Visit { crossing: originals.len(), is_over }));
                originals.push(crossing);
            }
        }
        // Parts that don't touch follow one another, as summands would.
        let (mut tour, mut is_toured) = (Vec::new(), vec![false; visits.len()]);
        for mut time in 0..visits.len() {
            while !std::mem::replace(&mut is_toured[time], true) {
                tour.push(visits[time]);
                time = next[time];
            }
        }
        let knot = Curve::new(tour)?;
        let are_positive =
            knot.signs(&knot.planar_flips(budget, |crossing| (originals[crossing], place(originals[crossing])))?);
        Ok(self.draw(&self.curve.signs(&are_positive[..crossings])))
    }
}
