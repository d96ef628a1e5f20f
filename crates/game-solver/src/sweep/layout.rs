//! The rows and columns of one board's sweep.

use solver_support::{Budget, Result};

use super::columns::Columns;
use super::endings::earliest_equals;
use super::group::Group;
use super::kernel::TILE;
use super::plan::{self, Plan};
use super::rows::{Layer, Rows};
use crate::{Board, Side};

pub(super) struct Layout {
    pub(super) plan: Plan,
    pub(super) rows: Rows,
    pub(super) columns: Columns,
}

impl Layout {
    pub(super) fn new(board: &Board, side: &Side, mirror: bool, plan: Plan, budget: &Budget) -> Result<Self> {
        let (row_regions, column_regions) = board.regions().split_at(plan.row_regions);
        let equals = plan.merges.then(|| earliest_equals(board, plan.row_regions, budget)).transpose()?;
        let group = |regions, which: usize| Group::new(regions, equals.as_ref().map(|both| &both[which][..]), budget);
        let rows = || Rows::new(group(row_regions, 0)?, mirror, budget);
        let columns = || Columns::new(group(column_regions, 1)?, side, mirror, budget);
        let (rows, columns) =
            if plan.threads > 1 { budget.install(|| Ok(rayon::join(rows, columns)))? } else { (rows(), columns()) };
        Ok(Self { plan, rows: rows?, columns: columns? })
    }

    pub(super) fn strips(&self) -> usize {
        self.columns.options.len().div_ceil(TILE)
    }

    /// The bands of each layer.
    pub(super) fn bands(&self) -> impl Iterator<Item = usize> {
        self.rows.layers.iter().map(Layer::bands)
    }

    /// The work of a pass, now that it is known how many states were merged.
    pub(super) fn work(&self) -> u64 {
        plan::pass_work(&self.bands().map(|bands| bands as u64).collect::<Vec<_>>(), self.strips() as u64)
    }
}
