//! The order in which to take in twist regions, so that few strands are loose at any time.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use solver_support::{Budget, Result};

use crate::network::Network;
use crate::pace;

/// An order of the regions, and what it is expected to cost.
pub(super) struct Order {
    pub(super) twists: Vec<usize>,
    /// The ways to pair the loose strands, summed over the steps.
    pub(super) pairings: f64,
    /// The same, with each step counted once for every resolution of the regions so far.
    pub(super) work: f64,
}

impl Order {
    /// The best of several greedy orders. The more resolutions there are, the more orders it pays to try.
    pub(super) fn choose(network: &Network, budget: &Budget) -> Result<Self> {
        /// A place in the order, and a few in a queue that may grow.
        const BYTES_PER_TWIST: usize = 128;
        let count = network.twists.len();
        pace::admit(count, BYTES_PER_TWIST, "ordering the twist regions", budget)?;
        let has_finished = network.twists.iter().any(|twist| twist.open == 0);
        let mut best = Self::greedy(network, 0, false, budget)?;
        let tries = ((best.work / (500.0 * count as f64)) as usize).min(count).min(50_000 / count.max(1)).min(64);
        for start in (0..tries).map(|attempt| attempt * count / tries) {
            for &finished_first in &[false, true][..1 + usize::from(has_finished)] {
                best = std::cmp::min_by(best, Self::greedy(network, start, finished_first, budget)?, |a, b| {
                    a.work.total_cmp(&b.work)
                });
            }
        }
        Ok(best)
    }

    /// Always takes a region with the most strands to those already taken, and of those the one that has waited longest.
    fn greedy(network: &Network, start: usize, finished_first: bool, budget: &Budget) -> Result<Self> {
        let count = network.twists.len();
        let is_urgent = |twist: usize| finished_first && network.twists[twist].open == 0;
        let mut queue: BinaryHeap<_> =
            (0..count).map(|twist| (is_urgent(twist), 0, Reverse(usize::from(twist != start)), twist)).collect();
        let (mut attached, mut is_taken) = (vec![0; count], vec![false; count]);
        let (mut order, mut loose, mut resolutions) =
            (Self { twists: Vec::new(), pairings: 0.0, work: 0.0 }, 0usize, 1.0);
        while let Some((.., twist)) = queue.pop() {
            if std::mem::replace(&mut is_taken[twist], true) {
                continue;
            }
            pace::tick(order.twists.len(), budget)?;
            order.twists.push(twist);
            loose -= attached[twist];
            for other in
                network.mates[4 * twist..4 * twist + 4].iter().map(|mate| mate / 4).filter(|&other| !is_taken[other])
            {
                loose += 1;
                attached[other] += 1;
                queue.push((is_urgent(other), attached[other], Reverse(order.twists.len()), other));
            }
            let pairings: f64 = (0..(loose / 2).min(24)).map(|k| (4 * k + 2) as f64 / (k + 2) as f64).product();
            resolutions *= f64::from(network.twists[twist].open + 1);
            order.pairings += pairings;
            order.work += pairings * resolutions;
        }
        Ok(order)
    }
}
