//! The invariants of a finished position.

mod goeritz;
mod schubert;

use num_bigint::BigUint;
use num_traits::{One, ToPrimitive};
pub(crate) use schubert::Schubert;
use solver_support::{Budget, Error, Limit, Result};

use crate::pace::unless_too_large;
use crate::piece::Split;
use crate::product::product;
use crate::{Diagram, Jones, Piece, Position, Summand, pace};

/// Multiplying out and printing a determinant of this many bits takes about a second.
const USUAL_DETERMINANT_BITS: u64 = 4_000_000;

/// A power is taken with an exponent of 32 bits.
const MAX_DETERMINANT_BITS: f64 = u32::MAX as f64;

/// This many operations on words of coefficients take a few seconds.
const USUAL_PRODUCT_WORK: u64 = 100_000_000;

/// What is known of a finished position. An invariant that is past a limit of size or effort holds the
/// error that says so.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Invariants {
    /// Whether it is the unknot, exactly.
    pub unknot: bool,
    /// The determinant.
    pub determinant: Result<BigUint>,
    /// The Jones polynomial.
    pub jones: Result<Jones>,
    /// `p/q`, if it is one rational diagram: the fraction of twist regions as written, or else Schubert's form, with
    /// the least q.
    pub fraction: Option<String>,
}

impl Position {
    /// How many connected summands it is drawn with. A list of twist regions is one. A diagram counts its prime factors
    /// and unresolved kinks, and at least one.
    pub fn summands(&self) -> BigUint {
        pace::surely(|budget| self.summands_within(budget))
    }

    /// [`Position::summands`], which fails past the budget.
    pub fn summands_within(&self, budget: &Budget) -> Result<BigUint> {
        let count = |summand: &Summand| match summand {
            Summand::Rational(_) => Ok(1),
            Summand::Diagram(diagram) => {
                budget.check()?;
                let counts = |factor: &Diagram| factor.crossings() > 1 || factor.is_shadow();
                Ok(diagram.factors_within(budget)?.iter().filter(|(factor, _)| counts(factor)).count().max(1))
            }
        };
        self.terms().iter().map(|term| count(term.summand()).map(|count| term.copies() * count)).sum()
    }

    /// The invariants of a finished position. Fails if a crossing is open, or it isn't known whether it is the unknot.
    ///
    /// ```
    /// # use knot_core::Position;
    /// let invariants = "[2,2]".parse::<Position>()?.invariants(&Default::default())?;
    /// assert_eq!(invariants.jones?.to_string(), "t^(-2)-t^(-1)+ 1-t+ t^2");
    /// assert_eq!((invariants.unknot, invariants.fraction.as_deref()), (false, Some("5/2")));
    /// # Ok::<(), solver_support::Error>(())
    /// ```
    pub fn invariants(&self, budget: &Budget) -> Result<Invariants> {
        if self.precrossings().bits() > 0 {
            return Err(Error::input("a diagram has invariants only when all its crossings are resolved"));
        }
        self.cut_into_pieces(budget)?;
        let (mut determinants, mut knotted, mut doubt) = (Vec::new(), Vec::new(), None);
        for term in self.terms() {
            let mut is_unknot = Ok(true);
            for piece in term.pieces() {
                budget.check()?;
                let (verdict, determinant) = judge(&piece, budget)?;
                if is_unknot != Ok(false) && verdict != Ok(true) {
                    is_unknot = verdict;
                }
                determinants.push(determinant.map(|determinant| (determinant, term.copies())));
            }
            if is_unknot != Ok(true) {
                knotted.push((term, is_unknot.is_ok()));
                doubt = doubt.or(is_unknot.err());
            }
        }
        let summands = knotted.iter().map(|(term, _)| (term.summand(), term.copies()));
        let jones = unless_too_large(jones_of_sum(summands, budget))?;
        let is_knotted =
            knotted.iter().any(|&(_, is_sure)| is_sure) || jones.as_ref().is_ok_and(|jones| *jones != Jones::default());
        if let Some(doubt) = doubt.filter(|_| !is_knotted) {
            return Err(doubt);
        }
        let determinants = determinants.into_iter().collect::<Result<Vec<_>>>();
        let determinant = unless_too_large(determinants.and_then(|factors| determinant_of_sum(factors, budget)))?;
        Ok(Invariants { unknot: !is_knotted, determinant, jones, fraction: self.fraction(budget)? })
    }

    fn fraction(&self, budget: &Budget) -> Result<Option<String>> {
        let [term] = self.terms() else { return Ok(None) };
        Ok(match term.summand() {
            _ if !term.copies().is_one() => None,
            Summand::Rational(rational) => Some(rational.tangle().fraction(budget)?.to_string()),
            Summand::Diagram(_) => match &term.pieces().take(2).collect::<Vec<_>>()[..] {
                [] => Some(Schubert::of(&Default::default(), budget)?.to_string()),
                [Piece::Rational(rational)] => Some(Schubert::of(rational, budget)?.to_string()),
                _ => None,
            },
        })
    }
}

impl Diagram {
    /// The determinant of a finished diagram. Any but 1 shows a knot, and it is far cheaper than the Jones polynomial.
    pub fn determinant(&self, budget: &Budget) -> Result<BigUint> {
        if self.precrossings() > 0 {
            return Err(Error::input("a diagram has a determinant only when all its crossings are resolved"));
        }
        let pieces = Split::of(self, budget)?.pieces;
        Ok(product(&pieces.iter().map(|piece| determinant(piece, budget)).collect::<Result<Vec<_>>>()?))
    }
}

/// Whether a piece is the unknot, and its determinant. Each holds its error if it is past a limit of size or effort.
fn judge(piece: &Piece, budget: &Budget) -> Result<(Result<bool>, Result<BigUint>)> {
    let Piece::Prime(prime) = piece else {
        let determinant = unless_too_large(determinant(piece, budget))?;
        return Ok((determinant.clone().map(|determinant| determinant.is_one()), determinant));
    };
    // Undoing a large unknot is quicker than finding its determinant.
    let is_unknot = unless_too_large(prime.unknots(budget))?.map(|table| table.words() != [0]);
    if is_unknot == Ok(true) {
        return Ok((is_unknot, Ok(BigUint::one())));
    }
    let determinant = unless_too_large(determinant(piece, budget))?;
    let is_knotted = determinant.as_ref().is_ok_and(|determinant| !determinant.is_one());
    Ok((if is_knotted { Ok(false) } else { is_unknot }, determinant))
}

fn determinant(piece: &Piece, budget: &Budget) -> Result<BigUint> {
    match piece {
        Piece::Rational(rational) => Ok(rational.tangle().fraction(budget)?.numerator().magnitude().clone()),
        Piece::Prime(prime) => goeritz::determinant(prime.diagram(), budget),
    }
}

fn determinant_of_sum(mut factors: Vec<(BigUint, &BigUint)>, budget: &Budget) -> Result<BigUint> {
    factors.retain(|(determinant, _)| !determinant.is_one());
    let copies = |copies: &BigUint| copies.to_u32().unwrap_or(u32::MAX);
    let bits: f64 = factors.iter().map(|(factor, times)| factor.bits() as f64 * f64::from(copies(times))).sum();
    if bits > MAX_DETERMINANT_BITS {
        return Err(Error::at_most("a determinant may have", MAX_DETERMINANT_BITS, "bits"));
    }
    if bits > budget.steps(USUAL_DETERMINANT_BITS) as f64 {
        return Err(Error::limit(Limit::Effort, "the determinant of this sum is too large to work out"));
    }
    // A byte a bit covers the factors, their product, and its decimal digits.
    pace::admit(bits as usize, 1, "the determinant", budget)?;
    Ok(product(&factors.iter().map(|(factor, times)| factor.pow(copies(times))).collect::<Vec<_>>()))
}

fn jones_of_sum<'a>(summands: impl Iterator<Item = (&'a Summand, &'a BigUint)>, budget: &Budget) -> Result<Jones> {
    let (mut factors, mut work, mut span, mut bits) = (Vec::new(), 0.0, 0.0, 0.0);
    for (summand, copies) in summands {
        budget.check()?;
        // A longer list is refused for its size, which no memory would help.
        let crossings = summand.crossings().to_usize().filter(|&crossings| crossings <= crate::MAX_CROSSINGS);
        pace::admit(crossings.unwrap_or(0), Diagram::BUILDING_BYTES_PER_CROSSING, "the Jones polynomial", budget)?;
        let jones = summand.to_diagram()?.jones(budget)?;
        let (copies, terms) = (copies.to_u32().unwrap_or(u32::MAX), jones.terms().count() as f64);
        let powers = || jones.terms().map(|(power, _)| power);
        let width = powers().next_back().zip(powers().next()).map_or(0, |(high, low)| high - low) as f64;
        let size = jones.terms().map(|(_, coefficient)| coefficient.magnitude()).sum::<BigUint>().bits() as f64;
        let (times, earlier) = (f64::from(copies), span);
        (span, bits) = (span + times * width, bits + times * size);
        work += times * terms * (1.0 + earlier + (times - 1.0) * width / 2.0) * (1.0 + bits / 1024.0);
        if work > budget.steps(USUAL_PRODUCT_WORK) as f64 {
            return Err(Error::limit(Limit::Effort, "the Jones polynomial of this sum is too large to work out"));
        }
        factors.push((jones, copies));
    }
    pace::admit(span as usize, 3 * (64 + bits as usize / 8), "the Jones polynomial", budget)?;
    let mut each = factors.iter().flat_map(|(jones, copies)| (0..*copies).map(move |_| jones));
    each.try_fold(Jones::default(), |product, jones| budget.check().and_then(|()| product.times(jones, budget)))
}
