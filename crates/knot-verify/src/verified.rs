//! What a verification proved, and what it took on trust.

use std::collections::BTreeSet;
use std::fmt;

use knot_core::Position;
use serde::Serialize;
use solver_support::json;

use crate::Player;

/// What a certificate was found to prove.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Verified {
    /// The position.
    #[serde(serialize_with = "json::text")]
    pub position: Position,
    /// The winner when the Knotter moves first.
    pub knotter_first: Player,
    /// The winner when the Unknotter moves first.
    pub unknotter_first: Player,
    /// How many distinct positions the replay reached, added over the two move orders.
    pub replayed: u64,
    /// The certificate's version.
    pub version: u32,
    /// How many steps of reduction were checked, added over the two move orders.
    pub steps: u64,
    /// The theorems that the proof uses and the checker doesn't prove.
    pub trusted: Vec<Theorem>,
}

/// A result that the checker takes on trust.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Theorem {
    /// A sum is the unknot only if every summand is.
    Genus,
    /// To 24 crossings, only the unknot has the Jones polynomial 1.
    #[serde(rename = "jones-to-24")]
    JonesTo24,
    /// A list of twist regions is the unknot exactly when its continuant is ±1.
    TwoBridge,
    /// Turning over one tangle of the unknot leaves the unknot.
    Mutation,
    /// Two spare moves don't change who wins.
    SpareMoves,
    /// A win for the player who moves last survives the addition of twins.
    #[serde(rename = "theorem-4")]
    Theorem4,
    /// So does a win for the Knotter when the Unknotter moves last.
    InvarianceOfX,
    /// An odd-even shadow is as good as a spare move.
    #[serde(rename = "theorem-6")]
    Theorem6,
    /// The Unknotter, moving last, may play each summand by itself.
    SeparateGames,
}

impl fmt::Display for Theorem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Genus => "a sum is the unknot only if every summand is (the additivity of genus)",
            Self::JonesTo24 => "to 24 crossings, only the unknot has Jones polynomial 1 (Tuzun and Sikora)",
            Self::TwoBridge => "a list of twist regions is the unknot exactly when its continuant is ±1 (Schubert)",
            Self::Mutation => "a mutant of the unknot is the unknot (Waldhausen)",
            Self::SpareMoves => "two spare moves don't change who wins",
            Self::Theorem4 => "the last mover still wins when twins are put back (Johnson's Theorem 4)",
            Self::InvarianceOfX => "the Knotter still wins when twins are put back (the invariance of X)",
            Self::Theorem6 => "an odd-even shadow is as good as a spare move (Johnson's Theorem 6)",
            Self::SeparateGames => "moving last, the Unknotter may play each summand by itself",
        })
    }
}

/// The work and the trust so far.
#[derive(Default)]
pub(crate) struct Tally {
    pub(crate) replayed: u64,
    pub(crate) steps: u64,
    pub(crate) trusted: BTreeSet<Theorem>,
}

impl Tally {
    pub(crate) fn verified(self, version: u32, position: Position, winners: [Player; 2]) -> Verified {
        let (Self { replayed, steps, trusted }, [knotter_first, unknotter_first]) = (self, winners);
        let trusted = trusted.into_iter().collect();
        Verified { position, knotter_first, unknotter_first, replayed, version, steps, trusted }
    }
}
