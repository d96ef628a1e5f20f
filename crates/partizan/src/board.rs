//! A board as it is shown to a player.

use std::fmt;

use crate::Colour;

/// What one cell of a [`Board`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cell {
    /// Nothing.
    Empty,
    /// It is out of play: covered, burnt or never there.
    Missing,
    /// A piece, with its letter in the notation. Blue is Left's, red Right's and green either's.
    Piece(Colour, char),
}

impl Cell {
    pub(crate) fn letter(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Missing => '#',
            Self::Piece(_, letter) => letter,
        }
    }
}

/// The cells of a board game's position, for drawing. It prints as text that reads back, such as `amazons(x.#|..o)`.
///
/// Cells are named as in chess: the columns are `a`, `b`, … from the left, and the rows 1, 2, … from the bottom.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) ruleset: &'static str,
    pub(crate) rules: &'static str,
    pub(crate) rows: Vec<Vec<Cell>>,
}

impl Board {
    /// The game's name and who plays what, in a line.
    pub fn rules(&self) -> &str {
        self.rules
    }

    /// The rows from the top, all of one length.
    pub fn rows(&self) -> &[Vec<Cell>] {
        &self.rows
    }

    /// The name of the column with this index from 0: `a` to `z`, then `aa`, `ab` and so on.
    pub fn column_name(column: usize) -> String {
        let earlier = (column / 26).checked_sub(1).map(Self::column_name).unwrap_or_default();
        format!("{earlier}{}", char::from(b'a' + (column % 26) as u8))
    }

    /// The rows with their numbers, over the columns' names.
    pub(crate) fn lines(&self) -> Vec<String> {
        let Some(columns) = self.rows.first().map(Vec::len) else { return Vec::new() };
        let (margin, width) = (self.rows.len().to_string().len(), 1 + Self::column_name(columns - 1).len());
        let line = |label: String, cells: Vec<String>| {
            cells.iter().fold(format!("{label:>margin$}"), |line, cell| format!("{line}{cell:>width$}"))
        };
        let numbered = self.rows.iter().zip((1..=self.rows.len()).rev());
        numbered
            .map(|(row, number)| line(number.to_string(), row.iter().map(|cell| cell.letter().into()).collect()))
            .chain([line(String::new(), (0..columns).map(Self::column_name).collect())])
            .collect()
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows: Vec<String> = self.rows.iter().map(|row| row.iter().map(|cell| cell.letter()).collect()).collect();
        write!(f, "{}({})", self.ruleset, rows.join("|"))
    }
}
