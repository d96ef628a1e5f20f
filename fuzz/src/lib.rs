//! What the fuzz targets share.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;

use solver_support::{Budget, ErrorKind, Result};

/// Enough for a small game. A call that ignores it shows up as the fuzzer's timeout or memory limit.
pub fn budget() -> Budget {
    static ONE_THREAD: LazyLock<Budget> = LazyLock::new(|| Budget::default().with_threads(1).with_memory(32 << 20));
    ONE_THREAD.clone().with_timeout(Duration::from_millis(10))
}

/// What was read from `text`, if anything was. An error must say something, and point at whole characters of `text`.
#[track_caller]
pub fn read<T>(text: &str, result: Result<T>) -> Option<T> {
    let error = match result {
        Ok(value) => return Some(value),
        Err(error) => error,
    };
    assert!(!error.to_string().is_empty() && error.kind() != ErrorKind::Failed, "{error:?}");
    assert!(error.span().is_none_or(|span| text.get(span).is_some()), "{error:?} points outside {text:?}");
    None
}

/// The value of a call on input that is known to be good, which only a limit may stop.
#[track_caller]
pub fn within_limits<T>(result: Result<T>) -> Option<T> {
    match result {
        Err(error) if !matches!(error.kind(), ErrorKind::Limit(_)) => panic!("{error:?}"),
        result => result.ok(),
    }
}

/// Whether a game's text could open a file. Targets pass over such text, so the fuzzer never chooses a path.
pub fn may_name_a_file(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    ["file", "graph", "game"].iter().any(|word| text.contains(word))
}

/// A directory for one input, removed when it is dropped.
pub struct Scratch(tempfile::TempDir);

impl Default for Scratch {
    fn default() -> Self {
        Self(tempfile::Builder::new().prefix("knotctl-fuzz-").tempdir().unwrap())
    }
}

impl Scratch {
    /// Where the file called `name` goes. The name is static, so it is never fuzzed.
    pub fn path(&self, name: &'static str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Writes a file, and gives its path.
    pub fn file(&self, name: &'static str, bytes: &[u8]) -> PathBuf {
        fs::write(self.path(name), bytes).unwrap();
        self.path(name)
    }
}

/// Writes `body` as a stored file of this format and version, with a true length and checksum.
pub fn seal(path: &Path, format: &str, version: u32, body: &[u8]) {
    let mut header = [b"\x89KNOT\r\n\x1a", format.as_bytes()].concat();
    header.resize(32, 0);
    header.extend(version.to_le_bytes());
    header.extend((body.len() as u64).to_le_bytes());
    header.extend(crc32fast::hash(&[&header, body].concat()).to_le_bytes());
    fs::write(path, [&header, body].concat()).unwrap();
}
