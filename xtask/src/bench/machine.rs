//! How near the program comes to what the machine allows: starting up, and the sweep's use of memory.

use std::hint::black_box;
use std::time::Instant;

use anyhow::{Result, ensure};

use super::positions::s;
use super::{Benchmark, Harness, Report};

pub(super) const BENCHMARKS: &[Benchmark] = &[("start-up", start_up), ("bandwidth", bandwidth)];

fn start_up(harness: &Harness, report: &mut Report) -> Result<()> {
    const ROUNDS: usize = 201;
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..ROUNDS {
        for (arguments, times) in [&["solve", "[(3)]"][..], &["--version"]].into_iter().zip(&mut times) {
            let run = harness.knotctl_once(arguments)?;
            ensure!(run.exit == Some(0), "knotctl {arguments:?} exited with {:?}", run.exit);
            times.push(1000.0 * run.seconds);
        }
    }
    let [solve, version] = times.map(|mut times| *times.select_nth_unstable_by(ROUNDS / 2, f64::total_cmp).1);
    let measured = format!("{:.2}× the time: {solve:.2} ms against {version:.2} ms", solve / version);
    report.row("`solve \"[(3)]\"`, against `--version`", measured, "at most 3×", solve <= 3.0 * version);
    Ok(())
}

/// The bytes a second that two threads read and write when they change 2 GiB in place.
fn memory_speed() -> f64 {
    let mut words = vec![1_u64; 1 << 28];
    let pass = |_| {
        let start = Instant::now();
        std::thread::scope(|scope| {
            for half in words.chunks_mut(1 << 27) {
                scope.spawn(|| black_box(half).iter_mut().for_each(|word| *word = !*word));
            }
        });
        2.0 * size_of_val(&words[..]) as f64 / start.elapsed().as_secs_f64()
    };
    (0..5).map(pass).fold(0.0, f64::max)
}

fn bandwidth(harness: &Harness, report: &mut Report) -> Result<()> {
    let regions = s(24);
    let run = harness.knotctl(&["solve", &regions.to_string(), "--method", "sweep"])?;
    run.ensure_same_winners(&harness.knotctl_once(&["solve", &regions.to_string()])?, &regions)?;
    // A position shares its bit with its mirror image. Each of two passes reads the bit twice and writes it twice.
    // Merged states are swept only once, so the real traffic is less, and the figure may pass 100%.
    let positions: f64 = regions.0.iter().map(|&(_, open)| f64::from((open + 1) * (open + 2) / 2)).product();
    let (ours, most) = (positions / 2.0 / 8.0 * 2.0 * 4.0 / run.seconds / 1e9, memory_speed() / 1e9);
    let measured = format!("{:.0}%: {ours:.1} GB/s against {most:.1} GB/s", 100.0 * ours / most);
    report.figure(
        "the memory traffic that would sweep S(24) as fast without merging states, against changing 2 GiB in place",
        measured,
    );
    Ok(())
}
