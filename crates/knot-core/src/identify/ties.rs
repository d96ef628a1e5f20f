//! Choosing among the knots and sums that have one Jones polynomial.

use solver_support::{Budget, Error, Result};

use super::alexander::Fingerprint;
use super::listed::{Handprint, Listed};
use super::table::{self, Candidate};
use super::{KnotType, flype};
use crate::{Diagram, Jones};

/// A candidate with a hand chosen for each summand.
#[derive(Clone, Copy)]
struct Handed {
    candidate: &'static Candidate,
    /// A bit for each summand that is the mirror image of the table's.
    mirrored: usize,
}

impl Handed {
    fn summands(self) -> impl Iterator<Item = (&'static Listed, bool)> {
        let summands = self.candidate.summands.iter().enumerate();
        summands.map(move |(place, listed)| (&**listed, self.mirrored >> place & 1 == 1))
    }

    fn jones(self) -> Jones {
        self.summands().fold(Jones::default(), |product, (listed, is_mirrored)| &product * &listed.jones(is_mirrored))
    }

    fn handprint(self) -> Handprint {
        self.summands()
            .map(|(listed, is_mirrored)| listed.handprint(is_mirrored))
            .fold(Handprint::UNKNOT, Handprint::plus)
    }

    fn name(self, is_signed: bool) -> KnotType {
        if !is_signed {
            return self.candidate.knot.clone();
        }
        self.summands()
            .fold(KnotType::default(), |sum, (listed, is_mirrored)| sum.sum(&listed.signed_name(is_mirrored), 1))
    }
}

/// The knot of a finished prime diagram that is no larger than the table's, and whose polynomial isn't 1. Each test
/// costs more than the one before, and is made only while several names are left.
pub(super) fn name(prime: &Diagram, jones: &Jones, is_signed: bool, budget: &Budget) -> Result<KnotType> {
    let mut candidates = table::with_jones(jones, prime.crossings());
    if candidates.len() > 1 {
        let fingerprint = Fingerprint::of(prime);
        candidates.retain(|candidate| candidate.alexander() == fingerprint);
    }
    if let ([only], false) = (&candidates[..], is_signed) {
        return Ok(only.knot.clone());
    }
    let hands = |candidate: &'static Candidate| {
        (0..1 << candidate.summands.len()).map(move |mirrored| Handed { candidate, mirrored })
    };
    let mut left: Vec<_> = candidates.into_iter().flat_map(hands).filter(|handed| handed.jones() == *jones).collect();
    let names = |left: &[Handed]| {
        let mut names: Vec<_> = left.iter().map(|handed| handed.name(is_signed)).collect();
        names.sort();
        names.dedup();
        names
    };
    if names(&left).len() > 1 {
        let handprint = Handprint::of(prime);
        left.retain(|handed| handed.handprint() == handprint);
    }
    if names(&left).len() > 1 {
        let primes: Vec<_> = left.iter().filter(|handed| handed.candidate.summands.len() == 1).collect();
        let goals: Vec<_> =
            primes.iter().flat_map(|handed| handed.summands()).map(|(listed, hand)| listed.diagram(hand)).collect();
        if let Some(found) = flype::find(prime, &goals, budget)? {
            return Ok(primes[found].name(is_signed));
        }
    }
    match &names(&left)[..] {
        [] => Err(Error::failed(format!("knotctl has a bug: no knot of the table matches {prime}"))),
        [only] => Ok(only.clone()),
        several => Ok(KnotType::one_of(several.iter())),
    }
}
