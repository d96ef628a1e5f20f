//! The targets for board games, beside cgt_py.

use std::process::Command;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use partizan::Games;
use solver_support::{Budget, Bytes};

use super::harness::baseline;
use super::{Benchmark, Harness, Report};

pub(super) const BENCHMARKS: &[Benchmark] = &[
    ("partizan-domineering-5x5", |harness, report| domineering(5, harness, report)),
    ("partizan-domineering-5x6", |harness, report| domineering(6, harness, report)),
    ("partizan-domineering-6x6", six_by_six),
    ("partizan-amazons", amazons),
];

fn domineering(columns: usize, harness: &Harness, report: &mut Report) -> Result<()> {
    let board = format!("domineering({})", vec![".".repeat(columns); 5].join("|"));
    beside_the_peer(&format!("the canonical form of Domineering 5×{columns}"), &[board], 10.0, harness, report)
}

fn six_by_six(harness: &Harness, report: &mut Report) -> Result<()> {
    let run = harness.knotctl(&["partizan", "value", "domineering(6x6)", "--max-moves", "0"])?;
    report.row("the canonical form of Domineering 6×6", &run, "within 8 GiB", run.peak <= Bytes(8 << 30));
    Ok(())
}

fn amazons(harness: &Harness, report: &mut Report) -> Result<()> {
    const BOARDS: usize = 50;
    let mut rng = Rng::with_seed(18);
    for (rows, columns) in [(2, 5), (3, 3)] {
        let board = |_| {
            let mut cells = vec!['.'; rows * columns];
            cells[..3].copy_from_slice(&['x', 'o', if rng.bool() { '#' } else { '.' }]);
            rng.shuffle(&mut cells);
            format!("amazons({})", cells.chunks(columns).map(String::from_iter).collect::<Vec<_>>().join("|"))
        };
        let work = format!("{BOARDS} seeded Amazons boards of {rows}×{columns}, with an amazon each");
        beside_the_peer(&work, &(0..BOARDS).map(board).collect::<Vec<_>>(), 5.0, harness, report)?;
    }
    Ok(())
}

/// The peer times itself, which leaves out the start of Python.
fn beside_the_peer(work: &str, boards: &[String], target: f64, harness: &Harness, report: &mut Report) -> Result<()> {
    let file = harness.write("boards.txt", &boards.join("\n"))?;
    let ours = harness.knotctl(&["partizan", "value", "--file", &file, "--max-moves", "0"])?;
    if !Command::new("python3").args(["-c", "import cgt_py"]).output().is_ok_and(|output| output.status.success()) {
        report.figure(work, format_args!("{ours}; cgt_py is missing"));
        return Ok(());
    }
    let peer = harness.measure(Command::new("python3").arg(baseline("cgt_boards.py")).arg(&file))?;
    let (mut our_lines, mut peer_lines) = (ours.lines()?, peer.lines()?);
    let seconds: f64 = peer_lines.next().context("cgt_py gave no answer")?.parse()?;
    let games = &mut Games::new(&Budget::default());
    for board in boards {
        let (our_line, theirs) = our_lines.next().zip(peer_lines.next()).context("an answer is missing")?;
        let answer: serde_json::Value = serde_json::from_str(&our_line)?;
        let value = games.parse(answer["value"].as_str().context("there was no value")?)?;
        ensure!(games.parse(&theirs)?.value() == value.value(), "cgt_py gives {board} another value");
    }
    let ratio = seconds / ours.counted();
    report.row(
        work,
        format!("**{ratio:.0}×** cgt_py: {ours} against {seconds:.3} s, {}", peer.peak),
        format!("{target}×, within 2 GiB"),
        ratio >= target && ours.peak <= Bytes(2 << 30),
    );
    Ok(())
}
