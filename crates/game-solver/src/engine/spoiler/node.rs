//! Positions of the cube, in which each of a board's choices is an axis.

use smallvec::SmallVec;

use crate::board::Symmetry;

/// A corner of the cube fits a `u32`.
pub(super) const MAX_AXES: usize = 32;

/// Later positions are seldom their own images.
const MOVES_WORTH_MATCHING: u32 = 3;

/// A set of axes, a bit for each.
pub(super) type Axes = u32;

/// A move: an axis, and whether it is settled plus.
pub(super) type Settle = (usize, bool);

/// Moves, each with how many targets it keeps.
pub(super) type Moves = SmallVec<[(u32, Settle); 2 * MAX_AXES]>;

pub(super) fn each(mut axes: Axes) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let axis = axes.trailing_zeros() as usize;
        axes &= axes.wrapping_sub(1);
        (axis < MAX_AXES).then_some(axis)
    })
}

/// A position, apart from whose turn it is.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Node {
    pub(super) open: Axes,
    pub(super) pluses: Axes,
    /// How many more axes will be settled. After a pass that is fewer than are open.
    pub(super) left: u8,
    /// Whether a spare move is still to be made.
    pub(super) has_spare: bool,
}

impl Node {
    pub(super) fn after(self, (axis, plus): Settle) -> Self {
        let (open, pluses) = (self.open & !(1 << axis), self.pluses | u32::from(plus) << axis);
        Self { open, pluses, left: self.left - 1, ..self }
    }

    /// With the Seeker to move, the Spoiler has won by counting if fewer targets than this are left.
    pub(super) fn bound(self) -> u32 {
        1 << (self.left / 2)
    }
}

/// The ways in which a whole cube lies on itself.
pub(super) struct Shape<'a> {
    pub(super) axes: Axes,
    /// Whether changing every sign is one of them.
    pub(super) mirror: bool,
    pub(super) symmetries: &'a [Symmetry],
}

impl Shape<'_> {
    /// The same name for a position and its mirror image, where they have the same winner.
    pub(super) fn key(&self, node: Node) -> Node {
        let mirrored = node.pluses ^ (self.axes & !node.open);
        Node { pluses: if self.mirror { node.pluses.min(mirrored) } else { node.pluses }, ..node }
    }

    /// Keeps the least of each set of moves that a symmetry of the position makes equal, and says whether any went.
    pub(super) fn drop_images(&self, node: Node, moves: &mut Moves) -> bool {
        let (settled, before) = (self.axes & !node.open, moves.len());
        if settled.count_ones() > MOVES_WORTH_MATCHING {
            return false;
        }
        let image = |symmetry: &Symmetry, (axis, plus): Settle| (symmetry[axis].0, plus != symmetry[axis].1);
        let made = || each(settled).map(|axis| (axis, node.pluses >> axis & 1 == 1));
        let keeps_node = |symmetry: &&Symmetry| made().all(|one| made().any(|other| other == image(symmetry, one)));
        for symmetry in self.symmetries.iter().filter(keeps_node) {
            let all = moves.clone();
            moves.retain(|&mut (_, one)| !all.iter().any(|&(_, other)| other < one && other == image(symmetry, one)));
        }
        moves.len() < before
    }
}
