//! The Grundy values of single heaps, and their periods.

mod cells;
#[cfg_attr(not(feature = "files"), path = "no_checkpoint.rs")]
mod checkpoint;
mod pace;
mod proof;
mod run;
mod splitting;
mod steps;
mod subtraction;
mod summary;
#[cfg(test)]
mod tests;

use std::path::Path;

use serde::Serialize;
use solver_support::{Budget, Error, Limit, Result};

use self::cells::Cells;
use self::proof::Theorem;
use self::run::Run;
use self::steps::Steps;
pub use self::summary::Summary;
use crate::heap::{HeapRules, Period};
use crate::sizes::{MAX_COMPUTED_HEAP, MAX_HEAP};

/// How far a position's heaps are computed at the usual effort, in heaps and in steps, for their values or for a period.
const USUAL_SOLVED_HEAP: u64 = 1 << 25;
const USUAL_SOLVING_STEPS: u64 = 10_000_000_000;
/// [`sequence`] repeats a period that is proved by this heap, and otherwise computes every value.
const EARLY_PROOF: u64 = 1 << 16;

/// Grundy values: those computed, and all later ones if they have a period.
#[derive(Clone, Debug)]
pub(crate) struct Values {
    cells: Cells,
    period: Option<Period>,
}

impl Values {
    /// Values that cover the heaps from 0 to `largest`.
    pub(crate) fn up_to(rules: &HeapRules, largest: u64, budget: &Budget) -> Result<Self> {
        let limit = last_solved_heap(budget);
        let mut run = Run::new(rules, largest.min(limit), budget);
        run.pace.max_steps = budget.steps(USUAL_SOLVING_STEPS);
        let period = run.seek_period(largest.min(limit))?;
        if period.is_none() {
            require_computable(rules, largest, limit)?;
            run.compute_to(largest)?;
        }
        Ok(Self { cells: run.cells, period })
    }

    pub(crate) fn get(&self, heap: u64) -> u64 {
        self.cells.get(self.period.map_or(heap, |period| period.reduce(heap)) as usize)
    }

    /// The memory that the values take.
    pub(crate) fn bytes(&self) -> u64 {
        self.cells.len() as u64 * self.cells.bytes_each()
    }

    /// The period, if one was proved on the way.
    pub(crate) fn period(&self) -> Option<Period> {
        self.period
    }
}

/// The last heap that is computed for a position, or for a period that must reach past all computing.
fn last_solved_heap(budget: &Budget) -> u64 {
    budget.steps(USUAL_SOLVED_HEAP).min(MAX_COMPUTED_HEAP)
}

/// For want of a period, refuses a `largest` heap that is past `limit`.
fn require_computable(rules: &HeapRules, largest: u64, limit: u64) -> Result<()> {
    if largest <= limit {
        return Ok(());
    }
    let may_yield = largest <= MAX_COMPUTED_HEAP || Theorem::usable(rules, MAX_COMPUTED_HEAP).is_some();
    let kind = if may_yield { Limit::Effort } else { Limit::Size };
    Err(Error::limit(kind, format!("without a proved period, a heap may be at most {limit}")))
}

/// The values of the single heaps from 0 to some largest one, from [`sequence`] or [`Sequence::misere`].
#[derive(Clone, Debug)]
pub struct Sequence {
    source: Source,
    largest: u64,
}

#[derive(Clone, Debug)]
enum Source {
    Computed(Values),
    Formula(Steps),
}

impl Sequence {
    /// The sequence of these values, of which there is at least one.
    pub(crate) fn of_values(values: Vec<u32>) -> Self {
        let largest = values.len() as u64 - 1;
        Self { source: Source::Computed(Values { cells: Cells::Wide(values), period: None }), largest }
    }

    /// The last heap.
    pub fn largest_heap(&self) -> u64 {
        self.largest
    }

    /// The value of `heap`, unless it is past the last.
    pub fn get(&self, heap: u64) -> Option<u64> {
        (heap <= self.largest).then(|| self.value(heap))
    }

    fn value(&self, heap: u64) -> u64 {
        match &self.source {
            Source::Computed(values) => values.get(heap),
            Source::Formula(steps) => steps.get(heap),
        }
    }

    /// Every value, from heap 0.
    pub fn iter(&self) -> impl Iterator<Item = u64> {
        (0..=self.largest).map(|heap| self.value(heap))
    }

    /// The heap from which the values repeat and their period, if the later values were read off that.
    pub fn repetition(&self) -> Option<(u64, u64)> {
        let period = match &self.source {
            Source::Computed(values) => values.period,
            Source::Formula(steps) => steps.period().filter(|found| found.period <= self.largest),
        };
        period.map(|Period { preperiod, period }| (preperiod, period))
    }

    /// The last and greatest values and the count of zeros. With a period, this looks at one turn of it.
    pub fn summary(&self) -> Summary {
        if let Source::Formula(steps) = self.source {
            return steps.summary(self.largest);
        }
        let (preperiod, period) = self.repetition().unwrap_or((self.largest + 1, 0));
        let mut summary = Summary { last: self.value(self.largest), max: 0, zeros: 0 };
        for (heap, value) in (0..preperiod + period).zip(self.iter()) {
            summary.max = summary.max.max(value);
            if value == 0 {
                summary.zeros += if heap < preperiod { 1 } else { (self.largest - heap) / period + 1 };
            }
        }
        summary
    }
}

/// The Grundy values of the heaps from 0 to `largest`.
///
/// With a `checkpoint`, the work starts from that file if it exists, and is saved to it every 30 seconds and at the
/// end, even an end by cancellation or a limit.
///
/// ```
/// let values = impartial::sequence(&"kayles".parse()?, 5, None, &Default::default())?;
/// assert!(values.iter().eq([0, 1, 2, 3, 1, 4]));
/// # Ok::<(), solver_support::Error>(())
/// ```
pub fn sequence(rules: &HeapRules, largest: u64, checkpoint: Option<&Path>, budget: &Budget) -> Result<Sequence> {
    if largest > MAX_HEAP {
        return Err(Error::at_most("a heap may be", MAX_HEAP, ""));
    }
    // A checkpoint is a request for the values themselves, in a file.
    if let Some(steps) = Steps::of(rules).filter(|_| checkpoint.is_none()) {
        return Ok(Sequence { source: Source::Formula(steps), largest });
    }
    let mut run = Run::new(rules, largest.min(MAX_COMPUTED_HEAP), budget);
    let period = run.resume(checkpoint, |run| {
        if largest > MAX_COMPUTED_HEAP {
            run.pace.max_steps = budget.steps(USUAL_SOLVING_STEPS);
        }
        let period = run.seek_period(if largest > MAX_COMPUTED_HEAP {
            last_solved_heap(budget)
        } else {
            largest.min(EARLY_PROOF)
        })?;
        if period.is_none() {
            require_computable(rules, largest, MAX_COMPUTED_HEAP)?;
            run.require_room(largest)?;
            run.compute_to(largest)?;
        }
        Ok(period)
    })?;
    Ok(Sequence { source: Source::Computed(Values { cells: run.cells, period }), largest })
}

/// A period that is proved to hold for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ProvedPeriod {
    /// The least period.
    pub period: u64,
    /// The least heap from which it holds.
    pub preperiod: u64,
    /// `guy-smith` for an octal game, or `window` for a finite subtraction game.
    pub theorem: &'static str,
    /// The last heap that the proof needs.
    pub checked_to: u64,
}

impl HeapRules {
    /// Whether [`period`] has a theorem for these rules. It has none for Grundy's game or an infinite set.
    pub fn has_period_theorem(&self) -> bool {
        Theorem::of(self).is_some()
    }
}

/// The period of the Grundy values, if the heaps from 0 to `largest` prove one. The work stops once there is a proof.
/// `checkpoint` is as for [`sequence`], and either can resume from the other's.
///
/// ```
/// let proved = impartial::period(&"kayles".parse()?, 1_000, None, &Default::default())?.unwrap();
/// assert_eq!((proved.period, proved.preperiod), (12, 71));
/// # Ok::<(), impartial::Error>(())
/// ```
pub fn period(
    rules: &HeapRules,
    largest: u64,
    checkpoint: Option<&Path>,
    budget: &Budget,
) -> Result<Option<ProvedPeriod>> {
    if largest > MAX_COMPUTED_HEAP {
        return Err(Error::at_most("the last heap of a search for a period may be", MAX_COMPUTED_HEAP, ""));
    }
    let found = Run::new(rules, largest, budget).resume(checkpoint, |run| run.seek_period(largest))?;
    Ok(found.zip(Theorem::of(rules)).map(|(found, theorem)| ProvedPeriod {
        period: found.period,
        preperiod: found.preperiod,
        theorem: theorem.name(),
        checked_to: theorem.heaps_needed(found) - 1,
    }))
}
