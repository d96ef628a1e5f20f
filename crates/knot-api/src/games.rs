//! The most recent games, with their layouts and what has been solved in them.
//!
//! A request always carries its whole game, so forgetting one costs only time.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, TryLockError};
use std::thread;
use std::time::Duration;

use figures::KnotFigure;
use knot_core::Move;
use knot_game::{Contest, Player, Solver};
use solver_support::{Budget, Result};

use crate::question::Question;

const MAX_GAMES: usize = 8;

/// What to set aside for them. A [`Contest`]'s tables take up to 16 MiB.
pub(crate) const BYTES: u64 = MAX_GAMES as u64 * (17 << 20);

pub(crate) struct Games {
    solver: Solver,
    /// The latest first.
    recent: Mutex<VecDeque<Arc<Game>>>,
}

pub(crate) struct Game {
    text: String,
    first: Player,
    /// Outside the lock, so that a picture never waits for a solve.
    figure: KnotFigure,
    contest: Mutex<Option<Contest>>,
    solver: Solver,
}

impl Games {
    pub(crate) fn new(solver: Solver) -> Self {
        Self { solver, recent: Mutex::default() }
    }

    pub(crate) fn count(&self) -> usize {
        self.recent.lock().unwrap().len()
    }

    /// The game that `question` is about. Fails if it is too large to draw.
    pub(crate) fn find(&self, question: &Question, budget: &Budget) -> Result<Arc<Game>> {
        let first = question.first()?;
        if let Some(known) = promote(&mut self.recent.lock().unwrap(), &question.text, first) {
            return Ok(known);
        }
        let figure =
            question.sketch.as_ref().map_or_else(|| KnotFigure::of(&question.start, budget), KnotFigure::of_sketch)?;
        let mut recent = self.recent.lock().unwrap();
        // Another request may have added it during the layout.
        Ok(promote(&mut recent, &question.text, first).unwrap_or_else(|| {
            let text = question.text.clone();
            let game = Arc::new(Game { text, first, figure, contest: Mutex::default(), solver: self.solver });
            recent.truncate(MAX_GAMES - 1);
            recent.push_front(game.clone());
            game
        }))
    }
}

fn promote(recent: &mut VecDeque<Arc<Game>>, text: &str, first: Player) -> Option<Arc<Game>> {
    let game = recent.remove(recent.iter().position(|game| game.text == text && game.first == first)?)?;
    recent.push_front(game.clone());
    Some(game)
}

impl Game {
    pub(crate) fn figure_after(&self, moves: &[Move]) -> Result<KnotFigure> {
        moves.iter().try_fold(self.figure.clone(), KnotFigure::after)
    }

    /// Brings the kept contest to the question's moves, and asks it something.
    pub(crate) fn ask<T>(
        &self,
        question: &Question,
        budget: &Budget,
        ask: impl FnOnce(&mut Contest) -> Result<T>,
    ) -> Result<T> {
        let mut kept = self.lock(budget)?;
        // Taken out meanwhile, so that a panic leaves nothing half changed behind.
        let mut contest = kept.take().unwrap_or_else(|| Contest::new(question.start.clone(), self.first, self.solver));
        let answer = follow(&mut contest, &question.moves).and_then(|()| ask(&mut contest));
        *kept = Some(contest);
        answer
    }

    /// Polls, so that a request whose client has left doesn't sit out another's solve.
    fn lock(&self, budget: &Budget) -> Result<MutexGuard<'_, Option<Contest>>> {
        loop {
            match self.contest.try_lock() {
                Ok(guard) => return Ok(guard),
                Err(TryLockError::Poisoned(guard)) => return Ok(guard.into_inner()),
                Err(TryLockError::WouldBlock) => budget.check()?,
            }
            thread::sleep(Duration::from_millis(2));
        }
    }
}

fn follow(contest: &mut Contest, moves: &[Move]) -> Result<()> {
    while !moves.starts_with(contest.moves()) {
        contest.undo();
    }
    moves[contest.moves().len()..].iter().try_for_each(|next| contest.play(next.clone()))
}

#[cfg(test)]
mod tests {
    use solver_support::{Cancel, ErrorKind};

    use super::*;

    fn best_move(games: &Games, position: &str, after: &str, budget: &Budget) -> Result<Option<Move>> {
        let body = serde_json::json!({"position": position, "after": after, "first": "knotter"});
        let question = Question::new(serde_json::from_value(body).unwrap(), &solver_support::Context::default())?;
        games.find(&question, budget)?.ask(&question, budget, |contest| contest.best_move(budget))
    }

    #[test]
    fn later_replies_need_no_work_until_the_game_is_the_oldest() {
        let (games, budget, cancel) = (Games::new(Solver::default()), Budget::default(), Cancel::default());
        cancel.cancel();
        let no_work = Budget::default().with_cancel(cancel);
        best_move(&games, "8_18", "", &budget).unwrap();
        for (other, after) in ["1+", "1+,2-,5+", "3-", "", "8+,1+"].iter().cycle().take(2 * MAX_GAMES).enumerate() {
            let fresh = best_move(&Games::new(Solver::default()), "8_18", after, &budget);
            assert_eq!(best_move(&games, "8_18", after, &no_work), Ok(fresh.unwrap()));
            best_move(&games, &format!("[{}(1),(2)]", 2 * other), "", &budget).unwrap();
        }
        for copies in 1..=MAX_GAMES {
            best_move(&games, &format!("{copies}*[(1)]"), "", &budget).unwrap();
        }
        assert_eq!(games.count(), MAX_GAMES);
        assert_eq!(best_move(&games, "8_18", "1+", &no_work).unwrap_err().kind(), ErrorKind::Cancelled);
    }
}
