#![doc = include_str!("../README.md")]

mod connections;
mod games;
mod guard;
mod question;
mod reply;
mod routes;
mod server;
mod workers;

pub use knot_game::Solver;
pub use server::Server;
pub use solver_support::{self, Budget, Cancel, Error, Result};
