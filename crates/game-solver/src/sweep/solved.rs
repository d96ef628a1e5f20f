//! A sweep that forgets nothing.

use solver_support::{Budget, Result};

use super::columns::Columns;
use super::graph::Graph;
use super::kernel::{TILE, Tile};
use super::layout::Layout;
use super::rows::Rows;
use super::{Sweep, matrix};
use crate::{Board, Choice, Player, Side, Turn};

/// The winner of every position of a [`Board`], with either player to move, kept for look-up.
///
/// It takes at most a little over two bits a position. A [`Sweep`] needs an eighth of that, but only
/// knows the start and its options.
///
/// ```
/// use game_solver::{Board, Budget, Choice, Player, SolvedTable, Turn};
///
/// // The Seeker wants two choices settled alike.
/// let budget = Budget::default();
/// let table = SolvedTable::new(&Board::from_fn(vec![1, 1], |totals| totals[0] == totals[1], &budget)?, &budget)?;
/// assert_eq!(table.winner(table.start(), Player::Seeker), Player::Spoiler);
/// let later = table.after(table.start(), Turn { region: 0, choice: Choice::Plus }).unwrap();
/// assert_eq!(table.winner(later, Player::Seeker), Player::Seeker);
/// # Ok::<(), game_solver::Error>(())
/// ```
pub struct SolvedTable {
    start: State,
    regions: Vec<Region>,
    rows: Rows,
    columns: Columns,
    /// By the player who faces the end, and then by layer: where the mover loses, a strip after another.
    lost: [Vec<Vec<Tile>>; 2],
}

/// One position of a [`SolvedTable`]. It means nothing to any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    /// Each region's state is one digit, the first region's the lowest.
    number: usize,
    open: u64,
}

struct Region {
    stride: usize,
    /// For each of its states, the one that a minus leads to. A plus leads to the next.
    after_minus: Vec<Option<u32>>,
}

impl SolvedTable {
    /// Solves every position. A table that can't fit in the budget's memory is refused at once.
    pub fn new(board: &Board, budget: &Budget) -> Result<Self> {
        let side = Side::default();
        let mut sweep = Sweep::new(board, &side);
        let kept_bytes = 2 * sweep.plan(budget)?.all_layers_bytes;
        budget.require_memory(kept_bytes + sweep.plan(budget)?.bytes, "the table of all positions")?;
        let mut lost = [Vec::new(), Vec::new()];
        for last_to_face in [Player::Seeker, Player::Spoiler] {
            sweep.run_pass(last_to_face, Some(&mut lost[last_to_face as usize]), budget)?;
        }
        let Layout { rows, columns, .. } = sweep.layout.expect("a pass lays the board out");
        let (mut regions, mut stride) = (Vec::new(), 1);
        for &size in board.regions() {
            let graph = Graph::region(size, budget)?;
            let after_minus = (0..graph.len()).map(|state| graph.options.get(state).first().copied()).collect();
            regions.push(Region { stride, after_minus });
            stride *= graph.len();
        }
        Ok(Self { start: State { number: stride - 1, open: board.choices() }, regions, rows, columns, lost })
    }

    /// The position before any move.
    pub fn start(&self) -> State {
        self.start
    }

    /// The position after `turn`, unless its region is finished or doesn't exist.
    pub fn after(&self, state: State, turn: Turn) -> Option<State> {
        let Region { stride, after_minus } = self.regions.get(turn.region)?;
        let digit = state.number / stride % after_minus.len();
        let next = after_minus[digit]? as usize + usize::from(turn.choice == Choice::Plus);
        Some(State { number: state.number - (digit - next) * stride, open: state.open - 1 })
    }

    /// Who wins with perfect play, when `mover` is to move.
    pub fn winner(&self, state: State, mover: Player) -> Player {
        let (column, row) = (state.number / self.rows.places.len(), state.number % self.rows.places.len());
        let (row, column) = (self.rows.places[row], self.columns.places[column] as usize);
        let last_to_face = mover.or_opponent(state.open.is_multiple_of(2));
        let tiles = &self.lost[last_to_face as usize][row.layer as usize];
        let bands = self.rows.layers[row.layer as usize].bands();
        mover.or_opponent(!matrix::read(&tiles[column / TILE * bands..], row, column))
    }

    /// The memory that it holds, apart from a few small lists.
    pub fn bytes(&self) -> u64 {
        self.lost.iter().flatten().map(|tiles| size_of_val(&tiles[..]) as u64).sum()
    }
}
