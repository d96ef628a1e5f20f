//! Answers and failures as JSON.

use serde::Serialize;
use serde_json::json;
use solver_support::{Error, ErrorKind, Limit};

/// How to raise a limit, which only the program that set it knows.
pub type Advice = fn(Limit) -> Option<String>;

/// An answer, or why there is none.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reply {
    /// As in HTTP: 200 for an answer.
    pub status: u16,
    /// One line, as the command line prints it. A failure is `{"error": {"kind", "message"}}`.
    pub json: String,
}

#[derive(Serialize)]
struct Failure<'a> {
    kind: &'a str,
    message: &'a str,
    /// The bytes of the position that are at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    span: Option<[usize; 2]>,
}

impl Reply {
    /// An answer.
    pub fn of(answer: &impl Serialize) -> Self {
        Self { status: 200, json: serde_json::to_string(answer).expect("answers serialize") + "\n" }
    }

    /// A failure that is no library's [`Error`], such as a transport's own.
    pub fn failure(status: u16, kind: &str, message: &str) -> Self {
        Failure { kind, message, span: None }.reply(status)
    }

    /// The failure for a route that doesn't exist.
    pub fn not_found() -> Self {
        Self::failure(404, "not_found", "there is no such route")
    }

    /// The failure that reports `error`, with its remedies.
    pub fn of_error(error: &Error, advice: Advice) -> Self {
        let (status, remedy) = match error.kind() {
            ErrorKind::Input | ErrorKind::NotAPosition => (400, None),
            ErrorKind::Limit(limit) => (422, advice(limit)),
            _ => (500, None),
        };
        let remedies = error.help().into_iter().chain(remedy.as_deref());
        let message = remedies.fold(error.to_string(), |message, remedy| format!("{message}; {remedy}"));
        let span = error.span().map(|span| [span.start, span.end]);
        Failure { kind: error.kind().name(), message: &message, span }.reply(status)
    }
}

/// Blames a move, counted from 1. This drops the error's span, since a span always points into the position.
pub(crate) fn in_move(number: usize, error: &Error) -> Error {
    Error::new(error.kind(), format!("in move {number}: {error}"))
}

impl Failure<'_> {
    fn reply(&self, status: u16) -> Reply {
        Reply { status, ..Reply::of(&json!({ "error": self })) }
    }
}
