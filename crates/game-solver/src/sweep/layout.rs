//! The rows and columns of one board's sweep.

use solver_support::{Budget, Result};

use super::columns::Columns;
use super::endings::earliest_equals;
use super::group::Group;
use super::kernel::TILE;
use super::plan::Plan;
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
}

#[cfg(test)]
mod tests {
    use fearless_simd::Level;

    use super::super::matrix::{Pass, read};
    use super::*;
    use crate::Player;

    /// A pass's answers beside each side game, and its verdict on every position beside none.
    fn sweep(board: &Board, side: &Side, layout: &Layout, last_to_face: Player) -> (Vec<Vec<bool>>, Vec<bool>) {
        let (pass, mut kept) =
            (Pass { board, side, layout, last_to_face, level: Level::new(), threads: 1 }, Vec::new());
        let answers = pass.run(&mut None, Some(&mut kept), &Budget::default()).unwrap();
        let mut lost = Vec::new();
        for &row in &layout.rows.places {
            let (tiles, bands) = (&kept[row.layer as usize], layout.rows.layers[row.layer as usize].bands());
            let columns = layout.columns.places.iter().map(|&column| column as usize);
            lost.extend(columns.map(|column| read(&tiles[column / TILE * bands..], row, column)));
        }
        (answers, lost)
    }

    #[test]
    fn merging_changes_the_winner_of_no_position() {
        let (mut rng, budget, mut side) = (fastrand::Rng::with_seed(1), Budget::default(), Side::default());
        let lost_game = side.add_finished(Player::Spoiler).unwrap();
        side.add_options(&[0, lost_game]).unwrap();
        let mut merged_boards = 0;
        for round in 0..200 {
            let regions: Vec<_> = (0..round % 9).map(|_| rng.u32(1..=if round % 9 < 6 { 3 } else { 1 })).collect();
            // Targets that depend on a weighted total alone, so that many endings play alike.
            let weights: Vec<_> = regions.iter().map(|_| rng.i64(0..4)).collect();
            let (pattern, offset) = (rng.u64(..), if round % 2 == 0 { 0 } else { 7 });
            let is_target = |totals: &[u32]| {
                let votes = totals.iter().zip(&regions).map(|(&total, &size)| 2 * i64::from(total) - i64::from(size));
                let lead: i64 = votes.zip(&weights).map(|(votes, weight)| votes * weight).sum();
                pattern >> (lead + offset).abs() & 1 == 1
            };
            let board = Board::from_fn(regions.clone(), is_target, &budget).unwrap();
            let (mirror, row_regions) = (board.is_mirror_symmetric(), rng.usize(..=regions.len()));
            let plan = Plan::new(&regions, side.len(), mirror, 1, u64::MAX).unwrap();
            let [plain, merged] = [false, true].map(|merges| {
                Layout::new(&board, &side, mirror, Plan { merges, row_regions, ..plan }, &budget).unwrap()
            });
            for last in [Player::Seeker, Player::Spoiler] {
                assert!(sweep(&board, &side, &merged, last) == sweep(&board, &side, &plain, last), "{board:?}");
            }
            merged_boards += usize::from(
                merged.columns.options.len() < plain.columns.options.len()
                    && merged.rows.endings.len() < plain.rows.endings.len(),
            );
        }
        assert!(merged_boards > 40, "{merged_boards}");
    }
}
