//! Reading a sum or difference of games.

mod operations;

use num_traits::ToPrimitive;
use solver_support::text::{self, Input, MINUS_SIGNS};
use solver_support::{Context, Error, Limit, Result, Span};

use crate::dyadic::{Dyadic, number, starts_with_digit};
use crate::games::Loan;
use crate::simple::Simple;
use crate::term::{Shape, Term};
use crate::{Games, Picture, Position, Value, rulesets};

/// The most steps that reading and valuing one input may take at the usual effort: about a minute's work.
pub(crate) const MAX_STEPS: u64 = 1_000_000_000;

/// The most bars in a row.
const MAX_BARS: usize = 50;

/// A picture's term and the lists of its parts, however few edges it has.
const BYTES_PER_PICTURE: usize = 1024;

/// What stands between braces.
enum Item {
    Game(Value),
    Bars(usize, Span),
}

impl Games {
    /// Reads a sum or difference of games, such as `1/2 + {0,*|1} - stalk(BRG)`, and finds its value.
    ///
    /// The text may name any of the machine's files. [`Position::parse_in`] lets the caller choose.
    pub fn parse(&mut self, text: &str) -> Result<Position> {
        Position::parse_in(text, &Context::default(), self)
    }
}

impl Position {
    /// Reads a game as [`Games::parse`] does, with the context's files and within its budget as well as the store's.
    pub fn parse_in(text: &str, context: &Context, games: &mut Games) -> Result<Self> {
        games.within(MAX_STEPS, |games| {
            let mut reader = Reader { loan: games.loan(), games };
            let terms = text::parse_in(text, context, |input| reader.terms(input))?;
            let Reader { games, loan } = reader;
            Ok(Self::of(terms, games)?.holding(loan))
        })
    }
}

/// The grammar, which values each game as it reads it.
struct Reader<'a> {
    games: &'a mut Games,
    /// The memory of what has been read.
    loan: Loan,
}

impl Reader<'_> {
    fn reserve(&mut self, input: &Input<'_>, bytes: usize) -> Result<()> {
        text::reserve(input, bytes as u64)?;
        self.games.lend(&mut self.loan, bytes)
    }

    fn valued(&mut self, input: &Input<'_>, shape: Shape) -> Result<Term> {
        self.reserve(input, shape.bytes_as_term())?;
        Term::new(shape, self.games)
    }

    fn terms(&mut self, input: &mut Input<'_>) -> Result<Vec<Term>> {
        let mut terms = self.ordinal_sum(input)?;
        loop {
            if switch_comes_next(input) || text::eat(input, "+") {
                terms.extend(self.ordinal_sum(input)?);
            } else if text::eat_minus(input) {
                let taken = text::nested(input, |input| self.ordinal_sum(input))?;
                terms.extend(self.negatives(taken)?);
            } else {
                return Ok(terms);
            }
        }
    }

    fn option(&mut self, input: &mut Input<'_>) -> Result<Value> {
        let terms = self.terms(input)?;
        self.value(terms)
    }

    fn value(&mut self, terms: Vec<Term>) -> Result<Value> {
        Ok(Position::of(terms, self.games)?.value().clone())
    }

    fn negatives(&mut self, terms: Vec<Term>) -> Result<Vec<Term>> {
        terms.into_iter().map(|term| term.negative(self.games)).collect()
    }

    /// A value that was worked out from the text since `start`, and prints as that text.
    fn worked_out(&mut self, start: &Input<'_>, input: &Input<'_>, value: Value) -> Result<Vec<Term>> {
        let typed = &text::rest(start)[..text::offset(input) - text::offset(start)];
        let term = Term::of_value(value, self.games)?;
        self.reserve(input, term.shape.bytes_as_term() + typed.len())?;
        // A board may have its rows on lines of their own, and one line of output can't hold that.
        Ok(vec![if typed.trim().contains(char::is_control) { term } else { term.spelled(typed.trim()) }])
    }

    /// A term, or `G:H`, where `G:H:K` is `G:(H:K)`.
    fn ordinal_sum(&mut self, input: &mut Input<'_>) -> Result<Vec<Term>> {
        let (start, base) = (*input, self.term(input)?);
        if !text::eat(input, ":") {
            return Ok(base);
        }
        let top = text::nested(input, |input| self.ordinal_sum(input))?;
        let (base, top) = (self.value(base)?, self.value(top)?);
        let value = self.games.ordinal_sum(&base, &top)?;
        self.worked_out(&start, input, value)
    }

    /// One game, or several if it is a sum in parentheses or names several heaps.
    fn term(&mut self, input: &mut Input<'_>) -> Result<Vec<Term>> {
        self.games.spend(1)?;
        let start = *input;
        if let Some(value) = self.operation(input)? {
            return self.worked_out(&start, input, value);
        }
        let shape = if switch_comes_next(input) {
            self.switch(input)?
        } else if let Some(simple) = simple(input)? {
            Shape::Simple(simple)
        } else if text::eat_minus(input) {
            return text::nested(input, |input| self.term(input)).and_then(|terms| self.negatives(terms));
        } else if text::eat(input, "+") {
            return text::nested(input, |input| self.term(input));
        } else if text::eat(input, "(") {
            let terms = text::nested(input, |input| self.terms(input))?;
            return text::expect(input, ")").map(|()| terms);
        } else if text::eat(input, "{") {
            Shape::Options(text::nested(input, |input| self.braces(input))?)
        } else if let Some((picture, graph)) = Picture::parse(input)? {
            self.reserve(input, BYTES_PER_PICTURE)?;
            return Ok(vec![Term::of_picture(picture, graph, self.games)?]);
        } else if let Some(position) = rulesets::parse(input)? {
            Shape::Named(position)
        } else if let Some(game) = impartial::Game::parse_named(input)? {
            return game.summands().map(|summand| self.valued(input, Shape::Impartial(summand))).collect();
        } else {
            return Err(text::expected(
                input,
                "a game such as `-3/8`, `^*`, `{0|1}`, `stalk(BRG)` or `domineering(3x3)`",
            ));
        };
        Ok(vec![self.valued(input, shape)?])
    }

    /// `+-G` is `{G|-G}`, and `+-(G,H)` is `{G,H|-G,-H}`. So is `+-{G,H}`, as in CGSuite.
    fn switch(&mut self, input: &mut Input<'_>) -> Result<Shape> {
        let _ = text::eat(input, "±") || text::eat(input, "+") && text::eat_minus(input);
        let left = text::nested(input, |input| {
            if text::eat(input, "{") {
                let items = self.items(input)?;
                return self.side(&items);
            }
            if !text::eat(input, "(") {
                let terms = self.term(input)?;
                return Ok(vec![self.value(terms)?]);
            }
            let mut options = vec![self.option(input)?];
            while text::eat(input, ",") {
                options.push(self.option(input)?);
            }
            text::expect(input, ")").map(|()| options)
        })?;
        let right = left.iter().map(|option| self.games.negate(option)).collect::<Result<_>>()?;
        Ok(Shape::Options([left, right]))
    }

    fn braces(&mut self, input: &mut Input<'_>) -> Result<[Vec<Value>; 2]> {
        let items = self.items(input)?;
        self.sides(&items)
    }

    /// The games and bars up to a closing brace.
    fn items(&mut self, input: &mut Input<'_>) -> Result<Vec<Item>> {
        let mut items = Vec::new();
        while !text::eat(input, "}") {
            let (from, bars) = (text::start(input), text::run_of(input, |c| c == '|').len());
            if bars > MAX_BARS {
                return Err(Error::at_most("there may be", MAX_BARS, "bars in a row").at(from..from + bars));
            }
            if bars > 0 {
                self.reserve(input, size_of::<Item>())?;
                items.push(Item::Bars(bars, from..from + bars));
                continue;
            }
            if text::peek(input).is_none() || matches!(items.last(), Some(Item::Game(_))) && !text::eat(input, ",") {
                return Err(text::expected(input, "`,`, `|` or `}`"));
            }
            items.push(Item::Game(self.option(input)?));
        }
        Ok(items)
    }

    /// The longest run of bars divides the players' options. With no bar they have the same ones.
    fn sides(&mut self, items: &[Item]) -> Result<[Vec<Value>; 2]> {
        let bars = items.iter().enumerate().filter_map(|(place, item)| match item {
            Item::Bars(count, span) => Some((*count, place, span)),
            Item::Game(_) => None,
        });
        let Some((longest, place, span)) = bars.clone().max_by_key(|&(count, ..)| count) else {
            return self.side(items).map(|options| [options.clone(), options]);
        };
        if bars.filter(|&(count, ..)| count == longest).count() > 1 {
            let error = Error::input("it isn't clear which of these bars divides Left's options from Right's");
            return Err(error.at(span.clone()).with_help("make that one longer, as in `{2|1||0}`, or use more braces"));
        }
        Ok([self.side(&items[..place])?, self.side(&items[place + 1..])?])
    }

    fn side(&mut self, items: &[Item]) -> Result<Vec<Value>> {
        match items.iter().map(|item| if let Item::Game(game) = item { Some(game.clone()) } else { None }).collect() {
            Some(options) => Ok(options),
            None => self.sides(items).and_then(|[left, right]| Ok(vec![self.games.with_options(&left, &right)?])),
        }
    }
}

fn switch_comes_next(input: &mut Input<'_>) -> bool {
    text::peek(input) == Some('±')
        || text::rest(input).strip_prefix('+').is_some_and(|rest| rest.starts_with(MINUS_SIGNS))
}

/// A number, ups and a nimber, any of them left out and none apart. A minus that touches the number is its own.
fn simple(input: &mut Input<'_>) -> Result<Option<Simple>> {
    let (from, number) = (text::start(input), leading_number(input)?);
    let arrows = text::run_of(input, |c| "^v↑↓⇑⇓".contains(c));
    let ups: i128 = arrows
        .chars()
        .map(|arrow| if "⇑⇓".contains(arrow) { 2 } else { 1 } * if "^↑⇑".contains(arrow) { 1 } else { -1 })
        .sum();
    let times = if arrows.chars().count() == 1 { count(input)? } else { 1 };
    let nimber = nimber(input)?;
    Ok((text::offset(input) > from).then_some(Simple { number, ups: ups * i128::from(times), nimber }))
}

/// The number that comes next, or else 0.
fn leading_number(input: &mut Input<'_>) -> Result<Dyadic> {
    text::skip_space(input);
    let rest = text::rest(input);
    if starts_with_digit(rest.strip_prefix(MINUS_SIGNS).unwrap_or(rest)) {
        number(input)
    } else {
        Ok(Dyadic::default())
    }
}

/// The size of a nimber that starts exactly here, or else 0.
fn nimber(input: &mut Input<'_>) -> Result<u64> {
    let has_star = text::rest(input).starts_with(['*', '∗']) && (text::eat(input, "*") || text::eat(input, "∗"));
    if has_star { count(input) } else { Ok(0) }
}

/// The digits that touch an arrow or a star, or else 1.
fn count(input: &mut Input<'_>) -> Result<u64> {
    let from = text::offset(input);
    let count = if starts_with_digit(text::rest(input)) { text::natural(input)?.to_u64() } else { Some(1) };
    count.filter(|&count| count < 1 << 62).ok_or_else(|| {
        Error::limit(Limit::Size, "a count of ups or a nimber must be below 2^62").at(from..text::offset(input))
    })
}
