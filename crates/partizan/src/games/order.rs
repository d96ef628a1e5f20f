//! Comparing games.

use std::cmp::Ordering;

use solver_support::Result;

use super::{Games, Id};
use crate::{Outcome, Relation, Value};

impl Games {
    /// How `a` stands to `b`.
    pub fn compare(&mut self, a: &Value, b: &Value) -> Result<Relation> {
        let (a, b) = (self.id(a)?, self.id(b)?);
        Ok(match () {
            () if a == b => Relation::Equal,
            () if self.is_at_most(a, b)? => Relation::Less,
            () if self.is_at_most(b, a)? => Relation::Greater,
            () => Relation::Confused,
        })
    }

    /// Who wins.
    pub fn outcome(&mut self, game: &Value) -> Result<Outcome> {
        Ok(self.compare(game, &Value::default())?.outcome())
    }

    pub(super) fn compare_numbers(&self, a: Id, b: Id) -> Ordering {
        let [x, y] = [a, b].map(|id| self.nodes[id as usize].float);
        if a == b { Ordering::Equal } else { x.partial_cmp(&y).unwrap_or_else(|| self.number(a).cmp(self.number(b))) }
    }

    /// G ≤ H unless some left option of G is at least H, or some right option of H is at most G. Nobody needs to move in
    /// a number while the other game isn't one.
    pub(super) fn is_at_most(&mut self, a: Id, b: Id) -> Result<bool> {
        let ([a_left, a_right], [b_left, b_right]) = (self.stops(a), self.stops(b));
        if a == b || self.compare_numbers(a_left, b_right).is_lt() {
            return Ok(true);
        }
        if self.compare_numbers(a_left, b_left).is_gt() || self.compare_numbers(a_right, b_right).is_gt() {
            return Ok(false);
        }
        if let Some((a, b)) = self.simple(a).zip(self.simple(b)) {
            return Ok(a.is_at_most_given_equal_numbers(b));
        }
        if let Some(&known) = self.orders.get(&[a, b]) {
            return Ok(known);
        }
        let holds = self.deeper(|games| {
            for (side, game) in [a, b].into_iter().enumerate() {
                // The options of a number plus an infinitesimal all stop at that number, which may rule them all out.
                let is_ruled_out = match side {
                    0 => games.compare_numbers(b_left, a_left).is_gt(),
                    _ => games.compare_numbers(b_right, a_right).is_gt(),
                };
                if games.is_number(game) || is_ruled_out && games.simple(game).is_some() {
                    continue;
                }
                let options = games.options_of(game)?;
                games.spend(options[side].len())?;
                for place in options[side].clone() {
                    let option = games.option_at(place);
                    if if side == 0 { games.is_at_most(b, option)? } else { games.is_at_most(option, a)? } {
                        return Ok(false);
                    }
                }
            }
            Ok(true)
        })?;
        self.hold(40);
        self.orders.insert([a, b], holds);
        Ok(holds)
    }

    /// Whether `a` is no better than `b` for the player on this side.
    pub(super) fn is_no_better(&mut self, side: usize, a: Id, b: Id) -> Result<bool> {
        if side == 0 { self.is_at_most(a, b) } else { self.is_at_most(b, a) }
    }
}
