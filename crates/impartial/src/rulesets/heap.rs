//! One heap of an octal game, a subtraction game or Grundy's game.

use std::fmt;

use rustc_hash::FxHashMap;
use solver_support::text::Input;
use solver_support::{Budget, Result};

use super::move_text;
use crate::HeapRules;
use crate::cache::Cache;
use crate::drawing::{counters, row};
use crate::found::Found;
use crate::game::{Game, Options, Part, Rules, Tameness, Valuing, infallible};
use crate::heap::Kind;
use crate::sequence::Values;

#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Heap {
    pub(crate) rules: HeapRules,
    pub(crate) size: u64,
}

impl Heap {
    /// The sum of the heaps that a move leaves. A second heap of 0 is no heap.
    pub(crate) fn sum(rules: &HeapRules, heaps: [u64; 2]) -> Game {
        let count = if heaps[1] == 0 { 1 } else { 2 };
        heaps[..count].iter().map(|&size| Part::new(Self { rules: rules.clone(), size })).collect()
    }

    fn values<'a>(&self, valuer: &'a mut dyn Valuing) -> Result<&'a Values> {
        let (cache, budget) = valuer.cache();
        cache.get::<HeapValues>().covering(self, budget)
    }

    /// Taking from a to b, the values run through blocks of a equal ones, and start again every a + b heaps.
    fn one_range(&self) -> Option<(u64, u64)> {
        let Kind::Subtraction(set) = &self.rules.0 else { return None };
        set.as_one_range().map(|(least, most)| (least, most.min(self.size.max(least))))
    }
}

impl Rules for Heap {
    fn options(&self) -> Options<'_> {
        infallible(self.rules.options(self.size).map(|heaps| Self::sum(&self.rules, heaps)))
    }

    /// A heap that can be split has half as many moves as counters, and leads to all the smaller ones that splits leave.
    fn span(&self) -> u64 {
        let splits = matches!(&self.rules.0, Kind::Octal(code) if code.digits().iter().any(|digit| digit & 4 != 0));
        if splits || self.rules.0 == Kind::Grundy { self.size.saturating_sub(2_000) / 2 } else { 0 }
    }

    fn announce(&self, cache: &mut Cache) {
        let (largest, _) = cache.get::<HeapValues>().by_rules.entry(self.rules.clone()).or_default();
        *largest = self.size.max(*largest);
    }

    fn grundy(&self, valuer: &mut dyn Valuing) -> Result<Option<u64>> {
        Ok(Some(match self.one_range() {
            Some((least, most)) => self.size % (least + most) / least,
            None => self.values(valuer)?.get(self.size),
        }))
    }

    fn options_worth(&self, value: u64, room: usize, valuer: &mut dyn Valuing) -> Result<Found<Game>> {
        let Some((least, most)) = self.one_range() else {
            let values = self.values(valuer)?;
            let is_worth = |[a, b]: [u64; 2]| values.get(a) ^ values.get(b) == value;
            let found = self.rules.options_where(self.size, values.period(), room, is_worth);
            return Ok(found.map(|heaps| Self::sum(&self.rules, heaps)));
        };
        let (mut found, period) = (Found::default(), least + most);
        let (lowest, end) = (self.size.saturating_sub(most), (self.size + 1).saturating_sub(least));
        let block = value.saturating_mul(least).min(period);
        for start in [0, period].map(|lap| lowest - lowest % period + lap) {
            let heaps = (start + block).max(lowest)..(start + period.min(block + least)).min(end);
            found.add(
                heaps.end.saturating_sub(heaps.start).into(),
                heaps.map(|heap| Self::sum(&self.rules, [heap, 0])),
                room,
            );
        }
        Ok(found)
    }

    fn tameness(&self) -> Tameness {
        if self.rules.is_y_game() { Tameness::Pet } else { Tameness::Unknown }
    }

    fn as_heap(&self) -> Option<(String, u64)> {
        Some((self.rules.opening(), self.size))
    }

    fn picture(&self) -> Vec<String> {
        let is_string = self.rules == HeapRules::knots() && self.size > 0;
        vec![if is_string { format!("--{}--", row(self.size, "--", |_| "&".to_owned())) } else { counters(self.size) }]
    }

    fn name_move(&self, to: &Game) -> String {
        let sizes = to.parts.iter().filter_map(Part::downcast::<Self>).map(|heap| heap.size.to_string());
        sizes.collect::<Vec<_>>().join(" ")
    }

    fn read_move(&self, input: &mut Input<'_>) -> Result<Option<Game>> {
        let left = move_text::heaps(input)?;
        Ok(self.rules.allows(self.size, left)?.then(|| Self::sum(&self.rules, left)))
    }
}

impl fmt::Display for Heap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{})", self.rules.opening(), self.size)
    }
}

#[derive(Default)]
struct HeapValues {
    /// For each rule, the largest heap asked about so far and the values that cover it.
    by_rules: FxHashMap<HeapRules, (u64, Option<Values>)>,
    bytes: u64,
}

impl HeapValues {
    fn covering(&mut self, heap: &Heap, budget: &Budget) -> Result<&Values> {
        let (largest, values) = self.by_rules.entry(heap.rules.clone()).or_default();
        if heap.size > *largest {
            *largest = heap.size;
            self.bytes -= values.take().map_or(0, |values| values.bytes());
        }
        Ok(match values {
            Some(values) => values,
            None => {
                let computed = Values::up_to(&heap.rules, *largest, &budget.without_memory(self.bytes))?;
                self.bytes += computed.bytes();
                values.insert(computed)
            }
        })
    }
}
