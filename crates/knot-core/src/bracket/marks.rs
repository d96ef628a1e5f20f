//! Two more tables that follow the plan of the state sum: zero determinants, and smoothings with one circle.

use std::num::Wrapping;

use smallvec::{SmallVec, smallvec};
use solver_support::{Budget, Result};

use super::plan::{Plan, Step};
use crate::network::Network;
use crate::pace;

/// A real and an imaginary part, modulo 2^64.
type Gaussian = [Wrapping<i64>; 2];

/// The last steps have few pairings, and nearly all the work.
type Values<T> = SmallVec<[T; 5]>;

/// A walk over the tree of resolutions. It recurses only at unfinished regions, of which a table can't have many.
struct Walk<'a> {
    network: &'a Network,
    steps: &'a [Step],
    strides: Vec<usize>,
    words: &'a mut [u64],
    visited: usize,
    budget: &'a Budget,
}

/// Sets the bits of the resolutions whose determinant is 0 modulo 2^64. Needs a connected diagram with a crossing.
pub(crate) fn mark_zero_determinants(network: &Network, words: &mut [u64], budget: &Budget) -> Result<()> {
    let plan = Plan::new(network, f64::INFINITY, budget)?;
    Walk::new(network, &plan, words, budget).determinants(0, 0, smallvec![[Wrapping(1), Wrapping(0)]])
}

/// Sets the bits of the smoothings with one circle. A plus smooths a crossing along its region, and a minus cuts across
/// it, as `cuts` of each region's crossings already do. Needs a connected diagram with a crossing.
pub(crate) fn mark_single_circles(network: &Network, cuts: &[u32], words: &mut [u64], budget: &Budget) -> Result<()> {
    let plan = Plan::new(network, f64::INFINITY, budget)?;
    Walk::new(network, &plan, words, budget).circles(cuts, 0, 0, 0)
}

impl<'a> Walk<'a> {
    fn new(network: &'a Network, plan: &'a Plan, words: &'a mut [u64], budget: &'a Budget) -> Self {
        Self { network, steps: &plan.steps, strides: network.strides(), words, visited: 0, budget }
    }

    fn tick(&mut self) -> Result<()> {
        self.visited = self.visited.wrapping_add(1) % (1 << 30);
        pace::tick(self.visited, self.budget)
    }

    /// At t = −1 a circle is worth nothing, and a twist of total m is H + i·m·V.
    fn determinants(&mut self, from: usize, entry: usize, mut values: Values<Gaussian>) -> Result<()> {
        for (depth, step) in self.steps.iter().enumerate().skip(from) {
            self.tick()?;
            let mut smoothed: Values<[Gaussian; 2]> = smallvec![Default::default(); step.pairings];
            for (value, transitions) in values.iter().zip(&step.transitions) {
                for (smoothing, transition) in transitions.iter().enumerate().filter(|(_, to)| to.circles == 0) {
                    let sum = &mut smoothed[transition.to as usize][smoothing];
                    *sum = [sum[0] + value[0], sum[1] + value[1]];
                }
            }
            let twist = self.network.twists[step.twist];
            let weighed = |pluses: u32| {
                let total = Wrapping(twist.total(pluses));
                smoothed
                    .iter()
                    .map(|[along, across]| [along[0] - total * across[1], along[1] + total * across[0]])
                    .collect()
            };
            for pluses in 1..=twist.open {
                self.determinants(depth + 1, entry + pluses as usize * self.strides[step.twist], weighed(pluses))?;
            }
            values = weighed(0);
        }
        self.words[entry / 64] |= u64::from(values[0] == Gaussian::default()) << (entry % 64);
        Ok(())
    }

    /// Two cuts across one region close a circle between them, so each region has none or one.
    fn circles(&mut self, cuts: &[u32], from: usize, mut entry: usize, mut pairing: usize) -> Result<()> {
        for (depth, step) in self.steps.iter().enumerate().skip(from) {
            self.tick()?;
            let (open, stride) = (self.network.twists[step.twist].open as usize, self.strides[step.twist]);
            let [along, across] = step.transitions[pairing];
            entry += open * stride;
            if cuts[step.twist] == 0 && open > 0 && across.circles == 0 {
                self.circles(cuts, depth + 1, entry - stride, across.to as usize)?;
            }
            match [along, across].get(cuts[step.twist] as usize) {
                Some(transition) if transition.circles == 0 => pairing = transition.to as usize,
                _ => return Ok(()),
            }
        }
        self.words[entry / 64] |= 1 << (entry % 64);
        Ok(())
    }
}
