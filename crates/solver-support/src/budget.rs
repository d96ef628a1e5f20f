//! What a long call may use.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crate::workers::Workers;
use crate::{Bytes, Error, ErrorKind, Limit, Progress, Result, memory};

/// Stops every call whose budget holds a clone of it.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Asks the work to stop. It does so at its next check, with [`ErrorKind::Cancelled`].
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`Cancel::cancel`] has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// The threads, memory and time that a call may use.
///
/// The default has no deadline, runs on the caller's rayon pool, and allows three quarters of the
/// memory that the machine and its cgroup have free. Clones are cheap and share their threads.
#[derive(Clone, Default)]
pub struct Budget {
    workers: Option<Arc<Workers>>,
    memory: Option<u64>,
    deadline: Option<(Instant, Duration)>,
    effort: Option<f64>,
    cancel: Cancel,
    progress: Option<Arc<dyn Progress>>,
}

/// The addresses to allow for each thread: stacks and the allocator's reserves take about a third of this.
const ADDRESSES_PER_THREAD: u64 = 1 << 30;

impl Budget {
    /// Runs parallel work on a thread of its own for each core, or fewer if the address space is limited.
    #[must_use]
    pub fn with_all_cores(self) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, |cores| cores.get() as u64);
        self.with_threads(
            memory::address_space().map_or(cores, |bytes| cores.min(bytes / ADDRESSES_PER_THREAD)) as usize
        )
    }

    /// Runs parallel work on `count` threads of its own (at least one).
    #[must_use]
    pub fn with_threads(mut self, count: usize) -> Self {
        self.workers = Some(Arc::new(Workers::new(count)));
        self
    }

    /// Limits the memory that a call allocates.
    #[must_use]
    pub fn with_memory(mut self, bytes: u64) -> Self {
        self.memory = Some(bytes);
        self
    }

    /// Sets the deadline to `timeout` from now.
    ///
    /// # Panics
    /// On `wasm32-unknown-unknown`, which has no clock. Its host must keep the time.
    #[must_use]
    pub fn with_timeout(mut self, timeout: Duration) -> Self {
        self.deadline = Instant::now().checked_add(timeout).map(|deadline| (deadline, timeout));
        self
    }

    /// Multiplies every cap on steps of work by `factor`. The caps keep a call without a deadline from running for days.
    #[must_use]
    pub fn with_effort(mut self, factor: f64) -> Self {
        self.effort = Some(factor);
        self
    }

    /// Lets `cancel` stop the work.
    #[must_use]
    pub fn with_cancel(mut self, cancel: Cancel) -> Self {
        self.cancel = cancel;
        self
    }

    /// Sends progress to `progress`.
    #[must_use]
    pub fn with_progress(mut self, progress: Arc<dyn Progress>) -> Self {
        self.progress = Some(progress);
        self
    }

    /// The budget for an inner step that shouldn't report its own progress.
    #[must_use]
    pub fn quiet(&self) -> Self {
        Self { progress: None, ..self.clone() }
    }

    /// The budget for a job that runs beside one on each other thread: an equal share of the memory, and no progress.
    ///
    /// ```
    /// let whole = solver_support::Budget::default().with_threads(4).with_memory(1000);
    /// assert_eq!(whole.share().memory(), 250);
    /// ```
    #[must_use]
    pub fn share(&self) -> Self {
        self.quiet().with_memory(self.memory() / self.threads() as u64)
    }

    /// The budget that is left while `bytes` are held elsewhere.
    #[must_use]
    pub fn without_memory(&self, bytes: u64) -> Self {
        self.clone().with_memory(self.memory().saturating_sub(bytes))
    }

    /// How many threads [`Budget::install`] provides.
    pub fn threads(&self) -> usize {
        self.workers.as_ref().map_or_else(Workers::ambient_count, |workers| workers.count)
    }

    /// The memory limit in bytes.
    pub fn memory(&self) -> u64 {
        self.memory.unwrap_or_else(memory::default_limit)
    }

    /// How many steps are allowed for work that gets `usual` of them by default. Passing that is [`Limit::Effort`].
    pub fn steps(&self, usual: u64) -> u64 {
        self.effort.map_or(usual, |factor| (usual as f64 * factor) as u64)
    }

    /// Fails if the work was cancelled or is past its deadline. Costs one reading of the clock.
    pub fn check(&self) -> Result<()> {
        if self.cancel.is_cancelled() {
            return Err(Error::new(ErrorKind::Cancelled, "interrupted"));
        }
        match self.deadline {
            Some((deadline, timeout)) if Instant::now() >= deadline => {
                Err(Error::limit(Limit::Time, format!("no answer within the time limit of {timeout:?}")))
            }
            _ => Ok(()),
        }
    }

    /// Fails if `what`, which needs `bytes`, can't fit.
    pub fn require_memory(&self, bytes: u64, what: &str) -> Result<()> {
        if bytes <= self.memory() {
            return Ok(());
        }
        let (needed, limit) = (Bytes(bytes), Bytes(self.memory()));
        Err(Error::limit(Limit::Memory, format!("{what} needs {needed} of memory, and the limit is {limit}")))
    }

    /// Reports progress to whoever listens.
    pub fn report(&self, stage: &str, done: u64, total: Option<u64>) {
        if let Some(progress) = &self.progress {
            progress.report(stage, done, total);
        }
    }

    /// Runs `work` so that its rayon calls use this budget's threads.
    pub fn install<T: Send>(&self, work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
        let Some(workers) = &self.workers else { return work() };
        let (mut work, mut result) = (Some(work), None);
        workers.run(&mut || result = work.take().map(|work| work()))?;
        result.expect("the work has run")
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget")
            .field("threads", &self.workers.as_ref().map(|workers| workers.count))
            .field("memory", &self.memory)
            .field("deadline", &self.deadline)
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_runs_on_the_threads_asked_for() {
        assert_eq!(Budget::default().with_threads(3).install(|| Ok(rayon::current_num_threads())), Ok(3));
    }

    #[test]
    fn a_clone_sees_cancellation() {
        let cancel = Cancel::default();
        let budget = Budget::default().with_cancel(cancel.clone()).quiet();
        assert_eq!(budget.check(), Ok(()));
        cancel.cancel();
        assert_eq!(budget.check().unwrap_err().kind(), ErrorKind::Cancelled);
    }

    #[test]
    fn a_deadline_passes_and_an_endless_one_does_not() {
        let kind = Budget::default().with_timeout(Duration::ZERO).check().unwrap_err().kind();
        assert_eq!(kind, ErrorKind::Limit(Limit::Time));
        assert_eq!(Budget::default().with_timeout(Duration::MAX).check(), Ok(()));
    }
}
