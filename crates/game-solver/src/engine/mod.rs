//! The ways to answer questions about a [`Board`].

mod auto;
mod cube;
mod spoiler;
mod subboards;

pub use auto::{Auto, Expected};
use cube::Cube;
use solver_support::{Budget, Error, Limit, Result};
pub use spoiler::SpoilerSearch;
use subboards::Subboards;

use crate::{Approach, Board, Cost, Effort, Engine, Player, Question, Search, Side};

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

impl crate::sealed::Sealed for Auto<'_> {}
impl crate::sealed::Sealed for BoardSearch<'_> {}
impl crate::sealed::Sealed for SpoilerSearch<'_> {}
