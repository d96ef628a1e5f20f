//! How large a game is to play, which decides the method.

use game_solver::Board;
use knot_core::{MAX_JONES_DETECTS, Piece, Position, Summand};
use num_bigint::BigUint;
use num_traits::{One, ToPrimitive};

use crate::theorem::{apply_theorem_7, simplified};

/// Below this many free precrossings a class costs about a millisecond.
pub(crate) const SMALL: f64 = 13.0;

/// The number of separate precrossings that would have as many positions as the piece has.
pub(crate) fn free_precrossings(piece: &Piece) -> f64 {
    let states = |size: &BigUint| Board::states([size.to_f64().unwrap_or(f64::INFINITY)]);
    piece.open_regions().iter().map(|size| states(size).log(3.0)).sum()
}

/// Free precrossings, and more for a long prime diagram, whose resolutions are slow to judge.
pub(crate) fn difficulty(piece: &Piece) -> f64 {
    const CROSSINGS_WORTH_A_PRECROSSING: f64 = 8.0;
    let length = match piece {
        Piece::Prime(prime) if !prime.is_montesinos() => prime.diagram().crossings() as u64,
        _ => 0,
    };
    free_precrossings(piece) + length.saturating_sub(MAX_JONES_DETECTS) as f64 / CROSSINGS_WORTH_A_PRECROSSING
}

/// The greatest difficulty among the position's pieces.
pub(crate) fn greatest_difficulty(position: &Position) -> f64 {
    let pieces = position.terms().iter().flat_map(|term| term.pieces());
    pieces.map(|piece| difficulty(&simplified(&piece).0)).fold(0.0, f64::max)
}

/// Whether the piece is beyond Theorem 7, and large enough that reduction is quicker than its class by play.
pub(crate) fn is_large(piece: &Piece) -> bool {
    // Regions only lower the number of free precrossings, and this is much quicker to count.
    piece.precrossings() > (SMALL as u32).into()
        && apply_theorem_7(piece).1.is_some_and(|rest| free_precrossings(&rest) > SMALL)
}

/// Whether judging all of a position's moves by play would take over a second or so.
pub(crate) fn is_slow_to_play(position: &Position) -> bool {
    const MAX_DIFFICULTY: f64 = 20.0;
    // A long region has few positions for its length, but sweeps them one at a time.
    const MAX_REGION: u32 = 500;
    let mut pieces = position.terms().iter().flat_map(|term| term.pieces());
    greatest_difficulty(position) > MAX_DIFFICULTY
        || pieces.any(|piece| simplified(&piece).0.open_regions().iter().any(|open| *open > MAX_REGION.into()))
}

/// Whether phony moves can do nothing with a simplified piece.
pub(crate) fn is_core(piece: &Piece) -> bool {
    match piece {
        Piece::Prime(prime) => prime.is_core(),
        _ => piece.open_regions().iter().all(One::is_one),
    }
}

/// How many regions or crossings it takes to write the summand.
pub(crate) fn length(summand: &Summand) -> usize {
    summand
        .as_rational()
        .map_or_else(|| summand.crossings().to_usize().unwrap_or(usize::MAX), |rational| rational.regions().len())
}
