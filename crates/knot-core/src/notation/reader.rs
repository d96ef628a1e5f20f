//! Reading a whole position, and saying where its text could mislead.

use std::borrow::Cow;
use std::str::FromStr;

use solver_support::text::{self, Input};
use solver_support::{Context, Error, Result};

use super::notes::Notes;
use super::sum::{self, Sighting};
use super::summand::Style;
use super::{foreign, link};
use crate::{Link, Notation, Position, Remark};

/// Reads positions as people paste them, with remarks on any text that could mean something else.
///
/// ```
/// use knot_core::Reader;
/// use knot_core::solver_support::Context;
///
/// let reading = Reader::default().read("[43] + 3_1", &Context::default());
/// assert_eq!(reading.position?.to_string(), "[43] + 3_1");
/// assert_eq!(reading.remarks[0].reading().map(|other| other.text()), Some("conway[43] + 3_1"));
/// # Ok::<(), knot_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reader(Style);

/// What a [`Reader`] made of a text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading<P = Position> {
    /// The position, or why there is none.
    pub position: Result<P>,
    /// What to tell the user with any answer, or with the error.
    pub remarks: Vec<Remark>,
    /// What to add if the answer tells a knot from its mirror image. Who wins never does.
    pub on_handedness: Vec<Remark>,
    /// Whether the text was refused as numbers that don't say which [`Notation`] they are in.
    pub needs_notation: bool,
}

impl Reader {
    /// Takes any code without a prefix to be in this notation.
    #[must_use]
    pub fn with_notation(self, unprefixed: Option<Notation>) -> Self {
        Self(Style { unprefixed, ..self.0 })
    }

    /// Whether to read the text as if it stood in `shadow(…)`.
    #[must_use]
    pub fn with_shadow(self, is_shadow: bool) -> Self {
        Self(Style { is_shadow, ..self.0 })
    }

    /// Reads a position as [`Position::parse_in`] does.
    pub fn read(self, text: &str, context: &Context) -> Reading {
        self.remarking(text, false, context, sum::read)
    }

    /// Reads a pseudodiagram of any number of components.
    pub fn read_link(self, text: &str, context: &Context) -> Reading<Link> {
        self.remarking(text, true, context, link::read)
    }

    fn remarking<P>(self, text: &str, allows_links: bool, context: &Context, grammar: Grammar<P>) -> Reading<P> {
        let (text, budget) = (unquoted(text), context.budget_left());
        let mut notes = Notes::on(&text, self.0.unprefixed.is_some(), allows_links);
        let position = whole(&text, self.0, context, grammar, &mut |sighting| notes.take(sighting, &budget));
        let (remarks, on_handedness, needs_notation) = (notes.remarks(), notes.on_handedness(), notes.needs_notation());
        Reading { position, remarks, on_handedness, needs_notation }
    }
}

impl FromStr for Link {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        whole(&unquoted(text), Style::default(), &Context::default(), link::read, &mut |_| {})
    }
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
        Self::parse_in(text, unprefixed, &Context::default())
    }

    /// Reads a position as [`Position::parse_as`] does, within the context's time and memory.
    ///
    /// The context then counts what the position holds, and the pieces that its diagrams will be cut into. The text
    /// itself is the caller's to count. For a text that a user typed, [`Reader::read`] also gives the remarks on it.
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
        whole(&unquoted(text), Style { unprefixed, is_shadow: false }, context, sum::read, &mut |_| {})
    }
}

type Watch<'a> = &'a mut dyn FnMut(Sighting<'_>);
type Grammar<P> = fn(&mut Input<'_>, Style, Watch<'_>) -> Result<P>;

fn whole<P>(text: &str, style: Style, context: &Context, grammar: Grammar<P>, watch: Watch<'_>) -> Result<P> {
    text::parse_in(text, context, |input| grammar(input, style, watch)).map_err(|error| foreign::named(text, error))
}

/// Blanks out the quotes around a whole text, so that an error still points to the right place.
fn unquoted(text: &str) -> Cow<'_, str> {
    let inner = [('\'', '\''), ('"', '"'), ('‘', '’'), ('“', '”')]
        .into_iter()
        .find_map(|(open, close)| Some((open, text.trim().strip_prefix(open)?.strip_suffix(close)?)));
    match inner {
        Some((open, inner)) => (" ".repeat(text.len() - text.trim_start().len() + open.len_utf8()) + inner).into(),
        None => text.into(),
    }
}
