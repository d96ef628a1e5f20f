//! One computation of a sequence, in stretches: between them the tables are tuned afresh, a period is sought and a
//! checkpoint is written.

use std::path::Path;
use std::time::{Duration, Instant};

use solver_support::{Budget, Error, Limit, Result};

use super::cells::{self, Cell, Cells, Stop, with_cells};
use super::pace::Pace;
use super::proof::{Finding, Theorem};
use super::splitting::{self, Moves};
use super::{checkpoint, subtraction};
use crate::HeapRules;
use crate::heap::{Kind, Period};
use crate::mex::mex;

const CHECKPOINT_EVERY: Duration = Duration::from_secs(30);
const SHORTEST_STRETCH: usize = 64;

pub(super) struct Run<'a> {
    rules: &'a HeapRules,
    budget: &'a Budget,
    pub(super) cells: Cells,
    pub(super) pace: Pace,
    checkpoint: Option<&'a Path>,
    /// How many values the checkpoint has.
    saved: usize,
}

impl<'a> Run<'a> {
    /// A run that may go as far as heap `largest`.
    pub(super) fn new(rules: &'a HeapRules, largest: u64, budget: &'a Budget) -> Self {
        Self {
            rules,
            budget,
            cells: Cells::Narrow(vec![0]),
            pace: Pace::new(budget, largest + 1),
            checkpoint: None,
            saved: 0,
        }
    }

    /// Does `work` from where `checkpoint` left off, and saves what was computed even if it fails.
    pub(super) fn resume<T>(
        &mut self,
        checkpoint: Option<&'a Path>,
        work: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let Some(path) = checkpoint else { return work(self) };
        if let Some(cells) = checkpoint::load(path, self.rules, self.budget)? {
            (self.saved, self.cells) = (cells.len(), cells);
        }
        self.checkpoint = checkpoint;
        // A path that can't be written should fail now, not after the work.
        self.save()?;
        let result = work(self);
        self.save()?;
        result.map_err(|error| {
            error.with_help(format!("{} has heaps 0 to {}, to resume from", path.display(), self.saved - 1))
        })
    }

    fn save(&mut self) -> Result<()> {
        let Some(path) = self.checkpoint else { return Ok(()) };
        let began = Instant::now();
        if self.cells.len() > self.saved {
            checkpoint::save(path, self.rules, &self.cells)?;
            self.saved = self.cells.len();
        }
        self.pace.pause_at = Some(Instant::now() + CHECKPOINT_EVERY.max(10 * began.elapsed()));
        Ok(())
    }

    /// The budget that is left beside `count` values, and their copy on the way to a checkpoint.
    fn beside_values(&self, count: usize) -> Result<Budget> {
        let bytes = count as u64 * self.cells.bytes_each() * if self.checkpoint.is_some() { 2 } else { 1 };
        self.budget.require_memory(bytes, &format!("a sequence of {count} values"))?;
        Ok(self.budget.without_memory(bytes))
    }

    /// Fails now if the heaps to `largest` can't fit.
    pub(super) fn require_room(&self, largest: u64) -> Result<()> {
        self.beside_values(largest as usize + 1).map(drop)
    }

    pub(super) fn compute_to(&mut self, largest: u64) -> Result<()> {
        while self.cells.len() as u64 <= largest {
            let end = (self.cells.len() + SHORTEST_STRETCH.max(self.cells.len() / 4)).min(largest as usize + 1);
            self.pace.budget = self.beside_values(end)?;
            let (rules, pace) = (self.rules, &mut self.pace);
            let stop =
                with_cells!(&mut self.cells, values => self.budget.install(|| extend(rules, values, end, pace)))?;
            if stop == Stop::Overflow {
                self.beside_values(3 * end)?;
                self.cells =
                    self.cells.widened().ok_or_else(|| Error::limit(Limit::Size, "a value is 2^32 or more"))?;
            }
            if self.pace.pause_at.is_some_and(|due| Instant::now() >= due) {
                self.save()?;
            }
        }
        Ok(())
    }

    /// The period, if the heaps to `largest` prove one. It computes few more of them than the proof needs.
    pub(super) fn seek_period(&mut self, largest: u64) -> Result<Option<Period>> {
        let most = largest + 1;
        let Some(theorem) = Theorem::usable(self.rules, largest) else { return Ok(None) };
        loop {
            let (count, budget) = (most.min(self.cells.len() as u64), self.beside_values(self.cells.len())?);
            let hope = match with_cells!(&self.cells, values => theorem.apply(&values[..count as usize], &budget))? {
                Finding::Proved(period) => return Ok(Some(period)),
                Finding::Unproved(_) if count == most => return Ok(None),
                Finding::Unproved(hope) => hope.unwrap_or(u64::MAX),
            };
            let next = hope.clamp(count + 1 + count / 64, count + SHORTEST_STRETCH as u64 + count / 4);
            self.compute_to(next.min(most) - 1)?;
        }
    }
}

fn extend<C: Cell>(rules: &HeapRules, values: &mut Vec<C>, end: usize, pace: &mut Pace) -> Result<Stop> {
    values.reserve_exact(end - values.len());
    let moves = match &rules.0 {
        Kind::Subtraction(set) => return subtraction::extend(set, values, end, pace),
        Kind::Octal(code) => Moves::octal(code.digits()),
        Kind::Grundy => Moves::grundy(),
    };
    // Some moves don't fit into the first heaps, or take all of one.
    for heap in values.len()..end.min(moves.reach() + 2) {
        let value =
            mex(rules.options(heap as u64).map(|[a, b]| (values[a as usize] ^ values[b as usize]).index() as u64));
        if !cells::push(values, value as usize) {
            return Ok(Stop::Overflow);
        }
        pace.spend(heap * heap, heap)?;
    }
    if values.len() < end { splitting::extend(&moves, values, end, pace) } else { Ok(Stop::Paused) }
}
