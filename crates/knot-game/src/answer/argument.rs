//! What a reduction proved.

use knot_core::Position;

/// The argument behind an answer by reduction.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Argument {
    /// What is left when no kinks, twins or cancelling crossings are, if that was needed. It has the position's X.
    pub core: Option<Position>,
    /// What was proved of X, by playing the core.
    pub x: Bounds,
    /// Summands of a reduct, whose Y the position's is at least. Without them, Y comes from the position itself.
    pub reduct: Option<Position>,
    /// What was proved of Y.
    pub y: Bounds,
    /// If a summand was too large to play, and the Knotter wins it on one side of a circle that meets four strands, the
    /// crossings of the largest such side that was used.
    pub circle_side: Option<usize>,
}

/// What is known of X or of Y, each of which is 0, 1 or 2. A winner depends on just one bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bounds {
    /// The least value that it may have.
    pub at_least: u8,
    /// The greatest.
    pub at_most: u8,
}

impl Bounds {
    pub(crate) const OPEN: Self = Self { at_least: 0, at_most: 2 };

    /// The value, if the bounds meet.
    pub fn exact(self) -> Option<u8> {
        (self.at_least == self.at_most).then_some(self.at_least)
    }

    /// The bounds as a statement about `name`, such as `X = 0` or `Y ≥ 1`, unless they say nothing.
    pub fn to_text(self, name: &str) -> Option<String> {
        match (self.at_least, self.at_most) {
            (0, 2) => None,
            (least, most) if least == most => Some(format!("{name} = {least}")),
            (0, most) => Some(format!("{name} ≤ {most}")),
            (least, _) => Some(format!("{name} ≥ {least}")),
        }
    }

    /// Whether the value is at least `level`, if the bounds say.
    pub(crate) fn decides(self, level: u8) -> Option<bool> {
        if self.at_least >= level { Some(true) } else { (self.at_most < level).then_some(false) }
    }
}
