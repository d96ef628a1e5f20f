//! The winner of every position that can follow a small one. Hints, play and certificates all read it.

use game_solver::{SolvedTable, State};
use knot_core::{Choice, Move, Position};
use monoid_v::Player;
use solver_support::{Budget, Result};

use crate::Solver;
use crate::oracle::{player, role};
use crate::places::{self, Place};

/// The most precrossings that are solved whole. The table then takes up to 16 MiB.
pub(crate) const MAX_PRECROSSINGS: u32 = 16;

pub(crate) struct SolvedGame {
    table: SolvedTable,
    places: Vec<Place>,
}

/// One position of a solved game.
#[derive(Clone, Copy)]
pub(crate) struct Spot<'a> {
    game: &'a SolvedGame,
    state: State,
    /// A bit for each place that is still open.
    open: u32,
}

impl SolvedGame {
    pub(crate) fn new(start: &Position, solver: &Solver, budget: &Budget) -> Result<Self> {
        Ok(Self { table: SolvedTable::new(&solver.whole_board(start, budget)?, budget)?, places: places::of(start) })
    }

    pub(crate) fn bytes(&self) -> u64 {
        self.table.bytes()
    }

    /// How many precrossings the start has.
    pub(crate) fn places(&self) -> usize {
        self.places.len()
    }

    pub(crate) fn start(&self) -> Spot<'_> {
        Spot { game: self, state: self.table.start(), open: (1 << self.places.len()) - 1 }
    }

    /// The position that `moves` lead to, if they are legal.
    pub(crate) fn locate(&self, moves: &[Move]) -> Option<Spot<'_>> {
        moves.iter().try_fold(self.start(), |spot, next| {
            spot.after(self.places.iter().position(|place| place.crossing == next.crossing)?, next.choice)
        })
    }
}

impl Spot<'_> {
    /// The position after resolving the start's precrossing number `place`, from 0, unless that is resolved.
    pub(crate) fn after(self, place: usize, choice: Choice) -> Option<Self> {
        let is_open = self.open >> place & 1 == 1;
        let state = is_open.then(|| self.game.table.after(self.state, self.game.places[place].turn(choice)))??;
        Some(Self { state, open: self.open & !(1 << place), ..self })
    }

    /// Each move in order, with what it leaves.
    pub(crate) fn options(self) -> impl Iterator<Item = (Move, Self)> {
        let moves =
            self.game.places.iter().enumerate().flat_map(|(index, place)| place.moves().map(|next| (index, next)));
        moves.filter_map(move |(index, next)| self.after(index, next.choice).map(|left| (next, left)))
    }

    pub(crate) fn winner(self, mover: Player) -> Player {
        player(self.game.table.winner(self.state, role(mover)))
    }
}
