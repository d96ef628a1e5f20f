//! Grids as text: rows of letters, or a size.

use num_traits::ToPrimitive;
use solver_support::text::{self, Input};
use solver_support::{Error, Result};

use super::grid::{Grid, MAX_CELLS};
use crate::dyadic::starts_with_digit;
use crate::{Board, Cell};

/// How one game's grids are written.
pub(super) struct Legend<const N: usize> {
    /// Its name in the notation.
    pub(super) name: &'static str,
    /// The game's name and who plays what.
    pub(super) rules: &'static str,
    /// Each kind of cell, and which of the grid's sets hold it.
    pub(super) cells: &'static [(Cell, [bool; N])],
    /// Whether there is only ever one row.
    pub(super) is_strip: bool,
}

impl<const N: usize> Legend<N> {
    /// Rows such as `..#|...`, perhaps in quotes. A slash or a new line ends a row too.
    pub(super) fn parse(&self, input: &mut Input<'_>) -> Result<Grid<N>> {
        let quote = ["\"", "'"].into_iter().find(|quote| text::eat(input, quote));
        let (from, mut layers, mut count) = (text::start(input), [0; N], 0);
        let (mut rows, mut columns) = (0, 0);
        loop {
            let (row_start, before) = (text::start(input), count);
            let row = text::run_of(input, |letter| !letter.is_whitespace() && !"|/)\"'".contains(letter));
            for (offset, letter) in row.char_indices() {
                let span = row_start + offset..row_start + offset + letter.len_utf8();
                // A word processor makes one character of three dots.
                let (letter, times) = if letter == '…' { ('.', 3) } else { (letter, 1) };
                let held = self.sets_holding(letter).map_err(|error| error.at(span))?;
                for _ in 0..times {
                    let cell = if count < MAX_CELLS { 1 << count } else { 0 };
                    layers.iter_mut().zip(held).filter(|(_, holds)| *holds).for_each(|(layer, _)| *layer |= cell);
                    count += 1;
                }
            }
            let (length, row_end) = (count - before, text::offset(input));
            rows += 1;
            if rows > 1 && length != columns {
                let message = format!("every row must be as long as the first: row {rows} has {length}, not {columns}");
                return Err(Error::input(message).at(row_start..row_end));
            }
            columns = length;
            let has_new_line = text::run_of(input, char::is_whitespace).contains('\n');
            let has_next_row = text::eat(input, "|")
                || text::eat(input, "/")
                || has_new_line && text::peek(input).is_some_and(|next| !")\"'".contains(next));
            if !has_next_row {
                break;
            }
            if self.is_strip {
                return Err(Error::input("this game is played in one row")
                    .at(row_end..text::offset(input))
                    .with_help("write several rows as a sum"));
            }
        }
        if count > MAX_CELLS {
            return Err(too_many_cells().at(from..text::offset(input)));
        }
        quote.map_or(Ok(()), |quote| text::expect(input, quote))?;
        Ok(Grid::new(rows as u32, columns as u32, layers))
    }

    fn sets_holding(&self, letter: char) -> Result<[bool; N]> {
        let found = self.cells.iter().find(|(cell, _)| cell.letter().eq_ignore_ascii_case(&letter));
        found.map(|(_, held)| *held).ok_or_else(|| {
            let known: Vec<_> = self.cells.iter().map(|(cell, _)| format!("`{}`", cell.letter())).collect();
            Error::input(format!("unknown cell `{}`", letter.escape_debug())).with_help(format!(
                "a cell is one of {}. {}",
                known.join(", "),
                self.rules
            ))
        })
    }

    pub(super) fn board(&self, grid: Grid<N>) -> Board {
        let cell = |index: u32| {
            let held = grid.layers().map(|layer| layer >> index & 1 == 1);
            self.cells.iter().find(|(_, sets)| *sets == held).expect("the legend has every cell that play can make").0
        };
        let row = |row: u32| (0..grid.columns()).map(|column| cell(row * grid.columns() + column)).collect();
        Board { ruleset: self.name, rules: self.rules, rows: (0..grid.rows()).map(row).collect() }
    }
}

/// An empty grid of rows by columns, such as `4x5`, if a digit comes next.
pub(super) fn size<const N: usize>(input: &mut Input<'_>) -> Result<Option<Grid<N>>> {
    let from = text::start(input);
    if !starts_with_digit(text::rest(input)) {
        return Ok(None);
    }
    let rows = text::natural(input)?;
    if !["x", "×", ","].into_iter().any(|times| text::eat(input, times)) {
        return Err(text::expected(input, "`x` and the number of columns, as in `4x5`"));
    }
    let columns = text::natural(input)?;
    let grid = match (&rows * &columns).to_usize() {
        Some(0) => Some((0, 0)),
        Some(1..=MAX_CELLS) => rows.to_u32().zip(columns.to_u32()),
        _ => None,
    };
    let (rows, columns) = grid.ok_or_else(|| too_many_cells().at(from..text::offset(input)))?;
    Ok(Some(Grid::new(rows, columns, [0; N])))
}

fn too_many_cells() -> Error {
    Error::at_most("a board may have", MAX_CELLS, "cells")
}
