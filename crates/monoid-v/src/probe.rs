//! Finding a game's class by playing it beside a few fixed games.

use std::borrow::Cow;

use solver_support::Result;

use crate::generated::PROBES;
use crate::{Class, Parity, Player};

/// An impartial game in a list that holds its options before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Probe {
    winner: Option<Player>,
    options: Cow<'static, [usize]>,
    /// The options again, a bit each.
    option_set: u64,
}

/// A shortest list of impartial games, closed under options, beside which any two classes of one parity differ
/// in outcome.
///
/// It starts with `u`, and a game's options come before it.
///
/// ```
/// let probes = monoid_v::probes();
/// assert_eq!(probes.len(), 9);
/// assert_eq!(probes[2].options(), [0]); // `*`, whose one option is `u`
/// ```
pub fn probes() -> &'static [Probe] {
    PROBES
}

impl Probe {
    pub(crate) const fn finished(winner: Player) -> Self {
        Self { winner: Some(winner), options: Cow::Borrowed(&[]), option_set: 0 }
    }

    pub(crate) const fn compiled(options: &'static [usize]) -> Self {
        Self { winner: None, option_set: set_of(options), options: Cow::Borrowed(options) }
    }

    pub(crate) fn derived(options: Vec<usize>) -> Self {
        Self { winner: None, option_set: set_of(&options), options: Cow::Owned(options) }
    }

    /// The places in the list of the games that either player may move to. Empty for `u` and `k`.
    pub fn options(&self) -> &[usize] {
        &self.options
    }

    /// Who has won, if the game is over.
    pub fn winner(&self) -> Option<Player> {
        self.winner
    }

    pub(crate) fn option_set(&self) -> u64 {
        self.option_set
    }
}

const fn set_of(indices: &[usize]) -> u64 {
    match indices {
        [] => 0,
        [first, rest @ ..] => (1 << *first) | set_of(rest),
    }
}

/// The probes that play in `probe` can reach, itself included.
fn reachable(probe: usize) -> u64 {
    PROBES[probe].options().iter().fold(1 << probe, |set, &option| set | reachable(option))
}

impl Class {
    /// The class of a game G of the given parity, from its outcomes beside some of the [`probes`].
    ///
    /// `outcome_beside(i, first)` must give the winner of G + `probes()[i]` when `first` moves first. A search
    /// of that sum grows with the probe's positions, so each question is the one that separates the most pairs
    /// of remaining candidates for each such position. No question is asked whose answer is already implied.
    ///
    /// # Errors
    ///
    /// Only those of `outcome_beside`.
    pub fn from_probes(
        parity: Parity,
        mut outcome_beside: impl FnMut(usize, Player) -> Result<Player>,
    ) -> Result<Self> {
        let mut candidates: Vec<Self> = Self::of_parity(parity).collect();
        while let Some((probe, first)) = best_question(&candidates) {
            let winner = outcome_beside(probe, first)?;
            candidates.retain(|class| class.signature().winner(probe, first) == winner);
        }
        Ok(candidates[0])
    }
}

/// The next probe and first player to ask about, or `None` when no question splits the candidates.
fn best_question(candidates: &[Class]) -> Option<(usize, Player)> {
    let mut best = None;
    let (mut best_pairs, mut best_cost) = (0, 1);
    for probe in 0..PROBES.len() {
        let cost = reachable(probe).count_ones() as usize;
        for first in Player::BOTH {
            let wins = candidates.iter().filter(|class| class.signature().winner(probe, first) == first).count();
            let pairs = wins * (candidates.len() - wins);
            if pairs * best_cost > best_pairs * cost {
                (best, best_pairs, best_cost) = (Some((probe, first)), pairs, cost);
            }
        }
    }
    best
}
