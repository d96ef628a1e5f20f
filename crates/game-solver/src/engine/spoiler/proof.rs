//! The recursion that proves a win for the Spoiler, on one thread and on several.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use fearless_simd::{Level, dispatch};
use rayon::prelude::*;
use solver_support::Budget;

use super::counting::{self, Answers};
use super::node::{Axes, MAX_AXES, Moves, Node, Settle, Shape, each};
use super::notes::{Finding, Notes};
use super::subcube;
use super::targets::{Counts, Live, Targets};
use crate::search::{Fork, Stop};

/// With this width every move is tried, so that a failed proof is a win for the Seeker.
pub(super) const FULL_WIDTH: u8 = u8::MAX;

/// Work is counted in words read. A position costs this much besides.
pub(super) const WORK_PER_POSITION: u64 = 600;

/// A thread reports its work and looks at the budget this often.
const WORK_BETWEEN_CHECKS: u64 = 1 << 18;

// These thresholds compare the targets with the counting bound, which says how large the proof will be.

/// Below this, a position is quicker to prove again than to look up.
const WORTH_NOTING: f64 = 1.4;
/// From this on, more of his moves are looked up in the hope that one is already proved.
const WORTH_MORE_LOOKUPS: f64 = 4.0;
/// Up to this, a win against a pass is likely enough to be tried.
const WORTH_A_PASS: f64 = 4.0;
/// From this on, her moves are shared between threads.
const WORTH_SHARING: f64 = 16.0;

/// How many of his moves are looked up, below and above `WORTH_MORE_LOOKUPS`.
const LOOKUPS: [usize; 2] = [3, 10];

/// The zone of a proof, or `None` if there is none within the width.
pub(super) type Proof = Result<Option<Axes>, Stop>;

/// What all the threads of one attempt share.
pub(super) struct Attempt<'a> {
    pub(super) shape: &'a Shape<'a>,
    pub(super) notes: &'a Notes,
    pub(super) level: Level,
    pub(super) work: &'a AtomicU64,
    pub(super) give_up_at: u64,
    pub(super) budget: &'a Budget,
}

pub(super) struct Prover<'a> {
    attempt: &'a Attempt<'a>,
    fork: Option<&'a Fork<'a>>,
    /// Emptied buffers, kept to save allocating them again.
    masks: Vec<Vec<u64>>,
    lists: Vec<Targets>,
    work: u64,
    reported: u64,
}

/// How far some targets are above the counting bound of a position with the Seeker to move.
fn excess(count: u32, node: Node) -> f64 {
    f64::from(count) / f64::from(node.bound())
}

impl<'a> Prover<'a> {
    pub(super) fn new(attempt: &'a Attempt<'a>) -> Self {
        Self { attempt, fork: None, masks: Vec::new(), lists: Vec::new(), work: 0, reported: 0 }
    }

    /// A proof with the Seeker to move, in which he tries `width` moves a turn.
    pub(super) fn seeker_moves(&mut self, node: Node, live: Live<'_>, width: u8) -> Proof {
        if live.count < node.bound() || node.left == 0 {
            return Ok((live.count < node.bound()).then_some(0));
        }
        self.pace()?;
        let before = self.work;
        let finding = if subcube::is_worth_sweeping(node, live, self.attempt.budget) {
            let (spoiler_wins, work) = subcube::sweep(node, live, self.attempt.budget).map_err(Stop::Failed)?;
            self.work += work;
            if spoiler_wins { Finding::Proved(node.open) } else { Finding::Failed(FULL_WIDTH) }
        } else {
            self.answer_every_move(node, live, width)?.map_or(Finding::Failed(width), Finding::Proved)
        };
        if excess(live.count, node) >= WORTH_NOTING {
            self.attempt.notes.insert(self.attempt.shape.key(node), finding, self.work - before);
        }
        Ok(finding.zone())
    }

    fn answer_every_move(&mut self, node: Node, live: Live<'_>, width: u8) -> Proof {
        let counts = self.count(live, node.open);
        let answers = counting::answer(node, live, &counts, self.attempt.level);
        self.work += answers.strings_read * live.mask.len() as u64;
        let is_done = answers.threats.is_empty() && (answers.beats_a_pass || !node.has_spare);
        if is_done || !live.is_sparse() {
            return self.answer_threats(node, live, &counts, answers, width);
        }
        let mut list = self.lists.pop().unwrap_or_default();
        list.gather(live, self.attempt.level);
        self.work += 2 * u64::from(live.count);
        let proof = self.answer_threats(node, list.whole(), &counts, answers, width);
        self.lists.push(list);
        proof
    }

    fn answer_threats(&mut self, node: Node, live: Live<'_>, counts: &Counts, answers: Answers, width: u8) -> Proof {
        let Answers { fewest, beats_a_pass, replies, mut threats, .. } = answers;
        let (mut zone, mut unanswered) = (0, node.open);
        if node.has_spare && !beats_a_pass {
            let Some(found) = self.spoiler_chooses(Node { has_spare: false, ..node }, live, counts, width)? else {
                return Ok(None);
            };
            // With an odd number left, her spare move gives him a turn that her other moves wouldn't.
            (zone, unanswered) = (found, if node.left.is_multiple_of(2) { found } else { node.open });
        } else if !beats_a_pass && !threats.is_empty() && 2.0 * excess(fewest, node) <= WORTH_A_PASS {
            let passed = Node { left: node.left - 1, ..node };
            if let Some(found) = self.spoiler_chooses(passed, live, counts, 1)? {
                (zone, unanswered) = (found, found);
            }
        }
        zone = each(unanswered).fold(zone, |zone, axis| zone | replies[axis]);
        threats.retain(|&mut (_, (axis, _))| unanswered >> axis & 1 == 1);
        if self.attempt.shape.drop_images(node, &mut threats) {
            zone = node.open;
        }
        // Her strongest move is the likeliest to refute him.
        threats.sort_unstable_by_key(|&(count, _)| std::cmp::Reverse(count));
        if threats.len() > 2 && excess(live.count, node) >= WORTH_SHARING && rayon::current_num_threads() > 1 {
            return Ok(self.answer_in_parallel(node, live, &threats, width)?.map(|found| found | zone));
        }
        for &threat in &threats {
            let Some(found) =
                self.play(node, live, threat, |prover, node, live| prover.spoiler_moves(node, live, width))?
            else {
                return Ok(None);
            };
            zone |= found;
        }
        Ok(Some(zone))
    }

    fn answer_in_parallel(&mut self, node: Node, live: Live<'_>, threats: &Moves, width: u8) -> Proof {
        let (attempt, next, fork) = (self.attempt, AtomicUsize::new(0), Fork::under(self.fork));
        let take_part = |_| {
            let (mut prover, mut proof) = (Prover { fork: Some(&fork), ..Prover::new(attempt) }, Ok(Some(0)));
            while let Ok(Some(zone)) = proof
                && let Some(&threat) = threats.get(next.fetch_add(1, Relaxed))
            {
                let found =
                    prover.play(node, live, threat, |prover, node, live| prover.spoiler_moves(node, live, width));
                proof = found.map(|found| found.map(|found| found | zone));
            }
            if !matches!(proof, Ok(Some(_))) {
                fork.end();
            }
            (proof, prover.finish())
        };
        let parts: Vec<_> = (0..rayon::current_num_threads()).into_par_iter().map(take_part).collect();
        let shared: u64 = parts.iter().map(|(_, work)| work).sum();
        (self.work, self.reported) = (self.work + shared, self.reported + shared);
        // One refutation settles the position whatever became of the other moves; a proof needs them all.
        let combine = |a: Proof, b: Proof| match (a, b) {
            (Ok(None), _) | (_, Ok(None)) => Ok(None),
            (Ok(Some(a)), Ok(Some(b))) => Ok(Some(a | b)),
            (Ok(_) | Err(Stop::Overtaken), Err(stop)) | (Err(stop), _) => Err(stop),
        };
        parts.into_iter().map(|(proof, _)| proof).fold(Ok(Some(0)), combine)
    }

    /// A proof with the Spoiler to move.
    pub(super) fn spoiler_moves(&mut self, node: Node, live: Live<'_>, width: u8) -> Proof {
        let counts = self.count(live, node.open);
        self.spoiler_chooses(node, live, &counts, width)
    }

    fn spoiler_chooses(&mut self, node: Node, live: Live<'_>, counts: &Counts, width: u8) -> Proof {
        let is_counted = live.count >> node.left.div_ceil(2) == 0;
        if is_counted || node.left == 0 {
            return Ok(is_counted.then_some(0));
        }
        let mut options = Moves::new();
        for axis in each(node.open) {
            let sides = [(live.count - counts[axis], (axis, false)), (counts[axis], (axis, true))];
            options.push(sides[0].min(sides[1]));
            options.extend((width == FULL_WIDTH).then(|| sides[0].max(sides[1])));
        }
        let mut untried = Moves::new();
        for rank in 0..options.len() {
            // Only the first few are ever needed, so they are picked one at a time.
            let least = (rank..options.len()).min_by_key(|&index| options[index].0).unwrap_or(rank);
            options.swap(rank, least);
            let (count, settle) = options[rank];
            let excess = excess(count, node.after(settle));
            let lookups = if excess < WORTH_NOTING { 0 } else { LOOKUPS[usize::from(excess >= WORTH_MORE_LOOKUPS)] };
            if excess < 1.0 {
                return Ok(Some(1 << settle.0));
            } else if rank >= lookups.max(width.into()) {
                break;
            }
            match (lookups > 0).then(|| self.attempt.notes.get(self.attempt.shape.key(node.after(settle)))).flatten() {
                Some(Finding::Proved(zone)) => return Ok(Some(zone | 1 << settle.0)),
                Some(Finding::Failed(failed)) if failed >= width => {}
                _ => untried.extend((rank < width.into()).then_some((count, settle))),
            }
        }
        for &(count, settle) in &untried {
            let go_on = |prover: &mut Self, node, live: Live<'_>| prover.seeker_moves(node, live, width);
            if let Some(zone) = self.play(node, live, (count, settle), go_on)? {
                return Ok(Some(zone | 1 << settle.0));
            }
        }
        if node.has_spare && width == FULL_WIDTH {
            return self.seeker_moves(Node { has_spare: false, ..node }, live, width);
        }
        Ok(None)
    }

    /// Goes on from the position after a move that keeps `count` targets.
    pub(super) fn play(
        &mut self,
        node: Node,
        live: Live<'_>,
        (count, settle): (u32, Settle),
        go_on: impl FnOnce(&mut Self, Node, Live<'_>) -> Proof,
    ) -> Proof {
        let mut mask = self.masks.pop().unwrap_or_default();
        dispatch!(self.attempt.level, _ => live.restrict(settle, &mut mask));
        let proof = go_on(self, node.after(settle), Live { mask: &mask, count, ..live });
        self.masks.push(mask);
        proof
    }

    pub(super) fn count(&mut self, live: Live<'_>, open: Axes) -> Counts {
        let mut counts = [0; MAX_AXES];
        self.work += u64::from(open.count_ones()) * live.mask.len() as u64;
        dispatch!(self.attempt.level, _ => {
            for axis in each(open) {
                counts[axis] = live.count_plus(axis);
            }
        });
        counts
    }

    fn pace(&mut self) -> Result<(), Stop> {
        self.work += WORK_PER_POSITION;
        if self.work - self.reported < WORK_BETWEEN_CHECKS {
            return Ok(());
        }
        let total = self.report();
        self.attempt.budget.check().map_err(Stop::Failed)?;
        self.attempt.budget.report("search", total / WORK_PER_POSITION, None);
        match self.fork {
            _ if total >= self.attempt.give_up_at => Err(Stop::GaveUp),
            Some(fork) if fork.is_over() => Err(Stop::Overtaken),
            _ => Ok(()),
        }
    }

    fn report(&mut self) -> u64 {
        let new = self.work - std::mem::replace(&mut self.reported, self.work);
        self.attempt.work.fetch_add(new, Relaxed) + new
    }

    /// Reports the rest of its work, and says how much it did in all.
    pub(super) fn finish(mut self) -> u64 {
        self.report();
        self.work
    }
}
