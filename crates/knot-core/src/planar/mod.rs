//! Planar maps: how the crossings of any knot or link are joined, with nothing said of over and under.
//!
//! A crossing has four slots, counterclockwise, and a *dart* is one slot of one crossing. A strand goes straight
//! through, from slot `s` to `s ^ 2`. The *corner* at a dart lies between it and the next slot counterclockwise.

mod faces;
mod index;
mod map;
mod planarity;

pub use faces::Faces;
pub use index::{Crossing, Dart, Face};
pub use map::PlanarMap;
