//! The pieces of a term's diagram, which are cut once and then kept.

use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use solver_support::{Budget, Result};

use crate::piece::Split;
use crate::{Diagram, pace};

/// Shared by a term's clones. It follows from the diagram, so it never tells two terms apart.
#[derive(Clone, Debug, Default)]
pub(super) struct KeptSplit(Arc<OnceLock<Split>>);

impl KeptSplit {
    pub(super) fn within(&self, diagram: &Diagram, budget: &Budget) -> Result<&Split> {
        if let Some(split) = self.0.get() {
            return Ok(split);
        }
        let split = Split::of(diagram, budget)?;
        Ok(self.0.get_or_init(|| split))
    }

    pub(super) fn of(&self, diagram: &Diagram) -> &Split {
        pace::surely(|budget| self.within(diagram, budget))
    }
}

impl PartialEq for KeptSplit {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for KeptSplit {}

impl Hash for KeptSplit {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}
