//! Which path does what.

mod gallery;
mod game;
mod page;

use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequest, Request, State};
use axum::http::StatusCode;
use axum::routing::{MethodRouter, get, post};
use knot_game::Solver;
use knot_game::{Class, Member, Sums};
use serde::Serialize;
use solver_support::{Budget, Context, Result};

use crate::games::Games;
use crate::guard;
use crate::question::Question;
use crate::reply::{self, Advice, Failure};
use crate::workers::Workers;

const MAX_BODY_KIB: usize = 64;

pub(crate) struct Shared {
    pub(crate) solver: Solver,
    pub(crate) advice: Advice,
    pub(crate) games: Games,
    pub(crate) workers: Workers,
}

type Route = MethodRouter<Arc<Shared>>;

pub(crate) fn router(shared: Shared) -> Router {
    let wrong_method = "this route takes another method: POST if it needs a position, and otherwise GET";
    page::router()
        .route("/api/solve", asked(|shared, question, budget| shared.solver.solve(&question.position, budget)))
        .route("/api/class", asked(|shared, question, budget| shared.solver.class(&question.position, budget)))
        .route("/api/info", asked(|_, question, budget| knot_game::info(&question.position, budget)))
        .route("/api/moves", asked(moves))
        .route("/api/game", asked(game::view))
        .route("/api/game/best", asked(game::best))
        .route("/api/game/winning", asked(game::winning))
        .route("/api/game/classes", asked(game::classes))
        .route("/api/gallery", computed(gallery::gallery))
        .route("/api/monoid/examples", computed(gallery::class_examples))
        .route("/api/monoid/list", get(async || reply::json(&Vec::from_iter(Class::all().map(Member::from)))))
        .route("/api/monoid/table", get(async || reply::json(&Vec::from_iter(Class::all().map(Sums)))))
        .route("/api/status", get(status))
        .fallback(async || Failure::new(StatusCode::NOT_FOUND, "not_found", "there is no such route"))
        .method_not_allowed_fallback(async move || Failure::new(StatusCode::METHOD_NOT_ALLOWED, "input", wrong_method))
        .layer(DefaultBodyLimit::max(MAX_BODY_KIB << 10))
        .layer(axum::middleware::from_fn(guard::guard))
        .with_state(Arc::new(shared))
}

/// A route that is posted a question. Parsing it and writing the answer count as its work.
fn asked<A: Serialize + 'static>(answer: fn(&Shared, &Question, &Budget) -> Result<A>) -> Route {
    post(move |State(shared): State<Arc<Shared>>, request: Request| async move {
        let ticket = shared.workers.admit()?;
        let failure = |error| Failure::of(&error, shared.advice);
        let body = ticket.in_time(body(request)).await.map_err(failure)??;
        let shared = shared.clone();
        let work = move |budget: &Budget| {
            let context = Context::new(budget);
            let question = Question::parse(&body, &context)?;
            Ok(reply::json(&answer(&shared, &question, &context.budget_left())?))
        };
        ticket.run(work).await.map_err(failure)
    })
}

/// A route that takes nothing, but has work to do.
fn computed<A: Serialize + 'static>(answer: fn(&Budget) -> Result<A>) -> Route {
    get(move |State(shared): State<Arc<Shared>>| async move {
        let answered = shared.workers.admit()?.run(move |budget| Ok(reply::json(&answer(budget)?))).await;
        answered.map_err(|error| Failure::of(&error, shared.advice))
    })
}

async fn body(request: Request) -> Result<Bytes, Failure> {
    Bytes::from_request(request, &()).await.map_err(|refusal| match refusal.status() {
        status @ StatusCode::PAYLOAD_TOO_LARGE => {
            Failure::new(status, "size_limit", format!("a request may have at most {MAX_BODY_KIB} KiB"))
        }
        status => Failure::new(status, "input", refusal.body_text()),
    })
}

fn moves(shared: &Shared, question: &Question, budget: &Budget) -> Result<knot_game::ProvedMoves> {
    shared.solver.proved_moves(&question.position, question.player()?, question.max_moves()?, budget)
}

async fn status(State(shared): State<Arc<Shared>>) -> axum::response::Response {
    let Shared { workers, games, .. } = &*shared;
    reply::json(&serde_json::json!({
        "requests": workers.requests(),
        "working": workers.working(),
        "games": games.count(),
    }))
}
