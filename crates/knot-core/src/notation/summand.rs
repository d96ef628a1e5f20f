//! Telling the notations apart.

use solver_support::Result;
use solver_support::text::{self, Input};

use super::tokens::in_parentheses;
use super::written::Written;
use super::{dt, gauss, link_name, montesinos, mosaic, name, pd, pretzel, rational, tokens, torus};
use crate::{Link, Notation, Rational, Summand};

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
    let summand = located(input, |input| {
        if text::eat(input, "shadow") {
            in_parentheses(input, |input| read(input, Style { is_shadow: true, ..style }))
        } else if text::eat(input, "mirror") {
            Ok(in_parentheses(input, |input| read(input, style))?.mirror())
        } else {
            written(input, style)?.into_knot(|| text::budget(input))
        }
    })?;
    Ok(if style.is_shadow { summand.shadow() } else { summand })
}

/// One diagram of any number of components.
pub(super) fn read_link(input: &mut Input<'_>, style: Style) -> Result<Link> {
    let link = located(input, |input| written(input, style)?.into_link())?;
    Ok(if style.is_shadow { link.shadow() } else { link })
}

/// Points an error that has no place of its own at all that `read` took.
fn located<'a, T>(input: &mut Input<'a>, read: impl FnOnce(&mut Input<'a>) -> Result<T>) -> Result<T> {
    let from = text::start(input);
    read(input).map_err(|error| match error.span() {
        Some(_) => error,
        None => error.at(from..text::offset(input)),
    })
}

fn written(input: &mut Input<'_>, style: Style) -> Result<Written> {
    let Style { unprefixed, is_shadow } = style;
    let unprefixed_code = |notation: Notation, input: &mut Input<'_>| notation.read(input, false, is_shadow);
    if text::eat(input, "*") {
        Ok(Written::Regions(Rational::kink().tangle().clone()))
    } else if tokens::prefix(input, &["knot", "link"]) {
        if text::peek(input) == Some('[') {
            return Ok(Written::Knot(name::read_atlas(input)?.diagram()));
        }
        in_parentheses(input, |input| named(input, false))
    } else if let Some(notation) = Notation::ALL.iter().find(|notation| tokens::prefix(input, notation.prefixes())) {
        text::eat(input, ":");
        notation.read(input, true, is_shadow)
    } else if tokens::prefix(input, &pretzel::PREFIXES) {
        pretzel::read(input).map(Written::Draft)
    } else if tokens::prefix(input, &montesinos::PREFIXES) {
        montesinos::read(input).map(Written::Draft)
    } else if tokens::prefix(input, &torus::PREFIXES) {
        torus::read(input).map(Written::Draft)
    } else if tokens::prefix(input, &mosaic::PREFIXES) {
        mosaic::read(input).map(Written::Draft)
    } else if name::certainly_comes_next(*input) || link_name::comes_next(*input) {
        named(input, true)
    } else if gauss::comes_next(*input) {
        unprefixed_code(Notation::Gauss, input)
    } else if let Some(notation) = unprefixed {
        unprefixed_code(notation, input)
    } else if tokens::bare_numbers_come_next(*input) {
        Err(tokens::bare_numbers(input))
    } else if name::comes_next(*input) {
        named(input, true)
    } else if dt::comes_next(*input) {
        unprefixed_code(Notation::Dt, input)
    } else if pd::comes_next(*input) {
        unprefixed_code(Notation::Pd, input)
    } else if rational::comes_next(input) {
        rational::tangle(input).map(Written::Regions)
    } else {
        Err(text::expected(input, "a position such as `[(3),(1),(3)]`, `7_4` or `PD[…]`"))
    }
}

fn named(input: &mut Input<'_>, as_shadow: bool) -> Result<Written> {
    if link_name::comes_next(*input) {
        let draft = link_name::read(input)?.draft();
        return Ok(Written::Draft(if as_shadow { draft.shadow() } else { draft }));
    }
    let diagram = name::read(input)?.diagram();
    Ok(Written::Knot(if as_shadow { diagram.shadow() } else { diagram }))
}
