//! Brackets, lists and spellings, as the codes share them.

use std::fmt::{Display, Write};

use num_traits::ToPrimitive;
use solver_support::text::{self, Input, MINUS_SIGNS};
use solver_support::{Budget, Error, ErrorKind, Result, Span};

use super::curve::Curve;
use super::memory::Scratch;
use crate::assembly::Algebraic;
use crate::diagram::{Draft, Spelling};
use crate::{Choice, Diagram};

pub(super) const OPENERS: [char; 3] = ['[', '(', '{'];

/// A number of a code, and where it is written.
pub(super) struct Entry {
    pub(super) value: i64,
    pub(super) place: Span,
}

/// Takes one of `words`, if a bracket or a colon follows it.
pub(super) fn prefix(input: &mut Input<'_>, words: &[&str]) -> bool {
    words.iter().any(|word| {
        let mut ahead = *input;
        let is_prefix = text::eat(&mut ahead, word) && matches!(text::peek(&mut ahead), Some('[' | '(' | '{' | ':'));
        if is_prefix {
            *input = ahead;
        }
        is_prefix
    })
}

/// Takes an opening bracket of any kind, and gives the one that will close it.
pub(super) fn open(input: &mut Input<'_>) -> Option<&'static str> {
    [("[", "]"), ("(", ")"), ("{", "}")].into_iter().find(|(opener, _)| text::eat(input, opener)).map(|pair| pair.1)
}

/// Takes the quote that opens a Python string, if there is one, and gives what will close it.
pub(super) fn quote(input: &mut Input<'_>) -> &'static str {
    ["'", "\""].into_iter().find(|quote| text::eat(input, quote)).unwrap_or_default()
}

pub(super) fn in_parentheses<'a, T>(
    input: &mut Input<'a>,
    inner: impl FnOnce(&mut Input<'a>) -> Result<T>,
) -> Result<T> {
    text::expect(input, "(")?;
    let value = text::nested(input, inner)?;
    text::expect(input, ")")?;
    Ok(value)
}

pub(super) fn separator(input: &mut Input<'_>) -> bool {
    text::eat(input, ",") || text::eat(input, ";")
}

/// The items up to and including `closer`, separated by commas, semicolons or spaces. A last comma may dangle.
pub(super) fn items<'a>(
    input: &mut Input<'a>,
    closer: &str,
    mut item: impl FnMut(&mut Input<'a>) -> Result<()>,
) -> Result<()> {
    while !text::eat(input, closer) {
        if matches!(text::peek(input), None | Some(']' | ')' | '}')) {
            return Err(text::expected(input, &format!("`{closer}`")));
        }
        item(input)?;
        separator(input);
    }
    Ok(())
}

pub(super) fn is_sign(c: char) -> bool {
    c == '+' || MINUS_SIGNS.contains(&c)
}

pub(super) fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

/// Whether a number comes next, with its sign touching it.
pub(super) fn number_comes_next(input: &mut Input<'_>) -> bool {
    text::skip_space(input);
    starts_with_digit(text::rest(input).strip_prefix(is_sign).unwrap_or(text::rest(input)))
}

/// Whether two numbers come next, with no bracket or prefix before them.
pub(super) fn bare_numbers_come_next(mut ahead: Input<'_>) -> bool {
    let has_first = number_comes_next(&mut ahead) && text::integer(&mut ahead).is_ok();
    separator(&mut ahead);
    has_first && number_comes_next(&mut ahead)
}

/// Takes such numbers, and gives their refusal.
pub(super) fn bare_numbers(input: &mut Input<'_>) -> Error {
    let from = text::start(input);
    entries(input).err().unwrap_or_else(|| {
        Error::input("these numbers don't say which code they are")
            .at(from..text::offset(input))
            .with_help("twist regions go in brackets, and any other code after its prefix, as in `DT[4,6,2]`")
    })
}

pub(super) fn entry(input: &mut Input<'_>) -> Result<Entry> {
    let from = text::start(input);
    let value = text::integer(input)?.to_i64().filter(|&value| value != i64::MIN);
    let place = from..text::offset(input);
    match value {
        Some(value) => Ok(Entry { value, place }),
        None => Err(Error::input("this number is too large for a code").at(place)),
    }
}

/// One list of numbers, in brackets or bare.
pub(super) fn entries(input: &mut Input<'_>) -> Result<Vec<Entry>> {
    counted_entries(input, &mut Scratch::default())
}

fn counted_entries(input: &mut Input<'_>, scratch: &mut Scratch) -> Result<Vec<Entry>> {
    let mut list = Vec::new();
    if let Some(closer) = open(input) {
        items(input, closer, |input| entry(input).and_then(|entry| scratch.push(input, &mut list, entry)))?;
        return Ok(list);
    }
    loop {
        let next = entry(input)?;
        scratch.push(input, &mut list, next)?;
        let mut ahead = *input;
        separator(&mut ahead);
        if !number_comes_next(&mut ahead) {
            return Ok(list);
        }
        *input = ahead;
    }
}

/// One list of numbers, or a list of lists, however many brackets enclose it.
pub(super) fn lists(input: &mut Input<'_>) -> Result<Vec<Vec<Entry>>> {
    counted_lists(input, &mut Scratch::default())
}

fn counted_lists(input: &mut Input<'_>, scratch: &mut Scratch) -> Result<Vec<Vec<Entry>>> {
    let mut ahead = *input;
    let Some(closer) = open(&mut ahead).filter(|_| text::peek(&mut ahead).is_some_and(|c| OPENERS.contains(&c))) else {
        // Even a short list has room for four.
        scratch.add(input, 2 * size_of::<Vec<Entry>>() + 4 * size_of::<Entry>())?;
        return Ok(vec![counted_entries(input, scratch)?]);
    };
    *input = ahead;
    let mut all = Vec::new();
    items(input, closer, |input| {
        text::nested(input, |input| counted_lists(input, scratch)).map(|inner| all.extend(inner))
    })?;
    Ok(all)
}

/// `name[a,b,c]`.
pub(super) fn code(name: &str, values: impl IntoIterator<Item = impl Display>) -> String {
    format!("{name}[{}]", joined(values, ","))
}

pub(super) fn joined(values: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let mut text = String::new();
    for value in values {
        let separator = if text.is_empty() { "" } else { separator };
        write!(text, "{separator}{value}").expect("a string takes any write");
    }
    text
}

fn spelling(text: String, choices: &[Option<Choice>]) -> Spelling {
    let of_shadow = if choices.iter().all(Option::is_none) { text.clone() } else { format!("shadow({text})") };
    Spelling { text: text.into(), of_shadow: of_shadow.into(), mosaic: None }
}

/// `diagram`, printed as `text`, which must read back as it.
pub(super) fn spelled(diagram: &Diagram, text: String) -> Diagram {
    diagram.spelled(spelling(text, diagram.choices()))
}

/// The same for a draft.
pub(super) fn spelled_draft(draft: Draft, text: String) -> Draft {
    Draft { spelling: Some(spelling(text, &draft.choices)), ..draft }
}

/// The closure of `tangle`, printed as `text`. `scratch` has counted the tangle.
pub(super) fn closure(input: &Input<'_>, scratch: &mut Scratch, tangle: &Algebraic, text: String) -> Result<Draft> {
    scratch.add(input, tangle.closure_bytes()? + 4 * text.len())?;
    Ok(spelled_draft(tangle.draft()?, text))
}

/// Adds `help` unless it was the budget that stopped the work.
pub(super) fn help_if_bad(error: Error, help: &str) -> Error {
    if matches!(error.kind(), ErrorKind::Input | ErrorKind::NotAPosition) { error.with_help(help) } else { error }
}

/// A finished diagram or a shadow, in a code that has no way to mark one crossing as unresolved.
pub(super) fn whole_code(
    diagram: &Diagram,
    name: &str,
    budget: &Budget,
    code: impl FnOnce() -> Result<String>,
) -> Result<String> {
    let is_finished = diagram.precrossings() == 0;
    if !is_finished && !diagram.is_shadow() {
        return Err(Error::input(format!("a {name} can't hold resolved crossings and precrossings together"))
            .with_help("a PD code holds both"));
    }
    budget.require_memory((diagram.crossings() * Curve::BYTES_PER_CROSSING) as u64, "writing this code")?;
    let code = code()?;
    budget.check()?;
    Ok(if is_finished { code } else { format!("shadow({code})") })
}
