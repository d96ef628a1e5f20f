//! The recursion of a search, on one thread and on several.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;
use solver_support::{Budget, Error, Result};

use super::{Fork, Game, Search, Statistics, Stop};

/// A thread looks at the budget and at the other threads this often.
const POSITIONS_BETWEEN_CHECKS: u64 = 256;

/// One question put to a search.
pub(super) struct Run<'a, G: Game> {
    pub(super) search: &'a Search<G>,
    pub(super) budget: &'a Budget,
    pub(super) give_up_at: u64,
}

struct Worker<'a, G: Game> {
    run: &'a Run<'a, G>,
    fork: Option<&'a Fork<'a>>,
    /// Emptied lists of moves, kept to save allocating them again.
    spare_lists: Vec<Vec<G::Move>>,
    /// Positions visited by this worker and those that it started.
    visited: u64,
    unreported: Statistics,
    unreported_entries: usize,
}

impl<G: Game> Run<'_, G> {
    pub(super) fn solve(&self, position: &G::Position) -> Result<Option<bool>> {
        self.budget.check()?;
        match Worker::new(self, None).mover_wins(position, 0) {
            Ok(wins) => Ok(Some(wins)),
            Err(Stop::GaveUp | Stop::Overtaken) => Ok(None),
            Err(Stop::Failed(error)) => Err(error),
        }
    }
}

impl<'a, G: Game> Worker<'a, G> {
    fn new(run: &'a Run<'a, G>, fork: Option<&'a Fork<'a>>) -> Self {
        Self {
            run,
            fork,
            spare_lists: Vec::new(),
            visited: 0,
            unreported: Statistics::default(),
            unreported_entries: 0,
        }
    }

    fn mover_wins(&mut self, position: &G::Position, depth: usize) -> Result<bool, Stop> {
        let Search { game, table, .. } = self.run.search;
        self.visited += 1;
        self.unreported.positions += 1;
        if self.unreported.positions >= POSITIONS_BETWEEN_CHECKS {
            self.check()?;
        }
        if let Some(wins) = game.verdict(position) {
            return Ok(wins);
        }
        let key = game.key(position);
        if let Some(wins) = key.as_ref().and_then(|key| table.get(key)) {
            self.unreported.hits += 1;
            return Ok(wins);
        }
        let before = self.visited;
        let wins = match game.resolve(position, self.run.budget).map_err(Stop::Failed)? {
            Some(wins) => wins,
            None => self.has_winning_move(position, depth)?,
        };
        if let Some(key) = key {
            table.insert(key, wins, self.visited - before);
            self.unreported_entries += 1;
        }
        Ok(wins)
    }

    fn has_winning_move(&mut self, position: &G::Position, depth: usize) -> Result<bool, Stop> {
        if depth >= Search::<G>::MAX_DEPTH {
            return Err(Stop::Failed(Error::at_most("a search follows", Search::<G>::MAX_DEPTH, "moves")));
        }
        let game = &self.run.search.game;
        let mut moves = self.spare_lists.pop().unwrap_or_default();
        game.moves(position, &mut moves);
        let share = moves.len() > 2 && game.is_worth_sharing(position, depth) && rayon::current_num_threads() > 1;
        let (alone, shared) = moves.split_at(if share { 1 } else { moves.len() });
        let mut wins = false;
        for chosen in alone {
            if !self.mover_wins(&game.play(position, chosen), depth + 1)? {
                wins = true;
                break;
            }
        }
        if share && !wins {
            wins = self.any_wins_in_parallel(position, shared, depth)?;
        }
        moves.clear();
        self.spare_lists.push(moves);
        Ok(wins)
    }

    /// The threads take the moves in order, so that the promising ones are still tried first.
    fn any_wins_in_parallel(&mut self, position: &G::Position, moves: &[G::Move], depth: usize) -> Result<bool, Stop> {
        let (run, next) = (self.run, AtomicUsize::new(0));
        let fork = Fork::under(self.fork);
        let try_moves = |worker: &mut Worker<'_, G>| {
            while let Some(chosen) = moves.get(next.fetch_add(1, Relaxed)) {
                if fork.is_over() {
                    return Err(Stop::Overtaken);
                }
                if !worker.mover_wins(&run.search.game.play(position, chosen), depth + 1)? {
                    return Ok(true);
                }
            }
            Ok(false)
        };
        let take_part = |_| {
            let mut worker = Worker::new(run, Some(&fork));
            let result = try_moves(&mut worker);
            if !matches!(result, Ok(false)) {
                fork.end();
            }
            (result, worker.visited)
        };
        let parts: Vec<_> = (0..rayon::current_num_threads().min(moves.len())).into_par_iter().map(take_part).collect();
        self.visited += parts.iter().map(|(_, visited)| visited).sum::<u64>();
        // One win settles the position whatever became of the other moves; a loss needs them all.
        let weight = |result: &Result<bool, Stop>| match result {
            Ok(true) => 4,
            Err(Stop::Failed(_)) => 3,
            Err(Stop::GaveUp) => 2,
            Err(Stop::Overtaken) => 1,
            Ok(false) => 0,
        };
        parts.into_iter().map(|(result, _)| result).max_by_key(weight).unwrap_or(Ok(false))
    }

    fn check(&mut self) -> Result<(), Stop> {
        let positions = self.report();
        self.run.budget.check().map_err(Stop::Failed)?;
        self.run.budget.report("search", positions, None);
        match self.fork {
            _ if positions >= self.run.give_up_at => Err(Stop::GaveUp),
            Some(fork) if fork.is_over() => Err(Stop::Overtaken),
            _ => Ok(()),
        }
    }

    /// Adds this worker's counts to the search's, and returns the positions that it has visited in all.
    fn report(&mut self) -> u64 {
        self.unreported.evictions = self.run.search.table.account(std::mem::take(&mut self.unreported_entries));
        let mut statistics = self.run.search.statistics.lock().expect("counting doesn't panic");
        *statistics += std::mem::take(&mut self.unreported);
        statistics.positions
    }
}

impl<G: Game> Drop for Worker<'_, G> {
    fn drop(&mut self) {
        self.report();
    }
}
