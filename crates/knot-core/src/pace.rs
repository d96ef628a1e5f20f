//! Keeping to a budget in loops whose steps are too short to read the clock at each.

use std::sync::LazyLock;

use solver_support::{Budget, Error, ErrorKind, Limit, Result};

const STEPS_BETWEEN_CHECKS: usize = 1 << 12;

/// A pass over fewer items takes no time or memory to speak of.
const SHORT_PASS: usize = 256;

/// Checks the deadline at one step in some thousands, and so never in a short loop.
pub(crate) fn tick(step: usize, budget: &Budget) -> Result<()> {
    if (step + 1).is_multiple_of(STEPS_BETWEEN_CHECKS) { budget.check() } else { Ok(()) }
}

/// Runs `work` for a caller who gave no budget: with no deadline, and any memory.
pub(crate) fn unlimited<T>(work: impl FnOnce(&Budget) -> T) -> T {
    static UNLIMITED: LazyLock<Budget> = LazyLock::new(|| Budget::default().with_memory(u64::MAX));
    work(&UNLIMITED)
}

/// Runs `work`, which only a budget can make fail, without one.
pub(crate) fn surely<T>(work: impl FnOnce(&Budget) -> Result<T>) -> T {
    unlimited(work).expect("the budget has no limit")
}

/// Comes before a pass over `items` that takes `bytes_each`. Fails if that can't fit or the time is up, but lets a
/// short pass go without asking.
pub(crate) fn admit(items: usize, bytes_each: usize, what: &str, budget: &Budget) -> Result<()> {
    if items >= SHORT_PASS {
        budget.require_memory((items as u64).saturating_mul(bytes_each as u64), what)?;
    }
    check_if_long(items, budget)
}

/// Checks the deadline beside a pass over `items`, unless that is short.
pub(crate) fn check_if_long(items: usize, budget: &Budget) -> Result<()> {
    if items < SHORT_PASS { Ok(()) } else { budget.check() }
}

/// Whether one part of the work was refused for its size or its steps, which leaves the budget to the other parts.
pub(crate) fn is_too_large(error: &Error) -> bool {
    matches!(error.kind(), ErrorKind::Limit(Limit::Size | Limit::Effort))
}

/// Keeps a refusal of size or effort as a value, and passes on any other failure.
pub(crate) fn unless_too_large<T>(result: Result<T>) -> Result<Result<T>> {
    match result {
        Err(error) if !is_too_large(&error) => Err(error),
        result => Ok(result),
    }
}
