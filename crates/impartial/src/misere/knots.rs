//! The winning moves of misère Knots, the octal game 4.7, by Allemang's rule.

use solver_support::{Budget, Result};

use super::allemang::{AllemangRule, is_short, t, w};
use crate::answer::MoveList;
use crate::found::Found;
use crate::rulesets::Heap;
use crate::{Basis, Game, HeapRules, Outcome, Play, Solution};

/// From this length on, t(n) and w(n) both grow by one with each knot.
const LONG: u64 = 6;

/// All that the rule needs to know of a sum of strings.
#[derive(Clone, Copy, Default)]
struct Strings {
    evens: u64,
    odds: u64,
    /// How many have a length other than 1 and 3.
    not_short: u64,
    t_total: i128,
    longest: u64,
}

impl Strings {
    fn one(length: u64) -> Self {
        if length == 0 {
            return Self::default();
        }
        let not_short = u64::from(!is_short(length));
        Self { evens: 1 - length % 2, odds: length % 2, not_short, t_total: t(length).into(), longest: length }
    }

    fn and(self, other: Self) -> Self {
        Self {
            evens: self.evens + other.evens,
            odds: self.odds + other.odds,
            not_short: self.not_short + other.not_short,
            t_total: self.t_total + other.t_total,
            longest: self.longest.max(other.longest),
        }
    }

    fn with(self, [a, b]: [u64; 2]) -> Self {
        self.and(Self::one(a)).and(Self::one(b))
    }

    /// How far the longest string outweighs the rest: 0 for not at all, and 2 for by two or more.
    fn lead(self) -> i128 {
        (i128::from(w(self.longest)) - (self.t_total - i128::from(t(self.longest)))).clamp(0, 2)
    }

    fn is_p(self) -> bool {
        AllemangRule::of(self.not_short == 0, self.lead()).is_p(self.evens, self.odds)
    }
}

pub(super) fn solve(game: &Game, lengths: &[u64], max_moves: usize, budget: &Budget) -> Result<Solution> {
    let mut later = vec![Strings::default()];
    for &length in lengths.iter().rev() {
        later.push(later[later.len() - 1].and(Strings::one(length)));
    }
    let outcome = Outcome::p_if(later[lengths.len()].is_p());
    let (mut moves, mut earlier) =
        (MoveList::new(game, Play::Misere, outcome, Basis::Allemang, max_moves, budget), Strings::default());
    for (index, &length) in lengths.iter().enumerate() {
        budget.check()?;
        moves.add(index, Some(winning_options(length, earlier.and(later[lengths.len() - 1 - index]), moves.room())))?;
        earlier = earlier.and(Strings::one(length));
    }
    Ok(moves.finish())
}

/// A move cuts the string between two knots, or unties a knot. As the cut nears the middle the lead only falls, and
/// while it stays the same the outcome depends only on the parity of the cut.
fn winning_options(length: u64, rest: Strings, room: usize) -> Found<Game> {
    let (rules, mut found) = (HeapRules::knots(), Found::default());
    for (total, mut cut) in [(length, 1)].into_iter().chain(length.checked_sub(1).map(|untied| (untied, 0))) {
        let after = |cut: u64| rest.with([total - cut, cut]);
        while cut <= total / 2 {
            let (mut last, mut beyond) = (cut, if cut < LONG { cut + 1 } else { total / 2 + 1 });
            while last + 1 < beyond {
                let middle = last.midpoint(beyond);
                if after(middle).lead() == after(cut).lead() { last = middle } else { beyond = middle }
            }
            for first in (cut..=last).take(2).filter(|&first| after(first).is_p()) {
                let options = (first..=last).step_by(2).map(|cut| Heap::sum(&rules, [total - cut, cut]));
                found.add(((last - first) / 2 + 1).into(), options, room);
            }
            cut = last + 1;
        }
    }
    found
}
