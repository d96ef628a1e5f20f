//! Two ways to find exchanges after which lines of a grid merge: a quick one, and one that tries them all.

use rustc_hash::FxHashSet;
use solver_support::{Budget, Result};

use super::STAGE;
use super::grid::{Axis, Grid, GridMove, Pair};

/// A step is about one comparison of two lines. This many take under a millisecond.
const STEPS_BETWEEN_CHECKS: u64 = 1 << 16;

/// Making a grid's key and looking it up takes this many steps for each line.
const KEY_STEPS_PER_LINE: u64 = 8;

/// What a grid that has been seen takes beside its key: its place in a set that may grow, and on the path.
const BYTES_PER_SEEN: usize = 96;

/// How a search through every exchange ended.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Search {
    Square,
    /// No exchanges lead to a merge, so the grid is knotted.
    Stuck,
    Unfinished,
}

/// A grid that only ever gets smaller.
pub(super) struct Shrinker {
    grid: Grid,
    /// The moves so far, if they are wanted.
    moves: Option<Vec<GridMove>>,
    rng: fastrand::Rng,
    steps: u64,
    next_check: u64,
}

impl Shrinker {
    pub(super) fn new(grid: Grid) -> Self {
        Self { grid, moves: None, rng: fastrand::Rng::with_seed(0), steps: 0, next_check: STEPS_BETWEEN_CHECKS }
    }

    pub(super) fn recording(grid: Grid) -> Self {
        Self { moves: Some(Vec::new()), ..Self::new(grid) }
    }

    pub(super) fn grid(&self) -> &Grid {
        &self.grid
    }

    pub(super) fn into_moves(self) -> Vec<GridMove> {
        self.moves.unwrap_or_default()
    }

    fn is_square(&self) -> bool {
        self.grid.size() == Grid::LEAST_SIZE
    }

    /// Slides random lines for about `steps`, and says whether that led to the square.
    ///
    /// A line goes as far as it can. Stopping it at a random place is over a hundred times slower on hard unknots.
    pub(super) fn slide_at_random(&mut self, steps: u64, budget: &Budget) -> Result<bool> {
        let last_step = self.steps.saturating_add(steps);
        while !self.is_square() && self.steps < last_step {
            self.keep_to(budget, 0)?;
            let (axis, mut line) = (Axis::BOTH[usize::from(self.rng.bool())], self.rng.usize(..self.grid.size()));
            let (ahead, joins_ahead) = self.room(axis, line, Grid::next);
            let (behind, joins_behind) = self.room(axis, line, Grid::previous);
            self.steps += (2 + ahead + behind) as u64;
            if joins_ahead || !joins_behind && self.rng.bool() {
                for _ in 0..ahead {
                    self.exchange(axis, line);
                    line = self.grid.next(line);
                }
            } else {
                for _ in 0..behind {
                    line = self.grid.previous(line);
                    self.exchange(axis, line);
                }
                line = self.grid.previous(line);
            }
            if joins_ahead || joins_behind {
                self.merge(axis, line);
            }
        }
        Ok(self.is_square())
    }

    /// How many lines `line` can pass in one direction, and whether it can merge with the one that stops it.
    fn room(&self, axis: Axis, line: usize, onward: impl Fn(&Grid, usize) -> usize) -> (usize, bool) {
        let (mut passed, mut other) = (0, onward(&self.grid, line));
        loop {
            match self.grid.pair(axis, line, other) {
                Pair::Apart => (passed, other) = (passed + 1, onward(&self.grid, other)),
                pair => return (passed, pair == Pair::Joined),
            }
        }
    }

    /// Goes depth first through the grids that exchanges reach, for about `steps`, and starts afresh after each merge.
    pub(super) fn search(&mut self, steps: u64, budget: &Budget) -> Result<Search> {
        let last_step = self.steps.saturating_add(steps);
        // Exchanges are numbered, so that the path also says which to try next on the way back.
        let numbered = |number: usize| (Axis::BOTH[number % 2], number / 2);
        let (mut seen, mut path, mut untried) = (FxHashSet::from_iter([self.grid.key()]), Vec::new(), 0);
        while !self.is_square() {
            let size = self.grid.size();
            self.keep_to(budget, seen.len() * (size * size_of::<[u32; 2]>() + BYTES_PER_SEEN))?;
            if self.steps >= last_step {
                return Ok(Search::Unfinished);
            }
            self.steps += KEY_STEPS_PER_LINE * size as u64;
            let first = |wanted: Pair, from: usize| {
                (from..2 * size).find(|&number| {
                    let (axis, line) = numbered(number);
                    self.grid.pair(axis, line, self.grid.next(line)) == wanted
                })
            };
            if untried == 0
                && let Some((axis, line)) = first(Pair::Joined, 0).map(numbered)
            {
                self.merge(axis, line);
                (seen, path) = (FxHashSet::from_iter([self.grid.key()]), Vec::new());
                continue;
            }
            if let Some(number) = first(Pair::Apart, untried) {
                let (axis, line) = numbered(number);
                self.exchange(axis, line);
                path.push(number);
                if seen.insert(self.grid.key()) {
                    untried = 0;
                    continue;
                }
            }
            let Some(number) = path.pop() else { return Ok(Search::Stuck) };
            let (axis, line) = numbered(number);
            self.grid.exchange(axis, line);
            self.moves.as_mut().and_then(Vec::pop);
            untried = number + 1;
        }
        Ok(Search::Square)
    }

    fn exchange(&mut self, axis: Axis, line: usize) {
        self.grid.exchange(axis, line);
        self.record(GridMove::Exchange(axis, line as u32));
    }

    fn merge(&mut self, axis: Axis, line: usize) {
        // Renumbering the later lines is much quicker than comparing them.
        self.steps += self.grid.size() as u64 / 8;
        self.grid.merge(axis, line);
        self.record(GridMove::Merge(axis, line as u32));
    }

    fn record(&mut self, made: GridMove) {
        if let Some(moves) = &mut self.moves {
            moves.push(made);
        }
    }

    /// Now and then reports progress, and fails if the time is up or the moves don't fit beside `bytes` more.
    fn keep_to(&mut self, budget: &Budget, bytes: usize) -> Result<()> {
        if self.steps < self.next_check {
            return Ok(());
        }
        self.next_check = self.steps + STEPS_BETWEEN_CHECKS;
        budget.report(STAGE, self.steps, None);
        let recorded = self.moves.as_ref().map_or(0, |moves| 2 * size_of_val(&moves[..]));
        budget.require_memory((bytes + recorded) as u64, STAGE)?;
        budget.check()
    }
}
