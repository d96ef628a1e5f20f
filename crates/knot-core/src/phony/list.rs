//! Phony moves on a list of twist regions, whose numbers may be too large to draw.

use num_bigint::BigUint;
use num_traits::ToPrimitive;
use solver_support::{Budget, Result};

use super::surgery::Surgery;
use super::{Part, PhonyStep, Reduct};
use crate::{Rational, Region};

/// A region with its neighbours, its steps, and the list that is left.
const BYTES_PER_REGION: u64 = 320;

pub(super) struct List<'a> {
    /// `None` once a region is gone.
    regions: Vec<Option<Region>>,
    /// Each region's neighbours, before and after.
    beside: Vec<[Option<usize>; 2]>,
    unsettled: Vec<usize>,
    candidates: Vec<usize>,
    precrossings: BigUint,
    steps: Vec<PhonyStep>,
    sites: &'a [usize],
    budget: &'a Budget,
}

impl<'a> List<'a> {
    pub(super) fn new(rational: &Rational, sites: &'a [usize], budget: &'a Budget) -> Result<Self> {
        let length = rational.regions().len();
        budget.require_memory(BYTES_PER_REGION * length as u64, "the reduction")?;
        let mut list = Self {
            regions: rational.regions().iter().cloned().map(Some).collect(),
            beside: (0..length).map(|at| [at.checked_sub(1), (at + 1 < length).then_some(at + 1)]).collect(),
            unsettled: (0..length).rev().collect(),
            candidates: (0..length).rev().collect(),
            precrossings: rational.precrossings(),
            steps: Vec::new(),
            sites,
            budget,
        };
        list.settle()?;
        Ok(list)
    }

    /// Applies Lemma 1's isotopies, and removes kinks, until no region is empty and no end is a single crossing.
    fn settle(&mut self) -> Result<()> {
        while let Some(at) = self.unsettled.pop() {
            let Some(region) = &self.regions[at] else { continue };
            match (region.is_empty(), region.is_one_crossing(), self.beside[at]) {
                (true, _, [Some(before), Some(after)]) => {
                    self.unlink(at);
                    self.join(after, before)?;
                }
                (true, _, [Some(inner), None] | [None, Some(inner)]) => {
                    self.unlink(at);
                    self.remove_kinks(inner)?;
                }
                (_, true, [Some(inner), None] | [None, Some(inner)]) => self.join(at, inner)?,
                (_, true, [None, None]) => self.remove_kinks(at)?,
                _ => {}
            }
        }
        Ok(())
    }

    fn unlink(&mut self, at: usize) -> Region {
        let [before, after] = self.beside[at];
        before.into_iter().for_each(|before| self.beside[before][1] = after);
        after.into_iter().for_each(|after| self.beside[after][0] = before);
        self.unsettled.extend(before.into_iter().chain(after));
        self.regions[at].take().expect("a neighbour is in the list")
    }

    fn join(&mut self, at: usize, into: usize) -> Result<()> {
        let region = self.unlink(at);
        *self.regions[into].as_mut().expect("a neighbour is in the list") += region;
        self.candidates.push(into);
        self.record(PhonyStep::Join { region: self.sites[at], into: self.sites[into] })
    }

    fn remove_kinks(&mut self, at: usize) -> Result<()> {
        let kinks = self.unlink(at);
        self.precrossings -= kinks.precrossings();
        self.record(PhonyStep::Kink(self.sites[at]))
    }

    fn record(&mut self, step: PhonyStep) -> Result<()> {
        self.steps.push(step);
        if self.steps.len().is_multiple_of(1024) { self.budget.check() } else { Ok(()) }
    }
}

impl Surgery for List<'_> {
    fn precrossings(&self) -> usize {
        self.precrossings.to_usize().unwrap_or(usize::MAX)
    }

    fn candidates(&mut self) -> &mut Vec<usize> {
        &mut self.candidates
    }

    fn open(&self, at: usize) -> usize {
        self.regions[at].as_ref().map_or(0, |region| region.precrossings().to_usize().unwrap_or(usize::MAX))
    }

    fn shorten(&mut self, at: usize, keep: usize) -> Result<()> {
        let region = self.regions[at].as_mut().expect("a region with twins is in the list");
        let pairs = (region.precrossings() - keep) >> 1u8;
        let removed = &pairs << 1u8;
        *region = Region::new(region.twists().clone(), region.precrossings() - &removed);
        self.precrossings -= removed;
        self.record(PhonyStep::Shorten { region: self.sites[at], pairs })?;
        self.unsettled.push(at);
        self.settle()
    }

    fn finish(self) -> Reduct {
        let left = self.regions.into_iter().zip(self.sites).filter_map(|(region, &site)| Some((region?, site)));
        let (regions, sites): (Vec<_>, Vec<_>) = left.unzip();
        let part = (!regions.is_empty()).then(|| Part::new(Rational::from_knot(regions).into(), sites));
        Reduct { steps: self.steps, parts: part.into_iter().collect() }
    }
}
