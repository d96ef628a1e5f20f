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
use std::sync::Arc;

use crate::table::{Columns, Header, Heading, Lines, Row, Rows};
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
        let header = match Header::find(&mut lines, &columns.or_words()).map_err(|error| self.error(None, error))? {
            Heading::Wanted(header) => Some(header),
            Heading::Other(_) | Heading::Absent => None,
        };
        let mut rows = Rows::new(lines, header);
        while let Some(row) = rows.next_row()? {
            let result = row.fault.clone().map_or_else(|| read(&row), Err);
            result.map_err(|error| self.error_of_kind(error.kind(), Some(row.line), error))?;
        }
        Ok(())
    }

    /// Bad input in this file, on a line if it is known.
    pub fn error(&self, line: Option<usize>, message: impl Display) -> Error {
        self.error_of_kind(ErrorKind::Input, line, message)
    }

    fn error_of_kind(&self, kind: ErrorKind, line: Option<usize>, message: impl Display) -> Error {
        let place = line.map(|line| format!(", line {line}")).unwrap_or_default();
        let error = Error::new(kind, format!("{}{place}: {message}", self.path)).at(self.span.clone());
        let before = |line| self.text().lines().take(line - 1).flat_map(str::chars);
        let is_at_top = line.is_some_and(|line| line <= 3 && !before(line).any(|c| c.is_ascii_digit()));
        let starts_with_word = self.text().trim_start().trim_start_matches('"').starts_with(char::is_alphabetic);
        if kind == ErrorKind::Input && is_at_top && starts_with_word {
            error.with_help("a title or a note needs `#` before it")
        } else {
            error
        }
    }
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
