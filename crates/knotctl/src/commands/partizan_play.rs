//! `knotctl partizan play`.

use clap::{Args, ValueEnum};
use partizan::{Contest, Player};
use solver_support::Result;

use crate::play::{self, Seats};
use crate::session::Session;

const EXAMPLES: &str = "\
Examples:
  knotctl partizan play \"stalk(BRRG) + stalk(RB)\"
  knotctl partizan play \"{2|1} - 3/2 + *2\" --as right --first left";

/// Play against the computer or a friend
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct PlayPartizan {
    /// Where to start, in quotes
    #[arg(value_name = "GAME", required = true)]
    words: Vec<String>,

    /// Your side
    #[arg(long = "as", aliases = ["side", "player"], ignore_case = true, default_value = "left")]
    side: Side,

    #[command(flatten)]
    seats: Seats,
}

#[derive(Clone, Copy, ValueEnum)]
enum Side {
    Left,
    Right,
}

impl PlayPartizan {
    pub(super) fn run(self, session: &Session) -> Result<()> {
        let yours = self.side as usize;
        let first = Player::BOTH[self.seats.starter(&["left", "right"], yours)?];
        let game = session
            .read_one(&self.words, |input, budget| Contest::parse_in(input.text(), first, &input.context(budget)?))?;
        game.map_or(Ok(()), |game| play::play(game, self.seats.computer(yours), session))
    }
}
