//! Playing a game out on the shared engines.

use game_solver::Turn;
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use solver_support::{Budget, Error, Limit, Result};

use super::{Board, Proof, Role, Rules};
use crate::oracle::{self, Asking};
use crate::{Basis, Method, Solver};

/// Who is to move, in the position or after one turn.
pub(super) type Query = (Option<Turn>, Role);

/// The number of separate sites that would have as many positions as these regions.
pub(super) fn size(regions: &[BigUint]) -> f64 {
    regions.iter().map(|open| Board::states([open.to_f64().unwrap_or(f64::INFINITY)]).log(3.0)).sum()
}

/// Who makes the last move when `first` starts, if any move is left.
pub(super) fn last_mover(first: Role, open: &BigUint) -> Option<Role> {
    (open.bits() > 0).then(|| if open.bit(0) { first } else { first.opponent() })
}

/// The answer to each query, or `None` where it depends on endings that couldn't be judged.
///
/// The Spoiler's win on a board with more targets than the true one is exact, as is the Seeker's on one with fewer.
pub(super) fn by_play(
    rules: &dyn Rules,
    (asking, queries): (Asking, &[Query]),
    solver: &Solver,
    budget: &Budget,
) -> Result<Vec<Option<Proof>>> {
    let mut proofs = vec![None; queries.len()];
    let consult = |proofs: &mut [Option<Proof>], board: &Board, trusted: &[Role]| {
        if proofs.iter().all(Option::is_some) {
            return Ok(());
        }
        let (winners, engine) = solver.play(board, asking, budget, |engine| {
            let open = queries.iter().enumerate().filter(|(index, _)| proofs[*index].is_none());
            let ask = |(index, &(after, first)): (usize, &Query)| {
                Ok((index, oracle::role(engine.winner(after, oracle::player(first))?)))
            };
            open.map(ask).collect::<Result<Vec<_>>>()
        })?;
        let method = if board.regions().is_empty() { Basis::Finished } else { engine };
        for (index, winner) in winners.into_iter().filter(|(_, winner)| trusted.contains(winner)) {
            proofs[index] = Some(Proof { winner, method, reason: method.to_string() });
        }
        Ok(())
    };
    if let Some(rough) = rules.rough_endings(budget)? {
        consult(&mut proofs, &rough, &[Role::Spoiler])?;
    }
    if proofs.contains(&None) {
        let endings = rules.endings(budget)?;
        match &endings.sure {
            None => consult(&mut proofs, &endings.possible, &[Role::Spoiler, Role::Seeker])?,
            Some(sure) => {
                consult(&mut proofs, &endings.possible, &[Role::Spoiler])?;
                consult(&mut proofs, sure, &[Role::Seeker])?;
            }
        }
    }
    Ok(proofs)
}

/// Fails unless the solver may play out a game of these regions.
pub(super) fn require_playable(regions: &[BigUint], what: &str, solver: &Solver) -> Result<()> {
    if solver.method == Method::Theorem && !regions.is_empty() {
        return Err(
            Error::limit(Limit::Size, "no theorem decides this game").with_help("the method `auto` plays it out")
        );
    }
    solver.check_work(size(regions), what)
}

pub(super) fn not_known() -> Error {
    Error::limit(Limit::Effort, "it is not known who wins: that depends on endings which couldn't be judged")
}
