//! Pseudodiagrams with any number of components.

mod core;
mod diagram;
mod invariants;
mod position;
mod smoothings;
mod splitting;
mod verdicts;

pub use self::core::LinkCore;
pub use diagram::LinkDiagram;
pub use invariants::{LinkInvariants, Linking};
pub(crate) use position::Form;
pub use position::Link;
pub use splitting::Splitting;
pub use verdicts::LinkVerdicts;
