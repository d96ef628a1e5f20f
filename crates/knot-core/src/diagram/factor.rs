//! Cutting a diagram into the prime diagrams whose connected sum it is.
//!
//! Two crossings interlace when the walk meets them in the order a, b, a, b. The prime factors are the connected
//! components of that relation, and a crossing that interlaces no other is a kink.

use solver_support::{Budget, Result};

use super::Diagram;
use crate::{Dart, pace};

const WHAT: &str = "cutting this diagram into its factors";

/// The walk, in lists that may grow, and the factors' darts and numbers.
const BYTES_PER_CROSSING: usize = 88;

/// A diagram and its lists, however short they are.
const BYTES_PER_FACTOR: usize = 320;

impl Diagram {
    /// The prime diagrams whose connected sum this is, each with the numbers that its crossings have here. A kink, or
    /// any crossing that a half turn would undo, is a factor by itself. Takes linear time.
    pub fn factors(&self) -> Vec<(Diagram, Vec<usize>)> {
        pace::surely(|budget| self.factors_within(budget))
    }

    /// [`Diagram::factors`], which fails past the budget.
    pub fn factors_within(&self, budget: &Budget) -> Result<Vec<(Diagram, Vec<usize>)>> {
        pace::admit(self.crossings(), BYTES_PER_CROSSING, WHAT, budget)?;
        let components = self.interlaced_components(budget)?;
        if components.len() == 1 {
            return Ok(vec![(self.clone(), (0..self.crossings()).collect())]);
        }
        let mut numbers = vec![usize::MAX; self.crossings()];
        let factor = |(index, walk): (usize, Vec<Dart>)| {
            pace::tick(index, budget)?;
            pace::check_if_long(walk.len(), budget)?;
            let mut crossings: Vec<_> = walk.iter().map(|dart| dart.crossing().index()).collect();
            crossings.sort_unstable();
            crossings.dedup();
            crossings.iter().enumerate().for_each(|(number, &crossing)| numbers[crossing] = number);
            let mut mates = vec![0; 4 * crossings.len()];
            for (&from, &to) in walk.iter().zip(walk.iter().cycle().skip(1)) {
                let [exit, entry] =
                    [from.opposite(), to].map(|dart| 4 * numbers[dart.crossing().index()] + dart.slot());
                (mates[exit], mates[entry]) = (entry as u32, exit as u32);
            }
            let choices = crossings.iter().map(|&crossing| self.choices()[crossing]).collect();
            Ok((Self::from_checked(mates, choices), crossings))
        };
        let mut factors = components.into_iter().enumerate().map(factor).collect::<Result<Vec<_>>>()?;
        factors.sort_unstable_by_key(|(_, crossings)| crossings[0]);
        Ok(factors)
    }

    /// Each component's part of the walk.
    fn interlaced_components(&self, budget: &Budget) -> Result<Vec<Vec<Dart>>> {
        let (mut finished, mut pending) = (Vec::new(), Vec::new());
        let mut first_visit = vec![None; self.crossings()];
        // For each unfinished component, where it begins in `pending` and how many crossings await a second visit.
        let mut stack: Vec<(usize, usize)> = Vec::new();
        for (step, dart) in self.entries().enumerate() {
            pace::tick(step, budget)?;
            let here = pending.len();
            pending.push(dart);
            let Some(first) = first_visit[dart.crossing().index()].replace(here) else {
                stack.push((here, 1));
                continue;
            };
            let (mut begin, mut awaited) = (here, 0);
            while begin > first {
                let (earlier, more) = stack.pop().expect("a crossing's first visit is in some component");
                (begin, awaited) = (earlier, awaited + more);
            }
            if awaited == 1 {
                finished.push(pending.split_off(begin));
                if finished.len().is_multiple_of(1 << 10) {
                    let bytes = self.crossings() * BYTES_PER_CROSSING + finished.len() * BYTES_PER_FACTOR;
                    budget.require_memory(bytes as u64, WHAT)?;
                }
            } else {
                stack.push((begin, awaited - 1));
            }
        }
        Ok(finished)
    }
}
