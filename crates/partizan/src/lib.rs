#![doc = include_str!("../README.md")]

mod answer;
mod board;
mod boards;
mod contest;
mod dyadic;
mod games;
mod hackenbush;
mod named;
mod notation;
mod outcome;
mod own_game;
mod position;
mod ruleset;
mod rulesets;
mod search;
mod simple;
mod term;
mod winning;

pub use answer::{Comparison, Evaluation, compare, evaluate};
pub use board::{Board, Cell};
pub use contest::{Contest, Drawing, Turn};
pub use dyadic::Dyadic;
pub use games::{CanonicalForm, Games, Outlined, Value};
pub use hackenbush::{Colour, Edge, Picture};
pub use num_bigint;
pub use outcome::{Outcome, Player, Relation};
pub use position::{Move, Position};
pub use ruleset::{Representative, Ruleset};
pub use solver_support::{self, Budget, Context, Error, Result};
