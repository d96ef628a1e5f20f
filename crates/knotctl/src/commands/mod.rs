//! One file a command: its arguments, its call into a library, and its answer in words.

mod census;
mod class;
mod convert;
mod draw;
mod gallery;
mod game;
mod hackenbush;
mod impartial;
mod info;
mod monoid;
mod moves;
mod other_games;
mod partizan;
mod partizan_analysis;
mod partizan_play;
mod picture;
mod play;
mod prose;
mod reduce;
mod resolutions;
mod serve;
mod shell;
mod solve;
mod verify;

use clap::Subcommand;
use solver_support::Result;

use crate::session::Session;

#[derive(Subcommand)]
pub(crate) enum Command {
    Solve(solve::Solve),
    Moves(moves::ListMoves),
    Class(class::Classify),
    Reduce(reduce::Reduce),
    Info(info::Describe),
    Resolutions(resolutions::Resolutions),
    Serve(serve::Serve),
    Convert(convert::Convert),
    Draw(draw::Draw),
    Play(play::PlayKnots),
    Census(census::TakeCensus),
    Verify(verify::Verify),
    #[command(subcommand)]
    Monoid(monoid::Monoid),
    #[command(subcommand)]
    Impartial(impartial::Impartial),
    #[command(subcommand)]
    Partizan(partizan::Partizan),
    Completions(shell::Completions),
    Man(shell::Man),
}

impl Command {
    pub(crate) fn run(self, session: &Session) -> Result<()> {
        match self {
            Self::Solve(command) => command.run(session),
            Self::Moves(command) => command.run(session),
            Self::Class(command) => command.run(session),
            Self::Reduce(command) => command.run(session),
            Self::Convert(command) => command.run(session),
            Self::Draw(command) => command.run(session),
            Self::Play(command) => command.run(session),
            Self::Serve(command) => command.run(session),
            Self::Verify(command) => command.run(session),
            Self::Census(command) => command.run(session),
            Self::Info(command) => command.run(session),
            Self::Resolutions(command) => command.run(session),
            Self::Monoid(command) => command.run(session),
            Self::Impartial(command) => command.run(session),
            Self::Partizan(command) => command.run(session),
            Self::Completions(command) => command.run(session),
            Self::Man(command) => command.run(session),
        }
    }
}
