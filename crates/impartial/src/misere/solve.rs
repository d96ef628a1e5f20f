//! Choosing how to solve a game in misère play.

use solver_support::{Budget, Result};

use super::{allemang, by_quotient, knots, search};
use crate::game::{Part, Tameness};
use crate::rulesets::Heap;
use crate::values::Valuer;
use crate::{Game, HeapRules, Play, Solution, sums};

pub(crate) fn solve(game: &Game, max_moves: usize, budget: &Budget) -> Result<Solution> {
    if let Some(mut valuer) = if_tame(game, budget)? {
        return sums::solve(game, Play::Misere, max_moves, &mut valuer);
    }
    match as_heaps(game) {
        Some((rules, heaps)) if *rules == HeapRules::knots() => {
            Ok(Solution { allemang: Some(allemang(game)?), ..knots::solve(game, &heaps, max_moves, budget)? })
        }
        Some((rules, heaps)) => by_quotient::solve(game, rules, &heaps, max_moves, budget),
        None => search::solve(game, search::max_positions(budget), max_moves, budget),
    }
}

/// The rules and sizes, if the game is all heaps under one rule.
fn as_heaps(game: &Game) -> Option<(&HeapRules, Vec<u64>)> {
    let rules = &game.parts.first()?.downcast::<Heap>()?.rules;
    let sizes =
        game.parts.iter().map(|part| part.downcast::<Heap>().filter(|heap| heap.rules == *rules).map(|heap| heap.size));
    Some((rules, sizes.collect::<Option<_>>()?))
}

/// A valuer that knows which positions are singular, if theory says that some summands are tame and the others turn out
/// to be. Those that theory covers may then be of any size.
pub(crate) fn if_tame<'a>(game: &Game, budget: &'a Budget) -> Result<Option<Valuer<'a>>> {
    let others: Vec<Part> = game.parts.iter().filter(|part| part.tameness() == Tameness::Unknown).cloned().collect();
    if !others.is_empty() && others.len() == game.parts.len() {
        return Ok(None);
    }
    let mut valuer = Valuer::new(game, budget);
    Ok(valuer.finds_tame(&others)?.then_some(valuer))
}
