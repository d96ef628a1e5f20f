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
  knotctl resolutions 6_2 --types --signed --examples
  knotctl resolutions \"[(101),(100)]\"";

/// Count the resolutions that are the unknot, and the other knots among them
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Resolutions {
    /// Count each knot that occurs (the were-set), mirror images together
    #[arg(long)]
    types: bool,

    /// Count the types with mirror images apart: 3_1 is the table's diagram and m3_1 its mirror image
    #[arg(long)]
    signed: bool,

    /// Find the trivializing and knotting numbers
    #[arg(long)]
    forcing: bool,

    /// Give moves for --after: a resolution of each type, and those that attain each forcing number [alone, it gives both]
    #[arg(long)]
    examples: bool,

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
        let mut query = ResolutionQuery::default();
        (query.signed, query.examples, query.max_precrossings) = (self.signed, self.examples, self.max_precrossings);
        let has_only_examples = self.examples && !(self.types || self.signed || self.forcing);
        (query.types, query.forcing) =
            (self.types || self.signed || has_only_examples, self.forcing || has_only_examples);
        if !self.game.is_knotting()? {
            if query.types || query.forcing {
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
        let counts = |position: &_, budget: &_| knot_game::resolutions(position, query, budget);
        self.positions.answer_each_handed(session, counts, |counts| counts.signed)
    }
}

impl Answer for ResolutionCounts {
    fn columns() -> Vec<impl ToString> {
        vec![
            "position",
            "total",
            "unknots",
            "trivializing_number",
            "knotting_number",
            "types",
            "trivializing_moves",
            "knotting_moves",
            "examples",
        ]
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let (unknots, total) = (counted(&self.unknots, "unknot"), counted(&self.total, "resolution"));
        writeln!(out, "{}: {unknots} in {total}.", short(&self.position))?;
        if prose::is_over(&self.position) {
            writeln!(out, "  Nothing is unresolved. For the resolutions of its shadow, add --shadow.")?;
        }
        if let Some(forcing) = self.forcing {
            let moves = self.forcing_moves.as_ref().map_or([&None; 2], |moves| [&moves.trivializing, &moves.knotting]);
            for (name, number, moves, result, otherwise) in [
                ("Trivializing", forcing.trivializing_number, moves[0], "the unknot", "no"),
                ("Knotting", forcing.knotting_number, moves[1], "a knot", "every"),
            ] {
                match number {
                    None => writeln!(out, "  {name} number: none, as {otherwise} resolution is the unknot.")?,
                    Some(number) => writeln!(out, "  {name} number: {number}, the fewest moves that force {result}.")?,
                }
                if let Some(moves) = moves.as_ref().filter(|moves| !moves.is_empty()) {
                    writeln!(out, "    For example: {}", ResolutionCounts::written(moves))?;
                }
            }
        }
        let Some(types) = &self.types else { return Ok(()) };
        let mirrors = if self.signed { "apart" } else { "together" };
        writeln!(out, "  {}, with mirror images {mirrors}:", counted(&types.len(), "type"))?;
        let width = types.iter().map(|(_, count)| count).max().map_or(0, |most| short(most).chars().count());
        let row = |(place, (knot, count)): (usize, &(_, _))| match self
            .examples
            .as_deref()
            .and_then(|examples| examples.get(place))
        {
            Some((_, moves)) if !moves.is_empty() => {
                [short(knot), format!("{:width$}  {}", short(count), ResolutionCounts::written(moves))]
            }
            _ => [short(knot), short(count)],
        };
        prose::write_list(out, "type", types.iter().enumerate().map(row))
    }
}
