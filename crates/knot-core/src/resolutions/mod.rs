//! Questions about all the resolutions of a position.

mod binomial;
mod copies;
mod count;
mod examples;
mod forcing;
mod long_twist;
mod types;

use std::borrow::Borrow;

use num_bigint::BigUint;
use num_traits::{One, ToPrimitive, Zero};
use solver_support::{Budget, Error, Limit, Result};

use self::copies::Copies;
pub use self::examples::{ForcingMoves, TypeExample};
pub use self::forcing::Forcing;
use self::types::WereSet;
use crate::product::product;
use crate::{KnotType, Piece, Position, pace};

/// The most precrossings whose resolutions are counted. The counts then have some 600,000 digits.
pub const MAX_COUNTED_PRECROSSINGS: u32 = 2_000_000;

/// The resolutions of a position.
///
/// ```
/// # use knot_core::Resolutions;
/// let budget = Default::default();
/// let resolutions = Resolutions::of(&"[(3)] + [(2),(2)]".parse()?)?;
/// assert_eq!((resolutions.total(), resolutions.unknots(&budget)?), (128u32.into(), 72u32.into()));
/// assert_eq!(resolutions.forcing(&budget)?.trivializing_number, Some(4));
/// assert_eq!(resolutions.types(&budget)?.last().unwrap().0.to_string(), "3_1#4_1");
/// # Ok::<(), solver_support::Error>(())
/// ```
#[derive(Debug)]
pub struct Resolutions {
    position: Position,
    parts: Vec<Copies>,
    precrossings: u32,
    /// The precrossings that no resolution's knot depends on.
    kinks: u32,
    max_precrossings: Option<u32>,
    is_signed: bool,
}

impl Resolutions {
    /// By default, unknots are counted in a piece with as many vectors of twist totals as this many free precrossings.
    pub const DEFAULT_MAX_TO_COUNT: u32 = 30;
    /// The same for [`Resolutions::forcing`].
    pub const DEFAULT_MAX_TO_FORCE: u32 = 24;
    /// The same for [`Resolutions::types`].
    pub const DEFAULT_MAX_TO_NAME: u32 = 20;

    /// Takes the position apart. Fails past [`MAX_COUNTED_PRECROSSINGS`].
    pub fn of(position: &Position) -> Result<Self> {
        let precrossings = position.precrossings().to_u32().filter(|&count| count <= MAX_COUNTED_PRECROSSINGS);
        let precrossings = precrossings
            .ok_or_else(|| Error::at_most("resolutions are counted for", MAX_COUNTED_PRECROSSINGS, "precrossings"))?;
        let simplified =
            |piece: Piece| piece.as_rational().map(|rational| rational.simplified().0.into()).unwrap_or(piece);
        let parts = Copies::of(position, simplified);
        let kinks = precrossings - parts.iter().map(|part| part.precrossings() * part.copies).sum::<u32>();
        Ok(Self { position: position.clone(), parts, precrossings, kinks, max_precrossings: None, is_signed: false })
    }

    /// The same with no list of twist regions simplified, so that each keeps its crossings and its handedness.
    fn as_written(&self) -> Self {
        Self { position: self.position.clone(), parts: Copies::of(&self.position, |piece| piece), kinks: 0, ..*self }
    }

    /// Makes types keep their handedness, as [`Position::signed_knot_type`] does.
    #[must_use]
    pub fn with_signed_types(self) -> Self {
        Self { is_signed: true, ..self }
    }

    /// Replaces all three default limits on work. Past one, a call fails at once with [`Limit::Work`].
    #[must_use]
    pub fn with_max_precrossings(self, count: u32) -> Self {
        Self { max_precrossings: Some(count), ..self }
    }

    /// How many there are.
    pub fn total(&self) -> BigUint {
        BigUint::one() << self.precrossings
    }

    /// How many are the unknot.
    pub fn unknots(&self, budget: &Budget) -> Result<BigUint> {
        if self.has_finished_knot(budget)? {
            return Ok(BigUint::ZERO);
        }
        self.require_work(Self::DEFAULT_MAX_TO_COUNT, "counting the unknots", |part| {
            long_twist::work(part).unwrap_or(part.entries())
        })?;
        let mut counts = Vec::new();
        for part in &self.parts {
            let count = match part.piece.as_rational() {
                Some(rational) if long_twist::work(part).is_some() => long_twist::count(rational, budget)?,
                _ => count::weighted(&part.piece.unknots(budget)?, budget)?,
            };
            if count.is_zero() {
                return Ok(count);
            }
            counts.push(count.pow(part.copies));
        }
        Ok(product(&counts) << self.kinks)
    }

    /// The trivializing and knotting numbers.
    pub fn forcing(&self, budget: &Budget) -> Result<Forcing> {
        if self.has_finished_knot(budget)? {
            return Ok(Forcing { trivializing_number: None, knotting_number: Some(0) });
        }
        let mut sum = Forcing { trivializing_number: Some(0), knotting_number: None };
        for (part, ways) in self.parts.iter().zip(self.ways_to_force(budget)?) {
            let [unknot, knot] = [ways.unknot, ways.knot].map(|way| way.as_deref().map(forcing::moves));
            // A sum is the unknot only if every summand is.
            sum.trivializing_number = sum.trivializing_number.zip(unknot).map(|(a, b)| a + b * u64::from(part.copies));
            sum.knotting_number = sum.knotting_number.into_iter().chain(knot).min();
        }
        Ok(sum)
    }

    fn ways_to_force(&self, budget: &Budget) -> Result<Vec<forcing::Ways>> {
        self.require_work(Self::DEFAULT_MAX_TO_FORCE, "finding the forcing numbers", Copies::entries)?;
        self.parts.iter().map(|part| forcing::of(&part.piece.unknots(budget)?, budget)).collect()
    }

    /// The were-set: each knot that occurs and how often, simplest first.
    pub fn types(&self, budget: &Budget) -> Result<Vec<(KnotType, BigUint)>> {
        let written = self.is_signed.then(|| self.as_written());
        let all = written.as_ref().unwrap_or(self);
        all.sum_of(all.were_sets(budget)?, budget)
    }

    /// That of each part, lazily.
    fn were_sets(&self, budget: &Budget) -> Result<impl Iterator<Item = Result<WereSet>>> {
        self.require_work(Self::DEFAULT_MAX_TO_NAME, "naming the knots", Copies::entries)?;
        Ok(self.parts.iter().map(move |part| types::of(part, self.is_signed, budget)))
    }

    fn sum_of(
        &self,
        were_sets: impl Iterator<Item = Result<impl Borrow<WereSet>>>,
        budget: &Budget,
    ) -> Result<Vec<(KnotType, BigUint)>> {
        let mut sum = types::Sum::new(BigUint::one() << self.kinks);
        for (part, knots) in self.parts.iter().zip(were_sets) {
            sum.add(knots?.borrow(), part.copies, budget)?;
        }
        sum.into_sorted(budget)
    }

    /// Whether a piece is already a knot, so that no resolution is the unknot, however large the others are.
    fn has_finished_knot(&self, budget: &Budget) -> Result<bool> {
        for part in self.parts.iter().filter(|part| part.regions.is_empty()) {
            match part.piece.unknots(budget) {
                Ok(table) if table.words() == [0] => return Ok(true),
                Err(error) if !pace::is_too_large(&error) => return Err(error),
                _ => {}
            }
        }
        Ok(false)
    }

    fn require_work(&self, default: u32, what: &str, work: impl Fn(&Copies) -> f64) -> Result<()> {
        let limit = self.max_precrossings.unwrap_or(default);
        let needed = self.parts.iter().map(work).fold(1.0, f64::max).log2().ceil();
        if needed <= f64::from(limit) {
            return Ok(());
        }
        let size = if needed.is_finite() { format!("{needed}") } else { "over 1000".to_owned() };
        let message = format!("{what} takes as much work as {size} free precrossings, and the limit is {limit}");
        Err(Error::limit(Limit::Work, message))
    }
}
