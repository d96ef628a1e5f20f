//! Naming the knot of a finished diagram, up to mirror image.
//!
//! A diagram of n ≤ 12 crossings shows the unknot, a prime knot of the table with at most n crossings, or a sum of such
//! knots with at most n in all. So a name is proved by ruling out all the others.

mod alexander;
mod flype;
mod knot_type;
mod table;

use std::sync::Mutex;

pub use knot_type::KnotType;
use num_traits::ToPrimitive;
use rustc_hash::FxHashMap;
use solver_support::{Budget, Error, Limit, Result};

use self::table::Candidate;
use crate::invariants::Schubert;
use crate::piece::Split;
use crate::{CanonicalCode, Diagram, Jones, MAX_JONES_DETECTS, NamedKnot, Piece, Position, Rational, unknot};

/// The longest name of one knot, in bytes.
const MAX_NAME: u64 = 1 << 26;

/// A larger diagram rarely comes up twice, and its canonical code may take quadratic time.
const MAX_CACHED_CROSSINGS: usize = 16;

const MAX_CACHED: usize = 1 << 16;

impl Position {
    /// The knot of a finished position. Fails if a crossing is open, or if a summand that is neither rational nor
    /// small has no Jones polynomial within the limits.
    ///
    /// ```
    /// # use knot_core::Position;
    /// let knot = "[2,2] + [-3] + [13]".parse::<Position>()?.knot_type(&Default::default())?;
    /// assert_eq!(knot.to_string(), "3_1#4_1#b(13,1)");
    /// # Ok::<(), solver_support::Error>(())
    /// ```
    pub fn knot_type(&self, budget: &Budget) -> Result<KnotType> {
        if self.precrossings().bits() > 0 {
            return Err(Error::input("a diagram shows one knot only when all its crossings are resolved"));
        }
        self.cut_into_pieces(budget)?;
        let (namer, mut sum) = (Namer::default(), KnotType::default());
        for term in self.terms() {
            for piece in term.pieces() {
                let knot = match piece {
                    Piece::Rational(rational) => KnotType::of_rational(&rational, budget)?,
                    Piece::Prime(prime) => namer.name(prime.diagram(), budget)?,
                };
                sum = sum.sum(&knot, term.copies().to_u64().unwrap_or(u64::MAX));
                if sum.name_length() > MAX_NAME {
                    return Err(Error::limit(Limit::Size, "this sum has too many knotted summands to name"));
                }
            }
        }
        Ok(sum)
    }
}

impl Diagram {
    /// The table's name for the alternating knot on this shadow, whatever its crossings are now. It is exact, as two
    /// reduced alternating diagrams of a prime knot differ by flypes (Menasco and Thistlethwaite).
    ///
    /// `None` unless the shadow is prime and has 3 to 12 crossings.
    ///
    /// ```
    /// use knot_core::{Budget, Position};
    ///
    /// let shadow = "[(3),(1),(3)]".parse::<Position>()?.to_diagram()?;
    /// assert_eq!(shadow.alternating_name(&Budget::default())?, Some("7_4".parse()?));
    /// # Ok::<(), knot_core::Error>(())
    /// ```
    pub fn alternating_name(&self, budget: &Budget) -> Result<Option<NamedKnot>> {
        if !(3..=NamedKnot::MAX_CROSSINGS).contains(&self.crossings()) || self.factors().len() != 1 {
            return Ok(None);
        }
        let diagram = flype::alternating(self);
        let candidates = table::with_jones(&diagram.jones(budget)?, diagram.crossings());
        Ok(flype::find(&diagram, &candidates, budget)?.and_then(|found| found.listed))
    }
}

impl KnotType {
    pub(crate) fn of_rational(rational: &Rational, budget: &Budget) -> Result<Self> {
        budget.check()?;
        let form = Schubert::of(rational, budget)?;
        Ok(if form.is_unknot() { Self::default() } else { table::two_bridge(&form) })
    }
}

/// Names finished diagrams, and remembers the small ones.
#[derive(Default)]
pub(crate) struct Namer(Mutex<FxHashMap<CanonicalCode, KnotType>>);

impl Namer {
    pub(crate) fn name(&self, diagram: &Diagram, budget: &Budget) -> Result<KnotType> {
        self.name_sum(&Split::of(diagram, budget)?.pieces, budget)
    }

    fn name_sum(&self, pieces: &[Piece], budget: &Budget) -> Result<KnotType> {
        let mut sum = KnotType::default();
        for piece in pieces {
            let knot = match piece {
                Piece::Rational(rational) => KnotType::of_rational(rational, budget)?,
                Piece::Prime(prime) => self.recall(prime.diagram(), budget)?,
            };
            sum = sum.sum(&knot, 1);
        }
        Ok(sum)
    }

    fn recall(&self, prime: &Diagram, budget: &Budget) -> Result<KnotType> {
        budget.check()?;
        let known = || self.0.lock().expect("nothing panics with the lock held");
        let code = (prime.crossings() <= MAX_CACHED_CROSSINGS).then(|| prime.canonical_code());
        if let Some(knot) = code.as_ref().and_then(|code| known().get(code).cloned()) {
            return Ok(knot);
        }
        let (simpler, _) = prime.simplified();
        let pieces = Split::of(&simpler, budget)?.pieces;
        // Moves that remove nothing may still reveal a sum or a rational knot.
        let is_progress = simpler.crossings() < prime.crossings() || !matches!(pieces[..], [Piece::Prime(_)]);
        let knot = if is_progress { self.name_sum(&pieces, budget)? } else { by_invariants(prime, budget)? };
        if let Some(code) = code.filter(|_| known().len() < MAX_CACHED) {
            known().insert(code, knot.clone());
        }
        Ok(knot)
    }
}

fn by_invariants(prime: &Diagram, budget: &Budget) -> Result<KnotType> {
    // A large unknot is undone far sooner than its Jones polynomial is found.
    let is_large = prime.crossings() as u64 > MAX_JONES_DETECTS;
    if is_large && unknot::is_unknot(prime, budget)? {
        return Ok(KnotType::default());
    }
    let jones = prime.jones(budget)?;
    if !is_large && jones == Jones::default() {
        return Ok(KnotType::default());
    }
    if prime.crossings() > NamedKnot::MAX_CROSSINGS {
        return Ok(KnotType::with_jones(&table::unsigned(&jones)));
    }
    let mut candidates = table::with_jones(&jones, prime.crossings());
    if candidates.len() > 1 {
        let fingerprint = alexander::Fingerprint::of(prime);
        candidates.retain(|candidate| candidate.alexander() == fingerprint);
    }
    if candidates.len() > 1
        && let Some(found) = flype::find(prime, &candidates, budget)?
    {
        return Ok(found.knot.clone());
    }
    match candidates[..] {
        [] => Err(Error::failed(format!("knotctl has a bug: no knot of the table matches {prime}"))),
        [Candidate { knot, .. }] => Ok(knot.clone()),
        _ => Ok(KnotType::one_of(candidates.iter().map(|candidate| &candidate.knot))),
    }
}
