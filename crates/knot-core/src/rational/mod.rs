//! Rational tangles and the knots that close them.

mod continuant;
mod knot;
mod region;
mod simplify;
mod tangle;
mod unknots;

pub use continuant::MAX_CONTINUANT_BITS;
pub use knot::Rational;
pub use region::Region;
pub use simplify::ShadowKind;
pub use tangle::{Fraction, Tangle};
