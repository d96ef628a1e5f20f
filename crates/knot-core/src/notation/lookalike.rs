//! The codes that a text without a prefix could be.
//!
//! A code is offered only if it really reads as a knot. Twist regions that read well are doubted only when they look as
//! the tables print such a code, and it would give another knot.

use solver_support::{Budget, Context, text};

use super::summand::{self, Style};
use super::tokens::{self, OPENERS};
use super::{conway, dt};
use crate::invariants::Schubert;
use crate::{Notation, Piece, Rational, Summand};

/// Conway's symbols and two-bridge fractions are short in any table.
const MAX_SYMBOL_BYTES: usize = 200;

/// The code at the start of `rest`: up to the bracket that closes its first, or else all that its summand could hold.
pub(super) fn extent(rest: &str) -> &str {
    let (is_bracketed, mut depth) = (rest.starts_with(['[', '{']), 0);
    for (at, c) in rest.char_indices() {
        depth += isize::from(OPENERS.contains(&c)) - isize::from([']', ')', '}'].contains(&c));
        if depth == 0 && is_bracketed {
            return &rest[..=at];
        }
        if depth < 0 || depth == 0 && c == '#' {
            return rest[..at].trim_end();
        }
    }
    rest.trim_end()
}

/// `code` with the prefix of `notation`.
pub(super) fn prefixed(code: &str, notation: Notation) -> String {
    let prefix = notation.prefix();
    match notation {
        _ if code.starts_with(['[', '{']) => format!("{prefix}{code}"),
        Notation::Pd => format!("{prefix}: {code}"),
        _ if code.starts_with('(') && notation != Notation::Conway => format!("{prefix}{code}"),
        _ => format!("{prefix}[{code}]"),
    }
}

/// The notations in which `code`, which couldn't be read as it stands, is a knot.
pub(super) fn of_refused(code: &str, is_shadow: bool, budget: &Budget) -> Vec<Notation> {
    if has_precrossings(code) {
        return Vec::new();
    }
    let is_plausible = |notation: Notation| match notation {
        Notation::Braid => match numbers(code) {
            Some(_) if code.contains('\n') && !code.starts_with(OPENERS) => false,
            Some(word) => uses_each_generator(&word, 1),
            // KnotInfo gives some knots a list of words, but a list of pairs is a grid diagram.
            None => text::parse_all(code, tokens::lists).is_ok_and(|words| words[0].len() > 2),
        },
        Notation::Conway => code.len() <= MAX_SYMBOL_BYTES && !code.starts_with('{'),
        Notation::TwoBridge => numbers(code).is_none_or(|numbers| is_tabulated_fraction(&numbers)),
        _ => true,
    };
    let reads = |notation: &Notation| read(code, *notation, is_shadow, budget).is_some();
    likeliest(Notation::ALL.iter().copied().filter(|&notation| is_plausible(notation)).filter(reads).collect())
}

/// The notations in which `code`, which was read as twist regions, is another knot.
pub(super) fn of_regions(code: &str, is_shadow: bool, budget: &Budget) -> Vec<Notation> {
    let Some(numbers) = numbers(code) else { return Vec::new() };
    let is_plausible = |notation: Notation| match notation {
        Notation::Dt => dt::are_labels(&numbers),
        Notation::Gauss => numbers.len() > 2 && is_each_twice(&numbers),
        Notation::Braid => uses_each_generator(&numbers, 2),
        Notation::Conway => code.len() <= MAX_SYMBOL_BYTES && is_tabulated_symbol(code, &numbers),
        Notation::TwoBridge => code.contains(',') && is_tabulated_fraction(&numbers),
        _ => false,
    };
    let differs = |notation: &Notation| {
        // A shadow has forgotten its knot, so the finished diagrams are compared where the code gives them.
        match read(code, *notation, false, budget) {
            Some(other) => !code.parse().is_ok_and(|regions| is_same_diagram(&other, &regions, budget)),
            None => is_shadow && read(code, *notation, true, budget).is_some(),
        }
    };
    likeliest(Notation::ALL.iter().copied().filter(|&notation| is_plausible(notation)).filter(differs).collect())
}

/// Almost any numbers are a Conway symbol, so it isn't offered beside a code that they would hardly fit by chance.
fn likeliest(mut notations: Vec<Notation>) -> Vec<Notation> {
    if notations.iter().any(|notation| !matches!(notation, Notation::Conway | Notation::TwoBridge)) {
        notations.retain(|&notation| notation != Notation::Conway);
    }
    notations
}

fn read(code: &str, notation: Notation, is_shadow: bool, budget: &Budget) -> Option<Summand> {
    let style = Style { unprefixed: None, is_shadow };
    text::parse_in(&prefixed(code, notation), &Context::new(budget), |input| summand::read(input, style)).ok()
}

/// The numbers of a plain list.
pub(super) fn numbers(code: &str) -> Option<Vec<i64>> {
    let entries = text::parse_all(code, tokens::entries).ok()?;
    Some(entries.iter().map(|entry| entry.value).collect())
}

fn has_precrossings(code: &str) -> bool {
    code.match_indices('(').any(|(at, _)| conway::starts_with_count(&code[at..]))
}

fn is_each_twice(labels: &[i64]) -> bool {
    let mut sorted: Vec<_> = labels.iter().map(|label| label.abs()).collect();
    sorted.sort_unstable();
    sorted.into_iter().eq((1..=labels.len() as i64 / 2).flat_map(|label| [label; 2]))
}

/// Whether every generator up to the highest occurs this often. A table's braid has none just once, which is a kink.
fn uses_each_generator(word: &[i64], times: usize) -> bool {
    let mut counts = vec![0; word.len() + 1];
    for generator in word {
        match usize::try_from(generator.abs()).ok().and_then(|generator| counts.get_mut(generator)) {
            Some(count) => *count += 1,
            None => return false,
        }
    }
    let highest = counts.iter().rposition(|&count| count > 0).unwrap_or(0);
    counts[0] == 0 && highest > 0 && counts[1..=highest].iter().all(|&count| count >= times)
}

/// Tables put commas between three tangles or more, none a single crossing, and run terms together only if none is 0.
fn is_tabulated_symbol(code: &str, numbers: &[i64]) -> bool {
    let is_row = numbers.len() >= 3 && numbers.iter().all(|number| number.abs() >= 2);
    !code.contains('0') && (is_row || !code.contains(','))
}

/// Tables have 0 < q < p, and write a torus knot with q = 1 and not q = p - 1.
fn is_tabulated_fraction(numbers: &[i64]) -> bool {
    matches!(*numbers, [p, q] if 0 < q && q < p - 1)
}

/// Whether `other` is the knot of `regions` or its mirror image, with as many crossings.
fn is_same_diagram(other: &Summand, regions: &Rational, budget: &Budget) -> bool {
    let fraction = |rational: &Rational| Schubert::of(rational, budget).ok().map(|form| (form.p, form.q));
    other.crossings() == regions.crossings()
        && other.pieces_within(budget).is_ok_and(|pieces| match &pieces[..] {
            [] => fraction(&Rational::default()) == fraction(regions),
            [Piece::Rational(rational)] => fraction(rational) == fraction(regions),
            _ => false,
        })
}
