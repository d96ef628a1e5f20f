//! The state sum as a list of steps, one for each twist region.
//!
//! Once some regions are smoothed, all that matters of them is how they pair the loose strands. Smoothings that pair
//! them alike are added up, so a step is a map between two short lists of pairings.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use solver_support::{Budget, Error, Limit, Result};

use super::order::Order;
use crate::network::Network;

/// Listing this many pairings takes a few seconds.
const USUAL_PAIRINGS: u64 = 20_000_000;

/// A pairing is numbered in 32 bits.
const MAX_PAIRINGS: f64 = u32::MAX as f64;

/// A pairing's key and its entries in the map and the step, or its values on one thread.
const BYTES_PER_PAIRING: u64 = 128;

/// The slots that each slot is joined to, in the horizontal and in the vertical smoothing.
const SMOOTHINGS: [[usize; 4]; 2] = [[1, 0, 3, 2], [3, 2, 1, 0]];

/// For each loose strand, the one that it is joined to.
type Pairing = SmallVec<[u8; 32]>;

/// What one smoothing makes of one pairing.
#[derive(Clone, Copy)]
pub(super) struct Transition {
    pub(super) to: u32,
    /// At most two. The diagram's last circle isn't counted.
    pub(super) circles: u8,
}

pub(super) struct Step {
    pub(super) twist: usize,
    /// For each pairing before the step, the horizontal and the vertical smoothing.
    pub(super) transitions: Vec<[Transition; 2]>,
    /// How many pairings there are after it.
    pub(super) pairings: usize,
}

pub(super) struct Plan {
    pub(super) steps: Vec<Step>,
    /// How many pairings there are in all.
    pub(super) pairings: u64,
}

impl Plan {
    /// Refuses at once a diagram that is expected to have more pairings than `most`, or than the effort allows.
    pub(super) fn new(network: &Network, most: f64, budget: &Budget) -> Result<Self> {
        let order = Order::choose(network, budget)?;
        if order.pairings > most.min(budget.steps(USUAL_PAIRINGS) as f64).min(MAX_PAIRINGS) {
            let message =
                format!("a diagram of {} crossings is too tangled for its Jones polynomial", network.length());
            return Err(Error::limit(if order.pairings > MAX_PAIRINGS { Limit::Size } else { Limit::Effort }, message));
        }
        let mut plan = Self { steps: Vec::new(), pairings: 0 };
        // Each loose strand is known by the dart that it is going to.
        let (mut loose, mut pairings) = (Vec::new(), vec![Pairing::new()]);
        for (index, &twist) in order.twists.iter().enumerate() {
            let gluing = Gluing::new(network, twist, &mut loose);
            let is_last = index + 1 == order.twists.len();
            let (mut numbers, mut next) = (FxHashMap::default(), Vec::new());
            let mut transitions = Vec::with_capacity(pairings.len());
            for (done, pairing) in pairings.iter().enumerate() {
                if done % (1 << 14) == 0 {
                    budget.check()?;
                    budget.require_memory(
                        (plan.pairings + (index + 2 * done) as u64) * BYTES_PER_PAIRING,
                        "the Jones polynomial",
                    )?;
                }
                transitions.push(SMOOTHINGS.map(|smoothing| {
                    let (after, circles) = gluing.apply(pairing, smoothing);
                    let to = *numbers.entry(after).or_insert_with_key(|after| {
                        next.push(after.clone());
                        next.len() as u32 - 1
                    });
                    Transition { to, circles: circles - u8::from(is_last) }
                }));
            }
            plan.pairings += next.len() as u64;
            plan.steps.push(Step { twist, transitions, pairings: next.len() });
            pairings = next;
        }
        Ok(plan)
    }

    /// The spanning trees of the diagram's checkerboard graph: its smoothings with one circle. The magnitudes of any
    /// resolution's Jones coefficients add up to no more (Thistlethwaite).
    pub(super) fn spanning_trees(&self, network: &Network) -> f64 {
        let counts = self.steps.iter().fold(vec![1.0], |counts, step| {
            let mut next = vec![0.0; step.pairings];
            let ways = [1.0, network.twists[step.twist].length() as f64];
            for (count, transitions) in counts.iter().zip(&step.transitions) {
                for (transition, ways) in transitions.iter().zip(ways).filter(|(transition, _)| transition.circles == 0)
                {
                    next[transition.to as usize] += count * ways;
                }
            }
            next
        });
        counts[0]
    }
}

/// How a region's four slots meet the loose strands. Ends are numbered with the slots first, then the strands.
struct Gluing {
    joined: Vec<(usize, usize)>,
    /// The ends that stay loose.
    kept: Vec<usize>,
    /// For each of those, its place in `kept`.
    places: Vec<u8>,
}

impl Gluing {
    fn new(network: &Network, twist: usize, loose: &mut Vec<usize>) -> Self {
        let targets: Vec<_> = network.mates[4 * twist..4 * twist + 4].iter().chain(&*loose).copied().collect();
        let arrivals = targets.iter().enumerate().filter(|(end, target)| *target / 4 == twist && *end > *target % 4);
        let joined: Vec<_> = arrivals.map(|(end, target)| (end, target % 4)).collect();
        let kept: Vec<_> = (0..targets.len()).filter(|end| joined.iter().all(|(a, b)| a != end && b != end)).collect();
        let mut places = vec![0; targets.len()];
        kept.iter().enumerate().for_each(|(place, &end)| places[end] = place as u8);
        *loose = kept.iter().map(|&end| targets[end]).collect();
        Self { joined, kept, places }
    }

    fn apply(&self, pairing: &Pairing, smoothing: [usize; 4]) -> (Pairing, u8) {
        let mut partners = [0; 256];
        partners[..4].copy_from_slice(&smoothing.map(|slot| slot as u8));
        partners[4..].iter_mut().zip(pairing).for_each(|(partner, strand)| *partner = strand + 4);
        let mut circles = 0;
        for &(a, b) in &self.joined {
            let (far_a, far_b) = (partners[a], partners[b]);
            circles += u8::from(usize::from(far_a) == b);
            (partners[usize::from(far_a)], partners[usize::from(far_b)]) = (far_b, far_a);
        }
        let mut after = Pairing::from_elem(0, self.kept.len());
        after.iter_mut().zip(&self.kept).for_each(|(partner, &end)| *partner = self.places[usize::from(partners[end])]);
        (after, circles)
    }
}
