//! Telling the notations apart.

use solver_support::Result;
use solver_support::text::{self, Input};

use super::tokens::in_parentheses;
use super::{dt, gauss, montesinos, mosaic, name, pd, pretzel, rational, tokens, torus};
use crate::{Notation, Rational, Summand};

/// What is known about a summand before it is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Style {
    /// The notation of a code that has no prefix.
    pub(super) unprefixed: Option<Notation>,
    /// Whether over and under are forgotten, so that a code needn't give them.
    pub(super) is_shadow: bool,
}

impl Summand {
    /// Reads exactly one summand: a diagram in any notation, `*`, or `shadow(…)` or `mirror(…)` of one summand.
    pub fn parse(input: &mut Input<'_>) -> Result<Self> {
        Self::parse_as(input, None)
    }

    /// The same, taking a code without a prefix to be in the given notation.
    pub fn parse_as(input: &mut Input<'_>, unprefixed: Option<Notation>) -> Result<Self> {
        read(input, Style { unprefixed, is_shadow: false })
    }
}

pub(super) fn read(input: &mut Input<'_>, style: Style) -> Result<Summand> {
    let from = text::start(input);
    let summand = read_as_written(input, style).map_err(|error| match error.span() {
        Some(_) => error,
        None => error.at(from..text::offset(input)),
    })?;
    Ok(if style.is_shadow { summand.shadow() } else { summand })
}

fn read_as_written(input: &mut Input<'_>, style: Style) -> Result<Summand> {
    let Style { unprefixed, is_shadow } = style;
    let unprefixed_code = |notation: Notation, input: &mut Input<'_>| notation.read(input, false, is_shadow);
    if text::eat(input, "*") {
        Ok(Rational::kink().into())
    } else if text::eat(input, "shadow") {
        in_parentheses(input, |input| read(input, Style { is_shadow: true, ..style }))
    } else if text::eat(input, "mirror") {
        Ok(in_parentheses(input, |input| read(input, style))?.mirror())
    } else if tokens::prefix(input, &["knot"]) {
        let is_atlas = text::peek(input) == Some('[');
        Ok(if is_atlas { name::read_atlas(input)? } else { in_parentheses(input, name::read)? }.diagram().into())
    } else if let Some(notation) = Notation::ALL.iter().find(|notation| tokens::prefix(input, notation.prefixes())) {
        text::eat(input, ":");
        notation.read(input, true, is_shadow)
    } else if tokens::prefix(input, &pretzel::PREFIXES) {
        pretzel::read(input).map(Summand::from)
    } else if tokens::prefix(input, &montesinos::PREFIXES) {
        montesinos::read(input).map(Summand::from)
    } else if tokens::prefix(input, &torus::PREFIXES) {
        torus::read(input).map(Summand::from)
    } else if tokens::prefix(input, &mosaic::PREFIXES) {
        mosaic::read(input).map(Summand::from)
    } else if name::certainly_comes_next(*input) {
        Ok(name::read(input)?.diagram().shadow().into())
    } else if gauss::comes_next(*input) {
        unprefixed_code(Notation::Gauss, input)
    } else if let Some(notation) = unprefixed {
        unprefixed_code(notation, input)
    } else if tokens::bare_numbers_come_next(*input) {
        Err(tokens::bare_numbers(input))
    } else if name::comes_next(*input) {
        Ok(name::read(input)?.diagram().shadow().into())
    } else if dt::comes_next(*input) {
        unprefixed_code(Notation::Dt, input)
    } else if pd::comes_next(*input) {
        unprefixed_code(Notation::Pd, input)
    } else if rational::comes_next(input) {
        rational::knot(input).map(Summand::from)
    } else {
        Err(text::expected(input, "a position such as `[(3),(1),(3)]`, `7_4` or `PD[…]`"))
    }
}
