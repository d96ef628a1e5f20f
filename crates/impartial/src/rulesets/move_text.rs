//! The numbers in a move, as a player types them.

use solver_support::Result;
use solver_support::text::{self, Input};

use crate::sizes::{eat_times, size};

fn eat_separator(input: &mut Input<'_>) -> bool {
    text::eat(input, ",") || text::eat(input, "+") || text::eat(input, "to") || eat_times(input)
}

fn number(input: &mut Input<'_>, what: &str) -> Result<u64> {
    if text::peek(input).is_some_and(|next| next.is_ascii_digit()) {
        size(input)
    } else {
        Err(text::expected(input, what))
    }
}

/// One heap or two, the larger first. A heap of 0 is no heap.
pub(super) fn heaps(input: &mut Input<'_>) -> Result<[u64; 2]> {
    text::eat(input, "to");
    let first = number(input, "the size of the heap to leave")?;
    let has_second = eat_separator(input) || text::peek(input).is_some();
    let second = if has_second { number(input, "the size of a second heap to leave")? } else { 0 };
    Ok([first.max(second), first.min(second)])
}

pub(super) fn pair(input: &mut Input<'_>) -> Result<[u64; 2]> {
    text::eat(input, "to");
    let first = number(input, "two more numbers after the summand's")?;
    eat_separator(input);
    Ok([first, number(input, "one more number, since the first is the summand's")?])
}
