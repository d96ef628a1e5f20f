//! The Kauffman bracket, for one diagram or for all its resolutions at once.
//!
//! A twist region of total m is A^m·(H + w·V), where H smooths it into two horizontal strands, V into two vertical
//! ones, and 1 + w·δ = (−t)^m. Here t = A^−4, and δ = −A^2 − A^−2 is the value of a circle. All resolutions share the
//! smoothings and differ only in the weights.

mod determinant;
mod jones;
mod lanes;
mod laurent;
mod link_jones;
mod marks;
mod order;
mod plan;
mod trivial;

pub(crate) use determinant::determinant;
pub use jones::Jones;
pub use link_jones::LinkJones;
pub(crate) use marks::{mark_single_circles, mark_zero_determinants};
pub(crate) use trivial::{Certainty, mark_possibly_trivial, mark_trivial};
