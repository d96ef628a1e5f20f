//! `knotctl impartial genus` and `classify`.

use std::io::{self, Write};

use clap::Args;
use impartial::{Classification, GenusOf, ValuePair};
use solver_support::Result;

use super::answer_each_game;
use crate::commands::prose::{counted, short};
use crate::input::Inputs;
use crate::output::{Answer, abbreviate};
use crate::session::Session;

/// Find the genus: the Grundy value, and the misère values beside heaps of 2
#[derive(Args)]
#[command(after_help = "Example:\n  knotctl impartial genus \"kayles(5)\"")]
pub(crate) struct FindGenus {
    #[command(flatten)]
    inputs: Inputs,
}

impl FindGenus {
    pub(super) fn run(self, session: &Session) -> Result<()> {
        answer_each_game(session, self.inputs, GenusOf::find)
    }
}

impl Answer for GenusOf {
    fn columns() -> Vec<impl ToString> {
        vec!["position", "genus"]
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}: genus {}.", short(&self.position), self.genus)
    }
}

/// Say whether a game is pet, tame or domestic, and list its singular positions
#[derive(Args)]
#[command(after_help = "Example:\n  knotctl impartial classify \"wythoff(6,8)\"")]
pub(crate) struct Classify {
    /// List at most N singular positions; they are still all counted
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    max_moves: usize,

    #[command(flatten)]
    inputs: Inputs,
}

impl Classify {
    pub(super) fn run(self, session: &Session) -> Result<()> {
        answer_each_game(session, self.inputs, |game, budget| impartial::classify(game, self.max_moves, budget))
    }
}

impl Answer for Classification {
    fn columns() -> Vec<impl ToString> {
        let witnesses = ["pet_witness", "tame_witness", "domestic_witness"];
        [
            &["position", "positions", "pet", "tame", "domestic"][..],
            &witnesses,
            &["singular_count", "truncated", "singular"],
        ]
        .concat()
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let classes = [("pet", &self.pet_witness), ("tame", &self.tame_witness), ("domestic", &self.domestic_witness)];
        let verdicts =
            classes.map(|(class, witness)| format!("{}{class}", if witness.is_some() { "not " } else { "" }));
        writeln!(
            out,
            "{}: {}, over {}.",
            short(&self.position),
            verdicts.join(", "),
            counted(&self.positions, "position")
        )?;
        for (class, witness) in classes {
            if let Some(ValuePair { position, normal, misere, .. }) = witness {
                writeln!(
                    out,
                    "  Not {class}: {} has normal value {normal} and misère value {misere}.",
                    short(position)
                )?;
            }
        }
        writeln!(
            out,
            "  {}: {}",
            counted(&self.singular_count, "singular position"),
            abbreviate(&self.singular.join("; "), 600)
        )
    }
}
