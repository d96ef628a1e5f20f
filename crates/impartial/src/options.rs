//! A position's options with their Grundy values, and the mex of those. The JSON keys are the command line's.

use std::collections::BTreeSet;

use serde::Serialize;
use solver_support::{Budget, Error, Limit, Result, json};

use crate::answer::MAX_LISTED_WEIGHT;
use crate::game::{Game, Part, Valuing};
use crate::mex::mex;
use crate::values::Valuer;

/// How many options are valued at the usual effort. A large position counts for several.
const USUAL_OPTIONS: u64 = 1_000_000;

/// A value in the set of them, and in the answer.
const BYTES_PER_VALUE: usize = 48;

/// How a position's Grundy value follows from its options'.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct MexWorking {
    /// The game.
    #[serde(serialize_with = "json::text")]
    pub position: Game,
    /// The least number that is not among [`MexWorking::values`].
    pub grundy: u64,
    /// The distinct values of all the options, listed or not, from the least.
    pub values: Vec<u64>,
    /// How many options there are.
    pub option_count: usize,
    /// Whether [`MexWorking::options`] leaves some out.
    pub truncated: bool,
    /// The options, summand by summand.
    pub options: Vec<ValuedOption>,
}

/// A move, with the Grundy value of what it leaves.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ValuedOption {
    /// The heap or board that it is made in.
    #[serde(serialize_with = "json::text")]
    pub from: Game,
    /// What it leaves of that.
    #[serde(serialize_with = "json::text")]
    pub to: Game,
    /// The whole sum afterwards.
    #[serde(serialize_with = "json::text")]
    pub position: Game,
    /// The Grundy value of that sum.
    pub grundy: u64,
}

/// Values every option in normal play and takes the mex. At most `max_listed` options are listed.
///
/// ```
/// let working = impartial::options(&"{*0,*1,*3}".parse()?, 10, &Default::default())?;
/// assert_eq!((working.values, working.grundy), (vec![0, 1, 3], 2));
/// # Ok::<(), impartial::Error>(())
/// ```
pub fn options(game: &Game, max_listed: usize, budget: &Budget) -> Result<MexWorking> {
    let option_count = count(game, budget)?;
    let weight: usize = game.parts.iter().map(|part| part.weight()).sum();
    let room = max_listed.min(option_count).min((MAX_LISTED_WEIGHT / (weight + 1)).max(1));
    let bytes = option_count * BYTES_PER_VALUE + room * (2 * size_of::<ValuedOption>() + weight * size_of::<Part>());
    budget.require_memory(bytes as u64, "listing the options")?;
    let budget = &budget.without_memory(bytes as u64);

    let mut valuer = Valuer::new(game, budget);
    let total = valuer.of_game(game)?;
    let (mut values, mut options) = (BTreeSet::new(), Vec::new());
    for (index, part) in game.parts.iter().enumerate() {
        let rest = total ^ valuer.of_part(part)?;
        for to in part.options() {
            budget.check()?;
            let to = to?;
            let grundy = rest ^ valuer.of_game(&to)?;
            values.insert(grundy);
            if options.len() < room {
                let (from, position) = (part.clone().into(), game.replacing(index, &to));
                options.push(ValuedOption { from, to, position, grundy });
            }
        }
    }
    Ok(MexWorking {
        position: game.clone(),
        grundy: mex(values.iter().copied()),
        values: values.into_iter().collect(),
        option_count,
        truncated: options.len() < option_count,
        options,
    })
}

/// Counts the options, so that too many are refused before any is valued.
fn count(game: &Game, budget: &Budget) -> Result<usize> {
    let (most, mut count, mut work) = (budget.steps(USUAL_OPTIONS), 0, 0);
    for part in &game.parts {
        for option in part.options() {
            option?;
            budget.check()?;
            count += 1;
            work += part.weight().div_ceil(16) as u64;
            if work > most {
                let message = format!("there are too many options to value each: the limit is {most} small ones");
                return Err(Error::limit(Limit::Effort, message));
            }
        }
    }
    Ok(count)
}
