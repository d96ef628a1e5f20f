//! The games that are played on a grid, one a file.

mod amazons;
mod clobber;
mod domineering;
mod grid;
mod legend;
mod toads;
mod toppling;

pub(crate) use amazons::Amazons;
pub(crate) use clobber::Clobber;
pub(crate) use domineering::Domineering;
pub(crate) use toads::Toads;
pub(crate) use toppling::Toppling;
