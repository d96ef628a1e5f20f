//! A position's reduction, step by step, checked before it is given out.

use knot_core::{
    Diagram, Part, PhonyMove, PhonyStep, Piece, Position, Rational, Step, Summand, check_phony_moves, check_trace,
    reduce_diagram,
};
use num_bigint::BigUint;
use num_traits::One;
use serde::Serialize;
use solver_support::{Budget, ErrorKind, Limit, Result, json};

use crate::certificate::check_reduct;
use crate::{Argument, Solver, summands};

/// The steps on a larger diagram don't each show the shadow, which would take quadratic space.
const MAX_CROSSINGS_SHOWN: usize = 500;

/// Where a reduction's steps lead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// To an odd-even shadow, `[]` or a shadow of Lemma 7, which decides the class (Lemma 8). From a shadow that isn't
    /// rational, to the one that proves the most.
    #[default]
    Class,
    /// To `[]` (Lemma 3). From a shadow that isn't rational, as far as the moves go.
    Unknot,
}

/// What phony moves prove of a position, with the steps that show it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Reduction {
    /// The position.
    #[serde(serialize_with = "json::text")]
    pub position: Position,
    /// The same in the paper's notation, if it is rational. The steps then start from that.
    #[serde(serialize_with = "json::optional_text")]
    pub rational: Option<Rational>,
    /// What Lemma 1 and phony Reidemeister 1 moves leave.
    #[serde(serialize_with = "json::text")]
    pub reduced: Position,
    /// Whether that is an odd-even shadow.
    pub odd_even: bool,
    /// Whether the shadow is in Z0, if the theorems say.
    pub zero: Option<bool>,
    /// A bound on X. Of one shadow it needs no play: 0, or 2 if Theorems 4 and 7 prove nothing.
    pub x_at_most: u8,
    /// A bound on Y. Of one shadow it needs no play: 2, or 0 if Theorems 4 and 7 prove nothing.
    pub y_at_least: u8,
    /// The shadow that it reduces to and that the bounds come from, with its rational pieces in the paper's notation.
    #[serde(serialize_with = "json::text")]
    pub bounds_from: Position,
    /// What is left when no kinks, twins or cancelling crossings are.
    #[serde(serialize_with = "json::text")]
    pub core: Position,
    /// X, unless the core is too large to play.
    pub x: Option<u8>,
    /// Y, unless neither a reduct nor play settles it.
    pub y: Option<u8>,
    /// What X and Y rest on.
    #[serde(skip)]
    pub argument: Argument,
    /// The steps to the goal. Of a sum or a pseudodiagram, they lead to the core.
    pub steps: Vec<ReductionStep>,
}

/// A run of equal moves.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ReductionStep {
    /// The name of the paper's rule.
    pub rule: &'static str,
    /// The rule in words.
    #[serde(skip)]
    pub description: String,
    /// In a sum, the term that it acts in, from 1. Regions and crossings are then numbered within one copy of that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub term: Option<usize>,
    /// In a list of twist regions, the region where the first move acts, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub region: Option<usize>,
    /// In any other, the crossings that the move removes, numbered from 1 as at the start.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub crossings: Vec<usize>,
    /// How many times the rule is used.
    #[serde(serialize_with = "json::integer")]
    pub times: BigUint,
    /// The shadow afterwards. Of the steps on a large diagram, only the last has it.
    #[serde(serialize_with = "json::optional_text")]
    pub position: Option<Position>,
}

impl ReductionStep {
    fn of_rule(step: &Step) -> Self {
        Self {
            rule: step.rule().name(),
            description: step.rule().to_string(),
            term: None,
            region: Some(step.place() + 1),
            crossings: Vec::new(),
            times: step.times().clone(),
            position: Some(step.result().clone().into()),
        }
    }

    fn of_step(step: &PhonyStep, is_list: bool) -> Self {
        const ONE: (&str, &str) = ("phony-reidemeister-1", "phony Reidemeister 1 move");
        const TWO: (&str, &str) = ("phony-reidemeister-2", "phony Reidemeister 2 move");
        let ((rule, description), sites, times) = match step {
            PhonyStep::Kink(site) => (ONE, vec![*site], BigUint::one()),
            PhonyStep::Twins(twins) => (TWO, twins.clone(), (twins.len() / 2).into()),
            PhonyStep::Shorten { region, pairs } => (TWO, vec![*region], pairs.clone()),
            PhonyStep::Cancel(a, b) => (("reidemeister-2", "Reidemeister 2 move"), vec![*a, *b], BigUint::one()),
            PhonyStep::Join { region, .. } => {
                (("join", "joining two regions (Lemma 1)"), vec![*region], BigUint::one())
            }
            _ => unreachable!("the two crates are released together"),
        };
        let mut numbers: Vec<_> = sites.into_iter().map(|site| site + 1).collect();
        numbers.sort_unstable();
        let region = numbers.pop_if(|_| is_list);
        Self {
            rule,
            description: description.to_owned(),
            term: None,
            region,
            crossings: numbers,
            times,
            position: None,
        }
    }

    fn of_phony_move(next: &PhonyMove) -> Self {
        let step = match *next {
            PhonyMove::One(kink) => PhonyStep::Kink(kink),
            PhonyMove::Two(a, b) => PhonyStep::Twins(vec![a, b]),
        };
        Self::of_step(&step, false)
    }
}

/// Reduces any position, playing out cores of up to [`Reduction::DEFAULT_MAX_PRECROSSINGS`].
pub fn reduce(position: &Position, goal: Goal, budget: &Budget) -> Result<Reduction> {
    Solver::default().with_max_precrossings(Reduction::DEFAULT_MAX_PRECROSSINGS).reduce(position, goal, budget)
}

impl Reduction {
    /// Up to this many free precrossings, X and Y take a fraction of a second.
    pub const DEFAULT_MAX_PRECROSSINGS: u32 = 18;

    /// What is known with no steps listed.
    fn of_argument(position: &Position, argument: Argument) -> Self {
        let core = argument.core.clone().expect("the core has been found");
        Self {
            position: position.clone(),
            rational: None,
            reduced: position.clone(),
            odd_even: false,
            zero: (argument.x.at_least + argument.y.at_least > 0).then_some(false),
            x_at_most: argument.x.at_most,
            y_at_least: argument.y.at_least,
            bounds_from: argument.reduct.clone().unwrap_or_else(|| core.clone()),
            core,
            x: argument.x.exact(),
            y: argument.y.exact(),
            argument,
            steps: Vec::new(),
        }
    }
}

impl Solver {
    /// Reduces any position. X and Y are left open where they would take play past this solver's limit or the budget.
    pub fn reduce(&self, position: &Position, goal: Goal, budget: &Budget) -> Result<Reduction> {
        position.cut_into_pieces(budget)?;
        // The steps come first, so that running out of time in play doesn't lose them.
        let by_steps = with_steps(Reduction::of_argument(position, self.core_alone(position, budget)?), goal, budget)?;
        let played = match self.argue(position, budget) {
            Err(error) if error.kind() == ErrorKind::Limit(Limit::Time) => return Ok(by_steps),
            argument => Reduction::of_argument(position, argument?),
        };
        let zero = by_steps.zero.or(played.zero);
        Ok(match lone_shadow(position) {
            Some(_) => Reduction { x: played.x, y: played.y, argument: played.argument, ..by_steps },
            None => Reduction {
                reduced: by_steps.reduced,
                odd_even: by_steps.odd_even,
                zero,
                steps: by_steps.steps,
                ..played
            },
        })
    }
}

fn lone_shadow(position: &Position) -> Option<&Summand> {
    summands::lone_summand(position).filter(|summand| summand.crossings() == summand.precrossings())
}

fn with_steps(known: Reduction, goal: Goal, budget: &Budget) -> Result<Reduction> {
    let Some(shadow) = lone_shadow(&known.position).cloned() else { return to_core(known, budget) };
    if let Some(rational) = shadow.as_rational() {
        return of_rational(known, rational, goal, budget);
    }
    let diagram = shadow.to_diagram()?;
    match as_rational(known.position.terms()[0].pieces()) {
        Some(rational) => of_rational(known, &rational, goal, budget),
        None => of_diagram(known, &diagram, goal, budget),
    }
}

/// Takes each term of a sum or a pseudodiagram to its core.
fn to_core(mut known: Reduction, budget: &Budget) -> Result<Reduction> {
    let (mut reduced, terms) = (Vec::new(), known.position.terms());
    for (index, term) in terms.iter().enumerate() {
        budget.check()?;
        let whole = Part::from(term.summand().clone());
        let core = whole.core(budget)?;
        check_reduct(term.summand(), &core, budget)?;
        let (number, is_list) = ((terms.len() > 1).then_some(index + 1), term.summand().as_rational().is_some());
        known.steps.extend(
            core.steps.iter().map(|step| ReductionStep { term: number, ..ReductionStep::of_step(step, is_list) }),
        );
        let tidied = whole.tidied(budget)?.parts;
        tidied.iter().try_for_each(|part| part.pieces_within(budget).map(drop))?;
        reduced.extend(
            tidied
                .iter()
                .flat_map(|part| summands::in_notation(part.pieces()))
                .map(|summand| (summand, term.copies().clone())),
        );
    }
    if let Some(last) = known.steps.last_mut() {
        last.position = Some(known.core.clone());
    }
    let is_odd_even = |summand: &Summand| summand.as_rational().is_some_and(Rational::is_odd_even);
    let is_zero = reduced.iter().all(|(summand, _)| is_odd_even(summand));
    let reduced = Position::sum(reduced);
    let odd_even = summands::lone_summand(&reduced).is_some_and(is_odd_even);
    Ok(Reduction { reduced, odd_even, zero: is_zero.then_some(true), ..known })
}

fn as_rational(pieces: impl IntoIterator<Item = Piece>) -> Option<Rational> {
    let pieces: Vec<_> = pieces.into_iter().collect();
    match &pieces[..] {
        [] => Some(Rational::default()),
        [only] => only.as_rational().cloned(),
        _ => None,
    }
}

fn of_rational(known: Reduction, shadow: &Rational, goal: Goal, budget: &Budget) -> Result<Reduction> {
    let reduction = knot_core::reduce(shadow, budget)?;
    let to_unknot = (goal == Goal::Unknot).then(|| knot_core::reduce_to_unknot(shadow, budget)).transpose()?;
    let trace = to_unknot.as_ref().unwrap_or(reduction.trace());
    check_trace(trace)?;
    Ok(Reduction {
        rational: Some(shadow.clone()),
        reduced: reduction.reduced().clone().into(),
        odd_even: reduction.odd_even(),
        zero: Some(reduction.zero()),
        x_at_most: 0,
        y_at_least: if reduction.zero() { 0 } else { 2 },
        bounds_from: reduction.trace().end().clone().into(),
        steps: trace.steps().iter().map(ReductionStep::of_rule).collect(),
        ..known
    })
}

fn of_diagram(known: Reduction, shadow: &Diagram, goal: Goal, budget: &Budget) -> Result<Reduction> {
    // Several copies of the graph, its pieces and its moves are held at once.
    const BYTES_PER_CROSSING: u64 = 1 << 10;
    budget.require_memory(shadow.crossings() as u64 * BYTES_PER_CROSSING, "the list of steps")?;
    let reduction = reduce_diagram(shadow, budget)?;
    for path in [&reduction.best, &reduction.longest] {
        check_phony_moves(shadow, &path.moves, &path.end)?;
    }
    let path = if goal == Goal::Unknot { &reduction.longest } else { &reduction.best };
    let mut steps: Vec<_> = path.moves.iter().map(ReductionStep::of_phony_move).collect();
    if shadow.crossings() <= MAX_CROSSINGS_SHOWN {
        steps.iter_mut().zip(path.shadows(shadow)).for_each(|(step, after)| step.position = Some(whole(after)));
    } else if let Some(last) = steps.last_mut() {
        last.position = Some(whole(path.end.clone()));
    }
    let rational = as_rational(Summand::from(reduction.reduced.clone()).pieces_within(budget)?)
        .map(|rational| rational.simplified().0);
    Ok(Reduction {
        rational: None,
        odd_even: rational.as_ref().is_some_and(Rational::is_odd_even),
        reduced: rational.map_or_else(|| reduction.reduced.clone().into(), Position::from),
        zero: reduction.zero,
        x_at_most: if reduction.proved.x0 { 0 } else { 2 },
        y_at_least: if reduction.proved.y2 { 2 } else { 0 },
        bounds_from: summands::in_notation(Summand::from(reduction.best.end).pieces_within(budget)?)
            .into_iter()
            .collect(),
        steps,
        ..known
    })
}

fn whole(shadow: Diagram) -> Position {
    if shadow.crossings() == 0 { Rational::default().into() } else { shadow.into() }
}
