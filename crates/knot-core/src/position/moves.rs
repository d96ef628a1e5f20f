//! Resolving one precrossing.

use num_bigint::BigUint;

use crate::Choice;

/// A crossing and a choice, written `3+` or `3-`.
///
/// ```
/// use knot_core::{Choice, Move};
///
/// assert_eq!("3-".parse::<Move>()?, Move { crossing: 3u32.into(), choice: Choice::Minus });
/// # Ok::<(), knot_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    /// The crossing's number, from 1 through the whole position as written at the start.
    pub crossing: BigUint,
    /// How it is resolved.
    pub choice: Choice,
}
