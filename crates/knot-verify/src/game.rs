//! A position as the checker sees it: numbered precrossings, and a verdict on each way to resolve them all.

use knot_core::{Choice, Diagram, Position, Region, Summand};
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use solver_support::{Budget, Error, Limit, Result};

use crate::bracket::{Bracket, Crossing};
use crate::{Player, Theorem, twists};

/// The most precrossings of a game that is replayed: in version 1 the position, and in version 2 a small game.
pub const MAX_PRECROSSINGS: usize = 16;

/// The most crossings of a summand that is not a list of twist regions. Tuzun and Sikora checked that up to this size
/// only the unknot has a trivial Jones polynomial.
pub const MAX_DIAGRAM_CROSSINGS: usize = 24;

/// The most bytes that the position may take as text in version 1.
pub const MAX_POSITION_BYTES: usize = 16 << 10;

/// Fails at once, with [`Limit::Size`], if `position` is past the limits of version 1.
pub fn require_checkable(position: &Position) -> Result<()> {
    require_small(position)?;
    require_short(&position.to_string())
}

pub(crate) fn require_short(text: &str) -> Result<()> {
    if text.len() > MAX_POSITION_BYTES {
        return Err(Error::at_most("a certificate's position may take", MAX_POSITION_BYTES, "bytes to write"));
    }
    Ok(())
}

fn require_small(position: &Position) -> Result<()> {
    let refuse = |message| Err(Error::limit(Limit::Size, message));
    if position.precrossings() > MAX_PRECROSSINGS.into() {
        let count = position.precrossings().to_u64().map_or("far more".to_owned(), |count| count.to_string());
        return refuse(format!("a certificate covers at most {MAX_PRECROSSINGS} precrossings, and this has {count}"));
    }
    let mut diagrams = position.terms().iter().filter(|term| term.summand().as_rational().is_none());
    match diagrams.find(|term| term.summand().crossings() > MAX_DIAGRAM_CROSSINGS.into()) {
        None => Ok(()),
        Some(term) => refuse(format!(
            "a certificate covers summands of at most {MAX_DIAGRAM_CROSSINGS} crossings, unless they are lists of \
             twist regions, and one has {}",
            term.summand().crossings()
        )),
    }
}

/// One summand, before it is known to be within the limits.
#[derive(Clone)]
pub(crate) enum Shape {
    List(Vec<Region>),
    Diagram(Vec<Crossing>),
}

impl Shape {
    pub(crate) fn precrossings(&self) -> BigUint {
        match self {
            Self::List(regions) => regions.iter().map(Region::precrossings).sum(),
            Self::Diagram(crossings) => crossings.iter().filter(|crossing| crossing.is_plus.is_none()).count().into(),
        }
    }
}

#[derive(Default)]
pub(crate) struct Game {
    /// The number by which a line of play names each precrossing.
    pub(crate) numbers: Vec<BigUint>,
    /// Whether there is one more move, which changes nothing.
    pub(crate) has_spare_move: bool,
    parts: Vec<Part>,
}

/// One summand.
struct Part {
    judge: Judge,
    first_precrossing: usize,
    /// Whether each resolution is the unknot, once it has been judged.
    verdicts: Vec<Option<bool>>,
}

enum Judge {
    Bracket(Bracket),
    Continuant(Vec<Region>),
}

impl Game {
    /// The whole position, with each precrossing numbered among all the crossings, from 1.
    pub(crate) fn new(position: &Position) -> Result<Self> {
        require_small(position)?;
        let mut game = Self::default();
        let mut first = BigUint::from(1u32);
        for term in position.terms() {
            let (summand, crossings) = (term.summand(), term.summand().crossings());
            // Copies of a finished summand, which may be many, all get the same verdict.
            let copies = if summand.precrossings() == BigUint::ZERO { 1 } else { small(term.copies()) };
            for copy in 0..copies {
                game.add_summand(summand, &first + &crossings * copy)?;
            }
            first += crossings * term.copies();
        }
        Ok(game)
    }

    fn add_summand(&mut self, summand: &Summand, mut number: BigUint) -> Result<()> {
        let mut numbers = Vec::new();
        let shape = match summand {
            Summand::Rational(rational) => {
                for region in rational.regions() {
                    number += region.twists().magnitude();
                    numbers.extend((0..small(region.precrossings())).map(|offset| &number + offset));
                    number += region.precrossings();
                }
                Shape::List(rational.regions().to_vec())
            }
            Summand::Diagram(diagram) => {
                let open = (0..diagram.crossings()).filter(|&crossing| diagram.choices()[crossing].is_none());
                numbers.extend(open.map(|offset| &number + offset));
                Shape::Diagram(crossings_of(diagram))
            }
            _ => return Err(unknown_summand()),
        };
        self.add(shape, numbers);
        Ok(())
    }

    /// Adds a summand that is within the limits, with a number for each of its precrossings.
    pub(crate) fn add(&mut self, shape: Shape, numbers: Vec<BigUint>) {
        let is_short =
            |list: &[Region]| list.iter().map(Region::crossings).sum::<BigUint>() <= MAX_DIAGRAM_CROSSINGS.into();
        let judge = match shape {
            Shape::List(regions) if is_short(&regions) => Judge::Bracket(Bracket::new(&twists::draw(&regions))),
            Shape::List(regions) => Judge::Continuant(regions),
            Shape::Diagram(crossings) => Judge::Bracket(Bracket::new(&crossings)),
        };
        self.parts.push(Part {
            judge,
            first_precrossing: self.numbers.len(),
            verdicts: vec![None; 1 << numbers.len()],
        });
        self.numbers.extend(numbers);
    }

    /// What the verdicts rest on when `winner` wins every line. A Jones polynomial other than 1 needs no theorem.
    pub(crate) fn theorems(&self, winner: Player) -> impl Iterator<Item = Theorem> {
        let of_part = move |part: &Part| match part.judge {
            Judge::Bracket(_) => (winner == Player::Unknotter).then_some(Theorem::JonesTo24),
            Judge::Continuant(_) => Some(Theorem::TwoBridge),
        };
        self.parts.iter().filter_map(of_part).chain((self.parts.len() > 1).then_some(Theorem::Genus))
    }

    /// Whether resolving the precrossings in `plus` as `+`, and the rest as `-`, gives the unknot. Genus adds under
    /// connected sum, so a sum is the unknot only if every summand is.
    pub(crate) fn is_unknot(&mut self, plus: u32, budget: &Budget) -> Result<bool> {
        for part in &mut self.parts {
            let own = (plus as usize >> part.first_precrossing) & (part.verdicts.len() - 1);
            if part.verdicts[own].is_none() {
                budget.check()?;
                part.verdicts[own] = Some(match &part.judge {
                    Judge::Bracket(bracket) => bracket.is_trivial(own),
                    Judge::Continuant(regions) => twists::is_unknot(regions, own, budget)?,
                });
            }
            if part.verdicts[own] == Some(false) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

pub(crate) fn unknown_summand() -> Error {
    Error::limit(Limit::Size, "the checker can't judge this kind of summand")
}

fn crossings_of(diagram: &Diagram) -> Vec<Crossing> {
    let crossing = |(index, choice): (usize, &Option<Choice>)| Crossing {
        edges: [0, 1, 2, 3].map(|slot| 4 * index + slot).map(|dart| dart.min(diagram.mate(dart))),
        is_plus: choice.map(|choice| choice == Choice::Plus),
    };
    diagram.choices().iter().enumerate().map(crossing).collect()
}

/// A count that the limits have already bounded.
pub(crate) fn small(count: &BigUint) -> usize {
    count.to_usize().expect("the limits were checked")
}
