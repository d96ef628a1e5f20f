//! The columns that a reader wants, and how a header names them.

use super::brackets::OPENERS;
use super::cells::{self, DELIMITERS};
use crate::text::MINUS_SIGNS;

/// What to look for in a header. The [module](super) has an example.
#[derive(Clone, Debug)]
pub struct Columns {
    /// Each way to name them all, the most wanted first.
    namings: Vec<Vec<String>>,
    /// How many there are, if any labels will do on the first line.
    labelled: Option<usize>,
    pub(super) is_entry: fn(&str) -> bool,
    pub(super) may_be_words: bool,
}

impl Columns {
    /// The columns with the first of these lists of names that a header has, in the order of that list.
    pub fn named(namings: impl IntoIterator<Item = impl IntoIterator<Item = impl Into<String>>>) -> Self {
        let namings = namings.into_iter().map(|names| names.into_iter().map(Into::into).collect()).collect();
        Self { namings, labelled: None, is_entry: |line| !is_preamble(line), may_be_words: false }
    }

    /// `count` columns under any labels. This is safe only if labels can be [told from entries](Self::with_entries).
    pub fn labelled(count: usize) -> Self {
        Self { labelled: Some(count), ..Self::named([[""; 0]; 0]) }
    }

    /// Says which lines are surely no titles. The search for a header ends at the first. By default they are those
    /// without a word.
    #[must_use]
    pub fn with_entries(self, is_entry: fn(&str) -> bool) -> Self {
        Self { is_entry, ..self }
    }

    /// Lets the header and the rows be [words](super::words), unless there are other columns to tell them from.
    #[must_use]
    pub fn or_words(self) -> Self {
        Self { may_be_words: true, ..self }
    }

    pub(super) fn count(&self) -> usize {
        self.namings.first().map(Vec::len).or(self.labelled).unwrap_or_default()
    }

    /// Where the columns are among a header's `names`. Labels count only if `may_be_labels`.
    pub(super) fn places(&self, names: &[String], may_be_labels: bool) -> Option<Vec<usize>> {
        let place = |wanted: &String| {
            let exact = names.iter().position(|name| name == wanted);
            exact.or_else(|| names.iter().position(|name| same_name(name, wanted)))
        };
        self.namings.iter().find_map(|naming| naming.iter().map(place).collect()).or_else(|| {
            let filled: Vec<usize> = (0..names.len()).filter(|&column| !names[column].is_empty()).collect();
            let are_labels = filled.iter().all(|&column| is_label(&names[column]));
            (may_be_labels && are_labels && self.labelled == Some(filled.len())).then_some(filled)
        })
    }
}

/// The names in a header that is written as its entries are, such as `from -> to`.
pub(super) fn names_in_words(line: &str) -> Vec<String> {
    let is_mark = |c: char| " :>→".contains(c) || MINUS_SIGNS.contains(&c);
    cells::words(line).flat_map(|word| word.split(is_mark)).filter(|name| !name.is_empty()).map(Into::into).collect()
}

fn is_label(name: &str) -> bool {
    name.trim_start_matches(['\'', '[', '{']).starts_with(char::is_alphabetic)
}

/// Headers match whatever their case, and with spaces, hyphens and underscores alike.
pub(super) fn same_name(left: &str, right: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        name.chars().filter(|c| !c.is_whitespace() && !matches!(c, '_' | '-')).flat_map(char::to_lowercase)
    }
    letters(left).eq(letters(right))
}

/// Whether a line could be a title, a header or an empty row.
pub(super) fn is_preamble(line: &str) -> bool {
    let is_word = |token: &str| {
        let word = token.trim_matches(['"', ':', '.', '=', '(', ')']);
        word.len() > 1 && word.chars().all(|c| c.is_alphabetic() || c == '_')
    };
    let has_word = line.split(|c: char| c.is_whitespace() || DELIMITERS.contains(&c)).any(is_word);
    let is_padded = line.ends_with(DELIMITERS) && !line.contains(OPENERS);
    line.starts_with('#') || !line.trim_start().starts_with(OPENERS) && (has_word || is_padded)
}
