#![doc = include_str!("../README.md")]

mod answer;
mod boards;
pub mod census;
mod certificate;
mod contest;
mod convert;
pub mod games;
mod info;
mod links;
mod method;
mod moves;
mod oracle;
mod places;
mod reduce;
mod reduction;
mod resolutions;
mod size;
mod solve;
mod solved;
mod solver;
mod strategy;
mod sum;
mod summands;
mod theorem;

pub use answer::{
    Argument, Basis, Bounds, ClassFacts, Classification, Evaluation, Grounds, Member, MoveVerdict, Moves, ProvedMove,
    ProvedMoves, Solution, Sums, TermVerdict,
};
pub use certificate::{certify, certify_by_reduction};
pub use contest::{Advice, Contest, Ending};
pub use convert::{Conversion, Target, convert};
pub use game_solver::VectorPath;
pub use info::{Info, info};
pub use knot_core::{self, Choice, Move, Position};
pub use links::{LinkInfo, convert_link, link_info};
pub use method::Method;
pub use monoid_v::{Class, Outcome, Parity, Player};
pub use reduce::{Goal, Reduction, ReductionStep, reduce};
pub use reduction::explanation::{Explanation, Reason, Removal, Stage};
pub use resolutions::{ResolutionCounts, ResolutionQuery, resolutions};
pub use solver::Solver;
pub use solver_support::{self, Budget, Error, Result};
pub use {knot_verify, monoid_v, num_bigint};
