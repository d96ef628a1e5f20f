//! The knot game's questions.

use std::path::PathBuf;

use knot_core::{Move, NamedKnot, Position, Reader, Reading, Remark};
use knot_game::{Class, Evaluation, Goal, Member, Reduction, ResolutionQuery, Solver, Sums};
use pyo3::prelude::*;
use serde::Serialize;
use solver_support::json::Integer;
use solver_support::{Budget, Context, ErrorKind, Result, store};

use crate::job::{Call, Job};

/// A text, the notation of its codes without a prefix, whether to take its shadow, the moves to play then, and whether
/// to remark on how the text was read.
#[derive(FromPyObject)]
pub(crate) struct Source(String, Option<String>, bool, String, bool);

pub(crate) struct Read {
    start: Position,
    pub(crate) moves: Vec<Move>,
    pub(crate) position: Position,
    on_handedness: Vec<Remark>,
}

impl Source {
    pub(crate) fn read(&self, call: &mut Call) -> Result<Read> {
        let (start, on_handedness) = self.read_start(call, Reader::read).inspect_err(|error| {
            let for_links =
                "links are played with game=\"linking\" or game=\"smoothing\", and info and convert take link=True";
            call.remarks.extend((error.kind() == ErrorKind::NotAPosition).then(|| for_links.to_owned()));
        })?;
        let moves = call.parse(self.after(), |after, _| Move::parse_list(after))?;
        Ok(Read { position: start.play_all(&moves)?, start, moves, on_handedness })
    }

    pub(crate) fn after(&self) -> &str {
        &self.3
    }

    /// The knot or link before any move, and the remarks on its handedness.
    pub(crate) fn read_start<P>(
        &self,
        call: &mut Call,
        read: fn(Reader, &str, &Context) -> Reading<P>,
    ) -> Result<(P, Vec<Remark>)> {
        let Self(text, notation, shadow, _, wants_remarks) = self;
        let notation = notation.as_deref().map(str::parse).transpose()?;
        let reading = read(Reader::default().with_notation(notation).with_shadow(*shadow), text, call.context());
        call.remarks.extend(reading.remarks.iter().filter(|_| *wants_remarks).map(hint));
        if reading.needs_notation && reading.remarks.is_empty() {
            call.remarks.push("notation=… reads codes without a prefix".to_owned());
        }
        Ok((call.parse(text, |_, _| reading.position)?, reading.on_handedness))
    }

    fn job<A: Serialize>(self, answer: impl Fn(&Position, &Budget) -> Result<A> + Send + Sync + 'static) -> Job {
        Job::new(move |call| answer(&self.read(call)?.position, &call.budget()))
    }
}

pub(crate) fn hint(remark: &Remark) -> String {
    match remark.reading().and_then(|reading| reading.notation()) {
        Some(notation) => format!("{remark} or pass notation=\"{notation}\""),
        None => remark.to_string(),
    }
}

/// A method, and the most precrossings to play out.
#[derive(FromPyObject)]
pub(crate) struct Engine(String, Option<u32>);

impl Engine {
    pub(crate) fn solver(&self) -> Result<Solver> {
        let Self(method, most) = self;
        Ok(most.iter().copied().fold(Solver::default().with_method(method.parse()?), Solver::with_max_precrossings))
    }
}

/// The start, the moves, the position after them, and the counts of crossings and precrossings.
#[pyfunction]
pub(crate) fn read(source: Source) -> Job {
    Job::new(move |call| {
        let Read { start, moves, position, .. } = source.read(call)?;
        let moves: Vec<_> = moves.into_iter().map(|next| (Integer(next.crossing), next.choice.to_string())).collect();
        let (crossings, precrossings) = (Integer(position.crossings()), Integer(position.precrossings()));
        Ok((start.to_string(), moves, position.to_string(), crossings, precrossings))
    })
}

#[pyfunction]
pub(crate) fn knot_names() -> Vec<(&'static str, usize)> {
    NamedKnot::all().map(|knot| (knot.name(), knot.crossings())).collect()
}

#[pyfunction]
pub(crate) fn solve(source: Source, engine: Engine, certificate: Option<PathBuf>) -> Job {
    source.job(move |position, budget| {
        let Some(path) = &certificate else { return engine.solver()?.solve(position, budget) };
        store::destination(path)?;
        knot_verify::require_replaceable(path, budget)?;
        let (solution, certificate) = engine.solver()?.solve_with_certificate(position, budget)?;
        certificate.write(path, budget).map(|()| solution)
    })
}

#[pyfunction]
pub(crate) fn verify(file: PathBuf) -> Job {
    Job::new(move |call| knot_verify::verify_file(&file, &call.budget()))
}

#[pyfunction]
pub(crate) fn moves(source: Source, engine: Engine, player: String, max_moves: usize) -> Job {
    source.job(move |position, budget| engine.solver()?.proved_moves(position, player.parse()?, max_moves, budget))
}

#[pyfunction]
pub(crate) fn game_class(source: Source, engine: Engine) -> Job {
    source.job(move |position, budget| engine.solver()?.class(position, budget))
}

#[pyfunction]
pub(crate) fn reduce(source: Source, to_unknot: bool, max_precrossings: Option<u32>) -> Job {
    let goal = if to_unknot { Goal::Unknot } else { Goal::Class };
    let most = max_precrossings.unwrap_or(Reduction::DEFAULT_MAX_PRECROSSINGS);
    source.job(move |position, budget| Solver::default().with_max_precrossings(most).reduce(position, goal, budget))
}

#[pyfunction]
pub(crate) fn info(source: Source) -> Job {
    Job::new(move |call| {
        let read = source.read(call)?;
        let info = knot_game::info(&read.position, &call.budget())?;
        call.remarks.extend(read.on_handedness.iter().filter(|_| info.shows_handedness()).map(hint));
        Ok(info)
    })
}

#[pyfunction]
pub(crate) fn resolutions(source: Source, wanted: [bool; 4], max_precrossings: Option<u32>) -> Job {
    let mut query = ResolutionQuery::default();
    [query.types, query.forcing, query.signed, query.examples] = wanted;
    query.max_precrossings = max_precrossings;
    source.job(move |position, budget| knot_game::resolutions(position, query, budget))
}

#[pyfunction]
pub(crate) fn convert(source: Source, to: String) -> Job {
    source.job(move |position, budget| knot_game::convert(position, to.parse()?, budget))
}

#[pyfunction]
pub(crate) fn monoid_list() -> Job {
    Job::new(|_| Ok(Class::all().map(Member::from).collect::<Vec<_>>()))
}

#[pyfunction]
pub(crate) fn monoid_table() -> Job {
    Job::new(|_| Ok(Class::all().map(Sums).collect::<Vec<_>>()))
}

#[pyfunction]
pub(crate) fn monoid_eval(expression: String, notation: Option<String>, engine: Engine) -> Job {
    Job::new(move |call| {
        let (solver, notation) = (engine.solver()?, notation.as_deref().map(str::parse).transpose()?);
        let facts = call.parse(&expression, |text, context| solver.evaluate_in(text, notation, context))?;
        Ok(Evaluation::new(expression.trim(), facts))
    })
}
