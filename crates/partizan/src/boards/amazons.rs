//! Amazons: a piece moves as a chess queen does, and then shoots an arrow in the same way, which burns the cell it hits.

use std::fmt;

use solver_support::Result;
use solver_support::text::Input;

use super::grid::{self, Cells, Grid, QUEEN};
use super::legend::Legend;
use crate::named::Named;
use crate::{Board, Cell, Colour, Player, Representative, Ruleset};

const LEGEND: Legend<3> = Legend {
    name: "amazons",
    rules: "Amazons: Left moves x, and Right o",
    cells: &[
        (Cell::Piece(Colour::Blue, 'x'), [true, false, false]),
        (Cell::Piece(Colour::Red, 'o'), [false, true, false]),
        (Cell::Empty, [false, false, true]),
        (Cell::Missing, [false, false, false]),
    ],
    is_strip: false,
};

const EMPTY: usize = 2;

/// Left's amazons, Right's, and the empty cells.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Amazons(Grid<3>);

impl Amazons {
    pub(crate) fn parse(input: &mut Input<'_>) -> Result<Self> {
        LEGEND.parse(input).map(Self)
    }

    /// The cells that a queen reaches in one move over `empty` ones.
    fn reach(self, from: Cells, empty: Cells) -> Cells {
        let mut reached = 0;
        for direction in QUEEN {
            let mut cell = from;
            while cell != 0 {
                cell = self.0.step(cell, direction) & empty;
                reached |= cell;
            }
        }
        reached
    }

    /// Where each of the player's moves starts, ends and shoots, with what it leaves.
    fn shots(self, player: Player) -> impl Iterator<Item = ([Cells; 3], Self)> {
        let layers = self.0.layers();
        let walks = grid::each(layers[player as usize])
            .flat_map(move |from| grid::each(self.reach(from, layers[EMPTY])).map(move |to| (from, to)));
        walks.flat_map(move |(from, to)| {
            let empty = layers[EMPTY] ^ from ^ to;
            grid::each(self.reach(to, empty)).map(move |arrow| {
                let mut after = layers;
                after[player as usize] ^= from | to;
                after[EMPTY] = empty ^ arrow;
                ([from, to, arrow], Self(self.0.with(after)))
            })
        })
    }
}

impl Ruleset for Amazons {
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        self.shots(player).map(|(_, option)| option)
    }

    /// Burnt cells wall off rooms. A move needs an amazon and an empty cell in one room.
    fn parts(&self) -> impl Iterator<Item = Self> {
        let [left, right, empty] = self.0.layers();
        let has_move = |room: &Grid<3>| {
            let [left, right, empty] = room.layers();
            left | right != 0 && empty != 0
        };
        let rooms = self.0.regions(left | right | empty, Grid::with_sides_and_corners);
        rooms.filter(has_move).map(|room| Self(room.cropped()))
    }

    fn representative(&self) -> Representative<Self> {
        self.0.least_of_all_symmetries(Self)
    }
}

impl Named for Amazons {
    fn negative(&self) -> Self {
        Self(self.0.swapped())
    }

    fn moves(&self, player: Player) -> impl Iterator<Item = (Option<String>, Self)> {
        self.shots(player).map(|([from, to, arrow], option)| {
            (Some(format!("{}/{}", self.0.name(&[from, to]), self.0.name(&[arrow]))), option)
        })
    }

    fn board(&self) -> Option<Board> {
        Some(LEGEND.board(self.0))
    }
}

impl fmt::Display for Amazons {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        LEGEND.board(self.0).fmt(f)
    }
}
