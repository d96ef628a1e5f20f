//! Taking a position's summands out, and writing them down.

use knot_core::{Choice, Piece, Position, Rational, Region, Summand};
use num_bigint::BigUint;
use num_traits::{One, Zero};
use rustc_hash::FxHashMap;
use solver_support::Result;

use crate::theorem::simplified;

/// The position's summand, if it is not a sum.
pub(crate) fn lone_summand(position: &Position) -> Option<&Summand> {
    match position.terms() {
        [term] if term.copies().is_one() => Some(term.summand()),
        _ => None,
    }
}

/// The position's distinct pieces in order, each with how often it occurs.
pub(crate) fn pieces_with_copies(position: &Position) -> Vec<(Piece, BigUint)> {
    let (mut pieces, mut places) = (Vec::new(), FxHashMap::default());
    for term in position.terms() {
        for piece in term.pieces() {
            let place = *places.entry(piece).or_insert_with_key(|piece: &Piece| {
                pieces.push((piece.clone(), BigUint::ZERO));
                pieces.len() - 1
            });
            pieces[place].1 += term.copies();
        }
    }
    pieces
}

/// A summand's pieces, with the rational ones in the paper's notation.
pub(crate) fn in_notation(pieces: impl IntoIterator<Item = Piece>) -> Vec<Summand> {
    let written = |piece: Piece| match simplified(&piece).0 {
        Piece::Rational(list) if list.regions().is_empty() => None,
        piece => Some(piece.into()),
    };
    pieces.into_iter().filter_map(written).collect()
}

/// The pseudodiagram after a move in one of its unfinished regions.
pub(crate) fn after(rational: &Rational, region: usize, choice: Choice) -> Result<Rational> {
    let mut regions = rational.regions().to_vec();
    if let Some(played) = regions.iter_mut().filter(|region| !region.precrossings().is_zero()).nth(region) {
        let twist = if choice == Choice::Plus { 1 } else { -1 };
        *played = Region::new(played.twists() + twist, played.precrossings() - 1u32);
    }
    Rational::new(regions)
}
