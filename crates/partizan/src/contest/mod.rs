//! A game in progress.

mod notation;

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;

use solver_support::{Budget, Context, Error, ErrorKind, Limit, Result};

use crate::notation::MAX_STEPS;
use crate::term::{Remains, Shape, Term};
use crate::{Games, Player, Position};

/// The work that may go into comparing losing moves: a second or two.
const STEPS_FOR_RESISTANCE: u64 = 5_000_000;

/// The most edges that a drawing names.
const MAX_DRAWN_EDGES: usize = 100;

/// A game in progress, which keeps the canonical forms that it has worked out.
///
/// Hackenbush and impartial summands keep their own rules. An option in braces is played in its canonical form.
///
/// ```
/// use partizan::{Contest, Player};
///
/// let budget = Default::default();
/// let mut game = Contest::new("stalk(BR) + stalk(BR) - 1", Player::Left, &budget)?;
/// while let Some((turn, _wins)) = game.best_move(&budget)? {
///     game.play(&turn, &budget)?;
/// }
/// assert_eq!(game.mover(), Player::Left); // who has no move, and has lost
/// # Ok::<(), solver_support::Error>(())
/// ```
pub struct Contest {
    games: Games,
    mover: Player,
    now: Position,
    earlier: Vec<Position>,
    /// Whether the text of a move may name the machine's files.
    opens_files: bool,
}

/// A move, for the position that it was found in. It prints as [`Contest::read_move`] reads it.
#[derive(Clone)]
pub struct Turn {
    summand: usize,
    remains: Remains,
    name: String,
    /// Who makes it, and in what.
    mover: Player,
    from: Arc<Shape>,
}

/// A summand as plain text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Drawing {
    /// The summand, or what its lines list.
    pub title: String,
    /// Its edges or its board, if it has any.
    pub lines: Vec<String>,
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.summand + 1, self.name)
    }
}

impl Contest {
    /// Reads a game as [`Games::parse`] does. `first` makes the first move.
    pub fn new(text: &str, first: Player, budget: &Budget) -> Result<Self> {
        let mut games = Games::new(budget);
        Ok(Self { now: games.parse(text)?, games, mover: first, earlier: Vec::new(), opens_files: true })
    }

    /// The same, within the context's budget and with its files. Its moves may name no file.
    pub fn parse_in(text: &str, first: Player, context: &Context) -> Result<Self> {
        let mut games = Games::new(&context.budget_left());
        Ok(Self {
            now: Position::parse_in(text, context, &mut games)?,
            games,
            mover: first,
            earlier: Vec::new(),
            opens_files: false,
        })
    }

    /// Whose turn it is. A player with no move has lost.
    pub fn mover(&self) -> Player {
        self.mover
    }

    /// How many summands the position has.
    pub fn summand_count(&self) -> usize {
        self.now.terms.len()
    }

    /// The first `most` summands, for a player to look at.
    pub fn drawings(&mut self, most: usize, budget: &Budget) -> Result<Vec<Drawing>> {
        self.games.set_budget(budget);
        self.now.terms.iter().take(most).map(|term| drawing(term, &mut self.games)).collect()
    }

    /// The mover's first `most` moves.
    pub fn legal_moves(&mut self, most: usize, budget: &Budget) -> Result<Vec<Turn>> {
        self.games.set_budget(budget);
        let moves: Vec<_> = self.now.moves(self.mover).take(most).collect();
        moves.into_iter().map(|(summand, remains)| self.turn(summand, remains)).collect()
    }

    /// A best move and whether it wins, or `None` when the mover has no move.
    ///
    /// That is the first winning move or, if all lose, the first that leaves the fewest winning replies. Losing moves are
    /// compared for at most 5·10^6 steps, and only for as long as the budget's limits allow.
    pub fn best_move(&mut self, budget: &Budget) -> Result<Option<(Turn, bool)>> {
        self.games.set_budget(budget);
        let (now, mover) = (&self.now, self.mover);
        let Some(mut best) = now.moves(mover).next() else { return Ok(None) };
        let search = |games: &mut Games| {
            now.visit_winning_moves(mover, games, |summand, remains, _| {
                best = (summand, remains);
                Ok(ControlFlow::Break(()))
            })
        };
        let wins = self.games.within(MAX_STEPS, search)?.is_break();
        if !wins {
            match self.games.within(STEPS_FOR_RESISTANCE, |games| resist(now, mover, &mut best, games)) {
                // Every move loses, so play is no less perfect for stopping early.
                Err(error) if matches!(error.kind(), ErrorKind::Limit(Limit::Size | Limit::Effort | Limit::Time)) => {}
                other => other?,
            }
        }
        Ok(Some((self.turn(best.0, best.1)?, wins)))
    }

    /// Makes a move. Fails, changing nothing, if it was found for another player or summand, or what it leaves can't be
    /// valued within the limits.
    pub fn play(&mut self, turn: &Turn, budget: &Budget) -> Result<()> {
        if turn.mover != self.mover || self.now.terms.get(turn.summand).is_none_or(|term| term.shape != turn.from) {
            return Err(Error::input(format!("the move `{turn}` was found in another position")));
        }
        self.games.set_budget(budget);
        let next = self.games.within(MAX_STEPS, |games| self.now.after(turn.summand, &turn.remains, games))?;
        self.earlier.push(std::mem::replace(&mut self.now, next));
        self.mover = self.mover.opponent();
        Ok(())
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) {
        if let Some(earlier) = self.earlier.pop() {
            (self.now, self.mover) = (earlier, self.mover.opponent());
        }
    }

    fn turn(&mut self, summand: usize, remains: Remains) -> Result<Turn> {
        let name = match (&remains, &*self.now.terms[summand].shape) {
            (Remains::Value(value), _) => format!("to {}", self.games.text(value)?),
            (Remains::Cut(edge), Shape::Picture(picture)) => picture.edges()[*edge].to_string(),
            (Remains::Impartial(to), Shape::Impartial(game)) => impartial::Turn::new(game, 0, to.clone()).name,
            (Remains::Named(next), _) => next.to_string(),
            _ => unreachable!("a move has the shape of its summand"),
        };
        Ok(Turn { summand, remains, name, mover: self.mover, from: self.now.terms[summand].shape.clone() })
    }
}

/// Keeps in `best` the move with the fewest winning replies so far, so that it is there if the work is cut short.
fn resist(position: &Position, mover: Player, best: &mut (usize, Remains), games: &mut Games) -> Result<()> {
    /// Setting a position up costs about this many steps, and its sum counts its own.
    const STEPS_FOR_A_MOVE: usize = 500;
    let mut fewest = usize::MAX;
    for (summand, remains) in position.moves(mover) {
        games.spend(STEPS_FOR_A_MOVE)?;
        let mut replies = 0;
        let count = |_, _, _: &mut Games| {
            replies += 1;
            Ok(if replies < fewest { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
        };
        let left = position.after(summand, &remains, games)?;
        if left.visit_winning_moves(mover.opponent(), games, count)?.is_continue() {
            (*best, fewest) = ((summand, remains), replies);
        }
        if fewest == 1 {
            break;
        }
    }
    Ok(())
}

fn drawing(term: &Term, games: &mut Games) -> Result<Drawing> {
    Ok(match &*term.shape {
        Shape::Impartial(game) => {
            let mut lines = game.drawings().flatten();
            Drawing { title: lines.next().unwrap_or_default(), lines: lines.collect() }
        }
        Shape::Picture(picture) => {
            let mut edges: Vec<_> = picture.edges().iter().take(MAX_DRAWN_EDGES).map(ToString::to_string).collect();
            edges.extend((picture.edges().len() > MAX_DRAWN_EDGES).then(|| "…".to_owned()));
            let title = if edges.is_empty() { "bare ground" } else { "edges" }.to_owned();
            Drawing { title, lines: edges.chunks(10).map(|line| line.join(" ")).collect() }
        }
        Shape::Named(position) if let Some(board) = position.board() => {
            Drawing { title: board.rules().to_owned(), lines: board.lines() }
        }
        _ => Drawing { title: term.text(games)?, lines: Vec::new() },
    })
}
