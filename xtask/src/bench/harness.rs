//! Running and measuring whole processes.

use std::fmt;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use solver_support::Bytes;
use tempfile::{NamedTempFile, TempDir};
use wait4::Wait4;

/// Shorter times count as this many seconds, since they mostly measure starting a process.
const FLOOR: f64 = 0.05;

/// A run shorter than this many seconds is made three times, and the quickest counts.
const REPEAT_BELOW: f64 = 2.0;

/// What "finishes" means, in seconds.
pub(super) const FINISHES: f64 = 600.0;

pub(super) struct Harness {
    knotctl: PathBuf,
    sweep: Option<PathBuf>,
    scratch: TempDir,
}

/// One measured process.
pub(super) struct Run {
    pub(super) seconds: f64,
    pub(super) processor_seconds: f64,
    pub(super) peak: Bytes,
    pub(super) exit: Option<i32>,
    /// On disk, because a child's peak memory starts from its parent's.
    output: NamedTempFile,
}

impl Run {
    /// The time that ratios use.
    pub(super) fn counted(&self) -> f64 {
        self.seconds.max(FLOOR)
    }

    pub(super) fn lines(&self) -> Result<impl Iterator<Item = String> + use<>> {
        Ok(BufReader::new(self.output.reopen()?).lines().map_while(Result::ok))
    }

    /// The first line of output.
    pub(super) fn json(&self) -> Result<Value> {
        Ok(serde_json::from_str(&self.lines()?.next().context("there was no output")?)?)
    }

    /// The winners with the Knotter first and with the Unknotter first, from knotctl or the baseline.
    pub(super) fn winners(&self) -> Result<Vec<String>> {
        Ok(match self.json() {
            Ok(answer) => ["knotter_first", "unknotter_first"]
                .iter()
                .filter_map(|key| answer[key].as_str())
                .map(String::from)
                .collect(),
            Err(_) => self.lines()?.collect(),
        })
    }

    pub(super) fn ensure_same_winners(&self, other: &Self, position: impl fmt::Display) -> Result<()> {
        let (ours, theirs) = (self.winners()?, other.winners()?);
        ensure!(ours.len() == 2 && ours == theirs, "the answers for {position} differ: {ours:?} and {theirs:?}");
        Ok(())
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.3} s, {}", self.seconds, self.peak)
    }
}

impl Harness {
    /// Builds the plain release binary, and the baseline tuned for this machine.
    pub(super) fn new() -> Result<Self> {
        let mut build = Command::new(env!("CARGO"));
        let built = build
            .args(["build", "--quiet", "--release", "--package", "knotctl"])
            .current_dir(crate::root())
            .status()?;
        ensure!(built.success(), "knotctl didn't build");
        let knotctl = std::env::current_exe()?.with_file_name("knotctl");
        let scratch = tempfile::tempdir()?;
        let sweep = scratch.path().join("sweep");
        let mut rustc = Command::new("rustc");
        rustc.args(["-O", "-C", "target-cpu=native", "--edition", "2021", "-o"]).arg(&sweep).arg(baseline("sweep.rs"));
        let sweep = rustc.stderr(Stdio::null()).status()?.success().then_some(sweep);
        Ok(Self { knotctl, sweep, scratch })
    }

    /// The release binary.
    pub(super) fn program(&self) -> &Path {
        &self.knotctl
    }

    /// A place for an input file.
    pub(super) fn file(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    /// Writes an input file, and gives its path.
    pub(super) fn write(&self, name: &str, text: &str) -> Result<String> {
        std::fs::write(self.file(name), text)?;
        Ok(self.file(name).to_string_lossy().into_owned())
    }

    /// Runs the first release on two threads, if its commit is at hand.
    pub(super) fn released(&self, arguments: &[&str]) -> Result<Option<Run>> {
        let run = |program| self.measure(Command::new(program).args(arguments).args(["--json", "--threads", "2"]));
        crate::release::program()?.map(run).transpose()
    }

    /// Runs knotctl on two threads, and requires an answer.
    pub(super) fn knotctl(&self, arguments: &[&str]) -> Result<Run> {
        let run = self.try_knotctl(arguments)?;
        ensure!(run.exit == Some(0), "knotctl {:.200} exited with {:?}", arguments.join(" "), run.exit);
        Ok(run)
    }

    /// Runs knotctl for its output, not its time.
    pub(super) fn knotctl_once(&self, arguments: &[&str]) -> Result<Run> {
        self.measure_once(Command::new(&self.knotctl).args(arguments).arg("--json"))
    }

    pub(super) fn try_knotctl(&self, arguments: &[&str]) -> Result<Run> {
        self.measure(Command::new(&self.knotctl).args(arguments).args(["--json", "--threads", "2"]))
    }

    /// Runs knotctl on an input and on one ten times as large, for the mean times of alternate runs. The quickest of
    /// each would flatter the small input, which can fit into a quiet moment of a shared machine.
    pub(super) fn knotctl_growth(&self, small: &[&str], large: &[&str]) -> Result<[Run; 2]> {
        const ROUNDS: usize = 5;
        let mut runs = [Vec::new(), Vec::new()];
        for _ in 0..ROUNDS {
            for ((arguments, repeats), runs) in [(small, 10), (large, 1)].into_iter().zip(&mut runs) {
                for _ in 0..repeats {
                    let run = self.knotctl_once(&[arguments, &["--threads", "2"]].concat())?;
                    ensure!(run.exit == Some(0), "knotctl {} exited with {:?}", arguments.join(" "), run.exit);
                    runs.push(run);
                }
            }
        }
        Ok(runs.map(|mut runs| {
            let seconds = runs.iter().map(|run| run.seconds).sum::<f64>() / runs.len() as f64;
            Run { seconds, ..runs.swap_remove(0) }
        }))
    }

    /// Runs `sweep.rs` on regions of twists and precrossings. It needs x86-64 with BMI2.
    pub(super) fn baseline_sweep(&self, regions: &[(i64, u32)]) -> Result<Option<Run>> {
        let numbers = regions.iter().flat_map(|&(twists, open)| [twists.to_string(), open.to_string()]);
        self.sweep.as_ref().map(|sweep| self.measure(Command::new(sweep).args(numbers))).transpose()
    }

    pub(super) fn measure(&self, command: &mut Command) -> Result<Run> {
        let mut best = self.measure_once(command)?;
        if best.seconds < REPEAT_BELOW && best.exit == Some(0) {
            for _ in 0..2 {
                best = std::cmp::min_by(best, self.measure_once(command)?, |a, b| a.seconds.total_cmp(&b.seconds));
            }
        }
        Ok(best)
    }

    fn measure_once(&self, command: &mut Command) -> Result<Run> {
        let output = NamedTempFile::new_in(self.scratch.path())?;
        command.stdin(Stdio::null()).stdout(File::create(output.path())?).stderr(Stdio::null());
        // On Linux a child's peak memory starts from this process's, so forget what earlier benchmarks took.
        let _ = std::fs::write("/proc/self/clear_refs", "5");
        let start = Instant::now();
        let usage = command.spawn().with_context(|| format!("can't run {:?}", command.get_program()))?.wait4()?;
        Ok(Run {
            seconds: start.elapsed().as_secs_f64(),
            processor_seconds: (usage.rusage.utime + usage.rusage.stime).as_secs_f64(),
            peak: Bytes(usage.rusage.maxrss),
            exit: usage.status.code(),
            output,
        })
    }
}

pub(super) fn baseline(name: &str) -> PathBuf {
    crate::root().join(Path::new("xtask/baselines")).join(name)
}
