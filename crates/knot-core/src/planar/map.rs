//! Crossings joined by edges.

use std::sync::Arc;

use solver_support::{Error, Result};

use super::{Crossing, Dart, Faces};

/// The picture of a knot or link without over and under: crossings joined by edges, and circles that meet nothing.
/// Clones are cheap.
///
/// This is the plain stage. It may have any number of components, and need not even [fit in the
/// plane](PlanarMap::is_planar). [`Diagram::from_map`](crate::Diagram::from_map) checks that it shows a knot.
///
/// ```
/// use knot_core::{Dart, Diagram, PlanarMap};
///
/// let hopf_link = PlanarMap::new([7, 6, 5, 4, 3, 2, 1, 0].map(Dart::new), 0)?;
/// assert_eq!((hopf_link.components(), hopf_link.faces().count()), (2, 4));
/// assert!(hopf_link.is_planar());
/// assert!(Diagram::from_map(hopf_link, vec![None; 2]).is_err());
///
/// let kink = PlanarMap::new([1, 0, 3, 2].map(Dart::new), 0)?;
/// assert_eq!(Diagram::from_map(kink, vec![None])?.precrossings(), 1);
/// # Ok::<(), knot_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PlanarMap {
    mates: Arc<[Dart]>,
    circles: u32,
}

impl PlanarMap {
    /// The map in which an edge joins dart number `d` to the `d`th of `mates`, beside `circles` components that meet no
    /// crossing. Fails unless that pairs off the darts of whole crossings.
    pub fn new(mates: impl IntoIterator<Item = Dart>, circles: u32) -> Result<Self> {
        let map = Self::from_paired(mates, circles);
        let is_paired = |(index, mate): (usize, &Dart)| {
            mate.index() != index && map.mates.get(mate.index()).is_some_and(|back| back.index() == index)
        };
        if map.mates.len().is_multiple_of(4) && map.mates.iter().enumerate().all(is_paired) {
            return Ok(map);
        }
        Err(Self::unpaired())
    }

    pub(crate) fn unpaired() -> Error {
        Error::input("each of a crossing's four slots must be joined to exactly one other slot")
    }

    pub(crate) fn from_paired(mates: impl IntoIterator<Item = Dart>, circles: u32) -> Self {
        Self { mates: mates.into_iter().collect(), circles }
    }

    pub(crate) fn beside_circles(&self, more: u32) -> Self {
        Self { mates: Arc::clone(&self.mates), circles: self.circles + more }
    }

    /// For each crossing, its sign if the strand through slots 0 and 2 goes under, given the darts that enter.
    pub(crate) fn signs_if_plus(&self, entries: impl Iterator<Item = Dart>) -> Vec<i8> {
        let mut signs = vec![1; self.crossings().len()];
        // Positive is entering by slots 0 and 3, or by 2 and 1.
        entries.filter(|dart| matches!(dart.slot(), 1 | 2)).for_each(|dart| signs[dart.crossing().index()] *= -1);
        signs
    }

    /// For each dart, whether the face in its corner is shaded, so that faces which share an edge differ. Needs a
    /// planar map.
    pub(crate) fn checkerboard(&self) -> Vec<bool> {
        let (mut shades, mut pending) = (vec![None; self.mates.len()], Vec::new());
        for first in self.darts() {
            pending.push((first, true));
            while let Some((corner, is_shaded)) = pending.pop() {
                if shades[corner.index()].is_none() {
                    shades[corner.index()] = Some(is_shaded);
                    pending.extend([(corner.turned(1), !is_shaded), (self.mate(corner.turned(1)), is_shaded)]);
                }
            }
        }
        shades.into_iter().flatten().collect()
    }

    /// The crossings, in order.
    pub fn crossings(&self) -> impl ExactSizeIterator<Item = Crossing> + use<> {
        (0..self.mates.len() / 4).map(Crossing::new)
    }

    /// The darts, in order.
    pub fn darts(&self) -> impl ExactSizeIterator<Item = Dart> + use<> {
        (0..self.mates.len()).map(Dart::new)
    }

    /// How many components meet no crossing.
    pub fn circles(&self) -> usize {
        self.circles as usize
    }

    /// The dart at the other end of `dart`'s edge.
    ///
    /// # Panics
    /// If there is no such dart.
    pub fn mate(&self, dart: Dart) -> Dart {
        self.mates[dart.index()]
    }

    /// The darts by which a walk once around a component enters its crossings, beginning with `start`.
    ///
    /// # Panics
    /// If there is no such dart.
    pub fn walk(&self, start: Dart) -> impl Iterator<Item = Dart> {
        let next = move |dart: &Dart| Some(self.mate(dart.opposite())).filter(|&next| next != start);
        std::iter::successors(Some(start), next)
    }

    /// The first dart of each component that meets a crossing, from which to [walk](PlanarMap::walk) around it.
    pub fn starts(&self) -> Vec<Dart> {
        self.starts_from(self.darts())
    }

    /// The first of `candidates` on each component.
    pub(crate) fn starts_from(&self, candidates: impl Iterator<Item = Dart>) -> Vec<Dart> {
        let (mut is_walked, mut starts) = (vec![false; self.mates.len()], Vec::new());
        for start in candidates {
            if !is_walked[start.index()] {
                starts.push(start);
                self.walk(start).flat_map(|dart| [dart, dart.opposite()]).for_each(|end| is_walked[end.index()] = true);
            }
        }
        starts
    }

    /// How many closed curves there are, the circles included. A knot has one.
    pub fn components(&self) -> usize {
        self.starts().len() + self.circles()
    }

    /// The faces. Parts that don't touch are each taken to lie on a sphere of their own, so a circle has two faces.
    pub fn faces(&self) -> Faces {
        Faces::trace(self.mates.len(), |dart| Some(self.mate(dart))).with_circles(self.circles())
    }
}
