//! Whether a file is a table, and which of its columns to read.
//!
//! Only a header makes a table: the commas of entries never do. The search stops at the first entry, so a list on a
//! pipe is answered without waiting for more.

use super::brackets::balance;
use super::cells::{self, DELIMITERS};
use super::columns::{Columns, is_preamble, names_in_words};
use super::lines::{Line, Lines};
use crate::{Error, Result};

/// How many lines of titles and notes may come before a header.
const MAX_PREAMBLE: usize = 50;

/// A longer line is neither a title nor a header.
const MAX_HEADER_BYTES: usize = 64 << 10;

/// A header that has the columns that were wanted.
#[derive(Clone, Debug)]
pub struct Header {
    /// `None` if the rows are [words](cells::words).
    pub(super) delimiter: Option<char>,
    pub(super) names: Vec<String>,
    /// The places of the wanted columns.
    pub(super) chosen: Vec<usize>,
}

/// What a file starts with.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Heading {
    /// A header with the wanted columns.
    Wanted(Header),
    /// What looks like a header, with only these other names.
    Other(Vec<String>),
    /// No header.
    Absent,
}

impl Header {
    /// Reads up to and including a header with these columns. If there is none, the lines are left to be read again.
    pub fn find(lines: &mut Lines, columns: &Columns) -> Result<Heading> {
        let mut seen = Vec::new();
        while seen.len() < MAX_PREAMBLE
            && let Some(line) = lines.next_line()?
        {
            if is_passed_over(&line, columns) {
                continue;
            }
            let is_short = line.text.len() <= MAX_HEADER_BYTES;
            let is_entry = !is_short || (columns.is_entry)(&line.text);
            let may_be_words = is_short && columns.may_be_words && !has_row_numbers(&line, lines, columns)?;
            if is_short && let Some(header) = Self::read(&line, columns, seen.is_empty() && !is_entry, may_be_words)? {
                return Ok(Heading::Wanted(header));
            }
            seen.push(line);
            if is_entry {
                break;
            }
        }
        let other = seen.windows(2).find_map(|pair| other_header(&pair[0].text, &pair[1].text, columns));
        lines.unread(seen);
        Ok(other.unwrap_or(Heading::Absent))
    }

    /// The wanted columns' names, as the file spells them.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.chosen.iter().map(|&column| self.names[column].as_str())
    }

    fn read(line: &Line, columns: &Columns, may_be_labels: bool, may_be_words: bool) -> Result<Option<Self>> {
        // Any line is one label to a delimiter that it lacks, so only the reading with most cells may be labels.
        let table = readings(&line.text).into_iter().enumerate().find_map(|(rank, (delimiter, names))| {
            let chosen = columns.places(&names, may_be_labels && rank == 0)?;
            Some(Self { delimiter: Some(delimiter), names, chosen })
        });
        if may_be_words {
            let names = names_in_words(&line.text);
            let words = columns.places(&names, may_be_labels).map(|chosen| Self { delimiter: None, names, chosen });
            if let Some(plain) = words.iter().chain(&table).find(|header| header.is_plain()) {
                return Ok(Some(Self { delimiter: None, ..plain.clone() }));
            }
        }
        let Some(table) = table else { return Ok(None) };
        let is_repeated = |wanted: &&str| table.names.iter().filter(|name| name == wanted).count() > 1;
        if let Some(twice) = table.names().find(is_repeated) {
            let message = format!("the header on line {} has more than one column named `{twice}`", line.number);
            return Err(Error::input(message).with_help("rename all but one"));
        }
        Ok(Some(table))
    }

    /// Whether it has the wanted columns in order, and no other.
    fn is_plain(&self) -> bool {
        let width = self.chosen.len();
        self.chosen.iter().copied().eq(0..width) && self.names.iter().skip(width).all(String::is_empty)
    }
}

/// Whether `header` leaves its first column unnamed, and the next row has a number there, as R and pandas write.
fn has_row_numbers(header: &Line, lines: &mut Lines, columns: &Columns) -> Result<bool> {
    let unnamed = readings(&header.text).into_iter().next().filter(|(_, names)| names[0].is_empty());
    let Some((delimiter, names)) = unnamed else { return Ok(false) };
    while let Some(next) = lines.next_line()? {
        if !is_passed_over(&next, columns) {
            let row = cells::split(&next.text, delimiter, false);
            lines.unread(vec![next]);
            return Ok(row.is_ok_and(|row| row.len() == names.len() && row[0].parse::<u64>().is_ok()));
        }
    }
    Ok(false)
}

fn is_passed_over(line: &Line, columns: &Columns) -> bool {
    if columns.may_be_words {
        return cells::words(&line.text).next().is_none();
    }
    // `#` is also a common header for a column of row numbers.
    line.is_skipped() && !line.text.strip_prefix('#').is_some_and(|rest| rest.starts_with(DELIMITERS))
}

/// The ways to split a line into cells, the one with most cells first.
fn readings(line: &str) -> Vec<(char, Vec<String>)> {
    let split = |delimiter| Some((delimiter, cells::split(line, delimiter, false).ok()?));
    let mut readings: Vec<_> = DELIMITERS.into_iter().filter_map(split).collect();
    readings.sort_by_key(|(_, cells)| std::cmp::Reverse(cells.len()));
    readings
}

/// The cells of `line`, if they are labels and `next` has as many.
fn other_header(line: &str, next: &str, columns: &Columns) -> Option<Heading> {
    let (delimiter, mut names) = readings(line).into_iter().next()?;
    let is_as_wide = cells::split(next, delimiter, true).ok()?.len() == names.len();
    // A list puts tabs between the parts of one entry.
    let is_list_entry = delimiter == '\t' && names.len() == columns.count();
    names.retain(|name| !name.is_empty());
    let are_labels = names.len() > 1 && is_preamble(line) && names.iter().all(|name| balance(name) == 0);
    (are_labels && is_as_wide && !is_list_entry).then_some(Heading::Other(names))
}
