//! The `knotctl` command line: arguments, batches and rendering. The mathematics is in the libraries.

mod batch;
mod cli;
mod commands;
mod flags;
mod input;
mod limits;
mod output;
mod play;
mod progress;
mod session;
mod signals;

use std::ffi::OsString;

/// Runs the program on its name and arguments, and gives the exit status.
///
/// It takes the process over: it handles signals from then on, and exits by itself after help or a usage error.
pub fn run(words: Vec<OsString>) -> u8 {
    let cli = cli::parse(words);
    let session = session::Session::start(cli.format(), &cli.limits, cli.notation);
    let result = cli.command.run(&session);
    session.finish(result)
}
