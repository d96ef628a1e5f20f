//! The pictures in `docs/reduction.md`. The X and Y in their captions are found by sweeping.

use anyhow::{Context, Result};
use figures::{Canvas, KnotFigure, Marks};
use knot_core::{Choice, Diagram, Move, NamedKnot};
use solver_support::Budget;

use super::claims::reduction::classification::MINIMAL;
use super::claims::reduction::removal::{Edge, removals, remove};
use super::claims::reduction::swept;

pub(super) fn example() -> Result<String> {
    let frames = route("9_32", &[&[6, 9], &[2, 3], &[5], &[1, 2]])?;
    Ok(Canvas::strip(frames).titled("The shadow of 9_32, reduced to that of 4_1 and then to two kinks").svg())
}

pub(super) fn minimal() -> Result<String> {
    let frames = MINIMAL.iter().map(|&name| Ok((draw(&shadow(name)?, &Marks::default())?, name.to_owned())));
    Ok(Canvas::strip(frames.collect::<Result<Vec<_>>>()?).titled("The six minimal shadows").svg())
}

/// A frame for the named shadow and one after each step. A step lists the crossings to remove, numbered afresh.
fn route(name: &str, steps: &[&[usize]]) -> Result<Vec<(Canvas, String)>> {
    let (mut diagram, mut frames) = (shadow(name)?, Vec::new());
    for &step in steps {
        let is_step = |removed: &Vec<Edge>| removed.iter().map(|edge| edge.crossing + 1).eq(step.iter().copied());
        let removed = removals(&diagram).into_iter().find(is_step);
        let removed = removed.with_context(|| format!("{step:?} can't be removed from {diagram}"))?;
        frames.push(frame(&diagram, step, frames.len())?);
        diagram = remove(&diagram, &removed)?;
    }
    frames.push(frame(&diagram, &[], frames.len())?);
    Ok(frames)
}

fn frame(diagram: &Diagram, ringed: &[usize], index: usize) -> Result<(Canvas, String)> {
    let moves =
        ringed.iter().flat_map(|&at| [Choice::Plus, Choice::Minus].map(|choice| Move { crossing: at.into(), choice }));
    let marks = moves.fold(Marks::default().with_labels(), |marks, ring| marks.with_move(&ring));
    let class = swept(diagram.clone())?;
    Ok((draw(diagram, &marks)?, format!("S{index}: X{}, Y{}", class.x(), class.y())))
}

fn shadow(name: &str) -> Result<Diagram> {
    Ok(name.parse::<NamedKnot>()?.diagram().shadow())
}

fn draw(diagram: &Diagram, marks: &Marks) -> Result<Canvas> {
    Ok(KnotFigure::of(&diagram.clone().into(), &Budget::default())?.draw(marks))
}
