//! Replies over HTTP.

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use knot_api::Reply;

#[derive(Debug)]
pub(crate) struct Json(pub(crate) Reply);

impl Json {
    pub(crate) fn failure(status: StatusCode, kind: &str, message: &str) -> Self {
        Self(Reply::failure(status.as_u16(), kind, message))
    }
}

impl IntoResponse for Json {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.0.status).expect("a reply's status is one of HTTP's");
        let mut response = (status, [(header::CONTENT_TYPE, "application/json")], self.0.json).into_response();
        if status == StatusCode::SERVICE_UNAVAILABLE {
            response.headers_mut().insert(header::RETRY_AFTER, HeaderValue::from(1));
        }
        response
    }
}
