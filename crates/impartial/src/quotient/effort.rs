//! The limits on one computation.

use serde::Serialize;
use solver_support::{Budget, Error};

/// The steps allowed at the usual effort, each about one look-up in a table. Counting steps, not time, gives every
/// machine the same answer.
const USUAL_STEPS: u64 = 6_000_000_000;

/// What ended the work before a quotient was complete.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Stop {
    /// The last heap asked for was reached.
    Heaps,
    /// The next heap or position needed a monoid of over the greatest order allowed.
    #[serde(rename = "max-order")]
    Order,
    /// The allowance of work ran out.
    Work,
}

/// Why a position couldn't be added.
pub(super) enum Halt {
    /// The quotient so far is the answer.
    At(Stop),
    Failed(Error),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

pub(super) type Step<T> = Result<T, Halt>;

pub(super) struct Effort<'a> {
    pub(super) max_order: usize,
    /// The memory held, roughly.
    pub(super) bytes: usize,
    steps: u64,
    next_check: u64,
    budget: &'a Budget,
}

impl<'a> Effort<'a> {
    pub(super) fn new(max_order: usize, budget: &'a Budget) -> Self {
        Self { max_order, bytes: 0, steps: 0, next_check: 0, budget }
    }

    pub(super) fn spend(&mut self, steps: usize) -> Step<()> {
        self.steps += steps as u64;
        if self.steps < self.next_check {
            return Ok(());
        }
        self.next_check = self.steps + (1 << 18);
        self.require(0)?;
        self.budget.check()?;
        if self.steps > self.budget.steps(USUAL_STEPS) { Err(Halt::At(Stop::Work)) } else { Ok(()) }
    }

    /// Checks that there is room for this many more bytes.
    pub(super) fn require(&self, bytes: usize) -> Step<()> {
        Ok(self.budget.require_memory((self.bytes + bytes) as u64, "the misère quotient")?)
    }
}
