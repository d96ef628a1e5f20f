//! Linking numbers, and the invariants of a finished link.

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::Zero;
use solver_support::{Budget, Error, ErrorKind, Result};

use super::position::Form;
use super::{Link, LinkDiagram};
use crate::{Choice, LinkJones, Region, Tangle, bracket, pace};

/// The matrix of linking numbers has the square of this many entries.
const MAX_COMPONENTS: usize = 1_000;

/// What is known of a finished link. An invariant that is past a limit of size or effort holds the error that says so.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LinkInvariants {
    /// For each two components, half the sum of the signs of the crossings between them. The diagonal is zero.
    pub linking_numbers: Vec<Vec<BigInt>>,
    /// The determinant.
    pub determinant: Result<BigUint>,
    /// The Jones polynomial.
    pub jones: Result<LinkJones>,
}

/// The crossings between the two components of a link. The rest are self-crossings.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Linking {
    /// The sum of the signs of those that are resolved. Once all are, it is twice the linking number.
    pub balance: BigInt,
    /// How many are unresolved.
    pub open: BigUint,
}

impl Link {
    /// Fails unless the link has two components.
    pub fn require_two_components(&self) -> Result<()> {
        match self.components() {
            2 => Ok(()),
            1 => Err(Error::new(ErrorKind::NotAPosition, "this is a knot, not a link of two components")),
            more => Err(Error::new(ErrorKind::NotAPosition, format!("this link has {more} components, not two"))),
        }
    }

    /// Counts the crossings between the two components, at any size. Fails unless there are two.
    ///
    /// ```
    /// # use knot_core::Link;
    /// let linking = "[3(1001)]".parse::<Link>()?.linking()?;
    /// assert_eq!((linking.balance.magnitude(), &linking.open), (&3u32.into(), &1001u32.into()));
    /// # Ok::<(), knot_core::Error>(())
    /// ```
    pub fn linking(&self) -> Result<Linking> {
        self.require_two_components()?;
        let mut linking = Linking::default();
        match &self.now {
            Form::Drawn(diagram) => {
                for (sign, choice) in diagram.linking_signs().into_iter().zip(diagram.choices()) {
                    match choice {
                        Some(Choice::Plus) => linking.balance += sign,
                        Some(Choice::Minus) => linking.balance -= sign,
                        None => linking.open += sign.unsigned_abs(),
                    }
                }
            }
            Form::Regions(tangle) => {
                // The strands' ways depend only on the regions' parities, and a region's crossings are all alike.
                let length = |region: &Region| 2 - usize::from(region.crossings().is_odd());
                let short: Tangle =
                    tangle.regions().iter().map(|region| Region::unresolved(length(region).into())).collect();
                let (signs, mut first) = (short.to_link_diagram()?.linking_signs(), 0);
                for region in tangle.regions() {
                    linking.balance += region.twists() * signs[first];
                    linking.open += region.precrossings() * signs[first].unsigned_abs();
                    first += length(region);
                }
            }
        }
        Ok(linking)
    }

    /// The invariants of a finished link. Fails if a crossing is open.
    ///
    /// ```
    /// # use knot_core::Link;
    /// let hopf = "braid[1,1]".parse::<Link>()?.invariants(&Default::default())?;
    /// assert_eq!(hopf.linking_numbers[0][1], 1.into());
    /// assert_eq!(hopf.jones?.to_string(), "-t^(1/2)-t^(5/2)");
    /// # Ok::<(), knot_core::Error>(())
    /// ```
    pub fn invariants(&self, budget: &Budget) -> Result<LinkInvariants> {
        if !self.precrossings().is_zero() {
            return Err(Error::input("a link has invariants only when all its crossings are resolved"));
        }
        let diagram = pace::unless_too_large(self.to_diagram())?;
        let linking_numbers = match &diagram {
            Ok(diagram) => diagram.linking_numbers()?,
            Err(_) if self.components() == 1 => vec![vec![BigInt::ZERO]],
            Err(_) => {
                let number: BigInt = self.linking()?.balance / 2;
                vec![vec![BigInt::ZERO, number.clone()], vec![number, BigInt::ZERO]]
            }
        };
        let determinant = match &self.now {
            Form::Regions(tangle) => tangle.fraction(budget).map(|fraction| fraction.numerator().magnitude().clone()),
            Form::Drawn(diagram) => diagram.determinant(budget),
        };
        let jones = pace::unless_too_large(diagram.and_then(|diagram| diagram.jones(budget)))?;
        Ok(LinkInvariants { linking_numbers, determinant: pace::unless_too_large(determinant)?, jones })
    }
}

impl LinkDiagram {
    /// For each crossing between two components, its sign if it is resolved `+`. A self-crossing has 0.
    pub(super) fn linking_signs(&self) -> Vec<i8> {
        self.signs_if_plus()
            .into_iter()
            .zip(self.owners())
            .map(|(sign, [a, b])| if a == b { 0 } else { sign })
            .collect()
    }

    fn linking_numbers(&self) -> Result<Vec<Vec<BigInt>>> {
        if self.components() > MAX_COMPONENTS {
            return Err(Error::at_most("linking numbers are listed for", MAX_COMPONENTS, "components"));
        }
        let mut sums = vec![vec![0i32; self.components()]; self.components()];
        for ((sign, [a, b]), choice) in self.linking_signs().into_iter().zip(self.owners()).zip(self.choices()) {
            let sign = i32::from(if *choice == Some(Choice::Plus) { sign } else { -sign });
            sums[a][b] += sign;
            sums[b][a] += sign;
        }
        Ok(sums.into_iter().map(|row| row.into_iter().map(|sum| (sum / 2).into()).collect()).collect())
    }

    fn determinant(&self, budget: &Budget) -> Result<BigUint> {
        match self.crossings() {
            _ if !self.map().is_connected() => Ok(BigUint::ZERO),
            0 => Ok(1u32.into()),
            _ => bracket::determinant(&self.network(budget)?, budget),
        }
    }

    /// Needs a finished diagram.
    pub(super) fn jones(&self, budget: &Budget) -> Result<LinkJones> {
        LinkJones::of(&self.network(budget)?, self.map().circles(), budget)
    }
}
