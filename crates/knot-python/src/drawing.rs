//! Pictures of knots, of links and of the games on them.

use std::num::NonZeroUsize;

use figures::{Canvas, KnotFigure, Marks, Strip};
use knot_core::{Move, Position};
use knot_game::games::{Goal, Kind, Match, Role};
use knot_game::{Contest, Player};
use pyo3::prelude::*;
use solver_support::Result;

use crate::games::{Which, link_of};
use crate::job::Job;
use crate::knots::{Engine, Read, Source};
use crate::picture::Picture;

/// What to show, as the keywords of `draw` say it.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub(crate) struct Scene {
    labels: bool,
    player: Option<String>,
    line: bool,
    moves: Option<String>,
    columns: Option<NonZeroUsize>,
}

impl Scene {
    fn is_strip(&self) -> bool {
        self.line || self.moves.is_some()
    }

    /// A strip's captions name the sites, and nothing but its number tells one face from another.
    fn marks(&self, kind: Kind) -> Marks {
        let has_labels = self.labels || self.is_strip() || kind == Kind::Region;
        if has_labels { Marks::default().with_labels() } else { Marks::default() }
    }

    fn strip(&self, kind: Kind) -> Result<Strip> {
        let moves = self.moves.as_deref().map(|text| kind.terms(Goal::default()).read(text)).transpose()?;
        let strip = moves.into_iter().fold(Strip::default().with_marks(self.marks(kind)), Strip::with_moves);
        Ok(self.columns.into_iter().fold(strip, Strip::with_columns))
    }

    fn marked(&self, kind: Kind, figure: &KnotFigure, winning: &[Move]) -> Canvas {
        figure.draw(&winning.iter().fold(self.marks(kind), Marks::with_move))
    }
}

#[pyfunction]
pub(crate) fn draw(source: Source, engine: Engine, scene: Scene) -> Job {
    Job::new(move |call| {
        let (Read { moves, position, .. }, budget) = (source.read(call)?, &call.budget());
        let player: Option<Player> = scene.player.as_deref().map(str::parse).transpose()?;
        let figure = moves.iter().try_fold(KnotFigure::of(&position, budget)?, KnotFigure::after)?;
        let mut game = Contest::new(position.clone(), player.unwrap_or(Player::Knotter), engine.solver()?);
        let canvas = match player {
            _ if scene.is_strip() => scene.strip(Kind::Knotting)?.of_contest(figure, game, budget)?,
            Some(player) => scene.marked(Kind::Knotting, &figure, &game.winning_moves(player, budget)?),
            None => scene.marked(Kind::Knotting, &figure, &[]),
        };
        Ok(Picture::new(canvas, position.to_string()))
    })
}

#[pyfunction]
pub(crate) fn game_draw(source: Source, which: Which, engine: Engine, scene: Scene) -> Job {
    Job::new(move |call| {
        let (link, game) = which.start(&source, call)?;
        let (kind, solver, budget) = (which.kind()?, engine.solver()?, &call.budget());
        let player = scene.player.as_deref().map(|name| game.terms().role(name)).transpose()?;
        let figure = KnotFigure::of_game(&link, kind, &game.opening().after, budget)?;
        let canvas = match player {
            _ if scene.is_strip() => scene.strip(kind)?.of_match(
                figure,
                Match::new(game, player.unwrap_or(Role::Spoiler), solver),
                budget,
            )?,
            Some(player) => {
                let verdicts = game.moves(player, usize::MAX, &solver, budget)?.moves.into_iter();
                let winning: Vec<_> =
                    verdicts.filter(|verdict| verdict.wins == Some(true)).map(|verdict| verdict.next).collect();
                scene.marked(kind, &figure, &winning)
            }
            None => scene.marked(kind, &figure, &[]),
        };
        Ok(Picture::new(canvas, link.to_string()))
    })
}

#[pyfunction]
pub(crate) fn link_draw(source: Source, scene: Scene) -> Job {
    Job::new(move |call| {
        let (link, _) = link_of(&source, call)?;
        let figure = KnotFigure::of_game(&link, Kind::Knotting, &[], &call.budget())?;
        Ok(Picture::new(scene.marked(Kind::Knotting, &figure, &[]), link.to_string()))
    })
}

/// Positions side by side, each over its caption.
#[pyfunction]
pub(crate) fn draw_strip(title: String, frames: Vec<(String, String)>) -> Job {
    Job::new(move |call| {
        let drawn = frames.iter().map(|(text, caption)| {
            let position = call.parse(text, |text, context| Position::parse_in(text, None, context))?;
            Ok((KnotFigure::of(&position, &call.budget())?.draw(&Marks::default()), caption.clone()))
        });
        Ok(Picture::new(Canvas::strip(drawn.collect::<Result<Vec<_>>>()?), title.clone()))
    })
}
