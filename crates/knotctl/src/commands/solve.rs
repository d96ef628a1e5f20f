//! `knotctl solve`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use knot_game::Solution;
use solver_support::{Error, Result, store};

use super::game::{Engine, Positions};
use super::other_games::GameChoice;
use super::prose::{self, counted, short};
use crate::output::Answer;
use crate::session::Session;

const EXAMPLES: &str = "\
Examples:
  knotctl solve \"[(3),(1),(3)] + [2(1),(2)]\"
  knotctl solve \"[(3),(2)]\" --after 1+,4-
  knotctl solve L5a1 --game linking
  knotctl solve '[($a),(2)]' --for a=1..9 --format csv";

/// Say who wins a position, with each player moving first
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Solve {
    #[command(flatten)]
    positions: Positions,
    #[command(flatten)]
    game: GameChoice,
    #[command(flatten)]
    engine: Engine,

    /// Store a proof of who wins each move order, for `verify` to check
    #[arg(long, value_name = "FILE", conflicts_with = "parameters")]
    certificate: Option<PathBuf>,
}

impl Solve {
    pub(super) fn run(mut self, session: &Session) -> Result<()> {
        let solver = self.engine.solver();
        if !self.game.is_knotting()? {
            if self.certificate.is_some() {
                return Err(Error::input("--certificate is only for the knotting game"));
            }
            let game = (self.game, self.game.solution_columns());
            return self.positions.answer_each_game(session, game, |_, game, budget| game.solve(&solver, budget));
        }
        if let Some(path) = &self.certificate {
            store::destination(path)?;
            self.positions.inputs_mut().allow_only_one("--certificate");
        }
        self.positions.answer_each(session, |position, budget| {
            let Some(path) = &self.certificate else { return solver.solve(position, budget) };
            knot_verify::require_replaceable(path, budget)?;
            let (solution, certificate) = solver.solve_with_certificate(position, budget)?;
            certificate.write(path, budget)?;
            Ok(solution)
        })
    }
}

impl Answer for Solution {
    fn columns() -> Vec<impl ToString> {
        vec!["position", "crossings", "precrossings", "knotter_first", "unknotter_first", "method"]
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let position = short(&self.position);
        if prose::is_over(&self.position) {
            return writeln!(out, "{position}: {}.\n  {}", prose::game_over(self.outcome), prose::HOW_TO_REPLAY);
        }
        writeln!(out, "{position}: {}.", prose::who_wins(self.outcome))?;
        writeln!(out, "  {}, {} unresolved.", counted(&self.crossings, "crossing"), short(&self.precrossings))?;
        prose::write_grounds(out, &self.position, &self.grounds)
    }
}
