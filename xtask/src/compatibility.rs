//! `cargo xtask semver`: does every program written against the first release's libraries still build?

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::release;

/// What `cargo semver-checks` would pass itself. Left to do so, it builds each library's dependencies again.
const AS_JSON: &str =
    "-Z unstable-options --output-format json --document-private-items --document-hidden-items --cap-lints allow";

pub(crate) fn run() -> Result<()> {
    let is_installed = cargo().args(["semver-checks", "--version"]).output()?.status.success();
    ensure!(is_installed, "this needs `cargo install --locked cargo-semver-checks`");
    let checkout = release::checkout()?.with_context(|| format!("this copy lacks commit {}", release::COMMIT))?;
    let (released, current) = (describe_libraries(&checkout)?, describe_libraries(crate::root())?);
    let mut broken = Vec::new();
    for entry in std::fs::read_dir(checkout.join("crates"))? {
        let entry = entry?;
        if entry.path().join("src/lib.rs").exists() {
            let name = entry.file_name().to_string_lossy().into_owned();
            let file = format!("{}.json", name.replace('-', "_"));
            let mut check = cargo();
            check.args(["semver-checks", "--release-type", "minor"]);
            check.arg("--baseline-rustdoc").arg(released.join(&file)).arg("--current-rustdoc").arg(current.join(&file));
            broken.extend((!check.status()?.success()).then_some(name));
        }
    }
    ensure!(broken.is_empty(), "a released interface has changed in {}", broken.join(", "));
    Ok(())
}

fn cargo() -> Command {
    Command::new(env!("CARGO"))
}

/// Has rustdoc write a workspace's interfaces as JSON, and says where.
fn describe_libraries(root: &Path) -> Result<PathBuf> {
    let mut doc = cargo();
    doc.args(["doc", "--quiet", "--workspace", "--exclude", "knotctl", "--exclude", "xtask", "--no-deps"]);
    // Only the released tree lacks it, and cargo passes over a name that matches nothing.
    doc.args(["--exclude", "knot-python"]);
    // Unoptimised build scripts and macros are quicker for a build that runs no code.
    doc.args(["--target-dir", "target/semver", "--config", "profile.dev.opt-level=0"]);
    doc.env("RUSTC_BOOTSTRAP", "1").env("RUSTDOCFLAGS", AS_JSON).current_dir(root);
    ensure!(doc.status()?.success(), "rustdoc failed in {}", root.display());
    Ok(root.join("target/semver/doc"))
}
