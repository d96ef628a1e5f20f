//! Which resolutions have trivial Jones polynomial V.
//!
//! The resolutions form a tree, with one level for each step of the plan, and those with the same first choices share
//! that work. V is evaluated at the powers of one number t0, modulo small primes, and enough of them prove V = 1:
//!
//! - With n crossings V has at most n + 1 terms, so V − 1 has at most n + 2. If it vanishes at n + 2 consecutive powers
//!   of t0 it is zero modulo the prime, by Vandermonde's determinant. At t0^0 it always does.
//! - V − 1 has a double root at 1. If it is a nonzero multiple of M, its coefficients' magnitudes add up to at least 4M.
//!   They add up to at most one more than the number of spanning trees.

use std::array;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use fearless_simd::{Level, dispatch};
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use solver_support::{Budget, Result};

use super::lanes::{Factor, Field, LANES, Lanes};
use super::plan::{Plan, Step};
use crate::network::{Network, Twist};
use crate::unknot_table::ones;

/// Each prime, with a value of A^2 that generates its multiplicative group.
const FIELDS: [(u16, u16); 4] = [(32749, 2), (32719, 3), (32717, 2), (32713, 5)];

/// Past this many crossings it is cheaper to filter once and judge each survivor alone.
const MAX_EXACT_CROSSINGS: u64 = 47;

/// A subtree with fewer resolutions than this is one thread's job.
const JOB_ENTRIES: usize = 1 << 14;

/// Enough jobs to keep every thread busy to the end.
const ENOUGH_JOBS: usize = 256;

/// What a mark says. An unmarked resolution is knotted either way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Certainty {
    /// Its Jones polynomial is 1.
    Exact,
    /// It may be 1: at most sixteen points were tried.
    Filtered,
}

/// Sets the bits of the resolutions whose Jones polynomial is 1.
pub(crate) fn mark_trivial(network: &Network, words: &mut [u64], entries: usize, budget: &Budget) -> Result<Certainty> {
    let certainty = if network.length() <= MAX_EXACT_CROSSINGS { Certainty::Exact } else { Certainty::Filtered };
    mark(network, certainty, words, entries, budget).map(|()| certainty)
}

/// Sets the bits of the resolutions whose Jones polynomial is 1 at sixteen points.
pub(crate) fn mark_possibly_trivial(
    network: &Network,
    words: &mut [u64],
    entries: usize,
    budget: &Budget,
) -> Result<()> {
    mark(network, Certainty::Filtered, words, entries, budget)
}

fn mark(network: &Network, certainty: Certainty, words: &mut [u64], entries: usize, budget: &Budget) -> Result<()> {
    let plan = Plan::new(network, f64::INFINITY, budget)?;
    let largest = plan.steps.iter().map(|step| step.pairings as u64).max().unwrap_or(1);
    let values = 3 * plan.pairings * budget.threads() as u64 + 4 * network.length() + largest * ENOUGH_JOBS as u64;
    budget.require_memory(entries as u64 / 8 + values * size_of::<Lanes>() as u64, "the Jones polynomials")?;
    // Mirror images have V(t) and V(1/t), so where they are both resolutions each point serves twice.
    let has_mirrors = network.twists.iter().all(|twist| twist.resolved == 0);
    let (primes, points) = if certainty == Certainty::Exact {
        let points = (network.length() as usize + 1).div_ceil(1 + usize::from(has_mirrors));
        (primes_needed(plan.spanning_trees(network)), points)
    } else {
        (1, LANES)
    };
    words.fill(u64::MAX);
    let rounds: Vec<_> =
        FIELDS[..primes].iter().flat_map(|&field| (0..points).step_by(LANES).map(move |skip| (field, skip))).collect();
    let (done, total) = (AtomicU64::new(0), (rounds.len() * entries) as u64);
    let report = |more: usize| budget.report("unknot detection", done.fetch_add(more as u64, Relaxed), Some(total));
    for (field, skipped) in rounds {
        let hits: Vec<_> = words.iter().map(|_| AtomicU64::new(0)).collect();
        Round::new(network, &plan, Points::new(field, skipped), &hits).run(entries, &report, budget)?;
        words.iter_mut().zip(hits).for_each(|(word, hits)| *word &= hits.into_inner());
    }
    if has_mirrors {
        for place in 0..words.len() {
            for bit in ones(words[place]) {
                let mirror = entries - 1 - (64 * place + bit);
                words[place] ^= (!words[mirror / 64] >> (mirror % 64) & 1) << bit;
            }
        }
    }
    Ok(())
}

/// Four primes cover 2^62 spanning trees, and n crossings have fewer than 2^n.
fn primes_needed(spanning_trees: f64) -> usize {
    let covered = |primes: usize| FIELDS[..primes].iter().fold(4.0, |product, &(prime, _)| product * f64::from(prime));
    (1..FIELDS.len()).find(|&primes| covered(primes) > spanning_trees + 1.0).unwrap_or(FIELDS.len())
}

/// Sixteen values of A^2, and what follows from them.
struct Points {
    field: Field,
    a_squared: Lanes,
    circle: Lanes,
    inverse_circle: Lanes,
}

impl Points {
    fn new((prime, generator): (u16, u16), skipped: usize) -> Self {
        let field = Field(prime);
        let mut powers = std::iter::successors(Some(1), |power| Some(power * u32::from(generator) % u32::from(prime)))
            .skip(skipped + 1);
        let a_squared = Lanes(array::from_fn(|_| powers.next().unwrap_or(1) as u16));
        let circle = field.negate(field.add(a_squared, field.power(a_squared, -1)));
        Self { field, a_squared, circle, inverse_circle: field.power(circle, -1) }
    }

    /// What a region of this total multiplies its horizontal and its vertical smoothing by.
    fn weights(&self, twist: Twist, total: i64) -> [Factor; 2] {
        let field = self.field;
        let signed_power = |exponent: i64| {
            let power = field.power(self.a_squared, exponent);
            if total % 2 == 0 { power } else { field.negate(power) }
        };
        let horizontal = signed_power(twist.normalising_power(total));
        let ratio = field.multiply(field.add(signed_power(-2 * total), field.negate(Lanes::ONE)), self.inverse_circle);
        [horizontal, field.multiply(horizontal, ratio)].map(|weight| field.factor(weight))
    }
}

/// One walk over the tree.
struct Round<'a> {
    field: Field,
    circles: [Factor; 2],
    tiers: Vec<Tier<'a>>,
    hits: &'a [AtomicU64],
}

struct Tier<'a> {
    step: &'a Step,
    stride: usize,
    /// For each number of positive precrossings.
    weights: Vec<[Factor; 2]>,
}

/// A node of the tree: its first entry in the table, and the value of each pairing.
struct Node {
    index: usize,
    values: Vec<Lanes>,
}

impl<'a> Round<'a> {
    fn new(network: &Network, plan: &'a Plan, points: Points, hits: &'a [AtomicU64]) -> Self {
        let (strides, mut known) = (network.strides(), FxHashMap::default());
        let tier = |step: &'a Step| {
            let twist = network.twists[step.twist];
            let weights = (0..=twist.open).map(|pluses| twist.total(pluses));
            let weights = weights
                .map(|total| *known.entry((twist.is_parallel, total)).or_insert_with(|| points.weights(twist, total)));
            Tier { step, stride: strides[step.twist], weights: weights.collect() }
        };
        let field = points.field;
        let circles = [points.circle, field.multiply(points.circle, points.circle)].map(|value| field.factor(value));
        Self { field, circles, tiers: plan.steps.iter().map(tier).collect(), hits }
    }

    fn run(&self, mut entries: usize, report: &(impl Fn(usize) + Sync), budget: &Budget) -> Result<()> {
        let (mut jobs, mut depth) = (vec![Node { index: 0, values: vec![Lanes::ONE] }], 0);
        while entries > JOB_ENTRIES
            && depth + 1 < self.tiers.len()
            && jobs.len() * self.tiers[depth].weights.len() <= ENOUGH_JOBS
        {
            budget.check()?;
            let tier = &self.tiers[depth];
            let mut smoothed = vec![[Lanes::default(); 2]; tier.step.pairings];
            let mut children = Vec::new();
            for node in jobs {
                self.smooth(tier.step, &node.values, &mut smoothed);
                for (pluses, weights) in tier.weights.iter().enumerate() {
                    let values = smoothed.iter().map(|both| self.weigh(both, weights)).collect();
                    children.push(Node { index: node.index + pluses * tier.stride, values });
                }
            }
            (jobs, depth, entries) = (children, depth + 1, entries / tier.weights.len());
        }
        let level = Level::new();
        let finish = |node: &Node| {
            dispatch!(level, _ => self.descend(&self.tiers[depth..], node, budget)).map(|()| report(entries))
        };
        match &jobs[..] {
            [only] => finish(only),
            _ => budget.install(|| jobs.par_iter().try_for_each(finish)),
        }
    }

    /// Walks the subtree under `top`. It doesn't recurse, so that all of it is compiled for one instruction set.
    #[inline(always)]
    fn descend(&self, tiers: &[Tier<'_>], top: &Node, budget: &Budget) -> Result<()> {
        let (last, inner) = tiers.split_last().expect("a job has a step left");
        let mut smoothed: Vec<_> = inner.iter().map(|tier| vec![[Lanes::default(); 2]; tier.step.pairings]).collect();
        let mut values = top.values.clone();
        values.resize(tiers.iter().map(|tier| tier.step.transitions.len()).max().unwrap_or(1), Lanes::default());
        let (mut pluses, mut index, mut depth, mut work) = (vec![0; inner.len()], top.index, 0, 0);
        loop {
            while depth < inner.len() {
                let tier = &inner[depth];
                if pluses[depth] == 0 {
                    self.smooth(tier.step, &values, &mut smoothed[depth]);
                }
                let weights = &tier.weights[pluses[depth]];
                for (value, both) in values.iter_mut().zip(&smoothed[depth]) {
                    *value = self.weigh(both, weights);
                }
                depth += 1;
                work += tier.step.pairings;
                if work > 1 << 16 {
                    budget.check()?;
                    work = 0;
                }
            }
            let mut closed = [[Lanes::default(); 2]];
            self.smooth(last.step, &values, &mut closed);
            for (pluses, weights) in last.weights.iter().enumerate() {
                if self.weigh(&closed[0], weights) == Lanes::ONE {
                    let entry = index + pluses * last.stride;
                    self.hits[entry / 64].fetch_or(1 << (entry % 64), Relaxed);
                }
            }
            loop {
                let Some(above) = depth.checked_sub(1) else { return Ok(()) };
                depth = above;
                if pluses[depth] + 1 < inner[depth].weights.len() {
                    break;
                }
                index -= std::mem::take(&mut pluses[depth]) * inner[depth].stride;
            }
            pluses[depth] += 1;
            index += inner[depth].stride;
        }
    }

    #[inline(always)]
    fn smooth(&self, step: &Step, values: &[Lanes], smoothed: &mut [[Lanes; 2]]) {
        smoothed.fill([Lanes::default(); 2]);
        for (&value, transitions) in values.iter().zip(&step.transitions) {
            for (smoothing, transition) in transitions.iter().enumerate() {
                let value = match transition.circles {
                    0 => value,
                    circles => self.field.scale(value, &self.circles[usize::from(circles > 1)]),
                };
                let sum = &mut smoothed[transition.to as usize][smoothing];
                *sum = self.field.add(*sum, value);
            }
        }
    }

    #[inline(always)]
    fn weigh(&self, smoothed: &[Lanes; 2], weights: &[Factor; 2]) -> Lanes {
        self.field.add(self.field.scale(smoothed[0], &weights[0]), self.field.scale(smoothed[1], &weights[1]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_points_are_powers_of_a_generator_and_no_circle_vanishes() {
        for (prime, generator) in FIELDS {
            let (prime, generator) = (u32::from(prime), u32::from(generator));
            assert!((2..prime).all(|divisor| prime % divisor != 0));
            let powers = std::iter::successors(Some(generator), |power| Some(power * generator % prime));
            assert_eq!(powers.take_while(|&power| power != 1).count() as u32, prime - 2, "{prime}");
        }
        for (field, skipped) in FIELDS.into_iter().flat_map(|field| [0, 16, 32].map(|skipped| (field, skipped))) {
            let points = Points::new(field, skipped);
            assert_eq!(points.field.multiply(points.circle, points.inverse_circle).0, Lanes::ONE.0);
        }
    }

    #[test]
    fn the_primes_cover_the_coefficients() {
        assert_eq!([130_994.0, 130_995.0, 5e9, 2e14].map(primes_needed), [1, 2, 3, 4]);
    }
}
