//! Keeps other crates from implementing `Engine`, so that it can gain methods.

pub trait Sealed {}
