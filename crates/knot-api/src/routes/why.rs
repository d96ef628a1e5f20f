//! Why a game is won: its reduction, with a picture of each stage.

use figures::{KnotFigure, Marks};
use knot_core::Move;
use knot_game::{Player, Reason, Removal, Stage};
use serde::Serialize;
use solver_support::{Budget, Error, ErrorKind, Limit, Result};

use crate::request::Request;

/// Each stage is laid out afresh, and a larger diagram has too many to read.
const MAX_CROSSINGS: usize = 60;

#[derive(Serialize)]
pub(super) struct Why {
    mover: Player,
    last_mover: Player,
    /// Null if it is past the solver's limits.
    winner: Option<Player>,
    reason: Reason,
    stages: Vec<Frame>,
}

#[derive(Serialize)]
struct Frame {
    crossings: usize,
    precrossings: usize,
    removal: Option<Removal>,
    /// The crossings that the next stage lacks, by their numbers in the game.
    removed: Vec<usize>,
    /// Null if the diagram can't be laid out legibly.
    svg: Option<String>,
}

pub(super) fn why(request: &Request) -> Result<Why> {
    let (question, budget) = (&request.question()?, &request.budget());
    if question.start.crossings() > MAX_CROSSINGS.into() {
        return Err(Error::at_most("a reduction in pictures may have", MAX_CROSSINGS, "crossings"));
    }
    // Not the position now, in which twists that cancel are gone and the rest are numbered afresh.
    let choice = |made: &Move| (usize::try_from(&made.crossing).expect("the move is legal") - 1, Some(made.choice));
    let diagram = question.start.to_diagram()?.with_choices(question.moves.iter().map(choice));
    let mover = question.mover()?;
    let found = request.solver.explain(&diagram, mover, budget)?;
    let mut on_show = Some(request.games.find(question, budget)?.figure_after(&question.moves)?);
    let mut stages = Vec::new();
    for (index, stage) in found.stages.iter().enumerate() {
        let figure = if index == 0 { on_show.take() } else { laid_out(stage, budget)? };
        stages.push(frame(stage, found.stages.get(index + 1).unwrap_or(stage), figure));
    }
    Ok(Why { mover, last_mover: found.last_mover, winner: found.winner, reason: found.reason, stages })
}

fn laid_out(stage: &Stage, budget: &Budget) -> Result<Option<KnotFigure>> {
    match KnotFigure::of(&stage.diagram.clone().into(), budget) {
        Err(error) if error.kind() == ErrorKind::Limit(Limit::Size) => Ok(None),
        figure => figure.map(Some),
    }
}

fn frame(stage: &Stage, next: &Stage, figure: Option<KnotFigure>) -> Frame {
    let numbers: Vec<_> = stage.sites.iter().map(|site| site + 1).collect();
    let going: Vec<_> = (0..numbers.len()).filter(|&crossing| !next.sites.contains(&stage.sites[crossing])).collect();
    let marks = going.iter().copied().fold(Marks::default().with_numbers(numbers.clone()), Marks::with_ring);
    Frame {
        crossings: stage.diagram.crossings(),
        precrossings: stage.diagram.precrossings(),
        removal: stage.removal,
        removed: going.iter().map(|&crossing| numbers[crossing]).collect(),
        svg: figure.map(|figure| figure.draw(&marks).svg()),
    }
}
