//! Every heap or board that some can lead to, numbered so that options come first.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use solver_support::{Budget, Error, Limit, Result};

use crate::game::Part;

/// How many moves, from all positions together, are listed at the usual effort. A large position counts for several.
const USUAL_MOVES: u64 = 12_000_000;

/// Positions are numbered in 32 bits, and each counts for over two moves.
const MAX_MOVES: u64 = 8_000_000_000;

/// A list of options may be half empty while it grows.
const BYTES_PER_MOVE: u64 = 2 * size_of::<Sum>() as u64;

/// A position's allocation and its entries in the map and the lists, beside its own weight.
const WORDS_PER_POSITION: u64 = 24;

const LISTING: &str = "listing the game's positions";

/// A sum of numbered positions, sorted.
pub(crate) type Sum = SmallVec<[u32; 4]>;

pub(crate) struct Tree {
    pub(crate) parts: Vec<Part>,
    /// For each part, in the order of its own `options`. An option that falls apart is the sum of its summands.
    pub(crate) options: Vec<Vec<Sum>>,
    /// The numbers of the parts that the tree was grown from.
    pub(crate) roots: Vec<u32>,
    /// The memory that it takes.
    pub(crate) bytes: u64,
}

impl Tree {
    pub(crate) fn of(roots: &[Part], budget: &Budget) -> Result<Self> {
        Self::down_to(roots, budget, &mut |_| Ok(false))
    }

    /// The tree that ends at the positions that `is_leaf` accepts: they get no options.
    pub(crate) fn down_to(
        roots: &[Part],
        budget: &Budget,
        is_leaf: &mut dyn FnMut(&Part) -> Result<bool>,
    ) -> Result<Self> {
        let mut listing = Listing::new(budget);
        let roots = roots.iter().map(|root| listing.number(root)).collect::<Result<_>>()?;
        let mut options = Vec::new();
        while let Some(part) = listing.parts.get(options.len()).cloned() {
            options.push(if is_leaf(&part)? { Vec::new() } else { listing.options(&part)? });
        }
        Self { bytes: listing.bytes(), parts: listing.parts, options, roots }.sorted(budget)
    }

    /// Refuses at once a position that is known to lead to too many moves.
    pub(crate) fn require_listable(part: &Part, budget: &Budget) -> Result<()> {
        let span = part.span();
        if span > 1_000 {
            let moves = span.saturating_mul(span) / 2;
            require_moves(moves, budget)?;
            budget.require_memory(moves * BYTES_PER_MOVE, LISTING)?;
        }
        Ok(())
    }

    fn sorted(mut self, budget: &Budget) -> Result<Self> {
        let order =
            options_first(self.parts.len(), |node| self.options[node].iter().flatten().map(|&part| part as usize))
                .map_err(|cycle| {
                    Error::input(format!("play can return to {}, so it need not end", &*self.parts[cycle[0]]))
                })?;
        let mut places = vec![0; order.len()];
        order.iter().enumerate().for_each(|(place, &node)| places[node] = place as u32);
        for (index, sum) in self.options.iter_mut().flatten().enumerate() {
            if index % (1 << 16) == 0 {
                budget.check()?;
            }
            sum.iter_mut().for_each(|part| *part = places[*part as usize]);
            sum.sort_unstable();
        }
        Ok(Self {
            parts: order.iter().map(|&node| self.parts[node].clone()).collect(),
            options: order.iter().map(|&node| std::mem::take(&mut self.options[node])).collect(),
            roots: self.roots.iter().map(|&root| places[root as usize]).collect(),
            bytes: self.bytes,
        })
    }
}

/// The positions met so far, and what they have cost.
struct Listing<'a> {
    numbers: FxHashMap<Part, u32>,
    parts: Vec<Part>,
    moves: u64,
    /// The memory of the positions themselves, and of their summands' numbers in long sums.
    words: u64,
    /// When the moves and words together pass this, the limits are checked.
    next_check: u64,
    budget: &'a Budget,
}

impl<'a> Listing<'a> {
    fn new(budget: &'a Budget) -> Self {
        Self { numbers: FxHashMap::default(), parts: Vec::new(), moves: 0, words: 0, next_check: 0, budget }
    }

    fn number(&mut self, part: &Part) -> Result<u32> {
        if let Some(&number) = self.numbers.get(part) {
            return Ok(number);
        }
        self.words += part.weight() as u64 + WORDS_PER_POSITION;
        self.check()?;
        self.numbers.insert(part.clone(), self.parts.len() as u32);
        self.parts.push(part.clone());
        Ok(self.parts.len() as u32 - 1)
    }

    fn options(&mut self, part: &Part) -> Result<Vec<Sum>> {
        Tree::require_listable(part, self.budget)?;
        let (mut sums, cost) = (Vec::new(), part.weight().div_ceil(16) as u64);
        for option in part.options() {
            let mut sum = Sum::new();
            for left in &option?.parts {
                match left.summands()? {
                    Some(summands) => {
                        for summand in &summands.parts {
                            sum.push(self.number(summand)?);
                        }
                    }
                    None => sum.push(self.number(left)?),
                }
            }
            self.moves += cost;
            self.words += if sum.spilled() { sum.len() as u64 } else { 0 };
            self.check()?;
            sums.push(sum);
        }
        sums.shrink_to_fit();
        Ok(sums)
    }

    fn bytes(&self) -> u64 {
        self.moves * BYTES_PER_MOVE + 8 * self.words
    }

    fn check(&mut self) -> Result<()> {
        if self.moves + self.words < self.next_check {
            return Ok(());
        }
        self.next_check = self.moves + self.words + (1 << 14);
        // Many positions with few moves each cost as much as many moves.
        require_moves(self.moves.max(self.words / 8), self.budget)?;
        self.budget.require_memory(self.bytes(), LISTING)?;
        self.budget.check()
    }
}

fn require_moves(moves: u64, budget: &Budget) -> Result<()> {
    let (limit, most) = match budget.steps(USUAL_MOVES) {
        _ if moves > MAX_MOVES => (Limit::Size, MAX_MOVES),
        most if moves > most => (Limit::Effort, most),
        _ => return Ok(()),
    };
    Err(Error::limit(
        limit,
        format!("the game is too large to search: its heaps and boards have over {most} moves in all"),
    ))
}

/// What to say of a cycle that [`options_first`] found in a file.
pub(crate) fn cycle_text<'a>(cycle: &[usize], name: impl Fn(usize) -> &'a str) -> String {
    const MAX_SHOWN: usize = 20;
    let mut names: Vec<_> = cycle.iter().take(MAX_SHOWN).map(|&node| name(node)).collect();
    names.extend((cycle.len() > MAX_SHOWN).then_some("…").into_iter().chain([names[0]]));
    format!("the moves have a cycle, so play need not end: {}", names.join(" -> "))
}

/// The nodes, each after all that it leads to, or else a cycle.
pub(crate) fn options_first<I: Iterator<Item = usize>>(
    nodes: usize,
    next: impl Fn(usize) -> I,
) -> Result<Vec<usize>, Vec<usize>> {
    let (mut order, mut is_seen, mut is_on_path) = (Vec::with_capacity(nodes), vec![false; nodes], vec![false; nodes]);
    for root in 0..nodes {
        if std::mem::replace(&mut is_seen[root], true) {
            continue;
        }
        let mut path = vec![(root, next(root))];
        while let Some((node, rest)) = path.last_mut() {
            is_on_path[*node] = true;
            match rest.next() {
                Some(option) if is_on_path[option] => {
                    return Err(path.into_iter().map(|(node, _)| node).skip_while(|&node| node != option).collect());
                }
                Some(option) if !std::mem::replace(&mut is_seen[option], true) => path.push((option, next(option))),
                Some(_) => {}
                None => {
                    is_on_path[*node] = false;
                    order.push(*node);
                    path.pop();
                }
            }
        }
    }
    Ok(order)
}
