//! `knotctl play`.

use clap::Args;
use knot_core::Position;
use knot_game::{Contest, Player};
use solver_support::{Budget, Result};

use super::game::{Engine, Reading};
use crate::play::{self, Seats};
use crate::session::Session;

const EXAMPLES: &str = "\
Examples:
  knotctl play \"[(3),(1),(3)]\"
  knotctl play 8_18 --as unknotter --first computer
  knotctl play \"[(2),(2)] + [(3)]\" --humans --after 1+";

/// Play the knot game against the computer or a friend
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct PlayKnots {
    /// Where to start, in quotes
    #[arg(value_name = "POSITION", required = true)]
    words: Vec<String>,

    /// Your side: knotter or unknotter
    #[arg(long = "as", aliases = ["side", "player"], value_name = "SIDE", default_value = "knotter")]
    side: Player,

    #[command(flatten)]
    seats: Seats,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    engine: Engine,
}

impl PlayKnots {
    pub(super) fn run(self, session: &Session) -> Result<()> {
        let yours = self.side as usize;
        let first = Player::BOTH[self.seats.starter(&["knotter", "unknotter"], yours)?];
        let game = session.read_one(&self.words, |input, budget| {
            let contest = |start: &Position, _: &Budget| {
                let game = Contest::new(start.clone(), first, self.engine.solver());
                game.legal_moves().map(|_| game)
            };
            self.reading.answer(input, budget, contest, |_| false)
        })?;
        let Some((game, hints)) = game else { return Ok(()) };
        hints.iter().for_each(|hint| session.note(hint));
        play::play(game, self.seats.computer(yours), session)
    }
}
