//! What a notation writes down, before it is checked to be a knot or a link.

use solver_support::{Budget, Result};

use super::{Diagram, Spelling, darts};
use crate::{Choice, Dart, PlanarMap};

/// A map with a choice at some crossings. It may have any number of components, and need not be planar.
pub(crate) struct Draft {
    pub(crate) map: PlanarMap,
    pub(crate) choices: Vec<Option<Choice>>,
    /// Darts by which components enter crossings. The first on each component orients it, and they give their order.
    pub(crate) entries: Vec<Dart>,
    /// The strands of a braid that no generator touches. A link keeps them as circles, and a knot drops them.
    pub(crate) idle_strands: u32,
    pub(crate) spelling: Option<Spelling>,
}

impl Draft {
    /// Needs `mates` to pair off the darts.
    pub(crate) fn new(mates: Vec<u32>, choices: Vec<Option<Choice>>, circles: u32) -> Self {
        let map = PlanarMap::from_paired(darts(mates), circles);
        Self { map, choices, entries: Vec::new(), idle_strands: 0, spelling: None }
    }

    pub(crate) fn shadow(self) -> Self {
        let spelling = self.spelling.as_ref().map(Spelling::of_its_shadow);
        Self { choices: vec![None; self.choices.len()], spelling, ..self }
    }

    /// Fails as [`Diagram::new`] does.
    pub(crate) fn into_knot(self, budget: &Budget) -> Result<Diagram> {
        Diagram::require_size(self.choices.len())?;
        Diagram::require_no_other_circle(self.choices.len(), self.map.circles())?;
        let start = self.entries.first().copied().unwrap_or_default();
        Diagram::from_parts(self.map, self.choices, start, self.spelling).checked(budget)
    }
}
