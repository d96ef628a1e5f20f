//! The infinitesimals that have names in CGSuite: tinies, powers of up and their sums.

use rustc_hash::FxHashMap;
use solver_support::Result;

use super::{Games, Id, Ids, ZERO};
use crate::simple::Simple;
use crate::{Colour, Dyadic, Value};

/// A power of up is named beside the nimbers up to this.
const MAX_NAMED_NIMBER: u64 = 15;

impl Games {
    /// `Tiny(G)`, which is `{0||0|-G}`.
    pub(crate) fn tiny(&mut self, game: &Value) -> Result<Value> {
        let (zero, threat) = ([Value::default()], self.negate(game)?);
        let reply = self.with_options(&zero, &[threat])?;
        self.with_options(&zero, &[reply])
    }

    /// `^[n]`, the sum of the first n powers of up, which is `*:n + *`. That defines it for any number n.
    pub(crate) fn powers_of_up_to(&mut self, last: Dyadic) -> Result<Value> {
        let flower = self.on_edge(Colour::Green, &last.into())?;
        self.add(&flower, &Simple::nimber(1).into())
    }

    /// `^<n>`, the nth power of up, which is `{0|*:(1-n)}`.
    pub(crate) fn power_of_up(&mut self, power: &Dyadic) -> Result<Value> {
        let flower = self.on_edge(Colour::Green, &(&Dyadic::from(1) - power).into())?;
        self.with_options(&[Value::default()], &[flower])
    }
}

/// The name of an infinitesimal.
pub(super) enum Name {
    /// Such as `^[3]*`.
    Power(String),
    /// `Tiny` or `Miny`, and the game that it is of.
    Tiny(&'static str, Id),
}

/// Finds names. It makes the powers of up only as far as the games that it is shown could be one.
#[derive(Default)]
pub(super) struct Namer {
    powers: FxHashMap<Id, String>,
    /// For each nimber, the last power that has been made beside it.
    made: [u64; MAX_NAMED_NIMBER as usize + 1],
    sizes: FxHashMap<Id, Size>,
}

#[derive(Clone, Copy, Default)]
struct Size {
    /// The most moves before play reaches a number, up or nimber.
    height: u64,
    /// The largest nimber that it then has.
    nimber: u64,
}

impl Namer {
    /// The number and the named infinitesimal whose sum is this form, which isn't simple.
    pub(super) fn name(&mut self, id: Id, games: &mut Games) -> Result<Option<(Dyadic, Name)>> {
        let [stop, right_stop] = games.stops(id);
        // No name has more than two options on a side, apart from nimbers.
        let is_wide = |side: &Ids| side.len() > MAX_NAMED_NIMBER as usize + 2;
        if stop != right_stop || games.options_of(id)?.iter().any(is_wide) {
            return Ok(None);
        }
        let minus_stop = games.negative(stop)?;
        let small = games.sum(id, minus_stop)?;
        let name = match as_tiny(small, games)? {
            None => self.as_power(small, games)?,
            tiny => tiny,
        };
        Ok(name.map(|name| (games.store.number(stop).clone(), name)))
    }

    fn as_power(&mut self, id: Id, games: &mut Games) -> Result<Option<Name>> {
        let Size { height, nimber } = self.size(id, games)?;
        for nimber in 0..=(nimber | 1).min(MAX_NAMED_NIMBER) {
            let star = Simple::nimber(nimber);
            let (suffix, star) = (if nimber == 0 { String::new() } else { star.to_string() }, Value::from(star));
            let made = &mut self.made[nimber as usize];
            for power in (*made + 1).max(2)..=height + 2 {
                let number = Dyadic::reduced(power, 0);
                let kinds = [
                    (format!("<{power}>"), games.power_of_up(&number)?),
                    (format!("[{power}]"), games.powers_of_up_to(number)?),
                ];
                for (kind, value) in kinds {
                    let up = games.add(&value, &star).and_then(|sum| games.id(&sum))?;
                    self.powers.insert(up, format!("^{kind}{suffix}"));
                    self.powers.insert(games.negative(up)?, format!("v{kind}{suffix}"));
                }
                *made = power;
            }
        }
        Ok(self.powers.get(&id).cloned().map(Name::Power))
    }

    fn size(&mut self, id: Id, games: &mut Games) -> Result<Size> {
        if let Some(simple) = games.simple(id) {
            return Ok(Size { height: 0, nimber: simple.nimber });
        }
        if let Some(&known) = self.sizes.get(&id) {
            return Ok(known);
        }
        let mut size = Size::default();
        for option in games.options_of(id)?.into_iter().flatten() {
            let Size { height, nimber } = games.deeper(|games| self.size(option, games))?;
            size = Size { height: size.height.max(height + 1), nimber: size.nimber.max(nimber) };
        }
        self.sizes.insert(id, size);
        Ok(size)
    }
}

/// `{0||0|-G}` is `Tiny(G)`, and its negative `Miny(G)`, when both of G's stops are positive.
fn as_tiny(id: Id, games: &mut Games) -> Result<Option<Name>> {
    for (side, word) in [(0, "Tiny"), (1, "Miny")] {
        let beside_zero = |games: &Games, id| match games.simple(id) {
            None if let [[ZERO], [only]] = [side, 1 - side].map(|side| games.listed(id)[side]) => Some(*only),
            _ => None,
        };
        if let Some(threat) = beside_zero(games, id).and_then(|reply| beside_zero(games, reply)) {
            let size = if side == 0 { games.negative(threat)? } else { threat };
            if games.store.compare_numbers(games.stops(size)[1], ZERO).is_gt() {
                return Ok(Some(Name::Tiny(word, size)));
            }
        }
    }
    Ok(None)
}
