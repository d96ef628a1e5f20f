//! `knotctl impartial quotient`.

use std::io::{self, Write};

use clap::Args;
use impartial::{Quotient, Stop, Subject};
use solver_support::{Error, Result};

use crate::commands::prose::{counted, short};
use crate::input::Inputs;
use crate::output::{Answer, abbreviate};
use crate::session::Session;

/// The longest list that text prints whole.
const MAX_LIST_WIDTH: usize = 2_000;

/// The most values of the pretending function that text prints.
const MAX_VALUES: usize = 240;

const EXAMPLES: &str = "\
Examples:
  knotctl impartial quotient 0.77
  knotctl impartial quotient 0.07 --heaps 20
  knotctl impartial quotient \"chomp(3x3)\"";

/// Compute and verify the misère quotient of a heap ruleset or of one game
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct FindQuotient {
    /// Give the partial quotient of the heaps up to N [default: until a period is proved, or 10000]
    #[arg(long, value_name = "N")]
    heaps: Option<u64>,

    /// Stop before the quotient has more than N elements
    #[arg(long, value_name = "N", default_value_t = Quotient::DEFAULT_MAX_ORDER)]
    max_order: usize,

    #[command(flatten)]
    inputs: Inputs,
}

impl FindQuotient {
    pub(super) fn run(self, session: &Session) -> Result<()> {
        let Self { heaps, max_order, inputs } = self;
        session.answer_each::<1, _>(inputs, |input, budget| {
            let context = &input.context(budget)?;
            let subject = input.parse::<1, _>(0, |text| Subject::parse_in(text, context))?;
            let budget = &context.budget_left();
            match subject {
                Subject::Rules(rules) => Quotient::of_heaps(&rules, heaps, max_order, budget),
                Subject::Game(_) if heaps.is_some() => {
                    Err(Error::input("--heaps is for a ruleset such as `0.77`, and this is one game"))
                }
                Subject::Game(game) => Quotient::of_game(&game, max_order, budget),
            }
        })
    }
}

impl Answer for Quotient {
    fn columns() -> Vec<impl ToString> {
        let summary = ["of", "order", "p_size", "complete", "stopped", "heaps", "period", "preperiod"];
        [&summary[..], &["generators", "relations", "p_portion", "pretending", "positions", "value"]].concat()
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let partial = if self.complete { "" } else { "partial " };
        writeln!(
            out,
            "{}: {partial}misère quotient of order {}, with {} in P.",
            short(&self.of),
            self.order,
            self.p_size
        )?;
        match (self.period.zip(self.preperiod), self.heaps) {
            (Some((period, from)), _) => {
                writeln!(out, "  Proved for all heaps: the values have period {period} from heap {from}.")?
            }
            (None, Some(last)) => writeln!(out, "  Verified for all sums of heaps up to {last}.")?,
            (None, None) => {
                let which = if self.complete { "its" } else { "the first" };
                writeln!(out, "  Verified for all sums of {which} {}.", counted(&self.pretending.len(), "position"))?;
            }
        }
        for (label, words) in
            [("Generators", &self.generators), ("Relations", &self.relations), ("P-portion", &self.p_portion)]
        {
            let list = if words.is_empty() { "none".to_owned() } else { words.join(", ") };
            writeln!(out, "  {label}: {}", abbreviate(&list, MAX_LIST_WIDTH))?;
        }
        if let Some(value) = &self.value {
            writeln!(out, "  The game's value: {value}")?;
        }
        write_pretending(out, self)
    }

    fn notes(&self) -> Vec<String> {
        let next = self.heaps.map_or("the next position".to_owned(), |last| format!("heap {}", last + 1));
        match self.stopped {
            Some(Stop::Order) => vec![format!("{next} passes --max-order; the quotient may be larger or infinite")],
            Some(Stop::Work) => vec![format!("the allowance of work ran out at {next}; --effort allows more steps")],
            _ => Vec::new(),
        }
    }
}

/// One position a line, or heaps in rows that line up with the period.
fn write_pretending(out: &mut dyn Write, quotient: &Quotient) -> io::Result<()> {
    let needed = quotient
        .period
        .zip(quotient.preperiod)
        .map_or(quotient.pretending.len(), |(period, from)| (from + period) as usize);
    let values = &quotient.pretending[..needed.min(MAX_VALUES)];
    let width = values.iter().map(String::len).max().unwrap_or(0);
    writeln!(out, "  Pretending function:")?;
    if let Some(positions) = &quotient.positions {
        values
            .iter()
            .zip(positions)
            .try_for_each(|(value, position)| writeln!(out, "    {value:width$}  {}", short(position)))?;
    } else {
        let across =
            quotient.period.filter(|&period| period <= 12).map_or(10, |period| (12 / period * period) as usize);
        for (row, values) in values.chunks(across).enumerate() {
            let cells: Vec<_> = values.iter().map(|value| format!("{value:width$}")).collect();
            writeln!(out, "    {:3}+  {}", row * across, cells.join(" ").trim_end())?;
        }
    }
    if needed > values.len() {
        writeln!(out, "    … and {} more, which JSON lists.", needed - values.len())?;
    }
    Ok(())
}
