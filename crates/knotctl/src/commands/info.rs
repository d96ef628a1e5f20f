//! `knotctl info`.

use std::fmt::Display;
use std::io::{self, Write};

use clap::Args;
use knot_game::{Info, LinkInfo};
use solver_support::{Error, Result};

use super::game::Positions;
use super::prose::{counted, short};
use crate::output::{Answer, abbreviate};
use crate::session::Session;

const EXAMPLES: &str = "\
Examples:
  knotctl info \"knot(7_4)\"
  knotctl info \"[3,1,3] + [2,2]\" --json
  knotctl info \"link(L6a4)\" --link";

/// Count a position's crossings and summands, and give a finished one's invariants
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Describe {
    #[command(flatten)]
    positions: Positions,

    /// Take a link of any number of components, and give its linking numbers
    #[arg(long)]
    link: bool,
}

impl Describe {
    pub(super) fn run(self, session: &Session) -> Result<()> {
        if self.link {
            return self.positions.answer_each_link(session, knot_game::link_info, LinkInfo::shows_handedness);
        }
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
        self.invariants
            .iter()
            .flat_map(|found| refusals(found.determinant.as_ref().err(), found.jones.as_ref().err()))
            .collect()
    }
}

impl Answer for LinkInfo {
    fn columns() -> Vec<impl ToString> {
        vec!["position", "crossings", "precrossings", "components", "linking_numbers", "determinant", "jones"]
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let size = format!("{}, with {}", counted(&self.components, "component"), counted(&self.crossings, "crossing"));
        let Some(invariants) = &self.invariants else {
            return writeln!(out, "{}: {size}, {} unresolved.", short(&self.position), short(&self.precrossings));
        };
        writeln!(out, "{}: {size}.", short(&self.position))?;
        let pairs = invariants.linking_numbers.iter().enumerate().flat_map(|(row, numbers)| {
            numbers
                .iter()
                .enumerate()
                .skip(row + 1)
                .map(move |(column, number)| format!("{number} ({} and {})", row + 1, column + 1))
        });
        if self.components > 1 {
            writeln!(out, "  Linking numbers   {}", abbreviate(&pairs.collect::<Vec<_>>().join(", "), 400))?;
        }
        writeln!(out, "  Determinant       {}", value(&invariants.determinant))?;
        writeln!(out, "  Jones polynomial  {}", value(&invariants.jones))
    }

    fn notes(&self) -> Vec<String> {
        self.invariants
            .iter()
            .flat_map(|found| refusals(found.determinant.as_ref().err(), found.jones.as_ref().err()))
            .collect()
    }
}

fn refusals<'a>(determinant: Option<&'a Error>, jones: Option<&'a Error>) -> impl Iterator<Item = String> + 'a {
    let named = [("determinant", determinant), ("Jones polynomial", jones)];
    named.into_iter().filter_map(|(what, error)| Some(format!("no {what} is given: {}", error?)))
}

fn value(invariant: &Result<impl Display>) -> String {
    invariant.as_ref().map_or("past a limit".to_owned(), |value| abbreviate(&value.to_string(), 400).into_owned())
}
