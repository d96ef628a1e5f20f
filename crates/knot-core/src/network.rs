//! A diagram with each twist region drawn as one vertex.
//!
//! Crossings that touch the same two faces at opposite corners can be brought side by side by flypes, so only the
//! total of their twists matters. A vertex has the slots of a crossing and twists from left to right: those two faces
//! are at its sides 0 and 2.

use rustc_hash::FxHashMap;
use solver_support::{Budget, Result};

use crate::diagram::Graph;
use crate::{Choice, Diagram, PlanarMap, pace, unknot_table};

/// One twist region.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Twist {
    /// The total of the resolved twists.
    pub(crate) resolved: i64,
    pub(crate) open: u32,
    /// Whether a positive twist adds to the writhe, as it does when the two strands run the same way.
    pub(crate) is_parallel: bool,
    /// A lone crossing is a twist in both directions.
    pub(crate) is_lone: bool,
}

impl Twist {
    /// The total once `pluses` of the precrossings are positive and the rest negative.
    pub(crate) fn total(self, pluses: u32) -> i64 {
        self.resolved + 2 * i64::from(pluses) - i64::from(self.open)
    }

    /// In the bracket, the factor A^`total`, divided by (−A^3)^writhe, is (−1)^`total` times this power of A^2.
    pub(crate) fn normalising_power(self, total: i64) -> i64 {
        if self.is_parallel { -total } else { 2 * total }
    }

    /// The most crossings that a resolution keeps.
    pub(crate) fn length(self) -> u64 {
        self.resolved.unsigned_abs() + u64::from(self.open)
    }
}

/// A twist region of a network, with its twists counted as they are or negated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SignedTwist {
    pub(crate) twist: usize,
    pub(crate) negated: bool,
}

impl SignedTwist {
    pub(crate) fn positive(twist: usize) -> Self {
        Self { twist, negated: false }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Network {
    pub(crate) mates: Vec<usize>,
    pub(crate) twists: Vec<Twist>,
    /// For each crossing of the diagram, its twist region, negated if its `+` is a negative twist there.
    pub(crate) places: Vec<SignedTwist>,
}

impl Network {
    /// The most memory that finding a network takes: itself, the faces, and two hash tables that may grow.
    pub(crate) const BYTES_PER_CROSSING: usize = 240;

    pub(crate) fn of(diagram: &Diagram, budget: &Budget) -> Result<Self> {
        Self::from_parts(diagram.map(), diagram.choices(), &diagram.signs_if_plus(), budget)
    }

    /// The network of a planar map of any number of components. `signs` are those of the crossings if resolved `+`.
    pub(crate) fn from_parts(
        map: &PlanarMap,
        choices: &[Option<Choice>],
        signs: &[i8],
        budget: &Budget,
    ) -> Result<Self> {
        pace::admit(choices.len(), Self::BYTES_PER_CROSSING, "finding the twist regions", budget)?;
        let faces = map.faces();
        let pair = |corner: usize| {
            let [a, b] = [corner, corner + 2].map(|corner| faces.at(corner) as u32);
            (a.min(b), a.max(b))
        };
        let mut sharing: FxHashMap<_, u32> = FxHashMap::default();
        for corner in (0..choices.len()).flat_map(|crossing| [4 * crossing, 4 * crossing + 1]) {
            pace::tick(corner / 4, budget)?;
            *sharing.entry(pair(corner)).or_default() += 1;
        }
        let mut graph = Graph::from_parts(map, choices);
        let (mut numbers, mut twists, mut places) = (FxHashMap::default(), Vec::new(), Vec::new());
        let mut first_darts = Vec::new();
        for (crossing, choice) in choices.iter().enumerate() {
            pace::tick(crossing, budget)?;
            let is_turned = sharing[&pair(4 * crossing + 1)] > sharing[&pair(4 * crossing)];
            let first = 4 * crossing + usize::from(is_turned);
            let number = *numbers.entry(pair(first)).or_insert(twists.len());
            if number == twists.len() {
                twists.push(Twist {
                    is_parallel: (signs[crossing] > 0) != is_turned,
                    is_lone: true,
                    ..Twist::default()
                });
                first_darts.push(first);
            } else {
                graph.cap(first);
                twists[number].is_lone = false;
            }
            match choice {
                None => twists[number].open += 1,
                Some(choice) => twists[number].resolved += if (*choice == Choice::Plus) != is_turned { 1 } else { -1 },
            }
            places.push(SignedTwist { twist: number, negated: is_turned });
        }
        let port = |dart: usize| {
            let SignedTwist { twist, negated } = places[dart / 4];
            4 * twist + (dart + 4 - usize::from(negated)) % 4
        };
        let darts = first_darts.iter().flat_map(|&first| (0..4).map(move |steps| crate::diagram::turn(first, steps)));
        Ok(Self { mates: darts.map(|dart| port(graph.mate(dart))).collect(), twists, places })
    }

    /// The most crossings that a resolution keeps once the twists in each region cancel.
    pub(crate) fn length(&self) -> u64 {
        self.twists.iter().map(|twist| twist.length()).sum()
    }

    /// The precrossings of each unfinished region.
    pub(crate) fn open_regions(&self) -> Vec<u32> {
        self.twists.iter().map(|twist| twist.open).filter(|&open| open > 0).collect()
    }

    /// Each precrossing, its place among the unfinished regions, and whether its `+` is a negative twist there.
    pub(crate) fn open_places<'a>(
        &'a self,
        choices: &'a [Option<Choice>],
    ) -> impl Iterator<Item = (usize, usize, bool)> + 'a {
        let next =
            |count: &mut usize, twist: &Twist| Some(std::mem::replace(count, *count + usize::from(twist.open > 0)));
        let regions: Vec<_> = self.twists.iter().scan(0, next).collect();
        let open = self.places.iter().enumerate().filter(move |(crossing, _)| choices[*crossing].is_none());
        open.map(move |(crossing, place)| (crossing, regions[place.twist], place.negated))
    }

    /// How far apart in the table of unknots the totals of each region lie. Needs a table that fits in memory.
    pub(crate) fn strides(&self) -> Vec<usize> {
        let next =
            |stride: &mut usize, twist: &Twist| Some(std::mem::replace(stride, *stride * (twist.open as usize + 1)));
        self.twists.iter().scan(1, next).collect()
    }

    /// How many precrossings of each region are positive in entry `index` of the table of unknots.
    pub(crate) fn pluses(&self, index: usize) -> impl Iterator<Item = u32> {
        unknot_table::pluses(self.twists.iter().map(|twist| twist.open), index)
    }
}
