//! The sizes of heaps and boards, for a front that draws them itself.

use serde::Serialize;

use crate::game::Part;
use crate::rulesets::{Chomp, Chop, Heap, Nim};
use crate::{Game, HeapRules};

/// What one summand looks like. In JSON its variant is the key `game`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "game", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Shape {
    /// A heap in Nim.
    Nim {
        /// How many counters it has.
        size: u64,
    },
    /// A string in Knots.
    Knots {
        /// How many knots it has.
        size: u64,
    },
    /// What is left of a Chomp board.
    Chomp {
        /// The length of each row, from the corner's.
        rows: Vec<u64>,
    },
    /// A Chop board.
    Chop {
        /// Its height.
        rows: u64,
        /// Its width.
        columns: u64,
    },
}

impl Game {
    /// For each summand, its shape if it is Nim, Knots, Chomp or Chop.
    ///
    /// ```
    /// use impartial::{Game, Shape};
    ///
    /// let game: Game = "chomp(2x3) + kayles(4)".parse()?;
    /// assert!(game.shapes().eq([Some(Shape::Chomp { rows: vec![3, 3] }), None]));
    /// # Ok::<(), impartial::Error>(())
    /// ```
    pub fn shapes(&self) -> impl ExactSizeIterator<Item = Option<Shape>> {
        self.parts.iter().map(shape)
    }
}

fn shape(part: &Part) -> Option<Shape> {
    if let Some(&Nim { size, .. }) = part.downcast() {
        Some(Shape::Nim { size })
    } else if let Some(Chomp(rows)) = part.downcast() {
        Some(Shape::Chomp { rows: rows.clone() })
    } else if let Some(&Chop { rows, columns }) = part.downcast() {
        Some(Shape::Chop { rows, columns })
    } else {
        let string = part.downcast::<Heap>().filter(|heap| heap.rules == HeapRules::knots())?;
        Some(Shape::Knots { size: string.size })
    }
}
