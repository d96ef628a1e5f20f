//! The answers that every front end shares. Their JSON keys are the command line's.

mod argument;
mod grounds;
mod monoid;
mod moves;

pub use argument::{Argument, Bounds};
pub use grounds::{Basis, Grounds, TermVerdict};
use knot_core::Position;
pub use monoid::{Evaluation, Member, Sums};
use monoid_v::{Class, Outcome, Parity};
pub use moves::{MoveVerdict, Moves, ProvedMove, ProvedMoves};
use num_bigint::BigUint;
use serde::Serialize;
use solver_support::json;

/// Who wins a position.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Solution {
    /// The position solved.
    #[serde(serialize_with = "json::text")]
    pub position: Position,
    /// Its crossings, resolved or not.
    #[serde(serialize_with = "json::integer")]
    pub crossings: BigUint,
    /// Its unresolved crossings.
    #[serde(serialize_with = "json::integer")]
    pub precrossings: BigUint,
    /// The winner for each player moving first.
    #[serde(flatten)]
    pub outcome: Outcome,
    /// What the answer rests on.
    #[serde(flatten)]
    pub grounds: Grounds,
}

/// A position's class in V.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Classification {
    /// The position classified.
    #[serde(serialize_with = "json::text")]
    pub position: Position,
    /// Its class.
    #[serde(flatten)]
    pub facts: ClassFacts,
    /// What the answer rests on.
    #[serde(flatten)]
    pub grounds: Grounds,
}

/// A class of V and what follows from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ClassFacts {
    /// The class.
    pub class: Class,
    /// The parity of the number of moves left.
    pub parity: Parity,
    /// Johnson's X.
    pub x: u8,
    /// Johnson's Y.
    pub y: u8,
    /// Whether it is in Z0.
    pub zero: bool,
    /// The winner for each player moving first.
    #[serde(flatten)]
    pub outcome: Outcome,
}

impl From<Class> for ClassFacts {
    fn from(class: Class) -> Self {
        Self {
            class,
            parity: class.parity(),
            x: class.x(),
            y: class.y(),
            zero: class.is_zero(),
            outcome: class.outcome(),
        }
    }
}
