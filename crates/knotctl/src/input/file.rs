//! `--file`: a table if it has a header, and otherwise a list.

use std::fs::File;
use std::path::Path;
use std::sync::Arc;
use std::{io, iter};

use solver_support::table::{Columns, Header, Heading, Lines, Rows};
use solver_support::{Bytes, Error, Limit, Result};

use super::list::List;
use super::{Input, Place, Stream};

const PAIR_COLUMNS: [&str; 2] = ["a", "b"];
const DEFAULT_COLUMNS: [&str; 2] = ["position", "name"];

/// Where the commands on rulesets put their input, so that their output reads back.
pub(crate) const RULESET_COLUMNS: [&str; 2] = ["ruleset", "of"];

/// The longest that one input may be, continuation lines included.
const MAX_INPUT_BYTES: usize = 64 << 20;

/// An input may take this fraction of `--memory`: reading holds a few copies, and growing doubles one.
const MEMORY_FRACTION: u64 = 8;

/// The inputs in a file, each of `arity` texts. `names` are those of `--column`.
pub(super) fn open(path: &Path, names: &[String], arity: usize, memory: Option<Bytes>) -> Result<Stream> {
    if !names.is_empty() && names.len() != arity {
        return Err(Error::input(format!("this command reads {arity} --column, not {}", names.len())));
    }
    let mut lines = open_lines(path, memory)?;
    let mut origin = Origin { file: lines.name().into(), column: None, max_bytes: lines.max_bytes() };
    match Header::find(&mut lines, &columns(names, arity))? {
        Heading::Wanted(header) => {
            origin.column = header.names().next().map(Arc::from);
            let mut rows = Rows::new(lines, Some(header));
            let rows = iter::from_fn(move || rows.next_row().transpose());
            return Ok(Box::new(
                rows.map(move |row| row.map(|row| origin.input(row.line, row.text, row.too_long, row.fault))),
            ));
        }
        Heading::Other(found) => {
            let message = format!("{}; its headers are `{}`", no_column(&lines, names), found.join("`, `"));
            return Err(Error::input(message).with_help("choose one with --column NAME"));
        }
        _ => {}
    }
    if !names.is_empty()
        && let Some(first) = lines.next_line()?
    {
        let message = format!("{}; it starts with `{}`", no_column(&lines, names), first.text);
        return Err(Error::input(message).with_help("a table starts with a header, and a plain list needs no --column"));
    }
    let mut list = List::new(lines);
    let entries = iter::from_fn(move || list.next_entry().transpose());
    Ok(Box::new(entries.map(move |entry| entry.map(|line| origin.input(line.number, line.text, line.too_long, None)))))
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
        [] if arity == 1 => Columns::named(DEFAULT_COLUMNS.into_iter().chain(RULESET_COLUMNS).map(|name| [name])),
        [] => Columns::named([PAIR_COLUMNS]),
        // The user says that there is a header, so anything may come before it.
        _ => Columns::named([names]).with_entries(|_| false),
    }
}

fn no_column(lines: &Lines, names: &[String]) -> String {
    let wanted = if names.is_empty() { DEFAULT_COLUMNS.join("` or `") } else { names.join("` and `") };
    format!("{} has no column named `{wanted}`", lines.name())
}

/// What the inputs of one file share.
struct Origin {
    file: Arc<str>,
    column: Option<Arc<str>>,
    max_bytes: usize,
}

impl Origin {
    fn input(&self, line: usize, text: String, too_long: bool, fault: Option<Error>) -> Input {
        let place = Place { file: Arc::clone(&self.file), line, column: self.column.clone() };
        Input { text, place: Some(place), choice: None, fault: too_long.then(|| self.length_refusal()).or(fault) }
    }

    fn length_refusal(&self) -> Error {
        let limit = if self.max_bytes < MAX_INPUT_BYTES { Limit::Memory } else { Limit::Size };
        Error::limit(limit, format!("this input is longer than the limit of {}", Bytes(self.max_bytes as u64)))
    }
}
