//! Whether a file is a table, and which of its columns to read.
//!
//! Only a header makes a table: the commas of entries never do. The search stops at the first entry, so a list on a
//! pipe is answered without waiting for more.

use super::brackets::balance;
use super::cells::{self, DELIMITERS, SPACES, TABLE_DELIMITERS};
use super::columns::{Columns, INDEX_NAMES, filled, is_among, is_label, may_be_title, names_in_words};
use super::lines::{Line, Lines, is_fence};
use crate::{Error, Result};

/// How many lines of titles and notes may come before a header.
pub(super) const MAX_PREAMBLE: usize = 50;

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
    /// Where it stands. `None` if the file has no header, and the names are the columns' numbers.
    pub(super) line: Option<usize>,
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
            if is_passed_over(&line, columns) && !has_number_sign(&line) {
                continue;
            }
            let is_short = line.text.len() <= MAX_HEADER_BYTES;
            let is_entry = !is_short || (columns.is_entry)(&line.text);
            let header = match () {
                () if !is_short => None,
                () if columns.may_be_words => Self::read_among_words(&line, &seen, peek(lines, columns)?, columns)?,
                () => Self::read_cells(&line, columns, seen.is_empty() && !is_entry)?,
            };
            if let Some(header) = header {
                return Ok(Heading::Wanted(header));
            }
            if is_passed_over(&line, columns) {
                continue;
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

    /// The header of a table of `width` columns that has none.
    pub(super) fn unwritten(delimiter: Option<char>, width: usize, chosen: Vec<usize>) -> Self {
        Self { delimiter, names: (1..=width).map(|number| number.to_string()).collect(), chosen, line: None }
    }

    /// Makes a table of a file that would be read as words, if only a delimiter gives each row its `count` cells, as in
    /// `New York,Boston`. `text` is the whole file.
    pub(crate) fn fitted(header: Option<Self>, text: &str, count: usize) -> Option<Self> {
        if count < 2 || header.as_ref().is_some_and(|header| header.delimiter.is_some()) {
            return header;
        }
        let rows = text.lines().skip(header.as_ref().and_then(|header| header.line).unwrap_or(0));
        let rows = rows.filter(|row| cells::words(row).next().is_some() && !is_separator_hint(row) && !is_fence(row));
        let fits = |row: &str, delimiter| {
            let cells = || cells::split(cells::without_comment(row), delimiter, false);
            row.len() <= MAX_HEADER_BYTES && cells().is_ok_and(|cells| filled(&cells).into_iter().eq(0..count))
        };
        let mut delimiters = [SPACES].into_iter().chain(TABLE_DELIMITERS);
        match delimiters.find(|&delimiter| rows.clone().all(|row| fits(row, delimiter))) {
            None | Some(SPACES) => header,
            delimiter => {
                let header = header.unwrap_or_else(|| Self::unwritten(None, count, (0..count).collect()));
                Some(Self { delimiter, ..header })
            }
        }
    }

    /// `line` as the header of rows that may be words. It follows `titles`, and `next` follows it.
    fn read_among_words(line: &Line, titles: &[Line], next: Option<Line>, columns: &Columns) -> Result<Option<Self>> {
        let indexed = next.as_ref().and_then(|next| Self::with_row_numbers(line, next, columns));
        if indexed.is_some() || is_passed_over(line, columns) {
            return Ok(indexed);
        }
        let is_title = match &next {
            Some(next) if !(columns.is_entry)(&next.text) => {
                let is_above_names = Self::read_cells(next, columns, false)?.is_some();
                is_above_names || line.text.trim().contains(' ') || next.number > line.number + 1
            }
            _ => false,
        };
        // One label with a number in it could hide an entry, as `my set: 1` does.
        let starts_with_digit = |word: &str| word.starts_with(char::is_numeric);
        let has_number = columns.count() == 1 && line.text.split(|c: char| !c.is_alphanumeric()).any(starts_with_digit);
        let may_be_labels = !is_title && !has_number && !(columns.is_entry)(&line.text);
        let table = Self::read_cells(line, columns, may_be_labels)?;

        let names = names_in_words(&line.text);
        // Words are no header below a line that could be an entry of as many.
        let may_be_entry = |title: &Line| names_in_words(&title.text).len() == columns.count();
        let is_below_entries = columns.labelled.is_none() && titles.iter().any(may_be_entry);
        let chosen = columns.places(&names, may_be_labels).filter(|_| !is_below_entries);
        let words = chosen.map(|chosen| Self { delimiter: Some(SPACES), names, chosen, line: Some(line.number) });
        let is_as_wide = |words: &Self| {
            let width = next.as_ref().map(|next| cells::words(&next.text).count());
            width == Some(words.names.len()) && words.names.iter().all(|name| is_label(name))
        };
        let as_words = |header: Self| if header.is_plain() { Self { delimiter: None, ..header } } else { header };
        Ok(match (table, words) {
            (Some(table), _) if table.delimiter == Some('|') => Some(table),
            (_, Some(words)) if words.is_plain() => Some(as_words(words)),
            // `id amount` is two columns, and `take away` is one.
            (Some(table), Some(words)) if table.names.len() == 1 && words.has_index() && is_as_wide(&words) => {
                Some(words)
            }
            (Some(table), _) => Some(as_words(table)),
            (None, words) => words.filter(is_as_wide),
        })
    }

    /// `line` as a header that gives a first column of row numbers no name, or `#`, as R and pandas do.
    fn with_row_numbers(line: &Line, next: &Line, columns: &Columns) -> Option<Self> {
        let (delimiter, names) = if has_row_names(line, next) {
            let delimiter = cells::table_readings(&next.text).first().map_or(SPACES, |&(delimiter, _)| delimiter);
            (delimiter, [vec![String::new()], cells::split(&line.text, delimiter, false).ok()?].concat())
        } else {
            readings(&line.text).into_iter().next().filter(|(_, names)| matches!(&*names[0], "" | "#"))?
        };
        let row = cells::split(&next.text, delimiter, false).ok().filter(|row| row.len() == names.len())?;
        // A comment may start with `#` and a tab too.
        row.first()?.parse::<u64>().ok().filter(|&number| names[0].is_empty() || number <= 1)?;
        let is_made_up = names.len() == 1 + columns.count() && cells::counts_from(0, &names[1..]);
        let chosen = columns.places(&names, true).or_else(|| is_made_up.then(|| (1..names.len()).collect()))?;
        Some(Self { delimiter: Some(delimiter), names, chosen, line: Some(line.number) })
    }

    fn read_cells(line: &Line, columns: &Columns, may_be_labels: bool) -> Result<Option<Self>> {
        // Any line is one label to a delimiter that it lacks, so only the readings with most cells may be labels.
        let readings = readings(&line.text);
        let most = readings.iter().find(|(delimiter, _)| *delimiter != '|').map_or(0, |(_, names)| names.len());
        let table = readings.into_iter().find_map(|(delimiter, names)| {
            let chosen = columns.places(&names, may_be_labels && names.len() >= most)?;
            Some(Self { delimiter: Some(delimiter), names, chosen, line: Some(line.number) })
        });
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

    fn has_index(&self) -> bool {
        self.names.iter().any(|name| is_among(name, &INDEX_NAMES))
    }
}

/// Whether R's `write.table` wrote these lines: it quotes the row numbers, and leaves their column out of the header.
fn has_row_names(header: &Line, next: &Line) -> bool {
    let has_bare_cells = !next.text.ends_with('"') || cells::words(&header.text).count() > 1;
    header.text.starts_with('"')
        && !header.text.starts_with("\"\"")
        && next.text.starts_with("\"1\"")
        && has_bare_cells
        && cells::words(&next.text).count() == cells::words(&header.text).count() + 1
}

/// The next line that isn't passed over, which is left to be read again.
fn peek(lines: &mut Lines, columns: &Columns) -> Result<Option<Line>> {
    let mut signs = Vec::new();
    while let Some(next) = lines.next_line()? {
        if !is_passed_over(&next, columns) {
            signs.push(next.clone());
            lines.unread(signs);
            return Ok(Some(next));
        }
        // Only the last of these could be a header.
        if has_number_sign(&next) {
            signs = vec![next];
        }
    }
    Ok(None)
}

fn is_passed_over(line: &Line, columns: &Columns) -> bool {
    let is_empty = if columns.may_be_words {
        cells::words(&line.text).next().is_none()
    } else {
        line.is_skipped() && !has_number_sign(line)
    };
    is_empty || is_separator_hint(&line.text) || is_fence(&line.text)
}

/// `#` starts a comment, but is also a common header for a column of row numbers.
fn has_number_sign(line: &Line) -> bool {
    line.text.strip_prefix('#').is_some_and(|rest| rest.starts_with(TABLE_DELIMITERS))
}

/// Whether this is the line with which a file tells Excel its delimiter, such as `sep=;`.
pub(super) fn is_separator_hint(line: &str) -> bool {
    let parts = line.trim_start_matches('"').split_at_checked("sep=".len());
    parts.is_some_and(|(start, rest)| {
        start.eq_ignore_ascii_case("sep=") && rest.chars().all(|c| TABLE_DELIMITERS.contains(&c) || "\" ".contains(c))
    })
}

/// The ways to split a line into cells, the one with most cells first.
fn readings(line: &str) -> Vec<(char, Vec<String>)> {
    let split = |delimiter| match cells::split(line, delimiter, false) {
        Ok(cells) => Some((delimiter, cells)),
        Err(_) => (!line.contains(TABLE_DELIMITERS)).then(|| (delimiter, vec![line.trim().to_owned()])),
    };
    let mut readings: Vec<_> = DELIMITERS.into_iter().chain(['|']).filter_map(split).collect();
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
    let are_labels = names.len() > 1 && may_be_title(line) && names.iter().all(|name| balance(name) == 0);
    (are_labels && is_as_wide && !is_list_entry).then_some(Heading::Other(names))
}
