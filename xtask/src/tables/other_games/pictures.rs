//! One perfect game of each kind, for the manual.

use anyhow::Result;
use figures::{KnotFigure, Marks, Strip};
use knot_core::Link;
use knot_game::games::{Goal, Kind, Match, Role};
use knot_game::{Budget, Solver};

pub(crate) fn linking() -> Result<String> {
    perfect_game("L5a1", Kind::Linking)
}

pub(crate) fn smoothing() -> Result<String> {
    perfect_game("3_1", Kind::Smoothing)
}

pub(crate) fn region() -> Result<String> {
    perfect_game("knot(3_1)", Kind::Region)
}

/// The player who wants the unlink, the one circle or the unknot moves first, and wins each of these.
fn perfect_game(position: &str, kind: Kind) -> Result<String> {
    let (link, budget): (Link, _) = (position.parse()?, Budget::default());
    let game = Match::new(kind.start(&link, Goal::default())?, Role::Seeker, Solver::default());
    let figure = KnotFigure::of_game(&link, kind, &[], &budget)?;
    let strip = Strip::default().with_marks(Marks::default().with_labels()).of_match(figure, game, &budget)?;
    Ok(strip.titled(&format!("A perfect {kind} game on {position}")).svg())
}
