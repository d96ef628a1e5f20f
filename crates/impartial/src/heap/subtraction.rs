//! The amounts that may be taken from a heap.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use solver_support::table::{self, Columns};
use solver_support::text::{self, Input};
use solver_support::{Error, Result, file};

use crate::sizes::{MAX_HEAP, size};

/// The headers that pick the amounts from a table with other columns.
const HEADERS: [[&str; 1]; 4] = [["amount"], ["amounts"], ["take"], ["subtract"]];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum SubtractionSet {
    /// In order and apart, each with both its ends. `u64::MAX` stands for no end.
    Ranges(Arc<[(u64, u64)]>),
    Squares,
    Primes,
}

impl SubtractionSet {
    pub(super) fn of_ranges(mut ranges: Vec<(u64, u64)>) -> Self {
        ranges.sort_unstable();
        ranges.dedup_by(|next, kept| {
            let touches = next.0 - 1 <= kept.1;
            kept.1 = if touches { kept.1.max(next.1) } else { kept.1 };
            touches
        });
        Self::Ranges(ranges.into())
    }

    /// The members up to `most`, in order, as runs with both their ends.
    pub(crate) fn runs(&self, most: u64) -> Box<dyn Iterator<Item = (u64, u64)> + '_> {
        match self {
            Self::Ranges(ranges) => Box::new(
                ranges.iter().take_while(move |range| range.0 <= most).map(move |&(low, high)| (low, high.min(most))),
            ),
            Self::Squares => Box::new((1..=most.isqrt()).map(|root| (root * root, root * root))),
            Self::Primes => Box::new(primes(most).map(|prime| (prime, prime))),
        }
    }

    pub(super) fn least(&self) -> Option<u64> {
        match self {
            Self::Ranges(ranges) => ranges.first().map(|&(low, _)| low),
            Self::Squares => Some(1),
            Self::Primes => Some(2),
        }
    }

    /// The ends of the set, if it is one unbroken range.
    pub(crate) fn as_one_range(&self) -> Option<(u64, u64)> {
        let Self::Ranges(ranges) = self else { return None };
        ranges.first().copied().filter(|_| ranges.len() == 1)
    }

    pub(super) fn parse(input: &mut Input<'_>) -> Result<Self> {
        if text::eat(input, "squares") {
            return Ok(Self::Squares);
        }
        if text::eat(input, "primes") {
            return Ok(Self::Primes);
        }
        if text::eat(input, "file") {
            text::expect(input, "(")?;
            let set = Self::in_file(&file::TextFile::named_in(input)?)?;
            return text::expect(input, ")").map(|()| set);
        }
        if !text::eat(input, "{") {
            return Err(text::expected(
                input,
                "a set such as `{1,3,4}`, `{2..5}`, `squares`, `primes` or `file(PATH)`",
            ));
        }
        let mut ranges = Vec::new();
        while if ranges.is_empty() { text::peek(input) != Some('}') } else { text::eat(input, ",") } {
            ranges.push(range(input, size)?);
        }
        text::expect(input, "}").map(|()| Self::of_ranges(ranges))
    }

    /// Numbers and ranges, between any of the separators that a list or a spreadsheet has, perhaps under a heading.
    fn in_file(file: &file::TextFile<'_>) -> Result<Self> {
        let mut ranges: Vec<(u64, u64)> = Vec::new();
        file.for_each_row(Columns::named(HEADERS).or_labelled(1).with_entries(is_entry), |row| {
            // A range may be broken before its dots.
            let broken = ranges.pop_if(|(low, high)| low == high && row.text.trim_start().starts_with(".."));
            let row_text = broken.map_or(Cow::from(&row.text), |(low, _)| format!("{low}{}", row.text).into());
            text::parse_all(&row_text, |input| {
                ranges_in_row(input, row.has_header, |range| {
                    file.reserve(2 * size_of_val(&range) as u64).map(|()| ranges.push(range))
                })
            })
        })?;
        if ranges.is_empty() {
            return Err(file.error(None, "there are no numbers; the empty set is written `{}`"));
        }
        Ok(Self::of_ranges(ranges))
    }
}

/// Whether a line is surely no title or heading. `Sets of 2024` may be a title, and `take 1` may not.
fn is_entry(line: &str) -> bool {
    let is_number = |word: &&str| word.contains(char::is_numeric) && !word.contains(char::is_alphabetic);
    let (numbers, others): (Vec<_>, Vec<_>) = table::words(line).take(100).partition(is_number);
    let has_set = line.contains(['{', '[', '(', '=']) && line.contains(char::is_numeric);
    let starts_with_digit = table::words(line).next().is_some_and(|word| word.starts_with(char::is_numeric));
    let has_no_word = !line.contains(char::is_alphabetic);
    has_no_word || starts_with_digit || !numbers.is_empty() && others.len() < 2 || has_set && others.len() < 3
}

/// A size, which a program may have written as `3.0` or `1e+05`.
fn size_in_file(input: &mut Input<'_>) -> Result<u64> {
    text::skip_space(input);
    let rest = text::rest(input);
    let word = &rest[..rest.find(|c: char| !c.is_ascii_digit() && !".eE+".contains(c)).unwrap_or(rest.len())];
    let word = word.split("..").next().unwrap_or(word);
    if !word.starts_with(|c: char| c.is_ascii_digit()) || !word.contains(['.', 'e', 'E']) {
        return size(input);
    }
    match table::whole_number(word) {
        Some(number) if number <= MAX_HEAP => text::expect(input, word).map(|()| number),
        _ if word.split_once('.').is_some_and(|(_, fraction)| fraction.len() == 3) => {
            Err(Error::input(format!("`{word:.40}` may have a thousands separator; write the number without a point")))
        }
        _ => Err(Error::input(format!("`{word:.40}` is not a whole number up to 4·10^18"))),
    }
}

/// Hands each number or range of a row to `add`. Under a heading, the row is one cell.
fn ranges_in_row(
    input: &mut Input<'_>,
    has_heading: bool,
    mut add: impl FnMut((u64, u64)) -> Result<()>,
) -> Result<()> {
    let (mut is_first, mut is_quoted) = (true, false);
    loop {
        let gap = text::run_of(input, |c| c.is_whitespace() || ",;\"'{}[]\u{feff}".contains(c));
        is_quoted ^= gap.matches('"').count() % 2 == 1;
        if !std::mem::take(&mut is_first) && may_be_thousands(gap, text::rest(input), is_quoted || has_heading) {
            return Err(Error::input(
                "this may be one number with a thousands separator, or two numbers; \
                 remove the separator, or put each number on its own line",
            ));
        }
        if text::peek(input).is_none_or(|next| next == '#') {
            text::run_of(input, |_| true);
            return Ok(());
        }
        add(range(input, size_in_file)?)?;
    }
}

/// Whether `rest` may go on with the number before `gap`. In a plain list `1,200` is two numbers, but not in one cell.
fn may_be_thousands(gap: &str, rest: &str, is_one_cell: bool) -> bool {
    rest.bytes().take_while(u8::is_ascii_digit).count() == 3
        && match gap {
            "," | " " => is_one_cell || rest.starts_with('0'),
            _ => matches!(gap, "'" | "\u{a0}" | "\u{2009}" | "\u{202f}"),
        }
}

/// The primes up to `most`, sieved a segment at a time so that a caller may stop early.
fn primes(most: u64) -> impl Iterator<Item = u64> {
    const SEGMENT: u64 = 1 << 15;
    (2..=most).step_by(SEGMENT as usize).flat_map(move |low| {
        let high = most.min(low + SEGMENT - 1);
        let mut is_prime = vec![true; (high - low + 1) as usize];
        for divisor in (2..=high.isqrt()).filter(|divisor| divisor % 2 == 1 || *divisor == 2) {
            let first = low.next_multiple_of(divisor).max(divisor * divisor);
            (first..=high).step_by(divisor as usize).for_each(|multiple| is_prime[(multiple - low) as usize] = false);
        }
        (low..=high).filter(move |number| is_prime[(number - low) as usize])
    })
}

fn range(input: &mut Input<'_>, size: fn(&mut Input<'_>) -> Result<u64>) -> Result<(u64, u64)> {
    let from = text::start(input);
    // A range is held twice while the set is made.
    text::reserve(input, 2 * size_of::<(u64, u64)>() as u64)?;
    let low = size(input)?;
    let mut high = low;
    let mut ahead = *input;
    if text::eat(&mut ahead, "..") {
        *input = ahead;
        text::run_of(input, |c| c == ' ');
        high = if text::rest(input).starts_with(|c: char| c.is_ascii_digit()) { size(input)? } else { u64::MAX };
    }
    match (low, high) {
        (0, _) => Err(Error::input("a move can't subtract 0: play would never end").at(from..text::offset(input))),
        _ if high < low => Err(Error::input("this range runs backward").at(from..text::offset(input))),
        range => Ok(range),
    }
}

impl fmt::Display for SubtractionSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let range = |&(low, high): &(u64, u64)| match high - low {
            _ if high == u64::MAX => format!("{low}.."),
            0 => low.to_string(),
            1 => format!("{low},{high}"),
            _ => format!("{low}..{high}"),
        };
        match self {
            Self::Ranges(ranges) => write!(f, "{{{}}}", ranges.iter().map(range).collect::<Vec<_>>().join(",")),
            Self::Squares => f.write_str("squares"),
            Self::Primes => f.write_str("primes"),
        }
    }
}
