//! Equal pieces, which are judged once.

use crate::Piece;

/// All the copies of one piece.
#[derive(Debug)]
pub(super) struct Copies {
    pub(super) piece: Piece,
    pub(super) regions: Vec<u32>,
    /// It saturates, which only a finished piece can make it do.
    pub(super) copies: u32,
}

impl Copies {
    /// How many vectors of twist totals there are.
    pub(super) fn entries(&self) -> f64 {
        self.regions.iter().map(|&open| f64::from(open) + 1.0).product()
    }

    pub(super) fn precrossings(&self) -> u32 {
        self.regions.iter().sum()
    }
}
