//! The sizes of heaps and boards: their limits, and their text.

use num_traits::ToPrimitive;
use solver_support::text::{self, Input};
use solver_support::{Error, Result};

/// The largest heap, board side or square.
pub const MAX_HEAP: u64 = 4_000_000_000_000_000_000;

/// The largest heap whose value [`sequence`](crate::sequence()) or [`period`](crate::period) will compute.
pub const MAX_COMPUTED_HEAP: u64 = 4_000_000_000;

/// Sizes with commas between them, or none at all.
pub(crate) fn sizes(input: &mut Input<'_>) -> Result<Vec<u64>> {
    let mut sizes = Vec::new();
    while if sizes.is_empty() { text::peek(input) != Some(')') } else { text::eat(input, ",") } {
        text::reserve(input, size_of::<u64>() as u64)?;
        sizes.push(size(input)?);
    }
    Ok(sizes)
}

/// A whole number up to [`MAX_HEAP`].
pub(crate) fn size(input: &mut Input<'_>) -> Result<u64> {
    let from = text::start(input);
    if text::eat_minus(input) {
        text::run_of(input, |c| c.is_ascii_digit());
        return Err(Error::input("a size can't be negative").at(from..text::offset(input)));
    }
    let size = text::natural(input)?.to_u64().filter(|&size| size <= MAX_HEAP);
    size.ok_or_else(|| Error::at_most("a size may be", "4·10^18", "").at(from..text::offset(input)))
}

/// Takes the `x` of `3x4`, if it comes next.
pub(crate) fn eat_times(input: &mut Input<'_>) -> bool {
    ["x", "×", "\\times"].iter().any(|times| text::eat(input, times))
}

/// Numbers with commas between them.
pub(crate) fn listed(numbers: &[u64]) -> String {
    numbers.iter().map(u64::to_string).collect::<Vec<_>>().join(",")
}
