//! `knotctl partizan`.

use std::io::{self, Write};

use clap::Subcommand;
use partizan::{Comparison, Evaluation, Games, Move, Outcome, Picture, Relation};
use solver_support::Result;

use super::gallery::Gallery;
use super::hackenbush::HackenbushFlags;
use super::partizan_play::PlayPartizan;
use super::picture::Destination;
use super::prose::{self, short};
use crate::input::Inputs;
use crate::output::{Answer, abbreviate};
use crate::session::Session;

/// The longest value that text prints whole.
const MAX_VALUE_WIDTH: usize = 2_000;

/// Value and compare partizan games, Hackenbush among them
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
        inputs: Inputs,
    },

    /// Say whether one game is less than, greater than, equal to or confused with another
    #[command(after_help = "Example:\n  knotctl partizan compare \"{0|^}\" \"^^*\"")]
    Compare {
        #[command(flatten)]
        inputs: Inputs,
    },

    /// Draw a sum of Hackenbush pictures as SVG or TikZ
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
            Self::Value { max_moves, inputs } => session.answer_each::<1, _>(inputs, |input, budget| {
                let context = &input.context(budget)?;
                let mut games = Games::new(&context.budget_left());
                partizan::evaluate(
                    &input.parse::<1, _>(0, |text| partizan::Position::parse_in(text, context, &mut games))?,
                    max_moves,
                    &mut games,
                )
            }),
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
                let made =
                    |next: &Move| next.cut.as_ref().map_or_else(|| short(&next.from), |edge| format!("cut {edge}"));
                prose::write_list(
                    out,
                    "move",
                    moves.iter().map(|next| [made(next), format!("to {}", short(&next.to))]),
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
