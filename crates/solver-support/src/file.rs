//! The files that a text names, as `graph(moves.csv)` does.
//!
//! ```
//! use std::io::{self, Read};
//! use std::sync::Arc;
//!
//! use solver_support::file::TextFile;
//! use solver_support::table::Columns;
//! use solver_support::{Budget, Context, Files, text};
//!
//! struct Pasted(&'static str);
//!
//! impl Files for Pasted {
//!     fn open(&self, _name: &str) -> io::Result<Box<dyn Read + Send>> {
//!         Ok(Box::new(self.0.as_bytes()))
//!     }
//! }
//!
//! let context = Context::new(&Budget::default()).with_files(Arc::new(Pasted("To,From\nb,a\n")));
//! let mut moves = Vec::new();
//! text::parse_in("moves.csv", &context, |input| {
//!     TextFile::named_in(input)?.for_each_row(Columns::named([["from", "to"]]), |row| {
//!         moves.push(row.cells()?.join(" to "));
//!         Ok(())
//!     })
//! })?;
//! assert_eq!(moves, ["a to b"]);
//! # Ok::<(), solver_support::Error>(())
//! ```

use std::borrow::Cow;
use std::fmt::Display;
use std::io::Cursor;
use std::iter;
use std::sync::Arc;

use crate::table::{self, Columns, Header, Heading, Lines, Row, Rows};
use crate::text::{self, Input};
use crate::{Bytes, Context, Error, ErrorKind, Limit, Result, Span};

/// The largest file that a text may name.
pub const MAX_FILE_BYTES: u64 = 64 << 20;

/// The most names and numbers in such a file. Each takes far more memory than its text, and `FromStr` has no budget.
pub const MAX_FILE_WORDS: usize = 3_500_000;

/// What a spreadsheet saves for a formula that failed. Each would pass for a comment.
const FAILED_CELLS: [&str; 8] = ["N/A", "DIV/0!", "VALUE!", "REF!", "NAME?", "NUM!", "NULL!", "ERROR!"];

/// A file that a text names, read whole. Its line ends are all `\n`.
#[derive(Debug)]
pub struct TextFile<'a> {
    path: String,
    text: Contents,
    /// Where the text names it.
    span: Span,
    context: Option<&'a Context>,
}

/// A file's text, which its context keeps.
#[derive(Clone, Debug)]
pub(crate) struct Contents(Arc<String>);

impl AsRef<[u8]> for Contents {
    fn as_ref(&self) -> &[u8] {
        self.0.as_bytes()
    }
}

impl Contents {
    fn read(path: &str, context: &Context) -> Result<Self> {
        let source = context.open(path).map_err(|error| Error::input(format!("can't read {path}: {error}")))?;
        // A line is held as it was read, as it was decoded, and in the whole.
        let longest_line = (context.budget_left().memory() / 3).min(MAX_FILE_BYTES);
        let mut lines = Lines::new(path, source, longest_line as usize)?;
        let mut text = String::new();
        while let Some(line) = lines.next_line()? {
            if line.too_long && longest_line < MAX_FILE_BYTES {
                let message = format!("{path}, line {}: the line is too long for the memory", line.number);
                return Err(Error::limit(Limit::Memory, message));
            }
            if line.too_long || (text.len() + line.text.len()) as u64 > MAX_FILE_BYTES {
                let message = format!("{path} is longer than the limit of {}", Bytes(MAX_FILE_BYTES));
                return Err(Error::limit(Limit::Size, message));
            }
            if line.text.contains('\0') {
                return Err(Error::input(format!("can't read {path}: it is not a text file")));
            }
            context.reserve(line.text.len() as u64 + 1)?;
            text.extend([&line.text, "\n"]);
        }
        text.pop();
        Ok(Self(Arc::new(text)))
    }
}

impl<'a> TextFile<'a> {
    /// Reads the file whose [`name`] comes next. A [`Context`] opens each file once, and counts it against its budget.
    pub fn named_in(input: &mut Input<'a>) -> Result<Self> {
        let (from, path) = (text::start(input), name(input)?);
        let (span, context) = (from..text::offset(input), input.context());
        let text = match context {
            Some(context) => context.read_once(&path, || Contents::read(&path, context)),
            None => Contents::read(&path, &Context::default()),
        };
        Self { text: text.map_err(|error| error.at(span.clone()))?, path, span, context }.checked()
    }

    fn checked(self) -> Result<Self> {
        let is_separator = |c: char| c.is_whitespace() || ",;:>→\"'{}[]\u{feff}".contains(c);
        if self.text().split(is_separator).filter(|word| !word.is_empty()).nth(MAX_FILE_WORDS).is_some() {
            let message = format!("{} has more than the limit of {MAX_FILE_WORDS} names and numbers", self.path);
            return Err(Error::limit(Limit::Size, message).at(self.span));
        }
        let failed_cell = |(number, line): (usize, &str)| {
            let (_, comment) = line.split_once('#')?;
            Some((number, FAILED_CELLS.into_iter().find(|cell| comment.starts_with(cell))?))
        };
        match (1..).zip(self.text().lines()).find_map(failed_cell) {
            Some((line, cell)) => Err(self.error(Some(line), format_args!("`#{cell}` is a spreadsheet's error value"))),
            None => Ok(self),
        }
    }

    /// The path, as it was given.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// All the text.
    pub fn text(&self) -> &str {
        &self.text.0
    }

    /// Counts `bytes` that a value read from the file is about to take, as [`text::reserve`] does.
    pub fn reserve(&self, bytes: u64) -> Result<()> {
        self.context.map_or(Ok(()), |context| context.reserve(bytes))
    }

    /// Hands each row to `read`: the cells under `columns` if a header has them, and otherwise the row's words. An
    /// error of `read`'s gets the file's name and the row's line.
    pub fn for_each_row(&self, columns: Columns, mut read: impl FnMut(&Row) -> Result<()>) -> Result<()> {
        let mut lines = Lines::of_narrow(&self.path, Box::new(Cursor::new(self.text.clone())), usize::MAX);
        let columns = columns.or_words();
        let header = match Header::find(&mut lines, &columns).map_err(|error| self.restated(None, error))? {
            Heading::Wanted(header) => Some(header),
            Heading::Other(_) | Heading::Absent => None,
        };
        let mut rows = Rows::new(lines, Header::fitted(header, self.text(), columns.count())).in_one_game();
        let mut is_first = true;
        while let Some(row) = rows.next_row()? {
            if let Err(error) = row.fault.clone().map_or_else(|| read(&row), Err) {
                let may_be_heading = is_first && !row.has_header && error.kind() == ErrorKind::Input;
                let error = match may_be_heading.then(|| heading_help(&row, rows, &columns, read)).flatten() {
                    Some(help) => error.with_help(help),
                    None => error,
                };
                return Err(self.restated(Some(row.line), error));
            }
            is_first = false;
        }
        Ok(())
    }

    /// Bad input in this file, on a line if it is known.
    pub fn error(&self, line: Option<usize>, message: impl Display) -> Error {
        self.restated(line, Error::input(message.to_string()))
    }

    /// `error` with its place in this file.
    fn restated(&self, line: Option<usize>, error: Error) -> Error {
        let place = line.map(|line| format!(", line {line}")).unwrap_or_default();
        let restated = Error::new(error.kind(), format!("{}{place}: {error}", self.path)).at(self.span.clone());
        error.help().into_iter().fold(restated, Error::with_help)
    }
}

/// The remedy for a file's first row, which `read` has refused, if it is a title or has more columns than are wanted.
fn heading_help(
    first: &Row,
    mut rest: Rows,
    columns: &Columns,
    mut read: impl FnMut(&Row) -> Result<()>,
) -> Option<String> {
    const MAX_TITLES: usize = 3;
    let width = |row: &Row| table::cells_of(&row.text).iter().filter(|cell| !cell.is_empty()).count();
    let is_prose = |row: &Row| {
        let starts_with_word = row.text.trim_start().trim_start_matches('"').starts_with(char::is_alphabetic);
        starts_with_word && table::may_be_title(&row.text) && !row.text.contains(['{', '['])
    };
    let later: Vec<Row> = iter::from_fn(|| rest.next_row().ok()?).take(MAX_TITLES).collect();
    let is_wide_table = width(first) > columns.count() && later.first().is_none_or(|next| width(next) == width(first));
    if is_wide_table && !columns.best_names().is_empty() {
        return Some(format!("a table with other columns needs a header with `{}`", columns.best_names().join("`, `")));
    }
    // A title is the cause only if the file reads on below it.
    let titles = later.iter().position(|row| read(row).is_ok())?;
    (is_prose(first) && later[..titles].iter().all(is_prose)).then(|| "a title or a note needs `#` before it".into())
}

/// A name in quotes, in which a doubled quote is one quote, or else the text up to a `;` or a `)`.
pub fn name(input: &mut Input<'_>) -> Result<String> {
    let Some(quote @ ('"' | '\'')) = text::peek(input) else {
        let name = text::run_of(input, |c| !matches!(c, ';' | ')')).trim_end();
        return if name.is_empty() { Err(text::expected(input, "a name")) } else { Ok(name.to_owned()) };
    };
    let (mark, mut pieces) = (quote.to_string(), Vec::new());
    while text::rest(input).starts_with(quote) {
        text::expect(input, &mark)?;
        pieces.push(text::run_of(input, |c| c != quote));
        text::expect(input, &mark)?;
    }
    Ok(pieces.join(&mark))
}

/// `name`, in quotes if [`name`] would not read it back without them.
pub fn quoted(name: &str) -> Cow<'_, str> {
    let is_plain = !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || "_-./\\:".contains(c));
    if is_plain { name.into() } else { format!("\"{}\"", name.replace('"', "\"\"")).into() }
}
