//! The threads that work is done on. They have large stacks, and leave the caller's thread free to notice Ctrl-C.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{hint, mem, process, thread};

use pyo3::Python;
use solver_support::Budget;

/// Waking a thread takes longer than solving a small position, so each side stays awake this long for the other.
const WAKEFULNESS: Duration = Duration::from_micros(100);

/// Staying awake is in vain if the work is long, or if the two share a core. After that, this many waits don't try it.
const RESTS_AFTER_A_MISS: u32 = 32;

static RESTS_LEFT: AtomicU32 = AtomicU32::new(0);

const MAX_IDLE: usize = 4;

/// Locked only with the GIL, which `os.fork` needs too, so no child inherits it locked.
static IDLE: Mutex<Vec<Runner>> = Mutex::new(Vec::new());

type Task = Box<dyn FnOnce(&Budget) + Send>;

/// A pool that serves one call at a time, so that no call waits behind another's work. Dropping it ends its threads.
pub(crate) struct Runner {
    threads: Option<usize>,
    process: u32,
    tasks: Sender<Task>,
}

impl Runner {
    /// An idle runner with this many threads, or one for each core, or else a new one.
    pub(crate) fn take(_: Python<'_>, threads: Option<usize>) -> Self {
        let (mut idle, process) = (IDLE.lock().unwrap_or_else(PoisonError::into_inner), process::id());
        // A forked child has none of its parent's threads, and even dropping their channels could wait on them.
        idle.extract_if(.., |runner| runner.process != process).for_each(mem::forget);
        match idle.iter().rposition(|runner| runner.threads == threads) {
            Some(index) => idle.remove(index),
            None => Self { threads, process, tasks: start(threads) },
        }
    }

    pub(crate) fn give_back(self, _: Python<'_>) {
        let mut idle = IDLE.lock().unwrap_or_else(PoisonError::into_inner);
        if idle.len() == MAX_IDLE {
            idle.remove(0);
        }
        idle.push(self);
    }

    /// Starts `work`, whose budget has the pool's threads. If those can't be started, the channel closes with no result.
    pub(crate) fn submit<T: Send + 'static>(&self, work: impl FnOnce(&Budget) -> T + Send + 'static) -> Receiver<T> {
        let (sender, receiver) = mpsc::sync_channel(1);
        let _ = self.tasks.send(Box::new(move |budget| drop(sender.send(work(budget)))));
        receiver
    }
}

fn start(threads: Option<usize>) -> Sender<Task> {
    let (sender, tasks) = mpsc::channel::<Task>();
    let _ = thread::Builder::new().name("knotgames".to_owned()).spawn(move || {
        let budget = &threads.map_or_else(|| Budget::default().with_all_cores(), |n| Budget::default().with_threads(n));
        budget.install(move || {
            while let Some(task) = receive_soon(&tasks).or_else(|| tasks.recv().ok()) {
                task(budget);
            }
            Ok(())
        })
    });
    sender
}

/// The next message, if it comes within a moment. The thread doesn't sleep.
pub(crate) fn receive_soon<T>(receiver: &Receiver<T>) -> Option<T> {
    if RESTS_LEFT.fetch_update(Relaxed, Relaxed, |left| left.checked_sub(1)).is_ok() {
        return None;
    }
    let start = Instant::now();
    while start.elapsed() < WAKEFULNESS {
        match receiver.try_recv() {
            Ok(message) => return Some(message),
            Err(_) => hint::spin_loop(),
        }
    }
    RESTS_LEFT.store(RESTS_AFTER_A_MISS, Relaxed);
    None
}
