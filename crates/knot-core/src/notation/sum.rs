//! Connected sums: `A + B`, `A # B`, `3*A`, `*` and `shadow(A)`.
//!
//! A printed game in progress is its current state, which loses the start's crossing numbers.

use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;

use num_bigint::BigUint;
use num_traits::{One, ToPrimitive, Zero};
use solver_support::text::{self, Input};
use solver_support::{Context, Error, Result, Span};

use super::memory;
use super::tokens::in_parentheses;
use crate::{Notation, Position, Summand, Term};

/// The most terms that a position may gain by repeating sums, as in `3*shadow(A + B)`.
///
/// These are written out to keep the crossings in order. Repeating one summand has no limit.
pub const MAX_EXPANDED_TERMS: usize = 1_000_000;

/// No name or code that lists its crossings has more than this many for each byte.
const CROSSINGS_PER_BYTE: usize = 4;

const TEXT_BETWEEN_CHECKS: usize = 1 << 8;

/// Long sums repeat a few summands, so this many are remembered and stored and cut into pieces only once.
const SHARED_SUMMANDS: usize = 1 << 12;

/// The list of terms may have room for as many again, and each holds its number of copies.
const BYTES_PER_TERM: u64 = 2 * size_of::<Term>() as u64 + 32;

#[derive(Default)]
struct SumReader {
    terms: Vec<Term>,
    shared: HashMap<Summand, Term>,
    expanded: usize,
    unprefixed: Option<Notation>,
}

impl SumReader {
    fn sum(&mut self, input: &mut Input<'_>, as_shadow: bool) -> Result<()> {
        loop {
            self.term(input, as_shadow)?;
            if !["+", "#", "\\#"].iter().any(|plus| text::eat(input, plus)) {
                return Ok(());
            }
        }
    }

    fn term(&mut self, input: &mut Input<'_>, as_shadow: bool) -> Result<()> {
        let (from, first) = (text::start(input), self.terms.len());
        let copies = copies(input, self.unprefixed)?;
        if text::eat(input, "shadow") {
            in_parentheses(input, |input| self.sum(input, true))?;
        } else {
            let summand = Summand::parse_as(input, self.unprefixed)?;
            if let Summand::Diagram(diagram) = &summand {
                let spelled_out = CROSSINGS_PER_BYTE * (text::offset(input) - from);
                text::expand(input, from, diagram.crossings().saturating_sub(spelled_out))?;
            }
            // A summand that is already known takes no memory, but reading it took time.
            if text::offset(input) / TEXT_BETWEEN_CHECKS != from / TEXT_BETWEEN_CHECKS {
                text::budget(input).check()?;
            }
            let term = self.share(input, if as_shadow { summand.shadow() } else { summand })?;
            text::reserve(input, BYTES_PER_TERM)?;
            self.terms.push(term);
        }
        copies.map_or(Ok(()), |copies| self.repeat(input, first, &copies, from..text::offset(input)))
    }

    fn share(&mut self, input: &Input<'_>, summand: Summand) -> Result<Term> {
        if let Some(known) = self.shared.get(&summand) {
            return Ok(known.clone());
        }
        text::reserve(input, memory::of_summand(&summand) as u64)?;
        let term = Term::from(summand.clone());
        if self.shared.len() < SHARED_SUMMANDS {
            self.shared.insert(summand, term.clone());
        }
        Ok(term)
    }

    /// Repeats the terms from `first` on.
    fn repeat(&mut self, input: &Input<'_>, first: usize, copies: &BigUint, place: Span) -> Result<()> {
        match &mut self.terms[first..] {
            [] => {}
            _ if copies.is_zero() => self.terms.truncate(first),
            [term] => *term = term.with_copies(term.copies() * copies),
            several => {
                let added = ((copies - 1u32) * several.len()).to_usize().unwrap_or(usize::MAX);
                self.expanded = self.expanded.saturating_add(added);
                if self.expanded > MAX_EXPANDED_TERMS {
                    let help = "repeat each summand instead, as in `3*A + 3*B`";
                    return Err(Error::at_most("repeating sums may add", MAX_EXPANDED_TERMS, "terms")
                        .at(place)
                        .with_help(help));
                }
                for index in first..first + added {
                    text::reserve(input, BYTES_PER_TERM + self.terms[index].copies().bits() / 8)?;
                    self.terms.push(self.terms[index].clone());
                }
            }
        }
        Ok(())
    }
}

/// The `3*` of `3*A`, if it comes next.
fn copies(input: &mut Input<'_>, unprefixed: Option<Notation>) -> Result<Option<BigUint>> {
    let mut ahead = *input;
    if text::run_of(&mut ahead, |c| c.is_ascii_digit()).is_empty() || !text::eat(&mut ahead, "*") {
        return Ok(None);
    }
    // In Conway's notation `8*20` names a polyhedron.
    if unprefixed == Some(Notation::Conway) && !text::peek(&mut ahead).is_some_and(|c| c == '[' || c.is_alphabetic()) {
        return Ok(None);
    }
    let copies = text::natural(input)?;
    *input = ahead;
    Ok(Some(copies))
}

impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse_as(text, None)
    }
}

impl Position {
    /// Reads a position, taking any code without a prefix to be in the given notation.
    pub fn parse_as(text: &str, unprefixed: Option<Notation>) -> Result<Self> {
        text::parse_all(text, |input| position(input, unprefixed))
    }

    /// Reads a position as [`Position::parse_as`] does, within the context's time and memory.
    ///
    /// The context then counts what the position holds, and the pieces that its diagrams will be cut into. The text
    /// itself is the caller's to count.
    ///
    /// ```
    /// use knot_core::solver_support::Context;
    /// use knot_core::{Budget, Position};
    ///
    /// let context = Context::new(&Budget::default().with_memory(1 << 20));
    /// assert!(Position::parse_in("P(5,(3),(2))", None, &context).is_ok());
    /// assert!(context.budget_left().memory() < 1 << 20);
    /// assert!(Position::parse_in("P(999995,(3),(2))", None, &context).is_err());
    /// ```
    pub fn parse_in(text: &str, unprefixed: Option<Notation>, context: &Context) -> Result<Self> {
        text::parse_in(text, context, |input| position(input, unprefixed))
    }
}

fn position(input: &mut Input<'_>, unprefixed: Option<Notation>) -> Result<Position> {
    let mut reader = SumReader { unprefixed, ..SumReader::default() };
    reader.sum(input, false)?;
    match text::peek(input) {
        Some('[' | '*') => Err(text::expected(input, "`+` or `#` between summands")),
        _ => Ok(Position::from_terms(reader.terms)),
    }
}

impl fmt::Display for Summand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rational(rational) => rational.fmt(f),
            Self::Diagram(diagram) => diagram.fmt(f),
        }
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.copies().is_one() {
            write!(f, "{}*", self.copies())?;
        }
        self.summand().fmt(f)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, term) in self.terms().iter().enumerate() {
            write!(f, "{}{term}", if index == 0 { "" } else { " + " })?;
        }
        Ok(())
    }
}
