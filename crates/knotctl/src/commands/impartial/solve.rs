//! `knotctl impartial solve`.

use std::io::{self, Write};

use clap::Args;
use impartial::{Allemang, Outcome, Play, Solution};
use solver_support::Result;

use super::{Convention, answer_each_game};
use crate::commands::prose::{self, counted, short};
use crate::input::Inputs;
use crate::output::Answer;
use crate::session::Session;

/// The most summands whose binary digits are lined up.
const MAX_BALANCED: usize = 30;

const EXAMPLES: &str = "\
Examples:
  knotctl impartial solve \"nim(3,4,5) + chomp(2x3)\"
  knotctl impartial solve \"kayles(5,4)\" --misere";

/// Say who wins, with the Grundy value and every winning move
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Solve {
    #[command(flatten)]
    convention: Convention,

    /// List at most N winning moves; they are still all counted
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    max_moves: usize,

    #[command(flatten)]
    inputs: Inputs,
}

impl Solve {
    pub(super) fn run(self, session: &Session) -> Result<()> {
        let Self { convention, max_moves, inputs } = self;
        answer_each_game(session, inputs, |game, budget| impartial::solve(game, convention.play(), max_moves, budget))
    }
}

impl Answer for Solution {
    fn columns() -> Vec<impl ToString> {
        let always = ["position", "play", "outcome", "grundy", "winning_moves", "truncated", "method", "moves"];
        [&always[..], &["w", "t", "difference", "rule"]].concat()
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let winner = if self.outcome == Outcome::N { "next" } else { "previous" };
        let value = self.grundy.map(|value| format!(", Grundy value {value}")).unwrap_or_default();
        writeln!(
            out,
            "{}: the {winner} player wins in {} play ({}{value}).",
            short(&self.position),
            self.play,
            self.outcome
        )?;
        writeln!(out, "  Decided by {}.", self.method)?;
        write_balance(out, self)?;
        self.allemang.iter().try_for_each(|working| write_allemang(out, working))?;
        match self.winning_moves {
            Some(0) => return Ok(()),
            Some(count) => writeln!(out, "  {}:", counted(&count, "winning move"))?,
            None => writeln!(out, "  Not all the winning moves are known within the limits.")?,
        }
        prose::write_list(
            out,
            "move",
            self.moves.iter().map(|next| [short(&next.from), format!("to {}", short(&next.to))]),
        )
    }

    fn notes(&self) -> Vec<String> {
        let note = |count| format!("the list stops after {} of {count} moves; --max-moves limits it", self.moves.len());
        self.position.remarks().into_iter().chain(self.winning_moves.filter(|_| self.truncated).map(note)).collect()
    }
}

/// Each string's weight, the difference, and the case of the rule that it selects.
fn write_allemang(out: &mut dyn Write, working: &Allemang) -> io::Result<()> {
    let Allemang { w, t, difference, rule, even_strings, odd_strings, .. } = working;
    let rows = working.strings.iter().map(|string| {
        let (letter, remark) = if string.is_longest { ('w', ", as the longest") } else { ('t', "") };
        [format!("knots({})", string.length), format!("{letter} = {}{remark}", string.weight)]
    });
    prose::write_list(out, "string", rows)?;
    let strings = format!("{} and {odd_strings} odd", counted(even_strings, "even string"));
    writeln!(out, "  w − t = {w} − {t} = {difference}, with {strings}.")?;
    writeln!(out, "  Here {rule}.")
}

/// The summands' values in binary, one above another, over their nim-sum.
fn write_balance(out: &mut dyn Write, solution: &Solution) -> io::Result<()> {
    let Some(values) = solution.values.iter().copied().collect::<Option<Vec<_>>>() else { return Ok(()) };
    if !(2..=MAX_BALANCED).contains(&values.len()) {
        return Ok(());
    }
    let (total, largest) = values.iter().fold((0, 1), |(total, largest), &value| (total ^ value, value.max(largest)));
    let names: Vec<_> =
        solution.position.summands().map(|summand| short(&summand)).chain(["nim-sum".to_owned()]).collect();
    let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    let (bits, digits) = (largest.ilog2() as usize + 1, largest.max(total).ilog10() as usize + 1);
    for (name, value) in names.iter().zip(values.iter().chain([&total])) {
        writeln!(out, "    {name:width$}  {value:digits$}  {value:0bits$b}")?;
    }
    match (solution.play, total) {
        (Play::Misere, _) => Ok(()),
        (Play::Normal, 0) => writeln!(out, "  Every binary column is balanced, and any move upsets that."),
        (Play::Normal, _) => {
            writeln!(out, "  A winning move balances every binary column, by changing one value by {total:b}.")
        }
    }
}
