//! `knotctl impartial play`.

use clap::Args;
use solver_support::Result;

use super::Convention;
use crate::play::{self, ImpartialGame, Seats};
use crate::session::Session;

const EXAMPLES: &str = "\
Examples:
  knotctl impartial play \"chomp(3x5)\"
  knotctl impartial play \"knots(1,3,2)\" --misere --first computer";

/// Play against the computer or a friend
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct PlayImpartial {
    /// Where to start, in quotes
    #[arg(value_name = "GAME", required = true)]
    words: Vec<String>,

    #[command(flatten)]
    convention: Convention,
    #[command(flatten)]
    seats: Seats,
}

impl PlayImpartial {
    pub(super) fn run(self, session: &Session) -> Result<()> {
        // Player 1 is whoever starts.
        let yours = self.seats.starter(&[], 0)?;
        let Some(start) = session
            .read_one(&self.words, |input, budget| impartial::Game::parse_in(input.text(), &input.context(budget)?))?
        else {
            return Ok(());
        };
        play::play(ImpartialGame::new(start, self.convention.play()), self.seats.computer(yours), session)
    }
}
