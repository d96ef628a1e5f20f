//! The rows of a file, after its header if it has one.

use super::cells::{self, BadQuote, FORMULA_STARTS};
use super::columns::{is_among, may_be_title, same_name};
use super::header::Header;
use super::lines::{Line, Lines};
use crate::{Bytes, Error, Result};

/// The most lines that the quoted cells of one row may span.
const MAX_ROW_LINES: usize = 200;

/// A row is a second header if this many of its cells repeat the words above them.
const MIN_REPEATED_NAMES: usize = 3;

/// The longest row that is split into [cells](Row::cells).
const MAX_SPLIT_BYTES: usize = 64 << 10;

/// One row that has something in it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Row {
    /// The line on which it starts.
    pub line: usize,
    /// The wanted cells with tabs between them. A row of words, or one with a fault, is as it was written.
    pub text: String,
    /// Whether `text` is only the start of something past the limit.
    pub too_long: bool,
    /// Why its cells can't be made out. The rows after it are still good.
    pub fault: Option<Error>,
    /// Whether a header came before it.
    pub has_header: bool,
    is_words: bool,
}

impl Row {
    /// The wanted cells, or all the [words](cells::words) of a row that has no columns.
    pub fn cells(&self) -> Result<Vec<&str>> {
        if let Some(fault) = &self.fault {
            return Err(fault.clone());
        }
        if self.too_long || self.text.len() > MAX_SPLIT_BYTES {
            return Err(Error::at_most("a line may take", Bytes(MAX_SPLIT_BYTES as u64), ""));
        }
        Ok(if self.is_words { cells::words(&self.text).collect() } else { self.text.split('\t').collect() })
    }
}

/// A file's rows, without comments, empty rows and repeats of the header. The [module](super) has an example.
#[derive(Debug)]
pub struct Rows {
    lines: Lines,
    has_header: bool,
    is_one_game: bool,
    table: Option<Table>,
}

impl Rows {
    /// The rest of `lines`. Without a header, they are rows of [words](cells::words).
    pub fn new(lines: Lines, header: Option<Header>) -> Self {
        let has_header = header.as_ref().is_some_and(|header| header.line.is_some());
        let table =
            |Header { delimiter, names, chosen, .. }| Some(Table { delimiter: delimiter?, names, chosen, has_header });
        Self { lines, has_header, is_one_game: false, table: header.and_then(table) }
    }

    /// Reads the rows as the parts of one game. One may end in a [comment](cells::without_comment), as a row of words
    /// may, and a row of totals is a fault.
    pub(crate) fn in_one_game(self) -> Self {
        Self { is_one_game: true, ..self }
    }

    /// The next row, or `None` at the end. Fails only if the file can't be read any further.
    pub fn next_row(&mut self) -> Result<Option<Row>> {
        while let Some(mut line) = self.lines.next_line()? {
            if self.is_one_game && self.table.is_some() {
                line.text.truncate(cells::without_comment(&line.text).len());
            }
            let mut fault = None;
            match &self.table {
                None if line.is_skipped() || cells::words(&line.text).next().is_none() => continue,
                Some(table) if line.is_skipped() && !table.is_full_row(&line) => continue,
                // A row that is commented out must not join a game, though it has every cell.
                Some(_) if self.is_one_game && line.text.trim_start().starts_with("# ") => continue,
                Some(table) if !line.too_long => match table.read_cells(&line, &mut self.lines)? {
                    Some(cells) if table.is_filler(&cells) => continue,
                    Some(cells) if self.is_one_game && table.is_total(&cells) => {
                        fault = Some(Error::input("this row is a total").with_help("remove it"));
                    }
                    Some(cells) => match table.choose(&cells) {
                        Ok(text) => line.text = text,
                        Err(error) => fault = Some(error),
                    },
                    None => fault = Some(Error::input("the quotes in this row don't match")),
                },
                _ => {}
            }
            let (Line { number, text, too_long }, is_words) = (line, self.table.is_none());
            return Ok(Some(Row { line: number, text, too_long, fault, has_header: self.has_header, is_words }));
        }
        Ok(None)
    }
}

/// The columns of a file that has one delimiter.
#[derive(Debug)]
struct Table {
    delimiter: char,
    names: Vec<String>,
    chosen: Vec<usize>,
    /// Without one, the names are the columns' numbers.
    has_header: bool,
}

impl Table {
    /// Whether a line that looks like a comment is a row with an id such as `#1`. In a table of one column, and where
    /// the `#` is in the chosen cell, it can only be a comment.
    fn is_full_row(&self, line: &Line) -> bool {
        let Self { names, chosen, .. } = self;
        let is_full = |cells: Vec<String>| cells.len() == names.len();
        !chosen.contains(&0) && self.split(&line.text).is_ok_and(is_full)
    }

    /// The row that starts at `first`. If its quotes never close, the lines after it stay rows of their own.
    fn read_cells(&self, first: &Line, lines: &mut Lines) -> Result<Option<Vec<String>>> {
        let mut cells = self.split(&first.text);
        let (mut rest, mut row) = (Vec::new(), String::new());
        while cells == Err(BadQuote::Open) && rest.len() < MAX_ROW_LINES && row.len() <= lines.max_bytes() {
            let Some(next) = lines.next_line()? else { break };
            if rest.is_empty() {
                row.push_str(&first.text);
            }
            row.extend(["\n", &next.text]);
            if next.too_long {
                cells = Err(BadQuote::Stray);
            } else if next.text.contains('"') {
                cells = self.split(&row);
            }
            rest.push(next);
        }
        if cells.is_err() {
            lines.unread(rest);
        }
        Ok(cells.ok())
    }

    fn split(&self, row: &str) -> Result<Vec<String>, BadQuote> {
        let (delimiter, width) = (self.delimiter, self.names.len());
        let cells = cells::split(row, delimiter, false)?;
        if cells.len() > width { cells::split(row, delimiter, true) } else { Ok(cells) }
    }

    /// Whether a row is empty, is the rule under a Markdown header, or repeats the header. Joined files do that, and
    /// KnotInfo's table does with most of its names.
    fn is_filler(&self, cells: &[String]) -> bool {
        let is_repeat = |column: usize| cells.get(column).is_some_and(|cell| same_name(cell, &self.names[column]));
        let is_rule = |cell: &String| self.delimiter == '|' && cell.chars().all(|c| matches!(c, '-' | ':'));
        let repeated_words = (0..self.names.len()).filter(|&column| is_repeat(column) && may_be_title(&cells[column]));
        let is_header = self.chosen.iter().copied().all(is_repeat) || repeated_words.count() >= MIN_REPEATED_NAMES;
        cells.iter().all(|cell| cell.is_empty() || is_rule(cell)) || self.has_header && is_header
    }

    /// Whether a cell that isn't read calls the row a total.
    fn is_total(&self, cells: &[String]) -> bool {
        let is_mark = |cell: &String| is_among(cell.trim_end_matches(':'), &["total", "totals", "grand total", "sum"]);
        cells.iter().enumerate().any(|(column, cell)| !self.chosen.contains(&column) && is_mark(cell))
    }

    fn choose(&self, cells: &[String]) -> Result<String> {
        let Self { names, chosen, .. } = self;
        if cells.iter().skip(names.len()).any(|cell| !cell.is_empty()) {
            let model = if self.has_header { "the header" } else { "the first" };
            let message = format!("this row has {} cells, and {model} has {}", cells.len(), names.len());
            return Err(Error::input(message).with_help("put quotes around a cell that holds the separator"));
        }
        let text = |&column: &usize| match cells.get(column).filter(|cell| !cell.is_empty()) {
            Some(cell) => Ok(cell.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA_STARTS)).unwrap_or(cell)),
            None if self.has_header => Err(Error::input(format!("this row has nothing under `{}`", names[column]))),
            None => Err(Error::input(format!("this row has nothing in column {}", names[column]))),
        };
        Ok(chosen.iter().map(text).collect::<Result<Vec<_>>>()?.join("\t"))
    }
}
