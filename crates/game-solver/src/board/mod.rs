//! Games in which two players take turns settling yes-or-no choices.

mod bits;
mod side;
mod symmetry;

pub(crate) use bits::{bit, ones, word_at};
pub use side::Side;
use solver_support::{Budget, Error, Limit, Result};
pub(crate) use symmetry::Symmetry;

/// The two players of a [`Board`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Wants play to end on a target, and in a sum needs every part to.
    Seeker,
    /// Wants anything else.
    Spoiler,
}

impl Player {
    /// The other player.
    #[must_use]
    pub fn opponent(self) -> Self {
        match self {
            Self::Seeker => Self::Spoiler,
            Self::Spoiler => Self::Seeker,
        }
    }

    /// This player if `same`, else the other.
    pub(crate) fn or_opponent(self, same: bool) -> Self {
        if same { self } else { self.opponent() }
    }
}

/// The two ways to settle a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Choice {
    /// Leaves the region's total as it is.
    Minus,
    /// Adds one to the region's total.
    Plus,
}

/// A move on a [`Board`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    /// The index of the region.
    pub region: usize,
    /// How one of its open choices is settled.
    pub choice: Choice,
}

/// Who wins a board, or one of its options, beside a side game?
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Question {
    pub(crate) first: Player,
    pub(crate) side: usize,
    pub(crate) after: Option<Turn>,
}

impl Question {
    /// Who wins the board alone when `player` moves first?
    pub fn first(player: Player) -> Self {
        Self { first: player, side: 0, after: None }
    }

    /// Asks about the sum of the board and game number `game` of the [`Side`].
    #[must_use]
    pub fn beside(self, game: usize) -> Self {
        Self { side: game, ..self }
    }

    /// Asks about the position that `turn` leaves.
    #[must_use]
    pub fn after(self, turn: Turn) -> Self {
        Self { after: Some(turn), ..self }
    }

    /// Fails unless the question names a region of `board` and a game of `side`.
    pub(crate) fn check(self, board: &Board, side: &Side) -> Result<()> {
        if self.side >= side.len() {
            return Err(Error::input(format!("there is no side game {}", self.side)));
        }
        match self.after {
            Some(turn) if turn.region >= board.regions.len() => {
                Err(Error::input(format!("there is no region {}", turn.region)))
            }
            _ => Ok(()),
        }
    }

    /// Who would be next to move once play is over. One sweep answers all questions that agree on it.
    pub(crate) fn last_to_face(self, board: &Board, side: &Side) -> Player {
        let moves = board.choices() + u64::from(side.is_odd(self.side)) + u64::from(self.after.is_some());
        self.first.or_opponent(moves.is_multiple_of(2))
    }
}

/// A game of open choices, grouped into regions within which only the number of pluses matters.
///
/// The players alternate settling any one choice either way. When none is left, region `i` has a
/// total `t[i]` from 0 to its size `b[i]`, and the Seeker wins if the totals are a target. A region of
/// `b` choices has (b+1)(b+2)/2 states, where `b` separate choices have 3^b.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    regions: Vec<u32>,
    endings: usize,
    targets: Vec<u64>,
    symmetries: Vec<Symmetry>,
}

impl Board {
    /// A board with regions of the given sizes. Bit `Σ t[i]·Π(b[j] + 1, j < i)` of `targets`,
    /// counted from the low end of the first word, is set if the totals `t` are a target.
    pub fn new(regions: Vec<u32>, mut targets: Vec<u64>) -> Result<Self> {
        let endings = count_endings(&regions)?;
        if targets.len() != endings.div_ceil(64) {
            return Err(Error::input(format!("{endings} endings don't take {} words", targets.len())));
        }
        if !endings.is_multiple_of(64) {
            targets[endings / 64] &= (1 << (endings % 64)) - 1;
        }
        Ok(Self { regions, endings, targets, symmetries: Vec::new() })
    }

    /// A board whose targets are the totals that `is_target` accepts.
    pub fn from_fn(regions: Vec<u32>, mut is_target: impl FnMut(&[u32]) -> bool, budget: &Budget) -> Result<Self> {
        let mut board = Self::without_targets(regions, budget)?;
        let mut totals = vec![0; board.regions.len()];
        for ending in 0..board.endings {
            if ending % (1 << 16) == 0 {
                budget.check()?;
            }
            board.targets[ending / 64] |= u64::from(is_target(&totals)) << (ending % 64);
            for (total, &size) in totals.iter_mut().zip(&board.regions) {
                *total = if *total == size { 0 } else { *total + 1 };
                if *total != 0 {
                    break;
                }
            }
        }
        Ok(board)
    }

    fn without_targets(regions: Vec<u32>, budget: &Budget) -> Result<Self> {
        let endings = count_endings(&regions)?;
        budget.require_memory(endings as u64 / 8, "the table of finished games")?;
        Ok(Self { regions, endings, targets: vec![0; endings.div_ceil(64)], symmetries: Vec::new() })
    }

    /// The board on which both are played at once, `other`'s regions last. The Seeker needs both.
    pub fn sum(&self, other: &Self, budget: &Budget) -> Result<Self> {
        if self.regions.is_empty() && self.is_target(&[]) {
            return Ok(other.clone());
        }
        let mut sum = Self::without_targets([&self.regions[..], &other.regions].concat(), budget)?;
        for ending in ones(&other.targets) {
            bits::copy(&self.targets, 0, &mut sum.targets, ending * self.endings, self.endings);
        }
        Ok(sum)
    }

    /// The size of each region.
    pub fn regions(&self) -> &[u32] {
        &self.regions
    }

    /// Whether the Seeker wins when the regions end with `totals`.
    pub fn is_target(&self, totals: &[u32]) -> bool {
        let fits =
            totals.len() == self.regions.len() && totals.iter().zip(&self.regions).all(|(total, size)| total <= size);
        let digits = totals.iter().zip(&self.regions).rev();
        fits && bit(
            &self.targets,
            digits.fold(0, |ending, (&total, &size)| ending * (size as usize + 1) + total as usize),
        )
    }

    /// How many choices are open.
    pub fn choices(&self) -> u64 {
        self.regions.iter().copied().map(u64::from).sum()
    }

    /// How many positions can arise on a board with these regions, or infinity if an `f64` can't say.
    pub fn states(regions: impl IntoIterator<Item = f64>) -> f64 {
        regions.into_iter().map(|size| (size + 1.0) * (size + 2.0) / 2.0).product()
    }

    pub(crate) fn endings(&self) -> usize {
        self.endings
    }

    pub(crate) fn targets(&self) -> &[u64] {
        &self.targets
    }

    pub(crate) fn bytes(&self) -> u64 {
        size_of_val(&self.targets[..]) as u64
    }

    /// How far apart endings lie that differ by one in the total of `region`.
    pub(crate) fn stride(&self, region: usize) -> usize {
        self.regions[..region].iter().map(|&size| size as usize + 1).product()
    }

    /// Whether swapping plus and minus everywhere keeps the targets. That reverses the table.
    pub(crate) fn is_mirror_symmetric(&self) -> bool {
        let tail = self.endings % 64;
        let whole_words_agree = (0..self.endings / 64)
            .all(|i| self.targets[i] == word_at(&self.targets, self.endings - 64 * (i + 1)).reverse_bits());
        whole_words_agree && (0..tail).all(|i| bit(&self.targets, i) == bit(&self.targets, self.endings - 1 - i))
    }

    /// The board that `turn` leaves. A region that it empties is dropped.
    pub(crate) fn after(&self, turn: Turn) -> Self {
        let (stride, size) = (self.stride(turn.region), self.regions[turn.region] as usize);
        let (old_run, new_run) = (stride * (size + 1), stride * size);
        let runs = self.endings / old_run;
        let skipped = if turn.choice == Choice::Plus { stride } else { 0 };
        let mut targets = vec![0; (runs * new_run).div_ceil(64)];
        for run in 0..runs {
            bits::copy(&self.targets, run * old_run + skipped, &mut targets, run * new_run, new_run);
        }
        let mut regions = self.regions.clone();
        regions[turn.region] -= 1;
        regions.retain(|&size| size > 0);
        Self { regions, endings: runs * new_run, targets, symmetries: Vec::new() }
    }
}

fn count_endings(regions: &[u32]) -> Result<usize> {
    if regions.contains(&0) {
        return Err(Error::input("a region must have at least one choice"));
    }
    let endings =
        regions.iter().try_fold(1usize, |endings, &size| endings.checked_mul((size as usize).checked_add(1)?));
    endings.ok_or_else(|| Error::limit(Limit::Size, "the game has too many endings to list"))
}
