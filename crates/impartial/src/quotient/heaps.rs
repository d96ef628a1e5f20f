//! The quotient of a heap game, heap by heap.

use solver_support::{Budget, Result};

use super::bits::Id;
use super::effort::{Halt, Stop};
use super::growth::{Growth, Positions};
use super::monoid::{Monoid, ONE};
use super::periodicity;
use crate::HeapRules;
use crate::heap::Period;

impl Positions for HeapRules {
    fn for_each_option(&self, heap: usize, mut visit: impl FnMut(&[u32])) {
        self.options(heap as u64)
            .for_each(|heaps| visit(&heaps.map(|heap| heap as u32)[..heaps.partition_point(|&heap| heap > 0)]));
    }
}

/// A verified quotient, with the value of each heap that it reaches.
pub(crate) struct HeapQuotient {
    pub(super) monoid: Monoid,
    pub(super) values: Vec<Id>,
    /// The proved period, or what ended the work before there was one.
    pub(super) end: Result<Period, Stop>,
}

impl HeapQuotient {
    pub(crate) fn of(rules: &HeapRules, last_heap: u64, max_order: usize, budget: &Budget) -> Result<Self> {
        let (mut growth, mut stop, mut next_try) = (Growth::new(rules, max_order, budget), Stop::Heaps, 0);
        for heap in 0..=last_heap {
            match growth.grow() {
                Ok(()) if heap < next_try => continue,
                Ok(()) if periodicity::proved(rules, &growth.values).is_none() => next_try = heap + heap / 128,
                Ok(()) => break,
                Err(Halt::At(limit)) => {
                    stop = limit;
                    break;
                }
                Err(Halt::Failed(error)) => return Err(error),
            }
            budget.report("heaps", heap, None);
        }
        let Growth { monoid, values, .. } = growth;
        Ok(Self { end: periodicity::proved(rules, &values).ok_or(stop), monoid, values })
    }

    pub(crate) fn last_heap(&self) -> u64 {
        self.values.len() as u64 - 1
    }

    pub(crate) fn period(&self) -> Option<Period> {
        self.end.ok()
    }

    /// The value of a sum of heaps, which the quotient must reach.
    pub(crate) fn value(&self, heaps: &[u64]) -> Id {
        let reduced = heaps.iter().map(|&heap| self.period().map_or(heap, |period| period.reduce(heap)));
        reduced.fold(ONE, |product, heap| self.times(product, self.values[heap as usize]))
    }

    pub(crate) fn times(&self, a: Id, b: Id) -> Id {
        self.monoid.times(a, b)
    }

    pub(crate) fn is_p(&self, value: Id) -> bool {
        self.monoid.is_p(value)
    }
}
