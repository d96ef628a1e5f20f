//! The families, and the solving of one block of each.

use std::fmt;
use std::str::FromStr;

use knot_core::{
    FlypeClass, MAX_GENERATED_CORE_CROSSINGS, MAX_GENERATED_CROSSINGS, NamedKnot, Position, PrimeShadows, Rational,
    Region,
};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use solver_support::{Budget, Error, Result};

use super::{Row, twists};

const SHADOWS_PER_BLOCK: usize = 16;
const PSEUDODIAGRAMS_PER_BLOCK: u64 = 1024;

/// Which diagrams a census lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Family {
    /// The prime reduced knot shadows on the sphere, up to reflection.
    Prime,
    /// The shadows `[(a1),…,(an)]` that are knots, with every term positive and both ends at least 2, up to reversal.
    Rational,
    /// Those rational shadows with each crossing open or resolved either way, up to order within a region, reversal
    /// and mirror image.
    Pseudo,
    /// The prime shadows without twins, which are two crossings that touch the same two faces at opposite corners.
    Core,
}

impl Family {
    /// Every family.
    pub const ALL: &[Self] = &[Self::Prime, Self::Core, Self::Rational, Self::Pseudo];

    /// The most crossings that its census may have.
    pub const fn max_crossings(self) -> u32 {
        match self {
            Self::Prime => MAX_GENERATED_CROSSINGS as u32,
            Self::Rational => 20,
            Self::Pseudo => 13,
            Self::Core => MAX_GENERATED_CORE_CROSSINGS as u32,
        }
    }
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Prime => "prime",
            Self::Rational => "rational",
            Self::Pseudo => "pseudo",
            Self::Core => "core",
        })
    }
}

impl FromStr for Family {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut all = Self::ALL.iter().copied();
        all.find(|family| family.to_string().eq_ignore_ascii_case(text))
            .ok_or_else(|| Error::input("expected prime, core, rational or pseudo"))
    }
}

/// A family's diagrams, in blocks. Changing them or their order needs a new version of the checkpoint.
#[derive(Debug)]
pub(super) enum Blocks {
    Prime(PrimeShadows),
    Rational(Vec<Vec<u8>>),
    /// A block is a shadow's index and the first of its states.
    Pseudo(Vec<Vec<u8>>, Vec<(usize, u64)>),
}

impl Blocks {
    pub(super) fn new(family: Family, crossings: u32) -> Result<Self> {
        Ok(match family {
            Family::Prime => Self::Prime(PrimeShadows::new(crossings as usize)?),
            Family::Core => Self::Prime(PrimeShadows::cores(crossings as usize)?),
            Family::Rational => Self::Rational(twists::shadows(crossings)),
            Family::Pseudo => {
                let shadows = twists::shadows(crossings);
                let starts = shadows.iter().enumerate().flat_map(|(index, terms)| {
                    (0..twists::states(terms)).step_by(PSEUDODIAGRAMS_PER_BLOCK as usize).map(move |at| (index, at))
                });
                let starts = starts.collect();
                Self::Pseudo(shadows, starts)
            }
        })
    }

    pub(super) fn len(&self) -> usize {
        match self {
            Self::Prime(shadows) => shadows.blocks(),
            Self::Rational(shadows) => shadows.len().div_ceil(SHADOWS_PER_BLOCK),
            Self::Pseudo(_, starts) => starts.len(),
        }
    }

    /// Roughly what the list of blocks takes.
    pub(super) fn bytes(&self) -> u64 {
        let each = match self {
            Self::Prime(_) => 384,
            Self::Rational(_) => 1024,
            Self::Pseudo(..) => 256,
        };
        self.len() as u64 * each
    }

    pub(super) fn solve(&self, block: usize, budget: &Budget) -> Result<Vec<Row>> {
        match self {
            Self::Prime(shadows) => {
                let classes = shadows.block(block, budget)?.into_par_iter().map(|class| solve_once(class, budget));
                Ok(classes.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
            }
            Self::Rational(shadows) => {
                let row = |terms: &Vec<u8>| {
                    let shadow = Rational::from_precrossings(terms.iter().copied())?;
                    Ok(Row { name: alternating_name(terms, budget)?, ..Row::solve(shadow.into(), budget)? })
                };
                shadows[block * SHADOWS_PER_BLOCK..].iter().take(SHADOWS_PER_BLOCK).map(row).collect()
            }
            Self::Pseudo(shadows, starts) => {
                let (terms, first) = (&shadows[starts[block].0], starts[block].1);
                let states = first..twists::states(terms).min(first + PSEUDODIAGRAMS_PER_BLOCK);
                let diagrams = states.filter_map(|state| twists::pseudodiagram(terms, state));
                diagrams.map(|regions| Row::solve(Rational::new(regions)?.into(), budget)).collect()
            }
        }
    }
}

/// A flype pairs off the resolutions of two shadows and keeps their knots, so the games are the same.
fn solve_once(class: FlypeClass, budget: &Budget) -> Result<Vec<Row>> {
    let first = Row { name: class.name, ..Row::solve_by_reduction(class.shadows[0].clone().into(), budget)? };
    let others = class.shadows.into_iter().skip(1);
    let others = others.map(|shadow| Row { position: shadow.into(), opens_flype_class: false, ..first.clone() });
    Ok(std::iter::once(first.clone()).chain(others).collect())
}

fn alternating_name(terms: &[u8], budget: &Budget) -> Result<Option<&'static str>> {
    if terms.iter().copied().map(usize::from).sum::<usize>() > NamedKnot::MAX_CROSSINGS {
        return Ok(None);
    }
    let knot = Rational::new(terms.iter().map(|&term| Region::new(term.into(), 0_u8.into())))?;
    let name = Position::from(knot).knot_type(budget)?.to_string();
    Ok(NamedKnot::all().map(|knot| knot.name()).find(|listed| *listed == name))
}
