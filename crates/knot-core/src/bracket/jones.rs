//! The whole Jones polynomial of one diagram.

use std::fmt;
use std::ops::Mul;

use num_bigint::{BigInt, BigUint};
use num_traits::{One, Signed};
use solver_support::{Budget, Error, Limit, Result};

use super::laurent::Laurent;
use super::plan::Plan;
use crate::diagram::Graph;
use crate::network::Network;
use crate::{Diagram, pace};

/// This many operations on words of coefficients take a few seconds.
pub(super) const USUAL_WORK: u64 = 300_000_000;

/// A knot's Jones polynomial. It prints as KnotInfo writes it, and the default is the unknot's, 1.
///
/// ```
/// use knot_core::{Budget, NamedKnot};
///
/// let jones = "4_1".parse::<NamedKnot>()?.diagram().jones(&Budget::default())?;
/// assert_eq!((jones.determinant(), jones.mirror()), (5u32.into(), jones));
/// # Ok::<(), knot_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Jones(Laurent);

impl Default for Jones {
    fn default() -> Self {
        Self(Laurent::one())
    }
}

impl Jones {
    /// The powers of t and their coefficients, lowest first, without the zeros.
    pub fn terms(&self) -> impl DoubleEndedIterator<Item = (i64, &BigInt)> {
        self.0.terms()
    }

    /// The polynomial of the mirror image, in which t is 1/t.
    #[must_use]
    pub fn mirror(&self) -> Self {
        Self(self.0.reversed())
    }

    pub(crate) fn times(&self, other: &Self, budget: &Budget) -> Result<Self> {
        self.0.times(&other.0, budget).map(Self)
    }

    /// The knot's determinant, the magnitude of the value at −1.
    pub fn determinant(&self) -> BigUint {
        let signed =
            self.terms().map(|(power, coefficient)| if power % 2 == 0 { coefficient.clone() } else { -coefficient });
        signed.sum::<BigInt>().into_parts().1
    }
}

/// The polynomial of the connected sum.
impl Mul for &Jones {
    type Output = Jones;

    fn mul(self, other: Self) -> Jones {
        pace::surely(|budget| self.times(other, budget))
    }
}

impl Diagram {
    /// The Jones polynomial of a finished diagram. One that would take more than a few seconds times the
    /// budget's effort is [`Limit::Effort`], or [`Limit::Size`] if no effort would do.
    pub fn jones(&self, budget: &Budget) -> Result<Jones> {
        if self.precrossings() > 0 {
            return Err(Error::input("a diagram has a Jones polynomial only when all its crossings are resolved"));
        }
        pace::admit(self.crossings(), Network::BYTES_PER_CROSSING, "the Jones polynomial", budget)?;
        let mut graph = Graph::of(self);
        graph.untwist();
        if graph.remaining() > 40 {
            graph.simplify_to(0);
        }
        let factors = graph.to_diagram().0.factors_within(budget)?;
        let most_work = budget.steps(USUAL_WORK) as f64;
        let networks =
            factors.iter().filter(|(factor, _)| factor.crossings() > 1).map(|(factor, _)| Network::of(factor, budget));
        let (mut work, mut plans) = (0.0, Vec::new());
        let mut earlier = 0.0;
        for network in networks {
            let network = network?;
            let (length, words) = (network.length() as f64, |twists: f64| 1.0 + twists / 128.0);
            let work_per_pairing = 4.0 * length * words(network.twists.len() as f64);
            let plan = Plan::new(&network, most_work / work_per_pairing, budget)?;
            work += plan.pairings as f64 * work_per_pairing + earlier * length * words(earlier);
            earlier += length;
            if work > most_work {
                let message =
                    format!("the Jones polynomial of {} crossings is too large to work out", graph.remaining());
                return Err(Error::limit(Limit::Effort, message));
            }
            plans.push((network, plan));
        }
        plans.iter().try_fold(Jones::default(), |product, (network, plan)| {
            product.times(&evaluate(network, plan, budget)?, budget)
        })
    }
}

fn evaluate(network: &Network, plan: &Plan, budget: &Budget) -> Result<Jones> {
    // A knot's polynomial has only even powers of A^2, and t is A^−4.
    let Laurent { lowest, coefficients } = normalised_bracket(network, plan, budget)?;
    Ok(Jones(Laurent { lowest: lowest / 2, coefficients: coefficients.into_iter().step_by(2).collect() }).mirror())
}

/// Follows the plan with polynomials in A^2.
pub(super) fn normalised_bracket(network: &Network, plan: &Plan, budget: &Budget) -> Result<Laurent> {
    let mut values = vec![Laurent::one()];
    for step in &plan.steps {
        budget.check()?;
        let bytes_each = 2 * network.length() * (size_of::<BigInt>() + plan.steps.len() / 16) as u64;
        budget.require_memory(3 * step.pairings as u64 * bytes_each, "the Jones polynomial")?;
        let mut smoothed = vec![[Laurent::default(), Laurent::default()]; step.pairings];
        for (value, transitions) in values.iter().zip(&step.transitions) {
            pace::check_if_long(step.pairings + value.coefficients.len(), budget)?;
            for (smoothing, transition) in transitions.iter().enumerate() {
                let powers_of_circle: [&[i64]; 3] = [&[0], &[-1, 1], &[-2, 0, 0, 2]];
                for &shift in powers_of_circle[usize::from(transition.circles)] {
                    smoothed[transition.to as usize][smoothing].add_shifted(value, shift, transition.circles == 1);
                }
            }
        }
        let twist = network.twists[step.twist];
        let (total, is_odd) = (twist.resolved, twist.resolved % 2 != 0);
        let weigh = |[horizontal, mut vertical]: [Laurent; 2]| {
            pace::check_if_long(step.pairings + vertical.coefficients.len(), budget)?;
            vertical.add_shifted(&vertical.clone(), -2 * total, !is_odd);
            vertical.divide_by_sum_of_inverses();
            vertical.add_shifted(&horizontal, 0, false);
            let mut value = Laurent::default();
            value.add_shifted(&vertical, twist.normalising_power(total), is_odd);
            value.trim();
            Ok(value)
        };
        values = smoothed.into_iter().map(weigh).collect::<Result<_>>()?;
    }
    Ok(values.swap_remove(0))
}

impl fmt::Display for Jones {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_polynomial(f, self.terms().map(|(power, coefficient)| (2 * power, coefficient)))
    }
}

/// Writes terms whose powers are counted in halves.
pub(super) fn write_polynomial<'a>(
    f: &mut fmt::Formatter<'_>,
    terms: impl Iterator<Item = (i64, &'a BigInt)>,
) -> fmt::Result {
    for (index, (halves, coefficient)) in terms.enumerate() {
        f.write_str(if coefficient.is_negative() {
            "-"
        } else if index > 0 {
            "+ "
        } else {
            ""
        })?;
        match (coefficient.magnitude(), halves) {
            (magnitude, 0) => write!(f, "{magnitude}")?,
            (magnitude, _) if magnitude.is_one() => f.write_str("t")?,
            (magnitude, _) => write!(f, "{magnitude}*t")?,
        }
        match halves {
            0 | 2 => {}
            _ if halves % 2 != 0 => write!(f, "^({halves}/2)")?,
            ..0 => write!(f, "^({})", halves / 2)?,
            _ => write!(f, "^{}", halves / 2)?,
        }
    }
    Ok(())
}
