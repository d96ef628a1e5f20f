//! A position's precrossings, one by one.

use game_solver::Turn;
use knot_core::{Choice, Move, Position};
use num_bigint::BigUint;
use num_traits::{One, Zero};

use crate::oracle;

/// A precrossing, and where it is on the position's whole board.
pub(crate) struct Place {
    pub(crate) crossing: BigUint,
    region: usize,
    flipped: bool,
}

impl Place {
    /// What resolving it does on the board.
    pub(crate) fn turn(&self, choice: Choice) -> Turn {
        oracle::turn(self.region, if self.flipped { choice.opposite() } else { choice })
    }

    pub(crate) fn moves(&self) -> [Move; 2] {
        [Choice::Plus, Choice::Minus].map(|choice| Move { crossing: self.crossing.clone(), choice })
    }
}

/// The precrossings in order. There must be few enough to list.
pub(crate) fn of(position: &Position) -> Vec<Place> {
    let (mut places, mut first, mut first_region) = (Vec::new(), BigUint::one(), 0);
    for term in position.terms() {
        let end = &first + term.crossings() * term.copies();
        while first < end && !term.summand().precrossings().is_zero() {
            places.extend(term.open_crossings().map(|open| Place {
                crossing: &first + open.offset,
                region: first_region + open.region,
                flipped: open.flipped,
            }));
            first += term.crossings();
            first_region += term.pieces().map(|piece| piece.open_regions().len()).sum::<usize>();
        }
        first = end;
    }
    places
}
