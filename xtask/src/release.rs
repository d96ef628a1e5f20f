//! The first release, which later ones must keep working and are measured against.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, ensure};

/// Its commit.
pub(crate) const COMMIT: &str = "8669cda";

/// A checkout of it under `target/`, unless this copy of the project lacks that history.
pub(crate) fn checkout() -> Result<Option<PathBuf>> {
    let (root, checkout) = (crate::root(), crate::root().join("target").join(COMMIT));
    let git = |arguments: &[&str]| Command::new("git").args(arguments).current_dir(root).output();
    if !checkout.join("Cargo.toml").exists() {
        if !git(&["cat-file", "-e", COMMIT]).is_ok_and(|output| output.status.success()) {
            return Ok(None);
        }
        let place = checkout.to_string_lossy();
        let is_made = git(&["clone", "--no-checkout", ".", &place])?.status.success()
            && git(&["-C", &place, "checkout", "--detach", COMMIT])?.status.success();
        ensure!(is_made, "git couldn't check out {COMMIT} at {place}");
    }
    Ok(Some(checkout))
}

/// Its program, built once.
pub(crate) fn program() -> Result<Option<PathBuf>> {
    let Some(checkout) = checkout()? else { return Ok(None) };
    let program = checkout.join("target/release/knotctl");
    if !program.exists() {
        let mut build = Command::new(env!("CARGO"));
        build.args(["build", "--quiet", "--release", "--locked", "--target-dir", "target"]).current_dir(&checkout);
        ensure!(build.status()?.success(), "{COMMIT} didn't build");
    }
    Ok(Some(program))
}
