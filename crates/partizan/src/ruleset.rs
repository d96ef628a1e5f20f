//! What a search needs to know of a game's rules.

use std::hash::Hash;

use crate::Player;

/// A position of a partizan game, under its rules. Play from it must end, and the last player to move wins.
///
/// ```
/// use partizan::{Budget, Games, Player, Ruleset};
///
/// /// A heap from which Left takes one counter and Right two.
/// #[derive(Clone, PartialEq, Eq, Hash)]
/// struct Heap(u32);
///
/// impl Ruleset for Heap {
///     fn options(&self, player: Player) -> impl Iterator<Item = Self> {
///         self.0.checked_sub(if player == Player::Left { 1 } else { 2 }).map(Heap).into_iter()
///     }
/// }
///
/// let mut games = Games::new(&Budget::default());
/// let value = games.value_of(&Heap(2))?;
/// assert_eq!(games.text(&value)?, "{1|0}");
/// # Ok::<(), partizan::Error>(())
/// ```
pub trait Ruleset: Clone + Eq + Hash {
    /// What each of the player's moves leaves.
    fn options(&self, player: Player) -> impl Iterator<Item = Self>;

    /// Positions whose sum is this one, such as the regions of a board. Any that are worth 0 may be left out.
    ///
    /// A search values each part alone, without asking for the parts of a part. By default a position is its only part.
    fn parts(&self) -> impl Iterator<Item = Self> {
        std::iter::once(self.clone())
    }

    /// The position that a search values in this one's place, such as the least of its reflections. By default, itself.
    fn representative(&self) -> Representative<Self> {
        Representative::Equal(self.clone())
    }
}

/// A position that stands for all those that a symmetry takes it to, so that only one of them is searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Representative<R> {
    /// It has the same value.
    Equal(R),
    /// It has the negative value, because the symmetry swaps the players.
    Negative(R),
}
