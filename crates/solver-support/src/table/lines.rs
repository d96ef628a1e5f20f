//! A file's lines, one at a time and never longer than a limit.

use std::collections::VecDeque;
use std::fmt;
use std::io::{self, BufRead, Read};

use super::encoding;
use crate::{Error, Result};

/// How much of a line that is too long is kept to show which it was.
const SAMPLE_BYTES: usize = 60;

/// One line, without its line end.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Line {
    /// Counted from 1.
    pub number: usize,
    /// What it says.
    pub text: String,
    /// Whether `text` is only the start of something past the limit.
    pub too_long: bool,
}

impl Line {
    /// Whether it is blank, a comment, or the fence of a block of Markdown.
    pub fn is_skipped(&self) -> bool {
        self.text.trim_start().chars().next().is_none_or(|first| first == '#') || is_fence(&self.text)
    }

    /// Keeps only a sample of the text.
    pub fn cut_short(&mut self) {
        self.text = format!("{}…", &self.text[..self.text.floor_char_boundary(SAMPLE_BYTES)]);
        self.too_long = true;
    }
}

/// The lines of a file in UTF-8, UTF-16 or Windows-1252, with any kind of line end.
pub struct Lines {
    source: Box<dyn BufRead + Send>,
    name: String,
    max_bytes: usize,
    count: usize,
    /// A carriage return ends a line at once, so a line feed after it is dropped later.
    after_return: bool,
    /// A line past the limit is reported at once, so the rest of it is dropped later.
    inside_long_line: bool,
    returned: VecDeque<Line>,
}

impl Lines {
    /// The lines of `source`, which messages call `name`. One of over `max_bytes` is [cut short](Line::too_long).
    pub fn new(name: &str, source: impl Read + Send + 'static, max_bytes: usize) -> Result<Self> {
        Ok(Self::of_narrow(name, encoding::narrow(source).map_err(|error| unreadable(name, &error))?, max_bytes))
    }

    /// The same for a source that is known not to be UTF-16.
    pub(crate) fn of_narrow(name: &str, source: Box<dyn BufRead + Send>, max_bytes: usize) -> Self {
        let (name, returned) = (name.into(), VecDeque::new());
        Self { source, name, max_bytes, count: 0, after_return: false, inside_long_line: false, returned }
    }

    /// What messages call the file.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The longest that a line may be.
    pub fn max_bytes(&self) -> usize {
        self.max_bytes
    }

    /// Gives back lines that were read ahead, to be read again in the same order.
    pub fn unread(&mut self, lines: Vec<Line>) {
        lines.into_iter().rev().for_each(|line| self.returned.push_front(line));
    }

    /// The next line, or `None` at the end.
    pub fn next_line(&mut self) -> Result<Option<Line>> {
        if let Some(line) = self.returned.pop_front() {
            return Ok(Some(line));
        }
        let Some(mut bytes) = self.read_bytes().map_err(|error| unreadable(&self.name, &error))? else {
            return Ok(None);
        };
        self.count += 1;
        let too_long = bytes.len() > self.max_bytes;
        if too_long {
            bytes.truncate(SAMPLE_BYTES);
        }
        let mut line = Line { number: self.count, text: encoding::decode(bytes), too_long };
        if too_long {
            line.cut_short();
        }
        Ok(Some(line))
    }

    fn read_bytes(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        loop {
            let chunk = match self.source.fill_buf() {
                Ok([]) => {
                    // A terminal would wait for more after its end of input.
                    self.source = Box::new(io::empty());
                    return Ok((!line.is_empty()).then_some(line));
                }
                Ok(chunk) => chunk,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => return Err(error),
            };
            if std::mem::take(&mut self.after_return) && chunk[0] == b'\n' {
                self.source.consume(1);
                continue;
            }
            let end = chunk.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let piece = &chunk[..end.unwrap_or(chunk.len())];
            if self.count == 0 && piece.contains(&0) {
                return Err(io::Error::other("it is not a text file"));
            }
            let (length, dropping) = (piece.len(), self.inside_long_line);
            if !dropping {
                line.extend_from_slice(piece);
            }
            self.after_return = end.is_some_and(|end| chunk[end] == b'\r');
            self.source.consume(length + usize::from(end.is_some()));
            self.inside_long_line = end.is_none() && (dropping || line.len() > self.max_bytes);
            if !dropping && (end.is_some() || self.inside_long_line) {
                return Ok(Some(line));
            }
        }
    }
}

impl fmt::Debug for Lines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Lines").field("name", &self.name).field("count", &self.count).finish_non_exhaustive()
    }
}

/// Whether a line opens or closes a block of code in Markdown.
pub(super) fn is_fence(line: &str) -> bool {
    line.trim().strip_prefix("```").is_some_and(|language| language.chars().all(char::is_alphanumeric))
}

fn unreadable(name: &str, error: &io::Error) -> Error {
    Error::input(format!("can't read {name}: {error}"))
}
