//! `knotctl draw`.

use std::num::NonZeroUsize;

use clap::{ArgGroup, Args};
use figures::{Canvas, KnotFigure, Marks, Strip};
use knot_core::{Link, Move};
use knot_game::games::{Kind, Match, Role};
use knot_game::{Contest, Player, Solver};
use solver_support::{Budget, Error, Result};

use super::gallery::Gallery;
use super::game::{Engine, Positions};
use super::other_games::{GameChoice, PlayerName};
use super::picture::{Destination, Drawn};
use super::prose;
use crate::output::Answer;
use crate::session::Session;

const EXAMPLES: &str = "\
Examples:
  knotctl draw \"knot(8_18)\" -o 8_18.svg
  knotctl draw \"[(3),(1),(3)]\" --player knotter --labels -o moves.tex
  knotctl draw 5_2 --line --columns 3 -o game.png
  knotctl draw L5a1 --game linking --player unlinker -o whitehead.svg
  knotctl draw 4_1 --game smoothing --moves 1A,3B -o opening.svg
  knotctl draw '[($a),(2)]' --for a=1..6 -o 'twist-$a.svg'";

/// Draw a position as SVG, PNG or TikZ
#[derive(Args)]
#[command(after_help = EXAMPLES, group = ArgGroup::new("strip").multiple(true))]
pub(crate) struct Draw {
    #[command(flatten)]
    destination: Destination,

    /// Mark the winning moves of the knotter, the unknotter or a player of the --game; in a strip, who moves first
    #[arg(long)]
    player: Option<PlayerName>,

    /// Draw one perfect game as a strip, with a frame for each move
    #[arg(long, group = "strip")]
    line: bool,

    /// Draw this line of play as a strip, such as 3+,5-
    #[arg(long, group = "strip")]
    moves: Option<String>,

    /// Put N frames in each row of the strip [default: as many as suit a page]
    #[arg(long, value_name = "N", requires = "strip")]
    columns: Option<NonZeroUsize>,

    /// Draw a link of any number of components, with no game on it
    #[arg(long, conflicts_with_all = ["strip", "player", "kind", "goal"])]
    link: bool,

    #[command(flatten)]
    positions: Positions,
    #[command(flatten)]
    game: GameChoice,
    #[command(flatten)]
    engine: Engine,
}

/// What every picture of a run shares.
struct Scene<'a> {
    session: &'a Session,
    gallery: &'a Gallery,
    marks: Marks,
    strip: Option<Strip>,
    player: Option<PlayerName>,
    solver: Solver,
}

impl Draw {
    pub(super) fn run(mut self, session: &Session) -> Result<()> {
        let is_knotting = self.game.is_knotting()?;
        // A strip's captions name the sites, and nothing but its number tells one face from another.
        let has_labels = self.destination.labels || self.is_strip() || self.game.kind() == Kind::Region;
        let marks = if has_labels { Marks::default().with_labels() } else { Marks::default() };
        let strip = self.is_strip().then(|| self.strip(&marks)).transpose()?;
        let gallery = Gallery::new(self.destination.output, self.positions.inputs_mut())?;
        let scene =
            Scene { session, gallery: &gallery, marks, strip, player: self.player, solver: self.engine.solver() };
        match is_knotting {
            true if self.link => scene.links(self.positions)?,
            true => scene.knots(self.positions)?,
            false => scene.games(self.positions, self.game)?,
        }
        gallery.finish()
    }

    fn is_strip(&self) -> bool {
        self.line || self.moves.is_some()
    }

    fn strip(&self, marks: &Marks) -> Result<Strip> {
        let mut strip = Strip::default().with_marks(marks.clone());
        if let Some(text) = &self.moves {
            let invalid = |error| Error::input(format!("invalid value `{text:.60}` for --moves: {error}"));
            strip = strip.with_moves(self.game.terms().read(text).map_err(invalid)?);
        }
        Ok(self.columns.into_iter().fold(strip, Strip::with_columns))
    }
}

impl Scene<'_> {
    fn knots(&self, positions: Positions) -> Result<()> {
        let player = self.player.as_ref().map(PlayerName::in_knot_game).transpose()?;
        let moves = positions.moves(super::game::knotting())?;
        positions.answer_each(self.session, |position, budget| {
            let figure = moves.iter().try_fold(KnotFigure::of(position, budget)?, KnotFigure::after)?;
            let mut game = Contest::new(position.clone(), player.unwrap_or(Player::Knotter), self.solver);
            let canvas = match (&self.strip, player) {
                (Some(strip), _) => strip.of_contest(figure, game, budget)?,
                (None, Some(player)) => self.marked(&figure, prose::name(player), &game.winning_moves(player, budget)?),
                (None, None) => figure.draw(&self.marks),
            };
            self.gallery.add(canvas, position.to_string())
        })
    }

    fn links(&self, positions: Positions) -> Result<()> {
        let draw = |link: &Link, budget: &Budget| {
            let figure = KnotFigure::of_game(link, Kind::Knotting, &[], budget)?;
            self.gallery.add(figure.draw(&self.marks), link.to_string())
        };
        positions.answer_each_link(self.session, draw, |_| false)
    }

    fn games(&self, positions: Positions, choice: GameChoice) -> Result<()> {
        let player = self.player.as_ref().map(|name| name.in_game(choice)).transpose()?;
        let columns = Drawn::columns().iter().map(ToString::to_string).collect();
        positions.answer_each_game(self.session, (choice, columns), |link, game, budget| {
            let figure = KnotFigure::of_game(link, choice.kind(), &game.opening().after, budget)?;
            let canvas = match (&self.strip, player) {
                (Some(strip), _) => {
                    strip.of_match(figure, Match::new(game, player.unwrap_or(Role::Spoiler), self.solver), budget)?
                }
                (None, Some(player)) => {
                    let verdicts = game.moves(player, usize::MAX, &self.solver, budget)?;
                    if verdicts.winning_moves.is_none() {
                        self.session.note("some moves could not be judged, so an unmarked one may also win");
                    }
                    let winning = verdicts.moves.into_iter().filter(|verdict| verdict.wins == Some(true));
                    let winning: Vec<_> = winning.map(|verdict| verdict.next).collect();
                    self.marked(&figure, game.terms().player(player), &winning)
                }
                (None, None) => figure.draw(&self.marks),
            };
            self.gallery.add(canvas, link.to_string())
        })
    }

    fn marked(&self, figure: &KnotFigure, player: &str, winning: &[Move]) -> Canvas {
        if winning.is_empty() {
            self.session.note(&format!("{player} has no winning move to mark"));
        }
        figure.draw(&winning.iter().fold(self.marks.clone(), Marks::with_move))
    }
}
