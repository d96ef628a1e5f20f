//! Working a value out for every sum that can be reached, without recursion.

use rustc_hash::FxHashMap;
use solver_support::{Budget, Error, Limit, Result};

use crate::tree::Sum;

/// How many sums may be reached, and how many moves made, at the usual effort.
const USUAL_SUMS: u64 = 3_000_000;
const USUAL_MOVES: u64 = 150_000_000;

/// A sum's entry in the map and its value, beside the summands.
const BYTES_PER_SUM: usize = 200;

/// Takes one option of a sum, and fails at a limit.
pub(super) type Visit<'a> = &'a mut dyn FnMut(Sum) -> Result<()>;

/// Fails if a search may not reach this many sums.
pub(super) fn require_sums(sums: u64, budget: &Budget) -> Result<()> {
    if sums > budget.steps(USUAL_SUMS) { Err(too_large(budget)) } else { Ok(()) }
}

fn too_large(budget: &Budget) -> Error {
    let (sums, moves) = (budget.steps(USUAL_SUMS), budget.steps(USUAL_MOVES));
    Error::limit(
        Limit::Effort,
        format!("the game is too large to search: it reaches over {sums} positions or {moves} moves"),
    )
}

/// The values of `starts` and of all that they lead to. `visit_options` passes on each option of a sum, and `value` gets
/// a sum and the values of those.
pub(super) fn evaluate<T>(
    starts: impl IntoIterator<Item = Sum>,
    visit_options: impl Fn(&Sum, Visit<'_>) -> Result<()>,
    value: impl Fn(&Sum, &[&T]) -> T,
    budget: &Budget,
) -> Result<FxHashMap<Sum, T>> {
    let max_moves = budget.steps(USUAL_MOVES);
    let check = |sums: usize, moves: u64, bytes: usize| {
        require_sums(sums as u64, budget)?;
        if moves > max_moves {
            return Err(too_large(budget));
        }
        budget.require_memory(bytes as u64, "listing the game's positions")?;
        budget.check()
    };
    let option_bytes = |sum: &Sum| size_of::<Sum>() + size_of_val(&sum[..]);
    let (mut values, mut moves, mut bytes) = (FxHashMap::default(), 0, 0);
    let (mut starts, mut path, mut next) = (starts.into_iter(), Vec::new(), None);
    loop {
        if path.is_empty() {
            next = starts.find(|start| !values.contains_key(start));
        }
        if let Some(sum) = next {
            let (mut options, sums) = (Vec::new(), values.len() + path.len() + 1);
            bytes += BYTES_PER_SUM + size_of_val(&sum[..]);
            let mut next_check = bytes;
            check(sums, moves, bytes)?;
            visit_options(&sum, &mut |option| {
                moves += sum.len().div_ceil(16) as u64;
                bytes += option_bytes(&option);
                options.push(option);
                // The options of one long sum can be enough to fill the memory.
                if bytes > next_check + (1 << 16) {
                    next_check = bytes;
                    check(sums, moves, bytes)?;
                }
                Ok(())
            })?;
            path.push((sum, options, 0));
        }
        let Some((sum, options, done)) = path.last_mut() else { return Ok(values) };
        *done += options[*done..].iter().take_while(|option| values.contains_key(*option)).count();
        next = options.get(*done).cloned();
        if next.is_none() {
            let value = value(sum, &options.iter().map(|option| &values[option]).collect::<Vec<_>>());
            bytes -= options.iter().map(option_bytes).sum::<usize>();
            values.insert(std::mem::take(sum), value);
            path.pop();
        }
    }
}
