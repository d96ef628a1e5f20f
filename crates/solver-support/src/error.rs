//! The one error type of the workspace.

use std::fmt::Display;
use std::ops::Range;

/// A range of bytes in the text that was parsed.
pub type Span = Range<usize>;

/// A result whose failure is an [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Which limit the work ran into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// The budget's memory.
    Memory,
    /// The budget's deadline.
    Time,
    /// A cap on the estimated work, which the caller can raise.
    Work,
    /// What a representation can't hold, which no setting lifts.
    Size,
    /// A cap on the steps of work, which [`Budget::with_effort`](crate::Budget::with_effort) multiplies.
    Effort,
}

/// Why a call gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input is malformed, or the request doesn't apply to it.
    Input,
    /// The input is well formed but is no position of the game, as a link is in a game on knots.
    NotAPosition,
    /// The answer is not known within a limit.
    Limit(Limit),
    /// The caller cancelled the work.
    Cancelled,
    /// Anything else, such as a failed check or a file that can't be written.
    Failed,
}

impl ErrorKind {
    /// Its name in JSON, such as `time_limit`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Input => "input",
            Self::NotAPosition => "not_a_position",
            Self::Limit(Limit::Memory) => "memory_limit",
            Self::Limit(Limit::Time) => "time_limit",
            Self::Limit(Limit::Work | Limit::Effort) => "work_limit",
            Self::Limit(Limit::Size) => "size_limit",
            Self::Cancelled | Self::Failed => "failed",
        }
    }
}

/// A failure: its kind, its cause in words, and optionally its place in the input and a remedy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.message)]
pub struct Error(Box<Details>);

/// Boxed, so that a `Result` stays small in hot loops.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: String,
    span: Option<Span>,
    help: Option<String>,
}

impl Error {
    /// An error of any kind. A message starts in lower case and has no full stop.
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self(Box::new(Details { kind, message: message.into(), span: None, help: None }))
    }

    /// An error of kind [`ErrorKind::Input`].
    pub fn input(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Input, message)
    }

    /// An error of kind [`ErrorKind::Limit`].
    pub fn limit(limit: Limit, message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Limit(limit), message)
    }

    /// The refusal for passing a fixed limit of size, as in "a diagram may have at most 24 crossings".
    ///
    /// ```
    /// let error = solver_support::Error::at_most("a board may have", 64, "squares");
    /// assert_eq!(error.to_string(), "a board may have at most 64 squares");
    /// ```
    #[cold]
    pub fn at_most(rule: &str, most: impl Display, unit: &str) -> Self {
        Self::limit(Limit::Size, format!("{rule} at most {most} {unit}").trim_end())
    }

    /// An error of kind [`ErrorKind::Failed`].
    pub fn failed(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Failed, message)
    }

    /// Points the error at a place in the input.
    #[must_use]
    pub fn at(mut self, span: Span) -> Self {
        self.0.span = Some(span);
        self
    }

    /// Adds what the user can do about it.
    #[must_use]
    pub fn with_help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    /// Why the call failed.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The place in the input, if the cause has one.
    pub fn span(&self) -> Option<Span> {
        self.0.span.clone()
    }

    /// The remedy, if one is known.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }
}
