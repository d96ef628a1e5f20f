//! `knotctl impartial sequence`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use impartial::{HeapRules, Listing, Sequence, Summary};
use solver_support::{Error, Result, store};

use super::Convention;
use crate::commands::picture::PictureFile;
use crate::commands::prose::{counted, short};
use crate::flags::heap_size;
use crate::input::Inputs;
use crate::output::Answer;
use crate::session::Session;

const VALUES_PER_LINE: u64 = 20;

const EXAMPLES: &str = "\
Examples:
  knotctl impartial sequence kayles --to 100
  knotctl impartial sequence 0.6 --to 2^20 --summary --checkpoint officers.bin
  knotctl impartial sequence 'subtraction({1,$a})' --for a=2..9 --to 20";

/// List the Grundy values of a ruleset's single heaps
#[derive(Args)]
#[command(after_help = EXAMPLES, mut_arg("words", |words| words.value_name("RULESET")))]
pub(crate) struct ListValues {
    /// The last heap, such as 5000, 10^6 or 2^20
    #[arg(long, value_name = "N", value_parser = heap_size)]
    to: u64,

    /// Give only the last value, the greatest, and the count of zeros
    #[arg(long)]
    summary: bool,

    #[command(flatten)]
    convention: Convention,

    /// Resume from FILE if it exists, and save the work to it
    #[arg(long, value_name = "FILE", conflicts_with_all = ["misere", "file", "parameters"])]
    checkpoint: Option<PathBuf>,

    /// Plot the values, with their period marked, in FILE: .svg, .png, .tikz or .tex
    #[arg(long, value_name = "FILE", conflicts_with_all = ["file", "parameters"])]
    plot: Option<PictureFile>,

    #[command(flatten)]
    inputs: Inputs,
}

impl ListValues {
    pub(super) fn run(self, session: &Session) -> Result<()> {
        let Self { to, summary, convention, checkpoint, plot, inputs } = self;
        if !summary || plot.is_some() {
            Listing::require_listable(to).map_err(|error| error.with_help("--summary alone goes further"))?;
        }
        check_outputs(checkpoint.as_deref(), plot.as_ref())?;
        session.answer_each::<1, _>(inputs, |input, budget| {
            let context = &input.context(budget)?;
            let (rules, play): (HeapRules, _) =
                (input.parse::<1, _>(0, |text| HeapRules::parse_in(text, context))?, convention.play());
            let budget = &context.budget_left();
            Listing::require_memory(if summary { 0 } else { to }, budget)?;
            let values = Sequence::in_play(&rules, play, to, checkpoint.as_deref(), budget)?;
            if let Some(file) = &plot {
                file.write(figures::plot_sequence(&values, budget)?, format!("{rules} in {play} play"))?;
            }
            Ok(if summary { Listing::in_brief(&rules, play, values) } else { Listing::in_full(&rules, play, values) })
        })
    }
}

fn check_outputs(checkpoint: Option<&Path>, plot: Option<&PictureFile>) -> Result<()> {
    match (checkpoint.map(store::destination).transpose()?, plot.map(PictureFile::destination).transpose()?) {
        (Some(checkpoint), Some(plot)) if checkpoint == plot => {
            Err(Error::input(format!("--checkpoint and --plot both name {}", plot.display()))
                .with_help("give each a file of its own"))
        }
        _ => Ok(()),
    }
}

impl Answer for Listing {
    fn columns() -> Vec<impl ToString> {
        vec!["ruleset", "play", "to", "last", "max", "zeros", "period", "preperiod", "values"]
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        write!(out, "{}, heaps 0 to {} in {} play:", short(&self.ruleset), self.to, self.play)?;
        if let Some(Summary { last, max, zeros, .. }) = self.summary {
            write!(out, " last value {last}, greatest {max}, {}.", counted(&zeros, "zero"))?;
        }
        if let Some(values) = &self.values {
            let [heap_width, width] = [self.to, values.summary().max].map(|number| number.to_string().len());
            for (heap, value) in (0..).zip(values.iter()) {
                if heap % VALUES_PER_LINE == 0 {
                    write!(out, "\n  {heap:heap_width$}:")?;
                }
                write!(out, " {value:width$}")?;
            }
        }
        writeln!(out)?;
        let Some((period, preperiod)) = self.period.zip(self.preperiod) else { return Ok(()) };
        writeln!(out, "  The values have the proved period {period} from heap {preperiod}.")
    }
}
