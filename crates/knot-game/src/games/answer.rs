//! The answers about a [`Game`](super::Game). In JSON their keys and values have the game's own words.

use knot_core::Move;
use num_bigint::BigUint;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use solver_support::json::Integer;

use super::{Goal, Proof, Role, Terms};
use crate::Basis;

/// Which position of which game an answer is about.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Opening {
    /// The game's words.
    pub terms: Terms,
    /// The goal, in the linking game.
    pub goal: Option<Goal>,
    /// The start, as text.
    pub position: String,
    /// The moves made since.
    pub after: Vec<Move>,
}

impl Opening {
    /// The keys that every answer starts with.
    pub const KEYS: [&str; 4] = ["position", "game", "goal", "after"];

    /// The moves as they are typed, with commas between them.
    pub fn moves(&self) -> String {
        self.after.iter().map(|next| self.terms.write(next)).collect::<Vec<_>>().join(",")
    }

    fn begin<S: Serializer>(&self, serializer: S) -> Result<S::SerializeMap, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("position", &self.position)?;
        map.serialize_entry("game", self.terms.name)?;
        if let Some(goal) = self.goal {
            map.serialize_entry("goal", &goal.to_string())?;
        }
        map.serialize_entry("after", &self.moves()).map(|()| map)
    }
}

/// Who wins with each player moving first.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameSolution {
    /// What was solved.
    pub opening: Opening,
    /// How many moves are left.
    pub moves_left: BigUint,
    /// Who wins and why, when the Seeker moves first and when the Spoiler does.
    pub proofs: [Proof; 2],
}

impl GameSolution {
    /// Who wins when `first` moves first.
    pub fn winner(&self, first: Role) -> Role {
        self.proofs[first as usize].winner
    }

    /// The method of the harder move order.
    pub fn method(&self) -> Basis {
        hardest(self.proofs.iter().map(|proof| proof.method))
    }
}

pub(super) fn hardest(methods: impl Iterator<Item = Basis>) -> Basis {
    let rank =
        |method: &Basis| [Basis::Finished, Basis::Theorem, Basis::Reduction].iter().position(|easy| easy == method);
    methods.max_by_key(|method| rank(method).unwrap_or(usize::MAX)).unwrap_or(Basis::Finished)
}

impl Serialize for GameSolution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (mut map, terms) = (self.opening.begin(serializer)?, self.opening.terms);
        map.serialize_entry("moves_left", &Integer(&self.moves_left))?;
        let orders =
            [Role::Spoiler, Role::Seeker].map(|first| (terms.key(first) + "_first", &self.proofs[first as usize]));
        orders.iter().try_for_each(|(key, proof)| map.serialize_entry(key, &terms.key(proof.winner)))?;
        map.serialize_entry("method", &self.method())?;
        let reasons: std::collections::BTreeMap<_, _> =
            orders.iter().map(|(key, proof)| (key, &proof.reason)).collect();
        map.serialize_entry("reasons", &reasons)?;
        map.end()
    }
}

/// One move, and whether it wins, if that is known.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameMove {
    /// The move.
    pub next: Move,
    /// Whether its maker then wins with perfect play.
    pub wins: Option<bool>,
}

/// A player's moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameMoves {
    /// The position.
    pub opening: Opening,
    /// Who is to move.
    pub player: Role,
    /// How many moves there are.
    pub total_moves: usize,
    /// How many win, unless some move is undecided.
    pub winning_moves: Option<usize>,
    /// The method of the hardest move.
    pub method: Basis,
    /// The first moves, in order.
    pub moves: Vec<GameMove>,
}

impl Serialize for GameMoves {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (mut map, terms) = (self.opening.begin(serializer)?, &self.opening.terms);
        map.serialize_entry("player", &terms.key(self.player))?;
        map.serialize_entry("total_moves", &self.total_moves)?;
        map.serialize_entry("winning_moves", &self.winning_moves)?;
        map.serialize_entry("truncated", &(self.moves.len() < self.total_moves))?;
        map.serialize_entry("method", &self.method)?;
        map.serialize_entry("moves", &self.moves.iter().map(|verdict| Worded(terms, verdict)).collect::<Vec<_>>())?;
        map.end()
    }
}

struct Worded<'a>(&'a Terms, &'a GameMove);

impl Serialize for Worded<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (Self(terms, GameMove { next, wins }), mut map) = (self, serializer.serialize_map(None)?);
        map.serialize_entry("move", &terms.write(next))?;
        map.serialize_entry(terms.site, &Integer(&next.crossing))?;
        map.serialize_entry("choice", terms.mark(next.choice))?;
        map.serialize_entry("wins", wins)?;
        map.end()
    }
}

/// How many ways a game can end.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameCounts {
    /// The position.
    pub opening: Opening,
    /// All the endings.
    pub total: BigUint,
    /// Those of each kind that has a name, which is its key in JSON.
    pub tallies: Vec<(&'static str, BigUint)>,
}

impl Serialize for GameCounts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = self.opening.begin(serializer)?;
        map.serialize_entry("total", &Integer(&self.total))?;
        self.tallies.iter().try_for_each(|(name, count)| map.serialize_entry(name, &Integer(count)))?;
        map.end()
    }
}
