#![doc = include_str!("../README.md")]

mod answer;
mod contest;
mod dyadic;
mod games;
mod hackenbush;
mod notation;
mod outcome;
mod position;
mod ruleset;
mod simple;

pub use answer::{Comparison, Evaluation, compare, evaluate};
pub use contest::{Contest, Turn};
pub use games::{Games, Value};
pub use hackenbush::{Colour, Edge, Picture};
pub use outcome::{Outcome, Player, Relation};
pub use position::{Move, Position};
pub use ruleset::Ruleset;
pub use solver_support::{self, Budget, Context, Error, Result};
