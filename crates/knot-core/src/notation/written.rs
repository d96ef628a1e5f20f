//! One diagram as its notation gives it, which a knot and a link are both read from.

use solver_support::{Budget, Result};

use crate::diagram::Draft;
use crate::{Diagram, Link, LinkDiagram, Rational, Summand, Tangle};

pub(super) enum Written {
    Regions(Tangle),
    /// Already checked to be a knot.
    Knot(Diagram),
    Draft(Draft),
}

impl Written {
    pub(super) fn into_knot(self, budget: impl FnOnce() -> Budget) -> Result<Summand> {
        match self {
            Self::Regions(tangle) => Rational::try_from(tangle).map(Summand::from),
            Self::Knot(diagram) => Ok(diagram.into()),
            Self::Draft(draft) => draft.into_knot(&budget()).map(Summand::from),
        }
    }

    pub(super) fn into_link(self) -> Result<Link> {
        match self {
            Self::Regions(tangle) => Ok(tangle.into()),
            Self::Knot(diagram) => Ok(LinkDiagram::from(&diagram).into()),
            Self::Draft(draft) if draft.idle_strands as usize > crate::MAX_CROSSINGS => {
                Err(LinkDiagram::too_many_circles())
            }
            // The word alone wouldn't say how many idle strands there are.
            Self::Draft(draft) if draft.idle_strands > 0 => {
                LinkDiagram::checked(Draft { spelling: None, ..draft }).map(Link::from)
            }
            Self::Draft(draft) => LinkDiagram::checked(draft).map(Link::from),
        }
    }
}
