//! `cargo xtask semver`: does every program written against the first release's libraries still build?

use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::release;

pub(crate) fn run() -> Result<()> {
    let cargo = || Command::new(env!("CARGO"));
    let is_installed = cargo().args(["semver-checks", "--version"]).output()?.status.success();
    ensure!(is_installed, "this needs `cargo install --locked cargo-semver-checks`");
    let baseline = release::checkout()?.with_context(|| format!("this copy lacks commit {}", release::COMMIT))?;
    let mut check = cargo();
    check.args(["semver-checks", "--default-features", "--release-type", "minor"]);
    // Each crate is named, since `--workspace` leaves out those that aren't published to a registry.
    for entry in std::fs::read_dir(baseline.join("crates"))? {
        let path = entry?.path();
        if let Some(name) = path.file_name().filter(|_| path.join("src/lib.rs").exists()) {
            check.arg(format!("--package={}", name.display()));
        }
    }
    check.arg("--baseline-root").arg(baseline).current_dir(crate::root());
    ensure!(check.status()?.success(), "a released interface has changed");
    Ok(())
}
