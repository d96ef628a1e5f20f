//! Choosing between search and sweep.
//!
//! A sweep's cost can be estimated beforehand, and a search's isn't. So a search goes first, and is given up once it has taken
//! a share of what the sweep would.

use solver_support::{Budget, Error, ErrorKind, Limit, Result};

use super::spoiler::Verdict;
use super::{Approach, BoardSearch, Cost, Effort, Engine, SpoilerSearch, Subboards};
use crate::sweep::Plan;
use crate::{Board, Player, Question, Search, Side, Sweep, VectorPath};

/// A sweep with less work than this, about a millisecond, is not worth trying to avoid.
const SMALL_SWEEP: u64 = 100_000;

/// The search for the Spoiler's win may take from half a pass's work to twice it. The share grows with the pass, since a
/// large one waits for memory, which its work leaves out.
fn work_for_a_proof(pass_work: u64) -> u64 {
    const FIRST_FULL_SHARE: f64 = 1.5e7;
    (pass_work as f64 * (pass_work as f64 / FIRST_FULL_SHARE).clamp(0.5, 2.0)) as u64
}

/// The share of a pass that the general search may take.
const SHARE_FOR_A_SEARCH: f64 = 0.2;

/// The Spoiler's search spells out long regions choice by choice, which stops paying at about this growth.
const MAX_GROWTH: f64 = 16.0;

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
    proofs: Option<SpoilerSearch<'a>>,
    search: Option<BoardSearch<'a>>,
    over_sweeps: Option<Search<Subboards<'a>>>,
    /// The work spent searching, by the pass of the sweep that it tried to avoid.
    search_work: [u64; 2],
    /// The work that neither `sweep` nor `over_sweeps` counts.
    other_effort: Effort,
}

impl<'a> Auto<'a> {
    /// Prepares to solve `board` beside the games of `side`.
    pub fn new(board: &'a Board, side: &'a Side) -> Self {
        Self {
            board,
            side,
            expected: Expected::default(),
            sweep: Sweep::new(board, side),
            proofs: None,
            search: None,
            over_sweeps: None,
            search_work: [0; 2],
            other_effort: Effort::default(),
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

    /// Looks for the Spoiler's win, if that search suits the question. With no sweep to fall back on, it has no limit.
    fn try_proof(&mut self, question: Question, sweep_work: Option<u64>, budget: &Budget) -> Result<Verdict> {
        let growth = (self.board.choices() as f64).exp2() / self.board.endings() as f64;
        let is_alone = self.expected == Expected::Outcomes || sweep_work.is_none();
        if !is_alone || growth > MAX_GROWTH || self.side.foregone(question.side).is_none() {
            return Ok(Verdict::NoProof);
        }
        let proofs = match &mut self.proofs {
            Some(proofs) => proofs,
            none => match SpoilerSearch::new(self.board, self.side, budget) {
                Err(error) if matches!(error.kind(), ErrorKind::Limit(Limit::Memory | Limit::Size)) => {
                    return Ok(Verdict::NoProof);
                }
                proofs => none.insert(proofs?),
            },
        };
        match sweep_work {
            Some(work) => proofs.prove_within(question, work_for_a_proof(work), budget),
            None if proofs.prove_within(question, u64::MAX, budget)? == Verdict::Proved => Ok(Verdict::Proved),
            None => proofs.prove_widely(question, budget),
        }
    }

    /// Frees the memory of the Spoiler's search, which the other engines may need.
    fn drop_proofs(&mut self) {
        self.other_effort += self.proofs.take().map(|proofs| proofs.effort()).unwrap_or_default();
    }

    /// Whether a search can follow a whole game, with room for any side game.
    fn is_shallow(&self) -> bool {
        self.board.choices() + (self.side.len() as u64) < Search::<Subboards<'_>>::MAX_DEPTH as u64
    }

    fn try_search(&mut self, question: Question, plan: Plan, budget: &Budget) -> Result<Option<Player>> {
        let pass = question.last_to_face(self.board, self.side) as usize;
        let work = self.sweep.likely_work(plan, budget)?;
        let allowance = ((work as f64 * SHARE_FOR_A_SEARCH) as u64).saturating_sub(self.search_work[pass]);
        if allowance == 0 || !self.is_shallow() {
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
        self.search_work[pass] += positions * search.work_per_position();
        self.other_effort.searched += positions;
        Ok(winner)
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
        if self.sweep.knows(question) {
            return self.sweep.winner(question, budget);
        }
        let plan = self.sweep.plan(budget);
        if plan.as_ref().is_ok_and(|plan| plan.work < SMALL_SWEEP) {
            return self.sweep.winner(question, budget);
        }
        let work = plan.as_ref().ok().map(|&plan| self.sweep.likely_work(plan, budget)).transpose()?;
        // What a sweep holds between its two passes is not free for a search.
        let verdict = self.try_proof(question, work, &budget.without_memory(self.sweep.bytes_held()))?;
        if verdict == Verdict::Proved {
            return Ok(Player::Spoiler);
        }
        self.drop_proofs();
        let plan = match plan {
            Ok(plan) => plan,
            Err(too_large) => return self.search_over_sweeps(question, too_large, budget),
        };
        // A game that outlasted one search is too close for the other.
        if verdict == Verdict::NoProof
            && let Some(winner) = self.try_search(question, plan, budget)?
        {
            return Ok(winner);
        }
        self.search = None;
        self.sweep.winner(question, budget)
    }

    fn effort(&self) -> Effort {
        let mut effort = self.sweep.effort();
        effort += self.other_effort;
        effort += self.proofs.as_ref().map(Engine::effort).unwrap_or_default();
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
