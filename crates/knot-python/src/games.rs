//! Links, and the linking, smoothing and region games.

use knot_core::{Link, Reader, Remark};
use knot_game::games::{Game, Kind};
use pyo3::prelude::*;
use solver_support::{Error, ErrorKind, Result};

use crate::job::{Call, Job};
use crate::knots::{Engine, Source, hint};

/// A game's name, and its goal.
#[derive(FromPyObject)]
pub(crate) struct Which(String, Option<String>);

impl Which {
    pub(crate) fn kind(&self) -> Result<Kind> {
        self.0.parse()
    }

    /// The link as it was read, and the game on it after the source's moves.
    pub(crate) fn start(&self, source: &Source, call: &mut Call) -> Result<(Link, Game)> {
        let (kind, goal) = (self.kind()?, self.1.as_deref().map(str::parse).transpose()?);
        if goal.is_some() && kind != Kind::Linking {
            return Err(Error::input("a goal is only for the linking game"));
        }
        let (link, _) = source.read_start(call, Reader::read_link)?;
        let game = kind.start(&link, goal.unwrap_or_default()).inspect_err(|error| {
            let fitting = Kind::fitting(&link).into_iter().map(|kind| format!("it fits game=\"{kind}\""));
            call.remarks.extend(fitting.filter(|_| error.kind() == ErrorKind::NotAPosition));
        })?;
        let moves = call.parse(source.after(), |after, _| game.terms().read(after))?;
        Ok((link, game.after(&moves)?))
    }
}

/// The link after the source's moves, and the remarks on its handedness.
pub(crate) fn link_of(source: &Source, call: &mut Call) -> Result<(Link, Vec<Remark>)> {
    let (start, on_handedness) = source.read_start(call, Reader::read_link)?;
    let moves = call.parse(source.after(), |after, _| knot_core::Move::parse_list(after))?;
    Ok((start.play_all(&moves)?, on_handedness))
}

#[pyfunction]
pub(crate) fn game_solve(source: Source, which: Which, engine: Engine) -> Job {
    Job::new(move |call| which.start(&source, call)?.1.solve(&engine.solver()?, &call.budget()))
}

#[pyfunction]
pub(crate) fn game_moves(source: Source, which: Which, engine: Engine, player: String, max_moves: usize) -> Job {
    Job::new(move |call| {
        let (_, game) = which.start(&source, call)?;
        game.moves(game.terms().role(&player)?, max_moves, &engine.solver()?, &call.budget())
    })
}

#[pyfunction]
pub(crate) fn game_counts(source: Source, which: Which, engine: Engine) -> Job {
    Job::new(move |call| which.start(&source, call)?.1.counts(&engine.solver()?, &call.budget()))
}

#[pyfunction]
pub(crate) fn link_info(source: Source) -> Job {
    Job::new(move |call| {
        let (link, on_handedness) = link_of(&source, call)?;
        let info = knot_game::link_info(&link, &call.budget())?;
        call.remarks.extend(on_handedness.iter().filter(|_| info.shows_handedness()).map(hint));
        Ok(info)
    })
}

#[pyfunction]
pub(crate) fn link_convert(source: Source, to: String) -> Job {
    Job::new(move |call| knot_game::convert_link(&link_of(&source, call)?.0, to.parse()?, &call.budget()))
}

#[pyfunction]
pub(crate) fn link_names() -> Vec<(&'static str, usize)> {
    knot_core::NamedLink::all().map(|link| (link.name(), link.crossings())).collect()
}
