//! The paper's notation, `[2(1),-1,(2)]`, also with `\left[ … \right]` or with spaces in place of all the commas.
//!
//! It holds only a region's total of resolved twists, so twists that cancel are lost.

use std::fmt;
use std::str::FromStr;

use num_bigint::{BigInt, BigUint};
use num_traits::Zero;
use solver_support::text::{self, Input};
use solver_support::{Error, Result};

use super::memory::{self, Scratch};
use super::tokens::is_sign;
use crate::{Rational, Region, Tangle};

const LEFT: &str = "\\left";

pub(super) fn comes_next(input: &mut Input<'_>) -> bool {
    text::peek(input) == Some('[') || text::rest(input).starts_with(LEFT)
}

fn knot(input: &mut Input<'_>) -> Result<Rational> {
    let from = text::start(input);
    Rational::try_from(tangle(input)?).map_err(|link| link.at(from..text::offset(input)))
}

pub(super) fn tangle(input: &mut Input<'_>) -> Result<Tangle> {
    let is_latex = text::eat(input, LEFT);
    text::expect(input, "[")?;
    let has_commas = text::rest(input).bytes().find(|byte| b",]".contains(byte)) == Some(b',');
    let at_end = |input: &mut Input<'_>| matches!(text::peek(input), Some(']' | '\\') | None);
    let (mut regions, mut scratch) = (Vec::new(), Scratch::default());
    let mut more = !at_end(input);
    while more {
        let next = region(input, has_commas, regions.is_empty())?;
        scratch.add(input, memory::of_region(&next))?;
        scratch.push(input, &mut regions, next)?;
        more = if has_commas { text::eat(input, ",") } else { !at_end(input) };
    }
    if has_commas && !at_end(input) {
        return Err(text::expected(input, "`,` or `]`").with_help("where there are commas, only they separate regions"));
    }
    if is_latex {
        text::expect(input, "\\right")?;
    }
    text::expect(input, "]")?;
    Ok(regions.into_iter().collect())
}

pub(super) fn region(input: &mut Input<'_>, has_commas: bool, is_first: bool) -> Result<Region> {
    let from = text::start(input);

    match text::peek(input) {
        Some('(') => return Ok(Region::unresolved(precrossings(input)?)),
        Some(c) if c.is_ascii_digit() || is_sign(c) => {}
        _ => return Err(text::expected(input, "a region such as `2`, `(3)` or `2(3)`")),
    }
    let has_loose_sign =
        text::rest(input).strip_prefix(is_sign).is_some_and(|rest| rest.starts_with(char::is_whitespace));
    let twists = text::integer(input)?;
    let to = text::offset(input);
    let has_gap = text::skip_space(input);
    // Without commas, `[3-1]` and `[3 - 1]` could be arithmetic.
    let runs_on = !has_gap && text::rest(input).starts_with(is_sign);
    if !has_commas && (runs_on || has_loose_sign && !is_first) {
        let error = Error::input("this sign could be arithmetic or could start a region");
        let place = if runs_on { from..to + text::peek(input).map_or(0, char::len_utf8) } else { from..to };
        return Err(error.at(place).with_help("write each region as one number, with commas between regions"));
    }
    if text::peek(input) != Some('(') {
        return Ok(Region::new(twists, BigUint::ZERO));
    }
    let precrossings = precrossings(input)?;
    if has_gap && !has_commas {
        return Err(two_readings(input, from, is_first, &twists, &precrossings));
    }
    Ok(Region::new(twists, precrossings))
}

pub(super) fn precrossings(input: &mut Input<'_>) -> Result<BigUint> {
    text::expect(input, "(")?;
    let from = text::start(input);
    if text::eat_minus(input) {
        text::run_of(input, |c| c.is_ascii_digit());
        return Err(Error::input("a number of precrossings can't be negative")
            .at(from..text::offset(input))
            .with_help("resolved twists go outside the parentheses, as in `-3` or `-3(2)`"));
    }
    let count = text::natural(input)?;
    text::expect(input, ")")?;
    Ok(count)
}

fn two_readings(input: &mut Input<'_>, from: usize, is_first: bool, a: &BigInt, b: &BigUint) -> Error {
    let place = from..text::offset(input);
    let open = if is_first { "[" } else { "[…," };
    let close = if matches!(text::peek(input), Some(']' | '\\')) { "]" } else { ",…]" };
    let (one, two) = (format!("{open}{a}({b}){close}"), format!("{open}{a},({b}){close}"));
    Error::input(format!("`{a} ({b})` has two readings: `{one}` as one region, and `{two}` as two"))
        .at(place)
        .with_help("remove the space, or put commas between all the regions")
}

impl FromStr for Tangle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        text::parse_all(text, tangle)
    }
}

impl FromStr for Rational {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        text::parse_all(text, knot)
    }
}

impl fmt::Display for Region {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.twists(), self.precrossings()) {
            (a, b) if b.is_zero() => write!(f, "{a}"),
            (a, b) if a.is_zero() => write!(f, "({b})"),
            (a, b) => write!(f, "{a}({b})"),
        }
    }
}

impl fmt::Display for Tangle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("[")?;
        for (index, region) in self.regions().iter().enumerate() {
            write!(f, "{}{region}", if index == 0 { "" } else { "," })?;
        }
        f.write_str("]")
    }
}

impl fmt::Display for Rational {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tangle().fmt(f)
    }
}
