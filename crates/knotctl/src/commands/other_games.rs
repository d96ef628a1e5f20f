//! `--game`: choosing the linking, smoothing or region game, and their answers in words.

use std::convert::Infallible;
use std::io::{self, Write};
use std::str::FromStr;

use clap::Args;
use knot_core::Link;
use knot_game::Player;
use knot_game::games::{Game, GameCounts, GameMoves, GameSolution, Goal, Kind, Opening, Role, Terms};
use solver_support::{Error, ErrorKind, Result};

use super::prose::{counted, short};
use crate::output::{Answer, abbreviate};

/// The most characters that a list of moves takes in text.
const MAX_MOVES_TEXT: usize = 400;

/// Which game to play on the diagram.
#[derive(Args, Clone, Copy)]
pub(super) struct GameChoice {
    /// The game: knotting, linking (on two components), smoothing (on a shadow) or region (on a resolved knot)
    #[arg(long = "game", value_name = "NAME", default_value_t)]
    kind: Kind,

    /// What the Unlinker wants in the linking game: unlink, or any split link [default: unlink]
    #[arg(long)]
    goal: Option<Goal>,
}

impl GameChoice {
    pub(super) fn kind(self) -> Kind {
        self.kind
    }

    /// Whether it is To Knot or Not to Knot. Fails if the flags don't go together.
    pub(super) fn is_knotting(self) -> Result<bool> {
        if self.goal.is_some() && self.kind != Kind::Linking {
            return Err(Error::input("--goal is for --game linking"));
        }
        Ok(self.kind == Kind::Knotting)
    }

    pub(super) fn terms(self) -> Terms {
        self.kind.terms(self.goal.unwrap_or_default())
    }

    /// The game on `link`, or a refusal that names the games which would fit.
    pub(super) fn start(self, link: &Link) -> Result<Game> {
        self.kind.start(link, self.goal.unwrap_or_default()).map_err(|error| {
            if error.kind() != ErrorKind::NotAPosition {
                return error;
            }
            let flags = |link: &Link| {
                Kind::fitting(link).iter().map(|kind| format!("--game {kind}")).collect::<Vec<_>>().join(" or ")
            };
            let hint = match (flags(link), flags(&link.shadow())) {
                (fitting, _) if !fitting.is_empty() => format!("it fits {fitting}"),
                (_, fitting) if !fitting.is_empty() => format!("with --shadow it fits {fitting}"),
                _ => "no game fits it, but info --link describes it".to_owned(),
            };
            super::game::with_hints(error, [hint])
        })
    }

    /// The CSV columns of `solve`.
    pub(super) fn solution_columns(self) -> Vec<String> {
        let firsts = [Role::Spoiler, Role::Seeker].map(|first| self.terms().key(first) + "_first");
        columns(&["moves_left", &firsts[0], &firsts[1], "method", "reasons"])
    }

    /// The CSV columns of `resolutions`.
    pub(super) fn count_columns(self) -> Vec<String> {
        columns(&[&["total"], self.kind.tallies()].concat())
    }
}

fn columns(own: &[&str]) -> Vec<String> {
    Opening::KEYS.iter().chain(own).map(ToString::to_string).collect()
}

/// A player, whose name can be checked only once the game is known.
#[derive(Clone)]
pub(super) struct PlayerName(String);

impl PlayerName {
    /// Every game's players, for the shell to complete.
    pub(super) fn all() -> std::collections::BTreeSet<String> {
        let keys = |kind: &Kind| [Role::Spoiler, Role::Seeker].map(|role| kind.terms(Goal::default()).key(role));
        Kind::ALL.iter().flat_map(keys).collect()
    }

    pub(super) fn in_knot_game(&self) -> Result<Player> {
        self.0.parse().map_err(|error: Error| Error::input(error.to_string()))
    }

    pub(super) fn in_game(&self, game: GameChoice) -> Result<Role> {
        game.terms().role(&self.0)
    }
}

impl FromStr for PlayerName {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(Self(text.to_owned()))
    }
}

/// `L5a1 after 1+, in the linking game`.
fn heading(opening: &Opening) -> String {
    let after = if opening.after.is_empty() { String::new() } else { format!(" after {}", short(&opening.moves())) };
    let goal = if opening.goal == Some(Goal::Split) { " for a split link" } else { "" };
    format!("{}{after}, in the {} game{goal}", short(&opening.position), opening.terms.name)
}

impl Answer for GameSolution {
    /// The rest depend on the game.
    fn columns() -> Vec<impl ToString> {
        columns(&[])
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let (terms, firsts) = (self.opening.terms, [Role::Spoiler, Role::Seeker]);
        let verdict = match firsts.map(|first| self.winner(first)) {
            [winner, _] if self.moves_left.bits() == 0 => {
                return writeln!(
                    out,
                    "{}: the game is over, and {} has won.",
                    heading(&self.opening),
                    terms.player(winner)
                );
            }
            [one, other] if one == other => format!("{} wins, whoever moves first", terms.player(one)),
            winners if winners == firsts => "whoever moves first wins".to_owned(),
            _ => "whoever moves second wins".to_owned(),
        };
        writeln!(out, "{}: {verdict}.\n  {} left.", heading(&self.opening), counted(&self.moves_left, "move"))?;
        firsts.into_iter().try_for_each(|first| {
            let proof = &self.proofs[first as usize];
            writeln!(
                out,
                "  With {} first, {} wins, by {}.",
                terms.player(first),
                terms.player(proof.winner),
                proof.reason
            )
        })
    }
}

impl Answer for GameMoves {
    fn columns() -> Vec<impl ToString> {
        columns(&["player", "total_moves", "winning_moves", "truncated", "method", "moves"])
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let (terms, total) = (self.opening.terms, counted(&self.total_moves, "move"));
        let player = terms.player(self.player);
        let verdict = match self.winning_moves {
            _ if self.total_moves == 0 => "the game is over, so there are no moves".to_owned(),
            None => format!("it is not known with how many of {total} {player} wins"),
            Some(0) => format!("{player} loses playing first, with any of {total}"),
            Some(count) => format!("{player} wins playing first, with {count} of {total}"),
        };
        writeln!(out, "{}: {verdict}.", heading(&self.opening))?;
        for (wins, title) in [(Some(true), "Winning moves"), (Some(false), "Losing moves"), (None, "Not known")] {
            let moves: Vec<_> = self
                .moves
                .iter()
                .filter(|verdict| verdict.wins == wins)
                .map(|verdict| terms.write(&verdict.next))
                .collect();
            if !moves.is_empty() {
                writeln!(out, "  {title}: {}", abbreviate(&moves.join(" "), MAX_MOVES_TEXT))?;
            }
        }
        Ok(())
    }

    fn notes(&self) -> Vec<String> {
        let note = || {
            format!("the list stops after {} of {} moves; --max-moves limits it", self.moves.len(), self.total_moves)
        };
        (self.moves.len() < self.total_moves).then(note).into_iter().collect()
    }
}

impl Answer for GameCounts {
    /// The rest depend on the game.
    fn columns() -> Vec<impl ToString> {
        columns(&[])
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}: {}.", heading(&self.opening), counted(&self.total, "ending"))?;
        self.tallies
            .iter()
            .try_for_each(|(name, count)| writeln!(out, "  {}: {}", name.replace('_', " "), short(count)))
    }
}
