//! Sums, negatives, and a game standing on a Hackenbush edge.

use solver_support::{Error, Result};

use super::{Games, Id, Options};
use crate::dyadic::MAX_PLACES;
use crate::simple::Simple;
use crate::{Colour, Player, Value};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Operation {
    Add,
    Negate,
    OnEdge(Colour),
}

impl Games {
    /// The sum, in which a player moves in either game.
    pub fn add(&mut self, a: &Value, b: &Value) -> Result<Value> {
        if let Some((a, b)) = a.as_simple().zip(b.as_simple()) {
            self.spend(1 + a.number.words().max(b.number.words()) / 16)?;
            return Ok(a.checked_add(b)?.into());
        }
        let (a, b) = (self.id(a)?, self.id(b)?);
        self.sum(a, b).map(|id| self.value(id))
    }

    /// The game with the players' roles swapped.
    pub fn negate(&mut self, game: &Value) -> Result<Value> {
        if let Some(simple) = game.as_simple() {
            return Ok((-simple.clone()).into());
        }
        let id = self.id(game)?;
        self.negative(id).map(|id| self.value(id))
    }

    /// The value of an edge on the ground with a picture of this value on top, by the colon principle.
    pub(crate) fn on_edge(&mut self, colour: Colour, above: &Value) -> Result<Value> {
        if let Some(simple) = above.as_simple().map(|simple| simple_on_edge(colour, simple)).transpose()?.flatten() {
            self.spend(1 + simple.number.words() / 16)?;
            return Ok(simple.into());
        }
        let id = self.id(above)?;
        self.id_on_edge(colour, id).map(|id| self.value(id))
    }

    pub(crate) fn sum(&mut self, a: Id, b: Id) -> Result<Id> {
        let is_zero = |id: Id| self.is_number(id) && self.number(id).is_zero();
        if is_zero(a) || is_zero(b) {
            return Ok(if is_zero(a) { b } else { a });
        }
        self.once((Operation::Add, a.min(b), a.max(b)), |games| {
            if let Some((a, b)) = games.simple(a).zip(games.simple(b)) {
                return Ok(games.simple_id(&a.checked_add(b)?));
            }
            // Adding a number to a game that isn't one only shifts its options.
            if let Some((number, game)) = [(a, b), (b, a)].into_iter().find(|&(number, _)| games.is_number(number)) {
                let options = games.map_options(game, |games, option| games.sum(option, number))?;
                return Ok(games.store(options));
            }
            let [left, right] = games.map_options(a, |games, option| games.sum(option, b))?;
            let [more_left, more_right] = games.map_options(b, |games, option| games.sum(a, option))?;
            games.simplify([[left, more_left].concat(), [right, more_right].concat()])
        })
    }

    pub(crate) fn negative(&mut self, id: Id) -> Result<Id> {
        self.once((Operation::Negate, id, id), |games| match games.simple(id) {
            Some(simple) => Ok(games.simple_id(&-simple.clone())),
            None => games.map_options(id, Self::negative).map(|[left, right]| games.store([right, left])),
        })
    }

    pub(crate) fn id_on_edge(&mut self, colour: Colour, above: Id) -> Result<Id> {
        self.once((Operation::OnEdge(colour), above, above), |games| {
            if let Some(simple) =
                games.simple(above).map(|simple| simple_on_edge(colour, simple)).transpose()?.flatten()
            {
                return Ok(games.simple_id(&simple));
            }
            let mut options = games.map_options(above, |games, option| games.id_on_edge(colour, option))?;
            for player in Player::BOTH.into_iter().filter(|&player| colour.is_cut_by(player)) {
                options[player as usize].push(games.simple_id(&Simple::default()));
            }
            games.simplify(options)
        })
    }

    fn once(&mut self, key: (Operation, Id, Id), work: impl FnOnce(&mut Self) -> Result<Id>) -> Result<Id> {
        if let Some(&known) = self.results.get(&key) {
            return Ok(known);
        }
        let result = self.deeper(work)?;
        self.hold(50);
        self.results.insert(key, result);
        Ok(result)
    }

    fn map_options(&mut self, id: Id, mut map: impl FnMut(&mut Self, Id) -> Result<Id>) -> Result<Options> {
        let mut mapped = [Vec::new(), Vec::new()];
        for (side, options) in mapped.iter_mut().zip(self.options_of(id)?) {
            *side = options.map(|place| map(self, self.option_at(place))).collect::<Result<_>>()?;
            side.sort_unstable();
        }
        Ok(mapped)
    }
}

/// A green edge lengthens a Nim heap. A blue or red one changes a number and carries a nimber along.
fn simple_on_edge(colour: Colour, above: &Simple) -> Result<Option<Simple>> {
    let number = match colour {
        Colour::Green => return Ok(above.is_nimber().then(|| Simple::nimber(above.nimber + 1))),
        _ if above.ups != 0 => return Ok(None),
        Colour::Blue => above.number.on_blue_edge(MAX_PLACES),
        Colour::Red => (-above.number.clone()).on_blue_edge(MAX_PLACES).map(|number| -number),
    };
    let number = number.ok_or_else(|| Error::at_most("a value may have", MAX_PLACES, "binary places"))?;
    Ok(Some(Simple { number, ups: 0, nimber: above.nimber }))
}
