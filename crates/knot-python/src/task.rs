//! The one way in which work is done: on other threads, within limits, while Python looks in now and then.
//!
//! Nothing here calls Python. An interpreter that is exiting ends a daemon thread by unwinding its stack, which would
//! abort the process if Rust's frames were on it.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;
use std::time::Duration;

use pyo3::prelude::*;
use solver_support::{Budget, Cancel, Error, Progress};

use crate::job::{Job, Reply};
use crate::limits::Keywords;
use crate::runner::{Runner, receive_soon};

/// How often Python can show progress and notice Ctrl-C.
const TICK: Duration = Duration::from_millis(50);

/// Jobs that are being answered side by side, each with its own timeout. Dropping it cancels them.
#[pyclass(frozen, module = "knotgames._native")]
pub(crate) struct Task {
    running: Mutex<Option<(Runner, Receiver<Vec<Reply>>)>>,
    jobs: usize,
    cancel: Cancel,
    latest: Arc<Latest>,
}

#[pymethods]
impl Task {
    #[new]
    fn new(py: Python<'_>, jobs: Vec<Job>, limits: Keywords) -> Self {
        let (runner, count) = (Runner::take(py, limits.threads()), jobs.len());
        let (cancel, latest) = (Cancel::default(), Arc::new(Latest::default()));
        let replies = runner.submit({
            let (cancel, latest) = (cancel.clone(), latest.clone());
            move |budget| {
                answer_all(&jobs, limits, &limits.limit(budget.clone().with_cancel(cancel).with_progress(latest)))
            }
        });
        Self { running: Mutex::new(Some((runner, replies))), jobs: count, cancel, latest }
    }

    /// Waits a moment without the GIL. Gives the replies in order, or `None` if they aren't ready. Later calls give `[]`.
    fn wait(&self, py: Python<'_>) -> Option<Vec<Reply>> {
        let running = || self.running.lock().expect("nothing that holds it panics");
        let Some((runner, replies)) = running().take() else { return Some(Vec::new()) };
        let (result, replies) =
            py.detach(move || (receive_soon(&replies).map_or_else(|| replies.recv_timeout(TICK), Ok), replies));
        match result {
            Ok(replies) => {
                runner.give_back(py);
                Some(replies)
            }
            Err(RecvTimeoutError::Timeout) => {
                *running() = Some((runner, replies));
                None
            }
            Err(RecvTimeoutError::Disconnected) => {
                Some((0..self.jobs).map(|_| Error::failed("can't start the threads to work on").into()).collect())
            }
        }
    }

    /// The stage, how much of it is done, and its total, if there is news.
    fn progress(&self) -> Option<Report> {
        self.latest.0.lock().ok()?.take()
    }

    /// Asks the work to stop at its next check, where it saves any checkpoint.
    fn cancel(&self) {
        self.cancel.cancel();
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        self.cancel();
    }
}

/// Each job first gets one thread and a share of the memory. One that its share can't hold then gets the whole budget.
fn answer_all(jobs: &[Job], limits: Keywords, whole: &Budget) -> Vec<Reply> {
    let replies: Vec<OnceLock<Reply>> = jobs.iter().map(|_| OnceLock::new()).collect();
    let (next, done) = (AtomicUsize::new(0), AtomicU64::new(0));
    let take_turns = || {
        let share = whole.share().with_threads(1);
        share.install(|| {
            loop {
                whole.check()?;
                let index = next.fetch_add(1, Relaxed);
                let Some(job) = jobs.get(index) else { return Ok(()) };
                let reply = job.answer(&limits.start_clock(&share));
                if !reply.needs_memory() {
                    replies[index].get_or_init(|| reply);
                    whole.report("positions answered", done.fetch_add(1, Relaxed) + 1, Some(jobs.len() as u64));
                }
            }
        })
    };
    if jobs.len() > 1 {
        // What a thread that can't start would have done is left for the others, or for the last pass.
        let workers = 0..whole.threads().min(jobs.len());
        thread::scope(|scope| workers.for_each(|_| drop(thread::Builder::new().spawn_scoped(scope, take_turns))));
    }
    let alone = |job: &Job| whole.check().map_or_else(Reply::from, |()| job.answer(&limits.start_clock(whole)));
    replies.into_iter().zip(jobs).map(|(reply, job)| reply.into_inner().unwrap_or_else(|| alone(job))).collect()
}

type Report = (String, u64, Option<u64>);

/// The last report, if it hasn't been shown.
#[derive(Default)]
struct Latest(Mutex<Option<Report>>);

impl Progress for Latest {
    fn report(&self, stage: &str, done: u64, total: Option<u64>) {
        // A solver's thread never waits for another.
        if let Ok(mut latest) = self.0.try_lock() {
            *latest = Some((stage.to_owned(), done, total));
        }
    }
}
