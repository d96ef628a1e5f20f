#![doc = include_str!("../README.md")]

mod class;
pub mod derivation;
mod expression;
mod game;
mod generated;
mod outcome;
mod probe;
mod signature;

pub use class::Class;
pub use expression::{evaluate, evaluate_in};
pub use game::Game;
pub use num_bigint;
pub use outcome::{Outcome, Parity, Player};
pub use probe::{Probe, probes};
pub use solver_support::{self, Budget, Context, Error, Result};
