//! Tokens that every grammar shares.
//!
//! Each skips the white space before it. Words match in any letter case, and a typographic minus is
//! a minus. Grammars look ahead with [`eat`] and [`peek`] and never backtrack over an error, so the
//! first error is the one that the user sees.

use num_bigint::{BigInt, BigUint, Sign};
use winnow::Parser;
use winnow::error::EmptyError;
use winnow::stream::{LocatingSlice, Location, Stream};
use winnow::token::{one_of, take_while};

use crate::{Budget, Context, Error, Result, Span};

/// The deepest that brackets may nest.
pub const MAX_NESTING: usize = 200;

/// The most digits that one number may have.
pub const MAX_DIGITS: usize = 10_000;

/// The most crossings or rows that one input's numbers may stand for, as 999 does in `P(999)`.
pub const MAX_EXPANSION: usize = 8_000_000;

/// The ways that a minus sign arrives from papers, web pages and word processors.
pub const MINUS_SIGNS: &[char] = &['-', '\u{2212}', '\u{2013}', '\u{2010}', '\u{2011}', '\u{ff0d}'];

/// Text being parsed, with its place. To look ahead, read from a copy.
#[derive(Clone, Copy, Debug)]
pub struct Input<'a> {
    stream: LocatingSlice<&'a str>,
    depth: usize,
    expansion: usize,
    context: Option<&'a Context>,
}

/// Parses the whole of `text` with `grammar`, in the default [`Context`].
pub fn parse_all<'a, T>(text: &'a str, grammar: impl FnOnce(&mut Input<'a>) -> Result<T>) -> Result<T> {
    parse(text, None, grammar)
}

/// Parses the whole of `text` with `grammar`, within the context's budget and with its files.
pub fn parse_in<'a, T>(
    text: &'a str,
    context: &'a Context,
    grammar: impl FnOnce(&mut Input<'a>) -> Result<T>,
) -> Result<T> {
    parse(text, Some(context), grammar)
}

/// Counts `bytes` that a parsed value is about to take. Fails if they don't fit, or the time is up.
pub fn reserve(input: &Input<'_>, bytes: u64) -> Result<()> {
    input.context.map_or(Ok(()), |context| context.reserve(bytes))
}

/// What is left of the budget, for work that a grammar does as it reads.
pub fn budget(input: &Input<'_>) -> Budget {
    input.context.map_or_else(|| Context::default().budget_left(), Context::budget_left)
}

impl<'a> Input<'a> {
    pub(crate) fn context(&self) -> Option<&'a Context> {
        self.context
    }
}

pub(crate) fn parse<'a, T>(
    text: &'a str,
    context: Option<&'a Context>,
    grammar: impl FnOnce(&mut Input<'a>) -> Result<T>,
) -> Result<T> {
    let mut input = Input { stream: LocatingSlice::new(text), depth: 0, expansion: 0, context };
    let value = grammar(&mut input)?;
    match peek(&mut input) {
        None => Ok(value),
        Some(_) => Err(Error::input(format!("unexpected {}", found(&input))).at(next_span(&input))),
    }
}

/// The byte offset of the input's next character, white space included.
pub fn offset(input: &Input<'_>) -> usize {
    input.stream.current_token_start()
}

/// The byte offset of the next token.
pub fn start(input: &mut Input<'_>) -> usize {
    skip_space(input);
    offset(input)
}

/// The text that is still to be read.
#[inline]
pub fn rest<'a>(input: &Input<'a>) -> &'a str {
    *input.stream
}

/// Skips white space, byte-order marks and zero-width spaces, and says whether there was any.
#[inline]
pub fn skip_space(input: &mut Input<'_>) -> bool {
    // Most tokens follow the last one directly.
    let is_at_token = rest(input).as_bytes().first().is_some_and(u8::is_ascii_graphic);
    !is_at_token && !run_of(input, |c| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}')).is_empty()
}

/// Takes the characters that `accept` allows, from exactly here.
pub fn run_of<'a>(input: &mut Input<'a>, accept: impl Fn(char) -> bool) -> &'a str {
    take_while::<_, _, EmptyError>(0.., accept).parse_next(&mut input.stream).unwrap_or_default()
}

/// The first character of the next token.
#[inline]
pub fn peek(input: &mut Input<'_>) -> Option<char> {
    skip_space(input);
    rest(input).chars().next()
}

/// Takes `token` if it comes next.
#[inline]
pub fn eat(input: &mut Input<'_>, token: &str) -> bool {
    skip_space(input);
    let is_next = rest(input).get(..token.len()).is_some_and(|next| next.eq_ignore_ascii_case(token));
    if is_next {
        input.stream.next_slice(token.len());
    }
    is_next
}

/// Takes a minus sign if one comes next.
pub fn eat_minus(input: &mut Input<'_>) -> bool {
    skip_space(input);
    rest(input).starts_with(MINUS_SIGNS)
        && one_of::<_, _, EmptyError>(MINUS_SIGNS).parse_next(&mut input.stream).is_ok()
}

/// Takes `token`, which must come next.
pub fn expect(input: &mut Input<'_>, token: &str) -> Result<()> {
    if eat(input, token) { Ok(()) } else { Err(expected(input, &format!("`{token}`"))) }
}

/// The error for finding something other than `what` next.
pub fn expected(input: &mut Input<'_>, what: &str) -> Error {
    skip_space(input);
    Error::input(format!("expected {what}, found {}", found(input))).at(next_span(input))
}

/// A whole number without a sign.
pub fn natural(input: &mut Input<'_>) -> Result<BigUint> {
    let from = start(input);
    let digits = run_of(input, |c| c.is_ascii_digit());
    if digits.is_empty() {
        return Err(expected(input, "a whole number"));
    }
    if digits.len() > MAX_DIGITS {
        return Err(Error::at_most("a number may have", MAX_DIGITS, "digits").at(from..offset(input)));
    }
    Ok(match digits.parse::<u64>() {
        Ok(small) => small.into(),
        Err(_) => digits.parse().expect("the token is all digits"),
    })
}

/// A whole number with an optional sign.
pub fn integer(input: &mut Input<'_>) -> Result<BigInt> {
    let negative = !eat(input, "+") && eat_minus(input);
    Ok(BigInt::from_biguint(if negative { Sign::Minus } else { Sign::Plus }, natural(input)?))
}

/// Runs `inner` one level of brackets deeper, refusing to pass [`MAX_NESTING`].
pub fn nested<'a, T>(input: &mut Input<'a>, inner: impl FnOnce(&mut Input<'a>) -> Result<T>) -> Result<T> {
    if input.depth >= MAX_NESTING {
        return Err(Error::at_most("brackets may nest", MAX_NESTING, "deep").at(next_span(input)));
    }
    input.depth += 1;
    let value = inner(input);
    input.depth -= 1;
    value
}

/// Counts `items` that the text since offset `from` stands for, refusing to pass [`MAX_EXPANSION`] in all.
///
/// ```
/// use solver_support::text;
///
/// let stands_for = |rows| text::parse_all("", |input| text::expand(input, 0, rows));
/// assert!(stands_for(1000).is_ok() && stands_for(text::MAX_EXPANSION + 1).is_err());
/// ```
pub fn expand(input: &mut Input<'_>, from: usize, items: usize) -> Result<()> {
    input.expansion = input.expansion.saturating_add(items);
    if input.expansion > MAX_EXPANSION {
        let error = Error::at_most("an input's numbers may stand for", MAX_EXPANSION, "crossings or rows");
        return Err(error.at(from..offset(input)));
    }
    Ok(())
}

fn next_span(input: &Input<'_>) -> Span {
    offset(input)..offset(input) + rest(input).chars().next().map_or(0, char::len_utf8)
}

fn found(input: &Input<'_>) -> String {
    match rest(input).chars().next() {
        None => "the end of the input".to_owned(),
        Some(c) if c.is_control() => format!("`{}`", c.escape_default()),
        Some(c) => format!("`{c}`"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{ErrorKind, Limit};

    #[test]
    fn integers_take_any_minus_and_any_size() {
        assert_eq!(parse_all("\u{feff} \u{2212}12 ", integer), Ok((-12).into()));
        assert_eq!(parse_all("+18446744073709551616", integer), Ok(BigInt::from(1) << 64));
    }

    #[test]
    fn an_error_points_at_its_cause() {
        let error = parse_all("12 é", natural).unwrap_err();
        assert_eq!((error.to_string().as_str(), error.span()), ("unexpected `é`", Some(3..5)));
        let error = parse_all("-", integer).unwrap_err();
        assert_eq!(error.to_string(), "expected a whole number, found the end of the input");
    }

    #[test]
    fn words_match_in_any_case_and_never_inside_a_character() {
        assert_eq!(parse_all("NIM", |input| Ok(eat(input, "nim"))), Ok(true));
        assert!(parse_all("né", |input| expect(input, "ni")).is_err());
    }

    #[test]
    fn depth_and_digits_are_limited() {
        fn brackets(input: &mut Input<'_>) -> Result<()> {
            if eat(input, "(") { nested(input, brackets) } else { Ok(()) }
        }
        assert_eq!(parse_all(&"(".repeat(MAX_NESTING), brackets), Ok(()));
        let too_deep = parse_all(&"(".repeat(1_000_000), brackets).unwrap_err();
        let too_long = parse_all(&"9".repeat(MAX_DIGITS + 1), natural).unwrap_err();
        assert_eq!([too_deep.kind(), too_long.kind()], [ErrorKind::Limit(Limit::Size); 2]);
    }
}
