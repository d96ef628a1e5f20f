//! The crate's tests, as one program.

mod boards;
mod contest;
mod laws;
mod limits;
mod own_game;
mod theory;
mod values;
