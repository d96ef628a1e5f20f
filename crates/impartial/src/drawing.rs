//! Heaps and boards in text.

/// The most counters or squares across, and the most rows.
const WIDTH: u64 = 26;
const HEIGHT: usize = 12;

/// One summand as a terminal shows it. Iterating gives all its lines: the caption, and then the picture.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Drawing {
    /// The summand's text, such as `nim(3)`.
    pub caption: String,
    /// The lines of its picture, if it has one. `…` marks where a large one is cut.
    pub picture: Vec<String>,
}

impl IntoIterator for Drawing {
    type Item = String;
    type IntoIter = std::iter::Chain<std::iter::Once<String>, std::vec::IntoIter<String>>;

    fn into_iter(self) -> Self::IntoIter {
        std::iter::once(self.caption).chain(self.picture)
    }
}

pub(crate) fn row(length: u64, gap: &str, cell: impl Fn(u64) -> String) -> String {
    let cells = (0..length.min(WIDTH)).map(cell).chain((length > WIDTH).then(|| "…".to_owned()));
    cells.collect::<Vec<_>>().join(gap)
}

pub(crate) fn counters(count: u64) -> String {
    row(count, " ", |_| "o".to_owned())
}

/// Rows of squares, with an `X` on the corner that always stays.
pub(crate) fn board(lengths: impl Iterator<Item = u64>) -> impl Iterator<Item = String> {
    lengths.take(HEIGHT + 1).enumerate().map(|(index, length)| match index {
        HEIGHT => "…".to_owned(),
        _ => row(length, " ", |column| if (index, column) == (0, 0) { "X" } else { "#" }.to_owned()),
    })
}
