#![doc = include_str!("../README.md")]

mod budget;
mod context;
mod error;
pub mod file;
pub mod json;
mod memory;
mod progress;
#[cfg(feature = "files")]
pub mod store;
pub mod table;
pub mod text;
mod workers;

pub use budget::{Budget, Cancel};
pub use context::{Context, FileSystem, Files};
pub use error::{Error, ErrorKind, Limit, Result, Span};
pub use memory::Bytes;
pub use progress::Progress;
