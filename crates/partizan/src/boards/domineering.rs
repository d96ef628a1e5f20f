//! Domineering: Left covers two empty cells with an upright domino, and Right with a flat one.

use std::cmp::Ordering;
use std::fmt;

use solver_support::Result;
use solver_support::text::Input;

use super::grid::{self, Cells, DOWN, Grid, RIGHT};
use super::legend::{self, Legend};
use crate::named::Named;
use crate::{Board, Cell, Player, Representative, Ruleset};

const LEGEND: Legend<1> = Legend {
    name: "domineering",
    rules: "Domineering: Left plays vertically, and Right horizontally",
    cells: &[(Cell::Empty, [true]), (Cell::Missing, [false])],
    is_strip: false,
};

/// The empty cells.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Domineering(Grid<1>);

impl Domineering {
    pub(crate) fn parse(input: &mut Input<'_>) -> Result<Self> {
        Ok(Self(match legend::size(input)? {
            Some(grid) => grid.with([grid.all()]),
            None => LEGEND.parse(input)?,
        }))
    }

    /// The two cells of each domino that the player can place, with what it leaves.
    fn placings(self, player: Player) -> impl Iterator<Item = ([Cells; 2], Self)> {
        let (grid, [empty]) = (self.0, self.0.layers());
        let (direction, distance) = if player == Player::Left { (DOWN, grid.columns()) } else { (RIGHT, 1) };
        grid::each(grid.step(empty, direction) & empty).map(move |second| {
            let first = second >> distance;
            ([first, second], Self(grid.with([empty ^ first ^ second])))
        })
    }
}

impl Ruleset for Domineering {
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        self.placings(player).map(|(_, option)| option)
    }

    fn parts(&self) -> impl Iterator<Item = Self> {
        let regions = self.0.regions(self.0.layers()[0], Grid::with_sides);
        regions.filter(|region| !region.layers()[0].is_power_of_two()).map(|region| Self(region.cropped()))
    }

    /// A reflection keeps the value, and a quarter turn negates it.
    fn representative(&self) -> Representative<Self> {
        let least = |grid: Grid<1>| grid.reflections().into_iter().fold(grid, Grid::min);
        match self.0.rows().cmp(&self.0.columns()) {
            Ordering::Less => Representative::Equal(Self(least(self.0))),
            Ordering::Greater => Representative::Negative(Self(least(self.0.transposed()))),
            Ordering::Equal => grid::lesser(least(self.0), least(self.0.transposed()), Self),
        }
    }
}

impl Named for Domineering {
    fn negative(&self) -> Self {
        Self(self.0.transposed())
    }

    fn moves(&self, player: Player) -> impl Iterator<Item = (Option<String>, Self)> {
        self.placings(player).map(move |([first, second], option)| {
            // Rows are numbered from the bottom.
            let cells = if player == Player::Left { [second, first] } else { [first, second] };
            (Some(self.0.name(&cells)), option)
        })
    }

    /// Either end of a domino may come first.
    fn means(typed: &[String], cells: &[String]) -> bool {
        typed == cells || typed.iter().rev().eq(cells)
    }

    fn board(&self) -> Option<Board> {
        Some(LEGEND.board(self.0))
    }
}

impl fmt::Display for Domineering {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.layers() == [self.0.all()] {
            write!(f, "domineering({}x{})", self.0.rows(), self.0.columns())
        } else {
            LEGEND.board(self.0).fmt(f)
        }
    }
}
