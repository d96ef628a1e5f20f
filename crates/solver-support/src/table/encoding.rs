//! Bytes as text: UTF-8, UTF-16 or Windows-1252.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// `source` in an encoding whose line ends are single bytes: UTF-16 becomes UTF-8.
pub(super) fn narrow(mut source: impl Read + Send + 'static) -> io::Result<Box<dyn BufRead + Send>> {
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
pub(super) fn decode(line: Vec<u8>) -> String {
    let mut text = String::from_utf8(line)
        .unwrap_or_else(|error| WINDOWS_1252.decode_without_bom_handling(error.as_bytes()).0.into_owned());
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    // DOS programs end a file with Ctrl-Z.
    text.truncate(text.trim_end_matches('\u{1a}').len());
    text
}
