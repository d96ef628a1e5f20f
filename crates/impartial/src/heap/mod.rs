//! Games in which a move turns one heap into none, one or two.

mod moves;
mod octal;
mod period;
mod subtraction;

use std::fmt;
use std::str::FromStr;

pub(crate) use octal::Octal;
pub(crate) use period::Period;
use solver_support::text::{self, Input};
use solver_support::{Context, Error, Result};
pub(crate) use subtraction::SubtractionSet;

/// The rules for a heap: an octal code, a subtraction set or Grundy's game. Clones are cheap.
///
/// It parses from and prints as `0.77`, `kayles`, `knots`, `bricks`, `nim`, `grundy` or `subtraction({1,3,4})`.
///
/// ```
/// let rules: impartial::HeapRules = "0.77".parse()?;
/// assert_eq!(rules.to_string(), "kayles");
/// # Ok::<(), impartial::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct HeapRules(pub(crate) Kind);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    Octal(Octal),
    Subtraction(SubtractionSet),
    /// Split a heap into two of different sizes.
    Grundy,
}

impl HeapRules {
    /// Reads the rules within the context's budget, opening only the files that it allows.
    pub fn parse_in(text: &str, context: &Context) -> Result<Self> {
        text::parse_in(text, context, Self::parse)
    }

    pub(crate) fn kayles() -> Self {
        Self(Kind::Octal(Octal::new(&[0, 7, 7])))
    }

    pub(crate) fn knots() -> Self {
        Self(Kind::Octal(Octal::new(&[4, 7])))
    }

    pub(crate) fn bricks() -> Self {
        Self(Kind::Subtraction(SubtractionSet::of_ranges(vec![(1, 2)])))
    }

    pub(crate) fn nim() -> Self {
        Self(Kind::Subtraction(SubtractionSet::of_ranges(vec![(1, u64::MAX)])))
    }

    pub(crate) fn grundy() -> Self {
        Self(Kind::Grundy)
    }

    fn named() -> [(&'static str, Self); 7] {
        let (knots, daisies) = (("knots", Self::knots()), ("daisies", Self::knots()));
        [
            ("kayles", Self::kayles()),
            knots,
            daisies,
            ("bricks", Self::bricks()),
            ("pub", Self::bricks()),
            ("nim", Self::nim()),
            ("grundy", Self::grundy()),
        ]
    }

    fn name(&self) -> Option<&'static str> {
        Self::named().into_iter().find(|(_, rules)| rules == self).map(|(name, _)| name)
    }

    pub(crate) fn parse_octal(input: &mut Input<'_>) -> Result<Self> {
        Ok(Self(Kind::Octal(Octal::parse(input)?)))
    }

    pub(crate) fn parse_subtraction(input: &mut Input<'_>) -> Result<Self> {
        Ok(Self(Kind::Subtraction(SubtractionSet::parse(input)?)))
    }

    fn parse(input: &mut Input<'_>) -> Result<Self> {
        if let Some((_, rules)) = Self::named().into_iter().find(|(name, _)| text::eat(input, name)) {
            return Ok(rules);
        }
        let read = match text::peek(input) {
            Some('0'..='9' | '.' | '·') => return Self::parse_octal(input),
            _ if text::eat(input, "octal") => Self::parse_octal,
            _ if text::eat(input, "subtraction") => Self::parse_subtraction,
            _ => {
                return Err(text::expected(
                    input,
                    "a heap ruleset such as `0.77`, `kayles`, `grundy` or `subtraction({1,3,4})`",
                ));
            }
        };
        text::expect(input, "(")?;
        let rules = read(input)?;
        text::expect(input, ")").map(|()| rules)
    }

    /// What a game's text has before the sizes of its heaps.
    pub(crate) fn opening(&self) -> String {
        match (self.name(), &self.0) {
            (None, Kind::Octal(code)) => format!("octal({code};"),
            (None, Kind::Subtraction(set)) => format!("subtraction({set};"),
            _ => format!("{self}("),
        }
    }

    /// Whether this is one of Yamasaki's Y-games, in which a move only shrinks the heap by an amount from a set.
    pub(crate) fn is_y_game(&self) -> bool {
        match &self.0 {
            Kind::Octal(code) => code.digits().iter().all(|digit| matches!(digit, 0 | 3)),
            Kind::Subtraction(_) => true,
            Kind::Grundy => false,
        }
    }

    /// The least amount that a move can take from a heap, if any can be taken.
    pub(crate) fn least_taken(&self) -> Option<u64> {
        match &self.0 {
            Kind::Octal(code) => (0..).zip(code.digits()).find(|(_, digit)| **digit != 0).map(|(amount, _)| amount),
            Kind::Subtraction(set) => set.least(),
            Kind::Grundy => Some(0),
        }
    }
}

impl FromStr for HeapRules {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        text::parse_all(text, Self::parse)
    }
}

impl fmt::Display for HeapRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.name(), &self.0) {
            (None, Kind::Octal(code)) => code.fmt(f),
            (None, Kind::Subtraction(set)) => write!(f, "subtraction({set})"),
            (name, _) => f.write_str(name.unwrap_or_default()),
        }
    }
}
