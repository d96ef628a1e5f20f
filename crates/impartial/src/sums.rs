//! Solving a sum from its summands' Grundy values: any sum in normal play, and a sum of tame games in misère play.
//!
//! A tame sum is singular when all its summands are. It is then a misère P-position if its value is 1, and otherwise,
//! as in normal play, if its value is 0.

use rustc_hash::FxHashMap;
use solver_support::{Error, Result};

use crate::answer::MoveList;
use crate::found::Found;
use crate::game::{Part, Tameness, Valuing};
use crate::limits::is_too_large;
use crate::values::Valuer;
use crate::{Basis, Game, Outcome, Play, Solution};

pub(crate) fn solve(game: &Game, play: Play, max_moves: usize, valuer: &mut Valuer<'_>) -> Result<Solution> {
    let (mut values, mut is_plain) = (Vec::new(), Vec::new());
    // Two equal summands cancel even if their value is past a limit.
    let mut unknown: FxHashMap<&Part, (usize, Error)> = FxHashMap::default();
    for part in &game.parts {
        valuer.budget.check()?;
        let value = unknown.get(part).map_or_else(|| valuer.of_part(part), |(_, error)| Err(error.clone()));
        match &value {
            Err(error) if !is_too_large(error) => return Err(error.clone()),
            Err(error) => unknown.entry(part).or_insert((0, error.clone())).0 += 1,
            Ok(_) => {}
        }
        values.push(value.ok());
        is_plain.push(play == Play::Normal || !valuer.is_singular(std::slice::from_ref(part))?);
    }
    let total = values.iter().flatten().fold(0, |total, value| total ^ value);
    let plain = is_plain.iter().filter(|&&is_plain| is_plain).count();
    let unpaired: Vec<_> =
        game.parts.iter().filter(|part| unknown.get(part).is_some_and(|(copies, _)| copies % 2 == 1)).collect();
    let outcome = match unpaired[..] {
        [] => Outcome::p_if(total == u64::from(play == Play::Misere && plain == 0)),
        [first, ..] if total == 0 && first.is_surely_n() && unpaired.iter().all(|&part| part == first) => Outcome::N,
        [first, ..] => return Err(unknown[first].1.clone()),
    };

    let method = if play == Play::Normal { Basis::Grundy } else { Basis::Tame };
    let mut moves = MoveList::new(game, play, outcome, method, max_moves, valuer.budget);
    for (index, part) in game.parts.iter().enumerate().filter(|_| outcome == Outcome::N) {
        valuer.budget.check()?;
        let is_rest_known = unpaired.first().map_or(values[index].is_some(), |&first| first == part);
        let rest = total ^ values[index].unwrap_or(0);
        let found = match play {
            _ if !is_rest_known => part.options().next().transpose().map(|first| first.is_none().then(Found::default)),
            Play::Misere if plain == usize::from(is_plain[index]) => {
                beside_singular(part, rest, moves.room(), valuer).map(Some)
            }
            _ => part.options_worth(rest, moves.room(), valuer).map(Some),
        };
        moves.add(index, found.or_else(|error| if is_too_large(&error) { Ok(None) } else { Err(error) })?)?;
    }
    let grundy = (play == Play::Normal && unpaired.is_empty()).then_some(total);
    Ok(Solution { grundy, values, ..moves.finish() })
}

/// The options that make a misère P-position with a singular sum of value `rest`.
fn beside_singular(part: &Part, rest: u64, room: usize, valuer: &mut Valuer<'_>) -> Result<Found<Game>> {
    if part.tameness() == Tameness::Pet {
        return part.options_worth(rest ^ 1, room, valuer);
    }
    let mut candidates = part.options_worth(rest, usize::MAX, valuer)?.listed;
    match part.singular_options() {
        Some(options) => {
            candidates.retain(|candidate| !options.contains(candidate));
            candidates.extend(options);
        }
        None => candidates.extend(part.options_worth(rest ^ 1, usize::MAX, valuer)?.listed),
    }
    let mut found = Found::default();
    for option in candidates {
        let singular = valuer.is_singular(&option.parts)?;
        if valuer.of_game(&option)? ^ rest == u64::from(singular) {
            found.add(1, [option], room);
        }
    }
    Ok(found)
}
