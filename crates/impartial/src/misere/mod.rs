//! Misère play, in which the last player to move loses.

mod allemang;
mod by_quotient;
mod canonical;
mod classify;
mod genus;
mod knots;
mod reachable;
mod search;
mod sequence;
mod shared_text;
mod solve;

pub use allemang::{Allemang, AllemangRule, WeighedString, allemang};
pub(crate) use canonical::{Spelling, canonical, difference};
pub use classify::{Classification, ValuePair, classify, classify_heaps};
pub use genus::{Genus, GenusOf, genus};
pub(crate) use solve::{if_tame, solve};
