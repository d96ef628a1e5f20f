//! What a user should hear about the way that a text was read.

use std::fmt;

use crate::Notation;

/// A warning that a text may not mean what its writer thinks. It prints as one sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    sentence: String,
    reading: Option<OtherReading>,
}

/// Something else that a text could mean.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OtherReading {
    pub(super) notation: Option<Notation>,
    pub(super) text: String,
}

impl Remark {
    pub(super) fn new(sentence: impl Into<String>, reading: Option<OtherReading>) -> Self {
        Self { sentence: sentence.into(), reading }
    }

    /// The reading that it offers instead, if it has one.
    pub fn reading(&self) -> Option<&OtherReading> {
        self.reading.as_ref()
    }
}

impl OtherReading {
    /// The code that the text could be. A name that another table gives to another knot has none.
    pub fn notation(&self) -> Option<Notation> {
        self.notation
    }

    /// The whole position, written so that it is read this way.
    pub fn text(&self) -> &str {
        &self.text
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentence)
    }
}
