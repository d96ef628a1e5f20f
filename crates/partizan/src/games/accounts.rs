//! Counting a store's work and memory against its budget.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use solver_support::{Budget, Error, Limit, Result};

use super::Games;

/// The deepest that any recursion goes, which is about the length of the longest play.
const MAX_DEPTH: usize = 1_000;

/// Half of what an id can count, which leaves a margin that no work between two checks can use up.
const MAX_FORMS: usize = 1 << 31;

/// The budget is looked at once in this many steps.
const STEPS_BETWEEN_CHECKS: u64 = 1 << 12;

/// Memory outside the store, such as a position's, that counts against the store's budget until this is dropped.
pub(crate) struct Loan {
    bytes: usize,
    /// All the memory in use: that of the store, and of every loan that is out.
    total: Arc<AtomicUsize>,
}

impl Loan {
    /// The first loan of a new store.
    pub(super) fn first() -> Self {
        Self { bytes: 0, total: Arc::default() }
    }

    fn add(&mut self, bytes: usize) {
        self.bytes += bytes;
        self.total.fetch_add(bytes, Relaxed);
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        self.total.fetch_sub(self.bytes, Relaxed);
    }
}

impl Drop for Games {
    fn drop(&mut self) {
        self.report_memory();
    }
}

impl Games {
    /// Counts memory that is kept for as long as the store is.
    pub(crate) fn hold(&mut self, bytes: usize) {
        self.unreported_bytes += bytes;
    }

    /// Counts memory that is kept for as long as this handle on the store is.
    pub(super) fn hold_for_this_thread(&mut self, bytes: usize) {
        if bytes > 0 {
            self.own_memory.add(bytes);
        }
    }

    /// The memory for one thread's table that may forget: a small share of the budget, and at most `most_bytes`.
    pub(super) fn room_for_recall(budget: &Budget, most_bytes: u64) -> u64 {
        const SHARE: u64 = 32;
        most_bytes.min(budget.memory() / SHARE)
    }

    /// Lets the other threads see what this one has added to the store.
    fn report_memory(&mut self) {
        self.own_memory.total.fetch_add(std::mem::take(&mut self.unreported_bytes), Relaxed);
    }

    /// A loan of nothing yet.
    pub(crate) fn loan(&self) -> Loan {
        Loan { bytes: 0, total: self.own_memory.total.clone() }
    }

    /// Adds memory that is about to be taken to a loan. Fails if it doesn't fit.
    pub(crate) fn lend(&self, loan: &mut Loan, bytes: usize) -> Result<()> {
        loan.add(bytes);
        self.budget.require_memory(self.memory_in_use(), "this game")
    }

    fn memory_in_use(&self) -> u64 {
        (self.unreported_bytes + self.own_memory.total.load(Relaxed)) as u64
    }

    pub(crate) fn memory_left(&self) -> u64 {
        self.budget.memory().saturating_sub(self.memory_in_use())
    }

    /// The budget for work that is done outside the store.
    pub(crate) fn budget_left(&self) -> Budget {
        self.budget.without_memory(self.memory_in_use())
    }

    /// Counts work, and now and then looks at the budget.
    #[inline]
    pub(crate) fn spend(&mut self, steps: usize) -> Result<()> {
        let before = self.steps;
        self.steps += steps as u64;
        let is_due = before / STEPS_BETWEEN_CHECKS != self.steps / STEPS_BETWEEN_CHECKS;
        if is_due || self.steps > self.step_limit { self.check_budget() } else { Ok(()) }
    }

    #[cold]
    fn check_budget(&mut self) -> Result<()> {
        if self.steps > self.step_limit {
            return Err(Error::limit(Limit::Effort, "the game is too large to search"));
        }
        if self.store.len() > MAX_FORMS {
            return Err(Error::at_most("a store may hold", MAX_FORMS, "canonical forms"));
        }
        self.report_memory();
        self.budget.report("canonical forms", self.store.len() as u64, None);
        self.budget.require_memory(self.memory_in_use(), "the store of canonical forms")?;
        self.budget.check()
    }

    /// Counts the work of writing this much text.
    pub(crate) fn spend_on_text(&mut self, bytes: usize) -> Result<()> {
        self.spend(1 + bytes / 64)
    }

    /// Runs `work`, which fails with [`Limit::Effort`] after `usual_steps` times the budget's effort.
    pub(crate) fn within<T>(&mut self, usual_steps: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.step_limit;
        self.step_limit = outer.min(self.steps.saturating_add(self.budget.steps(usual_steps)));
        let result = work(self);
        self.step_limit = outer;
        result
    }

    /// Runs one level of a recursion.
    pub(crate) fn deeper<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth >= MAX_DEPTH {
            return Err(Error::at_most("the game is too long: a search follows", MAX_DEPTH, "moves"));
        }
        self.spend(1)?;
        self.depth += 1;
        let result = work(self);
        self.depth -= 1;
        result
    }
}
