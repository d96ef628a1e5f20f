//! Toppling Dominoes: a player topples one of their dominoes to the left or the right, and all on that side fall too.

use std::fmt;

use solver_support::Result;
use solver_support::text::Input;

use super::grid::{self, Cells, Grid};
use super::legend::Legend;
use crate::named::Named;
use crate::{Board, Cell, Colour, Player, Representative, Ruleset};

const LEGEND: Legend<2> = Legend {
    name: "toppling",
    rules: "Toppling Dominoes: Left topples L, Right R, and either E",
    cells: &[
        (Cell::Piece(Colour::Blue, 'L'), [true, false]),
        (Cell::Piece(Colour::Red, 'R'), [false, true]),
        (Cell::Piece(Colour::Green, 'E'), [true, true]),
    ],
    is_strip: true,
};

/// The dominoes that Left may topple, and those that Right may.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Toppling(Grid<2>);

impl Toppling {
    pub(crate) fn parse(input: &mut Input<'_>) -> Result<Self> {
        LEGEND.parse(input).map(Self)
    }

    /// Each domino that the player may topple and the way that it falls, with what it leaves.
    fn topples(self, player: Player) -> impl Iterator<Item = (Cells, &'static str, Self)> {
        let row = self.0;
        let keeping = move |kept: Cells| Self(row.with(row.layers().map(|dominoes| dominoes & kept)).cropped());
        grid::each(row.layers()[player as usize]).flat_map(move |domino| {
            let before = domino - 1;
            [(domino, "left", keeping(!(before | domino))), (domino, "right", keeping(before))]
        })
    }
}

impl Ruleset for Toppling {
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        self.topples(player).map(|(.., option)| option)
    }

    fn representative(&self) -> Representative<Self> {
        let [row, mirrored] = [self.0, self.0.turned()];
        grid::lesser(row.min(mirrored), row.swapped().min(mirrored.swapped()), Self)
    }
}

impl Named for Toppling {
    fn negative(&self) -> Self {
        Self(self.0.swapped())
    }

    fn moves(&self, player: Player) -> impl Iterator<Item = (Option<String>, Self)> {
        self.topples(player).map(|(domino, way, option)| (Some(format!("{} {way}", self.0.name(&[domino]))), option))
    }

    fn board(&self) -> Option<Board> {
        Some(LEGEND.board(self.0))
    }
}

impl fmt::Display for Toppling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        LEGEND.board(self.0).fmt(f)
    }
}
