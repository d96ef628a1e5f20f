//! The questions on impartial games.

mod game;

use std::path::PathBuf;

use impartial::{Game, GenusOf, HeapRules, Listing, Periodicity, Play, Quotient, Sequence, Subject, YamasakiLemma};
use pyo3::prelude::*;
use serde::Serialize;
use solver_support::{Budget, Error, Limit, Result, store};

use self::game::{Part, Source, parts};
use crate::job::Job;
use crate::picture::Picture;

/// The most options that are made into Python objects.
const MAX_OPTIONS: usize = 1_000_000;

/// What an option takes in Python, beside a few copies of its text.
const BYTES_PER_OPTION: u64 = 512;

impl Source {
    fn job<A: Serialize>(self, answer: impl Fn(&Game, &Budget) -> Result<A> + Send + Sync + 'static) -> Job {
        Job::new(move |call| answer(&self.read(call)?, &call.budget()))
    }
}

fn play(misere: bool) -> Play {
    if misere { Play::Misere } else { Play::Normal }
}

/// A game's text and its parts.
type Described = (String, Vec<Part>);

fn describe(game: &Game) -> Described {
    (game.to_string(), parts(game))
}

fn describe_all(options: impl Iterator<Item = Result<Game>>, budget: &Budget) -> Result<Vec<Described>> {
    let (mut described, mut bytes) = (Vec::new(), 0);
    for option in options {
        if described.len() == MAX_OPTIONS {
            return Err(Error::at_most("a list may have", MAX_OPTIONS, "options"));
        }
        let next = describe(&option?);
        bytes += BYTES_PER_OPTION + 8 * next.0.len() as u64;
        budget.require_memory(bytes, "listing the options").and_then(|()| budget.check())?;
        described.push(next);
    }
    Ok(described)
}

#[pyfunction]
pub(crate) fn impartial_read(game: Source) -> Job {
    game.job(|game, _| Ok(describe(game)))
}

#[pyfunction]
pub(crate) fn impartial_options(game: Source) -> Job {
    game.job(|game, budget| describe_all(game.try_options(), budget))
}

/// Fails unless it can list them all.
#[pyfunction]
pub(crate) fn impartial_winning_options(game: Source, misere: bool) -> Job {
    game.job(move |game, budget| {
        let solution = impartial::solve(game, play(misere), MAX_OPTIONS, budget)?;
        if solution.truncated {
            let message = "the winning moves are too many to list, or not all known";
            return Err(Error::limit(Limit::Size, message).with_help("`solve` lists some of them"));
        }
        describe_all(solution.moves.into_iter().map(|winning| Ok(winning.position)), budget)
    })
}

#[pyfunction]
pub(crate) fn impartial_grundy(game: Source) -> Job {
    game.job(impartial::grundy)
}

#[pyfunction]
pub(crate) fn impartial_solve(game: Source, misere: bool, max_moves: usize) -> Job {
    game.job(move |game, budget| impartial::solve(game, play(misere), max_moves, budget))
}

#[pyfunction]
pub(crate) fn impartial_mex(game: Source, max_moves: usize) -> Job {
    game.job(move |game, budget| impartial::options(game, max_moves, budget))
}

#[pyfunction]
pub(crate) fn impartial_equiv(a: Source, b: Source, misere: bool) -> Job {
    Job::new(move |call| impartial::equivalence(&a.read(call)?, &b.read(call)?, play(misere), &call.budget()))
}

#[pyfunction]
pub(crate) fn impartial_canonical(game: Source, misere: bool, shared: bool) -> Job {
    let canonical = if shared { impartial::canonical_shared } else { impartial::canonical };
    game.job(move |game, budget| canonical(game, play(misere), budget))
}

#[pyfunction]
pub(crate) fn impartial_genus(game: Source) -> Job {
    game.job(GenusOf::find)
}

#[pyfunction]
pub(crate) fn impartial_classify(game: Source, max_moves: usize) -> Job {
    game.job(move |game, budget| impartial::classify(game, max_moves, budget))
}

#[pyfunction]
pub(crate) fn impartial_classify_heaps(ruleset: String, to: u64, max_moves: usize) -> Job {
    Job::new(move |call| {
        impartial::classify_heaps(&call.parse(&ruleset, HeapRules::parse_in)?, to, max_moves, &call.budget())
    })
}

#[pyfunction]
pub(crate) fn impartial_yamasaki(ruleset: String, to: Option<u64>) -> Job {
    let to = to.unwrap_or(YamasakiLemma::DEFAULT_LAST_HEAP);
    Job::new(move |call| YamasakiLemma::check(&call.parse(&ruleset, HeapRules::parse_in)?, to, &call.budget()))
}

/// A text that is a ruleset or a game, or a game that the package holds.
#[derive(FromPyObject)]
pub(crate) enum Of {
    Text(String),
    Game(Source),
}

#[pyfunction]
pub(crate) fn impartial_quotient(of: Of, heaps: Option<u64>, max_order: Option<usize>) -> Job {
    let max_order = max_order.unwrap_or(Quotient::DEFAULT_MAX_ORDER);
    Job::new(move |call| {
        let subject = match &of {
            Of::Text(text) => call.parse(text, Subject::parse_in)?,
            Of::Game(game) => Subject::Game(game.read(call)?),
        };
        match subject {
            Subject::Rules(rules) => Quotient::of_heaps(&rules, heaps, max_order, &call.budget()),
            Subject::Game(_) if heaps.is_some() => {
                Err(Error::input("`heaps` is for a ruleset such as `0.77`, and this is one game"))
            }
            Subject::Game(game) => Quotient::of_game(&game, max_order, &call.budget()),
        }
    })
}

/// The listing, and its plot if that is wanted.
#[pyfunction]
pub(crate) fn impartial_sequence(
    ruleset: String,
    to: u64,
    misere: bool,
    summary: bool,
    plot: bool,
    checkpoint: Option<PathBuf>,
) -> Job {
    Job::new(move |call| {
        if !summary || plot {
            Listing::require_listable(to).map_err(|error| error.with_help("summary=True alone goes further"))?;
        }
        checkpoint.as_deref().map(store::destination).transpose()?;
        let (rules, play, budget) = (call.parse(&ruleset, HeapRules::parse_in)?, play(misere), &call.budget());
        Listing::require_memory(if summary { 0 } else { to }, budget)?;
        let values = Sequence::in_play(&rules, play, to, checkpoint.as_deref(), budget)?;
        let canvas = plot.then(|| figures::plot_sequence(&values, budget)).transpose()?;
        let listing = if summary { Listing::in_brief } else { Listing::in_full }(&rules, play, values);
        Ok((listing, canvas.map(|canvas| Picture::new(canvas, format!("{rules} in {play} play")))))
    })
}

/// The plot of values that are already known.
#[pyfunction]
pub(crate) fn impartial_plot(title: String, values: Vec<u64>, repetition: Option<(u64, u64)>) -> Job {
    Job::new(move |_| {
        let (last_heap, greatest) = (values.len().saturating_sub(1) as u64, values.iter().copied().fold(0, u64::max));
        Ok(Picture::new(figures::plot(values.iter().copied(), last_heap, greatest, repetition), title.clone()))
    })
}

#[pyfunction]
pub(crate) fn impartial_period(ruleset: String, to: Option<u64>, checkpoint: Option<PathBuf>) -> Job {
    Job::new(move |call| {
        checkpoint.as_deref().map(store::destination).transpose()?;
        let (rules, to) = (call.parse(&ruleset, HeapRules::parse_in)?, to.unwrap_or(Periodicity::DEFAULT_LAST_HEAP));
        Periodicity::find(&rules, to, checkpoint.as_deref(), &call.budget())
    })
}
