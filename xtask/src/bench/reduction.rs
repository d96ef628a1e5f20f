//! The targets for solving by reduction.

use anyhow::{Result, ensure};
use fastrand::Rng;
use knot_core::{NamedKnot, Position};

use super::harness::Run;
use super::{Benchmark, Harness, Report};

pub(super) const BENCHMARKS: &[Benchmark] =
    &[("reduction-random", random_shadows), ("reduction-growth", growth), ("reduction-small", small_positions)];

/// Random prime shadows, drawn with spherogram: crossings, the largest summand of the core, and the position.
const RANDOM_SHADOWS: &str = include_str!("../../data/random-shadows.tsv");

/// Two runs count as equally fast within this factor, which is what repeated runs of one program differ by.
const NOISE: f64 = 1.1;

fn shadows_with_core(is_wanted: impl Fn(u32) -> bool) -> Vec<&'static str> {
    let rows = RANDOM_SHADOWS.lines().skip(1).filter_map(|row| row.split_once('\t')?.1.split_once('\t'));
    rows.filter(|(core, _)| core.parse().is_ok_and(&is_wanted)).map(|(_, position)| position).collect()
}

fn batch(harness: &Harness, command: &str, positions: &[&str]) -> Result<Run> {
    let run = harness.knotctl(&[command, "--file", &harness.write("batch.txt", &positions.join("\n"))?])?;
    ensure!(run.lines()?.count() == positions.len(), "the batch lost rows");
    Ok(run)
}

fn random_shadows(harness: &Harness, report: &mut Report) -> Result<()> {
    let playable = shadows_with_core(|core| core <= 24);
    let work = format!("`solve` on {} random prime shadows of 100 and 200, with cores to 24", playable.len());
    report.row(work, batch(harness, "solve", &playable)?, "all answered", true);
    // Repeated, so that starting the process doesn't hide the difference.
    let algebraic = shadows_with_core(|core| core == 0).repeat(50);
    let (solve, info) = (batch(harness, "solve", &algebraic)?, batch(harness, "info", &algebraic)?);
    let ratio = solve.counted() / info.counted();
    let measured = format!("{ratio:.1}× `info`: {solve} against {info}");
    report.row(
        format!("those with an empty core, 50 times over ({} lines)", algebraic.len()),
        measured,
        "under 10×",
        ratio < 10.0,
    );
    Ok(())
}

/// The PD code of a ring of short rational tangles.
fn algebraic_shadow(crossings: usize, rng: &mut Rng) -> Result<String> {
    // Their fractions have odd numerators and denominators, so an odd number of them closes to a knot.
    const TANGLES: [(&str, usize); 5] = [("3", 3), ("1", 1), ("2 1 1", 4), ("3 2", 5), ("2 1 3", 6)];
    let (mut tangles, mut size) = (Vec::new(), 0);
    while size < crossings || tangles.len().is_multiple_of(2) {
        let (tangle, length) = TANGLES[rng.usize(..TANGLES.len())];
        tangles.push(tangle);
        size += length;
    }
    Ok(format!("shadow(conway[{}])", tangles.join(",")).parse::<Position>()?.to_diagram()?.pd_code())
}

fn growth(harness: &Harness, report: &mut Report) -> Result<()> {
    let mut rng = Rng::with_seed(1);
    let small = harness.write("small.txt", &algebraic_shadow(10_000, &mut rng)?)?;
    let large = harness.write("large.txt", &algebraic_shadow(100_000, &mut rng)?)?;
    let [small, large] = harness.knotctl_growth(&["solve", "--file", &small], &["solve", "--file", &large])?;
    let (time, memory) = (large.seconds / small.seconds, large.peak.0 as f64 / small.peak.0 as f64);
    let measured = format!("{time:.1}× the time and {memory:.1}× the memory: {large} against {small}");
    report.row(
        "an algebraic shadow of 10^5 crossings as a PD code, against 10^4",
        measured,
        "at most 15×",
        time.max(memory) <= 15.0,
    );
    Ok(())
}

fn small_positions(harness: &Harness, report: &mut Report) -> Result<()> {
    let names: Vec<_> = NamedKnot::all().map(|knot| knot.name()).collect();
    let names = harness.write("names.txt", &names.join("\n"))?;
    let small = ["[(3)]", "[(3),(1),(3)] + [2(1),(2)]", "[1(30),(31),1(30)]", "shadow(P(15,17,19))"];
    let small = harness.write("small.txt", &small.repeat(25).join("\n"))?;
    for (work, arguments) in [
        ("`class` on all 2,977 names", ["class", "--file", &names]),
        ("`solve` on the small positions of this page, 25 times over", ["solve", "--file", &small]),
    ] {
        let Some(released) = harness.released(&arguments)? else {
            report.skip(work, "the first release");
            continue;
        };
        let ours = harness.knotctl(&arguments)?;
        let ratio = ours.counted() / released.counted();
        let measured = format!("{ratio:.2}× the first release's time: {ours} against {released}");
        report.row(work, measured, "no slower", ratio <= NOISE);
    }
    Ok(())
}
