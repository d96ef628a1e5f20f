//! Two-bridge knots by their fractions: `twobridge[5,2]` and `twobridge[5/2]`. They are read as twist regions.

use num_bigint::BigUint;
use solver_support::text::{self, Input};
use solver_support::{Error, Result};

use super::memory::Scratch;
use super::{montesinos, tokens};
use crate::{Region, Tangle};

pub(super) const PREFIXES: [&str; 2] = ["two_bridge", "twobridge"];

pub(super) fn read(input: &mut Input<'_>) -> Result<Tangle> {
    let (from, closer) = (text::start(input), tokens::open(input));
    let p = text::integer(input)?;
    let _ = tokens::separator(input) || text::eat(input, "/");
    let q = text::integer(input)?;
    closer.map_or(Ok(()), |closer| text::expect(input, closer))?;
    let place = from..text::offset(input);
    let twists = montesinos::continued_fraction(p, q)
        .ok_or_else(|| Error::input("a two-bridge knot's fraction must be in lowest terms").at(place))?;
    Scratch::default().add(input, twists.len() * 2 * size_of::<Region>())?;
    Ok(twists.into_iter().map(|twist| Region::new(twist, BigUint::ZERO)).collect())
}
