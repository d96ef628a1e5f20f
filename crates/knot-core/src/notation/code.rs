//! The codes that may be written without a prefix.

use std::fmt;
use std::str::FromStr;

use solver_support::text::{self, Input};
use solver_support::{Error, Result};

use super::written::Written;
use super::{braid, conway, dt, gauss, knotscape, pd, pd_rows, regina, tokens, two_bridge};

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
    /// A two-bridge knot's fraction, as `[p,q]`.
    TwoBridge,
    /// A line of Knotscape's tables: the crossings, an index, and a DT code.
    Knotscape,
    /// Regina's knot signature.
    Regina,
}

impl Notation {
    /// Every notation.
    pub const ALL: &[Self] =
        &[Self::Pd, Self::Dt, Self::Gauss, Self::Braid, Self::Conway, Self::TwoBridge, Self::Knotscape, Self::Regina];

    /// The notation that a table's header names.
    ///
    /// ```
    /// # use knot_core::Notation;
    /// assert_eq!(Notation::of_header("DT Code"), Some(Notation::Dt));
    /// assert_eq!(Notation::of_header("two_bridge_notation"), Some(Notation::TwoBridge));
    /// assert_eq!(Notation::of_header("dt_name"), None);
    /// ```
    pub fn of_header(header: &str) -> Option<Self> {
        let letters = header.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        let letters = letters.strip_prefix("positive").unwrap_or(&letters);
        ["notation", "code", "word", ""].iter().find_map(|suffix| letters.strip_suffix(suffix)?.parse().ok())
    }

    /// The DT or Gauss code that some bare brackets in `text` could also be, though they are read as twist regions.
    /// [`Reader::read`](crate::Reader::read) finds every such reading.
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

    /// What a text in it is called, as in "a DT code".
    pub fn description(self) -> &'static str {
        match self {
            Self::Pd => "a PD code",
            Self::Dt => "a DT code",
            Self::Gauss => "a Gauss code",
            Self::Braid => "a braid word",
            Self::Conway => "a Conway symbol",
            Self::TwoBridge => "a two-bridge fraction",
            Self::Knotscape => "a line of Knotscape",
            Self::Regina => "a signature of Regina's",
        }
    }

    pub(super) fn prefixes(self) -> &'static [&'static str] {
        match self {
            Self::Pd => &pd::PREFIXES,
            Self::Dt => &dt::PREFIXES,
            Self::Gauss => &gauss::PREFIXES,
            Self::Braid => &braid::PREFIXES,
            Self::Conway => &conway::PREFIXES,
            Self::TwoBridge => &two_bridge::PREFIXES,
            Self::Knotscape => &knotscape::PREFIXES,
            Self::Regina => &regina::PREFIXES,
        }
    }

    pub(super) fn read(self, input: &mut Input<'_>, is_prefixed: bool, is_shadow: bool) -> Result<Written> {
        match self {
            Self::Pd if pd_rows::comes_next(*input) => pd_rows::read(input).map(Written::Draft),
            Self::Pd => pd::read(input).map(Written::Draft),
            Self::Dt => dt::read(input),
            Self::Gauss => gauss::read(input, is_shadow),
            Self::Braid => braid::read(input).map(Written::Draft),
            Self::Conway => conway::read(input, is_prefixed),
            Self::TwoBridge => two_bridge::read(input).map(Written::Regions),
            Self::Knotscape => knotscape::read(input),
            Self::Regina => regina::read(input).map(Written::Knot),
        }
    }
}

/// Its prefix in lower case, such as `dt`.
impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.prefix().to_lowercase())
    }
}

impl FromStr for Notation {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let word = text.trim().replace(['_', '-'], "");
        let found = Self::ALL.iter().copied().find(|notation| notation.prefix().eq_ignore_ascii_case(&word));
        found.ok_or_else(|| Error::input(format!("the notations are {}", tokens::joined(Self::ALL, ", "))))
    }
}
