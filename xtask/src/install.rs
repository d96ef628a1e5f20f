//! `cargo xtask install-check`: the ways in which people get the project, each tried outside the checkout.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

const COMMAND_LINE_CRATES: &[&str] = &["annotate-snippets", "anstream", "clap", "ctrlc", "indicatif", "knotctl"];
const WEB_CRATES: &[&str] = &["axum", "hyper", "knot-web", "tokio"];

pub(crate) fn run() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let scratch = scratch.path();
    let crates = crates()?;

    let url = format!("file://{}", crate::root().display());
    output(install(scratch, "git").args(["--git", &url, "--locked", "knotctl"]))?;
    solves(scratch, "git")?;

    output(install(scratch, "path").args(["--locked", "--path"]).arg(directory("knotctl")))?;
    solves(scratch, "path")?;

    crates.iter().filter(|name| *name != "knotctl").try_for_each(|name| use_alone(scratch, name, &crates))
}

fn crates() -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(crate::root().join("crates"))? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.sort();
    Ok(names)
}

fn directory(name: &str) -> PathBuf {
    crate::root().join("crates").join(name)
}

/// Every build shares one target directory, so that each dependency is compiled once.
fn cargo(scratch: &Path) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.arg("--quiet").current_dir(scratch).env("CARGO_TARGET_DIR", scratch.join("target"));
    command.env("CARGO_PROFILE_DEV_OPT_LEVEL", "0").env("CARGO_PROFILE_DEV_DEBUG", "false");
    command
}

fn install(scratch: &Path, source: &str) -> Command {
    let mut command = cargo(scratch);
    command.args(["install", "--debug", "--root"]).arg(scratch.join(source));
    command
}

fn output(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::piped()).output().with_context(|| format!("can't run {command:?}"))?;
    ensure!(output.status.success(), "{command:?} failed:\n{}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}

/// The installed program must agree with the library in this checkout.
fn solves(scratch: &Path, source: &str) -> Result<()> {
    let (position, mut knotctl) =
        ("[(3),(1),(3)] + [2(1),(2)] + 7_4", Command::new(scratch.join(source).join("bin/knotctl")));
    let answer: Value =
        serde_json::from_str(&output(knotctl.args(["solve", position, "--json"]).current_dir(scratch))?)?;
    let expected = knot_game::Solver::default().solve(&position.parse()?, &Default::default())?;
    ensure!(answer == serde_json::to_value(expected)?, "the program installed from {source} answered {answer}");
    println!("ok  knotctl, installed from {source}, solves a position");
    Ok(())
}

/// Runs the README's example in a new project whose only dependency is the library.
fn use_alone(scratch: &Path, name: &str, ours: &[String]) -> Result<()> {
    let readme = fs::read_to_string(directory(name).join("README.md"))?;
    let block = readme.split("```rust\n").nth(1).and_then(|rest| rest.split("```").next());
    let example = block.with_context(|| format!("{name}'s README has no example"))?.replace("\n# ", "\n");
    let main = if example.contains("\nOk::<") { format!("(|| {{\n{example}}})().unwrap()") } else { example };
    let project = scratch.join(format!("uses-{name}"));
    fs::create_dir_all(project.join("src"))?;
    fs::write(project.join("src/main.rs"), format!("fn main() {{\n{main}\n}}\n"))?;
    let dependency = format!("{name} = {{ path = '{}' }}", directory(name).display());
    let manifest = format!("[package]\nname = 'uses-{name}'\nedition = '2024'\n[dependencies]\n{dependency}\n");
    fs::write(project.join("Cargo.toml"), manifest)?;
    output(cargo(scratch).arg("run").current_dir(&project))?;

    let tree = output(cargo(scratch).args(["tree", "--prefix", "none"]).current_dir(&project))?;
    let is_unwanted =
        |other: &&str| COMMAND_LINE_CRATES.contains(other) || name != "knot-web" && WEB_CRATES.contains(other);
    let unwanted: Vec<_> = tree.lines().filter_map(|line| line.split(' ').next()).filter(is_unwanted).collect();
    ensure!(unwanted.is_empty(), "{name} pulls in {unwanted:?}");
    // Some of our names are other people's on crates.io.
    for own in ours {
        let (start, source) = (format!("{own} v"), directory(own).display().to_string());
        let namesake = tree.lines().find(|line| line.starts_with(&start) && !line.contains(&source));
        ensure!(namesake.is_none(), "{name} pulls in {namesake:?}, which is not ours");
    }
    println!("ok  {name} runs its README example alone");
    Ok(())
}
