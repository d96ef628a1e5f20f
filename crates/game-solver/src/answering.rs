//! What every engine can do, and what it says of itself.

use std::ops::AddAssign;

use solver_support::{Budget, Result};

use crate::{Player, Question};

/// Answers questions about one board beside one list of side games, keeping what it learns. It is sealed.
pub trait Engine: crate::sealed::Sealed {
    /// Who wins with perfect play.
    fn winner(&mut self, question: Question, budget: &Budget) -> Result<Player>;

    /// The work done so far.
    fn effort(&self) -> Effort;

    /// How the answers so far were found.
    fn approach(&self) -> Approach;

    /// What one question is expected to take. Fails if the engine can't work within the budget at all.
    fn cost(&self, budget: &Budget) -> Result<Cost>;
}

/// The ways in which an [`Engine`] finds a winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Approach {
    /// Following the lines of play that matter.
    Search,
    /// Going backward through every position.
    Sweep,
    /// Searching the first moves, and sweeping what they leave.
    SearchOverSweeps,
}

/// An [`Engine`]'s estimate of what it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cost {
    /// The time on one thread, in units of about ten nanoseconds. A sweep takes less when its states merge,
    /// and a search can't foresee it.
    pub work: Option<u64>,
    /// The memory. A search fills any more that it is given with what it has learned.
    pub bytes: u64,
}

/// The work that an [`Engine`] has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effort {
    /// Positions visited by search.
    pub searched: u64,
    /// Passes of the sweep over the whole board.
    pub sweeps: u64,
    /// Passes of the sweep over a part of it, at the leaves of a search.
    pub partial_sweeps: u64,
}

impl AddAssign for Effort {
    fn add_assign(&mut self, other: Self) {
        self.searched += other.searched;
        self.sweeps += other.sweeps;
        self.partial_sweeps += other.partial_sweeps;
    }
}
