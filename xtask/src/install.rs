//! `cargo xtask install-check`: the ways in which people get the project, each tried outside the checkout.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::wheel::{Build, Environment, output};

const COMMAND_LINE_CRATES: &[&str] = &["annotate-snippets", "anstream", "clap", "ctrlc", "indicatif", "knotctl"];
const WEB_CRATES: &[&str] = &["axum", "hyper", "knot-web", "tokio"];

const POSITION: &str = "[(3),(1),(3)] + [2(1),(2)] + 7_4";

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Check only the Python package
    #[arg(long)]
    python: bool,
    /// Build the Python package in the dev profile and the checkout's target directory, which is much quicker
    #[arg(long)]
    dev: bool,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let (scratch, url) = (scratch.path(), format!("file://{}", crate::root().display()));
    if !options.python {
        with_cargo(scratch, &url)?;
    }
    let build = if options.dev {
        Build::in_checkout("dev")?
    } else {
        Build { target: scratch.join("target"), profile: "release" }
    };
    with_pip(scratch, &url, &build)
}

fn with_cargo(scratch: &Path, url: &str) -> Result<()> {
    let program = |source| {
        let mut knotctl = Command::new(scratch.join(source).join("bin/knotctl"));
        knotctl.current_dir(scratch);
        knotctl
    };
    output(install(scratch, "git").args(["--git", url, "--locked", "knotctl"]))?;
    solves(program("git").args(["solve", POSITION, "--json"]), "knotctl, installed from git")?;

    output(install(scratch, "path").args(["--locked", "--path"]).arg(directory("knotctl")))?;
    solves(program("path").args(["solve", POSITION, "--json"]), "knotctl, installed from path")?;

    let crates = crates()?;
    let mut libraries = crates.iter().filter(|name| !["knotctl", "knot-python"].contains(&name.as_str()));
    libraries.try_for_each(|name| use_alone(scratch, name, &crates))
}

fn with_pip(scratch: &Path, url: &str, build: &Build) -> Result<()> {
    let works = |environment: Environment, source: &str| {
        let program = format!("import json, knotgames; print(json.dumps(knotgames.solve('{POSITION}').to_dict()))");
        solves(environment.command("python").args(["-c", &program]), &format!("knotgames, installed from {source}"))?;
        solves(environment.command("knotctl").args(["solve", POSITION, "--json"]), &format!("knotctl, from {source}"))
    };
    let from_wheel = Environment::new(scratch.join("from-wheel"))?;
    from_wheel.install_wheel(&from_wheel.build_wheel(build)?)?;
    works(from_wheel, "a wheel")?;

    let from_git = Environment::new(scratch.join("from-git"))?;
    from_git.install_source(format!("git+{url}"), build)?;
    works(from_git, "git by pip")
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

/// What was installed must agree with the library in this checkout.
fn solves(command: &mut Command, what: &str) -> Result<()> {
    let answer: Value = serde_json::from_str(&output(command)?)?;
    let expected = knot_game::Solver::default().solve(&POSITION.parse()?, &Default::default())?;
    ensure!(answer == serde_json::to_value(expected)?, "{what}, answered {answer}");
    println!("ok  {what}, solves a position");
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
