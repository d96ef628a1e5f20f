//! Building the Python package and installing it, as its users do.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};

/// What a command prints, if it succeeds.
pub(crate) fn output(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::piped()).output().with_context(|| format!("can't run {command:?}"))?;
    ensure!(output.status.success(), "{command:?} failed:\n{}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}

/// Where and how cargo compiles the package.
pub(crate) struct Build {
    pub(crate) target: PathBuf,
    pub(crate) profile: &'static str,
}

impl Build {
    /// In the checkout's own target directory, whose libraries may already be built.
    pub(crate) fn in_checkout(profile: &'static str) -> Result<Self> {
        let target = env::var_os("CARGO_TARGET_DIR").map_or_else(|| crate::root().join("target"), PathBuf::from);
        Ok(Self { target: std::path::absolute(target)?, profile })
    }
}

/// A new virtual environment.
pub(crate) struct Environment(PathBuf);

impl Environment {
    pub(crate) fn new(directory: PathBuf) -> Result<Self> {
        output(Command::new("python3").args(["-m", "venv"]).arg(&directory))?;
        Ok(Self(directory))
    }

    /// One of its programs, run in its own directory with nothing else on the path, and so with no Rust.
    pub(crate) fn command(&self, program: &str) -> Command {
        let mut command = Command::new(self.0.join("bin").join(program));
        command.current_dir(&self.0).env("PATH", self.0.join("bin")).env_remove("PYTHONPATH");
        command
    }

    fn pip_with_rust(&self, build: &Build) -> Command {
        let mut pip = Command::new(self.0.join("bin/pip"));
        pip.current_dir(&self.0).arg("--no-cache-dir").env("CARGO_TARGET_DIR", &build.target);
        pip.env("MATURIN_PEP517_ARGS", format!("--profile {}", build.profile));
        pip
    }

    /// Builds a wheel of the working tree, and gives its path.
    pub(crate) fn build_wheel(&self, build: &Build) -> Result<PathBuf> {
        let wheels = self.0.join("wheels");
        output(self.pip_with_rust(build).args(["wheel", "--wheel-dir"]).arg(&wheels).arg(crate::root()))?;
        Ok(fs::read_dir(wheels)?.next().context("pip made no wheel")??.path())
    }

    pub(crate) fn install_wheel(&self, wheel: &Path) -> Result<()> {
        output(self.command("pip").args(["install", "--no-index"]).arg(wheel)).map(drop)
    }

    pub(crate) fn install_source(&self, source: impl AsRef<OsStr>, build: &Build) -> Result<()> {
        output(self.pip_with_rust(build).arg("install").arg(source)).map(drop)
    }
}
