//! The targets for the census.

use anyhow::{Result, ensure};
use solver_support::Bytes;

use super::harness::Run;
use super::positions::s;
use super::{Benchmark, Harness, Report};

pub(super) const BENCHMARKS: &[Benchmark] =
    &[("census-13", thirteen), ("census-14", fourteen), ("census-core-18", cores)];

/// Prints every row, and requires as many as OEIS A264759 gives.
fn prime(harness: &Harness, crossings: &str, shadows: usize) -> Result<Run> {
    let run = harness.knotctl(&["census", "--family", "prime", "--crossings", crossings])?;
    ensure!(run.lines()?.count() == shadows, "the census of {crossings} crossings should have {shadows} rows");
    Ok(run)
}

fn thirteen(harness: &Harness, report: &mut Report) -> Result<()> {
    let work = "the prime census of 13 crossings, against `sweep.rs` on S(22)";
    let Some(baseline) = harness.baseline_sweep(&s(22).0)? else {
        report.skip(work, "`sweep.rs`");
        return Ok(());
    };
    let ours = prime(harness, "13", 34_659)?;
    let ratio = baseline.counted() / ours.counted();
    report.row(work, format!("**{ratio:.1}×** `sweep.rs`: {ours} against {baseline}"), "1×", ratio > 1.0);
    Ok(())
}

fn fourteen(harness: &Harness, report: &mut Report) -> Result<()> {
    let (ours, limit) = (prime(harness, "14", 170_692)?, Bytes(2 << 30));
    report.row("the prime census of 14 crossings", &ours, limit, ours.peak.0 <= limit.0);
    Ok(())
}

fn cores(harness: &Harness, report: &mut Report) -> Result<()> {
    let run = harness.knotctl(&["census", "--family", "core", "--crossings", "18"])?;
    report.figure(format_args!("the census of the {} cores of 18 crossings", run.lines()?.count()), &run);
    Ok(())
}
