//! Counts the work of a run, and says when it must stop or pause.

use std::time::Instant;

use fearless_simd::Level;
use solver_support::{Budget, Error, Limit, Result};

/// The steps between two looks at the clock.
const STEPS_PER_CHECK: u64 = 1 << 18;

pub(super) struct Pace {
    pub(super) budget: Budget,
    pub(super) level: Level,
    /// When the next checkpoint is due.
    pub(super) pause_at: Option<Instant>,
    pub(super) max_steps: u64,
    heaps: u64,
    steps: u64,
    next_check: u64,
    pause_is_due: bool,
}

impl Pace {
    pub(super) fn new(budget: &Budget, heaps: u64) -> Self {
        let (budget, level) = (budget.clone(), Level::new());
        Self { budget, level, pause_at: None, max_steps: u64::MAX, heaps, steps: 0, next_check: 0, pause_is_due: false }
    }

    /// Counts `steps` taken on `heap`. A step is about one move tried, or one vector instruction.
    #[inline]
    pub(super) fn spend(&mut self, steps: usize, heap: usize) -> Result<()> {
        self.steps += steps as u64;
        if self.steps < self.next_check { Ok(()) } else { self.check(heap) }
    }

    #[cold]
    fn check(&mut self, heap: usize) -> Result<()> {
        self.next_check = self.steps + STEPS_PER_CHECK;
        self.pause_is_due = self.pause_at.is_some_and(|due| Instant::now() >= due);
        self.budget.report("heaps", heap as u64, Some(self.heaps));
        if self.steps > self.max_steps {
            let message =
                format!("no period is proved by heap {heap}, where the limit of {} steps ends", self.max_steps);
            return Err(Error::limit(Limit::Effort, message));
        }
        self.budget.check()
    }

    /// Whether to stop for a checkpoint. It says so once.
    pub(super) fn takes_pause(&mut self) -> bool {
        std::mem::take(&mut self.pause_is_due)
    }
}
