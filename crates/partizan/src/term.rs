//! One summand as it was written, and what a move can leave of it.

use std::sync::Arc;

use solver_support::{Error, Limit, Result};

use crate::hackenbush::{Graph, Valued};
use crate::named::{NamedMove, NamedPosition};
use crate::simple::Simple;
use crate::{Games, Picture, Player, Value};

/// A Grundy value may need its tables made afresh.
const STEPS_FOR_A_GRUNDY_VALUE: usize = 20_000;

/// The kinds of summand.
#[derive(PartialEq, Eq)]
pub(crate) enum Shape {
    Simple(Simple),
    /// Left's and Right's, as written.
    Options([Vec<Value>; 2]),
    Picture(Picture),
    /// One heap or board.
    Impartial(impartial::Game),
    Named(NamedPosition),
}

impl Shape {
    /// The memory of a term of this shape and of its text. A picture counts its own edges.
    pub(crate) fn bytes_as_term(&self) -> usize {
        /// Its text, the text's place in a list, and the allocator's overhead.
        const SMALL_PARTS: usize = 128;
        let digits = if let Self::Simple(simple) = self { 64 * (simple.number.words() - 1) } else { 0 };
        size_of::<Term>() + size_of::<Self>() + SMALL_PARTS + digits
    }
}

/// A summand with its value.
#[derive(Clone)]
pub(crate) struct Term {
    pub(crate) shape: Arc<Shape>,
    pub(crate) value: Value,
    /// For a picture, the values of its parts.
    pub(crate) parts: Option<Arc<Valued>>,
    /// The text of a name or an operation, such as `*:6`, whose shape is its canonical form.
    spelling: Option<Arc<str>>,
}

/// What a move leaves of a term, before it is written out.
#[derive(Clone)]
pub(crate) enum Remains {
    Value(Value),
    /// The picture without the edge that has this index.
    Cut(usize),
    Impartial(impartial::Game),
    Named(NamedMove),
}

pub(crate) type Moves<'a> = Box<dyn Iterator<Item = Remains> + 'a>;

impl Term {
    pub(crate) fn new(shape: Shape, games: &mut Games) -> Result<Self> {
        let value = match shape {
            Shape::Simple(ref simple) => simple.clone().into(),
            Shape::Options([ref left, ref right]) => games.with_options(left, right)?,
            Shape::Impartial(ref game) => nimber_of(game, games)?,
            Shape::Named(ref position) => position.value(games)?,
            Shape::Picture(picture) => {
                let graph = Graph::of(picture.edges());
                return Self::of_picture(picture, graph, games);
            }
        };
        Ok(Self { shape: Arc::new(shape), value, parts: None, spelling: None })
    }

    /// A value in its canonical form.
    pub(crate) fn of_value(value: Value, games: &mut Games) -> Result<Self> {
        let shape = match value.as_simple() {
            Some(simple) => Shape::Simple(simple.clone()),
            None => Shape::Options([games.options(&value, Player::Left)?, games.options(&value, Player::Right)?]),
        };
        Ok(Self { shape: Arc::new(shape), value, parts: None, spelling: None })
    }

    /// The same term, printed as this text, which must read back as one summand.
    pub(crate) fn spelled(self, text: &str) -> Self {
        Self { spelling: Some(text.into()), ..self }
    }

    /// A picture whose vertices are numbered already.
    pub(crate) fn of_picture(picture: Picture, graph: Graph, games: &mut Games) -> Result<Self> {
        let parts = Valued::of(graph, games)?;
        let value = parts.value().clone();
        Ok(Self { shape: Arc::new(Shape::Picture(picture)), value, parts: Some(Arc::new(parts)), spelling: None })
    }

    pub(crate) fn picture(&self) -> Option<&Picture> {
        if let Shape::Picture(picture) = &*self.shape { Some(picture) } else { None }
    }

    pub(crate) fn negative(self, games: &mut Games) -> Result<Self> {
        games.spend(1)?;
        let shape = match &*self.shape {
            Shape::Simple(simple) => Shape::Simple(-simple.clone()),
            Shape::Options([left, right]) => Shape::Options([negatives(right, games)?, negatives(left, games)?]),
            Shape::Picture(picture) => Shape::Picture(picture.negative()),
            Shape::Named(position) => Shape::Named(position.negative()),
            Shape::Impartial(_) => return Ok(self),
        };
        let spelling = self.spelling.as_ref().map(|text| format!("-({text})").into());
        // Otherwise the parts of a picture and of its negative would both be held.
        drop(self);
        Ok(Self { spelling, ..Self::new(shape, games)? })
    }

    pub(crate) fn text(&self, games: &mut Games) -> Result<String> {
        let text = match &*self.shape {
            _ if let Some(spelling) = &self.spelling => spelling.to_string(),
            Shape::Simple(simple) => simple.to_string(),
            Shape::Options([left, right]) => format!("{{{}|{}}}", listed(left, games)?, listed(right, games)?),
            Shape::Picture(picture) => picture.to_string(),
            Shape::Impartial(game) => game.to_string(),
            Shape::Named(position) => position.to_string(),
        };
        games.spend_on_text(text.len())?;
        Ok(text)
    }

    /// All the player's moves.
    pub(crate) fn moves(&self, player: Player) -> Moves<'_> {
        match &*self.shape {
            Shape::Simple(simple) => Box::new(simple.options(player).map(|option| Remains::Value(option.into()))),
            Shape::Options(options) => Box::new(options[player as usize].iter().cloned().map(Remains::Value)),
            Shape::Picture(picture) => {
                let cuts = picture.edges().iter().enumerate().filter(move |(_, edge)| edge.colour.is_cut_by(player));
                Box::new(cuts.map(|(cut, _)| Remains::Cut(cut)))
            }
            Shape::Impartial(game) => Box::new(game.options().map(Remains::Impartial)),
            Shape::Named(position) => Box::new(position.moves(player).map(Remains::Named)),
        }
    }

    /// The term's value after one of its moves.
    pub(crate) fn value_after(&self, remains: &Remains, games: &mut Games) -> Result<Value> {
        match remains {
            Remains::Value(value) => Ok(value.clone()),
            Remains::Cut(edge) => {
                let parts = self.parts.as_ref().expect("only a picture has edges");
                parts.value_without(*edge, games)?.ok_or_else(|| {
                    Error::limit(Limit::Size, "the picture is too tall to keep the value of each of its parts")
                })
            }
            Remains::Impartial(game) => {
                games.spend(STEPS_FOR_A_GRUNDY_VALUE)?;
                nimber_of(game, games)
            }
            Remains::Named(next) => next.to.value(games),
        }
    }
}

fn nimber_of(game: &impartial::Game, games: &Games) -> Result<Value> {
    let budget = games.budget_left();
    budget.check()?;
    Ok(Simple::nimber(impartial::grundy(game, &budget)?).into())
}

fn negatives(options: &[Value], games: &mut Games) -> Result<Vec<Value>> {
    options.iter().map(|option| games.negate(option)).collect()
}

fn listed(options: &[Value], games: &mut Games) -> Result<String> {
    Ok(games.texts(options, |option, games| games.text(option))?.join(","))
}
