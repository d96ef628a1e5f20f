//! The targets for the linking, smoothing and region games.

use anyhow::Result;
use fastrand::Rng;
use knot_core::{Link, NamedLink};
use knot_game::Budget;

use super::diagrams::irregular_shadow;
use super::positions::s;
use super::{Benchmark, Harness, Report};

pub(super) const BENCHMARKS: &[Benchmark] =
    &[("games-linking", linking), ("games-smoothing-region", smoothing_and_region), ("games-links", every_link)];

/// A closed braid's shadow that is its own core, so that reduction doesn't shorten it.
fn link_core(crossings: usize, components: usize, rng: &mut Rng) -> Result<Link> {
    loop {
        let word: Vec<_> = (0..crossings).map(|_| rng.usize(1..=3 + (crossings + components) % 2)).collect();
        let link: Link = format!("shadow(braid{word:?})").parse()?;
        let is_core = link.core(&Budget::default())?.link.precrossings() == link.precrossings();
        if link.components() == components && is_core && link.to_diagram()?.map().is_connected() {
            return Ok(link);
        }
    }
}

/// The slowest of the positions, beside `sweep.rs` on S(`size`).
fn race(harness: &Harness, report: &mut Report, size: usize, targets: &[(&str, &str, Vec<String>, f64)]) -> Result<()> {
    let baseline = harness.baseline_sweep(&s(size).0)?;
    for (work, game, positions, target) in targets {
        let work = format!("{work}, against `sweep.rs` on S({size})");
        let Some(baseline) = &baseline else {
            report.skip(work, "`sweep.rs`");
            continue;
        };
        let runs = positions
            .iter()
            .map(|position| harness.knotctl(&["solve", position, "--game", game]))
            .collect::<Result<Vec<_>>>()?;
        let slowest = runs.into_iter().max_by(|a, b| a.seconds.total_cmp(&b.seconds)).expect("there are positions");
        let ratio = baseline.counted() / slowest.counted();
        report.row(
            work,
            format!("**{ratio:.0}×** `sweep.rs`: {slowest} against {baseline}"),
            format!("{target}×"),
            ratio >= *target,
        );
    }
    Ok(())
}

fn linking(harness: &Harness, report: &mut Report) -> Result<()> {
    let mut rng = Rng::with_seed(20);
    let cores = (0..3).map(|_| Ok(link_core(20, 2, &mut rng)?.to_string())).collect::<Result<_>>()?;
    race(harness, report, 21, &[("the linking game on three cores of 20, the slowest", "linking", cores, 3.0)])
}

fn smoothing_and_region(harness: &Harness, report: &mut Report) -> Result<()> {
    let mut rng = Rng::with_seed(22);
    let cores = (0..3).map(|_| Ok(link_core(22, 1, &mut rng)?.to_string())).collect::<Result<_>>()?;
    // Without `shadow`, the braid is resolved.
    let mut resolved = || irregular_shadow(20, &mut rng).trim_start_matches("shadow(").trim_end_matches(')').to_owned();
    let knots = (0..3).map(|_| resolved()).collect();
    let smoothing = ("the smoothing game on three cores of 22, the slowest", "smoothing", cores, 5.0);
    race(
        harness,
        report,
        22,
        &[smoothing, ("the region game on three prime diagrams of 20, the slowest", "region", knots, 5.0)],
    )
}

fn every_link(harness: &Harness, report: &mut Report) -> Result<()> {
    let names: Vec<_> =
        NamedLink::all().filter(|link| link.diagram().components() == 2).map(|link| link.name()).collect();
    let list = harness.write("links.txt", &names.join("\n"))?;
    for method in ["auto", "sweep"] {
        let run = harness.knotctl(&["solve", "--game", "linking", "--method", method, "--file", &list])?;
        let answered = run.lines()?.filter(|line| line.contains("linker_first")).count();
        let work =
            format!("the linking game on all {} two-component links to 11 crossings, by `{method}`", names.len());
        report.row(work, run, "one batch, with none unknown", answered == names.len());
    }
    Ok(())
}
