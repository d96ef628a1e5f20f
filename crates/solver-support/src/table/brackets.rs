//! All that the reader knows of entries: their brackets match.

/// The brackets that open.
pub const OPENERS: [char; 3] = ['(', '[', '{'];

/// How many more brackets `text` opens than it closes.
pub fn balance(text: &str) -> isize {
    text.bytes().map(step).sum()
}

/// What one byte adds to the depth of brackets.
pub(super) fn step(byte: u8) -> isize {
    match byte {
        b'(' | b'[' | b'{' => 1,
        b')' | b']' | b'}' => -1,
        _ => 0,
    }
}
