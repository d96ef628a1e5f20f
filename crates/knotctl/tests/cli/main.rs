//! Tests that drive the real binary.

mod batches;
mod census;
mod certificates;
mod docs;
mod files;
mod hard;
mod notations;
mod other_games;
mod outputs;
mod pictures;
mod play;
mod process;
mod sequences;
mod serve;
mod survey;
mod tables;
mod text;

use std::io::Write;
use std::process::{Child, Command, Stdio};

use serde_json::Value;

/// A knot with 58 precrossings that no engine can play out.
fn endless() -> String {
    format!("[(2),{}(2)]", "(1),".repeat(54))
}

fn knotctl(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_knotctl"));
    command.args(args).env_remove("CLICOLOR_FORCE");
    command
}

fn spawn(args: &[&str]) -> Child {
    knotctl(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[derive(Debug)]
struct Run {
    code: i32,
    out: String,
    err: String,
}

fn run(args: &[&str], stdin: impl AsRef<[u8]>) -> Run {
    let mut child = spawn(args);
    let (mut pipe, bytes) = (child.stdin.take().unwrap(), stdin.as_ref());
    let output = std::thread::scope(|scope| {
        // A refusal may come before all of the input is read.
        scope.spawn(move || pipe.write_all(bytes));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

/// `solve --json` on a file with these bytes.
fn solve_file(bytes: impl AsRef<[u8]>, flags: &[&str]) -> Run {
    run(&[&["solve", "--json", "--file", "-"], flags].concat(), bytes)
}

impl Run {
    fn rows(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Each row's position, or the line on which it failed.
    fn positions(&self) -> Vec<String> {
        let position = |row: &Value| row["position"].as_str().map_or(format!("line {}", row["line"]), str::to_owned);
        self.rows().iter().map(position).collect()
    }

    #[track_caller]
    fn assert_fails(&self, code: i32, says: &str) {
        assert!(self.code == code && self.err.contains(says), "{self:?}");
    }
}
