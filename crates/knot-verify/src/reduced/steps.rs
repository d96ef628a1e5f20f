//! Replaying steps by themselves, with no claim about who wins.

use knot_core::Summand;
use solver_support::{Budget, Error, Result};

use super::diagram::Smoothed;
use super::list::List;
use super::remains::Remains;
use crate::Step;
use crate::game::unknown_summand;

/// A generous allowance for the state of one summand with its parts.
const BYTES_PER_SITE: u64 = 256;

/// Fails unless each step is legal in turn, and they leave just the connected summands with these sites.
pub fn check_steps(summand: &Summand, steps: &[Step], parts: &[&[u32]], budget: &Budget) -> Result<()> {
    let mut remains = before_any_step(summand, budget)?;
    for (number, step) in (1u64..).zip(steps) {
        if number.is_multiple_of(1024) {
            budget.check()?;
        }
        remains.apply(step).map_err(|fault| Error::failed(format!("step {number} is false: {fault}")))?;
    }
    remains.parts(parts, true).map(drop).map_err(|fault| Error::failed(format!("after the steps, {fault}")))
}

pub(super) fn before_any_step<'a>(summand: &'a Summand, budget: &Budget) -> Result<Box<dyn Remains + 'a>> {
    let require_room = |sites: usize| budget.require_memory(BYTES_PER_SITE * sites as u64, "the reduction");
    Ok(match summand {
        Summand::Rational(list) => require_room(list.regions().len()).map(|()| Box::new(List::new(list.regions())))?,
        Summand::Diagram(diagram) => require_room(diagram.crossings()).map(|()| Box::new(Smoothed::new(diagram)))?,
        _ => return Err(unknown_summand()),
    })
}
