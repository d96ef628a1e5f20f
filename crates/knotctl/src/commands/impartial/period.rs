//! `knotctl impartial period`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use impartial::{HeapRules, Periodicity, ProvedPeriod};
use solver_support::{Result, store};

use crate::commands::prose::short;
use crate::flags::heap_size;
use crate::input::Inputs;
use crate::output::Answer;
use crate::session::Session;

const EXAMPLES: &str = "\
Examples:
  knotctl impartial period 0.07
  knotctl impartial period 'subtraction({2,5,$a})' --for a=6..20
  knotctl impartial period 0.354 --to 25000000 --checkpoint 354.bin";

/// Prove that a ruleset's Grundy values are periodic
#[derive(Args)]
#[command(after_help = EXAMPLES, mut_arg("words", |words| words.value_name("RULESET")))]
pub(crate) struct ProvePeriod {
    /// The last heap that the proof may use, such as 5000, 10^6 or 2^20
    #[arg(long, value_name = "N", value_parser = heap_size, default_value_t = Periodicity::DEFAULT_LAST_HEAP)]
    to: u64,

    /// Resume from FILE if it exists, and save the work to it
    #[arg(long, value_name = "FILE", conflicts_with_all = ["file", "parameters"])]
    checkpoint: Option<PathBuf>,

    #[command(flatten)]
    inputs: Inputs,
}

impl ProvePeriod {
    pub(super) fn run(self, session: &Session) -> Result<()> {
        let Self { to, checkpoint, inputs } = self;
        checkpoint.as_deref().map(store::destination).transpose()?;
        session.answer_each::<1, _>(inputs, |input, budget| {
            let context = &input.context(budget)?;
            let rules: HeapRules = input.parse::<1, _>(0, |text| HeapRules::parse_in(text, context))?;
            Periodicity::find(&rules, to, checkpoint.as_deref(), &context.budget_left())
        })
    }
}

impl Answer for Periodicity {
    fn columns() -> Vec<impl ToString> {
        vec!["ruleset", "to", "proved", "period", "preperiod", "theorem", "checked_to"]
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let ruleset = short(&self.ruleset);
        match self.proof {
            Some(ProvedPeriod { period, preperiod, theorem, checked_to, .. }) => {
                let by = if theorem == "window" { "a repeated window of values" } else { "the Guy–Smith theorem" };
                writeln!(out, "{ruleset}: period {period} from heap {preperiod}.")?;
                writeln!(out, "  Proved by {by}, from heaps 0 to {checked_to}.")
            }
            None if self.has_theorem => writeln!(out, "{ruleset}: heaps 0 to {} prove no period.", self.to),
            None => {
                writeln!(out, "{ruleset}: no period is proved; that needs an octal game or a finite subtraction set.")
            }
        }
    }
}
