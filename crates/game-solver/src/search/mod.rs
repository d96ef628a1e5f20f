//! Parallel search with a transposition table, for any finite game that one of two players wins.

mod fork;
mod table;
mod worker;

use std::hash::Hash;
use std::ops::AddAssign;
use std::sync::Mutex;

pub(crate) use fork::{Fork, Stop};
use solver_support::{Budget, Result};
use table::Table;
use worker::Run;

/// The rules of a game. The players alternate, and one who has no move loses.
///
/// Whose turn it is belongs in the position when the players differ.
pub trait Game: Sync {
    /// A state of play.
    type Position: Send + Sync;
    /// A way from one position to another.
    type Move: Send + Sync;
    /// Stands for a position in the transposition table.
    type Key: Hash + Eq + Send + Sync;

    /// A key that only positions with the same winner share. The more that share it, the faster the
    /// search. `None` leaves out a position that is cheaper to search than to look up.
    fn key(&self, position: &Self::Position) -> Option<Self::Key>;

    /// Appends the moves, the most promising first. Moves known to lose may be left out.
    fn moves(&self, position: &Self::Position, moves: &mut Vec<Self::Move>);

    /// The position after `chosen`.
    fn play(&self, position: &Self::Position, chosen: &Self::Move) -> Self::Position;

    /// Whether the player to move wins, if that is quickly known without playing on.
    fn verdict(&self, _position: &Self::Position) -> Option<bool> {
        None
    }

    /// Whether the player to move wins, if a slower method than [`Game::verdict`] can tell. It is
    /// asked only about positions that aren't in the table, and its answer is stored there.
    fn resolve(&self, _position: &Self::Position, _budget: &Budget) -> Result<Option<bool>> {
        Ok(None)
    }

    /// Whether enough work lies under `position` to share its moves between threads.
    fn is_worth_sharing(&self, _position: &Self::Position, depth: usize) -> bool {
        depth < 4
    }

    /// The most memory that a key holds on the heap.
    fn key_heap_bytes(&self) -> usize {
        0
    }
}

/// What a search has done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Statistics {
    /// Positions visited.
    pub positions: u64,
    /// Positions answered by the table.
    pub hits: u64,
    /// Entries forgotten to stay within the memory budget.
    pub evictions: u64,
}

impl AddAssign for Statistics {
    fn add_assign(&mut self, other: Self) {
        self.positions += other.positions;
        self.hits += other.hits;
        self.evictions += other.evictions;
    }
}

/// A search that keeps what it learns from one question to the next.
///
/// The first move of a position is tried alone, since it often wins. The rest are shared between
/// threads, and the first win stops the others.
pub struct Search<G: Game> {
    game: G,
    table: Table<G::Key>,
    statistics: Mutex<Statistics>,
}

impl<G: Game> Search<G> {
    /// The longest line of play that a search follows.
    pub const MAX_DEPTH: usize = 2_000;

    /// Prepares to search `game`.
    pub fn new(game: G) -> Self {
        Self { game, table: Table::new(), statistics: Mutex::default() }
    }

    /// The rules being searched.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// Whether the player to move wins `position`.
    pub fn mover_wins(&mut self, position: &G::Position, budget: &Budget) -> Result<bool> {
        let answer = self.mover_wins_within(position, u64::MAX, budget)?;
        Ok(answer.expect("no search visits 2^64 positions"))
    }

    /// Like [`Search::mover_wins`], but gives up with `None` after about `positions` more positions.
    pub fn mover_wins_within(
        &mut self,
        position: &G::Position,
        positions: u64,
        budget: &Budget,
    ) -> Result<Option<bool>> {
        self.table.limit_to(budget.memory(), self.game.key_heap_bytes());
        let give_up_at = self.statistics().positions.saturating_add(positions);
        budget.install(|| Run { search: self, budget, give_up_at }.solve(position))
    }

    /// What the search has done so far.
    pub fn statistics(&self) -> Statistics {
        *self.statistics.lock().expect("counting doesn't panic")
    }

    /// How many positions the table holds.
    pub fn remembered(&self) -> usize {
        self.table.len()
    }
}
