//! The value of a ruleset's position, from those of all that it leads to.

use rustc_hash::FxHashMap;
use solver_support::Result;

use crate::games::Id;
use crate::{Games, Player, Representative, Ruleset, Value};

impl Games {
    /// The value of a position, from those of all that it leads to.
    pub fn value_of<R: Ruleset>(&mut self, position: &R) -> Result<Value> {
        let id = self.sum_of_parts(position, &mut FxHashMap::default())?;
        Ok(self.value(id))
    }

    fn sum_of_parts<R: Ruleset>(&mut self, position: &R, known: &mut FxHashMap<R, Id>) -> Result<Id> {
        let mut sum = self.id(&Value::default())?;
        for part in position.parts() {
            let id = match part.representative() {
                Representative::Equal(part) => self.remembering(part, known)?,
                Representative::Negative(part) => self.remembering(part, known).and_then(|id| self.negative(id))?,
            };
            sum = self.sum(sum, id)?;
        }
        Ok(sum)
    }

    fn remembering<R: Ruleset>(&mut self, position: R, known: &mut FxHashMap<R, Id>) -> Result<Id> {
        if let Some(&id) = known.get(&position) {
            return Ok(id);
        }
        let id = self.deeper(|games| {
            let mut options = [Vec::new(), Vec::new()];
            for player in Player::BOTH {
                for option in position.options(player) {
                    options[player as usize].push(games.sum_of_parts(&option, known)?);
                }
            }
            games.simplify(options)
        })?;
        self.hold(3 * size_of::<(R, Id)>());
        known.insert(position, id);
        Ok(id)
    }
}
