//! `knotctl impartial sequence`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use impartial::{HeapRules, Play, Sequence, Summary};
use serde::{Serialize, Serializer};
use solver_support::{Error, Result, store};

use super::Convention;
use crate::commands::picture::PictureFile;
use crate::commands::prose::{counted, short};
use crate::flags::heap_size;
use crate::input::Inputs;
use crate::output::Answer;
use crate::session::Session;

const MAX_LISTED_HEAP: u64 = 100_000_000;
/// What a value takes on its way out, when a row is made in memory.
const BYTES_PER_LISTED_VALUE: u64 = 16;
const HEAPS_PER_CHECK: u64 = 1 << 16;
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

    /// Plot the values, with their period marked, in FILE: .svg, .tikz or .tex
    #[arg(long, value_name = "FILE", conflicts_with_all = ["file", "parameters"])]
    plot: Option<PictureFile>,

    #[command(flatten)]
    inputs: Inputs,
}

#[derive(Serialize)]
struct Listing {
    ruleset: String,
    play: Play,
    to: u64,
    #[serde(flatten)]
    summary: Option<Summary>,
    #[serde(skip_serializing_if = "Option::is_none")]
    period: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    preperiod: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "each_value")]
    values: Option<Sequence>,
}

fn each_value<S: Serializer>(values: &Option<Sequence>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(values.iter().flat_map(Sequence::iter))
}

impl ListValues {
    pub(super) fn run(self, session: &Session) -> Result<()> {
        let Self { to, summary, convention, checkpoint, plot, inputs } = self;
        if (!summary || plot.is_some()) && to > MAX_LISTED_HEAP {
            return Err(Error::at_most("the last heap of a list or plot may be", MAX_LISTED_HEAP, "")
                .with_help("--summary alone goes further"));
        }
        check_outputs(checkpoint.as_deref(), plot.as_ref())?;
        session.answer_each::<1, _>(inputs, |input, budget| {
            let context = &input.context(budget)?;
            let (rules, play): (HeapRules, _) =
                (input.parse::<1, _>(0, |text| HeapRules::parse_in(text, context))?, convention.play());
            let budget = &context.budget_left();
            budget.require_memory(if summary { 0 } else { to * BYTES_PER_LISTED_VALUE }, "listing the values")?;
            let values = match play {
                Play::Normal => impartial::sequence(&rules, to, checkpoint.as_deref(), budget)?,
                Play::Misere => Sequence::misere(&rules, to, budget)?,
            };
            if let Some(file) = &plot {
                let in_time = |&(heap, _): &(u64, u64)| heap % HEAPS_PER_CHECK != 0 || budget.check().is_ok();
                let points = (0..).zip(values.iter()).take_while(in_time).map(|(_, value)| value);
                let canvas = figures::plot(points, to, values.summary().max, values.repetition());
                // A budget that is spent stays so, and so a plot that was cut short is never written.
                budget.check()?;
                file.write(canvas, format!("{rules} in {play} play"))?;
            }
            let (preperiod, period) = values.repetition().unzip();
            let (summary, values) = if summary { (Some(values.summary()), None) } else { (None, Some(values)) };
            Ok(Listing { ruleset: rules.to_string(), play, to, summary, period, preperiod, values })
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
