//! Text files, whatever saved them, and the names by which a position refers to them.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::text::{self, Input};
use crate::{Bytes, Context, Error, ErrorKind, Limit, Result, Span};

/// The largest file that a position may name.
pub const MAX_FILE_BYTES: u64 = 64 << 20;

/// The most names and numbers in such a file. Each takes far more memory than its text, and parsing has no budget.
pub const MAX_FILE_WORDS: usize = 3_500_000;

/// The longest line of a file that is read by [rows](TextFile::rows).
const MAX_ROW_BYTES: usize = 64 << 10;

/// What a spreadsheet saves for a formula that failed. Each would pass for a comment.
const FAILED_CELLS: [&str; 8] = ["N/A", "DIV/0!", "VALUE!", "REF!", "NAME?", "NUM!", "NULL!", "ERROR!"];

/// A file that a position names, read whole. Its line ends are all `\n`.
#[derive(Debug)]
pub struct TextFile {
    path: String,
    text: String,
    /// Where the position names it.
    span: Span,
}

impl TextFile {
    /// Reads the file whose [`name`] comes next.
    pub fn named_in(input: &mut Input<'_>) -> Result<Self> {
        let (from, path) = (text::start(input), name(input)?);
        let span = from..text::offset(input);
        let mut bytes = Vec::new();
        let read = input
            .context()
            .unwrap_or(&Context::default())
            .open(&path)
            .and_then(narrow)
            .and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes));
        let error = match read {
            Err(error) => Error::input(format!("can't read {path}: {error}")),
            Ok(_) if bytes.contains(&0) => Error::input(format!("can't read {path}: it is not a text file")),
            Ok(length) if length as u64 > MAX_FILE_BYTES => {
                Error::limit(Limit::Size, format!("{path} is longer than the limit of {}", Bytes(MAX_FILE_BYTES)))
            }
            Ok(_) => {
                return Self { path, text: decode(bytes).replace("\r\n", "\n").replace('\r', "\n"), span }.checked();
            }
        };
        Err(error.at(span))
    }

    fn checked(self) -> Result<Self> {
        let is_separator = |c: char| c.is_whitespace() || ",;:>→\"'{}[]\u{feff}".contains(c);
        if self.text.split(is_separator).filter(|word| !word.is_empty()).nth(MAX_FILE_WORDS).is_some() {
            let message = format!("{} has more than the limit of {MAX_FILE_WORDS} names and numbers", self.path);
            return Err(Error::limit(Limit::Size, message).at(self.span));
        }
        let failed_cell = |(number, line): (usize, &str)| {
            let (_, comment) = line.split_once('#')?;
            Some((number, FAILED_CELLS.into_iter().find(|cell| comment.starts_with(cell))?))
        };
        match (1..).zip(self.text.lines()).find_map(failed_cell) {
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
        &self.text
    }

    /// The words of each line that has any, with its number. White space, commas and semicolons separate words unless
    /// they are in quotes, and a word that starts with `#` begins a comment. Fails if a line is far too long for a row.
    pub fn rows(&self) -> Result<impl Iterator<Item = (usize, Vec<String>)>> {
        if let Some(index) = self.text.lines().position(|line| line.len() > MAX_ROW_BYTES) {
            let limit = Bytes(MAX_ROW_BYTES as u64);
            let message = format!("{}, line {}: a line may take at most {limit}", self.path, index + 1);
            return Err(Error::limit(Limit::Size, message).at(self.span.clone()));
        }
        let words = |line: &str| {
            let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '\u{feff}');
            let (mut words, mut rest) = (Vec::new(), line.trim_start_matches(is_separator));
            while !rest.is_empty() && !rest.starts_with('#') {
                let quoted = rest.strip_prefix('"').and_then(|inside| inside.split_once('"'));
                let (word, after) = quoted.unwrap_or_else(|| rest.split_once(is_separator).unwrap_or((rest, "")));
                words.extend((!word.is_empty()).then(|| word.to_owned()));
                rest = after.trim_start_matches(is_separator);
            }
            words
        };
        Ok((1..).zip(self.text.lines().map(words)).filter(|(_, words)| !words.is_empty()))
    }

    /// Parses the whole text. An error names the line, and points at the file's name.
    pub fn parse_with<T>(&self, grammar: impl FnOnce(&mut Input<'_>) -> Result<T>) -> Result<T> {
        text::parse_all(&self.text, grammar).map_err(|error| {
            let line = error.span().map(|span| 1 + self.text[..span.start].matches('\n').count());
            self.error_of_kind(error.kind(), line, &error)
        })
    }

    /// Bad input in this file, on a line if it is known.
    pub fn error(&self, line: Option<usize>, message: impl Display) -> Error {
        self.error_of_kind(ErrorKind::Input, line, message)
    }

    fn error_of_kind(&self, kind: ErrorKind, line: Option<usize>, message: impl Display) -> Error {
        let place = line.map(|line| format!(", line {line}")).unwrap_or_default();
        let error = Error::new(kind, format!("{}{place}: {message}", self.path)).at(self.span.clone());
        let before = |line| self.text.lines().take(line - 1).flat_map(str::chars);
        let is_at_top = line.is_some_and(|line| line <= 3 && !before(line).any(|c| c.is_ascii_digit()));
        let starts_with_word = self.text.trim_start().trim_start_matches('"').starts_with(char::is_alphabetic);
        if is_at_top && starts_with_word { error.with_help("a title or a note needs `#` before it") } else { error }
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

/// `source` in an encoding whose line ends are single bytes: UTF-16 becomes UTF-8.
pub fn narrow(mut source: impl Read + Send + 'static) -> io::Result<Box<dyn BufRead + Send>> {
    // Stopping at a line end lets a pipe's short first line be answered without waiting for more.
    let mut start = Vec::new();
    while start.len() < 4 && start.last() != Some(&b'\n') && source.by_ref().take(1).read_to_end(&mut start)? > 0 {}
    let refuse = |what| Err(io::Error::other(format!("it is {what}; save it as CSV or plain text, in UTF-8")));
    let wide = match start[..] {
        [b'P', b'K', 3, 4] | [0xd0, 0xcf, 0x11, 0xe0] => return refuse("a spreadsheet or an archive"),
        [0x1f, 0x8b, ..] => return refuse("compressed"),
        [0xff, 0xfe, 0, 0] | [0, 0, 0xfe, 0xff] => return refuse("UTF-32"),
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => Some(UTF_16BE),
        _ => None,
    };
    let whole = Cursor::new(start).chain(source);
    Ok(match wide {
        Some(_) => Box::new(BufReader::new(DecodeReaderBytesBuilder::new().encoding(wide).build(whole))),
        None => Box::new(BufReader::with_capacity(64 << 10, whole)),
    })
}

/// A line as UTF-8 if it is that, else as Windows-1252, without the mark that a joined file leaves in it.
pub fn decode(line: Vec<u8>) -> String {
    let mut text = String::from_utf8(line)
        .unwrap_or_else(|error| WINDOWS_1252.decode_without_bom_handling(error.as_bytes()).0.into_owned());
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    // DOS programs end a file with Ctrl-Z.
    text.truncate(text.trim_end_matches('\u{1a}').len());
    text
}
