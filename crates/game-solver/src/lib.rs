#![doc = include_str!("../README.md")]

mod board;
mod engine;
mod sealed;
mod search;
mod sweep;

pub use board::{Board, Choice, Player, Question, Side, Turn};
pub use engine::{Approach, Auto, BoardSearch, Cost, Effort, Engine, Expected, SpoilerSearch};
pub use search::{Game, Search, Statistics};
pub use solver_support::{self, Budget, Error, Result};
pub use sweep::{SolvedTable, State, Sweep, VectorPath};
