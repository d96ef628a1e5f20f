//! The targets for large cores.

use anyhow::{Context, Result};
use solver_support::Bytes;

use super::harness::FINISHES;
use super::{Benchmark, Harness, Report};

pub(super) const BENCHMARKS: &[Benchmark] = &[
    ("cores-22-24", against_the_release),
    ("cores-25-28", largest),
    ("cores-30", thirty),
    ("cores-resolutions", resolutions),
];

/// Cores of random prime shadows: the crossings, and the position.
const CORES: &str = include_str!("../../data/cores.tsv");

fn cores(crossings: usize) -> impl Iterator<Item = &'static str> {
    let rows = CORES.lines().filter_map(|row| row.split_once('\t'));
    rows.filter(move |(size, _)| size.parse() == Ok(crossings)).map(|(_, position)| position)
}

fn against_the_release(harness: &Harness, report: &mut Report) -> Result<()> {
    let work = "`solve` on four cores of 22 and four of 24";
    let (mut ours, mut theirs, mut least) = (0.0, 0.0, f64::INFINITY);
    for core in cores(22).chain(cores(24)) {
        let Some(released) = harness.released(&["solve", core])? else {
            report.skip(work, "the first release");
            return Ok(());
        };
        let run = harness.knotctl(&["solve", core])?;
        run.ensure_same_winners(&released, core)?;
        (ours, theirs) = (ours + run.counted(), theirs + released.counted());
        least = least.min(released.counted() / run.counted());
    }
    let ratio = theirs / ours;
    let measured =
        format!("**{ratio:.0}×** the first release: {ours:.1} s against {theirs:.1} s; at least {least:.1}× on each");
    report.row(work, measured, "3×, and slower on none", ratio >= 3.0 && least >= 1.0);
    Ok(())
}

fn largest(harness: &Harness, report: &mut Report) -> Result<()> {
    for (crossings, core) in (25..=28).flat_map(|crossings| cores(crossings).map(move |core| (crossings, core))) {
        let run = harness.knotctl(&["solve", core, "--memory", "8GiB"])?;
        let met = run.seconds < FINISHES && run.peak <= Bytes(8 << 30);
        report.row(format!("`solve` on a core of {crossings}"), run, "within 10 minutes and 8 GiB", met);
    }
    Ok(())
}

fn thirty(harness: &Harness, report: &mut Report) -> Result<()> {
    for core in cores(30) {
        let run = harness.try_knotctl(&["solve", core, "--max-precrossings", "30", "--timeout", "10m"])?;
        report.figure(
            "`solve` on a core of 30",
            format!("{}{run}", if run.exit == Some(0) { "" } else { "no answer: " }),
        );
    }
    Ok(())
}

fn resolutions(harness: &Harness, report: &mut Report) -> Result<()> {
    let [small, large] = [24, 26].map(|size| harness.knotctl(&["resolutions", cores(size).next().context("no core")?]));
    let (small, large) = (small?, large?);
    let ratio = large.counted() / small.counted();
    let measured = format!("{ratio:.1}× the time: {large} against {small}");
    report.row("`resolutions` on a core of 26, against one of 24", measured, "at most 6×", ratio <= 6.0);
    Ok(())
}
