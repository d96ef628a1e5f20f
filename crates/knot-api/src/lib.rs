#![doc = include_str!("../README.md")]

mod api;
mod games;
mod question;
mod reply;
mod request;
mod routes;

pub use api::Api;
pub use knot_game::Solver;
pub use reply::{Advice, Reply};
pub use routes::Kind;
pub use solver_support::{self, Budget};
