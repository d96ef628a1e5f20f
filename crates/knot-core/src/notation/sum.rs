//! Connected sums: `A + B`, `A # B`, `3*A`, `*`, `shadow(A)` and `mirror(A)`.
//!
//! A printed game in progress is its current state, which loses the start's crossing numbers.

use std::collections::HashMap;
use std::fmt;

use num_bigint::BigUint;
use num_traits::{One, ToPrimitive, Zero};
use solver_support::text::{self, Input};
use solver_support::{Error, ErrorKind, Result, Span};

use super::memory;
use super::summand::{self, Style};
use super::tokens::{self, in_parentheses};
use crate::diagram::Spelling;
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

/// One summand as it was written, and what came of reading it.
pub(super) struct Sighting<'a> {
    pub(super) place: Span,
    pub(super) outcome: Result<Sighted<'a>, &'a Error>,
    pub(super) is_shadow: bool,
}

pub(super) enum Sighted<'a> {
    Regions,
    Diagram(Option<&'a Spelling>),
}

pub(super) const PLUSES: [&str; 3] = ["+", "#", "\\#"];

/// Reads a whole position, and shows each summand to `watch`.
pub(super) fn read(input: &mut Input<'_>, style: Style, watch: &mut dyn FnMut(Sighting<'_>)) -> Result<Position> {
    let mut reader = SumReader { terms: Vec::new(), shared: HashMap::new(), expanded: 0, watch };
    reader.sum(input, style, false)?;
    if text::peek(input).is_none() {
        return Ok(Position::from_terms(reader.terms));
    }
    let mut ahead = *input;
    tokens::separator(&mut ahead);
    if summand::read(&mut ahead, style).is_ok() || matches!(text::peek(input), Some('[' | '*')) {
        let help = "this looks like several positions; to answer each by itself, give them as a list, one to a line";
        return Err(text::expected(input, "`+` or `#` between summands").with_help(help));
    }
    Ok(Position::from_terms(reader.terms))
}

struct SumReader<'a> {
    terms: Vec<Term>,
    shared: HashMap<Summand, Term>,
    expanded: usize,
    watch: &'a mut dyn FnMut(Sighting<'_>),
}

impl SumReader<'_> {
    fn sum(&mut self, input: &mut Input<'_>, style: Style, is_mirrored: bool) -> Result<()> {
        self.term(input, style, is_mirrored)?;
        while let Some(plus) = PLUSES.into_iter().find(|plus| text::eat(input, plus)) {
            let after_plus = text::rest(input);
            let term = self.term(input, style, is_mirrored);
            term.map_err(|error| if plus == "#" { as_comment(after_plus, error) } else { error })?;
        }
        Ok(())
    }

    fn term(&mut self, input: &mut Input<'_>, style: Style, is_mirrored: bool) -> Result<()> {
        let (from, first) = (text::start(input), self.terms.len());
        let copies = copies(input, style.unprefixed)?;
        if text::eat(input, "shadow") {
            in_parentheses(input, |input| self.sum(input, Style { is_shadow: true, ..style }, is_mirrored))?;
        } else if text::eat(input, "mirror") {
            in_parentheses(input, |input| self.sum(input, style, !is_mirrored))?;
        } else {
            let (start, summand) = (text::start(input), summand::read(input, style));
            let place = start..text::offset(input);
            let outcome = summand.as_ref().map(|summand| match summand {
                Summand::Rational(_) => Sighted::Regions,
                Summand::Diagram(diagram) => Sighted::Diagram(diagram.spelling()),
            });
            (self.watch)(Sighting { place, outcome, is_shadow: style.is_shadow });
            let summand = summand?;
            if let Summand::Diagram(diagram) = &summand {
                let spelled_out = CROSSINGS_PER_BYTE * (text::offset(input) - from);
                text::expand(input, from, diagram.crossings().saturating_sub(spelled_out))?;
            }
            // A summand that is already known takes no memory, but reading it took time.
            if text::offset(input) / TEXT_BETWEEN_CHECKS != from / TEXT_BETWEEN_CHECKS {
                text::budget(input).check()?;
            }
            let term = self.share(input, if is_mirrored { summand.mirror() } else { summand })?;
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
pub(super) fn copies(input: &mut Input<'_>, unprefixed: Option<Notation>) -> Result<Option<BigUint>> {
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

/// Says why words after a `#` were read at all.
fn as_comment(after_hash: &str, error: Error) -> Error {
    let is_prose = !after_hash.trim_start().starts_with(|c: char| c.is_ascii_digit()) && !after_hash.contains('[');
    if error.kind() == ErrorKind::Input && is_prose {
        return error.with_help("`#` is the connected sum, and can't start a comment after a position");
    }
    error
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
