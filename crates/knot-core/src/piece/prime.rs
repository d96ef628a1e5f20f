//! A prime diagram that isn't rational.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::recognise::Chain;
use crate::network::{Network, SignedTwist};
use crate::{Choice, Crossing, Diagram};

/// Only the unknot has trivial Jones polynomial among knots of up to this many crossings (Tuzun and Sikora,
/// arXiv 2003.06724).
pub const MAX_JONES_DETECTS: u64 = 24;

/// A prime pseudodiagram that isn't rational, with its twist regions. Clones are cheap.
#[derive(Clone, Debug)]
pub struct Prime(Arc<Inner>);

#[derive(Debug)]
struct Inner {
    diagram: Diagram,
    network: Network,
    montesinos: Option<Vec<Chain>>,
}

impl Prime {
    pub(super) fn new(diagram: Diagram, network: Network, montesinos: Option<Vec<Chain>>) -> Self {
        Self(Arc::new(Inner { diagram, network, montesinos }))
    }

    /// The diagram, which may have fewer resolved crossings than the one that it came from.
    pub fn diagram(&self) -> &Diagram {
        &self.0.diagram
    }

    pub(super) fn network(&self) -> &Network {
        &self.0.network
    }

    /// The tangles whose sum it closes, if it is a Montesinos diagram.
    pub(super) fn montesinos_tangles(&self) -> Option<&[Chain]> {
        self.0.montesinos.as_deref()
    }

    /// Whether it is a Montesinos diagram, as pretzel diagrams are, up to flypes.
    pub fn is_montesinos(&self) -> bool {
        self.0.montesinos.is_some()
    }

    /// Whether no twist region has twins, or resolved crossings that cancel.
    pub fn is_core(&self) -> bool {
        let network = &self.0.network;
        network.twists.iter().all(|twist| twist.open < 2) && network.length() == self.diagram().crossings() as u64
    }

    /// The precrossings of each unfinished twist region.
    pub(super) fn open_regions(&self) -> Vec<u32> {
        self.0.network.open_regions()
    }

    /// A finished diagram for entry `index` of the table of unknots.
    pub(crate) fn resolution(&self, index: usize) -> Diagram {
        let mut pluses: Vec<_> = self.0.network.pluses(index).collect();
        self.diagram().with_choices(self.precrossing_places().map(|(crossing, SignedTwist { twist, negated })| {
            let is_positive = pluses[twist] > 0;
            pluses[twist] -= u32::from(is_positive);
            (crossing.index(), Some(if is_positive != negated { Choice::Plus } else { Choice::Minus }))
        }))
    }

    pub(super) fn precrossing_places(&self) -> impl Iterator<Item = (Crossing, SignedTwist)> {
        let places = self.0.network.places.iter().enumerate();
        let open = places.filter(|(crossing, _)| self.diagram().choices()[*crossing].is_none());
        open.map(|(crossing, &place)| (Crossing::new(crossing), place))
    }
}

impl PartialEq for Prime {
    fn eq(&self, other: &Self) -> bool {
        self.diagram() == other.diagram()
    }
}

impl Eq for Prime {}

impl Hash for Prime {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.diagram().hash(state);
    }
}
