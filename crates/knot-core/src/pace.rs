//! Keeping to a budget in loops whose steps are too short to read the clock at each.

use std::sync::LazyLock;

use solver_support::{Budget, Result};

const STEPS_BETWEEN_CHECKS: usize = 1 << 12;

/// Checks the deadline at one step in some thousands, and so never in a short loop.
pub(crate) fn tick(step: usize, budget: &Budget) -> Result<()> {
    if (step + 1).is_multiple_of(STEPS_BETWEEN_CHECKS) { budget.check() } else { Ok(()) }
}

/// Runs `work` for a caller who gave no budget: with no deadline, and any memory.
pub(crate) fn unlimited<T>(work: impl FnOnce(&Budget) -> T) -> T {
    static UNLIMITED: LazyLock<Budget> = LazyLock::new(|| Budget::default().with_memory(u64::MAX));
    work(&UNLIMITED)
}
