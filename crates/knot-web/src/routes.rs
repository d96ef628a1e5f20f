//! Puts each of `knot-api`'s routes under `/api/`, beside the page's files.

use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequest, Request, State};
use axum::http::StatusCode;
use axum::routing::{MethodRouter, get, post};
use knot_api::{Advice, Api, Kind, Reply};
use solver_support::{Budget, Error};

use crate::reply::Json;
use crate::workers::{Ticket, Workers};
use crate::{guard, page};

pub(crate) struct Shared {
    pub(crate) api: Api,
    pub(crate) advice: Advice,
    pub(crate) workers: Workers,
}

impl Shared {
    fn failure(&self, error: &Error) -> Json {
        Json(Reply::of_error(error, self.advice))
    }
}

pub(crate) fn router(shared: Shared) -> Router {
    let wrong_method = "this route takes another method: POST if it needs a position, and otherwise GET";
    Api::routes()
        .fold(page::router(), |router, (name, kind)| router.route(&format!("/api/{name}"), route(name, kind)))
        .route("/api/status", get(status))
        .fallback(async || Json(Reply::not_found()))
        .method_not_allowed_fallback(async move || Json::failure(StatusCode::METHOD_NOT_ALLOWED, "input", wrong_method))
        .layer(DefaultBodyLimit::max(Api::MAX_BODY_BYTES))
        .layer(axum::middleware::from_fn(guard::guard))
        .with_state(Arc::new(shared))
}

fn route(name: &'static str, kind: Kind) -> MethodRouter<Arc<Shared>> {
    match kind {
        Kind::Fixed => get(move |State(shared): State<Arc<Shared>>| async move {
            Json(shared.api.answer(name, &[], &Budget::default()))
        }),
        Kind::Computed => get(move |State(shared): State<Arc<Shared>>| async move {
            work(&shared, shared.workers.admit()?, name, Bytes::new()).await
        }),
        _ => post(move |State(shared): State<Arc<Shared>>, request: Request| async move {
            let ticket = shared.workers.admit()?;
            let body = ticket.in_time(body(request)).await.map_err(|error| shared.failure(&error))??;
            work(&shared, ticket, name, body).await
        }),
    }
}

/// Parsing the body and writing the answer count as work too.
async fn work(shared: &Arc<Shared>, ticket: Ticket<'_>, name: &'static str, body: Bytes) -> Result<Json, Json> {
    let for_worker = shared.clone();
    let answered = ticket.run(move |budget| Ok(for_worker.api.answer(name, &body, budget))).await;
    answered.map(Json).map_err(|error| shared.failure(&error))
}

async fn body(request: Request) -> Result<Bytes, Json> {
    Bytes::from_request(request, &()).await.map_err(|refusal| match refusal.status() {
        StatusCode::PAYLOAD_TOO_LARGE => Json(Api::too_long()),
        status => Json::failure(status, "input", &refusal.body_text()),
    })
}

async fn status(State(shared): State<Arc<Shared>>) -> Json {
    let Shared { workers, api, .. } = &*shared;
    Json(Reply::of(&serde_json::json!({
        "requests": workers.requests(),
        "working": workers.working(),
        "games": api.kept_games(),
    })))
}
