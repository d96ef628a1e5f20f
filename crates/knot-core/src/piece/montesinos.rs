//! Unknots among Montesinos knots, by their classification.
//!
//! The double branched cover of the closure of p1/q1 + … + pk/qk is Seifert fibred, with an exceptional fibre for each
//! |q| ≥ 2. Three of those rule out the sphere, and so the unknot. With fewer the knot is rational, and its determinant
//! decides. That holds too when some q is 0, where the knot is a sum of rational knots whose determinants are the other q.

use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};
use solver_support::{Budget, Result};

use super::recognise::Chain;
use crate::network::{Network, SignedTwist};

/// One resolution of a tangle or of a sum of tangles: a fraction, not reduced, and its place in the table.
#[derive(Clone)]
struct Resolution {
    numerator: BigInt,
    denominator: BigInt,
    index: usize,
    exceptional_fibres: u8,
}

/// Sets the bit of each resolution that is the unknot.
pub(super) fn mark_unknots(network: &Network, tangles: &[Chain], words: &mut [u64], budget: &Budget) -> Result<()> {
    let strides = network.strides();
    let mut held = 0;
    let lists = tangles.iter().map(|chain| resolutions(chain, network, &strides, &mut held, budget));
    let mut lists = lists.collect::<Result<Vec<_>>>()?;
    lists.sort_by_key(Vec::len);
    let zero = Resolution { numerator: BigInt::zero(), denominator: BigInt::one(), index: 0, exceptional_fibres: 0 };
    let mut stack = vec![(zero, lists[0].iter())];
    let mut steps = 0u64;
    while let Some((sum, rest)) = stack.last_mut() {
        steps += 1;
        if steps.is_multiple_of(1 << 12) {
            budget.check()?;
        }
        let Some(next) = rest.next().filter(|next| sum.exceptional_fibres + next.exceptional_fibres <= 2) else {
            stack.pop();
            continue;
        };
        let sum = Resolution {
            numerator: &sum.numerator * &next.denominator + &next.numerator * &sum.denominator,
            denominator: &sum.denominator * &next.denominator,
            index: sum.index + next.index,
            exceptional_fibres: sum.exceptional_fibres + next.exceptional_fibres,
        };
        match lists.get(stack.len()) {
            Some(list) => stack.push((sum, list.iter())),
            None => words[sum.index / 64] |= u64::from(sum.numerator.abs().is_one()) << (sum.index % 64),
        }
    }
    Ok(())
}

/// Every resolution of one tangle, those without an exceptional fibre first.
fn resolutions(
    chain: &Chain,
    network: &Network,
    strides: &[usize],
    held: &mut u64,
    budget: &Budget,
) -> Result<Vec<Resolution>> {
    let twists = || chain.iter().flatten().map(|link| network.twists[link.twist]);
    let count: u64 = twists().map(|twist| u64::from(twist.open) + 1).product();
    let bytes_each =
        3 * size_of::<Resolution>() as u64 + twists().map(|twist| u64::from((twist.length() + 1).ilog2())).sum::<u64>();
    *held = held.saturating_add(count.saturating_mul(bytes_each));
    budget.require_memory(*held, "listing the fractions of the tangles")?;
    let mut list =
        vec![Resolution { numerator: BigInt::one(), denominator: BigInt::zero(), index: 0, exceptional_fibres: 0 }];
    for term in chain {
        budget.check()?;
        let totals: Vec<(i64, usize)> = match *term {
            None => vec![(0, 0)],
            Some(SignedTwist { twist: number, negated }) => {
                let (twist, sign) = (network.twists[number], if negated { -1 } else { 1 });
                (0..=twist.open).map(|pluses| (sign * twist.total(pluses), pluses as usize * strides[number])).collect()
            }
        };
        let extended = |inner: &Resolution, &(total, offset): &(i64, usize)| Resolution {
            numerator: &inner.numerator * total - &inner.denominator,
            denominator: inner.numerator.clone(),
            index: inner.index + offset,
            exceptional_fibres: u8::from(inner.numerator.bits() > 1),
        };
        list = list.iter().flat_map(|inner| totals.iter().map(move |total| extended(inner, total))).collect();
    }
    list.sort_by_key(|resolution| resolution.exceptional_fibres);
    Ok(list)
}
