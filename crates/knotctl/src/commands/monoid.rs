//! `knotctl monoid list`, `table` and `eval`.

use std::io::{self, Write};
use std::iter;

use clap::Subcommand;
use knot_game::{Class, ClassFacts, Evaluation, Member, Sums};
use solver_support::Result;

use super::game::Engine;
use super::prose::{self, CLASS_COLUMNS, short};
use crate::input::Inputs;
use crate::output::Answer;
use crate::session::Session;

const EVAL_HELP: &str = "\
Atoms are u, k, *, E, class names, positions, {A,B} and {Knotter's options | Unknotter's}, joined by +.

Examples:
  knotctl monoid eval \"[(2),(2)] + E\"
  knotctl monoid eval \"{u,k} + o3\"";

/// Compute in the monoid V of 38 classes
#[derive(Subcommand)]
#[command(after_help = "Examples:\n  knotctl monoid list\n  knotctl monoid eval \"{u,k} + E\"")]
pub(crate) enum Monoid {
    /// List the classes, each with a smallest representative
    #[command(after_help = "Example:\n  knotctl monoid list --format csv")]
    List,

    /// Print the addition table
    #[command(after_help = "Example:\n  knotctl monoid table --format csv")]
    Table,

    /// Find the class of a sum of abstract games and positions
    #[command(after_help = EVAL_HELP, mut_arg("words", |words| words.value_name("EXPRESSION")))]
    Eval {
        /// Read codes without a prefix as pd, dt, gauss, braid or conway
        #[arg(long, value_name = "NAME")]
        notation: Option<knot_core::Notation>,
        #[command(flatten)]
        inputs: Inputs,
        #[command(flatten)]
        engine: Engine,
    },
}

impl Monoid {
    pub(super) fn run(self, session: &Session) -> Result<()> {
        match self {
            Self::List => session.print(Class::all().map(Member::from)),
            Self::Table => session.print(Class::all().map(Sums)),
            Self::Eval { notation, inputs, engine } => {
                let solver = engine.solver();
                session.answer_each::<1, _>(inputs, |input, budget| {
                    let context = &input.context(budget)?;
                    let facts =
                        input.parse::<1, _>(0, |expression| solver.evaluate_in(expression, notation, context))?;
                    Ok(Evaluation::new(input.text(), facts))
                })?;
            }
        }
        Ok(())
    }
}

impl Answer for Member {
    fn columns() -> Vec<impl ToString> {
        [&CLASS_COLUMNS[..], &["representative"]].concat()
    }

    fn heading() -> Option<String> {
        Some("class  parity  X  Y  Z0   Knotter first  Unknotter first  representative".to_owned())
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let ClassFacts { class, parity, x, y, zero, outcome, .. } = self.facts;
        let zero = if zero { "yes" } else { "no" };
        write!(out, "{class:5}  {parity:6}  {x}  {y}  {zero:3}  ")?;
        writeln!(out, "{:13}  {:15}  {}", outcome.knotter_first, outcome.unknotter_first, self.representative)
    }
}

impl Answer for Sums {
    fn columns() -> Vec<impl ToString> {
        iter::once("class".to_owned()).chain(Class::all().map(|class| class.to_string())).collect()
    }

    fn heading() -> Option<String> {
        Some(table_row("+", Class::all()))
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}", table_row(&self.0.to_string(), Class::all().map(|other| self.0 + other)))
    }
}

fn table_row(label: &str, cells: impl Iterator<Item = Class>) -> String {
    cells.fold(format!("{label:>3} |"), |row, class| format!("{row} {class:>3}"))
}

impl Answer for Evaluation {
    fn columns() -> Vec<impl ToString> {
        [&["position"][..], &CLASS_COLUMNS].concat()
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}: class {}.", short(&self.position), prose::class(self.facts.class))?;
        writeln!(out, "  On its own, {}.", prose::who_wins(self.facts.outcome))?;
        writeln!(out, "  The smallest game in the class is {}.", self.facts.class.representative())
    }
}
