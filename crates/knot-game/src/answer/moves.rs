//! The moves of a position.

use knot_core::{Choice, Position};
use monoid_v::Player;
use num_bigint::BigUint;
use serde::Serialize;
use solver_support::json;

use super::Grounds;

/// Every move of one player, and whether it wins.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Moves {
    /// The position before the move.
    #[serde(serialize_with = "json::text")]
    pub position: Position,
    /// Who is to move.
    pub player: Player,
    /// How many moves there are: two for each precrossing.
    #[serde(serialize_with = "json::integer")]
    pub total_moves: BigUint,
    /// How many of them win, listed or not.
    #[serde(serialize_with = "json::integer")]
    pub winning_moves: BigUint,
    /// Whether [`Moves::moves`] leaves some out.
    pub truncated: bool,
    /// What the answer rests on.
    #[serde(flatten)]
    pub grounds: Grounds,
    /// The moves by crossing, `+` before `-`.
    pub moves: Vec<MoveVerdict>,
}

/// One move.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct MoveVerdict {
    /// The crossing's number at the start of the game.
    #[serde(serialize_with = "json::integer")]
    pub crossing: BigUint,
    /// How it is resolved.
    #[serde(serialize_with = "json::text")]
    pub choice: Choice,
    /// The position after the move.
    #[serde(serialize_with = "json::text")]
    pub position: Position,
    /// Whether the player who makes it then wins.
    pub wins: bool,
}

/// Every move of one player, with what can be proved of it. Where all are decided, it says what [`Moves`] does.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ProvedMoves {
    /// The position before the move.
    #[serde(serialize_with = "json::text")]
    pub position: Position,
    /// Who is to move.
    pub player: Player,
    /// How many moves there are: two for each precrossing.
    #[serde(serialize_with = "json::integer")]
    pub total_moves: BigUint,
    /// How many of them win, unless some are undecided. In that case at least one wins.
    #[serde(serialize_with = "json::optional_integer")]
    pub winning_moves: Option<BigUint>,
    /// Whether [`ProvedMoves::moves`] leaves some out.
    pub truncated: bool,
    /// What the answer rests on.
    #[serde(flatten)]
    pub grounds: Grounds,
    /// The moves by crossing, `+` before `-`.
    pub moves: Vec<ProvedMove>,
}

/// One move, which may be undecided.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ProvedMove {
    /// The crossing's number at the start of the game.
    #[serde(serialize_with = "json::integer")]
    pub crossing: BigUint,
    /// How it is resolved.
    #[serde(serialize_with = "json::text")]
    pub choice: Choice,
    /// The position after the move.
    #[serde(serialize_with = "json::text")]
    pub position: Position,
    /// Whether the player who makes it then wins, if that is known.
    pub wins: Option<bool>,
    /// Moves with the same group add the same twist to the same region of some copy of one term.
    #[serde(skip)]
    pub group: (usize, usize),
}

impl ProvedMoves {
    /// The same answer, if no move is undecided.
    pub fn decided(self) -> Option<Moves> {
        let Self { position, player, total_moves, winning_moves, truncated, grounds, moves } = self;
        let verdict = |ProvedMove { crossing, choice, position, wins, .. }| {
            Some(MoveVerdict { crossing, choice, position, wins: wins? })
        };
        let moves = moves.into_iter().map(verdict).collect::<Option<_>>()?;
        Some(Moves { position, player, total_moves, winning_moves: winning_moves?, truncated, grounds, moves })
    }
}
