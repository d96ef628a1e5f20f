//! `knotctl convert`.

use std::io::{self, Write};

use clap::{Args, ValueEnum};
use knot_game::Conversion;
use solver_support::Result;

use super::game::Positions;
use crate::output::Answer;
use crate::session::Session;

const EXAMPLES: &str = "\
Examples:
  knotctl convert \"knot(7_4)\" --to dt
  knotctl convert \"[(3),2(1),(2)]\" --to pd
  knotctl convert 7_4 --to rational";

/// Write a position in another notation
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Convert {
    #[command(flatten)]
    positions: Positions,

    /// The notation to write
    #[arg(long, ignore_case = true)]
    to: Target,

    /// Take a link of any number of components
    #[arg(long)]
    link: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Target {
    Pd,
    Dt,
    Gauss,
    Rational,
    SignedGauss,
    DtFlips,
    Regina,
}

impl Convert {
    pub(super) fn run(self, session: &Session) -> Result<()> {
        let target = match self.to {
            Target::Pd => knot_game::Target::Pd,
            Target::Dt => knot_game::Target::Dt,
            Target::Gauss => knot_game::Target::Gauss,
            Target::Rational => knot_game::Target::Rational,
            Target::SignedGauss => knot_game::Target::SignedGauss,
            Target::DtFlips => knot_game::Target::DtWithFlips,
            Target::Regina => knot_game::Target::Regina,
        };
        if self.link {
            return self.positions.answer_each_link(
                session,
                |link, budget| knot_game::convert_link(link, target, budget),
                |_| false,
            );
        }
        self.positions.answer_each(session, |position, budget| knot_game::convert(position, target, budget))
    }
}

impl Answer for Conversion {
    fn columns() -> Vec<impl ToString> {
        vec!["position", "lost"]
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}", self.position)
    }

    fn notes(&self) -> Vec<String> {
        (!self.lost.is_empty())
            .then(|| format!("this notation can't hold {}", self.lost.join("; nor ")))
            .into_iter()
            .collect()
    }
}
