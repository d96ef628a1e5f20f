//! How a position's resolutions turn out, which needs no play.

use knot_core::{Forcing, KnotType, Position, Resolutions};
use num_bigint::BigUint;
use serde::{Serialize, Serializer};
use solver_support::json::{self, Integer};
use solver_support::{Budget, Result};

/// What to find out about the resolutions, beside how many are the unknot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ResolutionQuery {
    /// The trivializing and knotting numbers.
    pub forcing: bool,
    /// The were-set.
    pub types: bool,
    /// A limit on work in place of the defaults of [`Resolutions`].
    pub max_precrossings: Option<u32>,
}

/// How a position's resolutions turn out.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ResolutionCounts {
    /// The position.
    #[serde(serialize_with = "json::text")]
    pub position: Position,
    /// How many resolutions it has.
    #[serde(serialize_with = "json::integer")]
    pub total: BigUint,
    /// How many are the unknot.
    #[serde(serialize_with = "json::integer")]
    pub unknots: BigUint,
    /// The trivializing and knotting numbers, if asked for.
    #[serde(flatten, serialize_with = "forcing_keys")]
    pub forcing: Option<Forcing>,
    /// Each knot and how often it occurs, if asked for.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "type_counts")]
    pub types: Option<Vec<(KnotType, BigUint)>>,
}

/// Counts a position's resolutions.
pub fn resolutions(position: &Position, query: ResolutionQuery, budget: &Budget) -> Result<ResolutionCounts> {
    position.cut_into_pieces(budget)?;
    let mut all = Resolutions::of(position)?;
    if let Some(count) = query.max_precrossings {
        all = all.with_max_precrossings(count);
    }
    // The tightest limit comes first, so that a refusal comes at once.
    let types = query.types.then(|| all.types(budget)).transpose()?;
    let forcing = query.forcing.then(|| all.forcing(budget)).transpose()?;
    let unknots = match &types {
        Some(types) => types.iter().filter(|(knot, _)| knot.is_unknot()).map(|(_, count)| count).sum(),
        None => all.unknots(budget)?,
    };
    Ok(ResolutionCounts { position: position.clone(), total: all.total(), unknots, forcing, types })
}

fn forcing_keys<S: Serializer>(forcing: &Option<Forcing>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(forcing.iter().flat_map(|forcing| {
        [("trivializing_number", forcing.trivializing_number), ("knotting_number", forcing.knotting_number)]
    }))
}

fn type_counts<S: Serializer>(types: &Option<Vec<(KnotType, BigUint)>>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(types.iter().flatten().map(|(knot, count)| (knot.to_string(), Integer(count))))
}
