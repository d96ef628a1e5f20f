//! Advice in a game that is too large to play out.

use knot_core::{Move, Position};
use monoid_v::Player;
use solver_support::{Budget, Result};

use super::{Advice, Contest};
use crate::reduction::{Referee, unless_refused};
use crate::strategy::Strategy;
use crate::{Method, size};

/// A game keeps the strategy for its start, and this many that were found along the way.
const MAX_LATER_STRATEGIES: usize = 4;

/// Strategies, each with the moves that led to the position that it wins.
#[derive(Default)]
pub(super) struct Strategies {
    known: Vec<(Vec<Move>, Strategy)>,
    has_tried_start: bool,
}

impl Contest {
    /// Whether reduction serves better than play, as it may even where few precrossings are left among many crossings.
    pub(super) fn is_large(&self, position: &Position) -> bool {
        match self.solver.method {
            Method::Reduction => true,
            Method::Auto => size::is_slow_to_play(position),
            _ => false,
        }
    }

    /// Advice from a strategy, or `None` where the position is to be played out.
    pub(super) fn advice_by_reduction(&mut self, budget: &Budget) -> Result<Option<Advice>> {
        if !self.is_large(&self.start) {
            return Ok(None);
        }
        let mover = self.mover();
        let winner = match self.followed_strategy(budget)? {
            Some((since, strategy)) if strategy.winner == mover => {
                return Ok(strategy.next_move(since, budget)?.map(|next| Advice { next, wins: Some(true) }));
            }
            found => found.map(|(_, strategy)| strategy.winner),
        };
        let is_playable = self.solver.can_survey(size::greatest_difficulty(self.position()));
        // With no strategy for the start, play is the only hope, and its refusal is the answer.
        if !self.is_large(self.position()) || winner.is_none() && is_playable || self.strategies.known.is_empty() {
            return Ok(None);
        }
        Ok(self.legal_moves()?.into_iter().next().map(|next| Advice { next, wins: winner.map(|_| false) }))
    }

    /// A strategy that wins the position now, for either player, and the moves made since it began.
    fn followed_strategy(&mut self, budget: &Budget) -> Result<Option<(&[Move], &mut Strategy)>> {
        if !self.strategies.has_tried_start {
            let found = unless_refused(Strategy::find(&self.start, self.first, self.solver, budget))?;
            self.strategies.known.extend(found.map(|strategy| (Vec::new(), strategy)));
            self.strategies.has_tried_start = true;
        }
        let mut followed = None;
        for (index, (premise, strategy)) in self.strategies.known.iter_mut().enumerate() {
            if let Some(since) = self.moves.strip_prefix(&premise[..])
                && strategy.is_followed_by(since, budget)?
            {
                followed = Some(index);
                break;
            }
        }
        let found = match followed {
            Some(index) => Some(self.strategies.known.remove(index)),
            None => self.fresh_strategy(self.mover(), budget)?.map(|strategy| (self.moves.clone(), strategy)),
        };
        let Some(found) = found else { return Ok(None) };
        let known = &mut self.strategies.known;
        if known.len() > MAX_LATER_STRATEGIES {
            // The latest in use are at the end.
            known.remove(usize::from(known[0].0.is_empty()));
        }
        let (premise, strategy) = known.push_mut(found);
        Ok(Some((&self.moves[premise.len()..], strategy)))
    }

    fn fresh_strategy(&self, mover: Player, budget: &Budget) -> Result<Option<Strategy>> {
        unless_refused(Strategy::find_with(self.position(), mover, &mut Referee::thrifty(self.solver, budget)))
    }
}
