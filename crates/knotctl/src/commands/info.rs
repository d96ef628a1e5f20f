//! `knotctl info`.

use std::fmt::Display;
use std::io::{self, Write};

use clap::Args;
use knot_game::Info;
use solver_support::Result;

use super::game::Positions;
use super::prose::{counted, short};
use crate::output::{Answer, abbreviate};
use crate::session::Session;

const EXAMPLES: &str = "\
Examples:
  knotctl info \"knot(7_4)\"
  knotctl info \"[3,1,3] + [2,2]\" --json";

/// Count a position's crossings and summands, and give a finished one's invariants
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Describe {
    #[command(flatten)]
    positions: Positions,
}

impl Describe {
    pub(super) fn run(self, session: &Session) -> Result<()> {
        self.positions.answer_each_handed(session, knot_game::info, Info::shows_handedness)
    }
}

impl Answer for Info {
    fn columns() -> Vec<impl ToString> {
        vec!["position", "crossings", "precrossings", "summands", "unknot", "determinant", "jones", "fraction"]
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let position = short(&self.position);
        let (crossings, summands) = (counted(&self.crossings, "crossing"), counted(&self.summands, "summand"));
        let Some(invariants) = &self.invariants else {
            return writeln!(out, "{position}: {crossings}, {} unresolved, in {summands}.", short(&self.precrossings));
        };
        let verdict = if invariants.unknot { "the unknot" } else { "knotted" };
        writeln!(out, "{position}: {verdict}, with {crossings} in {summands}.")?;
        writeln!(out, "  Determinant       {}", value(&invariants.determinant))?;
        writeln!(out, "  Jones polynomial  {}", value(&invariants.jones))?;
        invariants.fraction.iter().try_for_each(|fraction| writeln!(out, "  Fraction          {}", short(fraction)))
    }

    fn notes(&self) -> Vec<String> {
        let refusals = self.invariants.iter().flat_map(|found| {
            [("determinant", found.determinant.as_ref().err()), ("Jones polynomial", found.jones.as_ref().err())]
        });
        refusals.filter_map(|(what, error)| Some(format!("no {what} is given: {}", error?))).collect()
    }
}

fn value(invariant: &Result<impl Display>) -> String {
    invariant.as_ref().map_or("past a limit".to_owned(), |value| abbreviate(&value.to_string(), 400).into_owned())
}
