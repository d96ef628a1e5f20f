//! The questions that can be asked about any game with [`Rules`].

use std::collections::HashMap;
use std::fmt::{self, Display};
use std::sync::Arc;

use game_solver::Turn;
use knot_core::{MAX_COUNTED_PRECROSSINGS, Move};
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use solver_support::{Budget, Error, ErrorKind, Limit, Result};

use super::answer::hardest;
use super::winners::{self, Query};
use super::{GameCounts, GameMove, GameMoves, GameSolution, Goal, Opening, Proof, Role, Rules, Site, Terms};
use crate::Solver;
use crate::oracle::Asking;

/// A game of up to this size is played out in well under a second.
const QUICK: u32 = 17;

/// A position of a game of two-way choices, with the moves that led to it. Clones are cheap.
#[derive(Clone)]
pub struct Game {
    opening: Opening,
    pub(super) rules: Arc<dyn Rules>,
}

impl Game {
    /// The game that starts with `rules`. Answers call that position `start`.
    pub fn new(start: &impl Display, rules: impl Rules + 'static) -> Self {
        let opening = Opening { terms: rules.terms(), goal: None, position: start.to_string(), after: Vec::new() };
        Self { opening, rules: Arc::new(rules) }
    }

    pub(super) fn with_goal(self, goal: Goal) -> Self {
        Self { opening: Opening { goal: Some(goal), ..self.opening }, ..self }
    }

    /// The game's words.
    pub fn terms(&self) -> Terms {
        self.opening.terms
    }

    /// The start, and the moves since.
    pub fn opening(&self) -> &Opening {
        &self.opening
    }

    /// The sites that are still open, in order.
    pub fn sites(&self, budget: &Budget) -> Result<Vec<Site>> {
        self.rules.sites(budget)
    }

    /// The position after these moves. Fails unless each settles an open site.
    pub fn after(&self, moves: &[Move]) -> Result<Self> {
        let opening = Opening { after: [&self.opening.after[..], moves].concat(), ..self.opening.clone() };
        Ok(Self {
            opening,
            rules: if moves.is_empty() { Arc::clone(&self.rules) } else { self.rules.after(moves)?.into() },
        })
    }

    /// Who wins, with each player moving first.
    pub fn solve(&self, solver: &Solver, budget: &Budget) -> Result<GameSolution> {
        let (regions, firsts) = (self.rules.regions(budget)?, [Role::Seeker, Role::Spoiler]);
        let mut proofs = [None, None];
        if !regions.is_empty() && !solver.plays_whole() {
            // The Linker and Link mostly win by a theorem, which a refusal of the other order can then report.
            let attempts = firsts.map(|first| self.rules.proof(first, solver, budget));
            let known = attempts.iter().zip(firsts).find_map(|(attempt, first)| Some((first, attempt.clone().ok()??)));
            let [seeker, spoiler] =
                attempts.map(|attempt| attempt.map_err(|error| self.with_what_is_known(error, &known)));
            proofs = [seeker?, spoiler?];
            if proofs.contains(&None) {
                winners::require_playable(&regions, "the game", solver)
                    .map_err(|error| self.with_what_is_known(error, &known))?;
            }
        } else {
            winners::require_playable(&regions, "the game", solver)?;
        }
        let open: Vec<Query> =
            firsts.into_iter().filter(|&first| proofs[first as usize].is_none()).map(|first| (None, first)).collect();
        if !open.is_empty() {
            let played = winners::by_play(&*self.rules, (Asking::Outcomes, &open), solver, budget)?;
            open.into_iter().zip(played).for_each(|((_, first), proof)| proofs[first as usize] = proof);
        }
        let [Some(seeker), Some(spoiler)] = proofs else { return Err(winners::not_known()) };
        Ok(GameSolution { opening: self.opening.clone(), moves_left: regions.iter().sum(), proofs: [seeker, spoiler] })
    }

    fn with_what_is_known(&self, error: Error, known: &Option<(Role, Proof)>) -> Error {
        let Some((first, Proof { winner, reason, .. })) =
            known.as_ref().filter(|_| matches!(error.kind(), ErrorKind::Limit(_)))
        else {
            return error;
        };
        let [first, winner] = [first, winner].map(|&role| self.terms().player(role));
        Error::new(error.kind(), format!("{error}; with {first} first, {winner} wins by {reason}"))
    }

    /// The moves of `player`, of which the first `max_moves` are listed. Fails if none can be judged.
    pub fn moves(&self, player: Role, max_moves: usize, solver: &Solver, budget: &Budget) -> Result<GameMoves> {
        let sites = self.sites(budget)?;
        let proofs = self.after_each_turn(&sites, player, false, solver, budget)?;
        let wins = |site: &Site, next: &Move| proofs.get(&site.turn(next.choice)).map(|proof| proof.winner == player);
        let verdicts =
            || sites.iter().flat_map(|site| site.moves().map(|next| GameMove { wins: wins(site, &next), next }));
        Ok(GameMoves {
            opening: self.opening.clone(),
            player,
            total_moves: 2 * sites.len(),
            winning_moves: verdicts().map(|verdict| verdict.wins.map(usize::from)).sum(),
            method: hardest(
                sites
                    .iter()
                    .flat_map(|site| site.moves().map(|next| site.turn(next.choice)))
                    .filter_map(|turn| Some(proofs.get(&turn)?.method)),
            ),
            moves: verdicts().take(max_moves).collect(),
        })
    }

    /// A winning move if one is found, else one that isn't known to lose, else any. There is none once the game is over.
    pub fn best_move(&self, player: Role, solver: &Solver, budget: &Budget) -> Result<Option<GameMove>> {
        let sites = self.sites(budget)?;
        let proofs = self.after_each_turn(&sites, player, true, solver, budget)?;
        let verdicts = sites.iter().flat_map(|site| {
            site.moves().map(|next| GameMove {
                wins: proofs.get(&site.turn(next.choice)).map(|proof| proof.winner == player),
                next,
            })
        });
        Ok(verdicts.min_by_key(|verdict| verdict.wins.map_or(1, |wins| if wins { 0 } else { 2 })))
    }

    /// Who wins after each turn that can be judged. With `one_win`, it may stop at the first that wins.
    fn after_each_turn(
        &self,
        sites: &[Site],
        player: Role,
        one_win: bool,
        solver: &Solver,
        budget: &Budget,
    ) -> Result<HashMap<Turn, Proof>> {
        let (regions, mut proofs) = (self.rules.regions(budget)?, HashMap::new());
        let (mut turns, mut seen) = (Vec::new(), std::collections::HashSet::new());
        for site in sites {
            turns.extend(
                site.moves()
                    .map(|next| (site.turn(next.choice), next))
                    .into_iter()
                    .filter(|(turn, _)| seen.insert(*turn)),
            );
        }
        let size = winners::size(&regions);
        let is_playable = solver.can_survey(size) && winners::require_playable(&regions, "the game", solver).is_ok();
        if !solver.plays_whole() && (size > QUICK.into() || !is_playable) {
            let quick = solver.with_max_precrossings(solver.max_precrossings.min(QUICK));
            let within_reach = |proof: Result<Option<Proof>>| match proof {
                Err(error) if matches!(error.kind(), ErrorKind::Limit(Limit::Work | Limit::Size | Limit::Effort)) => {
                    Ok(None)
                }
                proof => proof,
            };
            let loss = within_reach(self.rules.proof(player, &quick, budget))?.filter(|proof| proof.winner != player);
            for (turn, next) in &turns {
                budget.check()?;
                let proof = match &loss {
                    Some(loss) => Some(loss.clone()),
                    None => within_reach(self.rules.after(std::slice::from_ref(next))?.proof(
                        player.opponent(),
                        &quick,
                        budget,
                    ))?,
                };
                let is_win = proof.as_ref().is_some_and(|proof| proof.winner == player);
                proofs.extend(proof.map(|proof| (*turn, proof)));
                if is_win && one_win {
                    return Ok(proofs);
                }
            }
        }
        let open: Vec<Query> = turns
            .iter()
            .filter(|(turn, _)| !proofs.contains_key(turn))
            .map(|(turn, _)| (Some(*turn), player.opponent()))
            .collect();
        if is_playable && !open.is_empty() {
            let played = winners::by_play(&*self.rules, (Asking::Moves, &open), solver, budget)?;
            proofs.extend(open.into_iter().zip(played).filter_map(|((turn, _), proof)| turn.zip(proof)));
        }
        if proofs.is_empty() && !sites.is_empty() {
            winners::require_playable(&regions, "the game", &solver.for_surveys())?;
            return Err(winners::not_known());
        }
        Ok(proofs)
    }

    /// Counts the endings. The solver's limit here is on their table: it may have 2^`max_precrossings` entries.
    pub fn counts(&self, solver: &Solver, budget: &Budget) -> Result<GameCounts> {
        let regions = self.rules.regions(budget)?;
        let Some(open) = regions.iter().sum::<BigUint>().to_u32().filter(|&open| open <= MAX_COUNTED_PRECROSSINGS)
        else {
            return Err(Error::at_most("endings are counted for", MAX_COUNTED_PRECROSSINGS, "moves"));
        };
        let entries = regions.iter().map(|open| (open.to_f64().unwrap_or(f64::INFINITY) + 1.0).log2());
        solver.check_work(entries.sum(), "the table of endings")?;
        Ok(GameCounts {
            opening: self.opening.clone(),
            total: BigUint::from(1u32) << open,
            tallies: self.rules.tallies(budget)?,
        })
    }

    /// Who has won and what came out, if the game is over.
    pub fn ending(&self, budget: &Budget) -> Result<Option<(Role, Option<String>)>> {
        if !self.rules.regions(budget)?.is_empty() {
            return Ok(None);
        }
        Ok(Some((self.solve(&Solver::default(), budget)?.winner(Role::Seeker), self.rules.result(budget)?)))
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game").field("opening", &self.opening).finish_non_exhaustive()
    }
}
