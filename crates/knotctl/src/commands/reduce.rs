//! `knotctl reduce`.

use std::io::{self, Write};

use clap::Args;
use knot_game::{Goal, Reduction, ReductionStep, Solver};
use solver_support::Result;

use super::game::Positions;
use super::prose::{self, short};
use crate::output::Answer;
use crate::session::Session;

const EXAMPLES: &str = "\
Examples:
  knotctl reduce \"[(4),(2),(1),(4)]\"
  knotctl reduce \"[(3),(1),(3)]\" --to-unknot
  knotctl reduce 8_5
  knotctl reduce \"[1(41),(41),(1),2(40)] + 9_40\"";

/// Reduce a position by phony Reidemeister moves, step by step, and find its core
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Reduce {
    /// Go on to the unknot (Lemma 3), or as near as the moves come
    #[arg(long)]
    to_unknot: bool,

    /// Leave X or Y open rather than play a game with more positions than N free precrossings have
    #[arg(long, value_name = "N", default_value_t = Reduction::DEFAULT_MAX_PRECROSSINGS, help_heading = "Limits")]
    max_precrossings: u32,

    #[command(flatten)]
    positions: Positions,
}

impl Reduce {
    pub(super) fn run(self, session: &Session) -> Result<()> {
        let goal = if self.to_unknot { Goal::Unknot } else { Goal::Class };
        let solver = Solver::default().with_max_precrossings(self.max_precrossings);
        self.positions.answer_each(session, |position, budget| solver.reduce(position, goal, budget))
    }
}

impl Answer for Reduction {
    fn columns() -> Vec<impl ToString> {
        let bounds = ["position", "rational", "reduced", "odd_even", "zero", "x_at_most", "y_at_least", "bounds_from"];
        [&bounds[..], &["steps", "core", "x", "y"]].concat()
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        match &self.rational {
            Some(rational) => write_theorem_7(out, self, &short(rational))?,
            None => write_core(out, self)?,
        }
        let Some(last) = self.steps.last() else { return Ok(()) };
        let after = |step: &ReductionStep| step.position.as_ref().map_or_else(String::new, short);
        writeln!(out, "  Steps to {}:", after(last))?;
        if self.rational.is_some() {
            return prose::write_list(out, "step", self.steps.iter().map(|step| [after(step), in_region(step)]));
        }
        prose::write_list(out, "step", self.steps.iter().map(|step| [place(step), with_times(step)]))
    }
}

fn write_theorem_7(out: &mut dyn Write, reduction: &Reduction, rational: &str) -> io::Result<()> {
    let (verdict, what) = match (reduction.zero, reduction.odd_even) {
        (Some(true), true) => ("in Z0", "an odd-even shadow"),
        (Some(true), false) => ("in Z0", "the unknot"),
        _ => ("in X0 and Y2", "which is not an odd-even shadow"),
    };
    let position = short(&reduction.position);
    writeln!(out, "{position}: {verdict}, by Theorem 7.")?;
    if position != rational {
        writeln!(out, "  Up to flypes, it is the rational shadow {rational}.")?;
    }
    writeln!(out, "  Lemma 1 and phony Reidemeister 1 moves leave {}, {what}.", short(&reduction.reduced))
}

fn write_core(out: &mut dyn Write, reduction: &Reduction) -> io::Result<()> {
    let verdict = |name: &str, value: Option<u8>| {
        value.map_or(format!("{name} is not known"), |value| format!("{name} = {value}"))
    };
    let zero = if reduction.zero == Some(true) { ", and it is in Z0" } else { "" };
    writeln!(
        out,
        "{}: {}, {}{zero}.",
        short(&reduction.position),
        verdict("X", reduction.x),
        verdict("Y", reduction.y)
    )?;
    if reduction.x.is_none() {
        let size = prose::counted(&reduction.core.crossings(), "crossing");
        writeln!(out, "    The core has {size}, and is past --max-precrossings, --memory or --timeout.")?;
    }
    prose::write_argument(out, &reduction.argument)
}

fn with_times(step: &ReductionStep) -> String {
    step.description.clone() + &times(step)
}

fn times(step: &ReductionStep) -> String {
    if step.times.bits() > 1 { format!(", {} times", short(&step.times)) } else { String::new() }
}

fn in_region(step: &ReductionStep) -> String {
    format!("{}, at region {}{}", step.description, step.region.unwrap_or_default(), times(step))
}

fn place(step: &ReductionStep) -> String {
    let within = match (step.region, &step.crossings[..]) {
        (Some(region), _) => format!("region {region}"),
        (None, [only]) => format!("crossing {only}"),
        (None, [first, second]) => format!("crossings {first} and {second}"),
        (None, all) => format!("{} crossings, from {}", all.len(), all.first().unwrap_or(&0)),
    };
    step.term.map_or(within.clone(), |term| format!("summand {term}, {within}"))
}
