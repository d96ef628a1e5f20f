//! The claims of `docs/reduction.md`. Every game is swept whole, and only this module's own removals are used.

pub(in crate::tables) mod classification;
mod interlacement;
mod invariance;
pub(in crate::tables) mod removal;
mod twist;

use anyhow::Result;
use knot_core::{Diagram, FlypeClass, Position, PrimeShadows};
use knot_game::{Method, Solver};
use monoid_v::Class;
use rayon::prelude::*;
use solver_support::Budget;

use super::record::Record;

pub(super) fn check(record: &mut Record) -> Result<()> {
    let primes = Primes::generate(classification::MINIMAL_BOUND)?;
    twist::check(record, &primes)?;
    invariance::check(record, &primes)?;
    classification::check(record, &primes)
}

/// The class that sweeps beside V's probes find.
pub(in crate::tables) fn swept(position: impl Into<Position>) -> Result<Class> {
    Ok(Solver::default().with_method(Method::Sweep).class(&position.into(), &Budget::default())?.facts.class)
}

/// The prime reduced knot shadows, by rising number of crossings.
struct Primes(Vec<FlypeClass>);

impl Primes {
    fn generate(max_crossings: usize) -> Result<Self> {
        let (mut classes, budget) = (Vec::new(), Budget::default());
        for crossings in 3..=max_crossings {
            let shadows = PrimeShadows::new(crossings)?;
            let blocks = (0..shadows.blocks()).into_par_iter().map(|block| shadows.block(block, &budget));
            classes.extend(blocks.collect::<Result<Vec<_>, _>>()?.into_iter().flatten());
        }
        Ok(Self(classes))
    }

    fn classes(&self, max_crossings: usize) -> impl Iterator<Item = &FlypeClass> {
        self.0.iter().take_while(move |class| class.shadows[0].crossings() <= max_crossings)
    }

    fn shadows(&self, max_crossings: usize) -> impl Iterator<Item = &Diagram> {
        self.classes(max_crossings).flat_map(|class| &class.shadows)
    }
}
