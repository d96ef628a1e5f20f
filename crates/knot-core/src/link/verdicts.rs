//! Judging all the resolutions of a link of two components.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;
use solver_support::{Budget, Result};

use super::position::Form;
use super::{Link, LinkDiagram, Splitting, splitting};
use crate::diagram::Graph;
use crate::network::Network;
use crate::unknot_table::{self, ones};
use crate::{Choice, ResolutionTable, bracket, pace};

/// If a diagram is too tangled for its determinants, this many resolutions are still judged one by one.
const USUAL_UNFILTERED: u64 = 1 << 12;

/// What each resolution of a link is proved to be. One that is in no table is linked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LinkVerdicts {
    /// The unlinks.
    pub unlinks: ResolutionTable,
    /// The split links, the unlinks among them.
    pub split: ResolutionTable,
    /// Those that are [`Splitting::Undecided`].
    pub undecided: ResolutionTable,
}

impl Link {
    /// Judges every resolution. Fails unless there are two components, or if the tables can't fit in memory.
    ///
    /// ```
    /// # use knot_core::{Budget, Link};
    /// let budget = Budget::default();
    /// let verdicts = "L5a1".parse::<Link>()?.verdicts(&budget)?;
    /// assert_eq!(verdicts.unlinks.count(&budget)?, 10u32.into());
    /// # Ok::<(), knot_core::Error>(())
    /// ```
    pub fn verdicts(&self, budget: &Budget) -> Result<LinkVerdicts> {
        self.require_two_components()?;
        match &self.now {
            // A rational link is split, and then the unlink, exactly when its continuant is 0.
            Form::Regions(tangle) => {
                let unlinks = tangle.zero_continuants(&budget.clone().with_memory(budget.memory() / 3))?;
                let undecided = ResolutionTable::new(unlinks.regions().to_vec(), vec![0; unlinks.words().len()]);
                Ok(LinkVerdicts { split: unlinks.clone(), unlinks, undecided })
            }
            Form::Drawn(diagram) => Resolver::new(diagram, budget)?.verdicts(budget),
        }
    }

    /// The resolutions whose linking number and determinant are 0, among which are all the split ones. `None` where
    /// [`Link::verdicts`] is as quick.
    pub fn possibly_split(&self, budget: &Budget) -> Result<Option<ResolutionTable>> {
        self.require_two_components()?;
        let Form::Drawn(diagram) = &self.now else { return Ok(None) };
        let resolver = Resolver::new(diagram, budget)?;
        Ok(Some(ResolutionTable::new(resolver.network.open_regions(), resolver.candidates(budget)?)))
    }

    /// What a finished link of two components is.
    pub fn splitting(&self, budget: &Budget) -> Result<Splitting> {
        if self.precrossings().bits() > 0 {
            return Err(solver_support::Error::input(
                "a link is split or not only when all its crossings are resolved",
            ));
        }
        let LinkVerdicts { unlinks, split, undecided } = self.verdicts(budget)?;
        let tables = [(unlinks, Splitting::Unlink), (split, Splitting::Split), (undecided, Splitting::Undecided)];
        Ok(tables.into_iter().find(|(table, _)| table.words() != [0]).map_or(Splitting::Linked, |found| found.1))
    }
}

/// Makes a finished diagram for each entry of a table.
struct Resolver<'a> {
    diagram: &'a LinkDiagram,
    network: Network,
    entries: usize,
    /// Each precrossing, its unfinished region, and whether its `+` is that region's `-`.
    places: Vec<(usize, usize, bool)>,
    regions: Vec<u32>,
    linking_signs: Vec<i8>,
}

impl<'a> Resolver<'a> {
    fn new(diagram: &'a LinkDiagram, budget: &Budget) -> Result<Self> {
        let network = diagram.network(budget)?;
        let (regions, places) = (network.open_regions(), network.open_places(diagram.choices()).collect());
        let entries = unknot_table::count_entries(&regions)?;
        budget.require_memory(entries as u64 / 2, "the tables of split links")?;
        Ok(Self { diagram, network, entries, places, regions, linking_signs: diagram.linking_signs() })
    }

    fn choices(&self, entry: usize) -> Vec<Option<Choice>> {
        let mut pluses: Vec<_> = unknot_table::pluses(self.regions.iter().copied(), entry).collect();
        let mut choices = self.diagram.choices().to_vec();
        for &(crossing, region, is_flipped) in &self.places {
            let is_positive = pluses[region] > 0;
            pluses[region] -= u32::from(is_positive);
            choices[crossing] = Some(if is_positive != is_flipped { Choice::Plus } else { Choice::Minus });
        }
        choices
    }

    fn has_no_linking_number(&self, entry: usize) -> bool {
        let signed = |(&sign, choice): (&i8, Option<Choice>)| if choice == Some(Choice::Plus) { sign } else { -sign };
        self.linking_signs.iter().zip(self.choices(entry)).map(signed).map(i64::from).sum::<i64>() == 0
    }

    fn candidates(&self, budget: &Budget) -> Result<Vec<u64>> {
        let mut words = unknot_table::zeroed(self.entries, budget)?;
        let is_filtered = self.diagram.map().is_connected()
            && match bracket::mark_zero_determinants(&self.network, &mut words, budget) {
                Err(error) if pace::is_too_large(&error) && self.entries as u64 <= budget.steps(USUAL_UNFILTERED) => {
                    false
                }
                marked => marked.map(|()| true)?,
            };
        if !is_filtered {
            (0..self.entries).for_each(|entry| words[entry / 64] |= 1 << (entry % 64));
        }
        let sift = |(place, word): (usize, &mut u64)| {
            pace::tick(place, budget)?;
            ones(*word).filter(|bit| !self.has_no_linking_number(64 * place + bit)).for_each(|bit| *word ^= 1 << bit);
            Ok(())
        };
        budget.install(|| words.par_iter_mut().enumerate().try_for_each(sift)).map(|()| words)
    }

    fn verdicts(&self, budget: &Budget) -> Result<LinkVerdicts> {
        let (candidates, share, done) = (self.candidates(budget)?, budget.share(), AtomicU64::new(0));
        let tables = [(); 3].map(|()| candidates.iter().map(|_| AtomicU64::new(0)).collect::<Vec<_>>());
        // A shadow's resolutions come in mirror images, the second half of the table reversing the first.
        let has_mirrors = self.diagram.precrossings() == self.diagram.crossings();
        let judged = if has_mirrors { self.entries.div_ceil(2) } else { self.entries };
        let judge_word = |(place, &word): (usize, &u64)| {
            if place % (1 << 10) == 0 {
                budget.report("judging links", done.fetch_add(1 << 16, Relaxed), Some(judged as u64));
            }
            for entry in ones(word).map(|bit| 64 * place + bit).filter(|&entry| entry < judged) {
                budget.check()?;
                let marked = match splitting::of(Graph::from_parts(self.diagram.map(), &self.choices(entry)), &share)? {
                    Splitting::Unlink => &tables[..2],
                    Splitting::Split => &tables[1..2],
                    Splitting::Undecided => &tables[2..],
                    Splitting::Linked => &[],
                };
                for entry in [entry, if has_mirrors { self.entries - 1 - entry } else { entry }] {
                    marked.iter().for_each(|table| _ = table[entry / 64].fetch_or(1 << (entry % 64), Relaxed));
                }
            }
            Ok(())
        };
        budget.install(|| candidates[..judged.div_ceil(64)].par_iter().enumerate().try_for_each(judge_word))?;
        let [unlinks, split, undecided] = tables.map(|words| {
            ResolutionTable::new(self.regions.clone(), words.into_iter().map(AtomicU64::into_inner).collect())
        });
        Ok(LinkVerdicts { unlinks, split, undecided })
    }
}
