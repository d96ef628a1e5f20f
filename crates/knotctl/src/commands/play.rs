//! `knotctl play`.

use clap::Args;
use knot_core::{Link, Position};
use knot_game::games::{Game, Match, Role};
use knot_game::{Contest, Player};
use solver_support::{Budget, Result};

use super::game::{Engine, Hinted, Reading, knotting};
use super::other_games::{GameChoice, PlayerName};
use crate::play::{self, Seats};
use crate::session::Session;

const EXAMPLES: &str = "\
Examples:
  knotctl play \"[(3),(1),(3)]\"
  knotctl play 8_18 --as unknotter --first computer
  knotctl play \"[(2),(2)] + [(3)]\" --humans --after 1+
  knotctl play L5a1 --game linking --as unlinker";

/// Play the knot game, or another on a diagram, against the computer or a friend
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct PlayKnots {
    /// Where to start, in quotes
    #[arg(value_name = "POSITION", required = true)]
    words: Vec<String>,

    /// Your side: knotter or unknotter, or a player of the --game [default: knotter, linker or link]
    #[arg(long = "as", aliases = ["side", "player"], value_name = "SIDE")]
    side: Option<PlayerName>,

    #[command(flatten)]
    seats: Seats,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    game: GameChoice,
    #[command(flatten)]
    engine: Engine,
}

impl PlayKnots {
    pub(super) fn run(self, session: &Session) -> Result<()> {
        if !self.game.is_knotting()? {
            return self.run_other_game(session);
        }
        let yours = self.side.as_ref().map_or(Ok(Player::Knotter), PlayerName::in_knot_game)? as usize;
        let first = Player::BOTH[self.seats.starter(&["knotter", "unknotter"], yours)?];
        let moves = self.reading.moves(knotting())?;
        let contest = |start: &Position, _: &Budget| {
            let game = Contest::new(start.clone(), first, self.engine.solver());
            game.legal_moves().map(|_| game)
        };
        let game = session
            .read_one(&self.words, |input, budget| self.reading.knot(input, &moves, budget, contest, |_| false))?;
        self.begin(game, yours, session)
    }

    fn run_other_game(self, session: &Session) -> Result<()> {
        let (terms, roles) = (self.game.terms(), [Role::Seeker, Role::Spoiler]);
        let yours = self.side.as_ref().map_or(Ok(Role::Spoiler), |side| side.in_game(self.game))? as usize;
        let keys = roles.map(|role| terms.key(role));
        let first = roles[self.seats.starter(&[&keys[0], &keys[1]], yours)?];
        let moves = self.reading.moves(terms)?;
        let start = |_: &Link, game: Game, budget: &Budget| {
            game.sites(budget).map(|_| Match::new(game, first, self.engine.solver()))
        };
        let game = session
            .read_one(&self.words, |input, budget| self.reading.game(input, (self.game, &moves), budget, start))?;
        self.begin(game, yours, session)
    }

    /// There is no game if a fault in the position has been reported.
    fn begin(&self, game: Option<Hinted<impl play::Game>>, yours: usize, session: &Session) -> Result<()> {
        let Some(Hinted { answer: game, hints }) = game else { return Ok(()) };
        hints.iter().for_each(|hint| session.note(hint));
        play::play(game, self.seats.computer(yours), session)
    }
}
