//! Naming the knot of a finished diagram, with its handedness or up to mirror image.
//!
//! A diagram of n ≤ 12 crossings shows the unknot, a prime knot of the table with at most n crossings, or a sum of such
//! knots with at most n in all. So a name is proved by ruling out all the others.

mod alexander;
mod flype;
mod kauffman;
mod knot_type;
mod listed;
mod signature;
mod table;
mod ties;

use std::sync::Mutex;

pub use knot_type::KnotType;
use num_traits::ToPrimitive;
use rustc_hash::FxHashMap;
use solver_support::{Budget, Error, Limit, Result};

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
        self.named_by(&Namer::new(false), budget)
    }

    /// The same, with each summand's handedness: `m` marks the mirror image of the table's diagram.
    ///
    /// ```
    /// # use knot_core::Position;
    /// let sum = "knot(9_42) + mirror(knot(9_42)) + mirror(knot(4_1))".parse::<Position>()?;
    /// assert_eq!(sum.signed_knot_type(&Default::default())?.to_string(), "4_1#9_42#m9_42");
    /// # Ok::<(), solver_support::Error>(())
    /// ```
    pub fn signed_knot_type(&self, budget: &Budget) -> Result<KnotType> {
        self.named_by(&Namer::new(true), budget)
    }

    fn named_by(&self, namer: &Namer, budget: &Budget) -> Result<KnotType> {
        if self.precrossings().bits() > 0 {
            return Err(Error::input("a diagram shows one knot only when all its crossings are resolved"));
        }
        self.cut_into_pieces(budget)?;
        let mut sum = KnotType::default();
        for term in self.terms() {
            for piece in term.pieces() {
                let knot = match piece {
                    Piece::Rational(rational) => namer.name_rational(&rational, budget)?,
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
        let primes: Vec<_> =
            candidates.iter().filter(|one| one.summands.len() == 1).map(|one| &one.summands[0]).collect();
        let goals: Vec<_> = primes.iter().flat_map(|listed| [false, true].map(|hand| listed.diagram(hand))).collect();
        Ok(flype::find(&diagram, &goals, budget)?.map(|found| primes[found / 2].knot))
    }
}

/// Names finished diagrams, and remembers the small ones.
pub(crate) struct Namer {
    /// Whether names keep handedness.
    is_signed: bool,
    known: Mutex<FxHashMap<CanonicalCode, KnotType>>,
}

impl Namer {
    pub(crate) fn new(is_signed: bool) -> Self {
        Self { is_signed, known: Mutex::default() }
    }

    pub(crate) fn name_rational(&self, rational: &Rational, budget: &Budget) -> Result<KnotType> {
        budget.check()?;
        let form = Schubert::of(rational, budget)?;
        Ok(if form.is_unknot() { KnotType::default() } else { table::two_bridge(&form, self.is_signed) })
    }

    pub(crate) fn name(&self, diagram: &Diagram, budget: &Budget) -> Result<KnotType> {
        self.name_sum(&Split::of(diagram, budget)?.pieces, budget)
    }

    fn name_sum(&self, pieces: &[Piece], budget: &Budget) -> Result<KnotType> {
        let mut sum = KnotType::default();
        for piece in pieces {
            let knot = match piece {
                Piece::Rational(rational) => self.name_rational(rational, budget)?,
                Piece::Prime(prime) => self.recall(prime.diagram(), budget)?,
            };
            sum = sum.sum(&knot, 1);
        }
        Ok(sum)
    }

    fn recall(&self, prime: &Diagram, budget: &Budget) -> Result<KnotType> {
        budget.check()?;
        let known = || self.known.lock().expect("nothing panics with the lock held");
        let code_of = if self.is_signed { Diagram::handed_code } else { Diagram::canonical_code };
        let code = (prime.crossings() <= MAX_CACHED_CROSSINGS).then(|| code_of(prime));
        if let Some(knot) = code.as_ref().and_then(|code| known().get(code).cloned()) {
            return Ok(knot);
        }
        let (simpler, _) = prime.simplified();
        let pieces = Split::of(&simpler, budget)?.pieces;
        // Moves that remove nothing may still reveal a sum or a rational knot.
        let is_progress = simpler.crossings() < prime.crossings() || !matches!(pieces[..], [Piece::Prime(_)]);
        let knot =
            if is_progress { self.name_sum(&pieces, budget)? } else { by_invariants(prime, self.is_signed, budget)? };
        if let Some(code) = code.filter(|_| known().len() < MAX_CACHED) {
            known().insert(code, knot.clone());
        }
        Ok(knot)
    }
}

fn by_invariants(prime: &Diagram, is_signed: bool, budget: &Budget) -> Result<KnotType> {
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
        return Ok(KnotType::with_jones(&if is_signed { jones } else { table::unsigned(&jones) }));
    }
    ties::name(prime, &jones, is_signed, budget)
}
