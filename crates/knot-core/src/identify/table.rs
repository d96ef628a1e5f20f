//! The table's knots by their invariants. Each crossing number is worked out when it is first needed.
//!
//! The table is shared by all callers and takes a fraction of a second, so no one caller's budget applies.

use std::sync::{Arc, OnceLock};

use num_bigint::BigUint;
use num_traits::ToPrimitive;
use rustc_hash::FxHashMap;

use super::KnotType;
use super::alexander::Fingerprint;
use super::listed::Listed;
use crate::invariants::Schubert;
use crate::piece::Split;
use crate::{Jones, NamedKnot, Piece, pace};

type ByCrossings<T> = [OnceLock<T>; NamedKnot::MAX_CROSSINGS + 1];

/// A prime knot of the table, or a sum of them.
pub(super) struct Candidate {
    pub(super) knot: KnotType,
    pub(super) summands: Vec<Arc<Listed>>,
}

impl Candidate {
    pub(super) fn alexander(&self) -> Fingerprint {
        let each = self.summands.iter().map(|listed| Fingerprint::of(&listed.diagram(false)));
        each.fold(Fingerprint::UNKNOT, Fingerprint::times)
    }
}

/// The knots of this many crossings, each with its place in the table.
fn primes(crossings: usize) -> impl Iterator<Item = (usize, NamedKnot)> {
    NamedKnot::all().enumerate().filter(move |(_, knot)| crossings > 0 && knot.crossings() == crossings)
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
        for (rank, named) in primes(crossings) {
            let (knot, listed) = (KnotType::listed(rank, named.name(), false), Listed::new(rank, named));
            insert(&listed.jones(false), Candidate { knot, summands: vec![listed.into()] });
        }
        let listed =
            |crossings| by_jones(crossings).iter().flat_map(|(jones, all)| all.iter().map(move |c| (jones, c)));
        for smaller in 3..=crossings / 2 {
            for (left_jones, left) in listed(smaller) {
                for (right_jones, right) in listed(crossings - smaller) {
                    for right_jones in [right_jones, &right_jones.mirror()] {
                        let summands = [&left.summands[..], &right.summands].concat();
                        insert(
                            &(left_jones * right_jones),
                            Candidate { knot: left.knot.sum(&right.knot, 1), summands },
                        );
                    }
                }
            }
        }
        level
    })
}

/// The table's name for a two-bridge knot, or else Schubert's.
pub(super) fn two_bridge(form: &Schubert, is_signed: bool) -> KnotType {
    /// By p and q: the name of the knot whose fraction is positive, of the one whose fraction is negative, and of both.
    type Names = FxHashMap<(BigUint, BigUint), [KnotType; 3]>;
    static LEVELS: ByCrossings<Names> = [const { OnceLock::new() }; _];
    let level = |crossings: usize| {
        let recognised = |(rank, listed): (usize, NamedKnot)| {
            let split = pace::surely(|budget| Split::of(&listed.diagram(), budget));
            let [Piece::Rational(rational)] = &split.pieces[..] else { return None };
            let form = pace::surely(|budget| Schubert::of(rational, budget));
            let names =
                [form.is_negative, !form.is_negative, false].map(|hand| KnotType::listed(rank, listed.name(), hand));
            Some(((form.p, form.q), names))
        };
        Some(LEVELS.get(crossings)?.get_or_init(|| primes(crossings).filter_map(recognised).collect()))
    };
    let listed = crossing_number(form).and_then(level).and_then(|level| level.get(&(form.p.clone(), form.q.clone())));
    match listed {
        Some(names) => names[if is_signed { usize::from(form.is_negative) } else { 2 }].clone(),
        None => KnotType::two_bridge(form, is_signed && form.is_negative),
    }
}

/// The sum of the terms of the continued fraction, if the knot is small.
fn crossing_number(form: &Schubert) -> Option<usize> {
    let (mut p, mut q, mut sum) = (usize::from(form.p.to_u16()?), usize::from(form.q.to_u16()?), 0);
    while q > 0 {
        (p, q, sum) = (q, p % q, sum + p / q);
    }
    Some(sum)
}
