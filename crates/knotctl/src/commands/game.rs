//! The arguments that the knot game's commands share.

use std::io::{self, Write};

use clap::Args;
use knot_core::{Link, Move, Notation, Position, Reader, Remark};
use knot_game::games::{Game, Goal, Kind, Terms};
use knot_game::{Method, Solver};
use serde::Serialize;
use solver_support::{Budget, Context, Error, ErrorKind, Result};

use super::other_games::GameChoice;
use crate::input::{Input, Inputs};
use crate::output::Answer;
use crate::session::Session;

const FOR_LINKS: &str = "links are played with --game linking or --game smoothing, and info and convert take --link";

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
    #[arg(long, value_name = "MOVES")]
    after: Vec<String>,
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

    /// The moves of `--after`, in a game with these terms.
    pub(super) fn moves(&self, terms: Terms) -> Result<Vec<Move>> {
        self.reading.moves(terms)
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
        let moves = self.moves(knotting())?;
        session.answer_each::<1, _>(self.inputs, |input, budget| {
            self.reading.knot(input, &moves, budget, &answer, shows_handedness)
        })
    }

    /// The same for links, whose precrossings `--after` resolves.
    pub(super) fn answer_each_link<A: Answer>(
        self,
        session: &Session,
        answer: impl Fn(&Link, &Budget) -> Result<A> + Sync,
        shows_handedness: fn(&A) -> bool,
    ) -> Result<()> {
        let moves = self.moves(knotting())?;
        session.answer_each::<1, _>(self.inputs, |input, budget| {
            let after_moves = |link: Link, budget: &Budget| answer(&link.play_all(&moves)?, budget);
            self.reading.answer(input, budget, Reader::read_link, after_moves, shows_handedness)
        })
    }

    /// Answers each position of another game. `answer` gets the link as it was read, and the game after `--after`.
    pub(super) fn answer_each_game<A: Answer>(
        self,
        session: &Session,
        (game, columns): (GameChoice, Vec<String>),
        answer: impl Fn(&Link, Game, &Budget) -> Result<A> + Sync,
    ) -> Result<()> {
        let moves = self.moves(game.terms())?;
        session.answer_each_in_columns::<1, _>(columns, self.inputs, |input, budget| {
            self.reading.game(input, (game, &moves), budget, &answer)
        })
    }
}

/// The terms of To Knot or Not to Knot.
pub(super) fn knotting() -> Terms {
    Kind::Knotting.terms(Goal::default())
}

impl Reading {
    pub(super) fn moves(&self, terms: Terms) -> Result<Vec<Move>> {
        let read = |text: &String| {
            terms.read(text).map_err(|error| Error::input(format!("invalid value `{text:.60}` for --after: {error}")))
        };
        Ok(self.after.iter().map(read).collect::<Result<Vec<_>>>()?.concat())
    }

    /// What `answer` makes of the input's knot after `moves`.
    pub(super) fn knot<A>(
        &self,
        input: &Input,
        moves: &[Move],
        budget: &Budget,
        answer: impl Fn(&Position, &Budget) -> Result<A>,
        shows_handedness: fn(&A) -> bool,
    ) -> Result<Hinted<A>> {
        let after_moves = |start: Position, budget: &Budget| {
            answer(&if moves.is_empty() { start } else { start.play_all(moves)? }, budget)
        };
        self.answer(input, budget, Reader::read, after_moves, shows_handedness).map_err(|error| match error.kind() {
            ErrorKind::NotAPosition => with_hints(error, [FOR_LINKS.to_owned()]),
            _ => error,
        })
    }

    /// What `answer` makes of the input's link, and of the game on it after the moves.
    pub(super) fn game<A>(
        &self,
        input: &Input,
        (game, moves): (GameChoice, &[Move]),
        budget: &Budget,
        answer: impl Fn(&Link, Game, &Budget) -> Result<A>,
    ) -> Result<Hinted<A>> {
        let after_moves = |link: Link, budget: &Budget| answer(&link, game.start(&link)?.after(moves)?, budget);
        self.answer(input, budget, Reader::read_link, after_moves, |_| false)
    }

    fn answer<P, A>(
        &self,
        input: &Input,
        budget: &Budget,
        read: fn(Reader, &str, &Context) -> knot_core::Reading<P>,
        answer: impl Fn(P, &Budget) -> Result<A>,
        shows_handedness: fn(&A) -> bool,
    ) -> Result<Hinted<A>> {
        let notation = self.notation.or_else(|| Notation::of_header(input.column()?));
        let context = &input.context(budget)?;
        let reading = read(Reader::default().with_notation(notation).with_shadow(self.shadow), input.text(), context);
        let mut hints: Vec<_> = reading.remarks.iter().map(hint).collect();
        if reading.needs_notation && hints.is_empty() {
            hints.push("--notation NAME reads codes without a prefix".to_owned());
        }
        match reading.position.and_then(|position| answer(position, &context.budget_left())) {
            Ok(answer) => {
                hints.extend(reading.on_handedness.iter().filter(|_| shows_handedness(&answer)).map(hint));
                Ok(Hinted { answer, hints })
            }
            Err(error) => Err(with_hints(error, hints)),
        }
    }
}

/// Adds to what the error already advises.
pub(super) fn with_hints(error: Error, hints: impl IntoIterator<Item = String>) -> Error {
    let help: Vec<_> = error.help().map(str::to_owned).into_iter().chain(hints).collect();
    if help.is_empty() { error } else { error.with_help(help.join("; ")) }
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
pub(super) struct Hinted<A> {
    pub(super) answer: A,
    #[serde(skip)]
    pub(super) hints: Vec<String>,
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
