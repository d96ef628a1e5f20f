//! Answers and failures as JSON.

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use serde_json::json;
use solver_support::{Error, ErrorKind, Limit};

/// One line of JSON, as the command line prints it.
pub(crate) fn json(answer: &impl Serialize) -> Response {
    let line = serde_json::to_string(answer).expect("answers serialize") + "\n";
    ([(header::CONTENT_TYPE, "application/json")], line).into_response()
}

/// How to raise a limit, which only the program that started the server knows.
pub(crate) type Advice = fn(Limit) -> Option<String>;

/// Why a request has no answer.
#[derive(Debug, Serialize)]
pub(crate) struct Failure {
    #[serde(skip)]
    status: StatusCode,
    kind: &'static str,
    message: String,
    /// The bytes of the position that are at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    span: Option<[usize; 2]>,
}

impl Failure {
    pub(crate) fn new(status: StatusCode, kind: &'static str, message: impl Into<String>) -> Self {
        Self { status, kind, message: message.into(), span: None }
    }

    /// The failure that reports `error`, with its remedies.
    pub(crate) fn of(error: &Error, advice: Advice) -> Self {
        let (status, remedy) = match error.kind() {
            ErrorKind::Input | ErrorKind::NotAPosition => (StatusCode::BAD_REQUEST, None),
            ErrorKind::Limit(limit) => (StatusCode::UNPROCESSABLE_ENTITY, advice(limit)),
            _ => (StatusCode::INTERNAL_SERVER_ERROR, None),
        };
        let remedies = error.help().into_iter().chain(remedy.as_deref());
        let message = remedies.fold(error.to_string(), |message, remedy| format!("{message}; {remedy}"));
        Self { status, kind: error.kind().name(), message, span: error.span().map(|span| [span.start, span.end]) }
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let mut response = (self.status, json(&json!({ "error": self }))).into_response();
        if self.status == StatusCode::SERVICE_UNAVAILABLE {
            response.headers_mut().insert(header::RETRY_AFTER, HeaderValue::from(1));
        }
        response
    }
}
