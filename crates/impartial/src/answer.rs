//! Who wins, and how. The JSON keys are the command line's.

use std::fmt;

use serde::{Serialize, Serializer};
use solver_support::{Budget, Result, json};

use crate::found::Found;
use crate::game::{Game, Part};
use crate::{Allemang, AllemangRule};

/// Each listed move spells out a whole sum, so the list stops when they have this many words in all.
pub(crate) const MAX_LISTED_WEIGHT: usize = 1 << 22;

/// Who wins when no move is left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Play {
    /// The last player to move wins.
    #[default]
    Normal,
    /// The last player to move loses.
    Misere,
}

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Normal { "normal" } else { "misère" })
    }
}

/// Who wins with perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Outcome {
    /// The previous player.
    P,
    /// The next player.
    N,
}

impl Outcome {
    pub(crate) fn p_if(is_p: bool) -> Self {
        if is_p { Self::P } else { Self::N }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// What an answer rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Basis {
    /// The Sprague–Grundy theorem.
    Grundy,
    /// Every summand is tame, so the sum plays like misère Nim.
    Tame,
    /// Allemang's rule for Knots.
    Allemang,
    /// A verified misère quotient.
    Quotient,
    /// Search over sums of simplified forms.
    Search,
}

/// A phrase that can follow "by".
impl fmt::Display for Basis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Grundy => "the summands' Grundy values",
            Self::Tame => "tameness: the sum plays like misère Nim",
            Self::Allemang => "Allemang's rule for Knots",
            Self::Quotient => "the game's verified misère quotient",
            Self::Search => "search",
        })
    }
}

/// Who wins a game, and by which moves.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Solution {
    /// The game solved.
    #[serde(serialize_with = "json::text")]
    pub position: Game,
    /// The convention.
    pub play: Play,
    /// The winner.
    pub outcome: Outcome,
    /// The Grundy value, in normal play, unless only the outcome is known.
    pub grundy: Option<u64>,
    /// How many moves win, listed or not, unless that is past a limit.
    #[serde(serialize_with = "json::optional_integer")]
    pub winning_moves: Option<u128>,
    /// Whether [`Solution::moves`] may leave some out.
    pub truncated: bool,
    /// What the answer rests on.
    pub method: Basis,
    /// The winning moves, summand by summand.
    pub moves: Vec<WinningMove>,
    /// Each summand's Grundy value, where the method found them.
    #[serde(skip)]
    pub values: Vec<Option<u64>>,
    /// The working, if Allemang's rule decided it. JSON has its `w`, `t`, `difference` and `rule`.
    #[serde(flatten, serialize_with = "allemang_keys")]
    pub allemang: Option<Allemang>,
}

fn allemang_keys<S: Serializer>(working: &Option<Allemang>, serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Keys {
        w: u64,
        t: json::Integer<u128>,
        difference: json::Integer<i128>,
        rule: AllemangRule,
    }
    let keys = |&Allemang { w, t, difference, rule, .. }: &Allemang| Keys {
        w,
        t: json::Integer(t),
        difference: json::Integer(difference),
        rule,
    };
    working.as_ref().map(keys).serialize(serializer)
}

/// A move to a P-position.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct WinningMove {
    /// The heap or board that it is made in.
    #[serde(serialize_with = "json::text")]
    pub from: Game,
    /// What it leaves of that.
    #[serde(serialize_with = "json::text")]
    pub to: Game,
    /// The whole sum afterwards.
    #[serde(serialize_with = "json::text")]
    pub position: Game,
    /// The index of `from` among the summands.
    #[serde(skip)]
    pub summand: usize,
}

/// A solution that is still gathering its moves.
pub(crate) struct MoveList<'a> {
    solution: Solution,
    limit: usize,
    bytes_per_move: u64,
    budget: &'a Budget,
}

impl<'a> MoveList<'a> {
    pub(crate) fn new(
        game: &Game,
        play: Play,
        outcome: Outcome,
        method: Basis,
        max_moves: usize,
        budget: &'a Budget,
    ) -> Self {
        let (position, moves, values) = (game.clone(), Vec::new(), Vec::new());
        let solution = Solution {
            position,
            play,
            outcome,
            grundy: None,
            winning_moves: Some(0),
            truncated: false,
            method,
            moves,
            values,
            allemang: None,
        };
        let weight: usize = game.parts.iter().map(|part| part.weight()).sum();
        let bytes_per_move = (2 * size_of::<WinningMove>() + weight * size_of::<Part>()) as u64;
        // One move more than fits is enough to show that the list doesn't.
        let too_many = usize::try_from(budget.memory() / bytes_per_move + 1).unwrap_or(usize::MAX);
        let limit = max_moves.min((MAX_LISTED_WEIGHT / (weight + 1)).max(1)).min(too_many);
        Self { solution, limit, bytes_per_move, budget }
    }

    /// How many more moves can be listed.
    pub(crate) fn room(&self) -> usize {
        self.limit - self.solution.moves.len()
    }

    /// Adds the winning moves in one summand, or `None` if they aren't known.
    pub(crate) fn add(&mut self, summand: usize, found: Option<Found<Game>>) -> Result<()> {
        let room = self.room();
        let Solution { position, winning_moves, moves, .. } = &mut self.solution;
        *winning_moves = winning_moves.zip(found.as_ref()).map(|(count, found)| count + found.count);
        let listed = found.map(|found| found.listed).unwrap_or_default();
        let count = moves.len() + listed.len().min(room);
        self.budget.require_memory(count as u64 * self.bytes_per_move, "listing the winning moves")?;
        for to in listed.into_iter().take(room) {
            self.budget.check()?;
            let from = position.parts[summand].clone().into();
            moves.push(WinningMove { from, position: position.replacing(summand, &to), to, summand });
        }
        Ok(())
    }

    pub(crate) fn finish(self) -> Solution {
        Solution { truncated: self.solution.winning_moves != Some(self.solution.moves.len() as u128), ..self.solution }
    }
}
