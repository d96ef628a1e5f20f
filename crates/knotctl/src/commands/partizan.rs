//! `knotctl partizan`.

use std::io::{self, Write};

use clap::Subcommand;
use partizan::{Board, Comparison, Evaluation, Games, Outcome, Picture, Relation};
use solver_support::{Error, Result};

use super::gallery::Gallery;
use super::hackenbush::HackenbushFlags;
use super::partizan_analysis::{FindTemperature, MAX_VALUE_WIDTH, PartizanGames, action};
use super::partizan_play::PlayPartizan;
use super::picture::Destination;
use super::prose::{self, short};
use crate::input::Inputs;
use crate::output::{Answer, abbreviate};
use crate::session::Session;

/// Value and compare partizan games, such as Hackenbush and Domineering
#[derive(Subcommand)]
#[command(
    after_help = "Examples:\n  knotctl partizan value \"stalk(BRRG) - 1/4\"\n  knotctl partizan compare \"^\" \"*\""
)]
pub(crate) enum Partizan {
    /// Find the canonical form, the outcome and each player's winning moves
    #[command(after_help = "Example:\n  knotctl partizan value \"hackenbush(0-1:B,1-2:R,2-0:G)\"")]
    Value {
        /// List at most N winning moves for each player
        #[arg(long, value_name = "N", default_value_t = 10_000)]
        max_moves: usize,
        #[command(flatten)]
        games: PartizanGames,
    },

    /// List each player's options, and say which are dominated and which reversible
    #[command(after_help = "Example:\n  knotctl partizan options \"domineering(2x3)\"")]
    Options(PartizanGames),

    Temperature(FindTemperature),

    /// Find an infinitesimal's atomic weight
    #[command(after_help = "Example:\n  knotctl partizan weight \"stalk(GBB) + stalk(GB) + stalk(GR)\"")]
    Weight(PartizanGames),

    /// Say whether one game is less than, greater than, equal to or confused with another
    #[command(after_help = "Example:\n  knotctl partizan compare \"{0|^}\" \"^^*\"")]
    Compare {
        #[command(flatten)]
        inputs: Inputs,
    },

    /// Draw a sum of Hackenbush pictures, or of boards, as SVG, PNG or TikZ
    #[command(after_help = "Example:\n  knotctl partizan draw \"hackenbush(0-1:B,1-2:R,2-0:G)\" -o picture.svg")]
    Draw {
        #[command(flatten)]
        destination: Destination,
        #[command(flatten)]
        hackenbush: HackenbushFlags,
        #[command(flatten)]
        inputs: Inputs,
    },

    Play(PlayPartizan),
}

impl Partizan {
    pub(super) fn run(self, session: &Session) -> Result<()> {
        match self {
            Self::Value { max_moves, games } => {
                games.answer_each(session, |position, games| partizan::evaluate(position, max_moves, games))
            }
            Self::Options(games) => games.answer_each(session, partizan::options),
            Self::Temperature(command) => command.run(session),
            Self::Weight(games) => games.answer_each(session, partizan::weight),
            Self::Compare { inputs } => session.answer_each::<2, _>(inputs, |input, budget| {
                let context = &input.context(budget)?;
                let mut games = Games::new(&context.budget_left());
                let a = input.parse::<2, _>(0, |text| partizan::Position::parse_in(text, context, &mut games))?;
                partizan::compare(
                    &a,
                    &input.parse::<2, _>(1, |text| partizan::Position::parse_in(text, context, &mut games))?,
                    &mut games,
                )
            }),
            Self::Draw { destination, hackenbush, mut inputs } => {
                let style = hackenbush.style(destination.labels);
                let gallery = Gallery::new(destination.output, &mut inputs)?;
                session.answer_each::<1, _>(inputs, |input, budget| {
                    let context = &input.context(budget)?;
                    if let Some(boards) = input.parse::<1, _>(0, |text| Board::parse_sum_in(text, context))? {
                        if style.value || style.cuts || !style.places.is_empty() {
                            return Err(Error::input(
                                "--value, --cuts and --at are for Hackenbush pictures, not boards",
                            ));
                        }
                        let texts: Vec<_> = boards.iter().map(Board::to_string).collect();
                        return gallery.add(figures::boards(&boards, destination.labels)?, texts.join(" + "));
                    }
                    let pictures = input.parse::<1, _>(0, |text| Picture::parse_sum_in(text, context))?;
                    let canvas = style.draw(&pictures, &context.budget_left())?;
                    let texts: Vec<_> = pictures.iter().map(Picture::to_string).collect();
                    gallery.add(canvas, texts.join(" + "))
                })?;
                gallery.finish()
            }
            Self::Play(command) => command.run(session),
        }
    }
}

impl Answer for Evaluation {
    fn columns() -> Vec<impl ToString> {
        vec!["position", "value", "outcome", "truncated", "left_moves", "right_moves"]
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let winner = match self.outcome {
            Outcome::L => "Left wins, playing first or second",
            Outcome::R => "Right wins, playing first or second",
            Outcome::N => "The first player wins",
            Outcome::P => "The second player wins",
        };
        writeln!(out, "{} = {}", short(&self.position), abbreviate(&self.value, MAX_VALUE_WIDTH))?;
        writeln!(out, "  {winner} ({:?}).", self.outcome)?;
        for (player, moves) in [("Left", &self.left_moves), ("Right", &self.right_moves)] {
            if !moves.is_empty() {
                writeln!(out, "  {player}'s winning moves:")?;
                prose::write_list(
                    out,
                    "move",
                    moves.iter().map(|next| [action(next), format!("to {}", short(&next.to))]),
                )?;
            }
        }
        Ok(())
    }

    fn notes(&self) -> Vec<String> {
        let note =
            "some winning moves may be missing: the lists stop at --max-moves, or when they get too long or slow";
        self.truncated.then(|| note.to_owned()).into_iter().collect()
    }
}

impl Answer for Comparison {
    fn columns() -> Vec<impl ToString> {
        vec!["a", "b", "relation"]
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let winner = match self.relation {
            Relation::Less => "Right",
            Relation::Greater => "Left",
            Relation::Equal => "The second player",
            Relation::Confused => "The first player",
        };
        writeln!(out, "{} {} {}\n  {winner} wins their difference.", short(&self.a), self.relation, short(&self.b))
    }
}
