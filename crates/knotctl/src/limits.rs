//! The flags that limit threads, memory, time and work.

use std::time::Duration;

use clap::{Args, value_parser};
use solver_support::{Budget, Bytes, ErrorKind, Limit};

use crate::flags::{duration, factor};

/// What the process needs besides its solvers: code, stacks and a batch's queues.
const PROCESS_BYTES: u64 = 10 << 20;

#[derive(Args)]
#[command(next_help_heading = "Limits")]
pub(crate) struct Limits {
    /// How many threads to use [default: one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    /// The most memory to use, such as 4GiB [default: three quarters of what is free]
    #[arg(long, global = true, value_name = "SIZE")]
    pub(crate) memory: Option<Bytes>,

    /// The most time for each position, such as 30s, 5m or 2h
    #[arg(long, global = true, value_name = "TIME", value_parser = duration)]
    pub(crate) timeout: Option<Duration>,

    /// Multiply every limit on steps of work by F, such as 10 or 0.5
    #[arg(long, global = true, value_name = "F", default_value = "1", value_parser = factor)]
    effort: f64,
}

impl Limits {
    /// The whole process's budget, without a deadline. It starts no thread and measures nothing.
    pub(crate) fn budget(&self) -> Budget {
        let budget = match self.threads {
            Some(count) => Budget::default().with_threads(count.into()),
            None => Budget::default().with_all_cores(),
        };
        let budget = budget.with_effort(self.effort);
        match self.memory {
            Some(Bytes(bytes)) => budget.with_memory(bytes - PROCESS_BYTES.min(bytes / 2)),
            None => budget,
        }
    }
}

/// How to lift the limit that an error of this kind ran into.
pub(crate) fn remedy(kind: ErrorKind) -> Option<&'static str> {
    match kind {
        ErrorKind::Limit(Limit::Memory) => Some("raise the limit with --memory"),
        ErrorKind::Limit(Limit::Time) => Some("allow more time with --timeout"),
        ErrorKind::Limit(Limit::Work) => Some("raise the limit with --max-precrossings"),
        ErrorKind::Limit(Limit::Effort) => Some("allow more steps with --effort"),
        _ => None,
    }
}
