//! A sequence in brief.

use serde::Serialize;

/// A [`Sequence`](crate::Sequence) in three numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// The value of the largest heap.
    pub last: u64,
    /// The greatest value.
    pub max: u64,
    /// How many heaps have value 0.
    pub zeros: u64,
}
