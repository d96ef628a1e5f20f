//! Smoothing the crossings of a diagram.
//!
//! The A-smoothing joins slot 0 to 1 and slot 2 to 3, and is Kauffman's for a crossing resolved `+`. The B-smoothing
//! joins them the other way. Here a crossing resolved `+` stands for one that is smoothed A, and `-` for B.

use solver_support::{Budget, Result};

use super::LinkDiagram;
use crate::{Choice, Dart, ResolutionTable, bracket, unknot_table};

impl LinkDiagram {
    /// How many circles are left when each crossing resolved `+` is smoothed A, and each other B.
    pub fn circles_when_smoothed(&self) -> usize {
        let partner = |dart: Dart| {
            let is_a = self.choices()[dart.crossing().index()] == Some(Choice::Plus);
            Dart::new(dart.index() ^ if is_a { 1 } else { 3 })
        };
        let (mut is_traced, mut circles) = (vec![false; 4 * self.crossings()], self.map().circles());
        for mut dart in self.map().darts() {
            circles += usize::from(!is_traced[dart.index()]);
            while !std::mem::replace(&mut is_traced[dart.index()], true) {
                is_traced[partner(dart).index()] = true;
                dart = self.map().mate(partner(dart));
            }
        }
        circles
    }

    /// The ways to smooth the precrossings that leave one circle, where `+` is A and `-` is B, and resolved crossings are
    /// smoothed so already. The regions are those of [`Link::open_regions`](crate::Link::open_regions).
    ///
    /// ```
    /// # use knot_core::{Budget, Link};
    /// let (trefoil, budget) = ("3_1".parse::<Link>()?.to_diagram()?, Budget::default());
    /// assert_eq!(trefoil.single_circles(&budget)?.count(&budget)?, 3u32.into());
    /// # Ok::<(), knot_core::Error>(())
    /// ```
    pub fn single_circles(&self, budget: &Budget) -> Result<ResolutionTable> {
        let network = self.network(budget)?;
        let regions = network.open_regions();
        let mut words = unknot_table::zeroed(unknot_table::count_entries(&regions)?, budget)?;
        if regions.is_empty() {
            words[0] = (self.circles_when_smoothed() == 1).into();
        } else if self.map().is_connected() {
            let mut cuts = vec![0; network.twists.len()];
            for (place, choice) in network.places.iter().zip(self.choices()) {
                cuts[place.twist] += u32::from(choice.is_some_and(|choice| (choice == Choice::Plus) == place.negated));
            }
            bracket::mark_single_circles(&network, &cuts, &mut words, budget)?;
        }
        Ok(ResolutionTable::new(regions, words))
    }
}
