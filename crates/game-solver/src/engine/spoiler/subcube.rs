//! Handing a small, close position to the sweep.

use solver_support::{Budget, Result};

use super::WORDS_PER_LINE;
use super::node::{Node, each};
use super::targets::Live;
use crate::{Board, Engine, Player, Question, Side, Sweep};

/// Smaller positions are searched in less time than a sweep takes to lay out, and larger ones are seldom close.
const AXES: std::ops::RangeInclusive<u8> = 11..=14;

/// With this many times the targets of the counting bound, a proof would have to go nearly to the end of the game.
const CLOSE: u32 = 8;

/// Each thread's sweep takes under a megabyte, which a smaller budget can't spare.
const MIN_MEMORY: u64 = 32 << 20;

pub(super) fn is_worth_sweeping(node: Node, live: Live<'_>, budget: &Budget) -> bool {
    budget.memory() >= MIN_MEMORY
        && AXES.contains(&node.left)
        && node.open.count_ones() == u32::from(node.left)
        && live.count >= CLOSE * node.bound()
}

/// Whether the Spoiler wins with the Seeker to move, and the work that it took.
pub(super) fn sweep(node: Node, live: Live<'_>, budget: &Budget) -> Result<(bool, u64)> {
    let mut words = vec![0; (1 << node.left) / 64];
    for corner in live.corners() {
        let ending: usize =
            each(node.open).enumerate().map(|(place, axis)| (corner as usize >> axis & 1) << place).sum();
        words[ending / 64] |= 1 << (ending % 64);
    }
    let (board, mut side) = (Board::new(vec![1; node.left.into()], words)?, Side::default());
    let beside = if node.has_spare { side.add_options(&[0])? } else { 0 };
    let (mut sweep, budget) = (Sweep::new(&board, &side), budget.quiet());
    let winner = sweep.winner(Question::first(Player::Seeker).beside(beside), &budget)?;
    Ok((winner == Player::Spoiler, sweep.plan(&budget)?.work * WORDS_PER_LINE))
}
