//! How a position's resolutions turn out, which needs no play.

use knot_core::{Forcing, ForcingMoves, KnotType, Move, Position, Resolutions};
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
    /// Whether types keep their handedness.
    pub signed: bool,
    /// Moves that give each type, and that attain the forcing numbers, for whichever of those are asked for.
    pub examples: bool,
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
    /// Whether the types keep their handedness.
    #[serde(skip)]
    pub signed: bool,
    /// Moves that attain the forcing numbers, if asked for.
    #[serde(flatten, serialize_with = "forcing_move_keys")]
    pub forcing_moves: Option<ForcingMoves>,
    /// A resolution of each type, if asked for.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "type_examples")]
    pub examples: Option<Vec<(KnotType, Vec<Move>)>>,
}

impl ResolutionCounts {
    /// An example as it is typed, such as `1+,3-`.
    pub fn written(moves: &[Move]) -> String {
        moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(",")
    }
}

/// Counts a position's resolutions.
pub fn resolutions(position: &Position, query: ResolutionQuery, budget: &Budget) -> Result<ResolutionCounts> {
    position.cut_into_pieces(budget)?;
    let mut all = Resolutions::of(position)?;
    if let Some(count) = query.max_precrossings {
        all = all.with_max_precrossings(count);
    }
    if query.signed {
        all = all.with_signed_types();
    }
    // The tightest limit comes first, so that a refusal comes at once.
    let (types, examples): (Option<Vec<(KnotType, BigUint)>>, _) = if query.types && query.examples {
        let found = all.type_examples(budget)?.into_iter();
        let (types, examples) = found.map(|one| ((one.knot.clone(), one.count), (one.knot, one.moves))).unzip();
        (Some(types), Some(examples))
    } else {
        (query.types.then(|| all.types(budget)).transpose()?, None)
    };
    let forcing_moves = (query.forcing && query.examples).then(|| all.forcing_moves(budget)).transpose()?;
    let forcing = match &forcing_moves {
        Some(moves) => Some(moves.numbers()),
        None => query.forcing.then(|| all.forcing(budget)).transpose()?,
    };
    let unknots = match &types {
        Some(types) => types.iter().filter(|(knot, _)| knot.is_unknot()).map(|(_, count)| count).sum(),
        None => all.unknots(budget)?,
    };
    let (position, total, signed) = (position.clone(), all.total(), query.types && query.signed);
    Ok(ResolutionCounts { position, total, unknots, forcing, types, signed, forcing_moves, examples })
}

fn forcing_keys<S: Serializer>(forcing: &Option<Forcing>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(forcing.iter().flat_map(|forcing| {
        [("trivializing_number", forcing.trivializing_number), ("knotting_number", forcing.knotting_number)]
    }))
}

fn type_counts<S: Serializer>(types: &Option<Vec<(KnotType, BigUint)>>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(types.iter().flatten().map(|(knot, count)| (knot.to_string(), Integer(count))))
}

fn forcing_move_keys<S: Serializer>(moves: &Option<ForcingMoves>, serializer: S) -> Result<S::Ok, S::Error> {
    let keys = moves
        .iter()
        .flat_map(|moves| [("trivializing_moves", &moves.trivializing), ("knotting_moves", &moves.knotting)]);
    serializer.collect_map(keys.map(|(key, moves)| (key, moves.as_deref().map(ResolutionCounts::written))))
}

fn type_examples<S: Serializer>(
    examples: &Option<Vec<(KnotType, Vec<Move>)>>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(
        examples.iter().flatten().map(|(knot, moves)| (knot.to_string(), ResolutionCounts::written(moves))),
    )
}
