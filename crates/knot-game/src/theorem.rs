//! What Theorem 7 and kinks account for, so that it needn't be played.

use knot_core::{Piece, Rational, ShadowKind};
use monoid_v::{Class, Parity};
use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::Zero;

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
