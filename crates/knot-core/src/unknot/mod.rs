//! Whether a finished diagram of any size is the unknot.
//!
//! Each answer has a proof. The unknot's is a list of moves that take its grid diagram to a square. A knot's is an
//! invariant unlike the unknot's, or a grid that no such moves can shrink: Dynnikov proved that they shrink every grid
//! of the unknot ("Arc-presentations of links: monotonic simplification", arXiv math/0208153).

pub(crate) mod alexander;
mod check;
mod drawing;
mod grid;
mod shrink;
#[cfg(test)]
mod tests;

pub use check::check_untangling;
pub use grid::{Axis, GridMove};
use solver_support::{Budget, Error, ErrorKind, Limit, Result};

use self::drawing::Layout;
use self::grid::Grid;
use self::shrink::{Search, Shrinker};
use crate::diagram::Graph;
use crate::{Diagram, Jones, pace};

/// The steps that each method gets in the last round. They take a few seconds.
const USUAL_STEPS: u64 = 1_000_000_000;

/// The first round gets this many steps for each cell of the grid, which is enough for nearly every unknot.
const FIRST_STEPS_PER_CELL: u64 = 64;

/// Two copies of the diagram, and its grid while that is being laid out.
const BYTES_PER_CROSSING: usize = 192;

/// A larger grid may show too many crossings to be worth drawing.
const MAX_DRAWN_SIZE: usize = 128;

const STAGE: &str = "unknot recognition";

/// A proof that a diagram is the unknot, which [`check_untangling`] replays.
///
/// A circle drawn closely around a spanning tree of the diagram cuts the knot into arcs. These make a *grid diagram*,
/// with a column for each cut and a row for each arc. The moves take that grid to a square.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Untangling {
    /// The darts that the circle cuts, counterclockwise.
    pub cuts: Vec<usize>,
    /// The arcs from the lowest up, each as the places in `cuts` that it runs from and to.
    pub rows: Vec<[u32; 2]>,
    /// The moves, in order.
    pub moves: Vec<GridMove>,
}

impl Diagram {
    /// Moves that undo a finished diagram, or `None` if it is knotted. Fails as [`Diagram::is_unknot`] does.
    ///
    /// ```
    /// use knot_core::{Budget, Position, check_untangling};
    ///
    /// let (diagram, budget) = ("[2,-1,3]".parse::<Position>()?.to_diagram()?, Budget::default());
    /// let untangling = diagram.untangling(&budget)?.expect("its continuant is -1");
    /// check_untangling(&diagram, &untangling, &budget)?;
    /// # Ok::<(), knot_core::Error>(())
    /// ```
    pub fn untangling(&self, budget: &Budget) -> Result<Option<Untangling>> {
        self.require_finished()?;
        if self.crossings() == 0 {
            return Ok(Some(Untangling::default()));
        }
        pace::admit(self.crossings(), BYTES_PER_CROSSING, STAGE, budget)?;
        if alexander::shows_a_knot(self, budget)? {
            return Ok(None);
        }
        let Layout { cuts, rows } = Layout::of(self);
        let mut shrinker = Shrinker::recording(Grid::new(rows.clone()));
        Ok(settle(self, &mut shrinker, budget)?.then(|| Untangling { cuts, rows, moves: shrinker.into_moves() }))
    }

    pub(crate) fn require_finished(&self) -> Result<()> {
        if self.precrossings() > 0 {
            return Err(Error::input("a diagram is a knot or the unknot only when all its crossings are resolved"));
        }
        Ok(())
    }
}

/// Whether a finished diagram is the unknot. Only the budget's time, memory or effort can make this fail.
pub(crate) fn is_unknot(diagram: &Diagram, budget: &Budget) -> Result<bool> {
    pace::admit(diagram.crossings(), BYTES_PER_CROSSING, STAGE, budget)?;
    let mut graph = Graph::of(diagram);
    graph.untwist();
    if graph.remaining() == 0 {
        return Ok(true);
    }
    let (diagram, _) = graph.to_diagram();
    if alexander::shows_a_knot(&diagram, budget)? {
        return Ok(false);
    }
    settle(&diagram, &mut Shrinker::new(Grid::new(Layout::of(&diagram).rows)), budget)
}

/// Gives three methods ever longer turns, so that none holds up an answer that another would soon find.
fn settle(diagram: &Diagram, shrinker: &mut Shrinker, budget: &Budget) -> Result<bool> {
    let most_steps = budget.steps(USUAL_STEPS);
    let mut steps = (FIRST_STEPS_PER_CELL * (shrinker.grid().size() as u64).pow(2)).min(most_steps / 64 + 1);
    let mut is_jones_known = false;
    loop {
        if shrinker.slide_at_random(steps, budget)? {
            return Ok(true);
        }
        if !is_jones_known && let Some(jones) = jones_within(steps, diagram, shrinker.grid(), budget)? {
            if jones != Jones::default() {
                return Ok(false);
            }
            is_jones_known = true;
        }
        match shrinker.search(steps, budget)? {
            Search::Square => return Ok(true),
            Search::Stuck => return Ok(false),
            Search::Unfinished if steps < most_steps => steps = steps.saturating_mul(4).min(most_steps),
            Search::Unfinished => {
                let message = format!(
                    "it is not known whether a diagram of {} crossings is the unknot: no invariant within reach shows \
                     a knot, and the search for moves that undo it is unfinished",
                    diagram.crossings()
                );
                return Err(Error::limit(Limit::Effort, message));
            }
        }
    }
}

/// The Jones polynomial of the knot that `diagram` and `grid` both show, if it takes about `steps` or fewer.
fn jones_within(steps: u64, diagram: &Diagram, grid: &Grid, budget: &Budget) -> Result<Option<Jones>> {
    let drawn = (grid.size() <= MAX_DRAWN_SIZE).then(|| grid.to_diagram().simplified().0);
    let smaller = drawn.as_ref().filter(|drawn| drawn.crossings() < diagram.crossings()).unwrap_or(diagram);
    match smaller.jones(&budget.clone().with_effort(steps as f64 / USUAL_STEPS as f64)) {
        Err(error) if pace::is_too_large(&error) || error.kind() == ErrorKind::Limit(Limit::Memory) => Ok(None),
        jones => jones.map(Some),
    }
}
