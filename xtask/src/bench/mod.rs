//! `cargo xtask bench`: each speed and memory target, beside its baseline, in one run.

mod boards;
mod census;
mod chomp;
mod cores;
mod diagrams;
mod harness;
mod layout;
mod machine;
mod other_games;
mod partizan;
mod play;
mod positions;
mod python;
mod quotients;
mod rational;
mod reduction;
mod report;
mod sequences;
mod site;

use anyhow::{Result, ensure};
use harness::Harness;
use report::Report;

type Benchmark = (&'static str, fn(&Harness, &mut Report) -> Result<()>);

const GROUPS: &[&[Benchmark]] = &[
    reduction::BENCHMARKS,
    rational::BENCHMARKS,
    diagrams::BENCHMARKS,
    cores::BENCHMARKS,
    other_games::BENCHMARKS,
    census::BENCHMARKS,
    quotients::BENCHMARKS,
    sequences::BENCHMARKS,
    chomp::BENCHMARKS,
    partizan::BENCHMARKS,
    boards::BENCHMARKS,
    play::BENCHMARKS,
    layout::BENCHMARKS,
    python::BENCHMARKS,
    site::BENCHMARKS,
    // Last, because a child's peak memory starts from this process's.
    machine::BENCHMARKS,
];

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Run only the benchmarks whose names contain one of these
    names: Vec<String>,
    /// Print the names and stop
    #[arg(long)]
    list: bool,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let is_wanted = |name: &str| options.names.is_empty() || options.names.iter().any(|part| name.contains(part));
    let chosen: Vec<_> = GROUPS.concat().into_iter().filter(|(name, _)| is_wanted(name)).collect();
    ensure!(!chosen.is_empty(), "no benchmark has such a name; --list shows them");
    if options.list {
        chosen.iter().for_each(|(name, _)| println!("{name}"));
        return Ok(());
    }
    let (harness, mut report) = (Harness::new()?, Report::start());
    for (_, benchmark) in chosen {
        benchmark(&harness, &mut report)?;
    }
    report.finish()
}
