//! Judging the resolutions of a piece.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;
use solver_support::{Budget, Result};

use super::shortcuts::Shortcuts;
use super::{MAX_JONES_DETECTS, Piece, Prime, Split, montesinos};
use crate::bracket::{self, Certainty};
use crate::unknot_table::{self, ones};
use crate::{Diagram, UnknotTable, pace, unknot};

/// With fewer crossings, one round of evaluations proves a Jones polynomial trivial, or nearly.
const MIN_FILTERED: u64 = 20;

const WORDS_BETWEEN_REPORTS: usize = 1 << 10;

/// If a diagram is too tangled for its Jones polynomials, this many resolutions are still judged one by one.
const USUAL_UNFILTERED: u64 = 1 << 12;

impl Piece {
    /// Judges every resolution, exactly. A table that can't fit in the budget's memory is refused at once.
    pub fn unknots(&self, budget: &Budget) -> Result<UnknotTable> {
        match self {
            Self::Rational(rational) => rational.unknots(budget),
            Self::Prime(prime) => prime.unknots(budget),
        }
    }

    /// The resolutions that a few values of the Jones polynomial fail to show knotted, among which are all the unknots.
    /// `None` where [`Piece::unknots`] is about as quick.
    pub fn possible_unknots(&self, budget: &Budget) -> Result<Option<UnknotTable>> {
        let prime = match self {
            Self::Prime(prime) if !prime.is_montesinos() && prime.network().length() >= MIN_FILTERED => prime,
            _ => return Ok(None),
        };
        let regions = prime.open_regions();
        let entries = unknot_table::count_entries(&regions)?;
        let mut words = unknot_table::zeroed(entries, budget)?;
        bracket::mark_possibly_trivial(
            prime.network(),
            &mut words,
            entries,
            &budget.without_memory(entries as u64 / 8),
        )?;
        Ok(Some(UnknotTable::new(regions, words)))
    }
}

impl Prime {
    /// Judges every resolution, exactly.
    pub fn unknots(&self, budget: &Budget) -> Result<UnknotTable> {
        let (regions, network) = (self.open_regions(), self.network());
        let entries = unknot_table::count_entries(&regions)?;
        let mut words = unknot_table::zeroed(entries, budget)?;
        let budget = &budget.without_memory(entries as u64 / 8);
        let is_small = network.length() <= MAX_JONES_DETECTS;
        match self.montesinos_tangles() {
            // A reduced alternating diagram has the fewest crossings possible (Kauffman, Murasugi and Thistlethwaite).
            _ if self.diagram().is_alternating() => {}
            Some(tangles) if !is_small => montesinos::mark_unknots(network, tangles, &mut words, budget)?,
            _ if !is_small && regions.is_empty() => words[0] = unknot::is_unknot(self.diagram(), budget)?.into(),
            _ => {
                let certainty = match bracket::mark_trivial(network, &mut words, entries, budget) {
                    Err(error)
                        if pace::is_too_large(&error)
                            && !is_small
                            && entries as u64 <= budget.steps(USUAL_UNFILTERED) =>
                    {
                        (0..entries).for_each(|index| words[index / 64] |= 1 << (index % 64));
                        Certainty::Filtered
                    }
                    certainty => certainty?,
                };
                if !is_small {
                    self.confirm(&mut words, certainty, budget)?;
                }
            }
        }
        Ok(UnknotTable::new(regions, words))
    }

    /// Keeps the marked resolutions that are proved to be the unknot.
    fn confirm(&self, words: &mut [u64], certainty: Certainty, budget: &Budget) -> Result<()> {
        let (share, shortcuts) = (budget.share(), Shortcuts::of(self, budget)?);
        let done = AtomicU64::new(0);
        let confirm_word = |(place, word): (usize, &mut u64)| {
            if place % WORDS_BETWEEN_REPORTS == 0 {
                let entries = 64 * WORDS_BETWEEN_REPORTS as u64;
                budget.report("confirming unknots", done.fetch_add(entries, Relaxed), None);
            }
            let is_settled = |&bit: &usize| certainty == Certainty::Exact && shortcuts.simplifies(64 * place + bit);
            for bit in ones(*word).filter(|bit| !is_settled(bit)) {
                budget.check()?;
                *word ^= u64::from(!self.is_unknot(64 * place + bit, certainty, &share)?) << bit;
            }
            Ok(())
        };
        // A shadow's resolutions come in mirror images, the second half of the table reversing the first.
        let is_halved =
            self.diagram().is_shadow() && unknot_table::count_entries(&self.open_regions())?.is_multiple_of(128);
        let (judged, mirrored) = words.split_at_mut(if is_halved { words.len() / 2 } else { words.len() });
        match &mut *judged {
            [only] => confirm_word((0, only))?,
            judged => budget.install(|| judged.par_iter_mut().enumerate().try_for_each(confirm_word))?,
        }
        mirrored.iter_mut().zip(judged.iter().rev()).for_each(|(image, word)| *image = word.reverse_bits());
        Ok(())
    }

    fn is_unknot(&self, index: usize, certainty: Certainty, budget: &Budget) -> Result<bool> {
        let network = self.network();
        let totals = network.twists.iter().zip(network.pluses(index)).map(|(twist, pluses)| twist.total(pluses));
        let is_trivial = certainty == Certainty::Exact;
        if is_trivial && totals.map(i64::unsigned_abs).sum::<u64>() <= MAX_JONES_DETECTS {
            return Ok(true);
        }
        unknot::is_unknot(&self.resolution(index), budget)
    }
}

impl Diagram {
    /// Whether a finished diagram of any size is the unknot, exactly. Fails if a crossing is open, or past the budget's
    /// time, memory or effort.
    pub fn is_unknot(&self, budget: &Budget) -> Result<bool> {
        self.require_finished()?;
        // One knotted piece settles it, even if another is past a limit.
        let mut verdict = Ok(true);
        for piece in &Split::of(self, budget)?.pieces {
            match piece.unknots(budget) {
                Ok(table) if table.words() == [0] => return Ok(false),
                Ok(_) => {}
                Err(error) if pace::is_too_large(&error) => verdict = Err(error),
                Err(error) => return Err(error),
            }
        }
        verdict
    }
}
