//! Regina's knot signatures (B. A. Burton): `regina[dabcabcv-]`.
//!
//! Each character is a digit in base 64. The number of crossings comes first, and then the crossing of each visit. Two
//! runs of bits follow, six to a digit: whether each visit goes over, and whether its crossing is positive. From 63
//! crossings on, a signature starts with `-` and the digits that each number takes, and numbers start with the lowest.

use std::cmp::Reverse;

use solver_support::text::{self, Input};
use solver_support::{Budget, Error, ErrorKind, Result};

use super::curve::{Curve, SignedVisit, Visit};
use super::{memory, tokens};
use crate::{Diagram, pace};

pub(super) const PREFIXES: [&str; 1] = ["regina"];

const DIGITS: &[u8; 64] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-";

/// As the first digit, this says that numbers take several.
const LONG_FORM: usize = 63;

/// Enough for [`MAX_CROSSINGS`](crate::MAX_CROSSINGS).
const MAX_WIDTH: usize = 4;

fn value(digit: u8) -> Option<usize> {
    DIGITS.iter().position(|&known| known == digit)
}

fn number(digits: &[u8]) -> usize {
    digits.iter().rev().fold(0, |number, &digit| 64 * number + value(digit).unwrap_or(0))
}

pub(super) fn read(input: &mut Input<'_>) -> Result<Diagram> {
    let closer = tokens::open(input);
    let quote = tokens::quote(input);
    let from = text::start(input);
    let signature = text::run_of(input, |c| u8::try_from(c).is_ok_and(|digit| value(digit).is_some()));
    if signature.is_empty() {
        return Err(text::expected(input, "a signature such as `dabcabcv-`"));
    }
    let place = from..text::offset(input);
    [Some(quote), closer].into_iter().flatten().try_for_each(|end| text::expect(input, end))?;
    let diagram = decoded(input, signature.as_bytes()).map_err(|error| error.at(place))?;
    Ok(tokens::spelled(&diagram, format!("regina[{signature}]")))
}

fn decoded(input: &Input<'_>, signature: &[u8]) -> Result<Diagram> {
    let malformed = |why: &str| Error::input(format!("this is not the signature of a knot: {why}"));
    let (width, digits) = match signature {
        [b'-', width, digits @ ..] => (number(&[*width]), digits),
        digits => (1, digits),
    };
    let (count, digits) = digits
        .split_at_checked(width)
        .filter(|_| (1..=MAX_WIDTH).contains(&width))
        .ok_or_else(|| malformed("it doesn't start with a number of crossings"))?;
    let crossings = number(count);
    let (label_digits, bit_digits) = (2 * crossings * width, crossings.div_ceil(3));
    let labels = || digits.chunks(width).take(2 * crossings).map(number);
    if digits.len() != label_digits + 2 * bit_digits {
        // Between two components stands the number of crossings.
        if digits.len() > label_digits && labels().any(|label| label == crossings) {
            return Err(Error::new(ErrorKind::NotAPosition, "this is the signature of a link, not of a knot"));
        }
        let length = signature.len() - digits.len() + label_digits + 2 * bit_digits;
        return Err(malformed(&format!("{crossings} crossings take {length} characters, not {}", signature.len())));
    }
    let budget = memory::budget_for(input, crossings, Curve::BYTES_PER_CROSSING)?;
    let (levels, signs) = digits[label_digits..].split_at(bit_digits);
    let bit = |digits: &[u8], time: usize| number(&digits[time / 6..][..1]) >> (time % 6) & 1 == 1;
    // For each crossing, the sign that its lower and its upper visit give it.
    let (mut visits, mut signs_given) = (Vec::new(), vec![[None; 2]; crossings]);
    for (time, crossing) in labels().enumerate() {
        pace::tick(time, &budget)?;
        let is_over = bit(levels, time);
        let given = signs_given.get_mut(crossing).ok_or_else(|| malformed("it names a crossing that isn't there"))?;
        given[usize::from(is_over)] = Some(bit(signs, time));
        visits.push(Visit { crossing, is_over });
    }
    let signs = signs_given.iter().map(|&[lower, upper]| lower.filter(|_| lower == upper)).collect::<Option<Vec<_>>>();
    let signs = signs.ok_or_else(|| malformed("each crossing must be met once over and once under, with one sign"))?;
    let diagram = Curve::new(visits)?.draw_signed(&signs, &budget);
    diagram.map_err(|error| tokens::help_if_bad(error, "virtual knots are not positions of the game"))
}

/// A visit as signatures are ordered: by its crossing's label, then over before under, then positive before negative.
type Key = (usize, Reverse<bool>, Reverse<bool>);

/// The least list of visits over every start, both directions and both sides of the diagram. Seen from behind, over and
/// under change places and the signs stay.
fn least(visits: &[SignedVisit], budget: &Budget) -> Result<Vec<Key>> {
    const UNLABELLED: usize = usize::MAX;
    let (length, mut steps) = (visits.len(), 0);
    let (mut best, mut keys, mut labels) = (Vec::new(), Vec::new(), vec![UNLABELLED; length / 2]);
    for (start, stride) in (0..length).flat_map(|start| [(start, 1), (start, length - 1)]) {
        let is_from_behind = !visits[start].is_over;
        let tour = std::iter::successors(Some(start), |time| Some((time + stride) % length)).map(|time| visits[time]);
        let (mut next_label, mut is_better) = (0, best.is_empty());
        keys.clear();
        for visit in tour.clone().take(length) {
            pace::tick(steps, budget)?;
            steps = steps.wrapping_add(1) % (1 << 30);
            if labels[visit.crossing] == UNLABELLED {
                (labels[visit.crossing], next_label) = (next_label, next_label + 1);
            }
            let key = (labels[visit.crossing], Reverse(visit.is_over != is_from_behind), Reverse(visit.is_positive));
            let rival = best.get(keys.len()).filter(|_| !is_better);
            keys.push(key);
            match rival {
                Some(rival) if key > *rival => break,
                Some(rival) => is_better = key < *rival,
                None => {}
            }
        }
        tour.take(keys.len()).for_each(|visit| labels[visit.crossing] = UNLABELLED);
        if is_better {
            std::mem::swap(&mut best, &mut keys);
        }
    }
    Ok(best)
}

fn encoded(keys: &[Key]) -> String {
    let crossings = keys.len() / 2;
    let (mut digits, mut width) = (Vec::new(), 1);
    if crossings >= LONG_FORM {
        width = crossings.ilog(64) as usize + 1;
        digits.extend([LONG_FORM, width]);
    }
    for number in [crossings].into_iter().chain(keys.iter().map(|key| key.0)) {
        digits.extend((0..width).map(|place| number >> (6 * place) & 63));
    }
    for bit in [|key: &Key| key.1.0, |key: &Key| key.2.0] {
        digits
            .extend(keys.chunks(6).map(|six| six.iter().rev().fold(0, |digit, key| 2 * digit + usize::from(bit(key)))));
    }
    digits.into_iter().map(|digit| char::from(DIGITS[digit])).collect()
}

/// A diagram with many symmetries takes quadratic time, which is about ten seconds at this size.
const MAX_SIGNED_CROSSINGS: usize = 20_000;

impl Diagram {
    /// `regina[…]`, or `shadow(regina[…])`. The signature is Regina's `sig(False)`, which keeps the handedness.
    ///
    /// Fails if only some crossings are resolved, and past 20,000 crossings.
    ///
    /// ```
    /// # use knot_core::{Budget, NamedKnot};
    /// let trefoil = "3_1".parse::<NamedKnot>()?.diagram();
    /// assert_eq!(trefoil.regina_signature(&Budget::default())?, "regina[dabcabcv-]");
    /// # Ok::<(), knot_core::Error>(())
    /// ```
    pub fn regina_signature(&self, budget: &Budget) -> Result<String> {
        if self.crossings() > MAX_SIGNED_CROSSINGS {
            return Err(Error::at_most("a signature is written for", MAX_SIGNED_CROSSINGS, "crossings"));
        }
        tokens::whole_code(self, "signature", budget, || {
            let mut visits = SignedVisit::all(self);
            let mut keys = least(&visits, budget)?;
            // A shadow has no handedness, so that its signature doesn't depend on where the walk began.
            if self.is_shadow() {
                visits.iter_mut().for_each(|visit| visit.is_positive ^= true);
                keys = keys.min(least(&visits, budget)?);
            }
            Ok(format!("regina[{}]", encoded(&keys)))
        })
    }
}
