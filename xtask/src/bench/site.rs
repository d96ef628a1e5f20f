//! The static site's solver in Chromium, against the same code on one native thread.

use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use knot_api::{Api, Budget};
use knot_core::PrimeShadows;
use serde_json::{Value, json};
use solver_support::Bytes;

use super::{Benchmark, Harness, Report};

pub(super) const BENCHMARKS: &[Benchmark] = &[("site", in_chromium)];

const CORES: usize = 12;

/// Each side solves the cores this many times, in turn, and its quickest round counts. Chromium starts anew each time.
const ROUNDS: usize = 5;

fn in_chromium(_: &Harness, report: &mut Report) -> Result<()> {
    let work = format!("`solve` on {CORES} cores of 18, in Chromium");
    let web = crate::root().join("crates/knot-web");
    if !crate::site::has_target()? || !web.join("node_modules").exists() {
        report.skip(work, "the WebAssembly target or `npm ci`");
        return Ok(());
    }
    let (site, cores) = (crate::site::build()?, cores()?);
    let (mut native, mut browser, mut compressed) = (f64::INFINITY, f64::INFINITY, 0);
    for _ in 0..ROUNDS {
        let (start, budget) = (Instant::now(), Budget::default().with_threads(1));
        let solve = |core| Api::default().answer("solve", json!({"position": core}).to_string().as_bytes(), &budget);
        let replies: Vec<_> = cores.iter().map(solve).collect();
        native = native.min(start.elapsed().as_secs_f64());

        let output = Command::new("node").arg(web.join("browser/site/speed.js")).arg(&site).args(&cores).output()?;
        ensure!(output.status.success(), "Chromium didn't run: {}", String::from_utf8_lossy(&output.stderr));
        let measured: Value = serde_json::from_slice(&output.stdout)?;
        for (index, reply) in replies.iter().enumerate() {
            let is_same = measured["answers"][index] == serde_json::from_str::<Value>(&reply.json)?;
            ensure!(reply.status == 200 && is_same, "the answers for {} differ", cores[index]);
        }
        browser = browser.min(measured["seconds"].as_f64().context("there is no time")?);
        compressed = measured["compressed"].as_u64().context("there is no size")?;
    }
    let ratio = browser / native;
    let measured = format!("**{ratio:.1}×** the time on one native thread: {browser:.2} s against {native:.2} s");
    report.row(work, measured, "at most 3×", ratio <= 3.0);
    report.row("the solver's download, with gzip", Bytes(compressed), "at most 1.5 MiB", compressed <= 3 << 19);
    Ok(())
}

/// The first core of each of some seeded blocks.
fn cores() -> Result<Vec<String>> {
    let (all, mut rng, mut cores) = (PrimeShadows::cores(18)?, fastrand::Rng::with_seed(18), Vec::new());
    while cores.len() < CORES {
        let block = all.block(rng.usize(..all.blocks()), &Budget::default())?;
        cores.extend(block.first().map(|class| class.shadows[0].to_string()));
    }
    Ok(cores)
}
