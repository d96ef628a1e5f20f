//! The grammar of expressions in V.

use solver_support::text::{self, Input};
use solver_support::{Context, Result};

use crate::class::{no_options, require_parity};
use crate::{Class, Game, Parity};

/// The class of an expression such as `{u,k} + 3*E`.
///
/// | form | meaning |
/// | --- | --- |
/// | `u`, `k`, `*`, `E` | those games; the letters in either case |
/// | `e0` … `e18`, `o0` … `o18` | a class by name; lower case only, since `O1` starts a Gauss code |
/// | `{A,B}` | a set of options |
/// | `{A,B\|C}` | the Knotter's options, then the Unknotter's |
/// | `A + B`, `A # B` | a sum |
/// | `3*A` | a sum of copies of one summand |
///
/// Any other summand goes to `foreign_atom`, which must read exactly one or fail. So does a longer word such as
/// `K11n34`, and a word before `(`, `[` or `:`.
///
/// # Errors
///
/// Malformed text, an empty set of options, options of both parities, braces nested deeper than
/// [`text::MAX_NESTING`], and the errors of `foreign_atom`.
pub fn evaluate(text: &str, foreign_atom: impl FnMut(&mut Input<'_>) -> Result<Class>) -> Result<Class> {
    text::parse_all(text, |input| Grammar { foreign_atom, tokens: 0 }.sum(input))
}

/// The same as [`evaluate`], within the context's budget. `foreign_atom` gets that budget from [`text::budget`].
pub fn evaluate_in(
    text: &str,
    context: &Context,
    foreign_atom: impl FnMut(&mut Input<'_>) -> Result<Class>,
) -> Result<Class> {
    text::parse_in(text, context, |input| Grammar { foreign_atom, tokens: 0 }.sum(input))
}

/// A small big integer and its place in a list.
const BYTES_PER_COUNT: u64 = 56;

/// The clock is read once for this many summands and counts.
const TOKENS_BETWEEN_CHECKS: u64 = 256;

struct Grammar<F> {
    foreign_atom: F,
    tokens: u64,
}

impl<F: FnMut(&mut Input<'_>) -> Result<Class>> Grammar<F> {
    fn sum(&mut self, input: &mut Input<'_>) -> Result<Class> {
        let mut sum = self.summand(input)?;
        while text::eat(input, "+") || text::eat(input, "#") {
            sum += self.summand(input)?;
        }
        Ok(sum)
    }

    fn summand(&mut self, input: &mut Input<'_>) -> Result<Class> {
        self.count_token(input)?;
        let mut counts = Vec::new();
        while starts_repeat(*input) {
            self.count_token(input)?;
            let count = text::natural(input)?;
            text::reserve(input, BYTES_PER_COUNT + count.bits() / 8)?;
            counts.push(count);
            text::expect(input, "*")?;
        }
        Ok(counts.iter().fold(self.atom(input)?, Class::times_big))
    }

    fn count_token(&mut self, input: &Input<'_>) -> Result<()> {
        self.tokens += 1;
        if self.tokens.is_multiple_of(TOKENS_BETWEEN_CHECKS) { text::budget(input).check() } else { Ok(()) }
    }

    fn atom(&mut self, input: &mut Input<'_>) -> Result<Class> {
        match text::peek(input) {
            None | Some(',' | '|' | '}' | '#') => Err(text::expected(input, "a game")),
            Some('{') => text::nested(input, |input| self.braces(input)),
            Some('*') => text::expect(input, "*").map(|()| Class::STAR),
            Some(_) => named(input)?.map_or_else(|| (self.foreign_atom)(input), Ok),
        }
    }

    fn braces(&mut self, input: &mut Input<'_>) -> Result<Class> {
        text::expect(input, "{")?;
        let mut parity = None;
        let knotter = self.options(input, &mut parity)?;
        let (class, closers) = if text::eat(input, "|") {
            (Class::of_sides(knotter, self.options(input, &mut parity)?), "`,` or `}`")
        } else {
            (Class::of_options(knotter), "`,`, `|` or `}`")
        };
        if text::eat(input, "}") { class } else { Err(text::expected(input, closers)) }
    }

    /// One player's options. `parity` is that of the first option in the braces.
    fn options(&mut self, input: &mut Input<'_>, parity: &mut Option<Parity>) -> Result<Vec<Class>> {
        if matches!(text::peek(input), Some('|' | '}')) {
            let here = text::offset(input);
            return Err(no_options().at(here..here + 1));
        }
        let mut options = Vec::new();
        loop {
            let from = text::start(input);
            let source = text::rest(input);
            let option = self.sum(input)?;
            require_parity(*parity.get_or_insert(option.parity()), option)
                .map_err(|error| error.at(from..from + source[..text::offset(input) - from].trim_end().len()))?;
            if !options.contains(&option) {
                options.push(option);
            }
            if !text::eat(input, ",") {
                return Ok(options);
            }
        }
    }
}

/// Whether a count and `*` come next. Other digits may start a knot's name.
fn starts_repeat(mut ahead: Input<'_>) -> bool {
    text::skip_space(&mut ahead);
    !text::run_of(&mut ahead, |c| c.is_ascii_digit()).is_empty() && text::eat(&mut ahead, "*")
}

/// Takes the next word if it names a game or a class.
fn named(input: &mut Input<'_>) -> Result<Option<Class>> {
    let mut ahead = *input;
    let word = text::run_of(&mut ahead, |c| c.is_alphanumeric() || c == '_');
    let span = text::offset(input)..text::offset(&ahead);
    if matches!(text::peek(&mut ahead), Some('(' | '[' | ':')) {
        return Ok(None);
    }
    let class = match word.as_bytes() {
        b"u" | b"U" => Class::U,
        b"k" | b"K" => Class::K,
        b"e" | b"E" => Game::e().class(),
        [b'e' | b'o', digits @ ..] if !digits.is_empty() && digits.iter().all(u8::is_ascii_digit) => {
            word.parse::<Class>().map_err(|error| error.at(span))?
        }
        _ => return Ok(None),
    };
    *input = ahead;
    Ok(Some(class))
}
