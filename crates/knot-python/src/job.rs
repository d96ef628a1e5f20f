//! A question that is ready to be answered, and the reply to it.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use pyo3::prelude::*;
use serde::Serialize;
use solver_support::{Budget, Context, Error, ErrorKind, FileSystem, Limit, Result};

type Work = dyn Fn(&mut Call) -> Result<String> + Send + Sync;

/// A question. It holds no Python object, so any thread can answer it.
#[pyclass(frozen, from_py_object, module = "knotgames._native")]
#[derive(Clone)]
pub(crate) struct Job(Arc<Work>);

impl Job {
    pub(crate) fn new<A: Serialize>(answer: impl Fn(&mut Call) -> Result<A> + Send + Sync + 'static) -> Self {
        Self(Arc::new(move |call| {
            serde_json::to_string(&answer(call)?).map_err(|error| Error::failed(error.to_string()))
        }))
    }

    pub(crate) fn answer(&self, budget: &Budget) -> Reply {
        let context = Context::new(budget).with_files(Arc::new(FileSystem));
        let mut call = Call { context, faulty_text: None, remarks: Vec::new() };
        let result = catch_unwind(AssertUnwindSafe(|| (self.0)(&mut call)))
            .unwrap_or_else(|_| Err(Error::failed("knotgames has a bug; please report this input")));
        match result {
            Ok(json) => Reply(Some(json), None, call.remarks),
            Err(error) => Reply(None, Some(Failure::new(&error, call.faulty_text)), call.remarks),
        }
    }
}

/// What a job has while it works.
pub(crate) struct Call {
    context: Context,
    /// The text that an error's span points into.
    faulty_text: Option<String>,
    /// Sentences on how the input was read, which become warnings.
    pub(crate) remarks: Vec<String>,
}

impl Call {
    /// Reads one of the user's texts, so that an error can show it.
    pub(crate) fn parse<T>(&mut self, text: &str, read: impl FnOnce(&str, &Context) -> Result<T>) -> Result<T> {
        read(text, &self.context).inspect_err(|_| self.faulty_text = Some(text.to_owned()))
    }

    pub(crate) fn context(&self) -> &Context {
        &self.context
    }

    /// The budget, less the memory of what has been read.
    pub(crate) fn budget(&self) -> Budget {
        self.context.budget_left()
    }
}

/// The answer in JSON or else the failure, and the remarks.
#[derive(IntoPyObject)]
pub(crate) struct Reply(Option<String>, Option<Failure>, Vec<String>);

impl Reply {
    pub(crate) fn needs_memory(&self) -> bool {
        self.1.as_ref().is_some_and(|failure| failure.limit == Some("memory"))
    }
}

impl From<Error> for Reply {
    fn from(error: Error) -> Self {
        Self(None, Some(Failure::new(&error, None)), Vec::new())
    }
}

#[derive(IntoPyObject)]
struct Failure {
    kind: &'static str,
    message: String,
    help: Option<String>,
    /// The keyword that lifts the limit.
    limit: Option<&'static str>,
    text: Option<String>,
    /// In characters, as Python counts them.
    span: Option<(usize, usize)>,
}

impl Failure {
    fn new(error: &Error, text: Option<String>) -> Self {
        let limit = match error.kind() {
            ErrorKind::Limit(Limit::Memory) => Some("memory"),
            ErrorKind::Limit(Limit::Time) => Some("timeout"),
            ErrorKind::Limit(Limit::Work) => Some("max_precrossings"),
            ErrorKind::Limit(Limit::Effort) => Some("effort"),
            _ => None,
        };
        let characters = |text: &str, bytes| text[..text.floor_char_boundary(bytes)].chars().count();
        let span = text.as_ref().zip(error.span());
        let span = span.map(|(text, span)| (characters(text, span.start), characters(text, span.end)));
        let (kind, help) = (error.kind().name(), error.help().map(str::to_owned));
        Self { kind, message: error.to_string(), help, limit, text, span }
    }
}
