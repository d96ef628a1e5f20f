//! Guy and Smith's octal codes.

use std::fmt;
use std::sync::Arc;

use solver_support::text::{self, Input};
use solver_support::{Error, Result};

const MAX_DIGITS: usize = 1_000;

/// What follows the first digits of a code that recurs: dots, brackets, a bar or dot above, TeX, or a word.
const RECURRENCE_MARKS: [&str; 17] =
    ["..", ". .", "…", "⋯", "(", "[", "{", "\u{304}", "\u{305}", "\u{307}", "‾", "¯", "_", "~", "\\", "r", "bar"];

/// Digit k says what may be left after taking k: no heap if it has bit 1, one if bit 2, and two if bit 4.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Octal(Arc<[u8]>);

impl Octal {
    pub(super) fn new(digits: &[u8]) -> Self {
        Self(digits[..=digits.iter().rposition(|&digit| digit != 0).unwrap_or(0)].into())
    }

    /// From the one before the point, which is 0 or 4, to the last that isn't 0.
    pub(crate) fn digits(&self) -> &[u8] {
        &self.0
    }

    pub(super) fn parse(input: &mut Input<'_>) -> Result<Self> {
        let from = text::start(input);
        let whole = text::run_of(input, |c| c.is_ascii_digit());
        let has_point = text::rest(input).starts_with(['.', '·']) && (text::eat(input, ".") || text::eat(input, "·"));
        let first_place = text::offset(input);
        let fraction = text::run_of(input, |c| c.is_ascii_digit());
        let mut ahead = *input;
        if has_point && RECURRENCE_MARKS.iter().any(|mark| text::eat(&mut ahead, mark)) {
            let error = Error::input("only finite octal codes are read, and this one recurs");
            let help = "heaps up to n need only the first n digits, so write those out; 0.333… is `nim`";
            return Err(error.at(from..text::offset(&ahead)).with_help(help));
        }
        if !has_point || !matches!(whole, "" | "0" | "4") || whole.len() + fraction.len() == 0 {
            let error = Error::input("an octal code is 0 or 4, a point, and octal digits, as in `0.77` or `4.7`");
            return Err(error.at(from..text::offset(input)));
        }
        if let Some(place) = fraction.find(['8', '9']) {
            let message = format!("{} is not an octal digit: they run from 0 to 7", &fraction[place..=place]);
            return Err(Error::input(message).at(first_place + place..first_place + place + 1));
        }
        if fraction.len() > MAX_DIGITS {
            return Err(Error::at_most("an octal code may have", MAX_DIGITS, "digits").at(from..text::offset(input)));
        }
        text::reserve(input, fraction.len() as u64)?;
        let digits: Vec<_> =
            whole.bytes().chain([b'0']).take(1).chain(fraction.bytes()).map(|digit| digit - b'0').collect();
        Ok(Self::new(&digits))
    }
}

impl fmt::Display for Octal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.", self.0[0])?;
        if self.0.len() == 1 { f.write_str("0") } else { self.0[1..].iter().try_for_each(|digit| digit.fmt(f)) }
    }
}
