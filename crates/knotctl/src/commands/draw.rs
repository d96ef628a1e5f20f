//! `knotctl draw`.

use clap::Args;
use figures::{KnotFigure, Marks};
use knot_game::{Contest, Player};
use solver_support::Result;

use super::gallery::Gallery;
use super::game::{Engine, Positions};
use super::picture::Destination;
use super::prose;
use crate::session::Session;

const EXAMPLES: &str = "\
Examples:
  knotctl draw \"knot(8_18)\" -o 8_18.svg
  knotctl draw \"[(3),(1),(3)]\" --player knotter --labels -o moves.tex
  knotctl draw 5_2 --line -o game.svg
  knotctl draw '[($a),(2)]' --for a=1..6 -o 'twist-$a.svg'";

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
        let Self { destination: Destination { output, labels }, player, line, mut positions, engine } = self;
        let gallery = Gallery::new(output, positions.inputs_mut())?;
        let plain = if labels { Marks::default().with_labels() } else { Marks::default() };
        let moves = positions.moves(super::game::knotting())?;
        positions.answer_each(session, |position, budget| {
            let figure = moves.iter().try_fold(KnotFigure::of(position, budget)?, KnotFigure::after)?;
            let mut game = Contest::new(position.clone(), player.unwrap_or(Player::Knotter), engine.solver());
            let canvas = match player {
                _ if line => figures::perfect_game(figure, game, &plain, budget)?,
                Some(player) => {
                    let winning = game.winning_moves(player, budget)?;
                    if winning.is_empty() {
                        session.note(&format!("{} has no winning move to mark", prose::name(player)));
                    }
                    figure.draw(&winning.iter().fold(plain.clone(), Marks::with_move))
                }
                None => figure.draw(&plain),
            };
            gallery.add(canvas, position.to_string())
        })?;
        gallery.finish()
    }
}
