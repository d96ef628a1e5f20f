//! `knotctl draw`.

use clap::Args;
use figures::{Canvas, KnotFigure, Marks};
use knot_core::Move;
use knot_game::{Contest, Player};
use solver_support::{Budget, Error, Result};

use super::game::{Engine, Positions};
use super::picture::Destination;
use super::prose;
use crate::session::Session;

const MAX_MOVES_IN_A_STRIP: u32 = 60;

const EXAMPLES: &str = "\
Examples:
  knotctl draw \"knot(8_18)\" -o 8_18.svg
  knotctl draw \"[(3),(1),(3)]\" --player knotter --labels -o moves.tex
  knotctl draw 5_2 --line -o game.svg";

/// Draw a position as SVG or TikZ
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Draw {
    #[command(flatten)]
    destination: Destination,

    /// Mark the winning moves of the knotter or the unknotter; with --line, who moves first
    #[arg(long)]
    player: Option<Player>,

    /// Draw one perfect game as a strip
    #[arg(long)]
    line: bool,

    #[command(flatten)]
    positions: Positions,
    #[command(flatten)]
    engine: Engine,
}

impl Draw {
    pub(super) fn run(self, session: &Session) -> Result<()> {
        let Self { destination: Destination { output, labels }, player, line, positions, engine } = self;
        output.destination()?;
        let plain = if labels { Marks::default().with_labels() } else { Marks::default() };
        let moves = positions.moves();
        positions.answer_each(session, |position, budget| {
            let figure = moves.iter().try_fold(KnotFigure::of(position, budget)?, KnotFigure::after)?;
            let mut game = Contest::new(position.clone(), player.unwrap_or(Player::Knotter), engine.solver());
            let canvas = match player {
                _ if line => strip(figure, game, &plain, budget)?,
                Some(player) => {
                    let winning = game.winning_moves(player, budget)?;
                    if winning.is_empty() {
                        session.note(&format!("{} has no winning move to mark", prose::name(player)));
                    }
                    figure.draw(&winning.iter().fold(plain.clone(), Marks::with_move))
                }
                None => figure.draw(&plain),
            };
            output.write(canvas, position.to_string())
        })
    }
}

fn strip(mut figure: KnotFigure, mut game: Contest, marks: &Marks, budget: &Budget) -> Result<Canvas> {
    if game.position().precrossings() > MAX_MOVES_IN_A_STRIP.into() {
        return Err(Error::at_most("a strip may have", MAX_MOVES_IN_A_STRIP, "moves"));
    }
    let opening = if game.is_over() { "No move is left".to_owned() } else { format!("{} to move", name(game.mover())) };
    let mut frames = vec![(figure.draw(marks), opening)];
    while let Some(next) = game.best_move(budget)? {
        let caption = format!("{} plays {}", name(game.mover()), typeset(&next));
        figure = figure.after(&next)?;
        frames.push((figure.draw(&marks.clone().with_last_move(&next)), caption));
        game.play(next)?;
    }
    if let (Some(ending), Some((_, caption))) = (game.ending(budget)?, frames.last_mut()) {
        *caption += if ending.winner == Player::Knotter { ": knotted" } else { ": unknotted" };
    }
    Ok(Canvas::strip(frames))
}

fn name(player: Player) -> &'static str {
    prose::name(player).trim_start_matches("the ")
}

fn typeset(next: &Move) -> String {
    next.to_string().replace('-', "−")
}
