//! `knotctl verify`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use knot_game::{Outcome, Player};
use knot_verify::Verified;
use solver_support::Result;

use super::prose::{self, counted, short};
use crate::output::Answer;
use crate::session::Session;

const EXAMPLES: &str = "\
Examples:
  knotctl solve \"shadow(8_18)\" --certificate 8_18.certificate
  knotctl verify 8_18.certificate";

/// Check a certificate by replaying its steps and every reply of the loser, without the solver
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Verify {
    /// A file written by solve --certificate
    file: PathBuf,
}

impl Verify {
    pub(super) fn run(self, session: &Session) -> Result<()> {
        session.print([knot_verify::verify_file(&self.file, &session.timed_budget())?]);
        Ok(())
    }
}

impl Answer for Verified {
    fn columns() -> Vec<impl ToString> {
        vec!["position", "knotter_first", "unknotter_first", "replayed", "version", "steps", "trusted"]
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let [knotter_first, unknotter_first] = [self.knotter_first, self.unknotter_first].map(|winner| match winner {
            knot_verify::Player::Knotter => Player::Knotter,
            knot_verify::Player::Unknotter => Player::Unknotter,
        });
        let outcome = Outcome { knotter_first, unknotter_first };
        let is_over = prose::is_over(&self.position);
        let verdict = if is_over { prose::game_over(outcome).to_owned() } else { prose::who_wins(outcome) };
        writeln!(out, "{}: {verdict}.", short(&self.position))?;
        let replies = format!("against every reply, through {}", counted(&self.replayed, "position"));
        if self.version == 1 {
            writeln!(out, "  Verified {replies}.")?;
        } else {
            writeln!(out, "  Verified {} of reduction, and what remains {replies}.", counted(&self.steps, "step"))?;
        }
        if !self.trusted.is_empty() {
            writeln!(out, "  Taken on trust:")?;
        }
        self.trusted.iter().try_for_each(|theorem| writeln!(out, "    {theorem}"))
    }
}
