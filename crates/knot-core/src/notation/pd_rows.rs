//! PD codes as plain rows of four labels, one row a crossing, as programs write them to files.
//!
//! A row may end with the crossing's sign. The labels already fix that, so it is passed over.

use solver_support::text::{self, Input};
use solver_support::{Error, Result, Span};

use super::memory::{self, Scratch};
use super::tokens::{self, is_sign};
use crate::diagram::Draft;
use crate::{Choice, Diagram};

/// Four labels and a place in lists that may grow, two labels in a hash table, and the diagram.
const BYTES_PER_CROSSING: usize = 128 + Diagram::BUILDING_BYTES_PER_CROSSING;

pub(super) fn comes_next(mut ahead: Input<'_>) -> bool {
    tokens::number_comes_next(&mut ahead)
}

pub(super) fn read(input: &mut Input<'_>) -> Result<Draft> {
    let (mut labels, mut places, mut scratch) = (Vec::new(), Vec::<Span>::new(), Scratch::default());
    while comes_next(*input) {
        let (from, first) = (text::start(input), labels.len());
        while goes_on_in_row(input, tokens::number_comes_next) {
            let label = tokens::entry(input)?.value;
            scratch.push(input, &mut labels, label)?;
        }
        if goes_on_in_row(input, is_last_sign) {
            text::run_of(input, is_sign);
        } else if let [_, _, _, _, -1 | 1] = labels[first..] {
            labels.pop();
        }
        let (count, place) = (labels.len() - first, from..text::offset(input));
        if count % 4 != 0 {
            let message =
                format!("this row has {count} labels, and a crossing has four, perhaps with a sign after them");
            return Err(Error::input(message).at(place));
        }
        places.resize(labels.len() / 4, place);
        tokens::separator(input);
    }
    let budget = memory::budget_for(input, places.len(), BYTES_PER_CROSSING)?;
    Draft::from_labels(&labels, vec![Some(Choice::Plus); places.len()], &budget, |crossing| places[crossing].clone())
}

/// Moves to the next cell of the row, if there is one and it is `wanted`.
fn goes_on_in_row(input: &mut Input<'_>, wanted: fn(&mut Input<'_>) -> bool) -> bool {
    let mut ahead = *input;
    text::run_of(&mut ahead, |c| c == ',' || c.is_whitespace() && c != '\n');
    let cell = ahead;
    let goes_on = !text::rest(&ahead).starts_with('\n') && wanted(&mut ahead);
    if goes_on {
        *input = cell;
    }
    goes_on
}

/// Whether a lone sign ends the row. Any other `+` is the connected sum.
fn is_last_sign(ahead: &mut Input<'_>) -> bool {
    let Some(rest) = text::rest(ahead).strip_prefix(is_sign) else { return false };
    matches!(rest.trim_start_matches([' ', '\t', '\r']).chars().next(), None | Some('\n' | ';' | ')'))
}
