//! Project chores: `cargo xtask tables`, `bench`, `site`, `install-check` and `semver`.

mod bench;
mod compatibility;
mod install;
mod release;
mod sendable;
mod site;
mod tables;
mod wheel;

use std::path::Path;
use std::process::ExitCode;

use clap::Parser;

/// Regenerates the verified tables, runs the benchmarks, builds the static site and checks that the project installs.
#[derive(Parser)]
enum Task {
    /// Recompute the files in fixtures/ and the other generated files
    Tables(tables::Options),
    /// Run each speed and memory target beside its baseline
    Bench(bench::Options),
    /// Install the last commit from git and the working tree by its path, with cargo and pip, and use each library alone
    InstallCheck(install::Options),
    /// Write the web page, with its solver in WebAssembly, as plain files in target/site/
    Site,
    /// Check that the libraries keep the first release's interfaces
    Semver,
}

/// The root of the workspace.
fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the workspace")
}

fn main() -> ExitCode {
    let result = match Task::parse() {
        Task::Tables(options) => tables::run(&options),
        Task::Bench(options) => bench::run(&options),
        Task::InstallCheck(options) => install::run(&options),
        Task::Site => site::run(),
        Task::Semver => compatibility::run(),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
