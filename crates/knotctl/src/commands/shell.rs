//! `knotctl completions` and `knotctl man`.

use std::any::TypeId;
use std::fmt::Display;
use std::fs;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, Str};
use clap::{Arg, Args, Command, CommandFactory, ValueHint};
use clap_complete::Shell;
use knot_core::Notation;
use knot_game::census::Family;
use knot_game::games::{Goal, Kind};
use knot_game::{Method, Player};
use solver_support::{Error, Result};

use super::other_games::PlayerName;
use super::picture::PictureFile;
use crate::cli::Cli;
use crate::session::Session;

/// Print a script that makes the Tab key complete commands and flags
#[derive(Args)]
#[command(after_help = "Example:\n  knotctl completions bash > ~/.local/share/bash-completion/completions/knotctl")]
pub(crate) struct Completions {
    /// The shell to write it for
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Completions {
    pub(super) fn run(self, session: &Session) -> Result<()> {
        // Generated in memory, since clap_complete panics when a pipe closes.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut with_values(Cli::command()), "knotctl", &mut script);
        session.write(|out| out.write_all(&script));
        Ok(())
    }
}

/// Tells the shell each flag's values. The libraries read those, in more spellings than a list for clap would allow.
fn with_values(command: Command) -> Command {
    fn listed<T: Display>(flag: Arg, values: impl IntoIterator<Item = T>) -> Arg {
        // clap keeps only static text, and the script is this run's whole work.
        let names = values.into_iter().map(|value| Str::from(&*value.to_string().leak()));
        flag.value_parser(PossibleValuesParser::new(names))
    }
    let complete = |flag: Arg| match flag.get_value_parser().type_id() {
        kind if kind == TypeId::of::<Notation>() => listed(flag, Notation::ALL),
        kind if kind == TypeId::of::<Player>() => listed(flag, Player::BOTH),
        kind if kind == TypeId::of::<PlayerName>() => listed(flag, PlayerName::all()),
        kind if kind == TypeId::of::<Kind>() => listed(flag, Kind::ALL),
        kind if kind == TypeId::of::<Goal>() => listed(flag, Goal::ALL),
        kind if kind == TypeId::of::<Method>() => listed(flag, Method::ALL),
        kind if kind == TypeId::of::<Family>() => listed(flag, Family::ALL),
        kind if kind == TypeId::of::<PathBuf>() || kind == TypeId::of::<PictureFile>() => flag,
        _ if flag.get_action().takes_values() => flag.value_hint(ValueHint::Other),
        _ => flag,
    };
    command.mut_args(complete).mut_subcommands(with_values)
}

/// Print the man page, or write one for every command
#[derive(Args)]
#[command(after_help = "Examples:\n  knotctl man | man -l -\n  knotctl man -o ~/.local/share/man/man1")]
pub(crate) struct Man {
    /// Write knotctl.1, knotctl-solve.1 and the rest into this directory
    #[arg(short, long, value_name = "DIRECTORY")]
    output: Option<PathBuf>,
}

impl Man {
    pub(super) fn run(self, session: &Session) -> Result<()> {
        let Some(directory) = self.output else {
            session.write(|out| clap_mangen::Man::new(Cli::command()).render(out));
            return Ok(());
        };
        fs::create_dir_all(&directory)
            .and_then(|()| clap_mangen::generate_to(Cli::command(), &directory))
            .map_err(|error| Error::failed(format!("can't write to {}: {error}", directory.display())))
    }
}
