//! Sums, negatives and ordinal sums, such as a game standing on a Hackenbush edge.

use std::sync::atomic::Ordering::{Acquire, Release};

use solver_support::{Error, Result};

use super::{Games, Id, Options, ZERO, bytes_per_entry};
use crate::dyadic::MAX_PLACES;
use crate::simple::Simple;
use crate::{Colour, Dyadic, Player, Value};

/// What is remembered of one or two forms, besides sums and negatives.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Operation {
    OnEdge(Colour),
    OrdinalSum,
    Cool,
    Heat,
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

    /// The ordinal sum `base:top`, in which a move in the base wipes out the top.
    ///
    /// That depends on the form of the base and not only on its value. This takes the canonical form.
    pub fn ordinal_sum(&mut self, base: &Value, top: &Value) -> Result<Value> {
        let edges = [
            (Colour::Blue, Value::from(Dyadic::from(1))),
            (Colour::Red, Dyadic::from(-1).into()),
            (Colour::Green, Simple::nimber(1).into()),
        ];
        if let Some((colour, _)) = edges.into_iter().find(|(_, edge)| edge == base) {
            return self.on_edge(colour, top);
        }
        let (base, top) = (self.id(base)?, self.id(top)?);
        self.id_on_base(base, top).map(|id| self.value(id))
    }

    fn id_on_base(&mut self, base: Id, top: Id) -> Result<Id> {
        if base == ZERO || top == ZERO {
            return Ok(base.max(top));
        }
        self.once((Operation::OrdinalSum, base, top), |games| {
            let mut options = games.map_options(top, |games, option| games.id_on_base(base, option))?;
            options.iter_mut().zip(games.options_of(base)?).for_each(|(side, in_base)| side.extend(in_base));
            games.simplify(options)
        })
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

    #[inline]
    pub(crate) fn sum(&mut self, a: Id, b: Id) -> Result<Id> {
        let key = [a.min(b), a.max(b)];
        if key[0] == ZERO {
            return Ok(key[1]);
        }
        self.recent_sums.get(key).map_or_else(|| self.stored_sum(key), Ok)
    }

    fn stored_sum(&mut self, key @ [a, b]: [Id; 2]) -> Result<Id> {
        /// About what a core's cache has room for.
        const MAX_RECENT_BYTES: u64 = 1 << 20;
        if let Some(known) = self.store.sums.get(&key).map(|sum| *sum) {
            let bytes = self.recent_sums.keep(key, known, || Self::room_for_recall(&self.budget, MAX_RECENT_BYTES));
            self.hold_for_this_thread(bytes);
            return Ok(known);
        }
        let sum = self.deeper(|games| games.new_sum(a, b))?;
        self.hold(bytes_per_entry::<[Id; 2], Id>());
        self.store.sums.insert(key, sum);
        Ok(sum)
    }

    fn new_sum(&mut self, a: Id, b: Id) -> Result<Id> {
        if let Some((a, b)) = self.simple(a).zip(self.simple(b)) {
            return Ok(self.simple_id(&a.checked_add(b)?));
        }
        // Adding a number to a game that isn't one only shifts its options.
        if let Some((number, game)) = [(a, b), (b, a)].into_iter().find(|&(number, _)| self.is_number(number)) {
            let options = self.map_options(game, |games, option| games.sum(option, number))?;
            return Ok(self.store(&options));
        }
        let mut options = Options::default();
        for (side, sums) in options.iter_mut().enumerate() {
            for (game, other) in [(a, b), (b, a)] {
                for option in self.side_of(game, side)? {
                    sums.push(self.sum(option, other)?);
                }
            }
        }
        self.simplify(options)
    }

    pub(crate) fn negative(&mut self, id: Id) -> Result<Id> {
        let known = self.store.node(id).negative.load(Acquire);
        if known != ZERO || id == ZERO {
            return Ok(known);
        }
        let negative = self.deeper(|games| match games.simple(id) {
            Some(simple) => Ok(games.simple_id(&-simple.clone())),
            None => games.map_options(id, Self::negative).map(|[left, right]| games.store(&[right, left])),
        })?;
        self.store.node(id).negative.store(negative, Release);
        self.store.node(negative).negative.store(id, Release);
        Ok(negative)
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
                options[player as usize].push(ZERO);
            }
            games.simplify(options)
        })
    }

    /// Does the work for a key the first time, and remembers its result.
    pub(crate) fn once(&mut self, key: (Operation, Id, Id), work: impl FnOnce(&mut Self) -> Result<Id>) -> Result<Id> {
        if let Some(&known) = self.results.get(&key) {
            return Ok(known);
        }
        let result = self.deeper(work)?;
        self.hold_for_this_thread(bytes_per_entry::<(Operation, Id, Id), Id>());
        self.results.insert(key, result);
        Ok(result)
    }

    /// What `map` makes of each option, sorted.
    pub(crate) fn map_options(&mut self, id: Id, mut map: impl FnMut(&mut Self, Id) -> Result<Id>) -> Result<Options> {
        let mut options = self.options_of(id)?;
        for side in &mut options {
            self.spend(side.len())?;
            for option in side.iter_mut() {
                *option = map(self, *option)?;
            }
            side.sort_unstable();
        }
        Ok(options)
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
