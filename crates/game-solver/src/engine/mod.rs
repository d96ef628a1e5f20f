//! The ways to answer questions about a [`Board`].

mod auto;
mod cube;
mod spoiler;
mod subboards;

use std::ops::AddAssign;

pub use auto::{Auto, Expected};
use cube::Cube;
use solver_support::{Budget, Error, Limit, Result};
pub use spoiler::SpoilerSearch;
use subboards::Subboards;

use crate::{Board, Player, Question, Search, Side};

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

/// Searches a board, ordering and cutting the moves by the targets that they leave.
///
/// It is far quicker than a [`Sweep`](crate::Sweep) when the win is easy, and slower when it is close.
pub struct BoardSearch<'a> {
    board: &'a Board,
    side: &'a Side,
    search: Rules<'a>,
}

enum Rules<'a> {
    Cube(Search<Cube<'a>>),
    Regions(Search<Subboards<'a>>),
}

impl<'a> BoardSearch<'a> {
    /// Prepares to search `board` beside the games of `side`.
    pub fn new(board: &'a Board, side: &'a Side, budget: &Budget) -> Self {
        let search = match Cube::new(board, side, budget) {
            Some(cube) => Rules::Cube(Search::new(cube)),
            None => Rules::Regions(Search::new(Subboards::new(board, side, None))),
        };
        Self { board, side, search }
    }

    /// Like [`Engine::winner`], but gives up with `None` after about this much more of a sweep's `work`.
    fn winner_within(&mut self, question: Question, work: u64, budget: &Budget) -> Result<Option<Player>> {
        question.check(self.board, self.side)?;
        let deepest = Search::<Cube<'_>>::MAX_DEPTH as u64;
        if self.board.choices() > deepest {
            return Err(Error::limit(Limit::Size, format!("a search follows at most {deepest} moves")));
        }
        let held = self.bytes(budget);
        budget.require_memory(held, "the search")?;
        let (budget, positions) = (&budget.without_memory(held), work / self.work_per_position());
        let first_wins = match &mut self.search {
            Rules::Cube(search) => search.mover_wins_within(&search.game().start(question), positions, budget)?,
            Rules::Regions(search) => search.mover_wins_within(&search.game().start(question), positions, budget)?,
        };
        Ok(first_wins.map(|wins| question.first.or_opponent(wins)))
    }

    /// The memory that the search needs besides its transposition table.
    fn bytes(&self, budget: &Budget) -> u64 {
        match &self.search {
            Rules::Cube(search) => search.game().bytes(budget),
            Rules::Regions(search) => search.game().bytes(budget),
        }
    }

    /// Roughly what a position costs, in the units of a sweep's plan.
    fn work_per_position(&self) -> u64 {
        match self.search {
            Rules::Cube(_) => 40,
            Rules::Regions(_) => 50 + self.board.endings() as u64 / 100,
        }
    }
}

impl Engine for BoardSearch<'_> {
    fn winner(&mut self, question: Question, budget: &Budget) -> Result<Player> {
        loop {
            if let Some(winner) = self.winner_within(question, u64::MAX, budget)? {
                return Ok(winner);
            }
        }
    }

    fn effort(&self) -> Effort {
        let statistics = match &self.search {
            Rules::Cube(search) => search.statistics(),
            Rules::Regions(search) => search.statistics(),
        };
        Effort { searched: statistics.positions, ..Effort::default() }
    }

    fn approach(&self) -> Approach {
        Approach::Search
    }

    fn cost(&self, budget: &Budget) -> Result<Cost> {
        Ok(Cost { work: None, bytes: self.bytes(budget) })
    }
}
