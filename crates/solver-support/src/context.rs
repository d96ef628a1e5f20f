//! What parsing may use: a budget, and the files that a text may name.

use std::collections::HashMap;
use std::fmt;
use std::io::{self, Read};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use crate::file::Contents;
use crate::{Budget, Result};

/// Where the files come from that a text names, as `graph(moves.csv)` does.
pub trait Files: Send + Sync {
    /// The contents of the file that the text calls `name`.
    fn open(&self, name: &str) -> io::Result<Box<dyn Read + Send>>;
}

/// The machine's own files, by path.
#[derive(Clone, Copy, Debug, Default)]
pub struct FileSystem;

impl Files for FileSystem {
    fn open(&self, name: &str) -> io::Result<Box<dyn Read + Send>> {
        Ok(Box::new(std::fs::File::open(name)?))
    }
}

/// The budget and the files for parsing one input. It counts the memory that the parsed values take.
///
/// ```
/// use solver_support::{Budget, Context, text};
///
/// let context = Context::new(&Budget::default().with_memory(1000));
/// let list = |input: &mut text::Input<'_>| text::reserve(input, 600);
/// text::parse_in("", &context, list)?;
/// assert_eq!(context.budget_left().memory(), 400);
/// assert!(text::parse_in("", &context, list).is_err());
/// # Ok::<(), solver_support::Error>(())
/// ```
pub struct Context {
    budget: Budget,
    files: Option<Arc<dyn Files>>,
    held: AtomicU64,
    already_read: Mutex<HashMap<String, Contents>>,
}

impl Context {
    /// A context in which no file may be named.
    pub fn new(budget: &Budget) -> Self {
        Self { budget: budget.clone(), files: None, held: AtomicU64::new(0), already_read: Mutex::default() }
    }

    /// Lets the text name these files.
    #[must_use]
    pub fn with_files(self, files: Arc<dyn Files>) -> Self {
        Self { files: Some(files), ..self }
    }

    /// The budget, less the memory of what has been parsed.
    pub fn budget_left(&self) -> Budget {
        self.budget.without_memory(self.held.load(Relaxed))
    }

    pub(crate) fn reserve(&self, bytes: u64) -> Result<()> {
        /// Reading the clock for every small value would cost more than parsing it.
        const BYTES_BETWEEN_CHECKS: u64 = 64 << 10;
        let before = self.held.load(Relaxed);
        let after = before.saturating_add(bytes);
        self.budget.require_memory(after, "reading this input")?;
        self.held.store(after, Relaxed);
        if before / BYTES_BETWEEN_CHECKS == after / BYTES_BETWEEN_CHECKS { Ok(()) } else { self.budget.check() }
    }

    /// What `read` gave the first time for this name. A pipe can be read only once, and a file may change.
    pub(crate) fn read_once(&self, name: &str, read: impl FnOnce() -> Result<Contents>) -> Result<Contents> {
        if let Some(contents) = self.already_read.lock().unwrap().get(name) {
            return Ok(contents.clone());
        }
        let contents = read()?;
        self.already_read.lock().unwrap().insert(name.to_owned(), contents.clone());
        Ok(contents)
    }

    pub(crate) fn open(&self, name: &str) -> io::Result<Box<dyn Read + Send>> {
        let forbidden = || io::Error::new(io::ErrorKind::PermissionDenied, "no file may be named here");
        self.files.as_ref().ok_or_else(forbidden)?.open(name)
    }
}

/// What `FromStr` uses: the machine's files, and only the fixed limits of [`text`](crate::text).
impl Default for Context {
    fn default() -> Self {
        Self::new(&Budget::default().with_memory(u64::MAX)).with_files(Arc::new(FileSystem))
    }
}

// A panic can leave nothing behind but too high a count, and `text::Input` has always been safe to unwind past.
impl UnwindSafe for Context {}
impl RefUnwindSafe for Context {}

impl fmt::Debug for Context {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Context").field("budget", &self.budget).field("held", &self.held).finish_non_exhaustive()
    }
}
