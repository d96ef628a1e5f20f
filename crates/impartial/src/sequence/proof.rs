//! Proofs that a sequence is periodic.

use solver_support::{Budget, Result};

use crate::HeapRules;
use crate::heap::{Kind, Period, SubtractionSet};

/// What turns a long enough repetition into a proof.
#[derive(Clone, Copy)]
pub(super) enum Theorem {
    /// For an octal game whose moves take at most `reach`.
    GuySmith { reach: u64 },
    /// In a finite subtraction game, each value follows from the `reach` before it.
    Window { reach: u64 },
}

pub(super) enum Finding {
    Proved(Period),
    /// If the values have been repeating, the number of heaps that would prove it.
    Unproved(Option<u64>),
}

impl Theorem {
    pub(super) fn of(rules: &HeapRules) -> Option<Self> {
        match &rules.0 {
            Kind::Octal(code) => Some(Self::GuySmith { reach: code.digits().len() as u64 - 1 }),
            Kind::Subtraction(SubtractionSet::Ranges(ranges)) => {
                let reach = ranges.last().map_or(0, |range| range.1);
                (reach != u64::MAX).then_some(Self::Window { reach })
            }
            Kind::Subtraction(_) | Kind::Grundy => None,
        }
    }

    /// The theorem, if the heaps to `largest` are enough for it to prove some period.
    pub(super) fn usable(rules: &HeapRules, largest: u64) -> Option<Self> {
        Self::of(rules).filter(|theorem| theorem.heaps_needed(Period { preperiod: 0, period: 1 }) <= largest + 1)
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::GuySmith { .. } => "guy-smith",
            Self::Window { .. } => "window",
        }
    }

    /// How many heaps, counting from 0, must show the period.
    pub(super) fn heaps_needed(self, Period { preperiod, period }: Period) -> u64 {
        match self {
            // The proof takes a period off one part of a split, which must leave a heap: so it can't start at heap 0.
            Self::GuySmith { reach } => 2 * preperiod.max(1) + 2 * period + reach,
            Self::Window { reach } => (preperiod + period).saturating_add(reach),
        }
    }

    /// The least period that `values` prove. It is the least of all, since that one divides any other and holds from
    /// the same heap. Linear time: this is the Z algorithm, from the last value backward.
    pub(super) fn apply<C: Eq>(self, values: &[C], budget: &Budget) -> Result<Finding> {
        let count = values.len();
        let longest = match self {
            Self::GuySmith { .. } => count / 2,
            Self::Window { reach } => (count as u64).saturating_sub(reach) as usize,
        };
        budget.require_memory(4 * longest as u64, "the search for a period")?;
        let mut matches: Vec<u32> = Vec::with_capacity(longest);
        let (mut left, mut right, mut hope) = (0, 0, None::<u64>);
        for period in 1..=longest {
            if period % (1 << 20) == 0 {
                budget.check()?;
            }
            let mut length = if period < right { (matches[period - left - 1] as usize).min(right - period) } else { 0 };
            while period + length < count && values[count - 1 - length] == values[count - 1 - period - length] {
                length += 1;
            }
            if period + length > right {
                (left, right) = (period, period + length);
            }
            matches.push(length as u32);
            let found = Period { preperiod: (count - period - length) as u64, period: period as u64 };
            let needed = self.heaps_needed(found);
            if needed <= count as u64 {
                return Ok(Finding::Proved(found));
            }
            if length > count / 16 {
                hope = Some(hope.map_or(needed, |least| least.min(needed)));
            }
        }
        Ok(Finding::Unproved(hope))
    }
}
