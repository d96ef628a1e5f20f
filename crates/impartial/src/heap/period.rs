//! Where a sequence of heaps repeats.

/// From heap `preperiod` on, a sequence repeats every `period` heaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Period {
    pub(crate) preperiod: u64,
    pub(crate) period: u64,
}

impl Period {
    /// The least heap that has the same value as `heap` by the period.
    pub(crate) fn reduce(self, heap: u64) -> u64 {
        heap.checked_sub(self.preperiod).map_or(heap, |beyond| self.preperiod + beyond % self.period)
    }
}
