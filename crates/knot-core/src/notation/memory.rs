//! The memory that reading takes.
//!
//! What a summand keeps is reserved once it is read. What is dropped by then only has to fit in what is left.

use solver_support::text::{self, Input};
use solver_support::{Budget, Result};

use crate::{Diagram, Region, Summand};

/// What the allocator takes for the smallest block.
const BLOCK_BYTES: usize = 32;

/// The memory that one code needs while it is read.
#[derive(Default)]
pub(super) struct Scratch {
    bytes: usize,
}

impl Scratch {
    /// Counts `bytes` more. Now and then, fails if the total doesn't fit or the time is up.
    pub(super) fn add(&mut self, input: &Input<'_>, bytes: usize) -> Result<()> {
        const BYTES_BETWEEN_CHECKS: usize = 64 << 10;
        let before = self.bytes;
        self.bytes = before.saturating_add(bytes);
        if before / BYTES_BETWEEN_CHECKS == self.bytes / BYTES_BETWEEN_CHECKS {
            return Ok(());
        }
        let budget = text::budget(input);
        budget.require_memory(self.bytes as u64, "reading this input")?;
        budget.check()
    }

    /// Adds `item` to `list`, which may have room for as many items again.
    pub(super) fn push<T>(&mut self, input: &Input<'_>, list: &mut Vec<T>, item: T) -> Result<()> {
        self.add(input, 2 * size_of::<T>())?;
        list.push(item);
        Ok(())
    }
}

/// The budget for building a diagram that takes `bytes_each` for each crossing on the way. Fails if it can't be built.
pub(super) fn budget_for(input: &Input<'_>, crossings: usize, bytes_each: usize) -> Result<Budget> {
    Diagram::require_size(crossings)?;
    Scratch::default().add(input, crossings * bytes_each)?;
    Ok(text::budget(input))
}

/// A region, with the digits of its two numbers.
pub(super) fn of_region(region: &Region) -> usize {
    let digits = |bits: u64| if bits == 0 { 0 } else { BLOCK_BYTES + bits as usize / 8 };
    size_of::<Region>() + digits(region.twists().bits()) + digits(region.precrossings().bits())
}

/// What a summand keeps, with the pieces that a diagram will be cut into.
pub(super) fn of_summand(summand: &Summand) -> usize {
    const DIAGRAM_BYTES: usize = 512;
    const BYTES_PER_CROSSING: usize = 17;
    const PIECE_BYTES_PER_CROSSING: usize = 112;
    match summand {
        Summand::Rational(rational) => BLOCK_BYTES + rational.regions().iter().map(of_region).sum::<usize>(),
        Summand::Diagram(diagram) => {
            let spelling = diagram.spelling().map_or(0, |spelling| spelling.text.len() + spelling.of_shadow.len());
            DIAGRAM_BYTES + spelling + diagram.crossings() * (BYTES_PER_CROSSING + PIECE_BYTES_PER_CROSSING)
        }
    }
}
