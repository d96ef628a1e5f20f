//! Equal pieces, which are judged once.

use num_traits::ToPrimitive;
use rustc_hash::FxHashMap;

use crate::{Piece, Position};

/// All the copies of one piece.
#[derive(Debug)]
pub(super) struct Copies {
    pub(super) piece: Piece,
    pub(super) regions: Vec<u32>,
    /// It saturates, which only a finished piece can make it do.
    pub(super) copies: u32,
}

impl Copies {
    /// The position's pieces, each after `prepare`.
    pub(super) fn of(position: &Position, prepare: impl Fn(Piece) -> Piece) -> Vec<Self> {
        let (mut parts, mut places) = (Vec::new(), FxHashMap::default());
        for term in position.terms() {
            for piece in term.pieces().map(&prepare) {
                let place = *places.entry(piece).or_insert_with_key(|piece: &Piece| {
                    let regions = piece.open_regions().iter().filter_map(ToPrimitive::to_u32).collect();
                    parts.push(Self { piece: piece.clone(), regions, copies: 0 });
                    parts.len() - 1
                });
                parts[place].copies = parts[place].copies.saturating_add(term.copies().to_u32().unwrap_or(u32::MAX));
            }
        }
        parts
    }

    /// How many vectors of twist totals there are.
    pub(super) fn entries(&self) -> f64 {
        self.regions.iter().map(|&open| f64::from(open) + 1.0).product()
    }

    pub(super) fn precrossings(&self) -> u32 {
        self.regions.iter().sum()
    }
}
