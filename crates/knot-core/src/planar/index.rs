//! The parts of a map, each numbered from 0.

/// A crossing of a [`PlanarMap`](crate::PlanarMap).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Crossing(u32);

impl Crossing {
    /// The crossing with this number.
    ///
    /// # Panics
    /// If the number is 2^30 or more.
    pub fn new(index: usize) -> Self {
        assert!(index < 1 << 30, "a map has fewer than 2^30 crossings");
        Self(index as u32)
    }

    /// Its number.
    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// Its four darts, counterclockwise from slot 0.
    pub fn darts(self) -> [Dart; 4] {
        [0, 1, 2, 3].map(|slot| Dart(4 * self.0 + slot))
    }
}

/// One of the four slots of a crossing, and so one end of an edge.
///
/// ```
/// use knot_core::{Crossing, Dart};
///
/// let dart = Dart::new(7);
/// assert_eq!((dart.crossing(), dart.slot()), (Crossing::new(1), 3));
/// assert_eq!((dart.turned(1), dart.opposite()), (Dart::new(4), Dart::new(5)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Dart(u32);

impl Dart {
    /// The dart with this number, which is `4 * crossing + slot`.
    ///
    /// # Panics
    /// If the number is 2^32 or more.
    pub fn new(index: usize) -> Self {
        Self(u32::try_from(index).expect("a map has fewer than 2^32 darts"))
    }

    /// Its number.
    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// Its crossing.
    pub fn crossing(self) -> Crossing {
        Crossing(self.0 / 4)
    }

    /// Its slot, from 0 to 3 counterclockwise.
    pub fn slot(self) -> usize {
        self.index() % 4
    }

    /// The dart `steps` slots counterclockwise, at the same crossing.
    #[must_use]
    pub fn turned(self, steps: usize) -> Self {
        Self(self.0 & !3 | (self.slot() + steps % 4) as u32 & 3)
    }

    /// The dart by which a strand that enters here leaves the crossing.
    #[must_use]
    pub fn opposite(self) -> Self {
        Self(self.0 ^ 2)
    }
}

/// One of a map's [`Faces`](crate::Faces).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Face(pub(super) u32);

impl Face {
    /// Its number.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}
