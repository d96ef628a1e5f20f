//! Allemang's rule for misère Knots, written out as a player would apply it.

use std::fmt;

use serde::Serialize;
use solver_support::{Error, Result, json};

use crate::{Game, Outcome, Shape};

/// Who wins a sum of Knots strings in misère play, with the working. Strings with no knot are left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Allemang {
    /// The strings, in the order of the sum.
    pub strings: Vec<WeighedString>,
    /// How many have an even number of knots.
    pub even_strings: u64,
    /// How many have an odd number.
    pub odd_strings: u64,
    /// The w of the longest string.
    pub w: u64,
    /// The t of all the others, added up.
    #[serde(serialize_with = "json::integer")]
    pub t: u128,
    /// `w` less `t`.
    #[serde(serialize_with = "json::integer")]
    pub difference: i128,
    /// The rule that applies.
    pub rule: AllemangRule,
    /// What it says.
    pub outcome: Outcome,
}

/// One string in [`Allemang`]'s working.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct WeighedString {
    /// How many knots it has.
    pub length: u64,
    /// Whether it counts as the longest. Of several as long, only the first does.
    pub is_longest: bool,
    /// Its w if it is the longest, and otherwise its t.
    pub weight: u64,
}

/// The cases of Allemang's rule. Each prints as a clause that gives its condition and its P-positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum AllemangRule {
    /// Every string has 1 or 3 knots. P-positions have an odd number of strings.
    ShortStrings,
    /// The difference is at most 0. P-positions have an even number of even strings, and of odd ones.
    NormalPlay,
    /// The difference is 1. There is no P-position.
    Borderline,
    /// The difference is at least 2. P-positions have an odd number of even strings, and of odd ones.
    LongString,
}

pub(super) fn t(length: u64) -> u64 {
    if length == 2 { 1 } else { length.saturating_sub(3) }
}

pub(super) fn w(length: u64) -> u64 {
    if length == 5 { 1 } else { length.saturating_sub(6) }
}

pub(super) fn is_short(length: u64) -> bool {
    matches!(length, 1 | 3)
}

impl AllemangRule {
    pub(super) fn of(are_all_short: bool, difference: i128) -> Self {
        match difference {
            _ if are_all_short => Self::ShortStrings,
            ..=0 => Self::NormalPlay,
            1 => Self::Borderline,
            2.. => Self::LongString,
        }
    }

    pub(super) fn is_p(self, even_strings: u64, odd_strings: u64) -> bool {
        let parities = [even_strings % 2, odd_strings % 2];
        match self {
            Self::ShortStrings => parities == [0, 1],
            Self::NormalPlay => parities == [0, 0],
            Self::Borderline => false,
            Self::LongString => parities == [1, 1],
        }
    }
}

impl fmt::Display for AllemangRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::ShortStrings => {
                "every string has 1 or 3 knots, so the player to move loses just when the number of strings is odd"
            }
            Self::NormalPlay => {
                "the difference is at most 0, so the player to move loses just when the numbers of even strings and \
                 of odd strings are both even"
            }
            Self::Borderline => "the difference is 1, so the player to move wins",
            Self::LongString => {
                "the difference is at least 2, so the player to move loses just when the numbers of even strings and \
                 of odd strings are both odd"
            }
        })
    }
}

/// Applies Allemang's rule. Fails unless every summand is a string of Knots.
///
/// ```
/// use impartial::{AllemangRule, Outcome};
///
/// let working = impartial::allemang(&"knots(12,5)".parse()?)?;
/// assert_eq!((working.w, working.t, working.difference), (6, 2, 4));
/// assert_eq!((working.rule, working.outcome), (AllemangRule::LongString, Outcome::P));
/// # Ok::<(), impartial::Error>(())
/// ```
pub fn allemang(game: &Game) -> Result<Allemang> {
    let length = |shape| match shape {
        Some(Shape::Knots { size }) => Ok(size),
        _ => Err(Error::input("Allemang's rule is only for strings of Knots, such as `knots(12,5)`")),
    };
    let mut lengths = game.shapes().map(length).collect::<Result<Vec<_>>>()?;
    lengths.retain(|&length| length > 0);
    let most = lengths.iter().copied().max().unwrap_or(0);
    let longest = lengths.iter().position(|&length| length == most);
    let weighed = lengths.iter().enumerate().map(|(index, &length)| {
        let is_longest = Some(index) == longest;
        WeighedString { length, is_longest, weight: if is_longest { w(length) } else { t(length) } }
    });
    let strings: Vec<_> = weighed.collect();
    let t: u128 = strings.iter().filter(|string| !string.is_longest).map(|string| u128::from(string.weight)).sum();
    let difference = i128::from(w(most)) - t.cast_signed();
    let odd_strings = lengths.iter().map(|length| length % 2).sum();
    let even_strings = lengths.len() as u64 - odd_strings;
    let rule = AllemangRule::of(lengths.iter().copied().all(is_short), difference);
    let outcome = Outcome::p_if(rule.is_p(even_strings, odd_strings));
    Ok(Allemang { strings, even_strings, odd_strings, w: w(most), t, difference, rule, outcome })
}
