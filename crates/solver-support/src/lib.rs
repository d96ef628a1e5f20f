#![doc = include_str!("../README.md")]

mod budget;
mod context;
mod error;
#[doc(hidden)]
pub mod file;
#[doc(hidden)]
pub mod json;
mod memory;
mod progress;
#[doc(hidden)]
pub mod store;
pub mod text;

pub use budget::{Budget, Cancel};
pub use context::{Context, FileSystem, Files};
pub use error::{Error, ErrorKind, Limit, Result, Span};
pub use memory::Bytes;
pub use progress::Progress;
