#![doc = include_str!("../README.md")]

// A native build has no use for these, but its linter should see them.
#[cfg(any(target_family = "wasm", clippy))]
mod exports;

use std::sync::LazyLock;

use knot_api::solver_support::Limit;
use knot_api::{Api, Budget};

/// The memory for one question, which a phone can spare.
const QUESTION_BYTES: u64 = 256 << 20;

/// The reply to a route's name, followed by a space and a body if it takes one.
pub fn answer(question: &[u8]) -> String {
    static API: LazyLock<Api> = LazyLock::new(|| Api::default().with_advice(advice));
    let mut parts = question.splitn(2, |&byte| byte == b' ');
    let (route, body) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    API.answer(&String::from_utf8_lossy(route), body, &Budget::default().with_memory(QUESTION_BYTES)).json
}

fn advice(limit: Limit) -> Option<String> {
    (limit != Limit::Size).then(|| "the installed program can go further than a browser".to_owned())
}
