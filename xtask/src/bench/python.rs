//! The targets for the Python package, which is built as a wheel and installed in a new virtual environment.

use anyhow::{Context, Result};
use serde_json::Value;

use super::{Benchmark, Harness, Report};
use crate::wheel::{Build, Environment, output};

pub(super) const BENCHMARKS: &[Benchmark] = &[("python", python)];

fn python(harness: &Harness, report: &mut Report) -> Result<()> {
    let environment = Environment::new(harness.file("python"))?;
    environment.install_wheel(&environment.build_wheel(&Build::in_checkout("release")?)?)?;
    let script = crate::root().join("crates/knot-python/bench.py");
    let times: Value =
        serde_json::from_str(&output(environment.command("python").arg(script).arg(harness.program()))?)?;
    let pair = |name: &str| times[name][0].as_f64().zip(times[name][1].as_f64()).context("a time is missing");

    let (ours, batch) = pair("solve_many")?;
    let measured = format!("**{:.2}×** the command's time: {ours:.3} s against {batch:.3} s", ours / batch);
    report.row("Python's `solve_many` on all 2,977 names", measured, "at most 1.3×", ours <= 1.3 * batch);

    for position in times["positions"].as_array().into_iter().flatten().filter_map(Value::as_str) {
        let (ours, process) = pair(position)?;
        let measured =
            format!("**{:.0}×** `subprocess`: {:.0} µs against {:.0} µs", process / ours, ours * 1e6, process * 1e6);
        report.row(format_args!("Python's `solve` of `{position}`"), measured, "50×", process >= 50.0 * ours);
    }

    let milliseconds = |name| pair(name).map(|(ours, bare)| (ours / bare, ours * 1e3, bare * 1e3));
    let (ratio, ours, bare) = milliseconds("import")?;
    let measured = format!("**{ratio:.2}×** a bare interpreter's time: {ours:.1} ms against {bare:.1} ms");
    report.row("`import knotgames`", measured, "at most 3×", ratio <= 3.0);
    let (ratio, ours, _) = milliseconds("first_solve")?;
    report.figure(
        "`import knotgames` and a first `solve`",
        format!("{ratio:.1}× a bare interpreter's time: {ours:.1} ms"),
    );
    Ok(())
}
