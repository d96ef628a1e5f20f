//! Atomic weight: how many ups an infinitesimal is worth beside a far star.
//!
//! The calculus of *Winning Ways* weighs the all-small games, in which play stops only at 0. Beside any of those, a
//! position that is near a positive number plays as a great many ups do, and one near a negative number as a great many
//! downs. So such positions get a huge weight, and a game has an atomic weight just when that leaves no trace in its own.

use num_bigint::BigInt;
use rustc_hash::{FxHashMap, FxHashSet};
use solver_support::Result;

use crate::games::{Id, Options, ZERO};
use crate::simple::Simple;
use crate::{Dyadic, Games, Value};

/// The huge weight is 2 to this power, far past any count of ups.
const HUGE_BITS: u64 = 130;

impl Games {
    /// The atomic weight, which may be any game. Only an infinitesimal has one, and not every infinitesimal.
    ///
    /// ```
    /// let mut games = partizan::Games::new(&Default::default());
    /// let game = games.parse("{^^|v}")?.value().clone();
    /// assert_eq!(games.atomic_weight(&game)?, Some("1/2".parse::<partizan::Dyadic>()?.into()));
    /// # Ok::<(), partizan::Error>(())
    /// ```
    pub fn atomic_weight(&mut self, game: &Value) -> Result<Option<Value>> {
        let id = self.id(game)?;
        if self.stops(id) != [ZERO; 2] {
            return Ok(None);
        }
        let largest_nimber = self.simple_followers(id)?.iter().map(|simple| simple.nimber | 1).fold(1, u64::max);
        let far_star = self.simple_id(&Simple::nimber(largest_nimber.saturating_add(1)));
        let weight = Scales { far_star, known: FxHashMap::default() }.weigh(id, self)?;
        let is_huge = |simple: &Simple| simple.number.floor_at(0).bits() >= HUGE_BITS - 2;
        Ok((!self.simple_followers(weight)?.iter().any(is_huge)).then(|| self.value(weight)))
    }

    /// The numbers, ups and nimbers that play from a form first comes to.
    fn simple_followers(&mut self, id: Id) -> Result<Vec<Simple>> {
        let (mut seen, mut pending, mut simples) = (FxHashSet::default(), vec![id], Vec::new());
        while let Some(id) = pending.pop() {
            self.spend(1)?;
            match self.simple(id) {
                Some(simple) => simples.push(simple.clone()),
                None => pending.extend(self.options_of(id)?.into_iter().flatten().filter(|&next| seen.insert(next))),
            }
        }
        Ok(simples)
    }

    fn integer(&mut self, integer: impl Into<BigInt>) -> Id {
        self.simple_id(&Simple::number(Dyadic::reduced(integer, 0)))
    }
}

struct Scales {
    /// A nimber that is no position of the game.
    far_star: Id,
    known: FxHashMap<Id, Id>,
}

impl Scales {
    fn weigh(&mut self, id: Id, games: &mut Games) -> Result<Id> {
        if let Some(&known) = self.known.get(&id) {
            return Ok(known);
        }
        let weight = match games.simple(id) {
            Some(simple) if simple.number.is_zero() => games.integer(simple.ups),
            Some(simple) => games.integer(BigInt::from(if simple.number.is_negative() { -1 } else { 1 }) << HUGE_BITS),
            None => games.deeper(|games| self.by_options(id, games))?,
        };
        self.known.insert(id, weight);
        Ok(weight)
    }

    /// The weight is {Left's weights - 2 | Right's weights + 2}, unless that is an integer. Then it is 0 if the game is
    /// confused with the far star, and otherwise the integer between those options that the favoured player likes best.
    fn by_options(&mut self, id: Id, games: &mut Games) -> Result<Id> {
        let mut options: Options = games.map_options(id, |games, option| self.weigh(option, games))?;
        for (side, shift) in options.iter_mut().zip([games.integer(-2), games.integer(2)]) {
            for weight in side {
                *weight = games.sum(*weight, shift)?;
            }
        }
        let weight = games.simplify(options.clone())?;
        if !games.simple(weight).is_some_and(|simple| simple.is_number() && simple.number.places() == 0) {
            return Ok(weight);
        }
        for side in 0..2 {
            if games.is_no_better(side, self.far_star, id)? {
                let bounds = options[1 - side].iter().map(|&bound| best_integer_short_of(bound, side, games));
                let bounds = bounds.collect::<Result<Vec<_>>>()?.into_iter();
                let tightest = if side == 0 { bounds.min() } else { bounds.max() };
                return Ok(games.integer(tightest.expect("only a number leaves a player no move")));
            }
        }
        Ok(ZERO)
    }
}

/// The best integer for the player on this side that isn't as good for them as `bound`.
fn best_integer_short_of(bound: Id, side: usize, games: &mut Games) -> Result<BigInt> {
    // Integers beyond the player's stop are better than the game, and those short of it are not as good.
    let stop = &games.simple(games.stops(bound)[side]).expect("a stop is a number").number;
    let (nearest, step_back) = if side == 0 { (stop.floor_at(0), -1) } else { (-(-stop.clone()).floor_at(0), 1) };
    let id = games.integer(nearest.clone());
    Ok(if games.is_no_better(side, bound, id)? { nearest + step_back } else { nearest })
}
