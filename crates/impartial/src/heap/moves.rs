//! A heap's moves: listed one by one, or counted a period at a time.

use solver_support::{Error, Result};

use super::{HeapRules, Kind, Period, SubtractionSet};
use crate::found::Found;
use crate::sizes::MAX_COMPUTED_HEAP;

/// The moves that leave each heap from `low` to `high`, alone or beside the rest of `total`.
#[derive(Clone, Copy)]
struct Run {
    low: u64,
    high: u64,
    total: Option<u64>,
}

impl Run {
    fn option(self, heap: u64) -> [u64; 2] {
        self.total.map_or([heap, 0], |total| [total - heap, heap])
    }
}

impl HeapRules {
    /// The two heaps that each move leaves, the larger first. A heap of 0 is no heap.
    pub(crate) fn options(&self, heap: u64) -> impl Iterator<Item = [u64; 2]> {
        self.runs(heap).flat_map(|run| (run.low..=run.high).map(move |heap| run.option(heap)))
    }

    /// Whether `left` is among the [options](Self::options).
    pub(crate) fn allows(&self, heap: u64, left: [u64; 2]) -> Result<bool> {
        let Kind::Subtraction(set) = &self.0 else {
            return Ok(self.runs(heap).any(|run| {
                let varying = left[usize::from(run.total.is_some())];
                (run.low..=run.high).contains(&varying) && run.option(varying) == left
            }));
        };
        let taken = heap.saturating_sub(left[0]);
        if taken > MAX_COMPUTED_HEAP && !matches!(set, SubtractionSet::Ranges(_)) {
            return Err(Error::at_most("a move in this heap may take", MAX_COMPUTED_HEAP, ""));
        }
        Ok(left[1] == 0 && set.runs(taken).any(|(_, most)| most == taken))
    }

    /// The options that `accept` takes, of which `room` are listed. With a `period`, `accept` must give the same answer
    /// when either heap grows by it, past the preperiod.
    pub(crate) fn options_where(
        &self,
        heap: u64,
        period: Option<Period>,
        room: usize,
        accept: impl Fn([u64; 2]) -> bool,
    ) -> Found<[u64; 2]> {
        let mut found = Found::default();
        for run in self.runs(heap) {
            let Period { preperiod, period } = period.unwrap_or(Period { preperiod: u64::MAX, period: 1 });
            let repeats_from = run.low.max(preperiod).min(run.high + 1);
            for heap in (run.low..repeats_from).filter(|&heap| accept(run.option(heap))) {
                found.add(1, [run.option(heap)], room);
            }
            let one_period = (repeats_from..=run.high).take(period as usize);
            let firsts: Vec<_> = one_period.filter(|&heap| accept(run.option(heap))).collect();
            let count: u64 = firsts.iter().map(|first| (run.high - first) / period + 1).sum();
            let heaps = (0..).flat_map(|laps| firsts.iter().map(move |first| first + laps * period));
            let heaps = heaps.take(usize::try_from(count).unwrap_or(usize::MAX));
            found.add(count.into(), heaps.map(|heap| run.option(heap)), room);
        }
        found
    }

    fn runs(&self, heap: u64) -> Box<dyn Iterator<Item = Run> + '_> {
        match &self.0 {
            Kind::Grundy => Box::new([Run { low: 1, high: heap.saturating_sub(1) / 2, total: Some(heap) }].into_iter()),
            Kind::Subtraction(set) => Box::new(set.runs(heap).map(move |(least, most)| Run {
                low: heap - most,
                high: heap - least,
                total: None,
            })),
            Kind::Octal(code) => Box::new(code.digits().iter().zip((0..=heap).rev()).flat_map(|(digit, rest)| {
                let shrinks =
                    (digit & if rest == 0 { 1 } else { 2 } != 0).then_some(Run { low: rest, high: rest, total: None });
                shrinks.into_iter().chain((digit & 4 != 0).then_some(Run { low: 1, high: rest / 2, total: Some(rest) }))
            })),
        }
    }
}
