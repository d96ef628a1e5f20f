//! `knotctl impartial …`.

mod analyse;
mod compare;
mod period;
mod play;
mod quotient;
mod sequence;
mod solve;
mod working;

use clap::{Args, Subcommand};
use impartial::{Game, Play};
use solver_support::{Budget, Result};

use crate::input::Inputs;
use crate::output::Answer;
use crate::session::Session;

const EXAMPLES: &str = "\
Examples:
  knotctl impartial solve \"nim(3,4,5) + chomp(2x3)\"
  knotctl impartial period 0.07";

/// Solve impartial games, in normal or misère play
#[derive(Subcommand)]
#[command(after_help = EXAMPLES)]
pub(crate) enum Impartial {
    Solve(solve::Solve),
    Options(working::ListOptions),
    Equiv(compare::Equiv),
    Canonical(compare::Simplify),
    Sequence(sequence::ListValues),
    Period(period::ProvePeriod),
    Genus(analyse::FindGenus),
    Classify(analyse::Classify),
    Yamasaki(working::CheckLemma),
    Quotient(quotient::FindQuotient),
    Play(play::PlayImpartial),
}

impl Impartial {
    pub(super) fn run(self, session: &Session) -> Result<()> {
        match self {
            Self::Solve(command) => command.run(session),
            Self::Options(command) => command.run(session),
            Self::Equiv(command) => command.run(session),
            Self::Canonical(command) => command.run(session),
            Self::Sequence(command) => command.run(session),
            Self::Period(command) => command.run(session),
            Self::Genus(command) => command.run(session),
            Self::Classify(command) => command.run(session),
            Self::Yamasaki(command) => command.run(session),
            Self::Quotient(command) => command.run(session),
            Self::Play(command) => command.run(session),
        }
    }
}

#[derive(Args, Clone, Copy)]
struct Convention {
    /// The last player to move loses
    #[arg(long, alias = "misère")]
    misere: bool,
}

impl Convention {
    fn play(self) -> Play {
        if self.misere { Play::Misere } else { Play::Normal }
    }
}

fn answer_each_game<A: Answer>(
    session: &Session,
    inputs: Inputs,
    answer: impl Fn(&Game, &Budget) -> Result<A> + Sync,
) -> Result<()> {
    session.answer_each::<1, _>(inputs, |input, budget| {
        let context = &input.context(budget)?;
        answer(&input.parse::<1, _>(0, |text| Game::parse_in(text, context))?, &context.budget_left())
    })
}
