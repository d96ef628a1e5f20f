//! How the threads of a search stop each other.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use solver_support::Error;

/// Why a line of search ended without an answer.
pub(crate) enum Stop {
    /// Another thread has answered a position above this one.
    Overtaken,
    GaveUp,
    Failed(Error),
}

/// A position whose moves are shared between threads.
pub(crate) struct Fork<'a> {
    over: AtomicBool,
    parent: Option<&'a Fork<'a>>,
}

impl<'a> Fork<'a> {
    pub(crate) fn under(parent: Option<&'a Self>) -> Self {
        Self { over: AtomicBool::new(false), parent }
    }

    /// Tells the other threads that their moves no longer matter.
    pub(crate) fn end(&self) {
        self.over.store(true, Relaxed);
    }

    pub(crate) fn is_over(&self) -> bool {
        self.over.load(Relaxed) || self.parent.is_some_and(Fork::is_over)
    }
}
