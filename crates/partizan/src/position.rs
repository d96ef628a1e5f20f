//! A sum of games as it was written, and its moves as text.

use std::ops::ControlFlow;
use std::sync::Arc;

use serde::Serialize;
use solver_support::Result;

use crate::games::Loan;
use crate::term::{Remains, Shape, Term};
use crate::{Games, Picture, Player, Value};

/// A sum of games as written, with its value. Like a [`Value`], it belongs to the [`Games`] that read it.
///
/// ```
/// use partizan::{Budget, Context, Games, Position};
///
/// let budget = Budget::default();
/// let mut games = Games::new(&budget);
/// let position = Position::parse_in("1 - stalk(BR)", &Context::new(&budget), &mut games)?;
/// assert_eq!(position.text(&mut games)?, "1 + stalk(RB)");
/// assert_eq!(games.text(position.value())?, "1/2");
/// # Ok::<(), partizan::Error>(())
/// ```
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
    /// On a board, the cells that it is played on, as `a1-a2`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cells: Option<String>,
    /// The index of `from` among the summands.
    #[serde(skip)]
    pub summand: usize,
}

impl Position {
    pub(crate) fn of(terms: Vec<Term>, games: &mut Games) -> Result<Self> {
        // Numbers, ups and nimbers are added apart from the rest, since they add by arithmetic and may cancel.
        let (mut simples, mut others) = (Value::default(), Value::default());
        for term in &terms {
            let sum = if term.value.as_simple().is_some() { &mut simples } else { &mut others };
            *sum = games.add(sum, &term.value)?;
        }
        Ok(Self { value: games.add(&others, &simples)?, terms, _memory: None })
    }

    /// Counts this memory against the store's budget for as long as the position lives.
    pub(crate) fn holding(self, memory: Loan) -> Self {
        Self { _memory: Some(Arc::new(memory)), ..self }
    }

    /// Its canonical form.
    pub fn value(&self) -> &Value {
        &self.value
    }

    /// For each summand, its picture if it is Hackenbush.
    pub fn pictures(&self) -> impl Iterator<Item = Option<&Picture>> {
        self.terms.iter().map(Term::picture)
    }

    /// The sum as text that reads back, with each negative worked into its summand.
    pub fn text(&self, games: &mut Games) -> Result<String> {
        let summands = self.summand_texts(games)?;
        Ok(if summands.is_empty() { "0".to_owned() } else { summands.join(" + ") })
    }

    /// Shows `visit` the player's moves in order, or only those that win, until it breaks off.
    pub fn visit_moves(
        &self,
        player: Player,
        only_winning: bool,
        games: &mut Games,
        mut visit: impl FnMut(Move) -> ControlFlow<()>,
    ) -> Result<ControlFlow<()>> {
        let summands = self.summand_texts(games)?;
        let mut write_and_visit =
            |summand, remains, games: &mut Games| Ok(visit(self.written(summand, remains, &summands, games)?));
        if only_winning {
            return self.visit_winning_moves(player, games, write_and_visit);
        }
        for (summand, remains) in self.moves(player) {
            games.spend(1)?;
            if write_and_visit(summand, remains, games)?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    /// All the player's moves, each with the index of its summand.
    pub(crate) fn moves(&self, player: Player) -> impl Iterator<Item = (usize, Remains)> {
        let terms = self.terms.iter().enumerate();
        terms.flat_map(move |(summand, term)| term.moves(player).map(move |remains| (summand, remains)))
    }

    /// The position after a move in one summand.
    pub(crate) fn after(&self, summand: usize, remains: &Remains, games: &mut Games) -> Result<Self> {
        let left = match remains {
            Remains::Value(value) => vec![Term::of_value(value.clone(), games)?],
            Remains::Cut(edge) => {
                let picture = self.terms[summand].picture().expect("only a picture has edges");
                vec![Term::new(Shape::Picture(picture.without(*edge)), games)?]
            }
            Remains::Impartial(game) => {
                game.summands().map(|part| Term::new(Shape::Impartial(part), games)).collect::<Result<_>>()?
            }
            Remains::Named(next) => vec![Term::new(Shape::Named(next.to.clone()), games)?],
        };
        let mut memory = games.loan();
        games.lend(&mut memory, size_of_val(&self.terms[..]))?;
        let terms = [&self.terms[..summand], &left, &self.terms[summand + 1..]].concat();
        Ok(Self::of(terms, games)?.holding(memory))
    }

    /// The value of all the summands but one.
    pub(crate) fn value_without(&self, summand: usize, games: &mut Games) -> Result<Value> {
        /// Taking a large form from a sum is far more work than adding up this many others.
        const FEW: usize = 8;
        if self.terms.len() <= FEW {
            return Ok(Self::of([&self.terms[..summand], &self.terms[summand + 1..]].concat(), games)?.value);
        }
        let negative = games.negate(&self.terms[summand].value)?;
        games.add(&self.value, &negative)
    }

    pub(crate) fn summand_texts(&self, games: &mut Games) -> Result<Vec<String>> {
        games.texts(&self.terms, Term::text)
    }

    pub(crate) fn written(
        &self,
        summand: usize,
        remains: Remains,
        summands: &[String],
        games: &mut Games,
    ) -> Result<Move> {
        let cells = if let Remains::Named(next) = &remains { next.cells.clone() } else { None };
        let (to, cut) = match remains {
            Remains::Value(value) => (games.text(&value)?, None),
            Remains::Impartial(game) => (game.to_string(), None),
            Remains::Named(next) => (next.to.to_string(), None),
            Remains::Cut(edge) => {
                let picture = self.terms[summand].picture().expect("only a picture has edges");
                (picture.without(edge).to_string(), Some(picture.edges()[edge].to_string()))
            }
        };
        let mut after: Vec<&str> = summands.iter().map(String::as_str).collect();
        after[summand] = &to;
        let position = after.join(" + ");
        games.budget().check()?;
        Ok(Move { from: summands[summand].clone(), to, position, cut, cells, summand })
    }
}
