//! The targets for Hackenbush and canonical forms.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use partizan::{Colour, Edge, Games, Picture, Relation, Value};
use solver_support::{Budget, Bytes};

use super::{Benchmark, Harness, Report};
use crate::tables::born_by_each_day;

pub(super) const BENCHMARKS: &[Benchmark] =
    &[("partizan-growth", growth), ("partizan-graph", graph), ("partizan-day-3", day_three)];

/// How long the plain rules get for one graph.
const PATIENCE: Duration = Duration::from_secs(60);

fn growth(harness: &Harness, report: &mut Report) -> Result<()> {
    type EdgeOf = fn(u64, &mut Rng) -> String;
    let shapes: [(&str, EdgeOf); 2] = [
        ("a green picture", |edge, rng| format!("{} {} G", rng.u64(..=edge * 9 / 10), (edge + 1) * 9 / 10)),
        ("a blue-red tree of bounded depth", |edge, rng| {
            format!("{} {} {}", edge / 40, edge + 1, ["B", "R"][rng.usize(..2)])
        }),
    ];
    for (name, edge) in shapes {
        let with_edges = |edges: u64| {
            let (path, mut rng) = (harness.file(&format!("edges-{edges}.txt")), Rng::with_seed(6));
            let mut file = BufWriter::new(File::create(&path)?);
            (0..edges).try_for_each(|number| writeln!(file, "{}", edge(number, &mut rng)))?;
            file.flush()?;
            anyhow::Ok(format!("hackenbush(file('{}'))", path.display()))
        };
        let games = [with_edges(100_000)?, with_edges(1_000_000)?];
        let [small, large] = games.each_ref().map(|game| ["partizan", "value", game, "--max-moves", "0"]);
        report.growth(format!("{name} with 10^6 edges, against 10^5"), &harness.knotctl_growth(&small, &large)?);
    }
    let stalk = harness.knotctl(&["partizan", "value", &format!("stalk({})", "BR".repeat(50_000))])?;
    report.figure("a blue-red stalk of 10^5 edges", stalk);
    Ok(())
}

/// A cycle through the ground with as many chords, so that no vertex cuts it.
fn blue_red_graph(edges: u64) -> Result<Picture> {
    let (vertices, mut rng) = (edges / 2, Rng::with_seed(7));
    let edge = |number: u64| {
        let step = if number < vertices { 1 } else { rng.u64(2..vertices - 1) };
        Edge {
            ends: [number % vertices, (number + step) % vertices],
            colour: if rng.bool() { Colour::Blue } else { Colour::Red },
        }
    };
    Ok(Picture::new((0..edges).map(edge).collect())?)
}

fn graph(harness: &Harness, report: &mut Report) -> Result<()> {
    let run = harness.knotctl(&["partizan", "value", &blue_red_graph(24)?.to_string()])?;
    report.row("a blue-red graph of 24 edges with no cut vertex", &run, "within 2 GiB", run.peak <= Bytes(2 << 30));
    let mut edges = 16;
    loop {
        let (picture, games, start) = (blue_red_graph(edges)?, &mut Games::new(&Budget::default()), Instant::now());
        let plain = games.value_of(&picture)?;
        let (slow, start) = (start.elapsed(), Instant::now());
        ensure!(picture.value(games)? == plain, "the plain rules give {picture} another value");
        let quick = start.elapsed();
        // Each edge more than doubles the time.
        if 3 * slow > PATIENCE {
            let ratio = slow.as_secs_f64() / quick.as_secs_f64();
            let work = format!("the same kind of graph with {edges} edges, about a minute's work for the plain rules");
            report.row(
                work,
                format!("**{ratio:.0}×** the plain rules: {quick:.3?} against {slow:.1?}"),
                "100×",
                ratio >= 100.0,
            );
            return Ok(());
        }
        edges += 1;
    }
}

fn day_three(_: &Harness, report: &mut Report) -> Result<()> {
    let games = &mut Games::new(&Budget::default());
    let born = &born_by_each_day(games)?.swap_remove(3);
    let (start, mut helper) = (Instant::now(), games.helper());
    let (even, odd) = std::thread::scope(|scope| {
        let odd = scope.spawn(|| zero_sums(born, 1, &mut helper));
        (zero_sums(born, 0, games), odd.join().expect("the helper doesn't panic"))
    });
    let seconds = start.elapsed().as_secs_f64();
    ensure!(even? + odd? == born.len(), "not every game born by day 3 has one negative");
    let work = format!("the {} pairs of games born by day 3, added and compared", born.len() * (born.len() + 1) / 2);
    match day_three_in_the_release()? {
        Some(released) => {
            let ratio = released / seconds;
            let measured =
                format!("**{ratio:.1}×** the first release: {seconds:.1} s against {released:.1} s on one thread");
            report.row(work, measured, "5×", ratio >= 5.0);
        }
        None => report.figure(work, format_args!("{seconds:.1} s; the first release is missing")),
    }
    Ok(())
}

/// Adds and compares every second game from `first` with each from itself on. Counts the ordered pairs that add to 0.
fn zero_sums(born: &[Value], first: usize, games: &mut Games) -> Result<usize> {
    let mut zeros = 0;
    for (place, a) in born.iter().enumerate().skip(first).step_by(2) {
        for b in &born[place..] {
            ensure!((games.compare(a, b)? == Relation::Equal) == (a == b), "two games born by day 3 compare as equal");
            zeros += usize::from(games.add(a, b)? == Value::default()) * (1 + usize::from(a != b));
        }
    }
    Ok(zeros)
}

/// The seconds that the first release's own benchmark gives for that work.
fn day_three_in_the_release() -> Result<Option<f64>> {
    let Some(checkout) = crate::release::checkout()? else { return Ok(None) };
    let mut bench = Command::new(env!("CARGO"));
    bench.args(["run", "--quiet", "--release", "--locked", "--package", "xtask", "--", "bench", "partizan-day-3"]);
    let table = String::from_utf8(bench.current_dir(checkout).env_remove("CARGO_TARGET_DIR").output()?.stdout)?;
    let (before, _) = table.split_once("s on one thread").context("the first release's benchmark gave no time")?;
    Ok(Some(before.rsplit(' ').next().unwrap_or_default().parse()?))
}
