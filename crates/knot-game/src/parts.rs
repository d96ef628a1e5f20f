//! What the game needs to know about the shape of a piece.

use game_solver::Board;
use knot_core::{Choice, MAX_JONES_DETECTS, Piece, Position, Rational, Region, ShadowKind, Summand};
use monoid_v::{Class, Parity};
use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::{One, ToPrimitive, Zero};
use rustc_hash::FxHashMap;
use solver_support::Result;

use crate::solver::SMALL;

pub(crate) fn parity(count: &BigUint) -> Parity {
    if count.is_even() { Parity::Even } else { Parity::Odd }
}

/// The class of `count` unresolved kinks.
pub(crate) fn kinks(count: &BigUint) -> Class {
    Class::STAR.times_big(count)
}

/// Theorem 7's class, if the piece is a rational shadow.
pub(crate) fn class_by_theorem(piece: &Piece) -> Option<Class> {
    let kind = piece.as_rational()?.theorem_7_kind()?;
    Some(Class::of_shadow(parity(&piece.precrossings()), kind != ShadowKind::Other))
}

/// The same game with less to play out, and the class of the kinks that were taken from it.
pub(crate) fn simplified(piece: &Piece) -> (Piece, Class) {
    let Some((rest, removed)) = piece.as_rational().map(Rational::simplified) else { return (piece.clone(), Class::U) };
    (rest.into(), kinks(&removed))
}

/// How many regions or crossings it takes to write the summand.
pub(crate) fn length(summand: &Summand) -> usize {
    summand
        .as_rational()
        .map_or_else(|| summand.crossings().to_usize().unwrap_or(usize::MAX), |rational| rational.regions().len())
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

/// The number of separate precrossings that would have as many positions as the piece has.
pub(crate) fn free_precrossings(piece: &Piece) -> f64 {
    let states = |size: &BigUint| Board::states([size.to_f64().unwrap_or(f64::INFINITY)]);
    piece.open_regions().iter().map(|size| states(size).log(3.0)).sum()
}

/// The class of as much of a piece as Theorem 7 and its kinks account for, and what is left to play out.
pub(crate) fn apply_theorem_7(piece: &Piece) -> (Class, Option<Piece>) {
    if let Some(class) = class_by_theorem(piece) {
        return (class, None);
    }
    let (rest, kinks) = simplified(piece);
    // What simplifies to `[]` was judged, not covered by the theorem.
    match class_by_theorem(&rest).filter(|_| !rest.precrossings().is_zero()) {
        Some(class) => (class + kinks, None),
        None => (kinks, Some(rest)),
    }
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

/// Whether the piece is beyond Theorem 7, and large enough that reduction is quicker than its class by play.
pub(crate) fn is_large(piece: &Piece) -> bool {
    // Regions only lower the number of free precrossings, and this is much quicker to count.
    piece.precrossings() > (SMALL as u32).into()
        && apply_theorem_7(piece).1.is_some_and(|rest| free_precrossings(&rest) > SMALL)
}

/// Whether phony moves can do nothing with a simplified piece.
pub(crate) fn is_core(piece: &Piece) -> bool {
    match piece {
        Piece::Prime(prime) => prime.is_core(),
        _ => piece.open_regions().iter().all(One::is_one),
    }
}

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
        for piece in term.summand().pieces() {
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
pub(crate) fn in_notation(summand: &Summand) -> Vec<Summand> {
    let written = |piece: Piece| match simplified(&piece).0 {
        Piece::Rational(list) if list.regions().is_empty() => None,
        piece => Some(piece.into()),
    };
    summand.pieces().filter_map(written).collect()
}

/// The greatest difficulty among the position's pieces.
pub(crate) fn greatest_difficulty(position: &Position) -> f64 {
    let pieces = position.terms().iter().flat_map(|term| term.summand().pieces());
    pieces.map(|piece| difficulty(&simplified(&piece).0)).fold(0.0, f64::max)
}

/// Whether judging all of a position's moves by play would take over a second or so.
pub(crate) fn is_slow_to_play(position: &Position) -> bool {
    const MAX_DIFFICULTY: f64 = 20.0;
    // A long region has few positions for its length, but sweeps them one at a time.
    const MAX_REGION: u32 = 500;
    let mut pieces = position.terms().iter().flat_map(|term| term.summand().pieces());
    greatest_difficulty(position) > MAX_DIFFICULTY
        || pieces.any(|piece| simplified(&piece).0.open_regions().iter().any(|open| *open > MAX_REGION.into()))
}
