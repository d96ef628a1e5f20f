//! Exact search over sums of simplified forms.

use game_solver::Search;
use solver_support::{Budget, Error, Limit, Result};

use crate::answer::MoveList;
use crate::forms::Forms;
use crate::found::Found;
use crate::tree::{Sum, Tree};
use crate::{Basis, Game, Outcome, Play, Solution};

/// The most positions that one question may visit.
pub(super) fn max_positions(budget: &Budget) -> u64 {
    budget.steps(100_000_000)
}

struct Sums<'a> {
    forms: &'a Forms,
    /// How many summands the search starts from.
    summands: usize,
}

impl<'a> game_solver::Game for Sums<'a> {
    type Position = Sum;
    type Move = (usize, &'a Sum);
    type Key = Sum;

    fn key(&self, sum: &Sum) -> Option<Sum> {
        Some(sum.clone())
    }

    /// Misère play mostly follows normal play, so the moves that would win that come first.
    fn moves(&self, sum: &Sum, moves: &mut Vec<Self::Move>) {
        let total = self.forms.grundy(sum);
        moves.extend(self.forms.moves(sum));
        moves.sort_by_cached_key(|&(place, option)| {
            (
                (total ^ self.forms.grundy(&sum[place..=place]) ^ self.forms.grundy(option)).min(2),
                usize::MAX - place,
                option.last(),
            )
        });
    }

    fn play(&self, sum: &Sum, chosen: &Self::Move) -> Sum {
        Forms::after(sum, *chosen)
    }

    /// This covers the empty sum, which the player to move wins.
    fn verdict(&self, sum: &Sum) -> Option<bool> {
        self.forms.misere(sum).map(|value| value != 0)
    }

    fn is_worth_sharing(&self, sum: &Sum, depth: usize) -> bool {
        depth < 3 && sum.last().is_some_and(|&largest| largest > 12)
    }

    fn key_heap_bytes(&self) -> usize {
        48.max(16 + size_of::<u32>() * self.summands)
    }
}

/// Outcomes of sums of one set of forms, within one allowance of positions.
pub(super) struct Outcomes<'a> {
    search: Search<Sums<'a>>,
    positions: u64,
    budget: Budget,
}

impl<'a> Outcomes<'a> {
    /// For sums of about so many `summands`. The forms count against the budget.
    pub(super) fn new(forms: &'a Forms, summands: usize, positions: u64, budget: &Budget) -> Self {
        Self { search: Search::new(Sums { forms, summands }), positions, budget: budget.without_memory(forms.bytes()) }
    }

    pub(super) fn of(&mut self, sum: &Sum) -> Result<Outcome> {
        let left = self.positions.saturating_sub(self.search.statistics().positions);
        let message =
            || format!("the game is too large to search: misère play visits at most {} positions", self.positions);
        let wins = self.search.mover_wins_within(sum, left, &self.budget)?.filter(|_| left > 0);
        Ok(Outcome::p_if(!wins.ok_or_else(|| Error::limit(Limit::Effort, message()))?))
    }
}

/// Solves a game by visiting at most this many positions.
pub(super) fn solve(game: &Game, positions: u64, max_moves: usize, budget: &Budget) -> Result<Solution> {
    let tree = Tree::of(&game.parts, budget)?;
    let (forms, simplified) = Forms::of(&tree, budget)?;
    let mut outcomes = Outcomes::new(&forms, tree.roots.len(), positions, &budget.without_memory(tree.bytes));
    let outcome = outcomes.of(&Forms::translate(&tree.roots, &simplified))?;
    let mut moves = MoveList::new(game, Play::Misere, outcome, Basis::Search, max_moves, budget);
    for (index, part) in game.parts.iter().enumerate().filter(|_| outcome == Outcome::N) {
        let mut found = Found::default();
        for (option, sum) in part.options().zip(&tree.options[tree.roots[index] as usize]) {
            budget.check()?;
            let (option, after) = (option?, [&tree.roots[..index], sum, &tree.roots[index + 1..]].concat());
            if outcomes.of(&Forms::translate(&after, &simplified))? == Outcome::P {
                found.add(1, [option], moves.room());
            }
        }
        moves.add(index, Some(found))?;
    }
    Ok(moves.finish())
}
