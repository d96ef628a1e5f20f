//! `knotctl impartial equiv` and `canonical`.

use std::io::{self, Write};

use clap::Args;
use impartial::{Canonical, Equivalence};
use solver_support::Result;

use super::{Convention, answer_each_game};
use crate::commands::prose::short;
use crate::input::Inputs;
use crate::output::{Answer, abbreviate};
use crate::session::Session;

/// The longest form that text prints whole.
const MAX_FORM_WIDTH: usize = 2_000;

/// Say whether two games are equivalent, and if not, give a game that tells them apart
#[derive(Args)]
#[command(after_help = "Example:\n  knotctl impartial equiv \"nim(2,2)\" \"*0\" --misere")]
pub(crate) struct Equiv {
    #[command(flatten)]
    convention: Convention,
    #[command(flatten)]
    inputs: Inputs,
}

impl Equiv {
    pub(super) fn run(self, session: &Session) -> Result<()> {
        session.answer_each::<2, _>(self.inputs, |input, budget| {
            let context = &input.context(budget)?;
            let (a, b) = (
                input.parse::<2, _>(0, |text| impartial::Game::parse_in(text, context))?,
                input.parse::<2, _>(1, |text| impartial::Game::parse_in(text, context))?,
            );
            let budget = &context.budget_left();
            impartial::equivalence(&a, &b, self.convention.play(), budget)
        })
    }
}

impl Answer for Equivalence {
    fn columns() -> Vec<impl ToString> {
        vec!["a", "b", "play", "equivalent", "witness", "outcomes"]
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let (a, b, not) = (short(&self.a), short(&self.b), if self.equivalent { "" } else { "not " });
        writeln!(out, "{a} and {b} are {not}equivalent in {} play.", self.play)?;
        let Some((witness, [first, second])) = self.witness.as_ref().zip(self.outcomes) else { return Ok(()) };
        writeln!(
            out,
            "  Beside {}, the first is {first} and the second is {second}.",
            abbreviate(witness, MAX_FORM_WIDTH)
        )
    }
}

/// Print the simplest equivalent game
#[derive(Args)]
#[command(after_help = "Example:\n  knotctl impartial canonical \"kayles(5)\" --misere")]
pub(crate) struct Simplify {
    #[command(flatten)]
    convention: Convention,
    #[command(flatten)]
    inputs: Inputs,
}

impl Simplify {
    pub(super) fn run(self, session: &Session) -> Result<()> {
        answer_each_game(session, self.inputs, |game, budget| {
            impartial::canonical(game, self.convention.play(), budget)
        })
    }
}

impl Answer for Canonical {
    fn columns() -> Vec<impl ToString> {
        vec!["position", "play", "form"]
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{} is {} in {} play.", short(&self.position), abbreviate(&self.form, MAX_FORM_WIDTH), self.play)
    }
}
