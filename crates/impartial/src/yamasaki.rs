//! Lemma 1 of Yamasaki's "The projectivity of Y-games", checked on a game's values.

use serde::Serialize;
use solver_support::{Budget, Error, Result};

use crate::{HeapRules, Listing, sequence};

/// A subtraction game's heaps of Grundy value 0 and 1. The lemma says that the second are the first, moved up by the
/// least amount that may be taken. The JSON keys are the command line's.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct YamasakiLemma {
    /// The ruleset.
    pub ruleset: String,
    /// The last heap.
    pub to: u64,
    /// The least amount that may be taken, unless no heap up to the last has a move.
    pub least: Option<u64>,
    /// The heaps of value 0, which are P in normal play.
    pub zeros: Vec<u64>,
    /// The heaps of value 1, which by his theorem are P in misère play.
    pub ones: Vec<u64>,
    /// Whether the values bear the lemma out.
    pub holds: bool,
}

impl YamasakiLemma {
    /// The last heap, unless another is given.
    pub const DEFAULT_LAST_HEAP: u64 = 30;

    /// Checks the heaps from 0 to `to`. Fails unless the rules are a subtraction game.
    ///
    /// ```
    /// let lemma = impartial::YamasakiLemma::check(&"subtraction({2,5})".parse()?, 7, &Default::default())?;
    /// assert_eq!((lemma.zeros, lemma.least, lemma.ones), (vec![0, 1, 4, 7], Some(2), vec![2, 3, 6]));
    /// # Ok::<(), impartial::Error>(())
    /// ```
    pub fn check(rules: &HeapRules, to: u64, budget: &Budget) -> Result<Self> {
        if !rules.is_y_game() {
            let help = "one is `subtraction({2,5})`, or an octal code whose digits are all 0 or 3";
            return Err(
                Error::input(format!("the lemma is about subtraction games, and {rules} is none")).with_help(help)
            );
        }
        Listing::require_listable(to)?;
        Listing::require_memory(to, budget)?;
        let values = sequence(rules, to, None, budget)?;
        let heaps_worth = |wanted| -> Result<Vec<u64>> {
            budget.check()?;
            Ok((0..).zip(values.iter()).filter(|&(_, value)| value == wanted).map(|(heap, _)| heap).collect())
        };
        let (zeros, ones) = (heaps_worth(0)?, heaps_worth(1)?);
        let least = rules.least_taken().filter(|&least| least <= to);
        let moved_up = zeros.iter().filter_map(|zero| Some(zero + least?)).take_while(|&heap| heap <= to);
        let holds = moved_up.eq(ones.iter().copied());
        Ok(Self { ruleset: rules.to_string(), to, least, zeros, ones, holds })
    }
}
