//! Montesinos diagrams: `K(1/3;2/3;-1/2)`, the closure of a row of rational tangles with these fractions.

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::{One, Zero};
use solver_support::text::{self, Input};
use solver_support::{Error, Result};

use super::memory::Scratch;
use super::tokens;
use crate::assembly::Algebraic;
use crate::diagram::Draft;
use crate::{Diagram, Region};

pub(super) const PREFIXES: [&str; 2] = ["montesinos", "K"];

pub(super) fn read(input: &mut Input<'_>) -> Result<Draft> {
    let closer = tokens::open(input).ok_or_else(|| text::expected(input, "`(`"))?;
    let (mut tangles, mut fractions, mut regions) = (Vec::new(), Vec::new(), 0);
    let mut scratch = Scratch::default();
    while tangles.is_empty() || tokens::separator(input) {
        let from = text::start(input);
        let p = text::integer(input)?;
        let q = if text::eat(input, "/") { text::integer(input)? } else { BigInt::one() };
        fractions.push(if q.is_one() { p.to_string() } else { format!("{p}/{q}") });
        let Some(twists) = continued_fraction(p, q) else {
            return Err(Error::input("a tangle's fraction must be in lowest terms").at(from..text::offset(input)));
        };
        regions += twists.iter().filter(|twist| !twist.is_zero()).count();
        Diagram::require_size(regions)?;
        // A tangle takes a place in two lists, and its fraction is kept as text.
        scratch.add(input, (twists.len() + 2) * 2 * size_of::<Algebraic>() + 2 * (text::offset(input) - from))?;
        tangles.push(Algebraic::rational(twists.into_iter().map(|twist| Region::new(twist, BigUint::ZERO))));
    }
    if !text::eat(input, closer) {
        return Err(text::expected(input, &format!("`;` or `{closer}`")));
    }
    if tangles.len() == 1 {
        return Err(Error::input("`K(p/q)` with one fraction could be the two-bridge knot of determinant p or of q")
            .with_help("write `K(p/q;0)` for determinant p, or `K(q/p;0)` for determinant q"));
    }
    tokens::closure(input, &mut scratch, &Algebraic::Sum(tangles), format!("K({})", fractions.join(";")))
}

/// Twists of one sign whose fraction is `p/q`, if that is in lowest terms.
pub(super) fn continued_fraction(mut p: BigInt, mut q: BigInt) -> Option<Vec<BigInt>> {
    let mut twists = if q.is_zero() { vec![BigInt::ZERO; 2] } else { Vec::new() };
    while !q.is_zero() {
        let (quotient, remainder) = p.div_rem(&q);
        twists.push(quotient);
        (p, q) = (q, remainder);
    }
    twists.reverse();
    p.magnitude().is_one().then_some(twists)
}
