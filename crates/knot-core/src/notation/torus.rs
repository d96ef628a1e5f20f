//! Torus knots and links: `T(3,4)` is the closure of the positive braid that turns three strands four times by one place.

use solver_support::text::{self, Input};
use solver_support::{Error, Result};

use super::{braid, tokens};
use crate::Diagram;
use crate::diagram::Draft;

pub(super) const PREFIXES: [&str; 3] = ["TorusKnot", "torus", "T"];

pub(super) fn read(input: &mut Input<'_>) -> Result<Draft> {
    let (from, entries) = (text::start(input), tokens::entries(input)?);
    let [p, q] = &entries[..] else {
        return Err(Error::input("a torus knot has two numbers, as in `T(3,4)`").at(from..text::offset(input)));
    };
    let (p, q) = (p.value, q.value);
    let draft = match (p.unsigned_abs(), q.unsigned_abs()) {
        (0, 0) => return Err(Error::input("`T(0,0)` is no curve")),
        (circles, 0) | (0, circles) => {
            Diagram::require_size(usize::try_from(circles).unwrap_or(usize::MAX))?;
            Draft::new(Vec::new(), Vec::new(), circles as u32)
        }
        (strands, turns) => {
            let crossings = usize::try_from((strands - 1).saturating_mul(turns)).unwrap_or(usize::MAX);
            let generator = |crossing: usize| (crossing as i64 % (p.abs() - 1) + 1) * p.signum() * q.signum();
            braid::closure(input, (0..crossings).map(generator), strands)?
        }
    };
    Ok(tokens::spelled_draft(draft, format!("T({p},{q})")))
}
