#![doc = include_str!("../README.md")]

mod answer;
mod board;
mod boards;
mod contest;
mod cooling;
mod dyadic;
mod games;
mod hackenbush;
mod named;
mod notation;
mod options;
mod outcome;
mod own_game;
mod position;
mod ruleset;
mod rulesets;
mod search;
mod simple;
mod term;
mod thermograph;
mod weight;
mod winning;

pub use answer::{Comparison, Evaluation, Temperature, Weight, compare, evaluate, temperature, weight};
pub use board::{Board, Cell};
pub use contest::{Contest, Drawing, Turn};
pub use dyadic::Dyadic;
pub use games::{CanonicalForm, Games, Outlined, Value};
pub use hackenbush::{Colour, Edge, Picture};
pub use num_bigint;
pub use options::{JudgedOption, OptionList, options};
pub use outcome::{Outcome, Player, Relation};
pub use position::{Move, Position};
pub use ruleset::{Representative, Ruleset};
pub use solver_support::{self, Budget, Context, Error, Result};
pub use thermograph::{Corner, Thermograph};
