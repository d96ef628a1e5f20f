//! Fractions whose denominators are powers of two.

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, Bound, Neg, Sub};
use std::str::FromStr;

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::{One, Signed, ToPrimitive, Zero};
use serde::{Serialize, Serializer};
use solver_support::text::{self, Input};
use solver_support::{Error, Result};

use crate::Player;

/// The most binary places of a number that is made directly, or is a picture's value.
pub(crate) const MAX_PLACES: u64 = 1 << 21;

/// A dyadic rational, `numerator / 2^places` in lowest terms. These are the numbers that short games can be.
///
/// ```
/// use partizan::Dyadic;
///
/// let sum = &"0.375".parse::<Dyadic>()? + &Dyadic::new(-7, 3)?;
/// assert_eq!((sum.to_string().as_str(), sum.places()), ("-1/2", 1));
/// assert!(sum < Dyadic::from(0) && "1/3".parse::<Dyadic>().is_err());
/// # Ok::<(), partizan::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Dyadic {
    numerator: BigInt,
    places: u64,
}

impl Dyadic {
    /// `numerator / 2^places`. Fails past 2^21 places.
    pub fn new(numerator: impl Into<BigInt>, places: u64) -> Result<Self> {
        if places > MAX_PLACES {
            return Err(Error::at_most("a number may have", MAX_PLACES, "binary places"));
        }
        Ok(Self::reduced(numerator, places))
    }

    /// The numerator in lowest terms, with the sign.
    pub fn numerator(&self) -> &BigInt {
        &self.numerator
    }

    /// How many binary places it has: the denominator is 2 to this power.
    pub fn places(&self) -> u64 {
        self.places
    }

    pub(crate) fn reduced(numerator: impl Into<BigInt>, places: u64) -> Self {
        let numerator = numerator.into();
        let shift = numerator.trailing_zeros().unwrap_or(places).min(places);
        Self { numerator: if shift == 0 { numerator } else { numerator >> shift }, places: places - shift }
    }

    pub(crate) fn is_zero(&self) -> bool {
        self.numerator.is_zero()
    }

    pub(crate) fn is_negative(&self) -> bool {
        self.numerator.is_negative()
    }

    /// How many words it takes.
    pub(crate) fn words(&self) -> usize {
        1 + self.numerator.bits() as usize / 64
    }

    /// The same number as a float, or NaN if none is exactly it.
    pub(crate) fn exact_float(&self) -> f64 {
        let small = self.numerator.to_f64().filter(|_| self.numerator.bits() <= 53 && self.places <= 900);
        small.map_or(f64::NAN, |numerator| numerator * f64::from_bits((1023 - self.places) << 52))
    }

    pub(crate) fn half(&self) -> Self {
        Self::reduced(self.numerator.clone(), self.places + 1)
    }

    /// About how many times `whole` it is. Needs a positive whole that is at least its size.
    pub(crate) fn share_of(&self, whole: &Self) -> f64 {
        const BITS: u32 = 40;
        let places = self.places.max(whole.places);
        let scaled: BigInt = (self.floor_at(places) << BITS) / whole.floor_at(places);
        scaled.to_f64().unwrap_or_default() / (1u64 << BITS) as f64
    }

    /// The player's option in the canonical form. An integer has one only towards 0.
    pub(crate) fn option(&self, player: Player) -> Option<Self> {
        let (step, is_towards_zero) = match player {
            Player::Left => (-1, self.numerator.is_positive()),
            Player::Right => (1, self.numerator.is_negative()),
        };
        (self.places > 0 || is_towards_zero).then(|| Self::reduced(&self.numerator + step, self.places))
    }

    /// The first born of the numbers between the bounds, if there is any.
    pub(crate) fn simplest(low: Bound<&Self>, high: Bound<&Self>) -> Option<Self> {
        // The least multiple of 2^-places that a lower bound allows, in those units.
        let least = |bound: Bound<Self>, places: u64| match bound {
            Bound::Unbounded => None,
            Bound::Included(bound) => Some(-(-bound).floor_at(places)),
            Bound::Excluded(bound) => Some(bound.floor_at(places) + 1),
        };
        let at = |places: u64| {
            let (least, most): (Option<BigInt>, _) =
                (least(low.cloned(), places), least(high.cloned().map(Neg::neg), places).map(Neg::neg));
            let nearest_zero = least.clone().filter(Signed::is_positive).or(most.clone().filter(Signed::is_negative));
            least
                .zip(most)
                .is_none_or(|(least, most)| least <= most)
                .then(|| Self::reduced(nearest_zero.unwrap_or_default(), places))
        };
        let places = |bound: Bound<&Self>| {
            if let Bound::Included(bound) | Bound::Excluded(bound) = bound { bound.places } else { 0 }
        };
        let (mut fewest, mut enough) = (0, places(low).max(places(high)) + 1);
        let mut simplest = at(enough)?;
        while fewest < enough {
            let middle = fewest.midpoint(enough);
            match at(middle) {
                Some(simpler) => (enough, simplest) = (simpler.places, simpler),
                None => fewest = middle + 1,
            }
        }
        Some(simplest)
    }

    /// The greatest multiple of 2^-places that is at most it, in those units.
    pub(crate) fn floor_at(&self, places: u64) -> BigInt {
        if places >= self.places {
            &self.numerator << (places - self.places)
        } else {
            &self.numerator >> (self.places - places)
        }
    }

    /// The value of a blue edge with this on top: (x + n) / 2^(n − 1), for the least n ≥ 1 with x + n > 1. `None` if that
    /// has over `most` binary places.
    pub(crate) fn on_blue_edge(&self, most: u64) -> Option<Self> {
        let halvings = if self.is_negative() { (-self.clone()).floor_at(0).to_u64()?.checked_add(1)? } else { 0 };
        let places = halvings.checked_add(self.places).filter(|&places| places <= most)?;
        Some(Self::reduced(&self.numerator + (BigInt::from(halvings + 1) << self.places), places))
    }

    /// The edges of the stalk that has this value, from the ground up, each by the player who may cut it.
    pub(crate) fn stalk(&self) -> impl Iterator<Item = Player> {
        let (mut reached, mut step, mut has_turned) = (Self::default(), 0, false);
        std::iter::from_fn(move || {
            let is_up = Some(self.cmp(&reached)).filter(|order| order.is_ne())?.is_gt();
            has_turned |= is_up == self.is_negative();
            step += u64::from(has_turned);
            reached = &reached + &Self::reduced(if is_up { 1 } else { -1 }, step);
            Some(if is_up { Player::Left } else { Player::Right })
        })
    }
}

impl Ord for Dyadic {
    fn cmp(&self, other: &Self) -> Ordering {
        let places = self.places.max(other.places);
        self.floor_at(places).cmp(&other.floor_at(places))
    }
}

impl PartialOrd for Dyadic {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Add for &Dyadic {
    type Output = Dyadic;

    fn add(self, other: Self) -> Dyadic {
        let places = self.places.max(other.places);
        Dyadic::reduced(self.floor_at(places) + other.floor_at(places), places)
    }
}

impl Sub for &Dyadic {
    type Output = Dyadic;

    fn sub(self, other: Self) -> Dyadic {
        self.add(&other.clone().neg())
    }
}

impl From<i64> for Dyadic {
    fn from(whole: i64) -> Self {
        Self::reduced(whole, 0)
    }
}

/// Reads `-3`, `3/8` or `0.375`.
impl FromStr for Dyadic {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        text::parse_all(text, number)
    }
}

impl Neg for Dyadic {
    type Output = Self;

    fn neg(self) -> Self {
        Self { numerator: -self.numerator, ..self }
    }
}

impl fmt::Display for Dyadic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.places == 0 {
            self.numerator.fmt(f)
        } else {
            write!(f, "{}/{}", self.numerator, BigInt::one() << self.places)
        }
    }
}

/// As text, such as `"-3/8"`, so that no reader rounds it.
impl Serialize for Dyadic {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

pub(crate) fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

/// `-3`, `3/8` or `0.375`.
pub(crate) fn number(input: &mut Input<'_>) -> Result<Dyadic> {
    let (from, is_negative) = (text::start(input), text::eat_minus(input));
    let (mut numerator, mut denominator, mut ahead) = (text::natural(input)?, BigUint::from(1u8), *input);
    if text::rest(input).strip_prefix('.').is_some_and(starts_with_digit) && text::eat(input, ".") {
        let (start, decimals) = (text::offset(input), text::natural(input)?);
        denominator = BigUint::from(10u8).pow((text::offset(input) - start) as u32);
        numerator = numerator * &denominator + decimals;
    } else if text::eat(&mut ahead, "/") {
        *input = ahead;
        denominator = text::natural(input)?;
    }
    let places = denominator.trailing_zeros();
    match places.map(|places| (places, numerator.div_rem(&(denominator >> places)))) {
        Some((places, (numerator, remainder))) if remainder.is_zero() => {
            Ok(Dyadic::reduced(BigInt::from(numerator) * if is_negative { -1 } else { 1 }, places))
        }
        _ => Err(Error::input("this fraction isn't dyadic: a short game's denominator is a power of 2")
            .at(from..text::offset(input))),
    }
}
