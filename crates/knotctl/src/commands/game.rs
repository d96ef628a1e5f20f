//! The arguments that the knot game's commands share.

use std::io::{self, Write};

use clap::Args;
use knot_core::{Move, Notation, Position, Reader, Remark};
use knot_game::{Method, Solver};
use serde::Serialize;
use solver_support::{Budget, Result};

use crate::input::{Input, Inputs};
use crate::output::Answer;
use crate::session::Session;

/// How to read a position.
#[derive(Args)]
pub(super) struct Reading {
    /// Read codes without a prefix as pd, dt, gauss, braid, conway, twobridge, knotscape or regina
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
        self.answer_each_handed(session, answer, |_| false)
    }

    /// The same, for answers that may tell a knot from its mirror image.
    pub(super) fn answer_each_handed<A: Answer>(
        self,
        session: &Session,
        answer: impl Fn(&Position, &Budget) -> Result<A> + Sync,
        shows_handedness: fn(&A) -> bool,
    ) -> Result<()> {
        session.answer_each::<1, _>(self.inputs, |input, budget| {
            let (answer, hints) = self.reading.answer(input, budget, &answer, shows_handedness)?;
            Ok(Hinted { answer, hints })
        })
    }
}

impl Reading {
    /// What `answer` makes of the input's position, and the remarks on how that was read.
    pub(super) fn answer<A>(
        &self,
        input: &Input,
        budget: &Budget,
        answer: impl Fn(&Position, &Budget) -> Result<A>,
        shows_handedness: fn(&A) -> bool,
    ) -> Result<(A, Vec<String>)> {
        let notation = self.notation.or_else(|| Notation::of_header(input.column()?));
        let context = &input.context(budget)?;
        let reading = Reader::default().with_notation(notation).with_shadow(self.shadow).read(input.text(), context);
        let mut hints: Vec<_> = reading.remarks.iter().map(hint).collect();
        if reading.needs_notation && hints.is_empty() {
            hints.push("--notation NAME reads codes without a prefix".to_owned());
        }
        let answered = reading.position.and_then(|start| {
            let position = if self.after.is_empty() { start } else { start.play_all(&self.after.concat())? };
            answer(&position, &context.budget_left())
        });
        match answered {
            Ok(answer) => {
                hints.extend(reading.on_handedness.iter().filter(|_| shows_handedness(&answer)).map(hint));
                Ok((answer, hints))
            }
            Err(error) if hints.is_empty() => Err(error),
            Err(error) => {
                let help = error.help().map(str::to_owned).into_iter().chain(hints).collect::<Vec<_>>().join("; ");
                Err(error.with_help(help))
            }
        }
    }
}

fn hint(remark: &Remark) -> String {
    match remark.reading().and_then(|reading| reading.notation()) {
        Some(notation) => format!("{remark} or add --notation {notation}"),
        None => remark.to_string(),
    }
}

/// An answer, with the remarks on how its input was read.
#[derive(Serialize)]
#[serde(transparent)]
struct Hinted<A> {
    answer: A,
    #[serde(skip)]
    hints: Vec<String>,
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
        self.hints.iter().cloned().chain(self.answer.notes()).collect()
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
