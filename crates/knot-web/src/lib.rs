#![doc = include_str!("../README.md")]

mod connections;
mod guard;
mod page;
mod reply;
mod routes;
mod server;
mod workers;

pub use knot_api::Solver;
pub use server::Server;
pub use solver_support::{self, Budget, Cancel, Error, Result};
