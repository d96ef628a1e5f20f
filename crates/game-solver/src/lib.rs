#![doc = include_str!("../README.md")]

mod answering;
mod board;
mod engine;
mod sealed;
mod search;
mod sweep;

pub use answering::{Approach, Cost, Effort, Engine};
pub use board::{Board, Choice, Player, Question, Side, Turn};
pub use engine::{Auto, BoardSearch, Expected, SpoilerSearch};
pub use search::{Game, Search, Statistics};
pub use solver_support::{self, Budget, Error, Result};
pub use sweep::{SolvedTable, State, Sweep, VectorPath};
