//! One solved diagram, and the totals of many.

use knot_core::{Position, Resolutions};
use num_traits::ToPrimitive;
use serde::{Deserialize, Serialize, Serializer};
use solver_support::{Budget, Result, json};

use super::Family;
use crate::reduction::unless_refused;
use crate::{Class, ClassFacts, Method, Player, Solver};

/// One diagram of a census.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Row {
    /// The diagram.
    #[serde(serialize_with = "json::text")]
    pub position: Position,
    /// The alternating knot on a shadow of up to 12 crossings. The pseudo family has no names.
    pub name: Option<&'static str>,
    /// How many of its resolutions are the unknot.
    pub unknots: u64,
    /// Its class and winners.
    #[serde(flatten)]
    pub facts: ClassFacts,
    /// Whether it is rational, up to flypes.
    pub rational: bool,
    /// Whether it is the first row of its flype class. Always true outside the prime and core families.
    #[serde(skip)]
    pub opens_flype_class: bool,
}

impl Row {
    pub(super) fn solve(position: Position, budget: &Budget) -> Result<Self> {
        let facts = Solver::default().class(&position, budget)?.facts;
        Self::with_facts(position, facts, budget)
    }

    /// The same row, for a prime shadow. `auto` plays small ones out, which is quick for one but slow for thousands.
    pub(super) fn solve_by_reduction(position: Position, budget: &Budget) -> Result<Self> {
        match unless_refused(Solver::default().with_method(Method::Reduction).class(&position, budget))? {
            Some(reduced) => Self::with_facts(position, reduced.facts, budget),
            None => Self::solve(position, budget),
        }
    }

    fn with_facts(position: Position, facts: ClassFacts, budget: &Budget) -> Result<Self> {
        let unknots = Resolutions::of(&position)?.unknots(budget)?.to_u64().expect("a census has few crossings");
        let rational = position.terms()[0].pieces().all(|piece| piece.as_rational().is_some());
        Ok(Self { position, name: None, unknots, facts, rational, opens_flype_class: true })
    }
}

/// The totals of some rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// How many rows there are.
    pub shadows: u64,
    /// How many flype classes they make, in the prime and core families.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub flype_classes: Option<u64>,
    /// How many the Knotter wins, moving first or second.
    pub knotter_always: u64,
    /// How many the Unknotter wins, moving first or second.
    pub unknotter_always: u64,
    /// How many the first player wins.
    pub first_player: u64,
    /// How many the second player wins.
    pub second_player: u64,
    /// One bit for each class that occurs.
    #[serde(serialize_with = "count_bits")]
    classes: u64,
}

/// A summary as a checkpoint holds it. The order of the fields is part of that format.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Totals {
    shadows: u64,
    /// 0 in a family that has none.
    flype_classes: u64,
    knotter_always: u64,
    unknotter_always: u64,
    first_player: u64,
    second_player: u64,
    /// One bit for each class that occurs.
    classes: u64,
}

impl Totals {
    /// The totals of two sets of rows together.
    pub(super) fn combined(self, other: Self) -> Self {
        Self {
            shadows: self.shadows.saturating_add(other.shadows),
            flype_classes: self.flype_classes.saturating_add(other.flype_classes),
            knotter_always: self.knotter_always.saturating_add(other.knotter_always),
            unknotter_always: self.unknotter_always.saturating_add(other.unknotter_always),
            first_player: self.first_player.saturating_add(other.first_player),
            second_player: self.second_player.saturating_add(other.second_player),
            classes: self.classes | other.classes,
        }
    }

    pub(super) fn largest_count(self) -> u64 {
        let outcomes = [self.knotter_always, self.unknotter_always, self.first_player, self.second_player];
        outcomes.into_iter().fold(self.shadows.max(self.flype_classes), u64::max)
    }
}

impl Summary {
    /// The totals of no rows.
    pub fn new(family: Family) -> Self {
        Self::from_totals(family, Totals::default())
    }

    /// Counts one more row.
    pub fn add(&mut self, row: &Row) {
        self.shadows += 1;
        self.flype_classes = self.flype_classes.map(|count| count + u64::from(row.opens_flype_class));
        *match (row.facts.outcome.knotter_first, row.facts.outcome.unknotter_first) {
            (Player::Knotter, Player::Knotter) => &mut self.knotter_always,
            (Player::Unknotter, Player::Unknotter) => &mut self.unknotter_always,
            (Player::Knotter, Player::Unknotter) => &mut self.first_player,
            (Player::Unknotter, Player::Knotter) => &mut self.second_player,
        } += 1;
        self.classes |= 1 << row.facts.class.index();
    }

    /// The classes of V that occur. JSON gives their number.
    pub fn classes(&self) -> impl Iterator<Item = Class> {
        Class::all().filter(|class| self.classes >> class.index() & 1 == 1)
    }

    pub(super) fn totals(&self) -> Totals {
        let Self { shadows, knotter_always, unknotter_always, first_player, second_player, classes, .. } = *self;
        let flype_classes = self.flype_classes.unwrap_or(0);
        Totals { shadows, flype_classes, knotter_always, unknotter_always, first_player, second_player, classes }
    }

    pub(super) fn from_totals(family: Family, totals: Totals) -> Self {
        let Totals { shadows, knotter_always, unknotter_always, first_player, second_player, classes, .. } = totals;
        let flype_classes = matches!(family, Family::Prime | Family::Core).then_some(totals.flype_classes);
        Self { shadows, flype_classes, knotter_always, unknotter_always, first_player, second_player, classes }
    }
}

fn count_bits<S: Serializer>(bits: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_u32(bits.count_ones())
}
