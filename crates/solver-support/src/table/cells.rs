//! One row of a table as cells.
//!
//! Unlike strict CSV, this reads what people type: space before a quote, and commas inside brackets in
//! a cell without quotes. The `csv` crate takes neither, and passes over a broken quote in silence.

use std::iter;

use super::brackets;

/// What separates cells wherever it stands outside brackets and quotes.
pub(super) const DELIMITERS: [char; 3] = ['\t', ',', ';'];

/// What may come between the cells of a table, the least likely to be part of a cell first.
pub(super) const TABLE_DELIMITERS: [char; 4] = ['\t', '|', ';', ','];

/// The delimiter of a table whose cells are [`words`].
pub(super) const SPACES: char = ' ';

/// A cell that starts with one of these is a formula to a spreadsheet, unless an apostrophe comes first.
pub const FORMULA_STARTS: [char; 10] = ['=', '+', '-', '@', '\t', '\r', '＝', '＋', '－', '＠'];

#[derive(Debug, PartialEq, Eq)]
pub(super) enum BadQuote {
    /// The row ends inside quotes, so it may go on in the next line.
    Open,
    /// Text follows a closing quote.
    Stray,
}

/// The trimmed cells of `row`. With `keep_brackets`, a delimiter inside brackets doesn't end a cell.
pub(super) fn split(row: &str, delimiter: char, keep_brackets: bool) -> Result<Vec<String>, BadQuote> {
    if delimiter == SPACES {
        return Ok(words(row).map(Into::into).collect());
    }
    let is_padding = |c: char| c.is_whitespace() && c != delimiter;
    let (mut cells, mut rest) = (Vec::new(), row);
    loop {
        rest = rest.trim_start_matches(is_padding);
        let (cell, after) = match rest.strip_prefix('"') {
            Some(inside) => {
                let end = closing_quote(inside).ok_or(BadQuote::Open)?;
                (inside[..end].trim().replace("\"\"", "\""), inside[end + 1..].trim_start_matches(is_padding))
            }
            None => {
                let (cell, after) = rest.split_at(unquoted_length(rest, delimiter, keep_brackets));
                (cell.trim_end().to_owned(), after)
            }
        };
        cells.push(cell);
        if after.is_empty() {
            return Ok(cells);
        }
        rest = after.strip_prefix(delimiter).ok_or(BadQuote::Stray)?;
    }
}

/// Each way to split a row that no header describes into several cells, the likeliest first.
pub(super) fn table_readings(row: &str) -> Vec<(char, Vec<String>)> {
    let reading = |delimiter| Some((delimiter, split(row, delimiter, true).ok().filter(|cells| cells.len() > 1)?));
    let mut readings: Vec<_> = TABLE_DELIMITERS.into_iter().filter_map(reading).collect();
    let cuts_quotes = |cells: &[String]| cells.iter().any(|cell| cell.matches('"').count() % 2 == 1);
    if readings.iter().any(|(_, cells)| !cuts_quotes(cells)) {
        readings.retain(|(_, cells)| !cuts_quotes(cells));
    }
    readings
}

/// The cells that a line has if it is a row of a table. Brackets and quotes hold a cell together.
///
/// ```
/// assert_eq!(solver_support::table::cells_of("half|{0|1}"), ["half", "{0|1}"]);
/// ```
pub fn cells_of(line: &str) -> Vec<String> {
    table_readings(line).into_iter().next().map_or_else(|| vec![line.trim().to_owned()], |(_, cells)| cells)
}

/// Whether the cells that aren't empty are `first` and the numbers after it, as in a header that a program made up.
pub(super) fn counts_from(first: usize, cells: &[String]) -> bool {
    cells.iter().filter(|cell| !cell.is_empty()).zip(first..).all(|(cell, number)| *cell == number.to_string())
}

/// `row` up to a `#` that follows a space outside quotes, unless that numbers something, as in `Room #1`.
pub(super) fn without_comment(row: &str) -> &str {
    let mut is_quoted = false;
    let comment = row.char_indices().find(|&(at, c)| {
        is_quoted ^= c == '"';
        !is_quoted && row[at..].strip_prefix(" #").is_some_and(|rest| !rest.starts_with(char::is_numeric))
    });
    comment.map_or(row, |(at, _)| &row[..at])
}

/// The cells of a row that has no one delimiter. White space, commas and semicolons all separate them unless they are
/// in quotes, and a word that starts with `#` begins a comment.
///
/// ```
/// assert!(solver_support::table::words("a, \"b c\";d # note").eq(["a", "b c", "d"]));
/// ```
pub fn words(row: &str) -> impl Iterator<Item = &str> {
    let is_separator = |c: char| c.is_whitespace() || DELIMITERS.contains(&c) || c == '\u{feff}';
    let mut rest = row;
    let next_word = move || {
        rest = rest.trim_start_matches(is_separator);
        if rest.is_empty() || rest.starts_with('#') {
            return None;
        }
        let quoted = rest.strip_prefix('"').and_then(|inside| inside.split_once('"'));
        let (word, after) = quoted.unwrap_or_else(|| rest.split_once(is_separator).unwrap_or((rest, "")));
        rest = after;
        Some(word)
    };
    iter::from_fn(next_word).filter(|word| !word.is_empty())
}

fn closing_quote(inside: &str) -> Option<usize> {
    let mut at = inside.find('"')?;
    while inside[at + 1..].starts_with('"') {
        at += 2 + inside[at + 2..].find('"')?;
    }
    Some(at)
}

fn unquoted_length(text: &str, delimiter: char, keep_brackets: bool) -> usize {
    let mut depth = 0;
    let end = text.bytes().position(|byte| {
        depth += if keep_brackets { brackets::step(byte) } else { 0 };
        char::from(byte) == delimiter && depth <= 0
    });
    end.unwrap_or(text.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_short_row_that_the_csv_crate_writes_reads_back() {
        let pieces = ["", "a", ",", "\"", "[", "x\ny"];
        let texts: Vec<String> = pieces.iter().flat_map(|a| pieces.map(|b| format!("{a}{b}"))).collect();
        for cells in texts.iter().flat_map(|a| texts.iter().map(move |b| [a.clone(), b.clone()])) {
            let mut writer = csv::Writer::from_writer(Vec::new());
            writer.write_record(&cells).unwrap();
            let row = String::from_utf8(writer.into_inner().unwrap()).unwrap();
            assert_eq!(split(row.trim_end(), ',', false), Ok(cells.to_vec()), "{row}");
        }
    }

    #[test]
    fn typed_rows_read_and_broken_quotes_do_not() {
        assert_eq!(split("a , \"b,c\" ,[d,e]", ',', true).unwrap(), ["a", "b,c", "[d,e]"]);
        assert_eq!(split("\t\ta", '\t', false).unwrap(), ["", "", "a"]);
        assert_eq!(split("a,\"b", ',', false), Err(BadQuote::Open));
        assert_eq!(split("\"a\"b", ',', false), Err(BadQuote::Stray));
    }
}
