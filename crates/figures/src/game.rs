//! A picture of a whole game.

use knot_core::Move;
use knot_game::{Contest, Player};
use solver_support::{Budget, Error, Result};

use crate::{Canvas, KnotFigure, Marks};

const MAX_MOVES_IN_A_STRIP: u32 = 60;

/// One perfect game to its end, as a strip with a frame for each move. `figure` shows where the game stands now.
pub fn perfect_game(mut figure: KnotFigure, mut game: Contest, marks: &Marks, budget: &Budget) -> Result<Canvas> {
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
    if player == Player::Knotter { "Knotter" } else { "Unknotter" }
}

fn typeset(next: &Move) -> String {
    next.to_string().replace('-', "−")
}
