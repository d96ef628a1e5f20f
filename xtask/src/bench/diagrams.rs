//! The targets for planar diagrams.

use std::process::Command;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use knot_core::{NamedKnot, Piece, Position};
use solver_support::Bytes;

use super::harness::{FINISHES, baseline};
use super::positions::s;
use super::{Benchmark, Harness, Report};

pub(super) const BENCHMARKS: &[Benchmark] = &[
    ("diagram-resolutions", resolutions),
    ("diagram-22", twenty_two),
    ("diagram-24", twenty_four),
    ("diagram-pretzel", pretzel),
    ("diagram-names", names),
];

/// B(k), the shadow of the closed braid with k pairs of generators.
fn b(pairs: usize) -> String {
    format!("shadow(braid{:?})", [1, 2].repeat(pairs))
}

fn resolutions(harness: &Harness, report: &mut Report) -> Result<()> {
    let work = "`resolutions` on B(10)";
    if !Command::new("python3").args(["-c", "import regina"]).output().is_ok_and(|output| output.status.success()) {
        report.skip(work, "Regina");
        return Ok(());
    }
    let converted =
        harness.knotctl_once(&["convert", &format!("braid{:?}", [1, 2].repeat(10)), "--to", "pd"])?.json()?;
    let code = converted["position"].as_str().context("there was no PD code")?.replace("PD", "").replace('X', "");
    let regina = harness.measure(Command::new("python3").arg(baseline("regina_resolutions.py")).arg(code))?;
    let ours = harness.knotctl(&["resolutions", &b(10)])?;
    ensure!(ours.json()?["unknots"] == regina.json()?, "Regina counts other unknots");
    let ratio = regina.counted() / ours.counted();
    report.row(work, format!("**{ratio:.0}×** Regina: {ours} against {regina}"), "200×", ratio >= 200.0);
    Ok(())
}

fn twenty_two(harness: &Harness, report: &mut Report) -> Result<()> {
    let work = "`solve` on B(11), against `sweep.rs` on S(22)";
    let Some(baseline) = harness.baseline_sweep(&s(22).0)? else {
        report.skip(work, "`sweep.rs`");
        return Ok(());
    };
    let ours = harness.knotctl(&["solve", &b(11)])?;
    ours.ensure_same_winners(&harness.knotctl_once(&["solve", &b(11), "--method", "sweep"])?, "B(11)")?;
    let ratio = baseline.counted() / ours.counted();
    report.row(work, format!("**{ratio:.0}×** `sweep.rs`: {ours} against {baseline}"), "3×", ratio >= 3.0);
    Ok(())
}

/// A prime shadow that isn't rational, with no symmetry and no twist region longer than 2, and at most three of those.
pub(super) fn irregular_shadow(crossings: usize, rng: &mut Rng) -> String {
    loop {
        let word: Vec<_> = (0..crossings).map(|_| rng.usize(1..=4 - crossings % 2)).collect();
        let text = format!("shadow(braid{word:?})");
        let Ok(position) = text.parse::<Position>() else { continue };
        let pieces: Vec<_> = position.terms()[0].pieces().collect();
        // Every shadow has its mirror image among its symmetries.
        if let [piece @ Piece::Prime(_)] = &pieces[..]
            && piece.open_regions().iter().all(|size| *size <= 2u32.into())
            && piece.open_regions().len() + 3 >= crossings
            && piece.symmetries().len() == 2
        {
            return text;
        }
    }
}

fn twenty_four(harness: &Harness, report: &mut Report) -> Result<()> {
    let position = irregular_shadow(24, &mut Rng::with_seed(5));
    let [auto, sweep] = ["auto", "sweep"].map(|method| harness.knotctl(&["solve", &position, "--method", method]));
    let (auto, sweep) = (auto?, sweep?);
    auto.ensure_same_winners(&sweep, &position)?;
    let measured = format!("{auto}; with `--method sweep`, {sweep}");
    let met = auto.seconds < FINISHES && auto.peak <= Bytes(8 << 30);
    report.row("`solve` on a prime shadow of 24 with no symmetry", measured, "within 8 GiB", met);
    Ok(())
}

fn pretzel(harness: &Harness, report: &mut Report) -> Result<()> {
    let position = "shadow(P(15,17,19))";
    let run = harness.knotctl(&["class", position])?;
    let sweep = harness.knotctl_once(&["class", position, "--method", "sweep"])?;
    ensure!(run.json()?["class"] == sweep.json()?["class"], "the methods differ on {position}");
    report.row(
        format!("`class \"{position}\"`"),
        &run,
        "within 1 GiB",
        run.seconds < FINISHES && run.peak <= Bytes(1 << 30),
    );
    Ok(())
}

fn names(harness: &Harness, report: &mut Report) -> Result<()> {
    let names: String = NamedKnot::all().map(|knot| format!("{}\n", knot.name())).collect();
    let batch = |copies: usize| {
        let path = harness.file("names.txt");
        std::fs::write(&path, names.repeat(copies))?;
        let run = harness.knotctl(&["class", "--file", &path.to_string_lossy()])?;
        ensure!(run.lines()?.count() == copies * NamedKnot::all().count(), "the batch lost rows");
        Ok(run)
    };
    let (once, often) = (batch(1)?, batch(4)?);
    let (cores, growth) = (often.processor_seconds / often.seconds, often.peak.0 as f64 / once.peak.0 as f64);
    let measured = format!("{once}; {cores:.1} cores busy, and {growth:.2}× the memory for four times the lines");
    report.row(
        "`class` on all 2,977 names in one batch",
        measured,
        "both cores, flat memory",
        cores > 1.6 && growth < 1.5,
    );
    Ok(())
}
