//! The state sum at t = −1, where a circle is worth nothing and a twist of total m is H + i·m·V, up to a unit.

use num_bigint::{BigInt, BigUint};
use solver_support::{Budget, Error, ErrorKind, Limit, Result};

use super::plan::Plan;
use crate::network::Network;
use crate::pace;

/// This many operations on words take a few seconds.
const USUAL_WORK: u64 = 4_000_000_000;

pub(crate) fn determinant(network: &Network, budget: &Budget) -> Result<BigUint> {
    let too_large = |limit| {
        let message = format!("the determinant of {} crossings is too large to work out", network.length());
        Error::limit(limit, message)
    };
    let bits: u64 = network.twists.iter().map(|twist| u64::from(twist.length().max(1).ilog2()) + 1).sum();
    let plan =
        Plan::new(network, budget.steps(USUAL_WORK) as f64 / (64 + bits / 64) as f64, budget).map_err(|error| {
            match error.kind() {
                ErrorKind::Limit(limit @ (Limit::Size | Limit::Effort)) => too_large(limit),
                _ => error,
            }
        })?;
    let mut values = vec![[BigInt::from(1), BigInt::ZERO]];
    for step in &plan.steps {
        budget.check()?;
        budget.require_memory(2 * step.pairings as u64 * (96 + bits / 8), "the determinant")?;
        let (mut next, total) = (vec![[BigInt::ZERO; 2]; step.pairings], network.twists[step.twist].resolved);
        for (done, ([real, imaginary], [horizontal, vertical])) in values.iter().zip(&step.transitions).enumerate() {
            pace::tick(done, budget)?;
            if horizontal.circles == 0 {
                next[horizontal.to as usize][0] += real;
                next[horizontal.to as usize][1] += imaginary;
            }
            if vertical.circles == 0 {
                next[vertical.to as usize][0] -= imaginary * total;
                next[vertical.to as usize][1] += real * total;
            }
        }
        values = next;
    }
    // The smoothings with one circle all have the same parity of V, so one part is zero.
    Ok(values[0].iter().map(BigInt::magnitude).sum())
}
