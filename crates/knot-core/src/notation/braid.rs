//! Braid closures: `braid[1,-2,1,-2]`, the Knot Atlas's `BR[3,{1,-2,1,-2}]`, SnapPy's `ClosedBraid(1,-2,1,-2)`
//! and Sage's `s0*s1^-1*s0*s1^-1`.

use std::collections::BTreeMap;

use solver_support::text::{self, Input};
use solver_support::{Error, Result};

use super::memory::{self, Scratch};
use super::tokens::{self, Entry};
use crate::diagram::Draft;
use crate::{Choice, Dart, Diagram, pace};

pub(super) const PREFIXES: [&str; 3] = ["BR", "ClosedBraid", "braid"];

/// A generator is in a word and in the one that holds it, each of which may grow.
const BYTES_PER_GENERATOR: usize = 3 * size_of::<Entry>();

/// The word, the ends of the strands, the diagram and its spelling.
const BYTES_PER_CROSSING: usize = 96 + Diagram::BUILDING_BYTES_PER_CROSSING;

/// A word in any of its spellings, or the first of several, and the number of strands if that is given.
fn word(input: &mut Input<'_>) -> Result<(Vec<Entry>, Option<u64>)> {
    let mut ahead = *input;
    let closer = tokens::open(&mut ahead);
    if text::rest(&ahead).trim_start_matches(|c: char| c == '(' || c.is_whitespace()).starts_with(['s', 'S']) {
        // A parenthesis is part of the product.
        let closer = closer.filter(|&closer| closer != ")").inspect(|_| *input = ahead);
        let word = product(input, &mut Scratch::default())?;
        return closer.map_or(Ok(()), |closer| text::expect(input, closer)).map(|()| (word, None));
    }
    let strands = text::natural(&mut ahead).ok().map(|strands| u64::try_from(strands).unwrap_or(u64::MAX));
    let has_strands = strands.is_some() && text::eat(&mut ahead, ",");
    match closer {
        Some(closer) if has_strands && text::peek(&mut ahead).is_some_and(|c| tokens::OPENERS.contains(&c)) => {
            *input = ahead;
            let word = tokens::entries(input)?;
            text::expect(input, closer).map(|()| (word, strands))
        }
        _ => Ok((tokens::lists(input)?.swap_remove(0), None)),
    }
}

/// Powers of Sage's generators, which count from `s0`, and of bracketed products. With two strands there is only `s`.
fn product(input: &mut Input<'_>, scratch: &mut Scratch) -> Result<Vec<Entry>> {
    let mut word = Vec::new();
    loop {
        let from = text::start(input);
        let mut base: Vec<i64> = if text::eat(input, "(") {
            let inner = text::nested(input, |input| product(input, scratch))?;
            text::expect(input, ")").map(|()| inner.iter().map(|entry| entry.value).collect())?
        } else {
            text::expect(input, "s")?;
            scratch.add(input, BYTES_PER_GENERATOR)?;
            let index = if tokens::starts_with_digit(text::rest(input)) { tokens::entry(input)?.value } else { 0 };
            vec![index.saturating_add(1)]
        };
        let power = if text::eat(input, "^") { tokens::entry(input)?.value } else { 1 };
        if power < 0 {
            base = base.iter().rev().map(|generator| -generator).collect();
        }
        let length = base.len().saturating_mul(usize::try_from(power.unsigned_abs()).unwrap_or(usize::MAX));
        Diagram::require_size(length.saturating_add(word.len()))?;
        text::expand(input, from, length.saturating_sub(base.len()))?;
        scratch.add(input, length.saturating_sub(base.len()) * BYTES_PER_GENERATOR)?;
        // Brackets copy what is inside them, which takes time but no more memory.
        Scratch::default().add(input, length)?;
        word.extend(base.iter().cycle().take(length).map(|&value| Entry { value, place: from..text::offset(input) }));
        if !text::eat(input, "*") {
            return Ok(word);
        }
    }
}

pub(super) fn read(input: &mut Input<'_>) -> Result<Draft> {
    let (word, strands) = word(input)?;
    if let Some(crossing) = word.iter().position(|generator| generator.value == 0) {
        let message = format!("crossing {} is generator 0, but a braid's generators count from 1", crossing + 1);
        return Err(Error::input(message).at(word[crossing].place.clone()));
    }
    let generators = word.iter().map(|generator| generator.value);
    Ok(tokens::spelled_draft(
        closure(input, generators.clone(), strands.unwrap_or(1))?,
        tokens::code("braid", generators),
    ))
}

/// The closure of a word with no generator 0. It has at least `least_strands`.
pub(super) fn closure(
    input: &Input<'_>,
    word: impl ExactSizeIterator<Item = i64> + Clone,
    least_strands: u64,
) -> Result<Draft> {
    let budget = memory::budget_for(input, word.len(), BYTES_PER_CROSSING)?;
    let mut mates = vec![0; 4 * word.len()];
    let mut join = |a: usize, b: usize| (mates[a], mates[b]) = (b as u32, a as u32);
    // The braid runs from left to right, so `+` is the positive generator. A strand has a first and a last dart.
    let mut strands = BTreeMap::new();
    for (crossing, generator) in word.clone().enumerate() {
        pace::tick(crossing, &budget)?;
        let (lower, dart) = (generator.unsigned_abs(), 4 * crossing);
        for (strand, entry, exit) in [(lower, dart, dart + 1), (lower + 1, dart + 3, dart + 2)] {
            let continued = |(_, last): &mut (usize, usize)| join(std::mem::replace(last, exit), entry);
            strands.entry(strand).and_modify(continued).or_insert((entry, exit));
        }
    }
    strands.values().for_each(|&(first, last)| join(first, last));
    let mut entries: Vec<_> = strands.values().map(|&(first, _)| Dart::new(first)).collect();
    entries.sort_unstable();
    let all_strands = strands.keys().next_back().copied().unwrap_or(1).max(least_strands);
    let idle_strands = u32::try_from(all_strands - strands.len().max(1) as u64).unwrap_or(u32::MAX);
    let choices = word.map(|generator| Some(if generator > 0 { Choice::Plus } else { Choice::Minus }));
    Ok(Draft { entries, idle_strands, ..Draft::new(mates, choices.collect(), strands.is_empty().into()) })
}
