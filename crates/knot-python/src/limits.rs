//! The keywords that limit threads, memory, time and work.

use std::time::Duration;

use pyo3::prelude::*;
use solver_support::{Budget, Bytes};

/// What the package has made of the keywords, each already checked.
#[derive(Clone, Copy, FromPyObject)]
pub(crate) struct Keywords(Option<usize>, Option<u64>, Option<f64>, f64);

impl Keywords {
    pub(crate) fn threads(self) -> Option<usize> {
        self.0
    }

    /// `budget` with these limits on memory and effort.
    pub(crate) fn limit(self, budget: Budget) -> Budget {
        let Self(_, memory, _, effort) = self;
        memory.into_iter().fold(budget.with_effort(effort), Budget::with_memory)
    }

    /// `budget` with the timeout starting now. One too long to hold never ends.
    pub(crate) fn start_clock(self, budget: &Budget) -> Budget {
        let Self(_, _, seconds, _) = self;
        let timeout = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        timeout.into_iter().fold(budget.clone(), Budget::with_timeout)
    }
}

/// The bytes in an amount such as `4GiB`, unless it is unreadable. Without one, the default limit.
#[pyfunction]
pub(crate) fn memory_limit(amount: Option<&str>) -> Option<u64> {
    amount.map_or_else(|| Some(Budget::default().memory()), |amount| amount.parse().ok().map(|Bytes(bytes)| bytes))
}

/// The seconds in a time such as `5m`, unless it is unreadable.
#[pyfunction]
pub(crate) fn seconds(time: &str) -> Option<f64> {
    time.parse().ok().or_else(|| Some(humantime::parse_duration(time).ok()?.as_secs_f64()))
}
