//! A search built for the Spoiler's win, on a board with few targets.
//!
//! - **Counting.** He can halve the targets with each move, so he has won once he has m moves and fewer than 2^m are left.
//! - **Narrow choice.** Only his few moves that keep the fewest targets are tried, and first any that is already proved.
//! - **Passes and zones.** A proof's *zone* is the axes on which it has him move. Her move outside the zone only removes
//!   targets, so a proof that he wins if she passes also answers all those moves.
//! - **Symmetry.** A position shares its proof with its mirror image, and her equal openings are tried once.
//! - **Sweeps.** A small position that is still close is swept.

mod counting;
mod node;
mod notes;
mod proof;
mod subcube;
mod targets;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use fearless_simd::Level;
use solver_support::{Budget, Error, Limit, Result};

use self::node::{Node, Shape};
use self::notes::Notes;
use self::proof::{Attempt, FULL_WIDTH, Prover};
use self::targets::{Live, Targets};
use super::cube::{self, MAX_AXES};
use super::{Approach, Cost, Effort, Engine};
use crate::board::ones;
use crate::search::Stop;
use crate::{Board, Choice, Player, Question, Side};

/// How many of his moves are tried in each turn, in one attempt after another. The last attempt is exact.
const WIDTHS: [u8; 3] = [2, 5, FULL_WIDTH];

/// The search reads about this many words in the time that a sweep takes for one line.
const WORDS_PER_LINE: u64 = 8;

/// A target takes this much in a list. Each thread's lists along a line of play add up to at most two whole ones.
const BYTES_PER_TARGET: u64 = 9;

/// The notes take this much for each target, if the budget allows.
const NOTE_BYTES_PER_TARGET: u64 = 32;

/// Proves that the Spoiler wins a board with few targets, far sooner than the other engines. It is exact when the Seeker
/// wins too, but then slow.
///
/// The board may have 30 choices. A side game must have a winner that doesn't depend on the play, as spare moves do.
///
/// ```
/// use game_solver::{Board, Budget, Engine, Player, Question, Side, SpoilerSearch};
///
/// // The Seeker wants 13 pluses or more among 16 choices.
/// let (budget, side) = (Budget::default(), Side::default());
/// let board = Board::from_fn(vec![1; 16], |totals| totals.iter().sum::<u32>() > 12, &budget)?;
/// let mut search = SpoilerSearch::new(&board, &side, &budget)?;
/// assert_eq!(search.winner(Question::first(Player::Seeker), &budget)?, Player::Spoiler);
/// # Ok::<(), game_solver::Error>(())
/// ```
pub struct SpoilerSearch<'a> {
    board: &'a Board,
    side: &'a Side,
    shape: Shape<'a>,
    targets: Targets,
    notes: Notes,
    bytes: u64,
    work: AtomicU64,
}

/// How one attempt at a proof ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
    Proved,
    NoProof,
    OutOfWork,
}

impl<'a> SpoilerSearch<'a> {
    /// Lists the targets. Fails if the board has too many choices, or they don't fit in memory.
    pub fn new(board: &'a Board, side: &'a Side, budget: &Budget) -> Result<Self> {
        let axes = board.choices();
        if axes > MAX_AXES as u64 {
            return Err(Error::at_most("this search takes", MAX_AXES, "choices"));
        }
        budget.require_memory(board.bytes() + (1 << axes) / 8, "the search")?;
        let table = cube::expand(board);
        let count: u64 = table.iter().map(|word| u64::from(word.count_ones())).sum();
        let lists = board.bytes() + (1 << axes) / 8 + count * BYTES_PER_TARGET * (1 + 2 * budget.threads() as u64);
        budget.require_memory(lists, "the search")?;
        budget.check()?;
        let has_single_choices = axes == board.regions().len() as u64;
        let notes = Notes::new((count * NOTE_BYTES_PER_TARGET).min((budget.memory() - lists) / 2));
        Ok(Self {
            board,
            side,
            shape: Shape {
                axes: (1 << axes) - 1,
                mirror: board.is_mirror_symmetric(),
                symmetries: if has_single_choices { board.symmetries() } else { &[] },
            },
            targets: Targets::new(ones(&table).map(|corner| corner as u32), count as usize, Level::new()),
            bytes: lists + notes.bytes(),
            notes,
            work: AtomicU64::new(0),
        })
    }

    /// Tries the narrow widths, for about this much of a sweep's `work`.
    pub(super) fn prove_within(&self, question: Question, work: u64, budget: &Budget) -> Result<Verdict> {
        let give_up_at = self.work.load(Relaxed).saturating_add(work.saturating_mul(WORDS_PER_LINE));
        self.attempt(question, WIDTHS[0], give_up_at, budget)
    }

    /// The same with more of his moves, for a board that is too large for any other engine.
    pub(super) fn prove_widely(&self, question: Question, budget: &Budget) -> Result<Verdict> {
        self.attempt(question, WIDTHS[1], u64::MAX, budget)
    }

    fn attempt(&self, question: Question, width: u8, give_up_at: u64, budget: &Budget) -> Result<Verdict> {
        question.check(self.board, self.side)?;
        match self.side.foregone(question.side) {
            Some(Player::Seeker) => {}
            Some(Player::Spoiler) => return Ok(Verdict::Proved),
            None => return Err(Error::limit(Limit::Size, "this search takes no side game but spare moves")),
        }
        budget.check()?;
        let attempt = Attempt {
            shape: &self.shape,
            notes: &self.notes,
            level: Level::new(),
            work: &self.work,
            give_up_at,
            budget,
        };
        // Two spare moves change nothing, since either player can answer one with the other.
        let has_spare = self.side.is_odd(question.side);
        let start = Node { open: self.shape.axes, pluses: 0, left: self.board.choices() as u8, has_spare };
        let ask = |prover: &mut Prover<'_>, node, live: Live<'_>| match question.first {
            Player::Seeker => prover.seeker_moves(node, live, width),
            Player::Spoiler => prover.spoiler_moves(node, live, width),
        };
        budget.install(|| {
            let (mut prover, all) = (Prover::new(&attempt), self.targets.whole());
            let proof = match question.after {
                None => ask(&mut prover, start, all),
                Some(turn) => {
                    let axis = self.board.regions()[..turn.region].iter().sum::<u32>() as usize;
                    let (plus, on_plus_side) = (turn.choice == Choice::Plus, prover.count(all, 1 << axis)[axis]);
                    prover.play(
                        start,
                        all,
                        (if plus { on_plus_side } else { all.count - on_plus_side }, (axis, plus)),
                        ask,
                    )
                }
            };
            prover.finish();
            match proof {
                Ok(zone) => Ok(if zone.is_some() { Verdict::Proved } else { Verdict::NoProof }),
                Err(Stop::GaveUp | Stop::Overtaken) => Ok(Verdict::OutOfWork),
                Err(Stop::Failed(error)) => Err(error),
            }
        })
    }
}

impl Engine for SpoilerSearch<'_> {
    fn winner(&mut self, question: Question, budget: &Budget) -> Result<Player> {
        for width in WIDTHS {
            if self.attempt(question, width, u64::MAX, budget)? == Verdict::Proved {
                return Ok(Player::Spoiler);
            }
        }
        Ok(Player::Seeker)
    }

    fn effort(&self) -> Effort {
        Effort { searched: self.work.load(Relaxed).div_ceil(proof::WORK_PER_POSITION), ..Effort::default() }
    }

    fn approach(&self) -> Approach {
        Approach::Search
    }

    fn cost(&self, _: &Budget) -> Result<Cost> {
        Ok(Cost { work: None, bytes: self.bytes })
    }
}
