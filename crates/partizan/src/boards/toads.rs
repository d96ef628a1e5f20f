//! Toads and Frogs: Left's toads go right and Right's frogs go left, by a step or by a hop over one of the other kind.

use std::fmt;

use solver_support::Result;
use solver_support::text::Input;

use super::grid::{self, Cells, Grid, LEFT, RIGHT};
use super::legend::Legend;
use crate::named::Named;
use crate::{Board, Cell, Colour, Player, Representative, Ruleset};

const LEGEND: Legend<2> = Legend {
    name: "toads",
    rules: "Toads and Frogs: Left moves T to the right, and Right F to the left",
    cells: &[
        (Cell::Piece(Colour::Blue, 'T'), [true, false]),
        (Cell::Piece(Colour::Red, 'F'), [false, true]),
        (Cell::Empty, [false, false]),
    ],
    is_strip: true,
};

/// The toads and the frogs.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Toads(Grid<2>);

impl Toads {
    pub(crate) fn parse(input: &mut Input<'_>) -> Result<Self> {
        LEGEND.parse(input).map(Self)
    }

    /// Where each of the player's moves starts and ends, with what it leaves.
    fn hops(self, player: Player) -> impl Iterator<Item = ([Cells; 2], Self)> {
        let (strip, pieces) = (self.0, self.0.layers());
        let forward = if player == Player::Left { RIGHT } else { LEFT };
        grid::each(pieces[player as usize]).filter_map(move |from| {
            let next = strip.step(from, forward);
            let to = if next & pieces[player.opponent() as usize] == 0 { next } else { strip.step(next, forward) };
            let mut after = pieces;
            after[player as usize] ^= from | to;
            (to & !(pieces[0] | pieces[1]) != 0).then_some(([from, to], Self(strip.with(after))))
        })
    }

    /// The largest set of pieces that block each other for ever, such as `TTFF`, or a frog at the left end.
    fn stuck(self) -> Cells {
        let [toads, frogs] = self.0.layers();
        let mut stuck = toads | frogs;
        loop {
            let may_clear = self.0.all() ^ stuck;
            let may_move = |mine: Cells, theirs: Cells, backward| {
                let behind = self.0.step(may_clear, backward);
                mine & (behind | self.0.step(behind & theirs, backward))
            };
            let freed = stuck & (may_move(toads, frogs, LEFT) | may_move(frogs, toads, RIGHT));
            if freed == 0 {
                return stuck;
            }
            stuck ^= freed;
        }
    }
}

impl Ruleset for Toads {
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        self.hops(player).map(|(_, option)| option)
    }

    /// Nothing hops over a stuck piece, since what faces it is stuck too.
    fn parts(&self) -> impl Iterator<Item = Self> {
        let ([toads, frogs], free) = (self.0.layers(), self.0.all() ^ self.stuck());
        let stretches = Grid::new(1, self.0.columns(), [toads, frogs, free]).regions(free, Grid::with_sides);
        stretches.map(Grid::cropped).map(|stretch| {
            let [toads, frogs, _] = stretch.layers();
            Self(Grid::new(1, stretch.columns(), [toads, frogs]))
        })
    }

    fn representative(&self) -> Representative<Self> {
        grid::lesser(self.0, self.negative().0, Self)
    }
}

impl Named for Toads {
    fn negative(&self) -> Self {
        Self(self.0.turned().swapped())
    }

    fn moves(&self, player: Player) -> impl Iterator<Item = (Option<String>, Self)> {
        self.hops(player).map(|(cells, option)| (Some(self.0.name(&cells)), option))
    }

    /// A piece has at most one move, so its cell is enough.
    fn means(typed: &[String], cells: &[String]) -> bool {
        typed == cells || typed == &cells[..1]
    }

    fn board(&self) -> Option<Board> {
        Some(LEGEND.board(self.0))
    }
}

impl fmt::Display for Toads {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        LEGEND.board(self.0).fmt(f)
    }
}
