//! Answering the Seeker's moves by counting alone, one move deep.

use fearless_simd::{Level, dispatch};

use super::node::{Axes, MAX_AXES, Moves, Node, each};
use super::targets::{Counts, Live};

/// A reply all but never keeps less than this share of the targets, so none is sought where that wouldn't do.
const LEAST_SHARE_KEPT: u32 = 4;

/// What counting says of her moves in one position.
pub(super) struct Answers {
    /// The fewest targets that he could keep if she passed.
    pub(super) fewest: u32,
    /// Whether that wins by counting, and so answers her every move on another axis.
    pub(super) beats_a_pass: bool,
    /// For each of her axes, those on which he replies.
    pub(super) replies: [Axes; MAX_AXES],
    /// Her moves that need a deeper proof.
    pub(super) threats: Moves,
    /// How many bit strings were read.
    pub(super) strings_read: u64,
}

pub(super) fn answer(node: Node, live: Live<'_>, counts: &Counts, level: Level) -> Answers {
    // Each entry is a count above an axis, which sorts quicker than a pair.
    let mut by_bias = [0u64; MAX_AXES];
    for (entry, axis) in by_bias.iter_mut().zip(each(node.open)) {
        *entry = u64::from(counts[axis].min(live.count - counts[axis])) << 8 | axis as u64;
    }
    let by_bias = &mut by_bias[..node.open.count_ones() as usize];
    by_bias.sort_unstable();
    let (fewest, best_axis, enough) = ((by_bias[0] >> 8) as u32, by_bias[0] as u8, node.bound() / 2);
    let beats_a_pass = fewest < enough;
    let mut answers = Answers { fewest, beats_a_pass, replies: [0; MAX_AXES], threats: Moves::new(), strings_read: 0 };
    let unanswered = if beats_a_pass { 1 << best_axis } else { node.open };
    answers.replies[usize::from(best_axis)] = if beats_a_pass { 1 << best_axis } else { 0 };
    dispatch!(level, _ => {
        for axis in each(unanswered) {
            let kept = [live.count - counts[axis], counts[axis]];
            let mut is_threat = kept.map(|kept| kept >= node.bound());
            let is_in_reach = kept.map(|kept| kept <= enough * LEAST_SHARE_KEPT);
            for reply in by_bias.iter().map(|&entry| entry as usize % MAX_AXES).filter(|&reply| reply != axis) {
                if !(is_threat[0] && is_in_reach[0] || is_threat[1] && is_in_reach[1]) {
                    break;
                }
                answers.strings_read += 1;
                let both = live.count_both(axis, reply);
                for (side, plus) in [counts[reply] - both, both].into_iter().enumerate() {
                    if is_threat[side] && plus.min(kept[side] - plus) < enough {
                        is_threat[side] = false;
                        answers.replies[axis] |= 1 << reply;
                    }
                }
            }
            answers.threats.extend((0..2).filter(|&side| is_threat[side]).map(|side| (kept[side], (axis, side == 1))));
        }
    });
    answers
}
