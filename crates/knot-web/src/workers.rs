//! Runs each request's work away from the thread that serves, within the limits on time and on requests at once.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use axum::http::StatusCode;
use solver_support::{Budget, Cancel, Error, Limit, Result};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, SemaphorePermit};

use crate::reply::Json;

/// The most requests that are worked on at once.
const MAX_WORKING: usize = 4;

/// The most that are being read, waiting or worked on.
const MAX_REQUESTS: usize = 16;

pub(crate) struct Workers {
    timeout: Duration,
    requests: Semaphore,
    turns: Arc<Semaphore>,
    /// One for each free turn. Each has its own threads, so that a short solve never queues behind a long one.
    idle: Arc<Mutex<Vec<Budget>>>,
}

/// A request that was let in, whose time is running.
pub(crate) struct Ticket<'a> {
    workers: &'a Workers,
    since: Instant,
    _place: SemaphorePermit<'a>,
}

impl Workers {
    pub(crate) fn new(budget: &Budget, timeout: Duration) -> Self {
        let share = || budget.quiet().with_threads(budget.threads()).with_memory(budget.memory() / MAX_WORKING as u64);
        Self {
            timeout,
            requests: Semaphore::new(MAX_REQUESTS),
            turns: Arc::new(Semaphore::new(MAX_WORKING)),
            idle: Arc::new(Mutex::new(std::iter::repeat_with(share).take(MAX_WORKING).collect())),
        }
    }

    pub(crate) fn admit(&self) -> Result<Ticket<'_>, Json> {
        let place = self.requests.try_acquire().map_err(|_| {
            let message = format!("the server already has {MAX_REQUESTS} requests; try again in a moment");
            Json::failure(StatusCode::SERVICE_UNAVAILABLE, "busy", &message)
        })?;
        Ok(Ticket { workers: self, since: Instant::now(), _place: place })
    }

    pub(crate) fn requests(&self) -> usize {
        MAX_REQUESTS - self.requests.available_permits()
    }

    pub(crate) fn working(&self) -> usize {
        MAX_WORKING - self.turns.available_permits()
    }
}

impl Ticket<'_> {
    /// Waits for `step`, but no longer than the request has left.
    pub(crate) async fn in_time<T>(&self, step: impl Future<Output = T>) -> Result<T> {
        let left = self.workers.timeout.saturating_sub(self.since.elapsed());
        tokio::time::timeout(left, step).await.map_err(|_| {
            Error::limit(Limit::Time, format!("no answer within the time limit of {:?}", self.workers.timeout))
        })
    }

    /// Does `work` when its turn comes. It is cancelled when its time is up, or when this future is dropped, which is
    /// what happens when the client leaves.
    pub(crate) async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce(&Budget) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let permit = self.in_time(self.workers.turns.clone().acquire_owned()).await?.expect("it is never closed");
        let budget = self.workers.idle.lock().unwrap().pop().expect("each turn has a budget");
        let turn = Turn { budget, idle: self.workers.idle.clone(), _permit: permit };
        let wanted = CancelOnDrop(Cancel::default());
        let budget = turn.budget.clone().with_cancel(wanted.0.clone());
        let job = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            work(&budget)
        });
        self.in_time(job).await?.unwrap_or_else(|_| Err(Error::failed("knotctl has a bug; please report this input")))
    }
}

/// Held until the work has really ended, which may be after its request has.
struct Turn {
    budget: Budget,
    idle: Arc<Mutex<Vec<Budget>>>,
    _permit: OwnedSemaphorePermit,
}

impl Drop for Turn {
    fn drop(&mut self) {
        self.idle.lock().unwrap().push(self.budget.clone());
    }
}

struct CancelOnDrop(Cancel);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_costs_one_answer_and_no_turn() {
        let workers = Workers::new(&Budget::default().with_memory(4000), Duration::MAX);
        tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
            for _ in 0..=MAX_WORKING {
                let error = workers.admit().unwrap().run::<()>(|_| panic!("on purpose")).await.unwrap_err();
                assert!(error.to_string().contains("bug"));
            }
            assert_eq!(workers.admit().unwrap().run(|budget| Ok(budget.memory())).await, Ok(1000));
        });
    }
}
