//! The move graphs of regions and side games, and their products.

use solver_support::{Budget, Result};

use crate::Side;

/// Within this many neighbouring states, those of one height and one number of options are handled together. They
/// don't depend on each other and their loops are equally long, which keeps the processor's pipeline full.
const NEIGHBOURS: usize = 1024;

/// Looks at the budget once in so many states.
pub(super) fn pace(state: usize, budget: &Budget) -> Result<()> {
    if state % (1 << 16) == (1 << 16) - 1 { budget.check() } else { Ok(()) }
}

/// Lists of indices, stored end to end.
pub(super) struct Lists {
    ends: Vec<u32>,
    items: Vec<u32>,
}

impl Lists {
    pub(super) fn with_capacity(lists: usize, items: usize) -> Self {
        let mut ends = Vec::with_capacity(lists + 1);
        ends.push(0);
        Self { ends, items: Vec::with_capacity(items) }
    }

    pub(super) fn push(&mut self, list: impl IntoIterator<Item = u32>) {
        self.items.extend(list);
        self.ends.push(self.items.len() as u32);
    }

    pub(super) fn len(&self) -> usize {
        self.ends.len() - 1
    }

    pub(super) fn item_count(&self) -> usize {
        self.items.len()
    }

    #[inline(always)]
    pub(super) fn get(&self, list: usize) -> &[u32] {
        &self.items[self.ends[list] as usize..self.ends[list + 1] as usize]
    }
}

/// A game's states, numbered so that options come first.
pub(super) struct Graph {
    pub(super) options: Lists,
    /// More than the height of any option, and zero when play is over.
    pub(super) heights: Vec<u32>,
    /// The state with plus and minus swapped.
    pub(super) mirrors: Vec<u32>,
}

impl Graph {
    pub(super) fn with_capacity(states: usize, options: usize) -> Self {
        let (heights, mirrors) = (Vec::with_capacity(states), Vec::with_capacity(states));
        Self { options: Lists::with_capacity(states, options), heights, mirrors }
    }

    pub(super) fn push(&mut self, options: impl IntoIterator<Item = u32>, height: u32, mirror: u32) {
        self.options.push(options);
        self.heights.push(height);
        self.mirrors.push(mirror);
    }

    pub(super) fn len(&self) -> usize {
        self.heights.len()
    }

    /// A triangle: the states with no choice open by their totals, then those with one, and so on.
    pub(super) fn region(size: u32, budget: &Budget) -> Result<Self> {
        let states = region_states(size) as usize;
        let mut graph = Self::with_capacity(states, 2 * states);
        for open in 0..=size {
            let (row, settled) = (graph.len() as u32, size - open);
            for total in 0..=settled {
                pace(graph.len(), budget)?;
                let options = (open > 0).then(|| [0, 1].map(|plus| row - (settled + 2) + total + plus));
                graph.push(options.into_iter().flatten(), open, row + settled - total);
            }
        }
        Ok(graph)
    }

    /// The regions played together, the first one's state varying fastest. The last state is the start.
    pub(super) fn regions(sizes: &[u32], budget: &Budget) -> Result<Self> {
        let (&first, rest) = sizes.split_first().unwrap_or((&0, &[]));
        rest.iter().try_fold(Self::region(first, budget)?, |low, &size| low.times(&Self::region(size, budget)?, budget))
    }

    pub(super) fn side(side: &Side) -> Self {
        let mut graph = Self::with_capacity(side.len(), side.len());
        for game in 0..side.len() {
            let options = side.options(game);
            let height = options.iter().map(|&option| graph.heights[option] + 1).max().unwrap_or(0);
            graph.push(options.iter().map(|&option| option as u32), height, game as u32);
        }
        graph
    }

    /// The sum of two games, in which state `(low, high)` is `low + self.len() * high`.
    pub(super) fn times(&self, other: &Self, budget: &Budget) -> Result<Self> {
        let options = self.options.item_count() * other.len() + other.options.item_count() * self.len();
        let mut product = Self::with_capacity(self.len() * other.len(), options);
        let stride = self.len() as u32;
        for high in 0..other.len() {
            let (base, high_options) = (high as u32 * stride, other.options.get(high));
            for low in 0..self.len() {
                pace(product.len(), budget)?;
                let low_moves = self.options.get(low).iter().map(|option| base + option);
                let high_moves = high_options.iter().map(|option| option * stride + low as u32);
                let mirror = other.mirrors[high] * stride + self.mirrors[low];
                product.push(low_moves.chain(high_moves), self.heights[low] + other.heights[high], mirror);
            }
        }
        Ok(product)
    }

    /// Every state, after its options.
    pub(super) fn visiting_order(&self) -> impl Iterator<Item = usize> {
        (0..self.len()).step_by(NEIGHBOURS).flat_map(|first| {
            let key = |state: usize| {
                let kind = u64::from(self.heights[state]) << 16 | self.options.get(state).len().min(0xffff) as u64;
                kind * NEIGHBOURS as u64 + (state - first) as u64
            };
            let mut keys: Vec<_> = (first..self.len().min(first + NEIGHBOURS)).map(key).collect();
            keys.sort_unstable();
            keys.into_iter().map(move |key| first + (key % NEIGHBOURS as u64) as usize)
        })
    }

    /// The states that the start of [`Graph::regions`] leads to: minus then plus, region by region.
    pub(super) fn first_moves(&self) -> &[u32] {
        self.options.get(self.len() - 1)
    }
}

pub(super) fn region_states(size: u32) -> u64 {
    (u64::from(size) + 1).saturating_mul(u64::from(size) + 2) / 2
}
