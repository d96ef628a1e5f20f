//! Games of the library user's own.

use std::hash::Hash;

use rustc_hash::FxHashMap;
use solver_support::Result;

use crate::games::Id;
use crate::{Games, Player, Value};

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
}

impl Games {
    /// The value of a position, from those of all that it leads to.
    pub fn value_of<R: Ruleset>(&mut self, position: &R) -> Result<Value> {
        let id = self.remembering(position, &mut FxHashMap::default())?;
        Ok(self.value(id))
    }

    fn remembering<R: Ruleset>(&mut self, position: &R, known: &mut FxHashMap<R, Id>) -> Result<Id> {
        if let Some(&id) = known.get(position) {
            return Ok(id);
        }
        let id = self.deeper(|games| {
            let mut options = [Vec::new(), Vec::new()];
            for player in Player::BOTH {
                for option in position.options(player) {
                    options[player as usize].push(games.remembering(&option, known)?);
                }
            }
            games.simplify(options)
        })?;
        self.hold(3 * size_of::<(R, Id)>());
        known.insert(position.clone(), id);
        Ok(id)
    }
}
