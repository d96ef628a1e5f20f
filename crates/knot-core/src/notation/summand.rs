//! Telling the notations apart.

use std::fmt;
use std::str::FromStr;

use solver_support::text::{self, Input};
use solver_support::{Error, Result};

use super::tokens::in_parentheses;
use super::{braid, conway, dt, gauss, montesinos, name, pd, pretzel, rational, tokens};
use crate::{Rational, Summand};

/// A code that can be written without its prefix, once it is known which one is meant.
///
/// ```
/// use knot_core::{Notation, Position};
///
/// assert_eq!(Position::parse_as("4 6 2", Some(Notation::Dt))?.to_string(), "DT[4,6,2]");
/// # Ok::<(), knot_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// A planar diagram code.
    Pd,
    /// A Dowker–Thistlethwaite code.
    Dt,
    /// A Gauss code.
    Gauss,
    /// A braid word.
    Braid,
    /// Conway's notation.
    Conway,
}

impl Notation {
    const ALL: [Self; 5] = [Self::Pd, Self::Dt, Self::Gauss, Self::Braid, Self::Conway];

    /// The code that some bare brackets in `text` could also be, though they are read as twist regions.
    ///
    /// ```
    /// # use knot_core::Notation;
    /// assert_eq!(Notation::lookalike("shadow([4,6,2])"), Some(Notation::Dt));
    /// assert_eq!(Notation::lookalike("DT[4,6,2] + [3]"), None);
    /// ```
    pub fn lookalike(text: &str) -> Option<Self> {
        text.match_indices('[').find_map(|(at, _)| {
            let before = text[..at].trim_end();
            let is_shadow = |word: &str| {
                word.get(word.len().saturating_sub(6)..).is_some_and(|end| end.eq_ignore_ascii_case("shadow"))
            };
            let is_bare = before.is_empty()
                || before.ends_with(['+', '#', '*'])
                || before.strip_suffix('(').is_some_and(|word| is_shadow(word.trim_end()));
            let mut values = Vec::new();
            if is_bare {
                let entries = |input: &mut Input<'_>| {
                    tokens::entries(input).map(|entries| values.extend(entries.iter().map(|entry| entry.value)))
                };
                let end = text[at + 1..].find(['[', ']', '('])? + at + 1;
                text::parse_all(&text[at..=end], entries).ok()?;
            }
            let length = Some(values.len() as i64).filter(|&length| length > 0)?;
            values.sort_unstable_by_key(|&value| (value.abs(), value));
            if values.iter().map(|value| value.abs()).eq((1..=length).map(|index| 2 * index)) {
                return Some(Self::Dt);
            }
            values.into_iter().eq((1..=length / 2).flat_map(|label| [-label, label])).then_some(Self::Gauss)
        })
    }

    /// The word that marks this code in a position, as in `DT[4,6,2]`.
    pub fn prefix(self) -> &'static str {
        self.prefixes()[self.prefixes().len() - 1]
    }

    fn prefixes(self) -> &'static [&'static str] {
        match self {
            Self::Pd => &pd::PREFIXES,
            Self::Dt => &dt::PREFIXES,
            Self::Gauss => &gauss::PREFIXES,
            Self::Braid => &braid::PREFIXES,
            Self::Conway => &conway::PREFIXES,
        }
    }

    fn read(self, input: &mut Input<'_>, is_prefixed: bool) -> Result<Summand> {
        match self {
            Self::Pd => pd::read(input).map(Summand::from),
            Self::Dt => dt::read(input).map(Summand::from),
            Self::Gauss => gauss::read(input).map(Summand::from),
            Self::Braid => braid::read(input).map(Summand::from),
            Self::Conway => conway::read(input, is_prefixed),
        }
    }
}

/// `pd`, `dt`, `gauss`, `braid` or `conway`.
impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.prefix().to_lowercase())
    }
}

impl FromStr for Notation {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let found = Self::ALL.into_iter().find(|notation| notation.prefix().eq_ignore_ascii_case(text.trim()));
        found.ok_or_else(|| Error::input(format!("the notations are {}", tokens::joined(Self::ALL, ", "))))
    }
}

impl Summand {
    /// Reads exactly one summand: a diagram in any notation, `*`, or `shadow(…)` of one summand.
    pub fn parse(input: &mut Input<'_>) -> Result<Self> {
        Self::parse_as(input, None)
    }

    /// The same, taking a code without a prefix to be in the given notation.
    pub fn parse_as(input: &mut Input<'_>, unprefixed: Option<Notation>) -> Result<Self> {
        let from = text::start(input);
        read(input, unprefixed).map_err(|error| match error.span() {
            Some(_) => error,
            None => error.at(from..text::offset(input)),
        })
    }
}

fn read(input: &mut Input<'_>, unprefixed: Option<Notation>) -> Result<Summand> {
    if text::eat(input, "*") {
        Ok(Rational::kink().into())
    } else if text::eat(input, "shadow") {
        Ok(in_parentheses(input, |input| Summand::parse_as(input, unprefixed))?.shadow())
    } else if tokens::prefix(input, &["knot"]) {
        let is_atlas = text::peek(input) == Some('[');
        Ok(if is_atlas { name::read_atlas(input)? } else { in_parentheses(input, name::read)? }.diagram().into())
    } else if let Some(notation) = Notation::ALL.into_iter().find(|notation| tokens::prefix(input, notation.prefixes()))
    {
        text::eat(input, ":");
        notation.read(input, true)
    } else if tokens::prefix(input, &pretzel::PREFIXES) {
        pretzel::read(input).map(Summand::from)
    } else if tokens::prefix(input, &montesinos::PREFIXES) {
        montesinos::read(input).map(Summand::from)
    } else if name::certainly_comes_next(*input) || unprefixed.is_none() && name::comes_next(*input) {
        Ok(name::read(input)?.diagram().shadow().into())
    } else if gauss::comes_next(*input) {
        Notation::Gauss.read(input, false)
    } else if let Some(notation) = unprefixed {
        notation.read(input, false)
    } else if pd::comes_next(*input) {
        Notation::Pd.read(input, false)
    } else if rational::comes_next(input) {
        rational::knot(input).map(Summand::from)
    } else {
        Err(text::expected(input, "a position such as `[(3),(1),(3)]`"))
    }
}
