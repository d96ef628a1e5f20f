//! The crate's tests, as one program.

mod contest;
mod laws;
mod limits;
mod values;
