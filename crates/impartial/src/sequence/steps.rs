//! The closed form for a subtraction set that is one unbroken range, as Nim's is.

use super::summary::Summary;
use crate::HeapRules;
use crate::heap::{Kind, Period};

/// Taking from a to b, the values go up from 0 in steps that are a heaps long, and start again every a + b heaps.
#[derive(Clone, Copy, Debug)]
pub(super) struct Steps {
    least: u64,
    /// `u64::MAX` if the range has no end.
    period: u64,
}

impl Steps {
    pub(super) fn of(rules: &HeapRules) -> Option<Self> {
        let Kind::Subtraction(set) = &rules.0 else { return None };
        set.as_one_range().map(|(least, most)| Self { least, period: least.saturating_add(most) })
    }

    pub(super) fn get(self, heap: u64) -> u64 {
        heap % self.period / self.least
    }

    pub(super) fn period(self) -> Option<Period> {
        (self.period < u64::MAX).then_some(Period { preperiod: 0, period: self.period })
    }

    pub(super) fn summary(self, largest: u64) -> Summary {
        let zeros = largest / self.period * self.least + (largest % self.period + 1).min(self.least);
        Summary { last: self.get(largest), max: self.get(largest.min(self.period - 1)), zeros }
    }
}
