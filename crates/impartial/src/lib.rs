#![doc = include_str!("../README.md")]

mod answer;
mod cache;
mod drawing;
mod equivalence;
mod forms;
mod found;
mod game;
mod game_file;
mod heap;
mod limits;
mod listing;
mod mex;
mod misere;
mod notation;
mod options;
mod quotient;
mod ruleset;
mod rulesets;
mod sequence;
mod shape;
mod sizes;
mod solve;
mod sums;
mod tree;
mod turn;
mod values;
mod yamasaki;

pub use answer::{Basis, Outcome, Play, Solution, WinningMove};
pub use drawing::Drawing;
pub use equivalence::{Canonical, Equivalence, canonical, canonical_shared, equivalence};
pub use game::Game;
pub use game_file::GameFile;
pub use heap::HeapRules;
pub use listing::{Listing, Periodicity};
pub use misere::{
    Allemang, AllemangRule, Classification, Genus, GenusOf, ValuePair, WeighedString, allemang, classify,
    classify_heaps, genus,
};
pub use options::{MexWorking, ValuedOption, options};
pub use quotient::{Quotient, Stop, Subject};
pub use ruleset::{Ruleset, TryRuleset};
pub use sequence::{ProvedPeriod, Sequence, Summary, period, sequence};
pub use shape::Shape;
pub use sizes::{MAX_COMPUTED_HEAP, MAX_HEAP};
pub use solve::{grundy, solve};
pub use solver_support::{self, Budget, Error, Result};
pub use turn::{Turn, best_move};
pub use yamasaki::YamasakiLemma;
