//! What is known of a knot, as a name.

use std::cmp::Ordering;
use std::fmt;
use std::sync::Arc;

use crate::Jones;
use crate::invariants::Schubert;

/// A knot, with each summand taken up to mirror image unless the type is signed. The default is the unknot.
///
/// | prints as | meaning |
/// | --- | --- |
/// | `0_1`, `7_4`, `3_1#4_1` | that knot of the table, or that sum |
/// | `b(13,1)` | a two-bridge knot past the table, with the least q of Schubert's equivalent forms |
/// | `5_1\|10_132` | one of these; in parentheses when it is a summand |
/// | `m3_1`, `mb(13,1)` | in a signed type, the mirror image of the table's diagram, or of the closure of 13/1 |
/// | `jones:…` | some knot with this Jones polynomial |
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct KnotType(Vec<(Factor, u64)>);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Factor {
    kind: Kind,
    /// Sorts factors of one kind before their names do.
    rank: usize,
    name: Arc<str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Kind {
    Listed,
    OneOf,
    TwoBridge,
    Jones,
}

impl KnotType {
    fn single(kind: Kind, rank: usize, name: &str) -> Self {
        Self(vec![(Factor { kind, rank, name: name.into() }, 1)])
    }

    /// The knot at place `rank` in the table.
    pub(super) fn listed(rank: usize, name: &str, is_mirrored: bool) -> Self {
        Self::single(Kind::Listed, rank, &format!("{}{name}", if is_mirrored { "m" } else { "" }))
    }

    pub(super) fn two_bridge(form: &Schubert, is_mirrored: bool) -> Self {
        let (p, mark) = (form.p.to_string(), if is_mirrored { "m" } else { "" });
        Self::single(Kind::TwoBridge, p.len(), &format!("{mark}b({p},{})", form.q))
    }

    pub(super) fn with_jones(jones: &Jones) -> Self {
        Self::single(Kind::Jones, jones.terms().count(), &format!("jones:{jones}"))
    }

    pub(super) fn one_of<'a>(knots: impl Iterator<Item = &'a Self>) -> Self {
        let mut knots: Vec<_> = knots.collect();
        knots.sort();
        Self::single(Kind::OneOf, 0, &knots.iter().map(ToString::to_string).collect::<Vec<_>>().join("|"))
    }

    /// Whether it is the unknot. That is always known.
    pub fn is_unknot(&self) -> bool {
        self.0.is_empty()
    }

    /// The connected sum with `copies` of `other`.
    pub(crate) fn sum(&self, other: &Self, copies: u64) -> Self {
        let mut factors = self.0.clone();
        for (factor, times) in &other.0 {
            let times = times.saturating_mul(copies);
            match factors.binary_search_by(|(known, _)| known.cmp(factor)) {
                Ok(place) => factors[place].1 = factors[place].1.saturating_add(times),
                Err(place) => factors.insert(place, (factor.clone(), times)),
            }
        }
        Self(factors)
    }

    /// About how many bytes it prints as. It saturates.
    pub(crate) fn name_length(&self) -> u64 {
        let lengths = self.0.iter().map(|(factor, times)| times.saturating_mul(factor.name.len() as u64 + 1));
        lengths.fold(0, u64::saturating_add)
    }

    fn summands(&self) -> u64 {
        self.0.iter().map(|(_, times)| times).sum()
    }
}

/// Fewer summands come first, and then the order is the table's.
impl Ord for KnotType {
    fn cmp(&self, other: &Self) -> Ordering {
        fn key((factor, times): &(Factor, u64)) -> (&Factor, std::cmp::Reverse<u64>) {
            (factor, std::cmp::Reverse(*times))
        }
        self.summands().cmp(&other.summands()).then_with(|| self.0.iter().map(key).cmp(other.0.iter().map(key)))
    }
}

impl PartialOrd for KnotType {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for KnotType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_unknot() {
            return f.write_str("0_1");
        }
        let is_sum = self.summands() > 1;
        for (place, factor) in self.0.iter().flat_map(|(factor, times)| (0..*times).map(move |_| factor)).enumerate() {
            f.write_str(if place == 0 { "" } else { "#" })?;
            match factor.kind {
                Kind::OneOf | Kind::Jones if is_sum => write!(f, "({})", factor.name)?,
                _ => f.write_str(&factor.name)?,
            }
        }
        Ok(())
    }
}
