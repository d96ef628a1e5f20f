//! Planar diagram codes: `PD[X[1,4,2,5],…]`, `[[1,5,2,4],…]`, `[(5,2,0,3),…]` and `X1425 X3641 …`.
//!
//! A crossing lists its edges counterclockwise from either end of the lower strand. The game ignores orientation, so
//! the crossings need not agree on which end that is.

use std::fmt;

use solver_support::text::{self, Input, MINUS_SIGNS};
use solver_support::{Budget, Error, Result, Span};

use super::memory::{self, Scratch};
use super::tokens;
use crate::diagram::Draft;
use crate::{Choice, Dart, Diagram, PlanarMap, pace};

pub(super) const PREFIXES: [&str; 1] = ["PD"];

/// Four labels in a list that may grow, two in a hash table, and the diagram.
const BYTES_PER_CROSSING: usize = 12 * size_of::<Label<'_>>() + 32 + Diagram::BUILDING_BYTES_PER_CROSSING;

/// Whether a code without a prefix comes next. `[(3),…` is rational, and `[(3,1,…` is not.
pub(super) fn comes_next(mut ahead: Input<'_>) -> bool {
    let is_enclosed = tokens::open(&mut ahead).is_some();
    if head_comes_next(ahead) {
        return true;
    }
    match tokens::open(&mut ahead) {
        Some(")") if is_enclosed => {
            let has_label = label(&mut ahead).is_ok();
            tokens::separator(&mut ahead);
            has_label && label(&mut ahead).is_ok()
        }
        inner => is_enclosed && inner.is_some(),
    }
}

fn head_comes_next(mut ahead: Input<'_>) -> bool {
    (head(&mut ahead).is_some() || text::eat(&mut ahead, "Loop"))
        && text::peek(&mut ahead).is_some_and(|c| is_digit(c) || "[({_<".contains(c))
}

/// A plain digit or a subscript one.
fn is_digit(c: char) -> bool {
    c.is_ascii_digit() || ('₀'..='₉').contains(&c)
}

/// Takes `X` or `Pre`, and gives the crossing's choice.
fn head(input: &mut Input<'_>) -> Option<Option<Choice>> {
    if text::eat(input, "Pre") { Some(None) } else { text::eat(input, "X").then_some(Some(Choice::Plus)) }
}

/// An edge's name, without leading zeros. Shorter names sort first, as numbers do.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Label<'a> {
    is_negative: bool,
    length: usize,
    name: &'a str,
}

impl<'a> Label<'a> {
    fn new(is_negative: bool, written: &'a str) -> Self {
        let name = Some(written.trim_start_matches('0')).filter(|name| !name.is_empty()).unwrap_or("0");
        Self { is_negative, length: name.len(), name }
    }
}

impl fmt::Display for Label<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{:.40}", if self.is_negative { "-" } else { "" }, self.name)
    }
}

fn label<'a>(input: &mut Input<'a>) -> Result<Label<'a>> {
    text::skip_space(input);
    let quote = text::run_of(input, |c| matches!(c, '\'' | '"'));
    let is_negative = text::rest(input).starts_with(MINUS_SIGNS) && text::eat_minus(input);
    let written = text::run_of(input, |c| c.is_alphanumeric() || c == '_');
    if written.is_empty() {
        return Err(text::expected(input, "an edge's label"));
    }
    if !quote.is_empty() {
        text::expect(input, quote)?;
    }
    Ok(Label::new(is_negative, written))
}

#[derive(Default)]
struct Reader<'a> {
    labels: Vec<Label<'a>>,
    choices: Vec<Option<Choice>>,
    places: Vec<Span>,
    loops: u32,
    scratch: Scratch,
}

pub(super) fn read(input: &mut Input<'_>) -> Result<Draft> {
    let mut reader = Reader::default();
    reader.crossings(input)?;
    let budget = memory::budget_for(input, reader.choices.len(), BYTES_PER_CROSSING)?;
    let draft =
        Draft::from_labels(&reader.labels, reader.choices, &budget, |crossing| reader.places[crossing].clone())?;
    // With no crossing the draft already has a circle.
    Ok(Draft { map: draft.map.beside_circles(reader.loops.saturating_sub(draft.map.circles() as u32)), ..draft })
}

impl<'a> Reader<'a> {
    fn crossings(&mut self, input: &mut Input<'a>) -> Result<()> {
        let is_one_crossing = |mut ahead: Input<'_>| {
            head_comes_next(ahead)
                || tokens::open(&mut ahead).is_some() && !head_comes_next(ahead) && label(&mut ahead).is_ok()
        };
        if is_one_crossing(*input) {
            while is_one_crossing(*input) {
                self.crossing(input)?;
                let mut ahead = *input;
                if tokens::separator(&mut ahead) && is_one_crossing(ahead) {
                    *input = ahead;
                }
            }
            return Ok(());
        }
        let closer = tokens::open(input).ok_or_else(|| text::expected(input, "a crossing such as `X[1,4,2,5]`"))?;
        tokens::items(input, closer, |input| text::nested(input, |input| self.crossings(input)))
    }

    fn crossing(&mut self, input: &mut Input<'a>) -> Result<()> {
        // The Knot Atlas's circle that meets nothing.
        if text::eat(input, "Loop") {
            Diagram::require_size(self.loops as usize + 1)?;
            self.loops += 1;
            return text::expect(input, "[").and_then(|()| label(input)).and_then(|_| text::expect(input, "]"));
        }
        let (from, first) = (text::start(input), self.labels.len());
        Diagram::require_size(self.choices.len() + 1)?;
        self.choices.push(head(input).unwrap_or(Some(Choice::Plus)));
        // The Knot Atlas sets the labels as a subscript.
        text::eat(input, "_");
        let is_html = text::eat(input, "<sub>");
        if let Some(closer) = tokens::open(input) {
            tokens::items(input, closer, |input| label(input).and_then(|label| self.push(input, label)))?;
        } else {
            self.subscript(input)?;
        }
        if is_html {
            text::expect(input, "</sub>")?;
        }
        if let [Label { is_negative: false, length: 4, name }] = self.labels[first..] {
            self.labels.pop();
            self.push_digits(input, name)?;
        }
        let (count, place) = (self.labels.len() - first, from..text::offset(input));
        if count != 4 {
            let (crossing, plural) = (self.choices.len(), if count == 1 { "" } else { "s" });
            return Err(
                Error::input(format!("crossing {crossing} has {count} label{plural}, and needs four")).at(place)
            );
        }
        self.places.push(place);
        Ok(())
    }

    /// `1425` or `5,10,6,1`.
    fn subscript(&mut self, input: &mut Input<'a>) -> Result<()> {
        let digits = |input: &mut Input<'a>| text::run_of(input, is_digit);
        let continues = |input: &Input<'_>| {
            text::rest(input).strip_prefix(',').is_some_and(|rest| rest.trim_start().starts_with(is_digit))
        };
        let first = digits(input);
        if !continues(input) {
            return self.push_digits(input, first);
        }
        self.push(input, Label::new(false, first))?;
        while continues(input) {
            text::expect(input, ",")?;
            text::skip_space(input);
            let next = digits(input);
            self.push(input, Label::new(false, next))?;
        }
        Ok(())
    }

    fn push_digits(&mut self, input: &Input<'a>, digits: &'a str) -> Result<()> {
        digits.matches(is_digit).try_for_each(|digit| self.push(input, Label::new(false, digit)))
    }

    fn push(&mut self, input: &Input<'a>, label: Label<'a>) -> Result<()> {
        self.scratch.push(input, &mut self.labels, label)
    }
}

/// `PD[X[1,5,2,4],Pre[3,1,4,6],…]`, with the edges numbered along the knot, or the diagram's own short spelling.
impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.spelling() {
            Some(spelling) => f.write_str(&spelling.text),
            None => f.write_str(&self.pd_code()),
        }
    }
}

impl Diagram {
    /// The PD code, with the edges numbered along the knot. It keeps the crossings' order and the meaning of `+`.
    pub fn pd_code(&self) -> String {
        pace::surely(|budget| self.pd_code_within(budget))
    }

    /// [`Diagram::pd_code`], which fails past the budget.
    pub fn pd_code_within(&self, budget: &Budget) -> Result<String> {
        let crossings = self.pd_labels(budget)?.into_iter().zip(self.choices()).map(crossing_text);
        let code = tokens::code("PD", crossings);
        pace::check_if_long(self.crossings(), budget).map(|()| code)
    }

    /// The labels of [`Diagram::pd_code`], which don't say which crossings are unresolved. Fails past the budget.
    pub fn pd_labels(&self, budget: &Budget) -> Result<Vec<[u32; 4]>> {
        /// Four labels twice over, and their text in a string that may grow.
        const BYTES_PER_CROSSING: usize = 116;
        pace::admit(self.crossings(), BYTES_PER_CROSSING, "writing this code", budget)?;
        Ok(labels(self.map(), self.entries(), |dart| self.is_over(dart)))
    }
}

/// Each crossing's labels, with the edges numbered in the order of `entries`.
pub(super) fn labels(
    map: &PlanarMap,
    entries: impl Iterator<Item = Dart>,
    is_over: impl Fn(Dart) -> Option<bool>,
) -> Vec<[u32; 4]> {
    let mut labels = vec![0u32; map.darts().len()];
    let mut first_darts = vec![Dart::default(); map.crossings().len()];
    for (dart, label) in entries.zip(1..) {
        (labels[dart.index()], labels[map.mate(dart).index()]) = (label, label);
        // A crossing is listed from its lower strand, and a precrossing from the one that `+` puts under.
        if !is_over(dart).unwrap_or(dart.slot() % 2 == 1) {
            first_darts[dart.crossing().index()] = dart;
        }
    }
    first_darts.into_iter().map(|first| [0, 1, 2, 3].map(|steps| labels[first.turned(steps).index()])).collect()
}

pub(super) fn crossing_text(([a, b, c, d], choice): ([u32; 4], &Option<Choice>)) -> String {
    format!("{}[{a},{b},{c},{d}]", if choice.is_some() { "X" } else { "Pre" })
}
