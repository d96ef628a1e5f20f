//! Answers whose JSON keys are the command line's.

use std::ops::ControlFlow;

use serde::Serialize;
use solver_support::{Error, ErrorKind, Limit, Result};

use crate::notation::MAX_STEPS;
use crate::{Dyadic, Games, Move, Outcome, Player, Position, Relation, Thermograph};

/// Each listed move spells out a whole sum, so a list stops at this much text.
const MAX_LISTED_BYTES: usize = 8 << 20;

/// How many times a listed move counts against the memory: it is kept, and the caller will write it out.
const COPIES_OF_A_MOVE: usize = 2;

/// The work that may go into one player's winning moves: a second or two.
const STEPS_FOR_MOVES: u64 = 5_000_000;

/// A game's value, and each player's winning moves.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Evaluation {
    /// The game.
    pub position: String,
    /// Its canonical form.
    pub value: String,
    /// Who wins.
    pub outcome: Outcome,
    /// Whether the lists may leave some moves out.
    pub truncated: bool,
    /// Left's winning moves.
    pub left_moves: Vec<Move>,
    /// Right's winning moves.
    pub right_moves: Vec<Move>,
}

/// How two games stand to each other.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Comparison {
    /// The first game.
    pub a: String,
    /// The second game.
    pub b: String,
    /// How the first stands to the second.
    pub relation: Relation,
}

/// How urgent a game is, and what it is worth on average.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Temperature {
    /// The game.
    pub position: String,
    /// The tax on each move at which nobody gains by moving first. It is negative for a number.
    pub temperature: Dyadic,
    /// What each copy is worth in a sum of many.
    pub mean: Dyadic,
    /// The number at which play stops when Left starts.
    pub left_stop: Dyadic,
    /// The number at which play stops when Right starts.
    pub right_stop: Dyadic,
    /// The stops under each tax.
    pub thermograph: Thermograph,
}

/// An infinitesimal's atomic weight.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Weight {
    /// The game.
    pub position: String,
    /// How many ups it is worth beside a far star, as a canonical form.
    pub atomic_weight: String,
}

/// The value and outcome, and at most `max_moves` winning moves for each player.
pub fn evaluate(position: &Position, max_moves: usize, games: &mut Games) -> Result<Evaluation> {
    let (text, value, outcome) =
        (position.text(games)?, games.text(position.value())?, games.outcome(position.value())?);
    let mut memory = games.loan();
    games.lend(&mut memory, text.len() + value.len())?;
    let (mut lists, mut truncated) = ([Vec::new(), Vec::new()], false);
    for (player, list) in Player::BOTH.into_iter().zip(&mut lists) {
        let room = max_moves.min(MAX_LISTED_BYTES / text.len());
        if room == 0 {
            truncated |= outcome.winner(player) == player;
            continue;
        }
        let (memory_left, mut bytes) = (games.memory_left(), 0);
        let keep = |next: Move| {
            if list.len() == room {
                return ControlFlow::Break(());
            }
            bytes += COPIES_OF_A_MOVE * (size_of::<Move>() + next.from.len() + next.to.len() + next.position.len());
            list.push(next);
            if bytes as u64 > memory_left { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        truncated |= match games.within(STEPS_FOR_MOVES, |games| position.visit_moves(player, true, games, keep)) {
            Err(error) if matches!(error.kind(), ErrorKind::Limit(Limit::Size | Limit::Effort)) => true,
            flow => flow?.is_break(),
        };
        games.lend(&mut memory, bytes)?;
    }
    let [left_moves, right_moves] = lists;
    Ok(Evaluation { position: text, value, outcome, truncated, left_moves, right_moves })
}

/// How `a` stands to `b`.
pub fn compare(a: &Position, b: &Position, games: &mut Games) -> Result<Comparison> {
    let relation = games.within(MAX_STEPS, |games| games.compare(a.value(), b.value()))?;
    Ok(Comparison { a: a.text(games)?, b: b.text(games)?, relation })
}

/// The temperature, mean, stops and thermograph.
pub fn temperature(position: &Position, games: &mut Games) -> Result<Temperature> {
    let thermograph = games.within(MAX_STEPS, |games| games.thermograph(position.value()))?;
    Ok(Temperature {
        position: position.text(games)?,
        temperature: thermograph.temperature.clone(),
        mean: thermograph.mean.clone(),
        left_stop: thermograph.left_stop().clone(),
        right_stop: thermograph.right_stop().clone(),
        thermograph,
    })
}

/// The atomic weight. A game that has none is an error of input, which says whether it is infinitesimal.
pub fn weight(position: &Position, games: &mut Games) -> Result<Weight> {
    if let Some(weight) = games.within(MAX_STEPS, |games| games.atomic_weight(position.value()))? {
        return Ok(Weight { position: position.text(games)?, atomic_weight: games.text(&weight)? });
    }
    let [left, right] = games.stops_of(position.value())?;
    Err(if left.is_zero() && right.is_zero() {
        Error::input("this game is infinitesimal, but it has no atomic weight")
            .with_help("beside a far star, a threat in it makes it play unlike any multiple of up")
    } else {
        let [left, right] = [left, right].map(|stop| stop.to_string());
        Error::input("this game isn't infinitesimal, so it has no atomic weight")
            .with_help(format!("an infinitesimal's stops are both 0, and this game's are {left:.40} and {right:.40}"))
    })
}
