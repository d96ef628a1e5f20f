//! Reading a sum of games. Each ruleset reads what is inside its own brackets.

use std::str::FromStr;

use solver_support::text::{self, Input};
use solver_support::{Context, Error, Result};

use crate::game::{Part, Rules};
use crate::rulesets::{Braces, Chomp, Chop, Heap, Nim, OwnGame, Subgames, Vertex, Welter, Wythoff};
use crate::sizes::{size, sizes};
use crate::{Game, HeapRules};

type Reader = fn(&mut Input<'_>) -> Result<Game>;

const RULESETS: [(&str, Reader); 16] = [
    ("nim", |input| each_size(input, Nim::heap)),
    ("bricks", |input| heaps(HeapRules::bricks(), input)),
    ("pub", |input| heaps(HeapRules::bricks(), input)),
    ("kayles", |input| heaps(HeapRules::kayles(), input)),
    ("knots", |input| heaps(HeapRules::knots(), input)),
    ("daisies", |input| heaps(HeapRules::knots(), input)),
    ("grundy", |input| heaps(HeapRules::grundy(), input)),
    ("octal", |input| heaps_after_rules(HeapRules::parse_octal(input)?, input)),
    ("subtraction", |input| heaps_after_rules(HeapRules::parse_subtraction(input)?, input)),
    ("chop", |input| single(input, Chop::parse)),
    ("chomp", |input| single(input, Chomp::parse)),
    ("wythoff", |input| single(input, Wythoff::parse)),
    ("welter", |input| single(input, Welter::parse)),
    ("graph", |input| single(input, Vertex::parse)),
    ("game", |input| single(input, OwnGame::parse)),
    ("let", Subgames::parse),
];

impl Game {
    /// Reads a game within the context's budget, opening only the files that it allows.
    ///
    /// ```
    /// use impartial::solver_support::Context;
    /// use impartial::{Budget, Game};
    ///
    /// let context = Context::new(&Budget::default().with_memory(10_000));
    /// assert_eq!(Game::parse_in("nim(3) + nim(4)", &context)?.to_string(), "nim(3,4)");
    /// assert!(Game::parse_in("chomp(5000x2)", &context).is_err());
    /// # Ok::<(), impartial::Error>(())
    /// ```
    pub fn parse_in(text: &str, context: &Context) -> Result<Self> {
        text::parse_in(text, context, Self::parse)
    }

    /// Reads one position of a named ruleset, such as `nim(3,4)`, if such a name comes next. This lets another
    /// grammar take impartial games among its own.
    ///
    /// ```
    /// use impartial::Game;
    /// use impartial::solver_support::text::parse_all;
    ///
    /// assert_eq!(parse_all("nim(3,4)", Game::parse_named)?, Some("nim(3,4)".parse()?));
    /// assert_eq!(parse_all("", Game::parse_named)?, None);
    /// # Ok::<(), impartial::Error>(())
    /// ```
    pub fn parse_named(input: &mut Input<'_>) -> Result<Option<Self>> {
        let mut ahead = *input;
        text::skip_space(&mut ahead);
        let word = text::run_of(&mut ahead, char::is_alphabetic);
        let Some((_, read)) = RULESETS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)) else {
            return Ok(None);
        };
        *input = ahead;
        text::expect(input, "(")?;
        let game = read(input)?;
        text::expect(input, ")")?;
        Ok(Some(game))
    }

    pub(crate) fn parse(input: &mut Input<'_>) -> Result<Self> {
        let mut sum = summand(input)?;
        while text::eat(input, "+") {
            sum = sum + summand(input)?;
        }
        Ok(sum)
    }
}

fn summand(input: &mut Input<'_>) -> Result<Game> {
    if text::eat(input, "*") || text::eat(input, "∗") {
        let has_size = text::rest(input).starts_with(|c: char| c.is_ascii_digit());
        return single(input, |input| Ok(Nim::star(if has_size { size(input)? } else { 1 })));
    }
    if text::eat(input, "{") {
        return single(input, |input| text::nested(input, |input| Braces::parse(input, Game::parse)));
    }
    if text::eat(input, "(") {
        let sum = text::nested(input, Game::parse)?;
        return text::expect(input, ")").map(|()| sum);
    }
    if text::rest(input)
        .strip_prefix('0')
        .is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit() || c == '.'))
    {
        text::expect(input, "0")?;
        return single(input, |_| Ok(Nim::star(0)));
    }
    Game::parse_named(input)?.ok_or_else(|| {
        let names: Vec<_> = RULESETS.iter().map(|(name, _)| *name).collect();
        text::expected(input, "a game such as `nim(3,4)`, `*2` or `{*0,*1}`")
            .with_help(format!("the rulesets are {}", names.join(", ")))
    })
}

fn heaps_after_rules(rules: HeapRules, input: &mut Input<'_>) -> Result<Game> {
    if !text::eat(input, ";") {
        return Err(text::expected(input, "`;` and then the heaps"));
    }
    heaps(rules, input)
}

fn heaps(rules: HeapRules, input: &mut Input<'_>) -> Result<Game> {
    each_size(input, |size| Heap { rules: rules.clone(), size })
}

fn each_size<R: Rules>(input: &mut Input<'_>, heap: impl Fn(u64) -> R) -> Result<Game> {
    sizes(input)?.into_iter().map(|size| counted(input, heap(size))).collect()
}

fn single<'a, R: Rules>(input: &mut Input<'a>, read: impl FnOnce(&mut Input<'a>) -> Result<R>) -> Result<Game> {
    let position = read(input)?;
    counted(input, position).map(Game::from)
}

/// Counts the memory of a summand. Any list that the position holds was counted as it was read.
fn counted<R: Rules>(input: &Input<'_>, position: R) -> Result<Part> {
    /// Two reference counts and the allocator's header.
    const BYTES_PER_ALLOCATION: usize = 32;
    // A sum holds its summands twice over while it is joined to another.
    text::reserve(input, (BYTES_PER_ALLOCATION + size_of::<R>() + 2 * size_of::<Part>()) as u64)?;
    Ok(Part::new(position))
}

impl FromStr for Game {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        text::parse_all(text, Self::parse)
    }
}
