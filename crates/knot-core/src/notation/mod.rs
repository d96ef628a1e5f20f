//! Reading and printing, one file a notation.

mod braid;
mod conway;
mod curve;
mod dt;
mod gauss;
mod memory;
mod montesinos;
mod moves;
mod name;
mod pd;
mod pretzel;
mod rational;
mod sum;
mod summand;
mod tokens;

pub use sum::MAX_EXPANDED_TERMS;
pub use summand::Notation;
