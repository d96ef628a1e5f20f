//! Connected sums, and games in progress on them.

mod moves;
mod numbering;
mod pieces;
mod sum;
mod summand;
mod term;

pub use moves::Move;
pub use numbering::OpenCrossing;
pub use sum::Position;
pub use summand::Summand;
pub use term::Term;
