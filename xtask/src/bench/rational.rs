//! The targets for rational pseudodiagrams and their sums.

use std::fs::File;
use std::io::{BufWriter, Write};

use anyhow::{Result, ensure};
use fastrand::Rng;
use solver_support::Bytes;

use super::harness::{FINISHES, Run};
use super::positions::{hard_won, s};
use super::{Benchmark, Harness, Report};

pub(super) const BENCHMARKS: &[Benchmark] = &[
    ("rational-sweep", sweep),
    ("rational-auto", auto),
    ("rational-class", class),
    ("rational-24", twenty_four),
    ("rational-short-memory", short_memory),
    ("rational-twists", twists),
    ("rational-long-sum", long_sum),
];

fn solve_by(harness: &Harness, method: &str, position: &str) -> Result<Run> {
    harness.knotctl(&["solve", position, "--method", method])
}

fn sweep(harness: &Harness, report: &mut Report) -> Result<()> {
    for (name, regions, target) in
        [("S(21)", s(21), 10.0), ("a hard position of 21", hard_won(21, true, &mut Rng::with_seed(1), harness)?, 15.0)]
    {
        let work = format!("`solve --method sweep` on {name}");
        let Some(baseline) = harness.baseline_sweep(&regions.0)? else {
            report.skip(work, "`sweep.rs`");
            continue;
        };
        let ours = solve_by(harness, "sweep", &regions.to_string())?;
        ours.ensure_same_winners(&baseline, &regions)?;
        let ratio = baseline.counted() / ours.counted();
        report.row(
            work,
            format!("**{ratio:.0}×** `sweep.rs`: {ours} against {baseline}"),
            format!("{target}×"),
            ratio >= target,
        );
    }
    Ok(())
}

fn auto(harness: &Harness, report: &mut Report) -> Result<()> {
    let work = "`solve` on 20 hard positions of 18 to 21, 8 of them won by the Unknotter";
    let mut rng = Rng::with_seed(2);
    let (mut our_total, mut baseline_total, mut worst) = (0.0, 0.0, 0.0_f64);
    for index in 0..20 {
        let regions = hard_won(18 + index % 4, index < 8, &mut rng, harness)?;
        let Some(baseline) = harness.baseline_sweep(&regions.0)? else {
            report.skip(work, "`sweep.rs`");
            return Ok(());
        };
        let position = regions.to_string();
        let (auto, sweep) = (solve_by(harness, "auto", &position)?, solve_by(harness, "sweep", &position)?);
        let cutoff = format!("{}ms", (2000.0 * sweep.counted()).ceil());
        let search = harness.try_knotctl(&["solve", &position, "--method", "search", "--timeout", &cutoff])?;
        ensure!(matches!(search.exit, Some(0 | 3)), "the search of {position} exited with {:?}", search.exit);
        for run in [&auto, &sweep, &search].into_iter().filter(|run| run.exit == Some(0)) {
            run.ensure_same_winners(&baseline, &position)?;
        }
        our_total += auto.counted();
        baseline_total += baseline.counted();
        worst = worst.max(auto.counted() / sweep.counted().min(search.counted()));
    }
    let ratio = baseline_total / our_total;
    report.row(
        work,
        format!("**{ratio:.0}×** `sweep.rs`: {our_total:.2} s against {baseline_total:.1} s"),
        "20×",
        ratio >= 20.0,
    );
    report.row(
        "the worst of those against the better of `search` and `sweep`",
        format!("{worst:.2}× the time"),
        "at most 1.5×",
        worst <= 1.5,
    );
    Ok(())
}

fn class(harness: &Harness, report: &mut Report) -> Result<()> {
    let position = s(19).to_string();
    let (solve, class) =
        (solve_by(harness, "sweep", &position)?, harness.knotctl(&["class", &position, "--method", "sweep"])?);
    let by_theorem = harness.knotctl(&["class", &position, "--method", "theorem"])?;
    ensure!(class.json()?["class"] == by_theorem.json()?["class"], "the sweep and Theorem 7 differ on S(19)");
    let ratio = class.counted() / solve.counted();
    let measured = format!("{ratio:.1}× its `solve`: {class} against {solve}");
    report.row("`class --method sweep` on S(19)", measured, "at most 10×", ratio <= 10.0);
    Ok(())
}

fn twenty_four(harness: &Harness, report: &mut Report) -> Result<()> {
    let position = s(24).to_string();
    let run = solve_by(harness, "sweep", &position)?;
    run.ensure_same_winners(&solve_by(harness, "theorem", &position)?, "S(24)")?;
    report.row(
        "`solve --method sweep` on S(24)",
        &run,
        "within 8 GiB",
        run.seconds < FINISHES && run.peak <= Bytes(8 << 30),
    );
    Ok(())
}

fn short_memory(harness: &Harness, report: &mut Report) -> Result<()> {
    // Search alone settles a position that the Knotter always wins, without touching the limit.
    let position = hard_won(22, true, &mut Rng::with_seed(3), harness)?.to_string();
    let run = harness.knotctl(&["solve", &position, "--memory", "256MiB"])?;
    run.ensure_same_winners(&solve_by(harness, "sweep", &position)?, &position)?;
    let work = "`solve --memory 256MiB` on a hard position of 22 that the Unknotter wins";
    report.row(work, &run, "at most 10% over", run.peak <= Bytes((256 << 20) * 11 / 10));
    Ok(())
}

fn twists(harness: &Harness, report: &mut Report) -> Result<()> {
    let position = "[1(30),(31),1(30)]";
    let run = harness.knotctl(&["solve", position])?;
    run.ensure_same_winners(&solve_by(harness, "search", position)?, position)?;
    report.row(
        format!("`solve \"{position}\"`"),
        &run,
        "within 1 GiB",
        run.seconds < FINISHES && run.peak <= Bytes(1 << 30),
    );
    Ok(())
}

fn long_sum(harness: &Harness, report: &mut Report) -> Result<()> {
    let sum_of = |summands: usize| {
        let (path, mut rng) = (harness.file(&format!("sum-{summands}.txt")), Rng::with_seed(4));
        let mut file = BufWriter::new(File::create(&path)?);
        // Odd-even shadows, so that every summand is a knot and the Unknotter wins the sum.
        for index in 0..summands {
            let [a, b, c] = [(); 3].map(|()| 2 * rng.u32(1..100));
            write!(file, "{}[({}),({b}),({c})]", if index == 0 { "" } else { " + " }, a + 1)?;
        }
        file.flush()?;
        anyhow::Ok(path.display().to_string())
    };
    let (small, large) = (sum_of(100_000)?, sum_of(1_000_000)?);
    let runs = harness.knotctl_growth(&["solve", "--file", &small], &["solve", "--file", &large])?;
    for run in &runs {
        ensure!(run.winners()? == ["unknotter"; 2], "a sum of odd-even shadows went to the Knotter");
    }
    report.growth("a sum of 10^6 shadows from a file, against 10^5", &runs);
    Ok(())
}
