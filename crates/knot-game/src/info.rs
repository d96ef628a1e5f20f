//! A position's size and invariants, which need no play.

use knot_core::{Invariants, Position};
use num_bigint::BigUint;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use solver_support::json::{self, Integer};
use solver_support::{Budget, Result};

/// A position's size and, if it is finished, its knot's invariants.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Info {
    /// The position.
    #[serde(serialize_with = "json::text")]
    pub position: Position,
    /// Its crossings, resolved or not.
    #[serde(serialize_with = "json::integer")]
    pub crossings: BigUint,
    /// Its unresolved crossings.
    #[serde(serialize_with = "json::integer")]
    pub precrossings: BigUint,
    /// Its connected summands, as [`Position::summands`] counts them.
    #[serde(serialize_with = "json::integer")]
    pub summands: BigUint,
    /// The invariants, if nothing is unresolved. In JSON, one that is past a limit is null.
    #[serde(flatten, serialize_with = "invariant_keys")]
    pub invariants: Option<Invariants>,
}

impl Info {
    /// Whether the mirror image would get another answer.
    pub fn shows_handedness(&self) -> bool {
        let Some(Ok(jones)) = self.invariants.as_ref().map(|found| &found.jones) else { return false };
        !jones.terms().eq(jones.terms().rev().map(|(power, coefficient)| (-power, coefficient)))
    }
}

/// Describes a position. Fails if it is finished and it isn't known whether it is the unknot.
pub fn info(position: &Position, budget: &Budget) -> Result<Info> {
    let precrossings = position.precrossings();
    Ok(Info {
        position: position.clone(),
        crossings: position.crossings(),
        summands: position.summands_within(budget)?,
        invariants: (precrossings.bits() == 0).then(|| position.invariants(budget)).transpose()?,
        precrossings,
    })
}

fn invariant_keys<S: Serializer>(invariants: &Option<Invariants>, serializer: S) -> Result<S::Ok, S::Error> {
    let mut map = serializer.serialize_map(None)?;
    if let Some(invariants) = invariants {
        map.serialize_entry("unknot", &invariants.unknot)?;
        map.serialize_entry("determinant", &invariants.determinant.as_ref().ok().map(Integer))?;
        map.serialize_entry("jones", &invariants.jones.as_ref().ok().map(ToString::to_string))?;
        if let Some(fraction) = &invariants.fraction {
            map.serialize_entry("fraction", fraction)?;
        }
    }
    map.end()
}
