//! Gurvich and Ho's classes, by the normal and the misère Grundy value of every position that can be reached.

use serde::Serialize;
use solver_support::{Budget, Result, json};

use super::reachable::{self, Visit};
use super::sequence::tree_of_heaps;
use crate::mex::mex;
use crate::tree::{Sum, Tree};
use crate::{Game, HeapRules};

/// A position with its Grundy value in each convention.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ValuePair {
    /// The position.
    #[serde(serialize_with = "json::text")]
    pub position: Game,
    /// Its normal Grundy value.
    pub normal: u64,
    /// Its misère Grundy value.
    pub misere: u64,
}

/// How far a game's misère play strays from its normal play. Each witness is a simplest position that breaks the rule.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Classification {
    /// The game, or the largest heap of a ruleset.
    #[serde(serialize_with = "json::text")]
    pub position: Game,
    /// The ruleset, if all its heaps up to [`Classification::to`] were classified together.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ruleset: Option<String>,
    /// The largest of those heaps.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<u64>,
    /// How many positions it can reach, itself included, without regard to the order of a sum.
    pub positions: usize,
    /// Tame, with no (0,0) or (1,1).
    pub pet: bool,
    /// Only (0,1), (1,0) and (k,k).
    pub tame: bool,
    /// No (0,k) or (k,0) with k ≥ 2.
    pub domestic: bool,
    /// Why it isn't pet.
    pub pet_witness: Option<ValuePair>,
    /// Why it isn't tame.
    pub tame_witness: Option<ValuePair>,
    /// Why it isn't domestic.
    pub domestic_witness: Option<ValuePair>,
    /// How many positions are singular: their normal and misère outcomes differ.
    pub singular_count: usize,
    /// Whether [`Classification::singular`] leaves some out.
    pub truncated: bool,
    /// The singular positions, simplest first, as text that reads back.
    pub singular: Vec<String>,
}

/// Classifies a game over all the positions that it can reach, and lists at most `max_listed` singular ones.
///
/// ```
/// let classes = impartial::classify(&"nim(2,2)".parse()?, 10, &Default::default())?;
/// assert!(classes.tame && !classes.pet);
/// # Ok::<(), impartial::Error>(())
/// ```
pub fn classify(game: &Game, max_listed: usize, budget: &Budget) -> Result<Classification> {
    let tree = Tree::of(&game.parts, budget)?;
    reached_from(&[&tree.roots], &tree, game.clone(), max_listed, budget)
}

/// The same over every heap from 0 to `largest`, and all that they can reach. One heap may miss some smaller ones.
///
/// ```
/// let (kayles, budget) = ("kayles".parse()?, Default::default());
/// assert!(impartial::classify_heaps(&kayles, 4, 0, &budget)?.tame);
/// assert!(!impartial::classify_heaps(&kayles, 5, 0, &budget)?.tame);
/// # Ok::<(), impartial::Error>(())
/// ```
pub fn classify_heaps(rules: &HeapRules, largest: u64, max_listed: usize, budget: &Budget) -> Result<Classification> {
    reachable::require_sums(largest, budget)?;
    let tree = tree_of_heaps(rules, largest, budget)?;
    let (heaps, last): (Vec<_>, _) = (tree.roots.chunks(1).collect(), tree.roots[largest as usize]);
    let classes = reached_from(&heaps, &tree, tree.parts[last as usize].clone().into(), max_listed, budget)?;
    Ok(Classification { ruleset: Some(rules.to_string()), to: Some(largest), ..classes })
}

fn reached_from(
    starts: &[&[u32]],
    tree: &Tree,
    position: Game,
    max_listed: usize,
    budget: &Budget,
) -> Result<Classification> {
    // Summands with no moves are dropped, unless nothing else is left to name the position.
    let tidy = |mut sum: Sum| {
        sum.sort_unstable();
        let first = sum.first().copied();
        sum.retain(|part| !tree.options[*part as usize].is_empty());
        sum.extend(first.filter(|_| sum.is_empty()));
        sum
    };
    let options = |sum: &Sum, visit: Visit<'_>| {
        let distinct = (0..sum.len()).filter(|&place| place == 0 || sum[place - 1] != sum[place]);
        let moves =
            distinct.flat_map(|place| tree.options[sum[place] as usize].iter().map(move |option| (place, option)));
        moves
            .map(|(place, option)| tidy(sum[..place].iter().chain(&sum[place + 1..]).chain(option).copied().collect()))
            .try_for_each(visit)
    };
    let value = |_: &Sum, options: &[&[u64; 3]]| {
        let [normal, misere] = [0, 1].map(|play| mex(options.iter().map(|option| option[play])));
        [normal, misere + u64::from(options.is_empty()), options.iter().map(|option| option[2] + 1).max().unwrap_or(0)]
    };
    let starts = starts.iter().map(|&start| tidy(start.into()));
    let reached = reachable::evaluate(starts, options, value, &budget.without_memory(tree.bytes))?;
    // Simplest first: by the longest play, and then by the sum.
    let those_where = |holds: fn(u64, u64) -> bool| {
        let chosen = reached.iter().filter(move |(_, [normal, misere, _])| holds(*normal, *misere));
        chosen.map(|(sum, &[normal, misere, longest_play])| (longest_play, sum, normal, misere))
    };

    let named = |sum: &Sum| sum.iter().rev().map(|&part| tree.parts[part as usize].clone()).collect::<Game>();
    let witness = |breaks: fn(u64, u64) -> bool| {
        let (_, sum, normal, misere) = those_where(breaks).min()?;
        Some(ValuePair { position: named(sum), normal, misere })
    };
    let pet_witness = witness(|normal, misere| normal + misere != 1 && (normal != misere || normal <= 1));
    let tame_witness = witness(|normal, misere| normal + misere != 1 && normal != misere);
    let domestic_witness = witness(|normal, misere| normal.min(misere) == 0 && normal.max(misere) >= 2);
    let mut simplest: Vec<_> = those_where(|normal, misere| (normal == 0) != (misere == 0)).collect();
    let singular_count = simplest.len();
    if singular_count > max_listed {
        simplest.select_nth_unstable(max_listed);
        simplest.truncate(max_listed);
    }
    simplest.sort_unstable();
    let singular = simplest.iter().map(|(_, sum, ..)| budget.check().map(|()| named(sum).to_string()));
    Ok(Classification {
        position,
        ruleset: None,
        to: None,
        positions: reached.len(),
        pet: pet_witness.is_none(),
        tame: tame_witness.is_none(),
        domestic: domestic_witness.is_none(),
        pet_witness,
        tame_witness,
        domestic_witness,
        singular_count,
        truncated: singular_count > max_listed,
        singular: singular.collect::<Result<_>>()?,
    })
}
