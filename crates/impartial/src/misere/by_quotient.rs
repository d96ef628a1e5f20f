//! Solving a sum of heaps through the ruleset's verified quotient.

use solver_support::{Budget, Error, Limit, Result};

use super::search;
use crate::answer::MoveList;
use crate::limits::is_too_large;
use crate::quotient::HeapQuotient;
use crate::rulesets::Heap;
use crate::{Basis, Game, HeapRules, Outcome, Play, Quotient, Solution};

/// A short search comes first if there are at most this many counters in all, and visits at most so many positions.
const SHORT_SEARCH: (u64, u64) = (200, 100_000);

/// Past this, at the usual effort, a search would only fail after listing millions of moves.
const USUAL_SEARCHED_HEAP: u64 = 100_000_000;

/// Solves heaps under one rule by a short search, or the quotient, or else the full search.
pub(super) fn solve(
    game: &Game,
    rules: &HeapRules,
    heaps: &[u64],
    max_moves: usize,
    budget: &Budget,
) -> Result<Solution> {
    if heaps.iter().fold(0, |total, &heap| heap.saturating_add(total)) <= SHORT_SEARCH.0 {
        match search::solve(game, SHORT_SEARCH.1, max_moves, budget) {
            Err(error) if is_too_large(&error) => {}
            result => return result,
        }
    }
    let largest = heaps.iter().copied().max().unwrap_or(0);
    let quotient = HeapQuotient::of(rules, largest.min(Quotient::MAX_HEAPS), Quotient::DEFAULT_MAX_ORDER, budget)?;
    let reached = quotient.last_heap();
    if quotient.period().is_some() || reached >= largest {
        return read_off(game, rules, heaps, &quotient, max_moves, budget);
    }
    let help = format!("the misère quotient of {rules} is verified only to heap {reached}");
    if largest > budget.steps(USUAL_SEARCHED_HEAP) {
        return Err(Error::limit(Limit::Effort, format!("a heap of {largest} is too large to search in misère play"))
            .with_help(help));
    }
    search::solve(game, search::max_positions(budget), max_moves, budget)
        .map_err(|error| if is_too_large(&error) { error.with_help(help) } else { error })
}

fn read_off(
    game: &Game,
    rules: &HeapRules,
    heaps: &[u64],
    quotient: &HeapQuotient,
    max_moves: usize,
    budget: &Budget,
) -> Result<Solution> {
    let mut later = vec![quotient.value(&[])];
    for &heap in heaps.iter().rev() {
        later.push(quotient.times(later[later.len() - 1], quotient.value(&[heap])));
    }
    let outcome = Outcome::p_if(quotient.is_p(later[heaps.len()]));
    let (mut moves, mut earlier) =
        (MoveList::new(game, Play::Misere, outcome, Basis::Quotient, max_moves, budget), later[0]);
    for (index, &heap) in heaps.iter().enumerate() {
        budget.check()?;
        let rest = quotient.times(earlier, later[heaps.len() - 1 - index]);
        let wins = |option: [u64; 2]| quotient.is_p(quotient.times(rest, quotient.value(&option)));
        let found = rules.options_where(heap, quotient.period(), moves.room(), wins);
        moves.add(index, Some(found.map(|heaps| Heap::sum(rules, heaps))))?;
        earlier = quotient.times(earlier, quotient.value(&[heap]));
    }
    Ok(moves.finish())
}
