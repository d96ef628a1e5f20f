//! The classes of the shadows whose core is empty, with the finite check that completes their proof.

use std::collections::BTreeSet;

use anyhow::Result;
use knot_core::{Diagram, NamedKnot};

use super::interlacement::Interlacement;
use super::removal::{core, remove, survivors, twins};
use super::{Primes, swept};
use crate::tables::claims::record::Record;

/// It is proved that no minimal shadow has more crossings.
pub(super) const MINIMAL_BOUND: usize = 13;
pub(in crate::tables) const MINIMAL: [&str; 6] = ["4_1", "6_3", "7_4", "8_15", "9_16", "9_23"];
const SWEPT_TO: usize = 11;

pub(super) fn check(record: &mut Record, primes: &Primes) -> Result<()> {
    let range = &format!("prime shadows to {SWEPT_TO} crossings");
    let statement = "twins are the twins of the interlacement graph, and a removal deletes their vertices";
    record.claim("Reduction, interlacement", range, statement).holds(primes.shadows(SWEPT_TO), graph_shows_removals)?;

    let range = &format!("flype classes of prime shadows, to {MINIMAL_BOUND} crossings");
    let statement = format!("the minimal shadows are those of {}", MINIMAL.join(", "));
    let named = primes.classes(MINIMAL_BOUND).filter(|class| class.name.is_some_and(|name| MINIMAL.contains(&name)));
    let listed: Vec<_> = named.map(|class| &class.shadows[0]).collect();
    record
        .claim("Reduction, minimal shadows", range, &statement)
        .holds(primes.classes(MINIMAL_BOUND).map(|class| &class.shadows[0]), |shadow| {
            Ok(is_minimal(shadow) == listed.contains(shadow))
        })?;
    record.claim("Reduction, minimal shadows", "those six", "each is minimal and in Y2").holds(MINIMAL, |name| {
        let shadow = name.parse::<NamedKnot>()?.diagram().shadow();
        Ok(is_minimal(&shadow) && swept(shadow)?.y() == 2)
    })?;

    let range = &format!("flype classes of prime shadows with the empty core, to {SWEPT_TO} crossings");
    let shadows = primes.classes(SWEPT_TO).map(|class| &class.shadows[0]);
    let with_empty_core = shadows.filter(|shadow| core(shadow).is_ok_and(|core| core.crossings() == 0));
    let statement = "a plain shadow is in Z0, and any other is in X0 and Y2";
    record.claim("Reduction, Theorem B", range, statement).holds(with_empty_core, |&shadow| {
        let class = swept(shadow.clone())?;
        Ok(if Interlacement::of(shadow).is_plain() { class.is_zero() } else { (class.x(), class.y()) == (0, 2) })
    })
}

fn graph_shows_removals(&shadow: &&Diagram) -> Result<bool> {
    let (graph, pairs) = (Interlacement::of(shadow), twins(shadow));
    for pair in &pairs {
        if Interlacement::of(&remove(shadow, pair)?) != graph.induced(&survivors(shadow, pair)) {
            return Ok(false);
        }
    }
    let crossings: BTreeSet<_> = pairs.iter().map(|pair| pair.map(|edge| edge.crossing)).collect();
    Ok(crossings == graph.twins().into_iter().collect())
}

/// Whether a prime shadow has twins and isn't plain, yet is plain after any removal.
fn is_minimal(shadow: &Diagram) -> bool {
    let (graph, pairs) = (Interlacement::of(shadow), twins(shadow));
    !pairs.is_empty()
        && !graph.is_plain()
        && pairs.iter().all(|pair| graph.induced(&survivors(shadow, pair)).is_plain())
}
