//! `knotctl resolutions`.

use std::io::{self, Write};

use clap::Args;
use knot_game::{ResolutionCounts, ResolutionQuery, Solver};
use solver_support::{Error, Result};

use super::game::Positions;
use super::other_games::GameChoice;
use super::prose::{self, counted, short};
use crate::output::Answer;
use crate::session::Session;

const EXAMPLES: &str = "\
Examples:
  knotctl resolutions 7_4 --types --forcing
  knotctl resolutions \"[(101),(100)]\"";

/// Count the resolutions that are the unknot, and the other knots among them
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Resolutions {
    /// Count each knot that occurs (the were-set), mirror images together
    #[arg(long)]
    types: bool,

    /// Find the trivializing and knotting numbers
    #[arg(long)]
    forcing: bool,

    /// Refuse more work than N free precrossings make [default: 30, or 24 with --forcing, or 20 with --types]
    #[arg(long, value_name = "N", help_heading = "Limits")]
    max_precrossings: Option<u32>,

    #[command(flatten)]
    positions: Positions,
    #[command(flatten)]
    game: GameChoice,
}

impl Resolutions {
    pub(super) fn run(self, session: &Session) -> Result<()> {
        if !self.game.is_knotting()? {
            if self.types || self.forcing {
                return Err(Error::input(format!(
                    "types and forcing numbers are not found for the {} game",
                    self.game.kind()
                )));
            }
            let solver = Solver::default()
                .with_max_precrossings(self.max_precrossings.unwrap_or(Solver::DEFAULT_MAX_PRECROSSINGS));
            let game = (self.game, self.game.count_columns());
            return self.positions.answer_each_game(session, game, |_, game, budget| game.counts(&solver, budget));
        }
        let mut query = ResolutionQuery::default();
        (query.types, query.forcing, query.max_precrossings) = (self.types, self.forcing, self.max_precrossings);
        self.positions.answer_each(session, |position, budget| knot_game::resolutions(position, query, budget))
    }
}

impl Answer for ResolutionCounts {
    fn columns() -> Vec<impl ToString> {
        vec!["position", "total", "unknots", "trivializing_number", "knotting_number", "types"]
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let (unknots, total) = (counted(&self.unknots, "unknot"), counted(&self.total, "resolution"));
        writeln!(out, "{}: {unknots} in {total}.", short(&self.position))?;
        if prose::is_over(&self.position) {
            writeln!(out, "  Nothing is unresolved. For the resolutions of its shadow, add --shadow.")?;
        }
        if let Some(forcing) = self.forcing {
            for (name, number, result, otherwise) in [
                ("Trivializing", forcing.trivializing_number, "the unknot", "no"),
                ("Knotting", forcing.knotting_number, "a knot", "every"),
            ] {
                match number {
                    None => writeln!(out, "  {name} number: none, as {otherwise} resolution is the unknot.")?,
                    Some(number) => writeln!(out, "  {name} number: {number}, the fewest moves that force {result}.")?,
                }
            }
        }
        let Some(types) = &self.types else { return Ok(()) };
        writeln!(out, "  {}, with mirror images together:", counted(&types.len(), "type"))?;
        prose::write_list(out, "type", types.iter().map(|(knot, count)| [short(knot), short(count)]))
    }
}
