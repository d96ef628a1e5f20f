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

use std::process::ExitCode;

fn main() -> ExitCode {
    let cli = cli::parse();
    let session = session::Session::start(cli.format(), &cli.limits);
    let result = cli.command.run(&session);
    session.finish(result)
}
