//! Conway's notation for algebraic knots: `conway[3 1 3]`, `conway[3,21,2-]` and `conway[-(2 2 1;2) (3;2)]`.

use num_bigint::{BigInt, BigUint};
use solver_support::text::{self, Input};
use solver_support::{Error, Result};

use super::memory::Scratch;
use super::tokens::{self, is_sign, starts_with_digit};
use super::written::Written;
use crate::Region;
use crate::assembly::Algebraic;

pub(super) const PREFIXES: [&str; 1] = ["conway"];

/// Read digit by digit, these would be links or repeat a shorter code. Tables mean the torus knots.
const WHOLE_NUMBERS: [&str; 5] = ["11", "13", "15", "17", "19"];

const POLYHEDRAL_MARKS: [char; 3] = ['.', ':', '*'];

pub(super) fn read(input: &mut Input<'_>, is_prefixed: bool) -> Result<Written> {
    // Without a prefix, a parenthesis belongs to the code.
    let closer = if is_prefixed || text::peek(input) != Some('(') { tokens::open(input) } else { None };
    let from = text::start(input);
    let source = extent(text::rest(input));
    if let Some(at) = source.find(POLYHEDRAL_MARKS) {
        return Err(Error::input("polyhedral Conway notation, with `.`, `:` or `*`, is not supported")
            .at(from + at..from + at + 1)
            .with_help("give the knot's name, such as `8_18`, or its PD code"));
    }
    let mut grammar = Grammar {
        scratch: Scratch::default(),
        whole_numbers: has_spaced_numbers(source) || WHOLE_NUMBERS.contains(&source.trim_start_matches(is_sign)),
        has_spaces: source.contains(char::is_whitespace),
    };
    let tangle = grammar.list(input)?;
    closer.map_or(Ok(()), |closer| text::expect(input, closer))?;
    if let Some(regions) = tangle.regions() {
        return Ok(Written::Regions(regions.into_iter().collect()));
    }
    let spelling = format!("conway[{}]", tokens::joined(source.split_whitespace(), " "));
    tokens::closure(input, &mut grammar.scratch, &tangle, spelling).map(Written::Draft)
}

/// Whether a refused code has the look of a polyhedral symbol, such as `[8*2]` or `[.2.20]`.
pub(super) fn looks_polyhedral(code: &str) -> bool {
    let Some(symbol) = code.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) else { return false };
    symbol.contains(POLYHEDRAL_MARKS)
        && symbol
            .chars()
            .all(|c| c.is_ascii_digit() || is_sign(c) || POLYHEDRAL_MARKS.contains(&c) || " ();".contains(c))
}

/// Whether a minus sign subtracts twists from the tangle before it.
pub(super) fn has_trailing_minus(code: &str) -> bool {
    code.match_indices(text::MINUS_SIGNS)
        .any(|(at, minus)| code[at + minus.len()..].starts_with([' ', ',', ';', ')', ']']))
}

/// The code at the start of `text`, since how to read its digits depends on all of it.
fn extent(text: &str) -> &str {
    let mut depth = 0;
    let end = text.find(|c: char| {
        depth += isize::from(c == '(') - isize::from(c == ')');
        depth < 0 || matches!(c, '[' | ']' | '}' | '#' | '\\')
    });
    text[..end.unwrap_or(text.len())].trim_end()
}

/// Whether `text` starts with a count of precrossings, `(3)`.
pub(super) fn starts_with_count(text: &str) -> bool {
    let Some(digits) = text.strip_prefix('(').map(str::trim_start) else { return false };
    starts_with_digit(digits) && digits.trim_start_matches(|c: char| c.is_ascii_digit()).trim_start().starts_with(')')
}

fn has_spaced_numbers(source: &str) -> bool {
    let ends_with_digit = |word: &str| word.ends_with(|c: char| c.is_ascii_digit());
    let ends_twist = |word: &str| {
        ends_with_digit(word)
            || word.ends_with(')')
                && word
                    .rfind('(')
                    .is_some_and(|at| starts_with_count(&word[at..]) && !word[at..word.len() - 1].contains(')'))
    };
    let starts_twist =
        |word: &str| starts_with_digit(word.trim_start_matches(text::MINUS_SIGNS)) || starts_with_count(word);
    let words = source.split_whitespace();
    words.clone().zip(words.skip(1)).any(|(left, right)| ends_twist(left) && starts_twist(right))
}

/// A twist takes a place in a list that may grow, may be inverted, and is copied if the code is rational.
const BYTES_PER_TWIST: usize = 6 * size_of::<Algebraic>();

struct Grammar {
    scratch: Scratch,
    whole_numbers: bool,
    has_spaces: bool,
}

impl Grammar {
    /// `a,b,c` is `a 0 + b 0 + c 0`. Trailing signs add horizontal twists to it.
    fn list(&mut self, input: &mut Input<'_>) -> Result<Algebraic> {
        let mut parts = vec![self.product(input)?];
        while tokens::separator(input) {
            parts.push(self.product(input)?);
        }
        if parts.len() > 1 {
            parts = parts.into_iter().map(Algebraic::inverted).collect();
        }
        while text::peek(input).is_some_and(is_sign) {
            let is_negative = !text::eat(input, "+") && text::eat_minus(input);
            self.scratch.add(input, BYTES_PER_TWIST)?;
            let has_count = text::peek(input).is_some_and(|c| c.is_ascii_digit());
            let count = BigInt::from(if has_count { text::natural(input)? } else { 1u32.into() });
            parts.push(Algebraic::Twist(Region::new(if is_negative { -count } else { count }, BigUint::ZERO)));
        }
        Ok(if parts.len() == 1 { parts.swap_remove(0) } else { Algebraic::Sum(parts) })
    }

    /// A minus sign mirrors the factor after it. As in KnotInfo, `-2 1 1` is the mirror image of all of `2 1 1`, but
    /// once a later number has a sign too, each has only its own.
    fn product(&mut self, input: &mut Input<'_>) -> Result<Algebraic> {
        let (mut factors, mut minuses, mut leading_numbers) = (Vec::new(), Vec::new(), 0);
        loop {
            let mut ahead = *input;
            let is_negative = text::eat_minus(&mut ahead);
            let is_number = starts_with_digit(text::rest(&ahead));
            if !is_number && text::peek(&mut ahead) != Some('(') {
                break;
            }
            let from = text::start(input);
            *input = ahead;
            let is_twist = is_number || starts_with_count(text::rest(input));
            leading_numbers += usize::from(is_twist && leading_numbers == factors.len());
            factors.push(self.factor(input)?);
            minuses.push(is_negative);
            let runs_on = text::rest(input).strip_prefix(text::MINUS_SIGNS).is_some_and(starts_with_digit);
            if is_number && runs_on && !is_negative {
                return Err(Error::input("this minus sign could start a term or could subtract twists")
                    .at(from..text::offset(input) + text::peek(input).map_or(0, char::len_utf8))
                    .with_help("write `2 -1` for two terms, or `2-` to subtract one twist"));
            }
        }
        if let [true, later @ ..] = &mut minuses[..leading_numbers]
            && !later.contains(&true)
        {
            later.fill(true);
        }
        factors.iter_mut().zip(minuses).filter(|(_, minus)| *minus).for_each(|(factor, _)| factor.mirror());
        match factors.len() {
            0 => Err(text::expected(input, "a number or `(`")),
            1 => Ok(factors.swap_remove(0)),
            _ => Ok(Algebraic::Product(factors)),
        }
    }

    fn factor(&mut self, input: &mut Input<'_>) -> Result<Algebraic> {
        self.scratch.add(input, BYTES_PER_TWIST)?;
        let rest = text::rest(input);
        if rest.starts_with('(') && !starts_with_count(rest) {
            text::expect(input, "(")?;
            let inner = text::nested(input, |input| self.list(input))?;
            return text::expect(input, ")").map(|()| inner);
        }
        let twists = match rest.as_bytes()[0] {
            b'(' => BigUint::ZERO,
            _ if self.whole_numbers => text::natural(input)?,
            digit => text::expect(input, &rest[..1]).map(|()| BigUint::from(digit - b'0'))?,
        };
        let (from, mut precrossings) = (text::offset(input), BigUint::ZERO);
        if starts_with_count(text::rest(input)) {
            precrossings = super::rational::precrossings(input)?;
            if !self.has_spaces {
                return Err(Error::input("in a Conway code without spaces, this could be a tangle or precrossings")
                    .at(from..text::offset(input))
                    .with_help(
                        "for precrossings use spaces, as in `conway[(3), 2(1), (2)]`; else drop the parentheses",
                    ));
            }
        }
        Ok(Algebraic::Twist(Region::new(twists.into(), precrossings)))
    }
}
