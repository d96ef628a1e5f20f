//! Clobber: a stone moves onto an opponent's stone beside, above or below it, and removes that.

use std::fmt;

use solver_support::Result;
use solver_support::text::Input;

use super::grid::{self, Cells, Grid};
use super::legend::{self, Legend};
use crate::named::Named;
use crate::{Board, Cell, Colour, Player, Representative, Ruleset};

const LEGEND: Legend<2> = Legend {
    name: "clobber",
    rules: "Clobber: Left moves x, and Right o",
    cells: &[
        (Cell::Piece(Colour::Blue, 'x'), [true, false]),
        (Cell::Piece(Colour::Red, 'o'), [false, true]),
        (Cell::Empty, [false, false]),
    ],
    is_strip: false,
};

/// Left's stones and Right's.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Clobber(Grid<2>);

impl Clobber {
    /// A size stands for a full board of alternating stones, with Left's at the top left.
    pub(crate) fn parse(input: &mut Input<'_>) -> Result<Self> {
        let Some(grid) = legend::size(input)? else { return LEGEND.parse(input).map(Self) };
        let is_left = |cell: &u32| (cell / grid.columns() + cell % grid.columns()).is_multiple_of(2);
        let left: Cells = (0..grid.rows() * grid.columns()).filter(is_left).map(|cell| 1 << cell).sum();
        Ok(Self(grid.with([left, grid.all() ^ left])))
    }

    /// Where each of the player's moves starts and ends, with what it leaves.
    fn captures(self, player: Player) -> impl Iterator<Item = ([Cells; 2], Self)> {
        let (grid, mine, theirs) = (self.0, player as usize, player.opponent() as usize);
        grid::each(grid.layers()[mine]).flat_map(move |from| {
            grid::each(grid.with_sides(from) & grid.layers()[theirs]).map(move |to| {
                let mut stones = grid.layers();
                stones[mine] ^= from | to;
                stones[theirs] ^= to;
                ([from, to], Self(grid.with(stones)))
            })
        })
    }
}

impl Ruleset for Clobber {
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        self.captures(player).map(|(_, option)| option)
    }

    /// No stone ever enters an empty cell, and nobody can move in a group of one colour.
    fn parts(&self) -> impl Iterator<Item = Self> {
        let [left, right] = self.0.layers();
        let groups = self.0.regions(left | right, Grid::with_sides);
        groups.filter(|group| !group.layers().contains(&0)).map(|group| Self(group.cropped()))
    }

    fn representative(&self) -> Representative<Self> {
        self.0.least_of_all_symmetries(Self)
    }
}

impl Named for Clobber {
    fn negative(&self) -> Self {
        Self(self.0.swapped())
    }

    fn moves(&self, player: Player) -> impl Iterator<Item = (Option<String>, Self)> {
        self.captures(player).map(|(cells, option)| (Some(self.0.name(&cells)), option))
    }

    fn board(&self) -> Option<Board> {
        Some(LEGEND.board(self.0))
    }
}

impl fmt::Display for Clobber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        LEGEND.board(self.0).fmt(f)
    }
}
