//! A number plus a multiple of up plus a nimber. These add and compare by arithmetic, whatever their size.

use std::cmp::Ordering;
use std::fmt;
use std::ops::Neg;

use solver_support::{Error, Limit, Result};

use crate::dyadic::Dyadic;
use crate::{Player, Relation};

/// The count of ups stays below 2^this, so that sums and differences can't overflow.
const UPS_BITS: u32 = 120;

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Simple {
    pub(crate) number: Dyadic,
    pub(crate) ups: i128,
    pub(crate) nimber: u64,
}

impl Simple {
    pub(crate) fn number(number: Dyadic) -> Self {
        Self { number, ..Self::default() }
    }

    pub(crate) fn nimber(nimber: u64) -> Self {
        Self { nimber, ..Self::default() }
    }

    pub(crate) fn is_number(&self) -> bool {
        self.ups == 0 && self.nimber == 0
    }

    pub(crate) fn is_nimber(&self) -> bool {
        self.ups == 0 && self.number.is_zero()
    }

    pub(crate) fn checked_add(&self, other: &Self) -> Result<Self> {
        let ups = self.ups + other.ups;
        if ups.unsigned_abs() >> UPS_BITS != 0 {
            return Err(Error::limit(Limit::Size, format!("a sum's count of ups must be below 2^{UPS_BITS}")));
        }
        Ok(Self { number: &self.number + &other.number, ups, nimber: self.nimber ^ other.nimber })
    }

    pub(crate) fn compare(&self, other: &Self) -> Relation {
        match self.number.cmp(&other.number) {
            Ordering::Less => Relation::Less,
            Ordering::Greater => Relation::Greater,
            Ordering::Equal if self == other => Relation::Equal,
            Ordering::Equal if self.is_at_most_given_equal_numbers(other) => Relation::Less,
            Ordering::Equal if other.is_at_most_given_equal_numbers(self) => Relation::Greater,
            Ordering::Equal => Relation::Confused,
        }
    }

    /// Whether it is at most `other`, given that their numbers are equal. Up is confused with star alone.
    pub(crate) fn is_at_most_given_equal_numbers(&self, other: &Self) -> bool {
        match (other.ups - self.ups, other.nimber ^ self.nimber) {
            (0, nimber) => nimber == 0,
            (1, nimber) => nimber != 1,
            (ups, _) => ups > 0,
        }
    }

    /// The player's options in the canonical form.
    pub(crate) fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        let beside = |ups: i128, nimber: u64| Self { number: self.number.clone(), ups, nimber };
        let is_favoured = (self.ups > 0) == (player == Player::Left);
        let is_up_star = self.ups.abs() == 1 && self.nimber == 1;
        let (nimbers, other) = match self.ups {
            0 if self.nimber == 0 => (0, self.number.option(player).map(Self::number)),
            0 => (self.nimber, None),
            _ if is_favoured => (1 + u64::from(is_up_star), None),
            ups => (0, Some(beside(ups - ups.signum(), self.nimber ^ 1))),
        };
        (0..nimbers).map(move |nimber| beside(0, nimber)).chain(other)
    }

    /// The value that isn't a number and has these canonical options, if there is one. Each side is sorted.
    pub(crate) fn with_options([left, right]: [&[&Self]; 2]) -> Option<Self> {
        let (first_left, first_right) = (*left.first()?, *right.first()?);
        let step_from =
            |option: &Self, step: i128| Self { ups: option.ups + step, nimber: option.nimber ^ 1, ..option.clone() };
        let candidates = [
            Self { nimber: left.len() as u64, ..first_left.clone() },
            step_from(first_right, 1),
            step_from(first_left, -1),
        ];
        let has_options = |candidate: &Self, player: Player, options: &[&Self]| {
            candidate.options(player).eq(options.iter().copied().cloned())
        };
        candidates.into_iter().find(|candidate| {
            has_options(candidate, Player::Left, left) && has_options(candidate, Player::Right, right)
        })
    }
}

impl Neg for Simple {
    type Output = Self;

    fn neg(self) -> Self {
        Self { number: -self.number, ups: -self.ups, ..self }
    }
}

/// `-3/8`, `*`, `^^*2`, `1v3`.
impl fmt::Display for Simple {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_number() || !self.number.is_zero() {
            self.number.fmt(f)?;
        }
        let arrow = if self.ups > 0 { "^" } else { "v" };
        match self.ups.unsigned_abs() {
            few @ 0..=2 => f.write_str(&arrow.repeat(few as usize))?,
            many => write!(f, "{arrow}{many}")?,
        }
        match self.nimber {
            0 => Ok(()),
            1 => f.write_str("*"),
            nimber => write!(f, "*{nimber}"),
        }
    }
}
