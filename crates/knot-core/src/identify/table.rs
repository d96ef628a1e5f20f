//! The table's knots by their invariants. Each crossing number is worked out when it is first needed.
//!
//! The table is shared by all callers and takes a fraction of a second, so no one caller's budget applies.

use std::sync::OnceLock;

use num_bigint::BigUint;
use num_traits::ToPrimitive;
use rustc_hash::FxHashMap;

use super::KnotType;
use super::alexander::Fingerprint;
use crate::invariants::Schubert;
use crate::piece::Split;
use crate::{Diagram, Jones, NamedKnot, Piece, pace};

type ByCrossings<T> = [OnceLock<T>; NamedKnot::MAX_CROSSINGS + 1];

/// A prime knot of the table, or a sum of them.
pub(super) struct Candidate {
    pub(super) knot: KnotType,
    /// Its row of the table, unless it is a sum.
    pub(super) listed: Option<NamedKnot>,
    /// One for each prime summand.
    pub(super) diagrams: Vec<Diagram>,
}

impl Candidate {
    pub(super) fn alexander(&self) -> Fingerprint {
        self.diagrams.iter().map(Fingerprint::of).fold(Fingerprint::UNKNOT, Fingerprint::times)
    }
}

fn primes(crossings: usize) -> impl Iterator<Item = (KnotType, NamedKnot)> {
    let knots = NamedKnot::all().enumerate().filter(move |(_, knot)| crossings > 0 && knot.crossings() == crossings);
    knots.map(|(rank, knot)| (KnotType::listed(rank, knot.name()), knot))
}

/// The same for a polynomial and its mirror image: the one that reaches the higher powers.
pub(super) fn unsigned(jones: &Jones) -> Jones {
    jones.mirror().max(jones.clone())
}

/// The knots and sums of at most this many crossings that have this polynomial, or its mirror image.
pub(super) fn with_jones(jones: &Jones, crossings: usize) -> Vec<&'static Candidate> {
    let jones = unsigned(jones);
    let found = (3..=crossings).filter_map(|crossings| by_jones(crossings).get(&jones));
    found.flatten().collect()
}

fn by_jones(crossings: usize) -> &'static FxHashMap<Jones, Vec<Candidate>> {
    static LEVELS: ByCrossings<FxHashMap<Jones, Vec<Candidate>>> = [const { OnceLock::new() }; _];
    LEVELS[crossings].get_or_init(|| {
        let mut level: FxHashMap<_, Vec<Candidate>> = FxHashMap::default();
        let mut insert = |jones: &Jones, new: Candidate| {
            let known = level.entry(unsigned(jones)).or_default();
            if known.iter().all(|known| known.knot != new.knot) {
                known.push(new);
            }
        };
        for (knot, listed) in primes(crossings) {
            let diagram = listed.diagram();
            let jones = pace::surely(|budget| diagram.jones(budget));
            insert(&jones, Candidate { knot, listed: Some(listed), diagrams: vec![diagram] });
        }
        let listed =
            |crossings| by_jones(crossings).iter().flat_map(|(jones, all)| all.iter().map(move |c| (jones, c)));
        for smaller in 3..=crossings / 2 {
            for (left_jones, left) in listed(smaller) {
                for (right_jones, right) in listed(crossings - smaller) {
                    for right_jones in [right_jones, &right_jones.mirror()] {
                        let diagrams = [&left.diagrams[..], &right.diagrams].concat();
                        insert(
                            &(left_jones * right_jones),
                            Candidate { knot: left.knot.sum(&right.knot, 1), listed: None, diagrams },
                        );
                    }
                }
            }
        }
        level
    })
}

/// The table's name for a two-bridge knot, or else Schubert's.
pub(super) fn two_bridge(form: &Schubert) -> KnotType {
    static LEVELS: ByCrossings<FxHashMap<(BigUint, BigUint), KnotType>> = [const { OnceLock::new() }; _];
    let level = |crossings: usize| {
        let recognised = |(knot, listed): (KnotType, NamedKnot)| {
            let split = pace::surely(|budget| Split::of(&listed.diagram(), budget));
            let [Piece::Rational(rational)] = &split.pieces[..] else { return None };
            let form = pace::surely(|budget| Schubert::of(rational, budget));
            Some(((form.p, form.q), knot))
        };
        Some(LEVELS.get(crossings)?.get_or_init(|| primes(crossings).filter_map(recognised).collect()))
    };
    let listed = crossing_number(form).and_then(level).and_then(|level| level.get(&(form.p.clone(), form.q.clone())));
    listed.cloned().unwrap_or_else(|| KnotType::two_bridge(form))
}

/// The sum of the terms of the continued fraction, if the knot is small.
fn crossing_number(form: &Schubert) -> Option<usize> {
    let (mut p, mut q, mut sum) = (usize::from(form.p.to_u16()?), usize::from(form.q.to_u16()?), 0);
    while q > 0 {
        (p, q, sum) = (q, p % q, sum + p / q);
    }
    Some(sum)
}
