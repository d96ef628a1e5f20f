//! A game in progress, and the computer's moves in it.

use game_solver::{SolvedTable, State};
use knot_core::Move;
use solver_support::{Budget, Result};

use super::{Game, GameMove, Role, Site, winners};
use crate::Solver;
use crate::solved::MAX_PRECROSSINGS;

/// A [`Game`] between two players who take turns, with perfect advice.
///
/// ```
/// use knot_game::games::{Goal, Kind, Match, Role};
/// use knot_game::{Budget, Solver};
///
/// let (start, budget) = (Kind::Smoothing.start(&"3_1".parse()?, Goal::default())?, Budget::default());
/// let mut play = Match::new(start, Role::Seeker, Solver::default());
/// while let Some(best) = play.advice(&budget)? {
///     play.play(best.next)?;
/// }
/// assert_eq!(play.game().ending(&budget)?, Some((Role::Seeker, Some("one circle".to_owned()))));
/// # Ok::<(), knot_game::Error>(())
/// ```
pub struct Match {
    start: Game,
    now: Game,
    first: Role,
    solver: Solver,
    solved: Option<Solved>,
}

/// The winner of every position that can follow a small one.
struct Solved {
    /// The moves that led to it.
    after: Vec<Move>,
    sites: Vec<Site>,
    table: SolvedTable,
}

impl Match {
    /// The game from `start`, with `first` to move.
    pub fn new(start: Game, first: Role, solver: Solver) -> Self {
        Self { now: start.clone(), start, first, solver, solved: None }
    }

    /// The position now.
    pub fn game(&self) -> &Game {
        &self.now
    }

    /// The moves made since the start.
    pub fn moves(&self) -> &[Move] {
        &self.now.opening().after[self.start.opening().after.len()..]
    }

    /// Who is to move.
    pub fn mover(&self) -> Role {
        if self.moves().len().is_multiple_of(2) { self.first } else { self.first.opponent() }
    }

    /// Makes a move. Fails unless it settles an open site.
    pub fn play(&mut self, next: Move) -> Result<()> {
        self.now = self.now.after(&[next])?;
        Ok(())
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Option<Move> {
        let (last, earlier) = self.moves().split_last()?;
        let (last, before) = (last.clone(), self.start.after(earlier).expect("these moves were legal"));
        self.now = before;
        Some(last)
    }

    /// A best move, unless the game is over. In a small lost game it leaves the fewest winning replies.
    pub fn advice(&mut self, budget: &Budget) -> Result<Option<GameMove>> {
        self.solve_if_small(budget)?;
        let Some(solved) = &self.solved else { return self.now.best_move(self.mover(), &self.solver, budget) };
        let (played, mover) = (&self.moves()[solved.after.len()..], self.mover());
        let here = played.iter().fold(solved.table.start(), |state, next| solved.after(state, next));
        let is_open = |site: &&Site| played.iter().all(|next| next.crossing != site.number);
        let moves: Vec<_> = solved.sites.iter().filter(is_open).flat_map(Site::moves).collect();
        let judged = moves.iter().map(|next| {
            let state = solved.after(here, next);
            let replies = moves.iter().filter(|reply| reply.crossing != next.crossing);
            let refutations =
                replies.filter(|reply| solved.table.winner(solved.after(state, reply), mover) != mover).count();
            (solved.table.winner(state, mover.opponent()) != mover, refutations, next)
        });
        let best = judged.min_by_key(|&(loses, refutations, _)| (loses, refutations));
        Ok(best.map(|(loses, _, next)| GameMove { next: next.clone(), wins: Some(!loses) }))
    }

    fn solve_if_small(&mut self, budget: &Budget) -> Result<()> {
        self.solved = self.solved.take().filter(|solved| self.moves().starts_with(&solved.after));
        if self.solved.is_some() {
            return Ok(());
        }
        let regions = self.now.rules.regions(budget)?;
        let is_small = regions.iter().sum::<num_bigint::BigUint>() <= MAX_PRECROSSINGS.into();
        if is_small && !regions.is_empty() && winners::require_playable(&regions, "the game", &self.solver).is_ok() {
            let endings = self.now.rules.endings(budget)?;
            if endings.sure.is_none() {
                let (after, sites) = (self.moves().to_vec(), self.now.sites(budget)?);
                self.solved = Some(Solved { after, sites, table: SolvedTable::new(&endings.possible, budget)? });
            }
        }
        Ok(())
    }
}

impl Solved {
    /// Needs a legal move.
    fn after(&self, state: State, next: &Move) -> State {
        let site = self.sites.iter().find(|site| site.number == next.crossing);
        site.and_then(|site| self.table.after(state, site.turn(next.choice))).expect("the move is legal")
    }
}
