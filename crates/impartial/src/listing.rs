//! What is known of a ruleset's single heaps. The JSON keys are the command line's.

use std::path::Path;

use serde::{Serialize, Serializer};
use solver_support::{Budget, Error, Result};

use crate::{HeapRules, Play, ProvedPeriod, Sequence, Summary, period, sequence};

/// What a value takes on its way out, when the answer is written in memory.
const BYTES_PER_LISTED_VALUE: u64 = 16;

/// The values of a ruleset's single heaps, in full or in brief.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Listing {
    /// The ruleset.
    pub ruleset: String,
    /// The convention.
    pub play: Play,
    /// The last heap.
    pub to: u64,
    /// The values in brief, if they aren't listed.
    #[serde(flatten)]
    pub summary: Option<Summary>,
    /// The period, if one was proved on the way.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub period: Option<u64>,
    /// The heap from which the period holds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub preperiod: Option<u64>,
    /// Every value, if they are listed.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "each_value")]
    pub values: Option<Sequence>,
}

fn each_value<S: Serializer>(values: &Option<Sequence>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(values.iter().flat_map(Sequence::iter))
}

impl Listing {
    /// The last heap whose value may be written out or plotted.
    pub const MAX_HEAP: u64 = 100_000_000;

    /// Fails if the values up to heap `to` are too many to write out or plot.
    pub fn require_listable(to: u64) -> Result<()> {
        if to > Self::MAX_HEAP {
            return Err(Error::at_most("the last heap of a list or plot may be", Self::MAX_HEAP, ""));
        }
        Ok(())
    }

    /// Fails if the budget has no room to write out the values up to heap `to`.
    pub fn require_memory(to: u64, budget: &Budget) -> Result<()> {
        budget.require_memory(to.saturating_mul(BYTES_PER_LISTED_VALUE), "listing the values")
    }

    /// Lists every value.
    ///
    /// ```
    /// use impartial::{Listing, Play, Sequence};
    ///
    /// let rules = "kayles".parse()?;
    /// let values = Sequence::in_play(&rules, Play::Normal, 200, None, &Default::default())?;
    /// assert_eq!(Listing::in_full(&rules, Play::Normal, values).period, Some(12));
    /// # Ok::<(), impartial::Error>(())
    /// ```
    pub fn in_full(rules: &HeapRules, play: Play, values: Sequence) -> Self {
        let (to, (preperiod, period)) = (values.largest_heap(), values.repetition().unzip());
        Self { ruleset: rules.to_string(), play, to, summary: None, period, preperiod, values: Some(values) }
    }

    /// Gives only their [`Summary`].
    pub fn in_brief(rules: &HeapRules, play: Play, values: Sequence) -> Self {
        Self { summary: Some(values.summary()), values: None, ..Self::in_full(rules, play, values) }
    }
}

impl Sequence {
    /// [`sequence`] or [`Sequence::misere`]. Only the first can have a checkpoint.
    pub fn in_play(rules: &HeapRules, play: Play, to: u64, checkpoint: Option<&Path>, budget: &Budget) -> Result<Self> {
        match (play, checkpoint) {
            (Play::Normal, _) => sequence(rules, to, checkpoint, budget),
            (Play::Misere, None) => Self::misere(rules, to, budget),
            (Play::Misere, Some(_)) => Err(Error::input("a misère sequence can't have a checkpoint")),
        }
    }
}

/// The result of a search for a period.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Periodicity {
    /// The ruleset.
    pub ruleset: String,
    /// The last heap that a proof could use.
    pub to: u64,
    /// Whether there is a proof.
    pub proved: bool,
    /// The period and its proof.
    #[serde(flatten)]
    pub proof: Option<ProvedPeriod>,
    /// Whether any theorem could prove a period of these rules.
    #[serde(skip)]
    pub has_theorem: bool,
}

impl Periodicity {
    /// The last heap that a proof may use, unless another is given.
    pub const DEFAULT_LAST_HEAP: u64 = 1_000_000;

    /// What [`period`] finds, beside the question.
    pub fn find(rules: &HeapRules, to: u64, checkpoint: Option<&Path>, budget: &Budget) -> Result<Self> {
        let (proof, has_theorem) = (period(rules, to, checkpoint, budget)?, rules.has_period_theorem());
        Ok(Self { ruleset: rules.to_string(), to, proved: proof.is_some(), proof, has_theorem })
    }
}
