//! The Jones polynomial of a link, which may have half powers.

use std::fmt;

use num_bigint::BigInt;
use solver_support::{Budget, Error, Limit, Result};

use super::jones::{self, Jones, USUAL_WORK};
use super::laurent::Laurent;
use super::plan::Plan;
use crate::network::Network;

/// A link's Jones polynomial, for its orientation. It prints as a knot's does, with powers such as `t^(1/2)`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LinkJones(Laurent);

impl LinkJones {
    /// Twice each power of t, and its coefficient, lowest first, without the zeros.
    pub fn terms(&self) -> impl DoubleEndedIterator<Item = (i64, &BigInt)> {
        self.0.terms()
    }

    /// The polynomial of a finished network beside so many circles.
    pub(crate) fn of(network: &Network, circles: usize, budget: &Budget) -> Result<Self> {
        let length = (network.length() + circles as u64) as f64;
        let work_per_pairing = 4.0 * length * (1.0 + (network.twists.len() + circles) as f64 / 128.0);
        let most_pairings = budget.steps(USUAL_WORK) as f64 / work_per_pairing;
        if circles as f64 > most_pairings {
            return Err(Error::limit(
                Limit::Effort,
                "the Jones polynomial of so many circles is too large to work out",
            ));
        }
        let plan = Plan::new(network, most_pairings, budget)?;
        let polynomial = Self(jones::normalised_bracket(network, &plan, budget)?.reversed());
        // The first component costs nothing.
        Ok((usize::from(network.twists.is_empty())..circles).fold(polynomial, |so_far, _| so_far.with_circle()))
    }

    /// The polynomial of a knot that lies apart from a circle. Two knots that lie apart count as their sum does.
    pub(crate) fn beside_a_circle(knot: &Jones) -> Self {
        let mut doubled = Laurent::default();
        for (power, coefficient) in knot.terms() {
            doubled.add_shifted(&Laurent { lowest: 2 * power, coefficients: vec![coefficient.clone()] }, 0, false);
        }
        Self(doubled).with_circle()
    }

    fn with_circle(&self) -> Self {
        let mut product = Laurent::default();
        [-1, 1].into_iter().for_each(|shift| product.add_shifted(&self.0, shift, true));
        product.trim();
        Self(product)
    }
}

impl fmt::Display for LinkJones {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        jones::write_polynomial(f, self.terms())
    }
}
