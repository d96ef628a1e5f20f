//! The forcing numbers, from the largest boxes of unknots and of knots in a table.
//!
//! Leaving f precrossings of a region open leaves f + 1 totals in a row. The search takes the regions from the last
//! down. For each run of totals it intersects their slabs of the table, and looks for a box in what is left.

use solver_support::{Budget, Result};

use super::count::{bits, word_at};
use crate::UnknotTable;

/// Hanaki's numbers: how few precrossings must be resolved to settle the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Forcing {
    /// The fewest after which every resolution is the unknot, or `None` if no resolution is.
    pub trivializing_number: Option<u64>,
    /// The fewest after which no resolution is the unknot, or `None` if every resolution is.
    pub knotting_number: Option<u64>,
}

/// How many precrossings of a region are resolved each way.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Fixed {
    pub(super) pluses: u32,
    pub(super) minuses: u32,
}

/// How many moves that takes.
pub(super) fn moves(regions: &[Fixed]) -> u64 {
    regions.iter().map(|fixed| u64::from(fixed.pluses + fixed.minuses)).sum()
}

/// A shortest way to force the unknot in one piece, and one to force a knot, region by region.
pub(super) struct Ways {
    pub(super) unknot: Option<Vec<Fixed>>,
    pub(super) knot: Option<Vec<Fixed>>,
}

pub(super) fn of(table: &UnknotTable, budget: &Budget) -> Result<Ways> {
    // The table, and two searches that each hold a copy and at most twice as much again.
    budget.require_memory(7 * 8 * table.words().len() as u64, "finding the forcing numbers")?;
    let fewest = |flip: u64| {
        let mut search = Search::new(table.regions(), budget);
        let entries = search.lengths[table.regions().len()];
        let flipped: Vec<_> = table.words().iter().map(|word| word ^ flip).collect();
        search.arena.extend(bits(&flipped, 0, entries));
        drop(flipped);
        search.descend(table.regions().len(), 0, 0)?;
        Ok(search.best)
    };
    let (unknots, knots) = budget.install(|| Ok(rayon::join(|| fewest(0), || fewest(u64::MAX))))?;
    Ok(Ways { unknot: unknots?, knot: knots? })
}

struct Search<'a> {
    regions: &'a [u32],
    /// For each count of regions, how many entries the first so many have.
    lengths: Vec<usize>,
    /// For each count of regions, their precrossings, most first.
    sorted: Vec<Vec<u32>>,
    /// The tables on the way down, end to end.
    arena: Vec<u64>,
    /// Where each table that waits for its turn starts, and how many precrossings of its region it leaves open.
    waiting: Vec<(usize, u32)>,
    /// One more than the most precrossings that a box so far leaves open, or 0.
    goal: u32,
    /// What is fixed in each region on the way down.
    path: Vec<Fixed>,
    /// The same for the best box so far.
    best: Option<Vec<Fixed>>,
    work: usize,
    budget: &'a Budget,
}

impl<'a> Search<'a> {
    fn new(regions: &'a [u32], budget: &'a Budget) -> Self {
        let prefixes = || (0..=regions.len()).map(|count| &regions[..count]);
        let lengths = prefixes().map(|prefix| prefix.iter().map(|&open| open as usize + 1).product()).collect();
        let mut sorted: Vec<_> = prefixes().map(<[u32]>::to_vec).collect();
        sorted.iter_mut().for_each(|prefix| prefix.sort_by(|a, b| b.cmp(a)));
        let path = vec![Fixed::default(); regions.len()];
        Self {
            regions,
            lengths,
            sorted,
            arena: Vec::new(),
            waiting: Vec::new(),
            goal: 0,
            path,
            best: None,
            work: 0,
            budget,
        }
    }

    /// The fewest entries in a box of the first `count` regions that beats the best, if there is such a box.
    fn smallest_box(&self, count: usize, free: u32) -> Option<usize> {
        let (mut wanted, mut entries) = (self.goal.saturating_sub(free), 1);
        for &open in &self.sorted[count] {
            entries *= open.min(wanted) as usize + 1;
            wanted = wanted.saturating_sub(open);
        }
        (wanted == 0).then_some(entries)
    }

    /// Searches the table of the first `count` regions at word `start`, with `free` precrossings left open above.
    fn descend(&mut self, count: usize, start: usize, free: u32) -> Result<()> {
        let Some(needed) = self.smallest_box(count, free) else { return Ok(()) };
        let words = &self.arena[start..][..self.lengths[count].div_ceil(64)];
        let set: usize = words.iter().map(|word| word.count_ones() as usize).sum();
        if set < needed {
            return Ok(());
        }
        if set == self.lengths[count] {
            self.goal = free + self.sorted[count].iter().sum::<u32>() + 1;
            self.path[..count].fill(Fixed::default());
            self.best = Some(self.path.clone());
            return Ok(());
        }
        let (open, length) = (self.regions[count - 1], self.lengths[count - 1]);
        let slab = |total: u32| 64 * start + total as usize * length;
        let (top, waited, size) = (self.arena.len(), self.waiting.len(), length.div_ceil(64));
        for low in 0..=open {
            if self.smallest_box(count - 1, free + open - low).is_none() {
                break;
            }
            self.push(slab(low), length, None);
            for high in low..=open {
                self.spend(size)?;
                let run = self.arena.len() - size;
                // A run that extends either way at no loss is no better than the longer run.
                if low > 0 && self.is_within(run, slab(low - 1), length) || self.arena[run..].iter().all(|&w| w == 0) {
                    break;
                }
                if high == open || !self.is_within(run, slab(high + 1), length) {
                    self.waiting.push((run, high - low));
                    if high < open {
                        self.push(slab(high + 1), length, Some(run));
                    }
                }
            }
            // The longest run goes first, to raise the goal early.
            while self.waiting.len() > waited
                && let Some((run, left_open)) = self.waiting.pop()
            {
                self.path[count - 1] = Fixed { pluses: low, minuses: open - low - left_open };
                self.descend(count - 1, run, free + left_open)?;
            }
            self.arena.truncate(top);
        }
        Ok(())
    }

    /// Appends the slab from bit `first`, intersected with the table at word `mask`.
    fn push(&mut self, first: usize, length: usize, mask: Option<usize>) {
        for place in 0..length.div_ceil(64) {
            let word = word_at(&self.arena, first + 64 * place, length - 64 * place);
            self.arena.push(mask.map_or(word, |mask| word & self.arena[mask + place]));
        }
    }

    fn is_within(&self, run: usize, first: usize, length: usize) -> bool {
        bits(&self.arena, first, length).zip(&self.arena[run..]).all(|(slab, run)| run & !slab == 0)
    }

    fn spend(&mut self, words: usize) -> Result<()> {
        self.work += words;
        if self.work > 1 << 16 {
            self.work = 0;
            self.budget.check()?;
        }
        Ok(())
    }
}
