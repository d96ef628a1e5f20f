//! Counting a store's work and memory against its budget.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use solver_support::{Budget, Error, Limit, Result};

use super::Games;

/// The deepest that any recursion goes, which is about the length of the longest play.
const MAX_DEPTH: usize = 1_000;

/// The budget is looked at once in this many steps.
const STEPS_BETWEEN_CHECKS: u64 = 1 << 12;

/// Memory outside the store, such as a position's, that counts against the store's budget until this is dropped.
pub(crate) struct Loan {
    bytes: usize,
    all_loans: Arc<AtomicUsize>,
}

impl Drop for Loan {
    fn drop(&mut self) {
        self.all_loans.fetch_sub(self.bytes, Relaxed);
    }
}

impl Games {
    /// Counts memory that is kept for as long as the store is.
    pub(crate) fn hold(&mut self, bytes: usize) {
        self.bytes += bytes;
    }

    /// A loan of nothing yet.
    pub(crate) fn loan(&self) -> Loan {
        Loan { bytes: 0, all_loans: self.loans.clone() }
    }

    /// Adds memory that is about to be taken to a loan. Fails if it doesn't fit.
    pub(crate) fn lend(&self, loan: &mut Loan, bytes: usize) -> Result<()> {
        loan.bytes += bytes;
        loan.all_loans.fetch_add(bytes, Relaxed);
        self.budget.require_memory(self.memory_in_use(), "this game")
    }

    fn memory_in_use(&self) -> u64 {
        (self.bytes + self.loans.load(Relaxed)) as u64
    }

    pub(crate) fn memory_left(&self) -> u64 {
        self.budget.memory().saturating_sub(self.memory_in_use())
    }

    /// The budget for work that is done outside the store.
    pub(crate) fn budget_left(&self) -> Budget {
        self.budget.without_memory(self.memory_in_use())
    }

    /// Counts work, and now and then looks at the budget.
    pub(crate) fn spend(&mut self, steps: usize) -> Result<()> {
        let before = self.steps;
        self.steps += steps as u64;
        if self.steps > self.step_limit {
            return Err(Error::limit(Limit::Effort, "the game is too large to search"));
        }
        if before / STEPS_BETWEEN_CHECKS == self.steps / STEPS_BETWEEN_CHECKS {
            return Ok(());
        }
        self.budget.report("canonical forms", self.nodes.len() as u64, None);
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
