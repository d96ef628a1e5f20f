#![doc = include_str!("../README.md")]

mod any;
mod bracket;
mod certificate;
#[cfg(feature = "files")]
mod file;
mod game;
mod reduced;
mod replay;
mod twists;
mod verified;

pub use any::AnyCertificate;
pub use certificate::{Certificate, Node, Player, Strategy};
#[cfg(feature = "files")]
pub use file::{require_replaceable, verify_file};
pub use game::{MAX_DIAGRAM_CROSSINGS, MAX_POSITION_BYTES, MAX_PRECROSSINGS, require_checkable};
pub use reduced::{Part, Proof, ReducedCertificate, SmallGame, Step, WideNode, check_steps, require_small_game};
pub use solver_support::{self, Budget, Error, Result};
pub use verified::{Theorem, Verified};
