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
mod term;
mod winning;

pub use answer::{Comparison, Evaluation, compare, evaluate};
pub use contest::{Contest, Drawing, Turn};
pub use dyadic::Dyadic;
pub use games::{CanonicalForm, Games, Outlined, Value};
pub use hackenbush::{Colour, Edge, Picture};
pub use num_bigint;
pub use outcome::{Outcome, Player, Relation};
pub use position::{Move, Position};
pub use ruleset::Ruleset;
pub use solver_support::{self, Budget, Context, Error, Result};
