//! Gauss codes: classical `Gauss[1,-2,3,-1,2,-3]`, signed `O1+U2+O3+U1+O2+U3+`, and Regina's oriented `+<1 ->2 …`.
//!
//! Crossings are numbered in the order of their labels. A positive label goes over. A shadow needs only the labels.
//! A link has a list for each component, or `;` between their signed tokens.

use std::collections::HashSet;

use solver_support::text::{self, Input};
use solver_support::{Budget, Error, Result, Span};

use super::curve::{Curve, SignedVisit, Visit};
use super::memory::{self, Scratch};
use super::strands::Strands;
use super::tokens::{self, Entry, is_sign, starts_with_digit};
use super::written::Written;
use crate::{Diagram, pace};

pub(super) const PREFIXES: [&str; 2] = ["GaussCode", "Gauss"];

struct Token {
    label: i64,
    is_over: bool,
    /// The crossing's sign in the writhe, if the code gives it.
    is_positive: Option<bool>,
    place: Span,
}

/// Whether a signed or an oriented code comes next, perhaps as a Python list of its tokens.
pub(super) fn comes_next(mut ahead: Input<'_>) -> bool {
    text::eat(&mut ahead, "[");
    token_comes_next(ahead)
}

fn token_comes_next(mut ahead: Input<'_>) -> bool {
    tokens::quote(&mut ahead);
    let rest = text::rest(&ahead);
    let label =
        rest.strip_prefix(['O', 'U', 'o', 'u']).or_else(|| rest.strip_prefix(is_sign)?.strip_prefix(['<', '>']));
    label.is_some_and(starts_with_digit)
}

pub(super) fn read(input: &mut Input<'_>, is_shadow: bool) -> Result<Written> {
    let mut ahead = *input;
    let closer = tokens::open(&mut ahead);
    if !token_comes_next(ahead) {
        return classical(input, is_shadow).and_then(|(code, lengths)| drawn(input, &code, lengths));
    }
    let (mut code, mut lengths, mut scratch) = (Vec::new(), vec![0], Scratch::default());
    while token_comes_next(ahead) {
        let quote = tokens::quote(&mut ahead);
        scratch.push(input, &mut code, token(&mut ahead)?)?;
        text::expect(&mut ahead, quote)?;
        *input = ahead;
        *lengths.last_mut().expect("there is a component") += 1;
        if !text::eat(&mut ahead, ",") && text::eat(&mut ahead, ";") && token_comes_next(ahead) {
            lengths.push(0);
        }
    }
    closer.map_or(Ok(()), |closer| text::expect(input, closer))?;
    drawn(input, &code, lengths)
}

/// The visits, and how many each component makes.
fn classical(input: &mut Input<'_>, is_shadow: bool) -> Result<(Vec<Token>, Vec<usize>)> {
    let mut lists = tokens::lists(input)?;
    // Sage follows the visits with each crossing's sign, in the order of the labels.
    let all: usize = lists.iter().map(Vec::len).sum();
    // A last component `[1,-1]` looks the same, but then no other list has the label 1.
    let has_first_label = lists.iter().rev().skip(1).flatten().any(|entry| entry.value.abs() == 1);
    let are_signs = |signs: &mut Vec<Entry>| {
        has_first_label && all == 3 * signs.len() && signs.iter().all(|sign| sign.value.abs() == 1)
    };
    let signs = lists.pop_if(are_signs);
    let lengths = lists.iter().map(Vec::len).collect();
    Scratch::default().add(input, all * 2 * (size_of::<Entry>() + size_of::<Token>()))?;
    let visits: Vec<_> = lists.into_iter().flatten().collect();
    if signs.is_none() && all > 0 && visits.iter().all(|entry| entry.value >= 0) {
        return Ok((unsigned(visits, is_shadow)?, lengths));
    }
    let token = |Entry { value, place }| {
        if value == 0 {
            return Err(Error::input("label 0 has no sign to say whether it goes over or under").at(place));
        }
        let sign = signs.as_ref().and_then(|signs| signs.get(usize::try_from(value.abs() - 1).ok()?));
        Ok(Token { label: value.abs(), is_over: value > 0, is_positive: sign.map(|sign| sign.value > 0), place })
    };
    Ok((visits.into_iter().map(token).collect::<Result<_>>()?, lengths))
}

/// Labels alone, each taken to go over at its first visit.
fn unsigned(labels: Vec<Entry>, is_shadow: bool) -> Result<Vec<Token>> {
    if !is_shadow {
        return Err(Error::input("this Gauss code has no signs, and each label must go over once and under once")
            .with_help("a label is negative where it goes under; for the shadow, write `shadow(Gauss[…])`"));
    }
    let mut seen = HashSet::new();
    let token = |Entry { value, place }| Token { label: value, is_over: seen.insert(value), is_positive: None, place };
    Ok(labels.into_iter().map(token).collect())
}

fn token(input: &mut Input<'_>) -> Result<Token> {
    let from = text::start(input);
    let head = text::run_of(input, |c| !c.is_ascii_digit());
    let (is_over, label) = (head.starts_with(['O', 'o', '+']), tokens::entry(input)?.value);
    let is_positive = if head.ends_with(['<', '>']) {
        // `<` says that the other strand passes from right to left.
        Some(head.ends_with('<') == is_over)
    } else {
        text::rest(input).starts_with(is_sign).then(|| !text::eat_minus(input) && text::eat(input, "+"))
    };
    Ok(Token { label, is_over, is_positive, place: from..text::offset(input) })
}

fn drawn(input: &Input<'_>, code: &[Token], lengths: Vec<usize>) -> Result<Written> {
    let budget = memory::budget_for(input, code.len() / 2, 5 * size_of::<Token>() + Curve::BYTES_PER_CROSSING)?;
    let mut times: Vec<_> = (0..code.len()).collect();
    times.sort_by_key(|&time| code[time].label);
    let (mut crossing_at, mut signs) = (vec![0; code.len()], Vec::new());
    for (crossing, times) in times.chunk_by(|&a, &b| code[a].label == code[b].label).enumerate() {
        pace::tick(crossing, &budget)?;
        let (first, last) = (&code[times[0]], &code[times[times.len() - 1]]);
        let why = match (times.len(), first.is_positive.zip(last.is_positive)) {
            (1, _) => Some("is used only once, and must be used exactly twice"),
            (3.., _) => Some("is used more than twice, and must be used exactly twice"),
            _ if first.is_over == last.is_over => Some("must go over once and under once"),
            (_, Some((one, other))) if one != other => Some("is given both signs"),
            _ => None,
        };
        if let Some(why) = why {
            let message = format!("label {}, of crossing {}, {why}", first.label, crossing + 1);
            return Err(Error::input(message).at(last.place.clone()));
        }
        times.iter().for_each(|&time| crossing_at[time] = crossing);
        signs.push(first.is_positive.or(last.is_positive));
    }
    let visits = code.iter().zip(&crossing_at).map(|(token, &crossing)| Visit { crossing, is_over: token.is_over });
    let curve = Curve::new(visits.collect())?;
    let firsts: Vec<_> = (0..signs.len()).map(|crossing| curve.times(crossing)[0]).collect();
    let place = |crossing: usize| code[firsts[crossing]].place.clone();
    let is_link = lengths.len() > 1;
    if signs.iter().all(Option::is_none) {
        if is_link {
            return Strands::new(curve, lengths).realise(&budget, place).map(Written::Draft);
        }
        let diagram = curve.realise(&budget, place)?;
        return Ok(Written::Knot(tokens::spelled(&diagram, tokens::code("Gauss", labels(&curve)))));
    }
    if let Some(crossing) = signs.iter().position(Option::is_none) {
        return Err(
            Error::input(format!("crossing {} has no sign, though others have", crossing + 1)).at(place(crossing))
        );
    }
    let are_positive: Vec<_> = signs.into_iter().flatten().collect();
    if is_link {
        let flips = curve.signs(&are_positive);
        return Ok(Written::Draft(Strands::new(curve, lengths).draw(&flips)));
    }
    let diagram = curve
        .draw_signed(&are_positive, &budget)
        .map_err(|error| tokens::help_if_bad(error, "check the crossings' signs, or leave them out"))?;
    Ok(Written::Knot(tokens::spelled(&diagram, signed(&diagram))))
}

fn signed(diagram: &Diagram) -> String {
    let token = |SignedVisit { crossing, is_over, is_positive }| {
        format!("{}{}{}", if is_over { 'O' } else { 'U' }, crossing + 1, if is_positive { '+' } else { '-' })
    };
    format!("Gauss[{}]", SignedVisit::all(diagram).into_iter().map(token).collect::<String>())
}

fn labels(curve: &Curve) -> Vec<i64> {
    curve.visits().iter().map(|visit| (visit.crossing as i64 + 1) * if visit.is_over { 1 } else { -1 }).collect()
}

impl Diagram {
    /// The classical `Gauss[…]`, or `shadow(Gauss[…])`, which reads back as the same knot or shadow. Crossings keep
    /// their numbers, but not always the meaning of `+`.
    ///
    /// Fails if only some crossings are resolved.
    pub fn gauss_code(&self) -> Result<String> {
        pace::unlimited(|budget| self.gauss_code_within(budget))
    }

    /// [`Diagram::gauss_code`], which also fails past the budget.
    pub fn gauss_code_within(&self, budget: &Budget) -> Result<String> {
        tokens::whole_code(self, "Gauss code", budget, || Ok(tokens::code("Gauss", labels(&Curve::of(self, budget)?))))
    }

    /// `Gauss[O1+U2+…]`, or its `shadow(…)`. The signs fix the picture, and so the handedness.
    ///
    /// Fails if only some crossings are resolved.
    pub fn signed_gauss_code(&self, budget: &Budget) -> Result<String> {
        tokens::whole_code(self, "Gauss code", budget, || Ok(signed(self)))
    }
}
