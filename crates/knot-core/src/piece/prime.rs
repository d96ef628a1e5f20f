//! Judging the resolutions of a prime diagram that isn't rational.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use rayon::prelude::*;
use solver_support::{Budget, Error, ErrorKind, Limit, Result};

use super::recognise::Chain;
use super::{Network, montesinos};
use crate::bracket::{self, Certainty};
use crate::diagram::{Graph, Symmetry};
use crate::unknot_table::{self, ones};
use crate::{Choice, Diagram, UnknotTable};

/// Only the unknot has trivial Jones polynomial among knots of up to this many crossings (Tuzun and Sikora,
/// arXiv 2003.06724).
pub const MAX_JONES_DETECTS: u64 = 24;

/// Looking for symmetries can take quadratic time, so a larger diagram is taken to have none.
const MAX_CROSSINGS_FOR_SYMMETRIES: usize = 1_000;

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
    #[doc(hidden)]
    pub fn open_regions(&self) -> Vec<u32> {
        self.0.network.twists.iter().map(|twist| twist.open).filter(|&open| open > 0).collect()
    }

    /// A finished diagram for entry `index` of the table of unknots.
    pub(crate) fn resolution(&self, index: usize) -> Diagram {
        let mut pluses: Vec<_> = self.0.network.pluses(index).collect();
        self.diagram().with_choices(self.precrossing_places().map(|(crossing, twist, is_turned)| {
            let is_positive = pluses[twist] > 0;
            pluses[twist] -= u32::from(is_positive);
            (crossing, Some(if is_positive != is_turned { Choice::Plus } else { Choice::Minus }))
        }))
    }

    fn precrossing_places(&self) -> impl Iterator<Item = (usize, usize, bool)> {
        let places = self.0.network.places.iter().enumerate();
        let open = places.filter(|(crossing, _)| self.diagram().choices()[*crossing].is_none());
        open.map(|(crossing, &(twist, is_turned))| (crossing, twist, is_turned))
    }

    pub(super) fn symmetries(&self) -> Vec<Vec<(usize, bool)>> {
        let Network { twists, places, .. } = &self.0.network;
        let open: Vec<_> = (0..twists.len()).filter(|&twist| twists[twist].open > 0).collect();
        let identity: Vec<_> = (0..open.len()).map(|region| (region, false)).collect();
        if self.diagram().crossings() > MAX_CROSSINGS_FOR_SYMMETRIES {
            return vec![identity];
        }
        let region = |twist: usize| open.partition_point(|&other| other < twist);
        let on_regions = |symmetry: Symmetry| {
            let mut images = identity.clone();
            for (crossing, twist, is_turned) in self.precrossing_places() {
                let (image, is_switched) = symmetry.image(crossing);
                images[region(twist)] = (region(places[image].0), is_turned ^ is_switched ^ places[image].1);
            }
            images
        };
        let mut symmetries: Vec<_> = self.diagram().symmetries().into_iter().map(on_regions).collect();
        symmetries.sort();
        symmetries.dedup();
        symmetries
    }

    /// Judges every resolution, exactly.
    ///
    /// Past [`MAX_JONES_DETECTS`] crossings, unless the diagram is Montesinos, this fails if some resolution passes the
    /// Jones test and won't simplify to that size.
    pub fn unknots(&self, budget: &Budget) -> Result<UnknotTable> {
        let (regions, network) = (self.open_regions(), &self.0.network);
        let entries = unknot_table::count_entries(&regions)?;
        let mut words = unknot_table::zeroed(entries, budget)?;
        let budget = &budget.without_memory(entries as u64 / 8);
        let is_small = network.length() <= MAX_JONES_DETECTS;
        match &self.0.montesinos {
            // A reduced alternating diagram has the fewest crossings possible (Kauffman, Murasugi and Thistlethwaite).
            _ if self.diagram().is_alternating() => {}
            Some(tangles) if !is_small => montesinos::mark_unknots(network, tangles, &mut words, budget)?,
            _ => {
                let certainty = bracket::mark_trivial(network, &mut words, entries, budget)?;
                if !is_small {
                    self.confirm(&mut words, certainty, budget)?;
                }
            }
        }
        Ok(UnknotTable::new(regions, words))
    }

    /// Keeps the marked resolutions that are proved to be the unknot.
    fn confirm(&self, words: &mut [u64], certainty: Certainty, budget: &Budget) -> Result<()> {
        let share = budget.share();
        let confirm_word = |(place, word): (usize, &mut u64)| {
            for bit in ones(*word) {
                budget.check()?;
                *word ^= u64::from(!self.is_unknot(64 * place + bit, certainty, &share)?) << bit;
            }
            Ok(())
        };
        match words {
            [only] => confirm_word((0, only)),
            _ => budget.install(|| words.par_iter_mut().enumerate().try_for_each(confirm_word)),
        }
    }

    fn is_unknot(&self, index: usize, certainty: Certainty, budget: &Budget) -> Result<bool> {
        let network = &self.0.network;
        let totals = network.twists.iter().zip(network.pluses(index)).map(|(twist, pluses)| twist.total(pluses));
        let is_trivial = certainty == Certainty::Exact;
        if is_trivial && totals.map(i64::unsigned_abs).sum::<u64>() <= MAX_JONES_DETECTS {
            return Ok(true);
        }
        let mut graph = Graph::of(&self.resolution(index));
        graph.simplify_to(MAX_JONES_DETECTS as usize);
        if is_trivial && graph.remaining() as u64 <= MAX_JONES_DETECTS {
            return Ok(true);
        }
        // Each round leaves fewer crossings or fewer precrossings, so this recursion ends.
        if graph.remaining() < self.diagram().crossings() || self.diagram().precrossings() > 0 {
            return graph.to_diagram().0.is_unknot(budget);
        }
        let message = format!(
            "it is not known whether a diagram of {} crossings is the unknot: the Jones polynomial doesn't show a knot, \
             but that proves nothing past {MAX_JONES_DETECTS} crossings, and the diagram won't simplify that far",
            graph.remaining()
        );
        Err(Error::limit(Limit::Size, message))
    }
}

impl Diagram {
    /// Whether a finished diagram is the unknot, exactly. Fails as [`Prime::unknots`] does, or if a crossing is open.
    pub fn is_unknot(&self, budget: &Budget) -> Result<bool> {
        if self.precrossings() > 0 {
            return Err(Error::input("a diagram is a knot or the unknot only when all its crossings are resolved"));
        }
        // One knotted piece settles it, even if another is past a limit.
        let mut verdict = Ok(true);
        for piece in &self.split().pieces {
            match piece.unknots(budget) {
                Ok(table) if table.words() == [0] => return Ok(false),
                Ok(_) => {}
                Err(error) if error.kind() == ErrorKind::Limit(Limit::Size) => verdict = Err(error),
                Err(error) => return Err(error),
            }
        }
        verdict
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
