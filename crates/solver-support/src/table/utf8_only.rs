//! Bytes as text, without the feature `files`: only UTF-8.

use std::io::{self, BufRead, BufReader, Read};

pub(super) fn narrow(source: impl Read + Send + 'static) -> io::Result<Box<dyn BufRead + Send>> {
    Ok(Box::new(BufReader::new(source)))
}

/// Other bytes stand for themselves, so that different names stay different.
pub(super) fn decode(line: Vec<u8>) -> String {
    let text = String::from_utf8(line).unwrap_or_else(|error| error.into_bytes().into_iter().map(char::from).collect());
    text.trim_start_matches('\u{feff}').to_owned()
}
