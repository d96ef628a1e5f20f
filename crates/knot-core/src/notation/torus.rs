//! Torus knots: `T(3,4)` is the closure of the positive braid that turns three strands four times by one place.

use num_integer::Integer;
use solver_support::text::{self, Input};
use solver_support::{Error, Result};

use super::{braid, tokens};
use crate::Diagram;

pub(super) const PREFIXES: [&str; 3] = ["TorusKnot", "torus", "T"];

pub(super) fn read(input: &mut Input<'_>) -> Result<Diagram> {
    let (from, entries) = (text::start(input), tokens::entries(input)?);
    let [p, q] = &entries[..] else {
        return Err(Error::input("a torus knot has two numbers, as in `T(3,4)`").at(from..text::offset(input)));
    };
    let (p, q) = (p.value, q.value);
    match p.gcd(&q) {
        0 => return Err(Error::input("`T(0,0)` is no curve")),
        1 => {}
        components => return Err(tokens::link(components)),
    }
    let generators = p.unsigned_abs().saturating_sub(1);
    let crossings = usize::try_from(generators.saturating_mul(q.unsigned_abs())).unwrap_or(usize::MAX);
    let word = (0..crossings).map(|crossing| (crossing as i64 % generators as i64 + 1) * p.signum() * q.signum());
    Ok(tokens::spelled(&braid::closure(input, word)?, format!("T({p},{q})")))
}
