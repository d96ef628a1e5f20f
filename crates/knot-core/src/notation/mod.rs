//! Reading and printing, one file a notation.

mod braid;
mod code;
mod conway;
mod curve;
mod dt;
mod foreign;
mod gauss;
mod knotscape;
mod link;
mod link_name;
mod lookalike;
mod memory;
mod montesinos;
mod mosaic;
mod moves;
mod name;
mod notes;
mod pd;
mod pd_rows;
mod pretzel;
mod rational;
mod reader;
mod regina;
mod remark;
mod strands;
mod sum;
mod summand;
mod tokens;
mod torus;
mod two_bridge;
mod written;

pub use code::Notation;
pub use reader::{Reader, Reading};
pub use remark::{OtherReading, Remark};
pub use sum::MAX_EXPANDED_TERMS;
