//! Kauffman's two-variable polynomial at one point, by its skein relation.
//!
//! The polynomial Λ of an unoriented link diagram has Λ(+) + Λ(−) = z·(Λ(A) + Λ(B)) at any crossing. A kink multiplies
//! it by a or 1/a, and Reidemeister 2 and 3 moves keep it. Dividing by a^writhe makes it an invariant.

use super::alexander::inverse;
use crate::diagram::turn;
use crate::unknot::alexander::PRIME;
use crate::{Choice, Diagram, NamedKnot};

const A: u64 = 271_828_183;
const Z: u64 = 314_159_265;
const ONE_OVER_A: u64 = inverse(A);

/// What a circle that meets nothing multiplies Λ by.
const CIRCLE: u64 = ((A + ONE_OVER_A) % PRIME * inverse(Z) + PRIME - 1) % PRIME;

const STRAIGHT: [[usize; 2]; 2] = [[0, 2], [1, 3]];
const SMOOTHINGS: [[[usize; 2]; 2]; 2] = [[[0, 1], [2, 3]], [[1, 2], [3, 0]]];

/// The value modulo a prime, which is 1 for the unknot and multiplies over sums. Needs a finished diagram no larger than
/// those of the table, and with a crossing.
pub(super) fn value(diagram: &Diagram) -> u64 {
    let mut link = SmallLink { mates: [0; _], present: (1 << diagram.crossings()) - 1, pluses: 0 };
    for (crossing, &choice) in diagram.choices().iter().enumerate() {
        link.pluses |= u16::from(choice == Some(Choice::Plus)) << crossing;
        (4 * crossing..4 * crossing + 4).for_each(|dart| link.mates[dart] = diagram.mate(dart) as u8);
    }
    link.value() * inverse(link.writhe_factor(&link.walks().0) * CIRCLE % PRIME) % PRIME
}

/// A link diagram that is cheap to copy.
#[derive(Clone, Copy)]
struct SmallLink {
    mates: [u8; 4 * NamedKnot::MAX_CROSSINGS],
    /// A bit for each crossing that is left.
    present: u16,
    /// A bit for each crossing that is resolved `+`.
    pluses: u16,
}

impl SmallLink {
    fn mate(&self, dart: usize) -> usize {
        self.mates[dart].into()
    }

    fn darts(&self) -> impl Iterator<Item = usize> {
        (0..self.mates.len()).filter(|dart| self.present >> (dart / 4) & 1 == 1)
    }

    fn is_over(&self, dart: usize) -> bool {
        (self.pluses >> (dart / 4) & 1 == 1) == (dart % 2 == 1)
    }

    /// Λ, with no crossings and no circles counting as 1.
    fn value(mut self) -> u64 {
        let mut clasp = None;
        for corner in (0..self.mates.len()).filter(|corner| self.present >> (corner / 4) & 1 == 1) {
            let other = self.mate(turn(corner, 1));
            if other == corner {
                let kink = if self.is_over(corner) { ONE_OVER_A } else { A };
                return self.without(&[corner / 4], STRAIGHT) * kink % PRIME;
            }
            if other / 4 != corner / 4 && self.mate(turn(other, 1)) == corner {
                if self.is_over(turn(corner, 1)) == self.is_over(other) {
                    return self.without(&[corner / 4, other / 4], STRAIGHT);
                }
                clasp = Some(corner / 4);
            }
        }
        // Switching a crossing of a clasp lets it pull apart. With no clasp, switch towards a diagram that only descends.
        let Some(crossing) = clasp.or_else(|| self.first_met_from_below()) else {
            let (entries, components) = self.walks();
            return (0..components).fold(self.writhe_factor(&entries), |value, _| value * CIRCLE % PRIME);
        };
        let smoothed: u64 = SMOOTHINGS.into_iter().map(|pairs| self.without(&[crossing], pairs)).sum();
        self.pluses ^= 1 << crossing;
        (smoothed % PRIME * Z + PRIME - self.value()) % PRIME
    }

    /// Λ once these crossings are gone, and what came to each pair of their slots is joined.
    fn without(mut self, crossings: &[usize], pairs: [[usize; 2]; 2]) -> u64 {
        let mut circles = 1;
        for &crossing in crossings {
            for [a, b] in pairs.map(|pair| pair.map(|slot| 4 * crossing + slot)) {
                let (before, after) = (self.mate(a), self.mate(b));
                if before == b {
                    circles = circles * CIRCLE % PRIME;
                }
                (self.mates[before], self.mates[after]) = (after as u8, before as u8);
            }
            self.present &= !(1 << crossing);
        }
        circles * self.value() % PRIME
    }

    /// The darts by which a walk round each component in turn enters crossings, and how many components there are.
    fn walks(&self) -> (Vec<usize>, usize) {
        let (mut entries, mut components, mut walked) = (Vec::new(), 0, 0u64);
        for mut dart in self.darts() {
            components += usize::from(walked >> dart & 1 == 0);
            while walked >> dart & 1 == 0 {
                walked |= 1 << dart | 1 << (dart ^ 2);
                entries.push(dart);
                dart = self.mate(dart ^ 2);
            }
        }
        (entries, components)
    }

    fn first_met_from_below(&self) -> Option<usize> {
        let mut met = [false; NamedKnot::MAX_CROSSINGS];
        let mut first_visits = self.walks().0.into_iter().filter(|dart| !std::mem::replace(&mut met[dart / 4], true));
        first_visits.find(|&dart| !self.is_over(dart)).map(|dart| dart / 4)
    }

    /// a^writhe.
    fn writhe_factor(&self, entries: &[usize]) -> u64 {
        let unders = entries.iter().filter(|&&dart| !self.is_over(dart));
        unders.fold(1, |power, &under| power * if entries.contains(&turn(under, 3)) { A } else { ONE_OVER_A } % PRIME)
    }
}
