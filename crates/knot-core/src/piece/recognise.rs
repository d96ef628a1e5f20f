//! Recognising rational and Montesinos diagrams, in linear time.
//!
//! A rational tangle grows by taking in a twist region with which it shares a bigon. When none can grow, one or two
//! tangles make a rational knot, and a longer ring of them a Montesinos knot.

use num_bigint::BigInt;
use solver_support::{Budget, Result};

use crate::diagram::turn;
use crate::network::{Network, SignedTwist};
use crate::{Rational, Region, pace};

/// A partial quotient of a continued fraction: the total of a twist region, negated or not, or else zero.
type Quotient = Option<SignedTwist>;

/// The rational tangle an − 1/(… − 1/a1). A quarter turn takes a fraction F to −1/F, so no signs alternate.
pub(super) type Chain = Vec<Quotient>;

pub(super) enum Shape {
    Rational(Chain),
    /// The closure of the sum of three or more tangles.
    Montesinos(Vec<Chain>),
    Other,
}

struct Tangles<'a> {
    network: &'a Network,
    mates: Vec<usize>,
    /// Empty once taken into another.
    chains: Vec<Chain>,
    /// The parity of the sides along which each chain's fraction adds.
    axes: Vec<usize>,
}

impl Shape {
    pub(super) fn of(network: &Network, budget: &Budget) -> Result<Self> {
        let count = network.twists.len();
        let chains = (0..count).map(|twist| vec![Some(SignedTwist::positive(twist))]).collect();
        let mut tangles = Tangles { network, mates: network.mates.clone(), chains, axes: vec![1; count] };
        let (mut pending, mut remaining): (Vec<_>, _) = ((0..count).rev().collect(), count);
        let mut steps = 0;
        while remaining > 2
            && let Some(tangle) = pending.pop()
        {
            steps += 1;
            pace::tick(steps, budget)?;
            if !tangles.chains[tangle].is_empty() && (0..4).any(|side| tangles.grow(4 * tangle + side)) {
                remaining -= 1;
                pending.extend((0..4).map(|slot| tangles.mates[4 * tangle + slot] / 4).chain([tangle]));
            }
        }
        let first = tangles.chains.iter().position(|chain| !chain.is_empty()).expect("one tangle is always left");
        let axis = tangles.axes[first];
        if remaining == 1 {
            return Ok(Self::Rational(tangles.take(4 * first + axis)));
        }
        Ok(match [axis, 1 - axis].into_iter().find_map(|side| tangles.ring(4 * first + side, remaining)) {
            None => Self::Other,
            Some(sides) => match sides[..] {
                [left, right] => {
                    let (mut chain, back) = (tangles.take(left), tangles.take(right));
                    // Terms with one zero between them add, and two zeros in a row cancel.
                    let is_turned = back.last() == Some(&None);
                    chain.extend(
                        (!is_turned).then_some(None).into_iter().chain(back.into_iter().rev().skip(is_turned.into())),
                    );
                    Self::Rational(chain)
                }
                _ => Self::Montesinos(sides.into_iter().map(|side| tangles.take(side)).collect()),
            },
        })
    }
}

impl Tangles<'_> {
    /// The side of another tangle with which `side` bounds a bigon.
    fn across(&self, side: usize) -> Option<usize> {
        let other = self.mates[turn(side, 1)];
        (other / 4 != side / 4 && self.mates[turn(other, 1)] == side).then_some(other)
    }

    /// Takes in the twist region across `side`, if that twists in the right direction.
    fn grow(&mut self, side: usize) -> bool {
        let Some(other) = self.across(side) else { return false };
        let (tangle, twist) = (side / 4, other / 4);
        let beyond = [2, 3].map(|steps| self.mates[turn(other, steps)]);
        let is_twist = self.chains[twist].len() == 1 && (other % 2 == 1 || self.network.twists[twist].is_lone);
        if !is_twist || beyond.iter().any(|dart| [tangle, twist].contains(&(dart / 4))) {
            return false;
        }
        if self.axes[tangle] == side % 2 {
            self.chains[tangle].push(None);
        }
        self.chains[tangle].push(Some(SignedTwist { twist, negated: other % 2 == 0 }));
        self.axes[tangle] = side % 2;
        self.chains[twist].clear();
        for (near, far) in [side, turn(side, 1)].into_iter().zip(beyond) {
            (self.mates[near], self.mates[far]) = (far, near);
        }
        true
    }

    /// A side of each tangle, if bigons join all `count` of them in a ring that leaves by `first`.
    fn ring(&self, first: usize, count: usize) -> Option<Vec<usize>> {
        let mut sides = vec![first];
        loop {
            match self.across(sides[sides.len() - 1])? ^ 2 {
                side if side / 4 == first / 4 => return (side == first && sides.len() == count).then_some(sides),
                side => sides.push(side),
            }
        }
    }

    /// A tangle's chain, turned so that its fraction adds along `side`.
    fn take(&mut self, side: usize) -> Chain {
        let mut chain = std::mem::take(&mut self.chains[side / 4]);
        if self.axes[side / 4] != side % 2 {
            chain.push(None);
        }
        chain
    }
}

/// The chain in the paper's notation. With it come its twist regions in order.
pub(super) fn to_rational(chain: &Chain, network: &Network) -> (Rational, Vec<SignedTwist>) {
    let alternated = |(index, term): (usize, &Quotient)| {
        term.map(|term| SignedTwist { negated: term.negated != (chain.len() - index).is_multiple_of(2), ..term })
    };
    let terms: Vec<_> = chain.iter().enumerate().map(alternated).collect();
    let region = |&SignedTwist { twist, negated }: &SignedTwist| {
        let twist = network.twists[twist];
        Region::new(BigInt::from(if negated { -twist.resolved } else { twist.resolved }), twist.open.into())
    };
    let rational = Rational::from_knot(terms.iter().map(|term| term.as_ref().map_or_else(Region::default, region)));
    (rational, terms.into_iter().flatten().collect())
}
