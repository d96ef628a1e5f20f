//! Chomp: take a cell and all beyond it in both directions. Nobody may take the corner cell.

use std::fmt;

use solver_support::text::{self, Input};
use solver_support::{Error, Result};

use super::chomp_values::ChompValues;
use crate::drawing::{board, row};
use crate::found::Found;
use crate::game::{Game, Options, Rules, Valuing, infallible};
use crate::sizes::{eat_times, listed, size};

const MAX_ROWS: u64 = 100_000;

/// The lengths of the rows, from the corner's: at least one, none empty, and none longer than the one before.
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Chomp(pub(crate) Vec<u64>);

impl Chomp {
    pub(crate) fn parse(input: &mut Input<'_>) -> Result<Self> {
        let (from, first) = (text::start(input), size(input)?);
        let mut rows = vec![first];
        if eat_times(input) {
            let length = size(input)?;
            if first > MAX_ROWS {
                return Err(Error::at_most("a Chomp board may have", MAX_ROWS, "rows").at(from..text::offset(input)));
            }
            text::expand(input, from, first.saturating_sub((text::offset(input) - from) as u64) as usize)?;
            text::reserve(input, first * size_of::<u64>() as u64)?;
            rows = vec![length; first as usize];
        } else {
            while text::eat(input, ",") {
                let (from, length) = (text::start(input), size(input)?);
                if length > rows[rows.len() - 1] {
                    let error =
                        Error::input("these rows aren't a Chomp shape: no row may be longer than the one before");
                    return Err(error.at(from..text::offset(input)).with_help("a rectangle is written `chomp(2x3)`"));
                }
                text::reserve(input, size_of::<u64>() as u64)?;
                rows.push(length);
            }
        }
        rows.retain(|&length| length > 0);
        if rows.is_empty() {
            return Err(Error::input("a Chomp shape has at least its corner cell").at(from..text::offset(input)));
        }
        Ok(Self(rows))
    }

    /// The lengths of the two arms, if the shape is only its first row and column. It is then two Nim heaps.
    fn arms(&self) -> Option<[u64; 2]> {
        self.0.get(1).is_none_or(|&second| second == 1).then(|| [self.0[0] - 1, self.0.len() as u64 - 1])
    }

    /// The shape after taking the cell in this row and column, both from 0.
    fn bitten(&self, row: usize, column: u64) -> Self {
        let beyond = self.0[row..].iter().map(|&length| length.min(column)).filter(|_| column > 0);
        Self(self.0[..row].iter().copied().chain(beyond).collect())
    }
}

impl Rules for Chomp {
    fn options(&self) -> Options<'_> {
        let cells = self.0.iter().enumerate().flat_map(|(row, &length)| (0..length).map(move |column| (row, column)));
        infallible(cells.skip(1).map(|(row, column)| Game::single(self.bitten(row, column))))
    }

    fn span(&self) -> u64 {
        self.0[0].max(self.0.len() as u64) - 1
    }

    fn grundy(&self, valuer: &mut dyn Valuing) -> Result<Option<u64>> {
        if let Some([across, down]) = self.arms() {
            return Ok(Some(across ^ down));
        }
        let (cache, budget) = valuer.cache();
        cache.get::<ChompValues>().value(&self.0, budget).map(Some)
    }

    fn options_worth(&self, value: u64, room: usize, valuer: &mut dyn Valuing) -> Result<Found<Game>> {
        let Some([across, down]) = self.arms() else {
            self.grundy(valuer)?;
            return valuer.options_worth(self.options(), value, room);
        };
        let shorter = (value ^ down < across).then(|| self.bitten(0, (value ^ down) + 1));
        let lower = (value ^ across < down).then(|| self.bitten((value ^ across) as usize + 1, 0));
        Ok(shorter.into_iter().chain(lower).map(Game::single).collect())
    }

    /// On a rectangle the first player could steal any winning reply to taking the last cell (Gale).
    fn is_surely_n(&self) -> bool {
        self.0.first() == self.0.last() && self.0 != [1]
    }

    fn weight(&self) -> usize {
        self.0.len()
    }

    fn picture(&self) -> Vec<String> {
        let numbered = board(self.0.iter().copied()).zip(1..).map(|(line, number)| match &*line {
            "…" => line,
            _ => format!("{number:<2} {line}"),
        });
        [format!("   {}", row(self.0[0], " ", column_name))].into_iter().chain(numbered).collect()
    }

    fn name_move(&self, to: &Game) -> String {
        let bite = to.as_single().and_then(|Self(rows)| {
            let mut lengths = rows.iter().chain([&0]).zip(&self.0).enumerate();
            lengths.find(|(_, (after, before))| after != before)
        });
        bite.map_or_else(|| to.to_string(), |(row, (&column, _))| format!("{}{}", column_name(column), row + 1))
    }

    fn read_move(&self, input: &mut Input<'_>) -> Result<Option<Game>> {
        let (row, column) = square(input)?;
        let is_there = self.0.get(row).is_some_and(|&length| column < length);
        Ok((is_there && (row, column) != (0, 0)).then(|| Game::single(self.bitten(row, column))))
    }
}

impl fmt::Display for Chomp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0[..] {
            [first, .., last] if first == last => write!(f, "chomp({}x{first})", self.0.len()),
            _ => write!(f, "chomp({})", listed(&self.0)),
        }
    }
}

/// `a` to `z`, then `aa`, as in a spreadsheet.
fn column_name(column: u64) -> String {
    let letter = char::from(b'a' + (column % 26) as u8);
    if column < 26 { letter.into() } else { format!("{}{letter}", column_name(column / 26 - 1)) }
}

/// The row and column of `c2`, from 0. What is too large to count is off every board.
fn square(input: &mut Input<'_>) -> Result<(usize, u64)> {
    let mut ahead = *input;
    text::skip_space(&mut ahead);
    let letters = text::run_of(&mut ahead, |c| c.is_ascii_alphabetic());
    if letters.is_empty() || !text::peek(&mut ahead).is_some_and(|next| next.is_ascii_digit()) {
        return Err(text::expected(input, "a square such as `b2`"));
    }
    *input = ahead;
    let digits = letters.bytes().map(|letter| u64::from(letter.to_ascii_lowercase() - b'a') + 1);
    let column = digits.fold(0_u64, |column, digit| column.saturating_mul(26).saturating_add(digit)) - 1;
    let row = usize::try_from(text::natural(input)?).ok().and_then(|row| row.checked_sub(1));
    Ok((row.unwrap_or(usize::MAX), column))
}
