//! X is the same after a removal, and Y is no larger.

use std::fmt;

use anyhow::{Result, ensure};
use knot_core::{Choice, Diagram};
use monoid_v::Class;
use rayon::prelude::*;

use super::removal::{core, removals, remove};
use super::{Primes, swept};
use crate::tables::claims::record::Record;
use crate::tables::played_v::PlayedV;

const SHADOWS_TO: usize = 10;
const PSEUDODIAGRAMS_TO: usize = 12;
const PSEUDODIAGRAMS: usize = 2_000;

/// A diagram and a reduct of it, with their classes.
struct Reduced {
    start: Diagram,
    reduct: Diagram,
    before: Class,
    after: Class,
}

impl fmt::Display for Reduced {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} -> {}", self.start, self.reduct)
    }
}

pub(super) fn check(record: &mut Record, primes: &Primes) -> Result<()> {
    let shadows = reduced(primes.shadows(SHADOWS_TO).cloned().collect())?;
    let range = format!("each removal and a core, of prime shadows to {SHADOWS_TO} crossings");
    check_reducts(record, &range, &shadows)?;
    record
        .claim("Reduction, not for Y", &range, "a reduct has the same Y")
        .fails(&shadows, |case| Ok(case.before.y() == case.after.y()))?;

    let pseudodiagrams = reduced(seeded_pseudodiagrams(primes))?;
    for x in 0..=2 {
        let loses_twins = |case: &Reduced| case.start.precrossings() >= case.reduct.precrossings() + 2;
        ensure!(pseudodiagrams.iter().any(|case| case.before.x() == x && loses_twins(case)), "no case is in X{x}");
    }
    let range =
        format!("each removal and a core, of {PSEUDODIAGRAMS} seeded pseudodiagrams to {PSEUDODIAGRAMS_TO} crossings");
    check_reducts(record, &range, &pseudodiagrams)
}

fn check_reducts(record: &mut Record, range: &str, cases: &[Reduced]) -> Result<()> {
    let v = PlayedV::get()?;
    let keeps_x_and_bounds_y = |case: &Reduced, beside: Class| {
        let [before, after] = [case.before, case.after].map(|class| v.projections(v.sum(class, beside)));
        before.x() == after.x() && before.y() >= after.y()
    };
    record
        .claim("Reduction, Theorem A", range, "X(T + H) = X(S + H) and Y(T + H) >= Y(S + H), for H in each class of V")
        .holds(cases, |case| Ok(Class::all().all(|beside| keeps_x_and_bounds_y(case, beside))))
}

/// Each diagram with the result of each removal, and with a core if that takes more than one.
fn reduced(starts: Vec<Diagram>) -> Result<Vec<Reduced>> {
    let cases_of = |start: Diagram| -> Result<Vec<Reduced>> {
        let mut reducts: Vec<_> = removals(&start).iter().map(|gone| remove(&start, gone)).collect::<Result<_>>()?;
        let core = core(&start)?;
        if core != start && !reducts.contains(&core) {
            reducts.push(core);
        }
        let before = swept(start.clone())?;
        let case =
            |reduct: Diagram| Ok(Reduced { start: start.clone(), before, after: swept(reduct.clone())?, reduct });
        reducts.into_iter().map(case).collect()
    };
    Ok(starts.into_par_iter().map(cases_of).collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
}

/// Prime shadows with about a third of their crossings resolved.
fn seeded_pseudodiagrams(primes: &Primes) -> Vec<Diagram> {
    let shadows: Vec<_> = primes.shadows(PSEUDODIAGRAMS_TO).collect();
    let mut random = fastrand::Rng::with_seed(2010);
    let next = |_| {
        let shadow = shadows[random.usize(..shadows.len())];
        let choice = |crossing| (crossing, [Choice::Plus, Choice::Minus].get(random.usize(..6)).copied());
        shadow.with_choices((0..shadow.crossings()).map(choice))
    };
    (0..PSEUDODIAGRAMS).map(next).collect()
}
