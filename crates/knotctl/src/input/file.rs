//! `--file`: a table if it has a header, and otherwise a list.

use std::fs::File;
use std::path::Path;
use std::sync::Arc;
use std::{io, iter};

use knot_core::Notation;
use solver_support::table::{Columns, Header, Heading, Line, Lines, Row, Rows};
use solver_support::{Bytes, Error, Limit, Result};

use super::list::List;
use super::{Input, Place, Settings, Stream, crossings, label, unreadable};

const PAIR_COLUMNS: [&str; 2] = ["a", "b"];
const DEFAULT_COLUMNS: [&str; 2] = ["position", "name"];

/// Where the commands on rulesets put their input, so that their output reads back.
pub(crate) const RULESET_COLUMNS: [&str; 2] = ["ruleset", "of"];

/// The longest that one input may be, continuation lines included.
const MAX_INPUT_BYTES: usize = 64 << 20;

/// An input may take this fraction of `--memory`: reading holds a few copies, and growing doubles one.
const MEMORY_FRACTION: u64 = 8;

/// The inputs in a file, each of `arity` texts. `names` are those of `--column`.
pub(super) fn open(path: &Path, names: &[String], arity: usize, settings: Settings) -> Result<Stream> {
    if !names.is_empty() && names.len() != arity {
        return Err(Error::input(format!("this command reads {arity} --column, not {}", names.len())));
    }
    let mut lines = open_lines(path, settings.memory)?;
    let mut origin = Origin { file: lines.name().into(), column: None, max_bytes: lines.max_bytes() };
    let numbers: Option<Vec<usize>> = names.iter().map(|name| name.trim().parse().ok()).collect();
    if let Some(numbers) = numbers.filter(|numbers| !numbers.is_empty()) {
        let header = Header::numbered(&mut lines, &numbers)?;
        return Ok(origin.table(Rows::new(lines, header)));
    }
    let heading = Header::find(&mut lines, &columns(names, arity))?;
    if let Heading::Wanted(header) = heading {
        origin.column = header.names().next().map(Arc::from);
        return Ok(origin.table(Rows::new(lines, Some(header))));
    }
    unreadable::refuse_other_formats(&mut lines, settings.notation.is_some())?;
    // The commas of `first = 4,6,2` make no header.
    if let Heading::Other(found) = heading
        && label::split(&found[0]).is_none()
    {
        let message = format!("{}; its headers are `{}`", no_column(&lines, names), found.join("`, `"));
        return Err(Error::input(message).with_help("choose one with --column NAME or --column NUMBER"));
    }
    if !names.is_empty()
        && let Some(first) = lines.next_line()?
    {
        let message = format!("{}; it starts with `{}`", no_column(&lines, names), first.text);
        let help = "a table with no header needs --column NUMBER, and a plain list needs no --column";
        return Err(Error::input(message).with_help(help));
    }
    if arity == 1 && settings.notation.is_none() {
        unreadable::refuse_headerless_table(&mut lines)?;
    }
    if settings.notation == Some(Notation::Pd)
        && let Some(Line { number, text, too_long, .. }) = crossings::whole_file(&mut lines)?
    {
        return Ok(Box::new(iter::once(Ok(origin.input(number, text, too_long, None)))));
    }
    Ok(origin.list(List::new(lines), arity))
}

fn open_lines(path: &Path, memory: Option<Bytes>) -> Result<Lines> {
    let affordable = memory.map_or(u64::MAX, |Bytes(bytes)| bytes / MEMORY_FRACTION);
    let max_bytes = affordable.min(MAX_INPUT_BYTES as u64) as usize;
    let name = path.to_string_lossy();
    if name == "-" {
        return Lines::new("standard input", io::stdin(), max_bytes);
    }
    Lines::new(&name, File::open(path).map_err(|error| Error::input(format!("can't read {name}: {error}")))?, max_bytes)
}

fn columns(names: &[String], arity: usize) -> Columns {
    match names {
        [] if arity == 1 => Columns::named(DEFAULT_COLUMNS.into_iter().chain(RULESET_COLUMNS).map(|name| [name]))
            .or_only(is_known_header)
            .with_entries(label::is_entry),
        [] => Columns::named([PAIR_COLUMNS]),
        // The user says that there is a header, so anything may come before it.
        _ => Columns::named([names]).with_entries(|_| false),
    }
}

/// Whether a cell names a column of inputs, or their notation.
fn is_known_header(cell: &str) -> bool {
    may_be_header(cell) && (is_default_column(cell) || Notation::of_header(cell).is_some())
}

/// Whether `--file` reads a column of this name without being asked.
pub(crate) fn is_default_column(name: &str) -> bool {
    DEFAULT_COLUMNS.iter().chain(&RULESET_COLUMNS).any(|column| name.eq_ignore_ascii_case(column))
}

/// Whether a text is only words. A few inputs are too, such as `kayles`.
fn may_be_header(text: &str) -> bool {
    let words = text.trim_end_matches([',', ';', ':']);
    words.starts_with(char::is_alphabetic) && words.chars().all(|c| c.is_alphabetic() || " \t_-.".contains(c))
}

fn no_column(lines: &Lines, names: &[String]) -> String {
    let wanted = if names.is_empty() { DEFAULT_COLUMNS.join("` or `") } else { names.join("` and `") };
    format!("{} has no column named `{wanted}`", lines.name())
}

/// Marks a first input that is only words, and has others after it, as perhaps their header. Each input comes with
/// whether its file may still lack one.
fn with_doubtful_header(inputs: impl Iterator<Item = Result<(Input, bool)>> + Send + 'static) -> Stream {
    let (mut inputs, mut is_first) = (inputs.peekable(), true);
    Box::new(iter::from_fn(move || {
        Some(inputs.next()?.map(|(input, lacks_header)| {
            let is_words = std::mem::take(&mut is_first) && input.label.is_none() && may_be_header(&input.text);
            Input { may_be_header: lacks_header && is_words && inputs.peek().is_some(), ..input }
        }))
    }))
}

/// What the inputs of one file share.
struct Origin {
    file: Arc<str>,
    column: Option<Arc<str>>,
    max_bytes: usize,
}

impl Origin {
    fn table(mut self, mut rows: Rows) -> Stream {
        let mut has_header = false;
        let inputs = iter::from_fn(move || rows.next_row().transpose()).filter_map(move |row| match row {
            // A column that was chosen by its number brings its header, if it has one, as a row.
            Ok(Row { has_header: false, text, .. }) if is_known_header(&text) => {
                (self.column, has_header) = (Some(text.into()), true);
                None
            }
            row => Some(row.map(|row| {
                let is_in_doubt = !row.has_header && !has_header;
                (self.input(row.line, row.text, row.too_long, row.fault), is_in_doubt)
            })),
        });
        with_doubtful_header(inputs)
    }

    fn list(self, mut list: List, arity: usize) -> Stream {
        let entries = iter::from_fn(move || list.next_entry().transpose());
        with_doubtful_header(entries.map(move |entry| entry.map(|line| (self.entry(line, arity), true))))
    }

    fn entry(&self, Line { number, text, too_long, .. }: Line, arity: usize) -> Input {
        let (label, text) = match label::split(&text) {
            Some((label, code)) => (Some(label.into()), code.to_owned()),
            None => (None, text),
        };
        Input { may_be_row: arity == 1 && label.is_none(), label, ..self.input(number, text, too_long, None) }
    }

    fn input(&self, line: usize, text: String, too_long: bool, fault: Option<Error>) -> Input {
        let place = Place { file: Arc::clone(&self.file), line, column: self.column.clone() };
        Input { place: Some(place), fault: too_long.then(|| self.length_refusal()).or(fault), ..Input::typed(text) }
    }

    fn length_refusal(&self) -> Error {
        let limit = if self.max_bytes < MAX_INPUT_BYTES { Limit::Memory } else { Limit::Size };
        Error::limit(limit, format!("this input is longer than the limit of {}", Bytes(self.max_bytes as u64)))
    }
}
