//! The dense, bit-parallel sweep.

mod columns;
mod endings;
mod graph;
mod group;
mod kernel;
mod layout;
mod matrix;
mod plan;
mod rows;
mod solved;
mod storage;
mod vector;

pub(crate) use kernel::LOW_HALVES;
use kernel::Tile;
use layout::Layout;
use matrix::Pass;
pub(crate) use plan::Plan;
pub use solved::{SolvedTable, State};
use solver_support::{Budget, Error, Limit, Result};
use storage::Storage;
pub use vector::VectorPath;

use crate::{Approach, Board, Choice, Cost, Effort, Engine, Player, Question, Side};

const TOO_LARGE: &str = "the game is too large to sweep: its regions must split into two groups of at most 2^26 \
                         positions each, so no region may have over 11,583 choices";

/// Plays every position of a board backward from the end, one bit a position.
///
/// The sizes of the regions and the number of side games set a bound on its time, and it needs at most about
/// a quarter of a bit of memory for each position. A board that is its own mirror image takes half
/// of both, and states that play alike are swept only once. Two passes answer every [`Question`]; each is
/// made when it is first needed.
pub struct Sweep<'a> {
    board: &'a Board,
    side: &'a Side,
    path: VectorPath,
    mirror: bool,
    /// The share of the positions that merging is likely to leave.
    share_left: Option<f64>,
    layout: Option<Layout>,
    /// Kept from the first pass for the second, since fresh pages cost a quarter of a pass.
    storage: Option<Storage>,
    /// The results of [`Pass::run`], by the player who faces the end.
    passes: [Option<Vec<Vec<bool>>>; 2],
}

impl<'a> Sweep<'a> {
    /// Prepares to sweep `board` beside every game of `side`.
    pub fn new(board: &'a Board, side: &'a Side) -> Self {
        let mirror = board.is_mirror_symmetric();
        Self {
            board,
            side,
            path: VectorPath::default(),
            mirror,
            share_left: None,
            layout: None,
            storage: None,
            passes: [None, None],
        }
    }

    /// Uses these instructions instead of the widest.
    #[must_use]
    pub fn with_path(self, path: VectorPath) -> Self {
        Self { path, ..self }
    }

    /// The plan for one pass, if it fits the budget.
    pub(crate) fn plan(&self, budget: &Budget) -> Result<Plan> {
        let memory = budget.memory().saturating_sub(self.board.bytes());
        let plan = Plan::new(self.board.regions(), self.side.len(), self.mirror, budget.threads(), memory)
            .ok_or_else(|| Error::limit(Limit::Size, TOO_LARGE))?;
        budget.require_memory(plan.bytes + self.board.bytes(), "the sweep")?;
        Ok(plan)
    }

    pub(crate) fn bytes_held(&self) -> u64 {
        self.layout.as_ref().map_or(0, |layout| layout.plan.bytes)
    }

    /// Whether the pass that answers `question` has been made.
    pub(crate) fn knows(&self, question: Question) -> bool {
        self.passes[question.last_to_face(self.board, self.side) as usize].is_some()
    }

    /// Lays the board out, unless that has been done by the same split.
    fn lay_out(&mut self, plan: Plan, budget: &Budget) -> Result<&Layout> {
        self.layout.take_if(|earlier| earlier.plan.row_regions != plan.row_regions);
        Ok(match &mut self.layout {
            Some(layout) => layout,
            none => none.insert(Layout::new(self.board, self.side, self.mirror, plan, budget)?),
        })
    }

    /// An estimate of the work of the next pass that allows for merging, as the plan's can't.
    pub(crate) fn likely_work(&mut self, plan: Plan, budget: &Budget) -> Result<u64> {
        let share = match self.share_left {
            Some(share) => share,
            None if plan.merges => *self.share_left.insert(endings::share_left(self.board, plan.row_regions, budget)?),
            None => 1.0,
        };
        let layout_work = if self.layout.is_some() { 0 } else { plan.layout_work };
        Ok(((plan.work - plan.layout_work) as f64 * share) as u64 + layout_work)
    }

    /// With `kept`, every layer is copied there.
    fn run_pass(
        &mut self,
        last_to_face: Player,
        kept: Option<&mut Vec<Vec<Tile>>>,
        budget: &Budget,
    ) -> Result<Vec<Vec<bool>>> {
        let plan = self.plan(budget)?;
        let (board, side, level, threads) = (self.board, self.side, self.path.0, plan.threads);
        let mut storage = self.storage.take();
        let pass = Pass { board, side, layout: self.lay_out(plan, budget)?, last_to_face, level, threads };
        let lost = pass.run(&mut storage, kept, budget);
        self.storage = storage.filter(|_| self.passes.iter().all(Option::is_none));
        lost
    }
}

impl crate::sealed::Sealed for Sweep<'_> {}

impl Engine for Sweep<'_> {
    fn winner(&mut self, question: Question, budget: &Budget) -> Result<Player> {
        question.check(self.board, self.side)?;
        let last_to_face = question.last_to_face(self.board, self.side);
        let lost = match self.passes[last_to_face as usize].take() {
            Some(lost) => lost,
            None => self.run_pass(last_to_face, None, budget)?,
        };
        let position = question.after.map_or(0, |turn| 1 + 2 * turn.region + usize::from(turn.choice == Choice::Plus));
        let first_loses = self.passes[last_to_face as usize].insert(lost)[question.side][position];
        Ok(question.first.or_opponent(!first_loses))
    }

    fn effort(&self) -> Effort {
        Effort { sweeps: self.passes.iter().flatten().count() as u64, ..Effort::default() }
    }

    fn approach(&self) -> Approach {
        Approach::Sweep
    }

    fn cost(&self, budget: &Budget) -> Result<Cost> {
        self.plan(budget).map(|plan| Cost { work: Some(plan.work), bytes: plan.bytes + self.board.bytes() })
    }
}
