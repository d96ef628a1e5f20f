//! Dowker–Thistlethwaite codes: `DT[4,6,2]`, `DT[bca]`, and SnapPy's `DT[cacbca.110]` and `DT:[(4,6,2)], [1,1,0]`.
//!
//! Entry `i` is the even visit to the crossing of visit `2i - 1`, and is negative if it goes over. A link has a list for
//! each component, and its visits are numbered on from one to the next.

use solver_support::text::{self, Input};
use solver_support::{Budget, Error, Result, Span};

use super::curve::{Curve, SignedVisit, Visit};
use super::memory::{self, Scratch};
use super::strands::Strands;
use super::tokens::{self, Entry};
use super::written::Written;
use crate::{Diagram, pace};

pub(super) const PREFIXES: [&str; 2] = ["DTCode", "DT"];

pub(super) struct Code {
    pub(super) entries: Vec<Entry>,
    /// How many entries each component has.
    pub(super) lengths: Vec<usize>,
    pub(super) flips: Option<Vec<Entry>>,
}

/// Whether SnapPy's `[(4, 6, 2)]` comes next, perhaps in a pair with its flips. A PD code would repeat its labels.
pub(super) fn comes_next(mut ahead: Input<'_>) -> bool {
    text::eat(&mut ahead, "(");
    if !text::eat(&mut ahead, "[") || text::peek(&mut ahead) != Some('(') {
        return false;
    }
    // `[(2)]` is twist regions, and Python prints a tuple of one as `(2,)`.
    let has_comma = text::rest(&ahead).bytes().find(|byte| b",)".contains(byte)) == Some(b',');
    let mut labels = Vec::new();
    while has_comma && text::peek(&mut ahead) == Some('(') {
        let Ok(entries) = tokens::entries(&mut ahead) else { return false };
        labels.extend(entries.iter().map(|entry| entry.value));
        // Nearly every PD code is known by its first crossing.
        if entries.iter().any(|entry| entry.value % 2 != 0) {
            return false;
        }
        tokens::separator(&mut ahead);
    }
    are_labels(&labels) && text::peek(&mut ahead) == Some(']')
}

/// Whether these are the even numbers from 2 on, each once and with any sign.
pub(super) fn are_labels(values: &[i64]) -> bool {
    let mut sorted: Vec<_> = values.iter().map(|value| value.abs()).collect();
    sorted.sort_unstable();
    !sorted.is_empty() && sorted.into_iter().eq((1..=values.len() as i64).map(|index| 2 * index))
}

pub(super) fn read(input: &mut Input<'_>) -> Result<Written> {
    let mut ahead = *input;
    let closer = tokens::open(&mut ahead);
    let code = if text::peek(&mut ahead).is_some_and(|c| c.is_ascii_alphabetic()) {
        *input = ahead;
        let code = alphabetic(input)?;
        closer.map_or(Ok(()), |closer| text::expect(input, closer))?;
        code
    } else {
        numeric(input)?
    };
    drawn(input, code)
}

pub(super) fn drawn(input: &Input<'_>, Code { entries, lengths, flips }: Code) -> Result<Written> {
    let budget = memory::budget_for(input, entries.len(), 4 * size_of::<Entry>() + Curve::BYTES_PER_CROSSING)?;
    let (curve, place) = (curve(&entries)?, |crossing: usize| entries[crossing].place.clone());
    let flips: Option<Vec<_>> = flips.map(|flips| flips.iter().map(|flip| flip.value == 1).collect());
    if let Some(flips) = flips.as_ref().filter(|flips| flips.len() != entries.len()) {
        return Err(Error::input(format!("{} crossings need as many flips, not {}", entries.len(), flips.len())));
    }
    if lengths.len() > 1 {
        let strands = Strands::new(curve, lengths.iter().map(|length| 2 * length).collect());
        return flips
            .map_or_else(|| strands.realise(&budget, place), |flips| Ok(strands.draw(&flips)))
            .map(Written::Draft);
    }
    let values = || entries.iter().map(|entry| entry.value);
    let Some(flips) = flips else {
        return Ok(Written::Knot(tokens::spelled(&curve.realise(&budget, place)?, tokens::code("DT", values()))));
    };
    let diagram = curve
        .draw(&flips, &budget)
        .map_err(|error| tokens::help_if_bad(error, "leave the flips out, and they are worked out from the code"))?;
    let bits = tokens::joined(flips.into_iter().map(u8::from), ",");
    Ok(Written::Knot(tokens::spelled(&diagram, format!("DT[({}),[{bits}]]", tokens::joined(values(), ",")))))
}

fn numeric(input: &mut Input<'_>) -> Result<Code> {
    let are_flips = |list: &[Entry]| !list.is_empty() && list.iter().all(|entry| matches!(entry.value, 0 | 1));
    let mut ahead = *input;
    let is_snappy = text::eat(&mut ahead, "[") && text::eat(&mut ahead, "(");
    let mut lists = tokens::lists(input)?;
    ahead = *input;
    if is_snappy
        && text::eat(&mut ahead, ",")
        && text::peek(&mut ahead) == Some('[')
        && let Ok(flips) = tokens::entries(&mut ahead)
        && are_flips(&flips)
    {
        *input = ahead;
        lists.push(flips);
    }
    let flips = if lists.len() > 1 { lists.pop_if(|last| are_flips(last)) } else { None };
    let lengths = lists.iter().map(Vec::len).collect();
    Ok(Code { entries: lists.into_iter().flatten().collect(), lengths, flips })
}

fn alphabetic(input: &mut Input<'_>) -> Result<Code> {
    let mut letters = characters(
        input,
        |c| c.is_ascii_alphabetic(),
        |letter| i64::from(letter.to_ascii_lowercase() - b'a' + 1) * if letter.is_ascii_uppercase() { -1 } else { 1 },
    )?;
    let mut lengths = vec![letters.len()];
    // SnapPy starts with the numbers of crossings, of components, and of each one's crossings. That repeats a letter
    // and adds to the length, so no plain code looks the same.
    if let [crossings, components, rest @ ..] = &letters[..]
        && let Ok(components @ 1..) = usize::try_from(components.value)
        && rest.len() as i64 == components as i64 + crossings.value
        && crossings.value > 0
        && rest[..components].iter().all(|size| size.value > 0)
        && rest[..components].iter().map(|size| size.value).sum::<i64>() == crossings.value
    {
        lengths = letters.drain(..2 + components).skip(2).map(|size| size.value as usize).collect();
    }
    letters.iter_mut().for_each(|letter| letter.value *= 2);
    let has_flips = text::rest(input).starts_with('.') && text::eat(input, ".");
    let flips =
        has_flips.then(|| characters(input, |c| matches!(c, '0' | '1'), |bit| i64::from(bit - b'0'))).transpose()?;
    Ok(Code { entries: letters, lengths, flips })
}

fn characters(input: &mut Input<'_>, accept: fn(char) -> bool, value: fn(u8) -> i64) -> Result<Vec<Entry>> {
    let (from, run) = (text::offset(input), text::run_of(input, accept));
    Scratch::default().add(input, run.len().saturating_mul(size_of::<Entry>()))?;
    Ok(run.bytes().zip(from..).map(|(c, at)| Entry { value: value(c), place: at..at + 1 }).collect())
}

fn curve(entries: &[Entry]) -> Result<Curve> {
    let mut visits = vec![None; 2 * entries.len()];
    for (crossing, Entry { value, place }) in entries.iter().enumerate() {
        let bad = |why: String| {
            Error::input(format!("label {} at crossing {} {why}", value.abs(), crossing + 1)).at(Span::clone(place))
        };
        let label = usize::try_from(value.abs()).unwrap_or(usize::MAX);
        if label % 2 == 1 || !(2..=visits.len()).contains(&label) {
            return Err(bad(format!("is not one of this DT code's even numbers, 2 to {}", visits.len())));
        }
        if let Some(earlier) = visits[label - 1].replace(Visit { crossing, is_over: *value < 0 }) {
            return Err(bad(format!("is already used at crossing {}", earlier.crossing + 1)));
        }
        visits[2 * crossing] = Some(Visit { crossing, is_over: *value > 0 });
    }
    Curve::new(visits.into_iter().flatten().collect())
}

impl Diagram {
    /// `DT[…]`, or `shadow(DT[…])`, which reads back as the same knot or shadow with its crossings numbered afresh.
    ///
    /// Fails if only some crossings are resolved.
    pub fn dt_code(&self) -> Result<String> {
        pace::unlimited(|budget| self.dt_code_within(budget))
    }

    /// [`Diagram::dt_code`], which also fails past the budget.
    pub fn dt_code_within(&self, budget: &Budget) -> Result<String> {
        tokens::whole_code(self, "DT code", budget, || Ok(tokens::code("DT", labels(&Curve::of(self, budget)?))))
    }

    /// SnapPy's `DT:[(4,6,2)], [0,1,0]`, or its `shadow(…)`. The flips fix the picture, and so the handedness.
    ///
    /// Fails if only some crossings are resolved.
    pub fn dt_code_with_flips(&self, budget: &Budget) -> Result<String> {
        tokens::whole_code(self, "DT code", budget, || {
            let visits = SignedVisit::all(self);
            let curve = Curve::new(visits.iter().map(SignedVisit::unsigned).collect())?;
            let flip = |odd: &SignedVisit| u8::from(odd.is_positive != visits[curve.times(odd.crossing)[0]].is_over);
            let (labels, flips) = (tokens::joined(labels(&curve), ","), visits.iter().step_by(2).map(flip));
            Ok(match self.crossings() {
                0 => "DT[]".to_owned(),
                1 => format!("DT:[({labels},)], {}", tokens::code("", flips)),
                _ => format!("DT:[({labels})], {}", tokens::code("", flips)),
            })
        })
    }
}

pub(super) fn labels(curve: &Curve) -> impl Iterator<Item = i64> {
    curve.visits().iter().step_by(2).map(|odd| {
        let even = curve.times(odd.crossing).into_iter().find(|time| time % 2 == 1).unwrap_or(0) as i64 + 1;
        if odd.is_over { even } else { -even }
    })
}
