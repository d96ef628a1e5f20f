//! Files that are no list of positions, which are refused once and not line by line.

use solver_support::table::{self, Line, Lines, OPENERS};
use solver_support::{Error, Result};

use super::label;

/// How many lines of titles may come before coordinates.
const MAX_TITLES: usize = 10;

/// The fewest points that make a closed curve.
const MIN_POINTS: usize = 3;

/// A longer line isn't split to see whether it has cells.
const MAX_ROW_BYTES: usize = 64 << 10;

pub(super) const COLUMN_HELP: &str = "if this is a row of a table, choose its cell with --column NUMBER";

/// Refuses a file of 3D coordinates or one of plCurve's. It reads ahead only past lines that are no position.
pub(super) fn refuse_other_formats(lines: &mut Lines, has_notation: bool) -> Result<()> {
    let (mut seen, mut points, mut is_pdstor) = (Vec::new(), 0, false);
    while points < MIN_POINTS
        && seen.len() < MAX_TITLES + MIN_POINTS
        && let Some(line) = next_line(lines)?
    {
        is_pdstor = seen.is_empty() && line.text.trim() == "pdstor";
        let is_title = points == 0 && (!label::is_entry(&line.text) || names_axes(&line.text));
        let is_point = is_point(&line.text, has_notation);
        points += usize::from(is_point);
        seen.push(line);
        if is_pdstor || !(is_title || is_point) {
            break;
        }
    }
    lines.unread(seen);
    let (format, help) = match () {
        () if is_pdstor => ("is in plCurve's pdstor format, which isn't read", "write each diagram as a PD code"),
        () if points == MIN_POINTS => (
            "holds 3D coordinates, which aren't read",
            "give the PD code of a projection; if this is a table of positions, add --column",
        ),
        () => return Ok(()),
    };
    Err(Error::input(format!("{} {format}", lines.name())).with_help(help))
}

fn names_axes(line: &str) -> bool {
    ["x", "y", "z"].iter().all(|axis| table::words(line).any(|word| word.eq_ignore_ascii_case(axis)))
}

/// Whether a line is three numbers, perhaps after an index, that are no code and no sum.
fn is_point(line: &str, has_notation: bool) -> bool {
    let words: Vec<&str> = table::words(line).take(5).collect();
    let is_number = |word: &&str| word.contains(char::is_numeric) && word.parse::<f64>().is_ok();
    if !matches!(words.len(), 3 | 4) || !words.iter().all(is_number) {
        return false;
    }
    // A Conway symbol such as `.2 1 1` has a point too, and no code has a 0.
    let points = words.iter().filter(|word| word.contains('.')).count();
    let is_code = if has_notation { points < 3 } else { points == 0 && (words.len() == 4 || !words.contains(&"0")) };
    let is_sum = points < 3 && words[1..].iter().all(|word| word.starts_with(['+', '-'])) && !line.contains([',', ';']);
    !is_code && !is_sum
}

/// Refuses a table that has no header, if its first row is plainly a name and a code, and the next is as wide.
pub(super) fn refuse_headerless_table(lines: &mut Lines) -> Result<()> {
    let Some(first) = next_line(lines)? else { return Ok(()) };
    let row = cells(&first.text);
    let is_name = |cell: &String| cell.chars().all(|c| c.is_alphanumeric() || " _-.".contains(c));
    let is_code = |cell: &String| cell.contains(OPENERS) || cell.contains('_');
    let column = (1..row.len()).find(|&column| is_name(&row[0]) && is_code(&row[column]));
    let next = if column.is_some() { next_line(lines)? } else { None };
    if let Some(column) = column
        && next.as_ref().is_none_or(|next| cells(&next.text).len() == row.len())
    {
        let (file, line, width) = (lines.name(), first.number, row.len());
        let error = Error::input(format!("{file} is a table with no header: line {line} has {width} cells"));
        return Err(error.with_help(format!("choose one by its number, as in --column {}", column + 1)));
    }
    lines.unread([first].into_iter().chain(next).collect());
    Ok(())
}

/// Whether a list's entry has cells, and isn't only numbers, which would be a code.
pub(super) fn may_be_row(entry: &str) -> bool {
    let cells = if entry.len() <= MAX_ROW_BYTES { table::cells_of(entry) } else { Vec::new() };
    cells.iter().filter(|cell| !cell.is_empty()).count() > 1 && cells.iter().any(|cell| cell.parse::<i64>().is_err())
}

/// The cells of a short line, unless its tabs are the spaces of a sum or follow a prefix such as `DT`.
fn cells(line: &str) -> Vec<String> {
    let cells = if line.len() <= MAX_ROW_BYTES { table::cells_of(line.trim()) } else { Vec::new() };
    let is_in_sum = |cell: &String| cell.starts_with(['+', '-', '#']) || cell.ends_with(['+', '-', '#']);
    let is_prefixed = cells.len() == 2 && cells[0].chars().all(char::is_alphabetic) && cells[1].starts_with(OPENERS);
    if line.contains('\t') && (is_prefixed || cells.iter().any(is_in_sum)) { Vec::new() } else { cells }
}

fn next_line(lines: &mut Lines) -> Result<Option<Line>> {
    while let Some(line) = lines.next_line()? {
        if !line.is_skipped() {
            return Ok(Some(line));
        }
    }
    Ok(None)
}
