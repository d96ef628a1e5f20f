//! `knotctl impartial genus` and `classify`.

use std::io::{self, Write};

use clap::Args;
use impartial::{Classification, Game, GenusOf, HeapRules, Subject, ValuePair};
use solver_support::{Context, Error, Result};

use super::answer_each_game;
use crate::commands::prose::{counted, short};
use crate::flags::heap_size;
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

    fn notes(&self) -> Vec<String> {
        self.position.remarks()
    }
}

/// Say whether a game is pet, tame or domestic, and list its singular positions
#[derive(Args)]
#[command(
    after_help = "Examples:\n  knotctl impartial classify \"wythoff(6,8)\"\n  knotctl impartial classify kayles --to 12"
)]
pub(crate) struct Classify {
    /// Classify a ruleset, over all its heaps up to N
    #[arg(long, alias = "heaps", value_name = "N", value_parser = heap_size)]
    to: Option<u64>,

    /// List at most N singular positions; they are still all counted
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    max_moves: usize,

    #[command(flatten)]
    inputs: Inputs,
}

impl Classify {
    pub(super) fn run(self, session: &Session) -> Result<()> {
        session.answer_each::<1, _>(self.inputs, |input, budget| {
            let context = &input.context(budget)?;
            let Some(to) = self.to else {
                let game = input.parse::<1, _>(0, |text| position(text, context))?;
                return impartial::classify(&game, self.max_moves, &context.budget_left());
            };
            let rules = input.parse::<1, _>(0, |text| ruleset(text, context))?;
            impartial::classify_heaps(&rules, to, self.max_moves, &context.budget_left())
        })
    }
}

fn position(text: &str, context: &Context) -> Result<Game> {
    Game::parse_in(text, context).map_err(|error| match HeapRules::parse_in(text, context) {
        Ok(_) => Error::input("a ruleset needs a largest heap").at(0..text.len()).with_help("give it with --to N"),
        Err(_) => error,
    })
}

fn ruleset(text: &str, context: &Context) -> Result<HeapRules> {
    match Subject::parse_in(text, context)? {
        Subject::Rules(rules) => Ok(rules),
        Subject::Game(_) => {
            Err(Error::input("--to is for a ruleset such as `kayles`, and this is a position").at(0..text.len()))
        }
    }
}

impl Answer for Classification {
    fn columns() -> Vec<impl ToString> {
        let witnesses = ["pet_witness", "tame_witness", "domestic_witness"];
        [
            &["position", "positions", "pet", "tame", "domestic"][..],
            &witnesses,
            &["singular_count", "truncated", "singular", "ruleset", "to"],
        ]
        .concat()
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let classes = [("pet", &self.pet_witness), ("tame", &self.tame_witness), ("domestic", &self.domestic_witness)];
        let verdicts =
            classes.map(|(class, witness)| format!("{}{class}", if witness.is_some() { "not " } else { "" }));
        let subject = match self.ruleset.as_ref().zip(self.to) {
            Some((ruleset, to)) => format!("{} to heap {to}", short(ruleset)),
            None => short(&self.position),
        };
        writeln!(out, "{subject}: {}, over {}.", verdicts.join(", "), counted(&self.positions, "position"))?;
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

    fn notes(&self) -> Vec<String> {
        self.position.remarks()
    }
}
