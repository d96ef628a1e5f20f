//! The regions into which a map cuts the sphere.

use super::{Dart, Face};

/// The faces of a map or a diagram, numbered from 0.
#[derive(Clone, Debug)]
pub struct Faces {
    /// For each dart, the face in its corner.
    by_corner: Vec<Face>,
    count: usize,
}

impl Faces {
    /// The faces of those of the first `darts` darts that have a `mate`.
    pub(crate) fn trace(darts: usize, mate: impl Fn(Dart) -> Option<Dart>) -> Self {
        const UNSEEN: Face = Face(u32::MAX);
        let (mut by_corner, mut count) = (vec![UNSEEN; darts], 0);
        for first in (0..darts).map(Dart::new) {
            let mut corner = Some(first).filter(|&first| by_corner[first.index()] == UNSEEN && mate(first).is_some());
            count += usize::from(corner.is_some());
            while let Some(here) = corner {
                by_corner[here.index()] = Face(count as u32 - 1);
                corner = mate(here.turned(1)).filter(|&next| next != first);
            }
        }
        Self { by_corner, count }
    }

    /// A circle has a face on each side, and neither has a corner.
    pub(super) fn with_circles(self, circles: usize) -> Self {
        Self { count: self.count + 2 * circles, ..self }
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The face in the corner between `dart` and the next slot counterclockwise.
    ///
    /// # Panics
    /// If there is no such dart.
    pub fn in_corner(&self, dart: Dart) -> Face {
        self.by_corner[dart.index()]
    }

    /// [`Faces::in_corner`], in plain numbers.
    ///
    /// # Panics
    /// If there is no such dart.
    pub fn at(&self, dart: usize) -> usize {
        self.by_corner[dart].index()
    }
}
