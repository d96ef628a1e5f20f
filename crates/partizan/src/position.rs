//! A sum of games as it was written, and the moves in it.

use std::ops::ControlFlow;
use std::sync::Arc;

use serde::Serialize;
use solver_support::{Error, Limit, Result};

use crate::games::Loan;
use crate::hackenbush::Valued;
use crate::simple::Simple;
use crate::{Games, Picture, Player, Value};

#[derive(Clone)]
pub(crate) enum Shape {
    Simple(Simple),
    /// Left's and Right's, as written.
    Options([Vec<Value>; 2]),
    Picture(Picture),
    /// One heap or board.
    Impartial(impartial::Game),
}

#[derive(Clone)]
pub(crate) struct Term {
    pub(crate) shape: Shape,
    value: Value,
    valued: Option<Arc<Valued>>,
}

/// A sum of games as written, with its value. It belongs to the [`Games`] that read it.
#[derive(Clone)]
pub struct Position {
    pub(crate) terms: Vec<Term>,
    value: Value,
    _memory: Option<Arc<Loan>>,
}

/// A move, as texts that read back.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Move {
    /// The summand that it is made in.
    pub from: String,
    /// What it leaves of that.
    pub to: String,
    /// The whole sum afterwards.
    pub position: String,
    /// In Hackenbush, the edge that is cut, as `0-1:B`.
    pub cut: Option<String>,
    /// The index of `from` among the summands.
    #[serde(skip)]
    pub summand: usize,
}

/// What a move leaves of a term, before it is written out.
#[derive(Clone)]
pub(crate) enum Remains {
    Value(Value),
    Cut(usize),
    Impartial(impartial::Game),
}

impl Shape {
    /// The memory of a term of this shape and of its text. A picture counts its own edges.
    pub(crate) fn bytes_as_term(&self) -> usize {
        /// Two small numbers and a text, at the least that the allocator hands out.
        const SMALL_PARTS: usize = 128;
        let digits = if let Self::Simple(simple) = self { 64 * (simple.number.words() - 1) } else { 0 };
        size_of::<Term>() + SMALL_PARTS + digits
    }
}

impl Term {
    pub(crate) fn new(shape: Shape, games: &mut Games) -> Result<Self> {
        let mut valued = None;
        let value = match &shape {
            Shape::Simple(simple) => simple.clone().into(),
            Shape::Options([left, right]) => games.with_options(left, right)?,
            Shape::Picture(picture) => valued.insert(Arc::new(Valued::of(picture, games)?)).value().clone(),
            Shape::Impartial(game) => Simple::nimber(impartial::grundy(game, &games.budget_left())?).into(),
        };
        Ok(Self { shape, value, valued })
    }

    pub(crate) fn negative(self, games: &mut Games) -> Result<Self> {
        let mut negated =
            |options: &[Value]| options.iter().map(|option| games.negate(option)).collect::<Result<Vec<_>>>();
        let shape = match &self.shape {
            Shape::Simple(simple) => Shape::Simple(-simple.clone()),
            Shape::Options([left, right]) => Shape::Options([negated(right)?, negated(left)?]),
            Shape::Picture(picture) => Shape::Picture(picture.negative()),
            Shape::Impartial(_) => return Ok(self),
        };
        Self::new(shape, games)
    }

    pub(crate) fn text(&self, games: &mut Games) -> Result<String> {
        let mut listed = |options: &[Value]| {
            Ok::<_, Error>(options.iter().map(|option| games.text(option)).collect::<Result<Vec<_>>>()?.join(","))
        };
        Ok(match &self.shape {
            Shape::Simple(simple) => simple.to_string(),
            Shape::Options([left, right]) => format!("{{{}|{}}}", listed(left)?, listed(right)?),
            Shape::Picture(picture) => picture.to_string(),
            Shape::Impartial(game) => game.to_string(),
        })
    }

    /// The player's moves. Beside a nimber `rest`, only those of a nimber or an impartial game that can win.
    pub(crate) fn moves<'a>(&'a self, player: Player, rest: Option<u64>) -> Box<dyn Iterator<Item = Remains> + 'a> {
        match (&self.shape, rest) {
            (Shape::Simple(simple), Some(rest)) if simple.is_nimber() => {
                Box::new((rest < simple.nimber).then(|| Remains::Value(Simple::nimber(rest).into())).into_iter())
            }
            (Shape::Simple(simple), _) => Box::new(simple.options(player).map(|option| Remains::Value(option.into()))),
            (Shape::Options(options), _) => Box::new(options[player as usize].iter().cloned().map(Remains::Value)),
            (Shape::Picture(picture), _) => {
                let cuts = picture.edges().iter().enumerate().filter(move |(_, edge)| edge.colour.is_cut_by(player));
                Box::new(cuts.map(|(cut, _)| Remains::Cut(cut)))
            }
            (Shape::Impartial(game), _) => Box::new(game.options().map(Remains::Impartial)),
        }
    }

    fn value_after(&self, remains: &Remains, games: &mut Games) -> Result<Value> {
        /// A Grundy value may need its tables made afresh.
        const STEPS_FOR_A_GRUNDY_VALUE: usize = 20_000;
        let forgotten = || Error::limit(Limit::Size, "the picture is too tall to keep the value of each of its parts");
        match remains {
            Remains::Value(value) => Ok(value.clone()),
            Remains::Cut(edge) => {
                self.valued.as_ref().ok_or_else(forgotten)?.value_without(*edge, games)?.ok_or_else(forgotten)
            }
            Remains::Impartial(game) => {
                games.spend(STEPS_FOR_A_GRUNDY_VALUE)?;
                Ok(Simple::nimber(impartial::grundy(game, &games.budget_left())?).into())
            }
        }
    }
}

impl Position {
    pub(crate) fn of(terms: Vec<Term>, games: &mut Games) -> Result<Self> {
        // Numbers, ups and nimbers go last and together, since they add by arithmetic and may cancel.
        let simples =
            terms.iter().filter_map(|term| term.value.as_simple()).fold(Simple::default(), |sum, simple| &sum + simple);
        let mut others = terms.iter().map(|term| &term.value).filter(|value| value.as_simple().is_none());
        let others = others.try_fold(Value::default(), |sum, value| games.add(&sum, value))?;
        Ok(Self { value: games.add(&others, &simples.into())?, terms, _memory: None })
    }

    pub(crate) fn holding(self, memory: Loan) -> Self {
        Self { _memory: Some(Arc::new(memory)), ..self }
    }

    /// Its canonical form.
    pub fn value(&self) -> &Value {
        &self.value
    }

    /// For each summand, its picture if it is Hackenbush.
    #[doc(hidden)]
    pub fn pictures(&self) -> impl Iterator<Item = Option<&Picture>> {
        self.terms.iter().map(|term| if let Shape::Picture(picture) = &term.shape { Some(picture) } else { None })
    }

    /// The sum as text that reads back, with each negative worked into its summand.
    pub fn text(&self, games: &mut Games) -> Result<String> {
        Ok(joined(&self.texts(games)?))
    }

    fn texts(&self, games: &mut Games) -> Result<Vec<String>> {
        self.terms.iter().map(|term| term.text(games)).collect()
    }

    /// Shows `visit` the player's moves in order, or only those that win, until it breaks off.
    pub fn visit_moves(
        &self,
        player: Player,
        only_winning: bool,
        games: &mut Games,
        mut visit: impl FnMut(Move) -> ControlFlow<()>,
    ) -> Result<ControlFlow<()>> {
        let texts = self.texts(games)?;
        self.visit_remains(player, only_winning, games, |summand, remains, games| {
            Ok(visit(self.written(summand, remains, &texts, games)?))
        })
    }

    /// The same, without writing the moves out.
    pub(crate) fn visit_remains(
        &self,
        player: Player,
        only_winning: bool,
        games: &mut Games,
        mut visit: impl FnMut(usize, Remains, &mut Games) -> Result<ControlFlow<()>>,
    ) -> Result<ControlFlow<()>> {
        if only_winning && games.outcome(&self.value)?.winner(player) != player {
            return Ok(ControlFlow::Continue(()));
        }
        for (summand, term) in self.terms.iter().enumerate() {
            let negative = games.negate(&term.value)?;
            let rest = games.add(&self.value, &negative)?;
            let nimber = rest.as_simple().filter(|rest| only_winning && rest.is_nimber()).map(|rest| rest.nimber);
            let (mut moves, mut is_sifted) = (term.moves(player, nimber), !only_winning);
            let mut is_cut_short = false;
            if let (Shape::Impartial(game), Some(nimber)) = (&term.shape, nimber) {
                let sum = game.clone() + format!("*{nimber}").parse()?;
                let solution =
                    impartial::solve(&sum, impartial::Play::Normal, MAX_IMPARTIAL_MOVES, &games.budget_left())?;
                let winning = solution.moves.into_iter().filter(|winning| winning.summand == 0);
                (moves, is_sifted, is_cut_short) =
                    (Box::new(winning.map(|winning| Remains::Impartial(winning.to))), true, solution.truncated);
            }
            let green = term
                .valued
                .as_ref()
                .zip(nimber)
                .and_then(|(valued, nimber)| Some((valued, valued.green_targets(nimber)?)));
            for remains in moves {
                games.spend(1)?;
                if let (Some((valued, targets)), Remains::Cut(edge)) = (&green, &remains) {
                    if !valued.meets(targets, *edge, games)? {
                        continue;
                    }
                } else if !is_sifted {
                    let after = term.value_after(&remains, games)?;
                    let after = games.add(&rest, &after)?;
                    if games.outcome(&after)?.winner(player.opponent()) != player {
                        continue;
                    }
                }
                if visit(summand, remains, games)?.is_break() {
                    return Ok(ControlFlow::Break(()));
                }
            }
            if is_cut_short {
                return Err(Error::limit(Limit::Size, "an impartial summand has too many winning moves to list"));
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn written(&self, summand: usize, remains: Remains, texts: &[String], games: &mut Games) -> Result<Move> {
        let (to, cut) = match (remains, &self.terms[summand].shape) {
            (Remains::Value(value), _) => (games.text(&value)?, None),
            (Remains::Impartial(game), _) => (game.to_string(), None),
            (Remains::Cut(edge), Shape::Picture(picture)) => {
                (picture.without(edge).to_string(), Some(picture.edges()[edge].to_string()))
            }
            (Remains::Cut(_), _) => unreachable!("only a picture has edges"),
        };
        let position = joined(&[&texts[..summand], std::slice::from_ref(&to), &texts[summand + 1..]].concat());
        Ok(Move { from: texts[summand].clone(), to, position, cut, summand })
    }
}

const MAX_IMPARTIAL_MOVES: usize = 100_000;

fn joined(texts: &[String]) -> String {
    if texts.is_empty() { "0".to_owned() } else { texts.join(" + ") }
}
