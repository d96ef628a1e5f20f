//! `knotctl impartial equiv` and `canonical`.

use std::io::{self, Write};

use clap::Args;
use impartial::{Canonical, Equivalence};
use solver_support::Result;

use super::{Convention, answer_each_game};
use crate::commands::prose::short;
use crate::input::Inputs;
use crate::output::{Answer, Format, abbreviate};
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

    fn notes(&self) -> Vec<String> {
        (self.a.clone() + self.b.clone()).remarks()
    }
}

/// Print the simplest equivalent game
#[derive(Args)]
#[command(after_help = "Example:\n  knotctl impartial canonical \"kayles(5)\" --misere")]
pub(crate) struct Simplify {
    /// Name each subgame that occurs twice, as is done anyway for a form that is too long without
    #[arg(long)]
    shared: bool,
    #[command(flatten)]
    convention: Convention,
    #[command(flatten)]
    inputs: Inputs,
}

impl Simplify {
    pub(super) fn run(self, session: &Session) -> Result<()> {
        let (play, is_text) = (self.convention.play(), session.format() == Format::Text);
        answer_each_game(session, self.inputs, |game, budget| {
            if !self.shared {
                let plain = impartial::canonical(game, play, budget)?;
                if !is_text || plain.form.len() <= MAX_FORM_WIDTH || definitions(&plain.form).is_some() {
                    return Ok(plain);
                }
            }
            impartial::canonical_shared(game, play, budget)
        })
    }
}

impl Answer for Canonical {
    fn columns() -> Vec<impl ToString> {
        vec!["position", "play", "form"]
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let (position, play) = (short(&self.position), self.play);
        let Some((definitions, whole)) = definitions(&self.form) else {
            return writeln!(out, "{position} is {} in {play} play.", abbreviate(&self.form, MAX_FORM_WIDTH));
        };
        writeln!(out, "{position} is {whole} in {play} play, where")?;
        definitions.split("; ").try_for_each(|definition| writeln!(out, "  {}", definition.replace('=', " = ")))
    }

    fn notes(&self) -> Vec<String> {
        self.position.remarks()
    }
}

/// For a form with names, their definitions and then the game itself.
fn definitions(form: &str) -> Option<(&str, &str)> {
    form.strip_prefix("let(")?.strip_suffix(')')?.rsplit_once("; ")
}
