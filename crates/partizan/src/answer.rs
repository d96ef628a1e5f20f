//! Answers whose JSON keys are the command line's.

use std::ops::ControlFlow;

use serde::Serialize;
use solver_support::{ErrorKind, Limit, Result};

use crate::notation::MAX_STEPS;
use crate::{Games, Move, Outcome, Player, Position, Relation};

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
