//! The moves of a game that splits heaps, and the blocks in which they are marked.

/// How many heaps are worked on together.
pub(super) const BLOCK: usize = 512;

/// The mark on a value that some option has.
pub(super) const SEEN: u8 = u8::MAX;

/// The amounts that a move may take, by what it leaves.
pub(crate) struct Moves {
    pub(super) shrinks: Vec<usize>,
    pub(super) splits: Vec<usize>,
    /// Whether the parts of a split must differ.
    pub(super) unequal: bool,
    pub(super) reach: usize,
}

impl Moves {
    pub(crate) fn octal(digits: &[u8]) -> Self {
        let with = |bit: u8| (0..digits.len()).filter(|&taken| digits[taken] & bit != 0).collect();
        Self { shrinks: with(2), splits: with(4), unequal: false, reach: digits.len() - 1 }
    }

    pub(crate) fn grundy() -> Self {
        Self { shrinks: Vec::new(), splits: vec![0], unequal: true, reach: 0 }
    }

    /// The most that a move takes.
    pub(crate) fn reach(&self) -> usize {
        self.reach
    }

    /// The values of the smaller and of the larger parts of the splits of `total`, both by size.
    pub(super) fn parts<'a, C>(&self, values: &'a [C], total: usize) -> (&'a [C], &'a [C]) {
        let count = (total - usize::from(self.unequal)) / 2;
        (&values[1..=count], &values[total - count..total])
    }
}
