//! A game in progress.

mod large;
mod lookahead;

use knot_core::{Choice, Move, Position};
use monoid_v::Player;
use num_traits::Zero;
use rustc_hash::{FxHashMap, FxHashSet};
use solver_support::{Budget, Error, Limit, Result};

use self::large::Strategies;
use crate::moves::undecided;
use crate::reduction::is_refusal;
use crate::solved::{self, SolvedGame, Spot};
use crate::{Classification, Method, ProvedMove, Solver, places};

/// The notes are dropped when they cover this many positions.
const MAX_NOTES: usize = 1024;

/// A game in progress, which keeps what it has learned.
///
/// Once 16 precrossings or fewer are left, the first question solves every position that can follow, and later moves
/// and hints are looked up. Before that, each answer is kept for when the position comes round again. A game that is
/// too large to play out is won by the strategies in the proofs of reduction.
///
/// ```
/// use knot_game::{Contest, Player, Solver};
///
/// let (mut game, budget) = (Contest::new("[(2),(2)]".parse()?, Player::Knotter, Solver::default()), Default::default());
/// while let Some(next) = game.best_move(&budget)? {
///     game.play(next)?;
/// }
/// assert_eq!(game.ending(&budget)?.map(|end| end.winner), Some(Player::Unknotter));
/// # Ok::<(), solver_support::Error>(())
/// ```
pub struct Contest {
    start: Position,
    first: Player,
    solver: Solver,
    moves: Vec<Move>,
    position: Position,
    /// The endgame, and the moves that led to its start.
    solved: Option<(Vec<Move>, SolvedGame)>,
    strategies: Strategies,
    /// By the moves made, sorted.
    notes: FxHashMap<Vec<Move>, Notes>,
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// Who won.
    pub winner: Player,
    /// The knot that came out, as [`knot_core::KnotType`] prints it, or `unnamed` if it is too large to name.
    pub knot: String,
}

/// A move to make, and what is known of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// The move.
    pub next: Move,
    /// True if it wins, and false if no move does. `None` if it isn't known who is winning, as can happen in a large
    /// game after the winner has left the strategy.
    pub wins: Option<bool>,
}

/// Moves, each with whether it wins if that is known.
type Verdicts = Vec<(Move, Option<bool>)>;

/// The answers already given about one position.
#[derive(Default)]
struct Notes {
    /// By player.
    verdicts: [Option<Verdicts>; 2],
    best: Option<Move>,
    classes: Option<Classification>,
}

impl Contest {
    /// The most precrossings with which a game's moves are judged. The solver's own limit holds for each summand.
    pub const MAX_PRECROSSINGS: u32 = 10_000;

    /// A game in which `first` makes the first move. Nothing is solved yet.
    pub fn new(start: Position, first: Player, solver: Solver) -> Self {
        let (position, strategies, notes) = (start.clone(), Strategies::default(), FxHashMap::default());
        Self { start, first, solver, moves: Vec::new(), position, solved: None, strategies, notes }
    }

    /// The position before any move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves made, in order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Whose turn it is.
    pub fn mover(&self) -> Player {
        if self.moves.len().is_multiple_of(2) { self.first } else { self.first.opponent() }
    }

    /// Whether every crossing is resolved.
    pub fn is_over(&self) -> bool {
        self.position().precrossings().is_zero()
    }

    /// Makes a move. Fails, changing nothing, if the crossing doesn't exist or is resolved.
    pub fn play(&mut self, next: Move) -> Result<()> {
        self.position = self.position.play(&next)?;
        self.moves.push(next);
        Ok(())
    }

    /// Takes back the last move.
    pub fn undo(&mut self) -> Option<Move> {
        let last = self.moves.pop();
        self.position = self.start.play_all(&self.moves).expect("these moves were made");
        last
    }

    /// Every legal move, by crossing and with `+` before `-`. Fails past [`Contest::MAX_PRECROSSINGS`].
    pub fn legal_moves(&self) -> Result<Vec<Move>> {
        self.check_size()?;
        Ok(places::of(self.position()).into_iter().flat_map(|place| place.moves()).collect())
    }

    /// Every legal move, and whether `player`, making it now, is proved to win or to lose.
    pub fn verdicts(&mut self, player: Player, budget: &Budget) -> Result<Vec<(Move, Option<bool>)>> {
        if let Some(known) = &self.notes().verdicts[player as usize] {
            return Ok(known.clone());
        }
        self.solve_endgame(budget)?;
        let verdicts = match self.spot() {
            Some(spot) => {
                spot.options().map(|(next, left)| (next, Some(left.winner(player.opponent()) == player))).collect()
            }
            None => self.verdicts_without_table(player, budget)?,
        };
        Ok(self.notes().verdicts[player as usize].insert(verdicts).clone())
    }

    /// Every move with which `player`, moving now, wins. They are in the order of [`Contest::legal_moves`].
    ///
    /// Fails if some move is undecided; [`Contest::verdicts`] doesn't.
    pub fn winning_moves(&mut self, player: Player, budget: &Budget) -> Result<Vec<Move>> {
        let verdicts = self.verdicts(player, budget)?;
        if verdicts.iter().any(|(_, wins)| wins.is_none()) {
            return Err(undecided());
        }
        Ok(verdicts.into_iter().filter(|(_, wins)| *wins == Some(true)).map(|(next, _)| next).collect())
    }

    /// A move for the mover, unless the game is over. Following the advice never loses a game that was won.
    ///
    /// In a game small enough to play out, it is the first winning move or, if there is none, the first that leaves
    /// the fewest winning replies.
    pub fn advice(&mut self, budget: &Budget) -> Result<Option<Advice>> {
        self.check_size()?;
        if self.is_over() {
            return Ok(None);
        }
        if let Some(advice) = self.advice_by_reduction(budget)? {
            return Ok(Some(advice));
        }
        let verdicts = self.verdicts(self.mover(), budget)?;
        if let Some((next, _)) = verdicts.iter().find(|(_, wins)| *wins == Some(true)) {
            return Ok(Some(Advice { next: next.clone(), wins: Some(true) }));
        }
        if verdicts.iter().any(|(_, wins)| wins.is_none()) {
            return Err(undecided());
        }
        if self.notes().best.is_none() {
            self.notes().best = self.stubbornest_move(budget)?;
        }
        Ok(self.notes().best.clone().map(|next| Advice { next, wins: Some(false) }))
    }

    /// Finds who is winning, and so fails if the game is past a limit. It looks for no best losing move.
    pub fn prepare(&mut self, budget: &Budget) -> Result<()> {
        self.check_size()?;
        if !self.is_over() && self.advice_by_reduction(budget)?.is_none() {
            self.verdicts(self.mover(), budget)?;
        }
        Ok(())
    }

    /// The move of [`Contest::advice`]. Fails if it isn't known who is winning.
    pub fn best_move(&mut self, budget: &Budget) -> Result<Option<Move>> {
        self.advice(budget)?.map(|advice| advice.wins.map(|_| advice.next).ok_or_else(undecided)).transpose()
    }

    /// What [`Solver::class`] says of the position now, though the grounds may name another engine.
    pub fn classes(&mut self, budget: &Budget) -> Result<Classification> {
        if let Some(known) = &self.notes().classes {
            return Ok(known.clone());
        }
        let budget = self.beside_table(budget);
        let classes = if lookahead::is_worthwhile(self.position(), &self.solver) {
            let (own, options) = lookahead::classes(self.position(), &self.solver, &budget)?;
            for (next, classes) in options {
                self.notes_after(Some(next)).classes = Some(classes);
            }
            own
        } else {
            self.solver.class(self.position(), &budget)?
        };
        Ok(self.notes().classes.insert(classes).clone())
    }

    /// The winner and the knot, once the game is over.
    pub fn ending(&self, budget: &Budget) -> Result<Option<Ending>> {
        if !self.is_over() {
            return Ok(None);
        }
        let knot = match self.position.knot_type(budget) {
            // A long game may end in a diagram too large to name, and yet easy to judge.
            Err(error) if is_refusal(&error) && !self.position.invariants(budget)?.unknot => {
                return Ok(Some(Ending { winner: Player::Knotter, knot: "unnamed".to_owned() }));
            }
            named => named?,
        };
        let winner = if knot.is_unknot() { Player::Unknotter } else { Player::Knotter };
        Ok(Some(Ending { winner, knot: knot.to_string() }))
    }

    fn notes(&mut self) -> &mut Notes {
        self.notes_after(None)
    }

    fn notes_after(&mut self, next: Option<Move>) -> &mut Notes {
        let mut key: Vec<_> = self.moves.iter().cloned().chain(next).collect();
        key.sort();
        if self.notes.len() >= MAX_NOTES && !self.notes.contains_key(&key) {
            self.notes.clear();
        }
        self.notes.entry(key).or_default()
    }

    fn check_size(&self) -> Result<()> {
        if self.position().precrossings() <= Self::MAX_PRECROSSINGS.into() {
            return Ok(());
        }
        Err(Error::at_most("a game may have", Self::MAX_PRECROSSINGS, "precrossings"))
    }

    /// The position now, if the solved endgame has it.
    fn spot(&self) -> Option<Spot<'_>> {
        let (premise, game) = self.solved.as_ref()?;
        game.locate(self.moves.strip_prefix(&premise[..])?)
    }

    fn beside_table(&self, budget: &Budget) -> Budget {
        budget.without_memory(self.solved.as_ref().map_or(0, |(_, game)| game.bytes()))
    }

    /// Solves an endgame that has the position now, if that can be done within the limits.
    fn solve_endgame(&mut self, budget: &Budget) -> Result<()> {
        self.check_size()?;
        let is_covered = self.spot().is_some();
        if is_covered || !matches!(self.solver.method, Method::Auto | Method::Sweep) || self.is_large(&self.position) {
            return Ok(());
        }
        // Starting as early in the game as it can, the table also serves after an undo.
        let open = usize::try_from(self.position.precrossings()).expect("the size has been checked");
        let Some(room) = (solved::MAX_PRECROSSINGS as usize).checked_sub(open) else { return Ok(()) };
        let made = self.moves.len().saturating_sub(room);
        let root = &self.start.play_all(&self.moves[..made])?;
        self.solved = None;
        match SolvedGame::new(root, &self.solver, budget) {
            Ok(game) => self.solved = Some((self.moves[..made].to_vec(), game)),
            // The solver takes summands one at a time, and may still fit.
            Err(error) if is_refusal(&error) => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }

    fn verdicts_without_table(&mut self, player: Player, budget: &Budget) -> Result<Vec<(Move, Option<bool>)>> {
        // A strategy that has been followed may know more than a fresh look at the position.
        let advice = if player == self.mover() && !self.is_over() { self.advice_by_reduction(budget)? } else { None };
        let all = |wins| Ok(self.legal_moves()?.into_iter().map(|next| (next, wins)).collect::<Vec<_>>());
        let mut verdicts = match advice.as_ref().map(|advice| advice.wins) {
            Some(Some(false)) => return all(Some(false)),
            known => match self.listed_moves(player, budget) {
                Ok(listed) => listed
                    .into_iter()
                    .map(|one| (Move { crossing: one.crossing, choice: one.choice }, one.wins))
                    .collect(),
                Err(error) if is_refusal(&error) && known.is_some() => all(None)?,
                Err(error) => return Err(error),
            },
        };
        if let Some(Advice { next, wins: Some(true) }) = advice {
            verdicts.iter_mut().filter(|(listed, _)| *listed == next).for_each(|(_, wins)| *wins = Some(true));
        }
        Ok(verdicts)
    }

    fn listed_moves(&self, player: Player, budget: &Budget) -> Result<Vec<ProvedMove>> {
        let listed = self.solver.proved_moves(self.position(), player, usize::MAX, &self.beside_table(budget))?;
        if listed.truncated {
            return Err(Error::limit(Limit::Size, "the position is too long to list all its moves"));
        }
        Ok(listed.moves)
    }

    fn stubbornest_move(&self, budget: &Budget) -> Result<Option<Move>> {
        let mover = self.mover();
        if let Some(spot) = self.spot() {
            let replies = |left: &Spot<'_>| left.options().filter(|(_, next)| next.winner(mover) != mover).count();
            return Ok(spot.options().min_by_key(|(_, left)| replies(left)).map(|(next, _)| next));
        }
        if self.is_large(self.position()) {
            return Ok(self.legal_moves()?.into_iter().next());
        }
        // A shadow is its own mirror image, so each `-` is as good as its `+`.
        let is_shadow = self.position().precrossings() == self.position().crossings();
        let (mut groups, mut best, budget) = (FxHashSet::default(), None, self.beside_table(budget));
        for next in self.listed_moves(mover, &budget)? {
            if is_shadow && next.choice == Choice::Minus || !groups.insert(next.group) {
                continue;
            }
            budget.check()?;
            let replies = self.solver.proved_moves(&next.position, mover.opponent(), 0, &budget)?.winning_moves;
            let replies = replies.unwrap_or_else(|| next.position.precrossings() * 2u32);
            let is_fewest_possible = replies <= 1u32.into();
            if best.as_ref().is_none_or(|(fewest, _)| replies < *fewest) {
                best = Some((replies, Move { crossing: next.crossing, choice: next.choice }));
            }
            if is_fewest_possible {
                break;
            }
        }
        Ok(best.map(|(_, next)| next))
    }
}
