//! The codes that a text without a prefix could be.
//!
//! A code is offered only if it really reads as a knot. Twist regions that read well are doubted only when they look as
//! the tables print such a code, and it would give another knot.

use solver_support::{Budget, Context, text};

use super::summand::{self, Style};
use super::tokens::{self, OPENERS};
use super::{conway, dt};
use crate::invariants::Schubert;
use crate::{Link, Notation, Piece, Rational, Summand, Tangle};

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
pub(super) fn of_refused(code: &str, trial: Trial<'_>) -> Vec<(Notation, Difference)> {
    if has_precrossings(code) {
        return Vec::new();
    }
    let is_plausible = |notation: Notation| match notation {
        // In brackets it would have been read.
        Notation::Pd => !code.starts_with(OPENERS),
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
    let reads = |notation| trial.read(code, notation).map(|_| (notation, Difference::Knot));
    likeliest(Notation::ALL.iter().copied().filter(|&notation| is_plausible(notation)).filter_map(reads).collect())
}

/// How another reading of a text differs from the one taken.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Difference {
    /// It is the mirror image, and so the same game.
    Handedness,
    Knot,
}

/// The notations in which `code`, which was read as twist regions, is something else.
pub(super) fn of_regions(code: &str, trial: Trial<'_>) -> Vec<(Notation, Difference)> {
    let Some(numbers) = numbers(code) else { return Vec::new() };
    let is_plausible = |notation: Notation| match notation {
        Notation::Dt => dt::are_labels(&numbers),
        Notation::Gauss => numbers.len() > 2 && is_each_twice(&numbers),
        Notation::Braid => uses_each_generator(&numbers, 2),
        Notation::Conway => code.len() <= MAX_SYMBOL_BYTES && is_tabulated_symbol(code, &numbers),
        Notation::TwoBridge => code.contains(',') && is_tabulated_fraction(&numbers),
        _ => false,
    };
    let compared = |notation: Notation| {
        // A shadow has forgotten its knot, so the finished diagrams are compared where the code gives them.
        let difference = match (Trial { is_shadow: false, ..trial }).read(code, notation) {
            Some(other) => difference(&other, &code.parse().ok()?, trial.budget),
            None => trial.read(code, notation).map(|_| Difference::Knot),
        };
        Some((notation, difference?))
    };
    likeliest(Notation::ALL.iter().copied().filter(|&notation| is_plausible(notation)).filter_map(compared).collect())
}

/// Almost any numbers are a Conway symbol, so it isn't offered beside a code that they would hardly fit by chance.
fn likeliest(mut found: Vec<(Notation, Difference)>) -> Vec<(Notation, Difference)> {
    if found.iter().any(|(notation, _)| !matches!(notation, Notation::Conway | Notation::TwoBridge)) {
        found.retain(|&(notation, _)| notation != Notation::Conway);
    }
    found
}

/// The terms on which a code is tried in another notation.
#[derive(Clone, Copy)]
pub(super) struct Trial<'a> {
    pub(super) is_shadow: bool,
    pub(super) allows_links: bool,
    pub(super) budget: &'a Budget,
}

impl Trial<'_> {
    fn read(self, code: &str, notation: Notation) -> Option<Link> {
        let (style, text) = (Style { unprefixed: None, is_shadow: self.is_shadow }, prefixed(code, notation));
        let link = text::parse_in(&text, &Context::new(self.budget), |input| summand::read_link(input, style)).ok()?;
        (self.allows_links || link.components() == 1).then_some(link)
    }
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

/// There is none if `other` is the knot of `regions`, with as many crossings.
fn difference(other: &Link, tangle: &Tangle, budget: &Budget) -> Option<Difference> {
    if other.as_regions() == Some(tangle) {
        return None;
    }
    let Some(regions) = &Rational::try_from(tangle.clone()).ok().filter(|_| other.crossings() == tangle.crossings())
    else {
        return Some(Difference::Knot);
    };
    let knot = other.to_diagram().and_then(|diagram| diagram.to_knot());
    let pieces = knot.and_then(|knot| Summand::from(knot).pieces_within(budget)).ok();
    let theirs = match pieces.as_deref() {
        Some([]) => Schubert::of(&Rational::default(), budget),
        Some([Piece::Rational(rational)]) => Schubert::of(rational, budget),
        _ => return Some(Difference::Knot),
    };
    match (theirs, Schubert::of(regions, budget)) {
        (Ok(theirs), Ok(ours)) if theirs == ours => None,
        (Ok(theirs), Ok(ours)) if (&theirs.p, &theirs.q) == (&ours.p, &ours.q) => Some(Difference::Handedness),
        _ => Some(Difference::Knot),
    }
}
