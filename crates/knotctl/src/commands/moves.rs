//! `knotctl moves`.

use std::collections::HashMap;
use std::io::{self, Write};

use clap::Args;
use knot_game::games::GameMoves;
use knot_game::{ProvedMove, ProvedMoves};
use solver_support::Result;

use super::game::{Engine, Positions};
use super::other_games::{GameChoice, PlayerName};
use super::prose::{self, counted, short};
use crate::output::{Answer, abbreviate};
use crate::session::Session;

const EXAMPLES: &str = "\
Examples:
  knotctl moves \"[(3),(1),(3)]\" --player knotter
  knotctl moves \"[(3),(1),(3)]\" --after 4+ --player unknotter --json";

/// List a player's moves, and say which of them win
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct ListMoves {
    /// Who is to move: knotter or unknotter, or a player of the --game
    #[arg(long)]
    player: PlayerName,

    /// List at most N moves; the winning ones are still all counted
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    max_moves: usize,

    #[command(flatten)]
    positions: Positions,
    #[command(flatten)]
    game: GameChoice,
    #[command(flatten)]
    engine: Engine,
}

impl ListMoves {
    pub(super) fn run(self, session: &Session) -> Result<()> {
        let Self { player, max_moves, positions, game, engine } = self;
        let solver = engine.solver();
        if !game.is_knotting()? {
            let (player, columns) =
                (player.in_game(game)?, GameMoves::columns().iter().map(ToString::to_string).collect());
            return positions.answer_each_game(session, (game, columns), |_, game, budget| {
                game.moves(player, max_moves, &solver, budget)
            });
        }
        let player = player.in_knot_game()?;
        positions.answer_each(session, |position, budget| solver.proved_moves(position, player, max_moves, budget))
    }
}

impl Answer for ProvedMoves {
    fn columns() -> Vec<impl ToString> {
        vec!["position", "player", "total_moves", "winning_moves", "truncated", "method", "moves"]
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let (position, player) = (short(&self.position), prose::name(self.player));
        if prose::is_over(&self.position) {
            return writeln!(out, "{position}: the game is over, so there are no moves.\n  {}", prose::HOW_TO_REPLAY);
        }
        let total = counted(&self.total_moves, "move");
        match &self.winning_moves {
            None => {
                writeln!(out, "{position}: {player} wins playing first; it is not known with how many of {total}.")?
            }
            Some(count) if count.bits() == 0 => {
                writeln!(out, "{position}: {player} loses playing first, with any of {total}.")?;
            }
            Some(count) => writeln!(out, "{position}: {player} wins playing first, with {} of {total}.", short(count))?,
        }
        for (wins, heading) in [(Some(true), "Winning moves"), (Some(false), "Losing moves"), (None, "Not known")] {
            let groups = equal_moves(self.moves.iter().filter(|verdict| verdict.wins == wins));
            if !groups.is_empty() {
                writeln!(out, "  {heading}:")?;
                let row = |group: &Vec<&ProvedMove>| [move_names(group), format!("to {}", short(&group[0].position))];
                prose::write_list(out, "group", groups.iter().map(row))?;
            }
        }
        prose::write_grounds(out, &self.position, &self.grounds)
    }

    fn notes(&self) -> Vec<String> {
        let listed = || format!("the list stops after {} of {} moves", self.moves.len(), short(&self.total_moves));
        self.truncated.then(|| listed() + "; --max-moves and --memory limit it").into_iter().collect()
    }
}

/// Moves are equal when they make the same choice in the same region of any copy of a term.
fn equal_moves<'a>(moves: impl Iterator<Item = &'a ProvedMove>) -> Vec<Vec<&'a ProvedMove>> {
    let (mut groups, mut indices) = (Vec::new(), HashMap::new());
    for verdict in moves {
        let index = *indices.entry(verdict.group).or_insert_with(|| {
            groups.push(Vec::new());
            groups.len() - 1
        });
        groups[index].push(verdict);
    }
    groups
}

/// `1+ 2+ 3+`, or `1+ 2+ … 9+` for many.
fn move_names(group: &[&ProvedMove]) -> String {
    let name = |verdict: &&ProvedMove| format!("{}{}", abbreviate(&verdict.crossing.to_string(), 24), verdict.choice);
    match group {
        [first, second, _, _, _, .., last] => format!("{} {} … {}", name(first), name(second), name(last)),
        few => few.iter().map(name).collect::<Vec<_>>().join(" "),
    }
}
