//! Chop: cut the board along a line, and keep the part with the fixed corner. It is two Nim heaps.

use std::fmt;

use solver_support::text::{self, Input};
use solver_support::{Error, Result};

use super::move_text;
use crate::drawing::board;
use crate::found::Found;
use crate::game::{Game, Options, Rules, Tameness, Valuing, infallible};
use crate::sizes::{eat_times, size};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Chop {
    pub(crate) rows: u64,
    pub(crate) columns: u64,
}

impl Chop {
    pub(crate) fn parse(input: &mut Input<'_>) -> Result<Self> {
        let (from, rows) = (text::start(input), size(input)?);
        if !eat_times(input) && !text::eat(input, ",") {
            return Err(text::expected(input, "`x`, as in `chop(3x4)`"));
        }
        match size(input)? {
            columns if rows > 0 && columns > 0 => Ok(Self { rows, columns }),
            _ => Err(Error::input("a Chop board has at least one row and one column").at(from..text::offset(input))),
        }
    }
}

impl Rules for Chop {
    fn options(&self) -> Options<'_> {
        let shorter = (1..self.rows).map(|rows| Self { rows, ..*self });
        infallible(shorter.chain((1..self.columns).map(|columns| Self { columns, ..*self })).map(Game::single))
    }

    fn span(&self) -> u64 {
        self.rows.max(self.columns) - 1
    }

    fn grundy(&self, _: &mut dyn Valuing) -> Result<Option<u64>> {
        Ok(Some((self.rows - 1) ^ (self.columns - 1)))
    }

    fn options_worth(&self, value: u64, _: usize, _: &mut dyn Valuing) -> Result<Found<Game>> {
        let [rows, columns] = [self.columns, self.rows].map(|other| (value ^ (other - 1)) + 1);
        let cuts = [(rows < self.rows, Self { rows, ..*self }), (columns < self.columns, Self { columns, ..*self })];
        Ok(cuts.into_iter().filter(|(is_smaller, _)| *is_smaller).map(|(_, board)| Game::single(board)).collect())
    }

    fn tameness(&self) -> Tameness {
        Tameness::Tame { is_singular: self.rows.max(self.columns) <= 2 }
    }

    fn picture(&self) -> Vec<String> {
        board((0..self.rows).map(|_| self.columns)).collect()
    }

    fn name_move(&self, to: &Game) -> String {
        to.as_single().map_or_else(|| to.to_string(), |left: &Self| format!("{}x{}", left.rows, left.columns))
    }

    fn read_move(&self, input: &mut Input<'_>) -> Result<Option<Game>> {
        let [rows, columns] = move_text::pair(input)?;
        let is_cut = rows == self.rows && (1..self.columns).contains(&columns)
            || columns == self.columns && (1..self.rows).contains(&rows);
        Ok(is_cut.then(|| Game::single(Self { rows, columns })))
    }
}

impl fmt::Display for Chop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "chop({}x{})", self.rows, self.columns)
    }
}
