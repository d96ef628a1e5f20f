//! Planar diagram codes: `PD[X[1,4,2,5],…]`, `[[1,5,2,4],…]`, `[(5,2,0,3),…]` and `X1425 X3641 …`.
//!
//! A crossing lists its edges counterclockwise from either end of the lower strand. The game ignores orientation, so
//! the crossings need not agree on which end that is.

use std::collections::HashMap;
use std::fmt;
use std::hash::Hash;

use solver_support::text::{self, Input, MINUS_SIGNS};
use solver_support::{Budget, Error, Result, Span};

use super::memory::{self, Scratch};
use super::tokens;
use crate::diagram::turn;
use crate::{Choice, Diagram, pace};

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
    head(&mut ahead).is_some() && text::peek(&mut ahead).is_some_and(|c| is_digit(c) || "[({_<".contains(c))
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
    scratch: Scratch,
}

pub(super) fn read(input: &mut Input<'_>) -> Result<Diagram> {
    let mut ahead = *input;
    // The Knot Atlas's unknot.
    if ["[", "Loop", "[", "1", "]", "]"].iter().all(|token| text::eat(&mut ahead, token)) {
        *input = ahead;
        return Ok(Diagram::default());
    }
    let mut reader = Reader::default();
    reader.crossings(input)?;
    let budget = memory::budget_for(input, reader.choices.len(), BYTES_PER_CROSSING)?;
    from_labels(&reader.labels, reader.choices, &budget, |crossing| reader.places[crossing].clone())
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

/// The diagram whose darts carry these labels, walked from the least one. `place` says where a crossing is written.
pub(crate) fn from_labels<L: Copy + Ord + Hash + fmt::Display>(
    labels: &[L],
    choices: Vec<Option<Choice>>,
    budget: &Budget,
    place: impl Fn(usize) -> Span,
) -> Result<Diagram> {
    const LOOSE: u32 = u32::MAX;
    let misused = |dart: usize, how: &str| {
        Error::input(format!("label {} is used {how} crossing {}", labels[dart], dart / 4 + 1))
            .at(place(dart / 4))
            .with_help("every label of a PD code is used exactly twice")
    };
    let (mut mates, mut first_darts) = (vec![LOOSE; labels.len()], HashMap::with_capacity(labels.len() / 2));
    for (dart, &label) in labels.iter().enumerate() {
        pace::tick(dart, budget)?;
        let first: usize = *first_darts.entry(label).or_insert(dart);
        if mates[first] != LOOSE {
            return Err(misused(dart, "a third time, at"));
        }
        if first != dart {
            (mates[first], mates[dart]) = (dart as u32, first as u32);
        }
    }
    if let Some(dart) = mates.iter().position(|&mate| mate == LOOSE) {
        return Err(misused(dart, "only once, at"));
    }
    let diagram = Diagram::new(mates, choices)?;
    Ok(diagram.starting_at(diagram.walk().min_by_key(|&dart| labels[dart]).unwrap_or(0)))
}

/// `PD[X[1,5,2,4],Pre[3,1,4,6],…]`, with the edges numbered along the knot, or the diagram's own short spelling.
impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.spelling() {
            Some(spelling) => f.write_str(&spelling.text),
            None => self.write_pd(f),
        }
    }
}

impl Diagram {
    /// The PD code, with the edges numbered along the knot. It keeps the crossings' order and the meaning of `+`.
    pub fn pd_code(&self) -> String {
        let mut code = String::new();
        self.write_pd(&mut code).expect("a string takes any write");
        code
    }

    fn write_pd(&self, f: &mut dyn fmt::Write) -> fmt::Result {
        let (mut labels, mut first_darts) = (vec![0; 4 * self.crossings()], vec![0; self.crossings()]);
        for (step, dart) in self.walk().enumerate() {
            (labels[dart], labels[self.mate(dart)]) = (step + 1, step + 1);
            if (dart % 2 == 1) == (self.choices()[dart / 4] == Some(Choice::Minus)) {
                first_darts[dart / 4] = dart;
            }
        }
        f.write_str("PD[")?;
        for (crossing, (first, choice)) in first_darts.into_iter().zip(self.choices()).enumerate() {
            let [a, b, c, d] = [0, 1, 2, 3].map(|steps| labels[turn(first, steps)]);
            let (comma, head) = (if crossing == 0 { "" } else { "," }, if choice.is_some() { "X" } else { "Pre" });
            write!(f, "{comma}{head}[{a},{b},{c},{d}]")?;
        }
        f.write_str("]")
    }
}
