//! Crossings by number: from 0 as written, the resolved ones first within a region.
//!
//! Twists that cancel shorten a region, so numbers always refer to the diagram at the start of the game.

use std::iter::successors;

use num_bigint::{BigInt, BigUint};

use crate::{Choice, Region, Tangle};

/// A precrossing that is still to be resolved.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct OpenCrossing {
    /// Its place within one copy of the summand, from 0, as numbered at the start.
    pub offset: BigUint,
    /// Its index among the unfinished regions of the term's [pieces](crate::Term::pieces), taken in order.
    pub region: usize,
    /// Whether its `+` is that region's `-`.
    pub flipped: bool,
}

impl Tangle {
    /// Resolves distinct open crossings of `start`, given in increasing order, in `self`, a later state of `start`.
    ///
    /// Fails with the offset of a crossing that was resolved from the start.
    pub(crate) fn resolve<'a>(
        &self,
        start: &Self,
        choices: impl Iterator<Item = (&'a BigUint, Choice)>,
    ) -> Result<Vec<Region>, &'a BigUint> {
        let mut choices = choices.peekable();
        let mut regions = Vec::with_capacity(self.regions().len());
        for (region, (first, end)) in self.regions().iter().zip(start.precrossing_ranges()) {
            let (mut twists, mut precrossings) = (region.twists().clone(), region.precrossings().clone());
            while let Some((offset, choice)) = choices.next_if(|(offset, _)| **offset < end) {
                if *offset < first {
                    return Err(offset);
                }
                twists += BigInt::from(if choice == Choice::Plus { 1 } else { -1 });
                precrossings -= 1u32;
            }
            regions.push(Region::new(twists, precrossings));
        }
        Ok(regions)
    }

    /// The precrossings of `start` in the regions that still have any in `self`, a later state of `start`.
    pub(crate) fn crossings_of_open_regions<'a>(&'a self, start: &'a Self) -> impl Iterator<Item = OpenCrossing> + 'a {
        let open = self.regions().iter().zip(start.precrossing_ranges()).filter(|(region, _)| !region.is_resolved());
        open.enumerate().flat_map(|(region, (_, (first, end)))| {
            successors(Some(first), |offset| Some(offset + 1u32))
                .take_while(move |offset| *offset < end)
                .map(move |offset| OpenCrossing { offset, region, flipped: false })
        })
    }

    /// For each region, where its precrossings begin and end.
    fn precrossing_ranges(&self) -> impl Iterator<Item = (BigUint, BigUint)> {
        self.regions().iter().scan(BigUint::ZERO, |end, region| {
            let first = &*end + region.twists().magnitude();
            *end = &first + region.precrossings();
            Some((first, end.clone()))
        })
    }
}
