//! Simplifying many resolutions at once.
//!
//! A stretch of the knot that lies wholly over, or wholly under, can often be laid down a shorter way, whatever the other
//! crossings are. So one look at each stretch of the shadow serves every resolution in which it lies like that.

use solver_support::{Budget, Result};

use super::{MAX_JONES_DETECTS, Prime};
use crate::Choice;
use crate::diagram::Graph;

/// Longer stretches seldom lie at one level.
const MAX_STRETCH: usize = 8;

/// A smaller table's resolutions are quicker to simplify one by one.
const MIN_PRECROSSINGS: usize = 14;

/// Sets of entries of a table of unknots whose diagrams simplify to [`MAX_JONES_DETECTS`] crossings.
pub(super) struct Shortcuts {
    /// The bits of an entry's number that matter, and their values. Those with the fewest come first.
    patterns: Vec<(usize, usize)>,
}

impl Shortcuts {
    pub(super) fn of(prime: &Prime, budget: &Budget) -> Result<Self> {
        let (diagram, mut patterns) = (prime.diagram(), Vec::new());
        let is_near_the_limit = diagram.crossings() <= MAX_JONES_DETECTS as usize + MAX_STRETCH;
        // An entry's number has a bit for each precrossing only if no region has two.
        if !is_near_the_limit
            || prime.open_regions().iter().any(|&open| open > 1)
            || diagram.precrossings() < MIN_PRECROSSINGS
        {
            return Ok(Self { patterns });
        }
        let (strides, walk) = (prime.network().strides(), diagram.walk().collect::<Vec<_>>());
        for (start, is_over) in (0..walk.len()).flat_map(|start| [(start, true), (start, false)]) {
            budget.check()?;
            let mut resolved = diagram.clone();
            for &dart in walk.iter().cycle().skip(start).take(MAX_STRETCH) {
                if resolved.choices()[dart / 4].is_none() {
                    let choice = if (dart % 2 == 1) == is_over { Choice::Plus } else { Choice::Minus };
                    resolved = resolved.with_choices([(dart / 4, Some(choice))]);
                }
                let mut graph = Graph::of(&resolved);
                graph.simplify_to(MAX_JONES_DETECTS as usize);
                if graph.remaining() as u64 <= MAX_JONES_DETECTS {
                    let bits = prime.precrossing_places().filter_map(|(crossing, place)| {
                        let is_positive = (resolved.choices()[crossing.index()]? == Choice::Plus) != place.negated;
                        Some((strides[place.twist], strides[place.twist] * usize::from(is_positive)))
                    });
                    patterns.push(bits.fold((0, 0), |(mask, values), (bit, value)| (mask | bit, values | value)));
                    break;
                }
            }
        }
        patterns.sort_by_key(|(mask, _)| mask.count_ones());
        Ok(Self { patterns })
    }

    pub(super) fn simplifies(&self, entry: usize) -> bool {
        self.patterns.iter().any(|&(mask, values)| entry & mask == values)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Piece, Position};

    #[test]
    fn the_resolutions_that_match_a_pattern_simplify() {
        let position: Position = "shadow(braid[(s0*s1)^13])".parse().unwrap();
        let Some(Piece::Prime(prime)) = position.terms()[0].pieces().next() else { panic!("it is prime") };
        let (shortcuts, mut rng) = (Shortcuts::of(&prime, &Budget::default()).unwrap(), fastrand::Rng::with_seed(1));
        assert!(!shortcuts.patterns.is_empty());
        for &(mask, values) in &shortcuts.patterns {
            let entry = rng.usize(..1 << 26) & !mask | values;
            assert!(shortcuts.simplifies(entry) && prime.resolution(entry).simplified().0.crossings() <= 24);
        }
        // An alternating diagram has no stretch at one level.
        let diagram = prime.diagram();
        let is_plus = |crossing: usize| {
            diagram.walk().enumerate().any(|(step, dart)| dart / 4 == crossing && (step + dart) % 2 == 0)
        };
        let bits = prime.precrossing_places().filter(|(crossing, place)| is_plus(crossing.index()) != place.negated);
        let alternating = bits.map(|(_, place)| 1 << place.twist).sum();
        assert!(prime.resolution(alternating).is_alternating() && !shortcuts.simplifies(alternating));
    }
}
