//! Choosing between search and sweep.
//!
//! A sweep's cost is known beforehand, and a search's isn't. So a search goes first, and is given up once it has taken
//! a share of what the sweep would.

use solver_support::{Budget, Error, Result};

use super::{Approach, BoardSearch, Cost, Effort, Engine, Subboards};
use crate::sweep::Plan;
use crate::{Board, Player, Question, Search, Side, Sweep, Turn, VectorPath};

/// A sweep with less work than this, about a millisecond, is not worth trying to avoid.
const SMALL_SWEEP: u64 = 100_000;

/// The share of a pass that a search may usually take.
const USUAL_SHARE: f64 = 0.2;

/// A search with the Seeker first takes about this many times as long as one that the Spoiler wins moving first.
const SEEKER_FIRST_SLOWDOWN: u64 = 10;

/// Where that predicts less than a pass, the search may take a little over a pass.
const SHARE_AFTER_AN_EASY_WIN: f64 = 1.2;

/// A board that doesn't fit after this many moves would need too many sweeps.
const MAX_MOVES_ABOVE_SWEEPS: usize = 10;

/// What an [`Auto`] will be asked, which decides how much a sweep is worth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Expected {
    /// Who wins one game, with one player first or with each. A pass of the sweep then answers a single question.
    #[default]
    Outcomes,
    /// Questions about many first moves or side games, all of which two passes answer.
    Survey,
}

/// Tries a short search, which settles easy wins at once, and then sweeps. When the sweep doesn't fit
/// in memory it searches the first moves, and treats each part that fits in the same way.
pub struct Auto<'a> {
    board: &'a Board,
    side: &'a Side,
    expected: Expected,
    sweep: Sweep<'a>,
    search: Option<BoardSearch<'a>>,
    over_sweeps: Option<Search<Subboards<'a>>>,
    /// The work spent searching, by the pass of the sweep that it tried to avoid.
    search_work: [u64; 2],
    /// The work that neither `sweep` nor `over_sweeps` counts.
    other_effort: Effort,
    /// The latest question with the Spoiler first, and the work spent searching it.
    spoiler_first: Option<(Question, u64)>,
}

impl<'a> Auto<'a> {
    /// Prepares to solve `board` beside the games of `side`.
    pub fn new(board: &'a Board, side: &'a Side) -> Self {
        Self {
            board,
            side,
            expected: Expected::default(),
            sweep: Sweep::new(board, side),
            search: None,
            over_sweeps: None,
            search_work: [0; 2],
            other_effort: Effort::default(),
            spoiler_first: None,
        }
    }

    /// Says what will be asked. It changes only the time that the answers take.
    #[must_use]
    pub fn expecting(self, expected: Expected) -> Self {
        Self { expected, ..self }
    }

    /// Sweeps the whole board with these instructions instead of the widest.
    #[must_use]
    pub fn with_path(self, path: VectorPath) -> Self {
        Self { sweep: self.sweep.with_path(path), ..self }
    }

    /// The share of a pass that the search of `question` may take.
    fn share_for_search(&self, question: Question, pass_work: u64) -> f64 {
        let other_order = Question { first: Player::Spoiler, ..question };
        match self.spoiler_first {
            _ if pass_work < SMALL_SWEEP || !self.is_shallow() => 0.0,
            Some((asked, work)) if asked == other_order && self.expected == Expected::Outcomes => {
                let was_easy = work > 0 && work < pass_work / SEEKER_FIRST_SLOWDOWN;
                if was_easy { SHARE_AFTER_AN_EASY_WIN } else { 0.0 }
            }
            _ => USUAL_SHARE,
        }
    }

    /// Whether a search can follow a whole game, with room for any side game.
    fn is_shallow(&self) -> bool {
        self.board.choices() + (self.side.len() as u64) < Search::<Subboards<'_>>::MAX_DEPTH as u64
    }

    fn try_search(&mut self, question: Question, plan: Plan, budget: &Budget) -> Result<Option<Player>> {
        let pass = question.last_to_face(self.board, self.side) as usize;
        let allowance = (plan.work as f64 * self.share_for_search(question, plan.work)) as u64;
        let allowance = allowance.saturating_sub(self.search_work[pass]);
        if allowance == 0 {
            return Ok(None);
        }
        // The allocator may keep what the table took, and the sweep must still fit.
        let spare = budget.without_memory(plan.bytes + self.board.bytes());
        let spare = spare.clone().with_memory(spare.memory().max(budget.memory() / 32));
        let search = self.search.get_or_insert_with(|| BoardSearch::new(self.board, self.side, &spare));
        if search.cost(&spare)?.bytes > spare.memory() {
            return Ok(None);
        }
        let before = search.effort().searched;
        let winner = search.winner_within(question, allowance, &spare)?;
        let positions = search.effort().searched - before;
        let work = positions * search.work_per_position();
        self.search_work[pass] += work;
        self.other_effort.searched += positions;
        if question.first == Player::Spoiler {
            self.spoiler_first = Some((question, work));
        }
        Ok(winner)
    }

    /// A Spoiler who moves both first and last nearly always wins by keeping the fewest targets, and what that leaves
    /// takes a third of a pass to sweep. Drops the search, whose memory the sweep may need.
    fn best_move_wins(&mut self, question: Question, budget: &Budget) -> Result<bool> {
        let best = self.search.take().and_then(|search| search.best_turn(question));
        let is_favoured = self.expected == Expected::Outcomes
            && question.first == Player::Spoiler
            && question.last_to_face(self.board, self.side) == Player::Seeker;
        let is_cheaper = |turn: &Turn| self.board.regions()[turn.region] == 1 && !self.board.is_mirror_symmetric();
        let Some(turn) = best.filter(|turn| is_favoured && is_cheaper(turn)) else { return Ok(false) };
        let (rest, reply) = (self.board.after(turn), Question { first: Player::Seeker, ..question });
        self.other_effort.sweeps += 1;
        Ok(Sweep::new(&rest, self.side).winner(reply, &budget.without_memory(self.board.bytes()))? == Player::Spoiler)
    }

    fn search_over_sweeps(&mut self, question: Question, too_large: Error, budget: &Budget) -> Result<Player> {
        let table_budget = budget.clone().with_memory(budget.memory() / 32);
        let held = table_budget.memory() + self.board.bytes() + Subboards::line_bytes(self.board);
        let part_budget = budget.without_memory(held).quiet();
        if !self.fits_after_a_few_moves(&part_budget) {
            return Err(too_large);
        }
        let rules = || Search::new(Subboards::new(self.board, self.side, Some(part_budget)));
        let search = self.over_sweeps.get_or_insert_with(rules);
        let first_wins = search.mover_wins(&search.game().start(question), &table_budget)?;
        Ok(question.first.or_opponent(first_wins))
    }

    fn fits_after_a_few_moves(&self, budget: &Budget) -> bool {
        let mut regions = self.board.regions().to_vec();
        for _ in 0..MAX_MOVES_ABOVE_SWEEPS {
            if let Some(longest) = regions.iter_mut().max() {
                *longest -= 1;
            }
            regions.retain(|&size| size > 0);
        }
        let plan = Plan::new(&regions, self.side.len(), false, budget.threads(), budget.memory());
        plan.is_some_and(|plan| plan.bytes <= budget.memory())
    }
}

impl Engine for Auto<'_> {
    fn winner(&mut self, question: Question, budget: &Budget) -> Result<Player> {
        question.check(self.board, self.side)?;
        if !self.sweep.knows(question) {
            let plan = match self.sweep.plan(budget) {
                Ok(plan) => plan,
                Err(too_large) => return self.search_over_sweeps(question, too_large, budget),
            };
            if let Some(winner) = self.try_search(question, plan, budget)? {
                return Ok(winner);
            }
            if self.best_move_wins(question, budget)? {
                return Ok(question.first);
            }
        }
        self.sweep.winner(question, budget)
    }

    fn effort(&self) -> Effort {
        let mut effort = self.sweep.effort();
        effort += self.other_effort;
        if let Some(search) = &self.over_sweeps {
            effort.searched += search.statistics().positions;
            effort += search.game().part_effort();
        }
        effort
    }

    fn approach(&self) -> Approach {
        match self.effort() {
            Effort { partial_sweeps: 1.., .. } => Approach::SearchOverSweeps,
            Effort { sweeps: 1.., .. } => Approach::Sweep,
            _ => Approach::Search,
        }
    }

    fn cost(&self, budget: &Budget) -> Result<Cost> {
        // Past a sweep that fits, it takes what memory there is, for a time that can't be foreseen.
        Ok(self.sweep.cost(budget).unwrap_or(Cost { work: None, bytes: budget.memory() }))
    }
}
