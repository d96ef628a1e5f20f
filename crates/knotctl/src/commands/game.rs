//! The arguments that the knot game's commands share.

use std::io::{self, Write};

use clap::Args;
use knot_core::{Move, Notation, Position};
use knot_game::{Method, Solver};
use serde::Serialize;
use solver_support::{Budget, Result};

use crate::input::{Input, Inputs};
use crate::output::Answer;
use crate::session::Session;

/// How to read a position.
#[derive(Args)]
pub(super) struct Reading {
    /// Read codes without a prefix as pd, dt, gauss, braid or conway
    #[arg(long, value_name = "NAME")]
    notation: Option<Notation>,

    /// Make every crossing unresolved, before any moves of --after
    #[arg(long)]
    shadow: bool,

    /// Play these moves first, such as 3+,5-
    #[arg(long, value_name = "MOVES", value_parser = Move::parse_list)]
    after: Vec<Vec<Move>>,
}

/// Which positions to answer.
#[derive(Args)]
pub(super) struct Positions {
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    inputs: Inputs,
}

impl Positions {
    pub(super) fn inputs_mut(&mut self) -> &mut Inputs {
        &mut self.inputs
    }

    /// The moves of `--after`.
    pub(super) fn moves(&self) -> Vec<Move> {
        self.reading.after.concat()
    }

    pub(super) fn answer_each<A: Answer>(
        self,
        session: &Session,
        answer: impl Fn(&Position, &Budget) -> Result<A> + Sync,
    ) -> Result<()> {
        session.answer_each::<1, _>(self.inputs, |input, budget| {
            self.reading.answer(input, budget, &answer).map(|(answer, hint)| Hinted { answer, hint })
        })
    }
}

impl Reading {
    /// What `answer` makes of the input's position, and any remark on how that was read.
    pub(super) fn answer<A>(
        &self,
        input: &Input,
        budget: &Budget,
        answer: impl Fn(&Position, &Budget) -> Result<A>,
    ) -> Result<(A, Option<String>)> {
        let notation = self.notation.or_else(|| implied_by(input.column()?));
        let context = &input.context(budget)?;
        let hint = notation.is_none().then(|| Notation::lookalike(input.text())).flatten().map(hint);
        let attempt = || {
            let mut position = input.parse::<1, _>(0, |text| Position::parse_in(text, notation, context))?;
            if self.shadow {
                position = position.shadow();
            }
            if !self.after.is_empty() {
                position = position.play_all(&self.after.concat())?;
            }
            answer(&position, &context.budget_left())
        };
        match (attempt(), hint) {
            (Ok(answer), hint) => Ok((answer, hint)),
            (Err(error), None) => Err(error),
            (Err(error), Some(hint)) => {
                let help = error.help().map_or(hint.clone(), |help| format!("{help}; {hint}"));
                Err(error.with_help(help))
            }
        }
    }
}

/// The notation that a header such as `dt` or `DT Notation` names.
fn implied_by(header: &str) -> Option<Notation> {
    let letters = header.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    ["notation", "code", "word", ""].iter().find_map(|suffix| letters.strip_suffix(suffix)?.parse().ok())
}

fn hint(notation: Notation) -> String {
    let prefix = notation.prefix();
    format!("bare brackets are twist regions; for a {prefix} code write {prefix}[…] or add --notation {notation}")
}

/// An answer, with a remark on how its input was read.
#[derive(Serialize)]
#[serde(transparent)]
struct Hinted<A> {
    answer: A,
    #[serde(skip)]
    hint: Option<String>,
}

impl<A: Answer> Answer for Hinted<A> {
    fn columns() -> Vec<impl ToString> {
        A::columns()
    }

    fn heading() -> Option<String> {
        A::heading()
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        self.answer.write_text(out)
    }

    fn notes(&self) -> Vec<String> {
        self.hint.iter().cloned().chain(self.answer.notes()).collect()
    }
}

/// How to solve them.
#[derive(Args)]
pub(crate) struct Engine {
    /// What to use: auto, theorem (only Theorems 7 and 8), reduction (only cores and small reducts are played), or search or sweep (no theorem and no addition in V)
    #[arg(long, default_value_t)]
    method: Method,

    /// Refuse to play out a game with more positions than N free precrossings have
    #[arg(long, value_name = "N", default_value_t = Solver::DEFAULT_MAX_PRECROSSINGS, help_heading = "Limits")]
    max_precrossings: u32,
}

impl Engine {
    pub(super) fn solver(&self) -> Solver {
        Solver::default().with_method(self.method).with_max_precrossings(self.max_precrossings)
    }
}
