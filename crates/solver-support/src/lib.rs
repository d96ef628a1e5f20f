#![doc = include_str!("../README.md")]

mod budget;
mod context;
mod error;
pub mod file;
#[doc(hidden)]
pub mod json;
mod memory;
mod progress;
pub mod store;
pub mod table;
pub mod text;

pub use budget::{Budget, Cancel};
pub use context::{Context, FileSystem, Files};
pub use error::{Error, ErrorKind, Limit, Result, Span};
pub use memory::Bytes;
pub use progress::Progress;
