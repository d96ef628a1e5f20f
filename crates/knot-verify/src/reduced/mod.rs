//! Version 2: steps that reduce a position of any size, and strategies for the small games that they leave.

mod argument;
mod diagram;
#[cfg(test)]
mod forgery;
mod format;
mod list;
mod remains;
mod small_game;
mod steps;

pub use format::{Part, Proof, ReducedCertificate, SmallGame, Step, WideNode};
pub use small_game::require_small_game;
pub use steps::check_steps;
