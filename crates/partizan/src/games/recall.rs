//! A thread's own memory of results for pairs of forms. It may forget one, but it compares whole keys.

use super::Id;

const FIRST_SLOTS: usize = 1 << 8;

/// Each slot holds a pair and its result. A free one is all zeros, so that pair is never asked for.
#[derive(Default)]
pub(super) struct Recall {
    slots: Vec<([Id; 2], u32)>,
    /// How many have been kept since it last grew.
    kept: usize,
}

impl Recall {
    fn place(&self, [a, b]: [Id; 2]) -> usize {
        let hash = (u64::from(a) << 32 | u64::from(b)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (hash ^ hash >> 32) as usize & self.slots.len().wrapping_sub(1)
    }

    #[inline]
    pub(super) fn get(&self, pair: [Id; 2]) -> Option<u32> {
        self.slots.get(self.place(pair)).filter(|(kept, _)| *kept == pair).map(|(_, result)| *result)
    }

    /// Keeps a result, growing within `most_bytes` when it is crowded. Returns the memory that it adds.
    ///
    /// Forgetting makes more work to keep, so a table that forgets too much soon grows.
    #[inline]
    pub(super) fn keep(&mut self, pair: [Id; 2], result: u32, most_bytes: impl FnOnce() -> u64) -> usize {
        let added = if 2 * self.kept >= self.slots.len() { self.grow(most_bytes()) } else { 0 };
        let place = self.place(pair);
        self.slots[place] = (pair, result);
        self.kept += 1;
        added
    }

    #[cold]
    fn grow(&mut self, most_bytes: u64) -> usize {
        let (bytes, count) = (size_of_val(&self.slots[..]), FIRST_SLOTS.max(2 * self.slots.len()));
        self.kept = 0;
        if 2 * bytes as u64 > most_bytes {
            return 0;
        }
        let old = std::mem::replace(&mut self.slots, vec![Default::default(); count]);
        for slot in old.into_iter().filter(|(pair, _)| *pair != [0; 2]) {
            let place = self.place(slot.0);
            self.slots[place] = slot;
        }
        size_of_val(&self.slots[..]) - bytes
    }
}
