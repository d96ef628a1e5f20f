//! The columns that a reader wants, and how a header names them.

use super::brackets::OPENERS;
use super::cells::{self, DELIMITERS};
use crate::text::MINUS_SIGNS;

/// Headers of a column that only numbers the rows.
pub(super) const INDEX_NAMES: [&str; 3] = ["id", "index", "idx"];

/// Other headers of a column that says something about the entries, and is none of them.
const ASIDE_NAMES: [&str; 15] = [
    "#",
    "no",
    "no.",
    "row",
    "Unnamed: 0",
    "key",
    "name",
    "label",
    "weight",
    "note",
    "notes",
    "comment",
    "comments",
    "remark",
    "description",
];

/// What programs write for a missing value.
const MISSING_VALUES: [&str; 5] = ["NA", "n/a", "NaN", "null", "None"];

/// What to look for in a header. The [module](super) has an example.
#[derive(Clone, Debug)]
pub struct Columns {
    /// Each way to name them all, the most wanted first.
    namings: Vec<Vec<String>>,
    /// How many there are, if any labels will do.
    pub(super) labelled: Option<usize>,
    /// Which names will do for a table's only column.
    is_only_name: Option<fn(&str) -> bool>,
    pub(super) is_entry: fn(&str) -> bool,
    pub(super) may_be_words: bool,
}

impl Columns {
    /// The columns with the first of these lists of names that a header has, in the order of that list.
    pub fn named(namings: impl IntoIterator<Item = impl IntoIterator<Item = impl Into<String>>>) -> Self {
        let namings = namings.into_iter().map(|names| names.into_iter().map(Into::into).collect()).collect();
        Self { namings, labelled: None, is_only_name: None, is_entry: |line| !may_be_title(line), may_be_words: false }
    }

    /// `count` columns under any labels. This is safe only if labels can be [told from entries](Self::with_entries).
    pub fn labelled(count: usize) -> Self {
        Self::named([[""; 0]; 0]).or_labelled(count)
    }

    /// The same where a header lacks the names. Beside the labels it may have ones such as `id` and `note`.
    #[must_use]
    pub fn or_labelled(self, count: usize) -> Self {
        Self { labelled: Some(count), ..self }
    }

    /// Also takes a table's only column, if `is_name` accepts its name or it follows an unnamed column of row numbers.
    #[must_use]
    pub fn or_only(self, is_name: fn(&str) -> bool) -> Self {
        Self { is_only_name: Some(is_name), ..self }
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

    /// The names that are wanted most.
    pub(crate) fn best_names(&self) -> &[String] {
        self.namings.first().map_or(&[], Vec::as_slice)
    }

    pub(crate) fn count(&self) -> usize {
        self.namings.first().map(Vec::len).or(self.labelled).unwrap_or_default()
    }

    /// Where the columns are among a header's `names`. Labels count only if `may_be_labels`.
    pub(super) fn places(&self, names: &[String], may_be_labels: bool) -> Option<Vec<usize>> {
        let place = |wanted: &String| {
            let exact = names.iter().position(|name| name == wanted);
            exact.or_else(|| names.iter().position(|name| same_name(name, wanted)))
        };
        let named = self.namings.iter().find_map(|naming| naming.iter().map(place).collect());
        named.or_else(|| self.only_place(names)).or_else(|| self.labelled_places(names).filter(|_| may_be_labels))
    }

    fn only_place(&self, names: &[String]) -> Option<Vec<usize>> {
        let (is_name, [column]) = (self.is_only_name?, filled(names).try_into().ok()?);
        let follows_row_numbers = column == 1 && !names[1].contains(OPENERS) && is_label(&names[1]);
        (is_name(&names[column]) || follows_row_numbers).then(|| vec![column])
    }

    fn labelled_places(&self, names: &[String]) -> Option<Vec<usize>> {
        let (count, mut places) = (self.labelled?, filled(names));
        if places.len() > count {
            places.retain(|&column| !is_among(&names[column], &INDEX_NAMES) && !is_among(&names[column], &ASIDE_NAMES));
        }
        (places.len() == count && places.iter().all(|&column| is_label(&names[column]))).then_some(places)
    }
}

/// The places of the cells that aren't empty.
pub(super) fn filled(cells: &[String]) -> Vec<usize> {
    (0..cells.len()).filter(|&column| !cells[column].is_empty()).collect()
}

/// The names in a header that is written as its entries are, such as `from -> to`.
pub(super) fn names_in_words(line: &str) -> Vec<String> {
    let is_mark = |c: char| " :>→".contains(c) || MINUS_SIGNS.contains(&c);
    cells::words(line).flat_map(|word| word.split(is_mark)).filter(|name| !name.is_empty()).map(Into::into).collect()
}

pub(super) fn is_label(name: &str) -> bool {
    let starts_with_letter = name.trim_start_matches(['"', '\'', '[', '{']).starts_with(char::is_alphabetic);
    starts_with_letter && !is_among(name, &MISSING_VALUES)
}

pub(super) fn is_among(name: &str, names: &[&str]) -> bool {
    names.iter().any(|other| same_name(name, other))
}

/// Headers match whatever their case, and with spaces, hyphens and underscores alike.
pub(super) fn same_name(left: &str, right: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        name.chars().filter(|c| !c.is_whitespace() && !matches!(c, '_' | '-')).flat_map(char::to_lowercase)
    }
    letters(left).eq(letters(right))
}

/// Whether a line could be a title, a header or an empty row.
pub fn may_be_title(line: &str) -> bool {
    let is_word = |token: &str| {
        let word = token.trim_matches(['"', ':', '.', '=', '(', ')']);
        word.len() > 1 && word.chars().all(|c| c.is_alphabetic() || c == '_')
    };
    // Inside brackets, `|` is part of a game.
    let has_brackets = line.contains(OPENERS);
    let is_delimiter = |c: char| DELIMITERS.contains(&c) || c == '|' && !has_brackets;
    let has_word = line.split(|c: char| c.is_whitespace() || is_delimiter(c)).any(is_word);
    let is_padded = line.ends_with(is_delimiter) && !has_brackets;
    line.starts_with('#') || !line.trim_start().starts_with(OPENERS) && (has_word || is_padded)
}
