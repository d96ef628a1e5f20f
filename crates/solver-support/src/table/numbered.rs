//! Columns chosen by number, in a table that may have no header.

use super::brackets::OPENERS;
use super::cells::{self, TABLE_DELIMITERS};
use super::columns::may_be_title;
use super::header::{Header, MAX_PREAMBLE, is_separator_hint};
use super::lines::{Line, Lines};
use super::numbers::whole_number;
use crate::{Error, Result};

impl Header {
    /// The columns with these numbers, from 1, or with these numbers as names if the first row is such a header.
    /// Titles are skipped. Any other header is left as the first row, since only the caller can tell it from entries.
    /// `None` means that there are no rows.
    ///
    /// ```
    /// use solver_support::table::{Header, Lines, Rows};
    ///
    /// let mut lines = Lines::new("knots.csv", "2,[1,2]\n3,7_4\n".as_bytes(), 1 << 20)?;
    /// let header = Header::numbered(&mut lines, &[2])?;
    /// assert_eq!(Rows::new(lines, header).next_row()?.unwrap().text, "[1,2]");
    /// # Ok::<(), solver_support::Error>(())
    /// ```
    pub fn numbered(lines: &mut Lines, numbers: &[usize]) -> Result<Option<Self>> {
        let Some(first) = first_row(lines, numbers.iter().any(|&number| number != 1))? else { return Ok(None) };
        let mut readings = cells::table_readings(&first.text);
        let has_names = |cells: &[String]| numbers.iter().all(|number| cells.contains(&number.to_string()));
        // Only doubt is worth waiting for a pipe's next row.
        let is_in_doubt = readings.len() > 1 || readings.iter().any(|(_, cells)| has_names(cells));
        let next = if is_in_doubt { next_row(lines)? } else { None };
        let below = |delimiter| cells::split(&next.as_ref()?.text, delimiter, true).ok();
        readings.sort_by_key(|(delimiter, cells)| below(*delimiter).is_none_or(|row| row.len() != cells.len()));
        let (delimiter, cells) = readings.into_iter().next().unwrap_or_else(|| ('\t', vec![first.text.clone()]));

        let place = |number: &usize| cells.iter().position(|cell| *cell == number.to_string());
        let named = numbers.iter().map(place).collect::<Option<Vec<_>>>();
        let named = named.filter(|chosen| below(delimiter).is_some_and(|row| is_header(&cells, &row, chosen)));
        let (line, delimiter) = (first.number, Some(delimiter));
        lines.unread(Vec::from_iter(next));
        if let Some(chosen) = named {
            return Ok(Some(Self { delimiter, names: cells, chosen, line: Some(line) }));
        }
        if let Some(number) = numbers.iter().find(|number| !(1..=cells.len()).contains(number)) {
            let (file, last) = (lines.name(), cells.len());
            let error = Error::input(format!("{file} has no column {number}: line {line} ends with column {last}"));
            return Err(error.with_help("columns count from 1, and have commas, tabs, semicolons or `|` between them"));
        }
        lines.unread(vec![first]);
        Ok(Some(Self::unwritten(delimiter, cells.len(), numbers.iter().map(|number| number - 1).collect())))
    }
}

/// The first line that is no title. `is_wide` says that a row has several cells.
fn first_row(lines: &mut Lines, is_wide: bool) -> Result<Option<Line>> {
    let mut titles = Vec::new();
    while let Some(line) = next_row(lines)? {
        let is_prose = is_wide || line.text.contains(' ') && !line.text.contains(|c: char| "_([{".contains(c));
        let filled = cells::cells_of(&line.text).iter().filter(|cell| !cell.is_empty()).count();
        if titles.len() == MAX_PREAMBLE || !(is_prose && filled == 1 && may_be_title(&line.text)) {
            return Ok(Some(line));
        }
        titles.push(line);
    }
    // Titles over nothing are the rows.
    lines.unread(titles);
    lines.next_line()
}

fn next_row(lines: &mut Lines) -> Result<Option<Line>> {
    while let Some(line) = lines.next_line()? {
        let is_empty = line.text.chars().all(|c| c.is_whitespace() || TABLE_DELIMITERS.contains(&c));
        if !(is_empty || line.is_skipped() || is_separator_hint(&line.text)) {
            return Ok(Some(line));
        }
    }
    Ok(None)
}

/// Whether the numbers at `chosen` in `first` are names, and not the top of a column of numbers.
fn is_header(first: &[String], below: &[String], chosen: &[usize]) -> bool {
    let is_number = |cell: &String| whole_number(cell).is_some();
    let is_entry = |cell: &String| cell.starts_with(OPENERS) || cell.starts_with(char::is_numeric) && !is_number(cell);
    let tops_numbers = chosen.iter().all(|&column| below.get(column).is_some_and(is_number));
    !first.iter().any(is_entry) && (!tops_numbers || cells::counts_from(0, first) || cells::counts_from(1, first))
}
