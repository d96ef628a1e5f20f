//! `knotctl impartial options` and `yamasaki`, which show the working of a lesson.

use std::io::{self, Write};

use clap::Args;
use impartial::{HeapRules, MexWorking, YamasakiLemma};
use solver_support::Result;

use super::answer_each_game;
use crate::commands::prose::{self, counted, short};
use crate::flags::heap_size;
use crate::input::Inputs;
use crate::output::Answer;
use crate::session::Session;

/// The most numbers that text lists in a row.
const MAX_NUMBERS: usize = 40;

/// List a position's options with their Grundy values, and take the mex
#[derive(Args)]
#[command(after_help = "Example:\n  knotctl impartial options \"chomp(2x3)\"")]
pub(crate) struct ListOptions {
    /// List at most N options; they are still all valued
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    max_moves: usize,

    #[command(flatten)]
    inputs: Inputs,
}

impl ListOptions {
    pub(super) fn run(self, session: &Session) -> Result<()> {
        answer_each_game(session, self.inputs, |game, budget| impartial::options(game, self.max_moves, budget))
    }
}

impl Answer for MexWorking {
    fn columns() -> Vec<impl ToString> {
        vec!["position", "grundy", "values", "option_count", "truncated", "options"]
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let position = short(&self.position);
        writeln!(out, "{position} has {}.", counted(&self.option_count, "option"))?;
        let rows = self.options.iter().map(|option| [short(&option.position), format!("*{}", option.grundy)]);
        prose::write_list(out, "option", rows)?;
        writeln!(out, "  mex {{{}}} = {1}, so {position} is *{1}.", numbers(&self.values), self.grundy)
    }

    fn notes(&self) -> Vec<String> {
        let (listed, count) = (self.options.len(), self.option_count);
        let note = || format!("the list stops after {listed} of {count} options; --max-moves limits it");
        self.position.remarks().into_iter().chain(self.truncated.then(note)).collect()
    }
}

/// Show Yamasaki's Lemma 1: a subtraction game's heaps of value 1 are those of value 0, moved up
#[derive(Args)]
#[command(
    after_help = "Example:\n  knotctl impartial yamasaki \"subtraction({2,5})\" --to 20",
    mut_arg("words", |words| words.value_name("RULESET"))
)]
pub(crate) struct CheckLemma {
    /// The last heap
    #[arg(long, value_name = "N", value_parser = heap_size, default_value_t = YamasakiLemma::DEFAULT_LAST_HEAP)]
    to: u64,

    #[command(flatten)]
    inputs: Inputs,
}

impl CheckLemma {
    pub(super) fn run(self, session: &Session) -> Result<()> {
        session.answer_each::<1, _>(self.inputs, |input, budget| {
            let context = &input.context(budget)?;
            let rules = input.parse::<1, _>(0, |text| HeapRules::parse_in(text, context))?;
            YamasakiLemma::check(&rules, self.to, &context.budget_left())
        })
    }
}

impl Answer for YamasakiLemma {
    fn columns() -> Vec<impl ToString> {
        vec!["ruleset", "to", "least", "zeros", "ones", "holds"]
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let verdict = if self.holds { "holds" } else { "fails" };
        writeln!(out, "{}: Yamasaki's Lemma 1 {verdict} for heaps 0 to {}.", short(&self.ruleset), self.to)?;
        let Some(least) = self.least else { return writeln!(out, "  None of them has a move, so all have value 0.") };
        writeln!(out, "  The least move takes {least}, so it says that g(n) = 1 just when g(n − {least}) = 0.")?;
        writeln!(out, "    g = 0 at {}", numbers(&self.zeros))?;
        writeln!(out, "    g = 1 at {}", numbers(&self.ones))
    }
}

/// With commas between them, and without the middle of a long list.
fn numbers(all: &[u64]) -> String {
    let joined = |some: &[u64]| some.iter().map(u64::to_string).collect::<Vec<_>>().join(", ");
    match all {
        [.., last] if all.len() > MAX_NUMBERS => format!("{}, …, {last}", joined(&all[..MAX_NUMBERS - 2])),
        _ => joined(all),
    }
}
