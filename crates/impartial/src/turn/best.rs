//! Choosing a move.

use rustc_hash::FxHashSet;
use solver_support::{Budget, Error, ErrorKind, Limit, Result};

use super::Turn;
use crate::limits::is_too_large;
use crate::values::Valuer;
use crate::{Game, Outcome, Play, grundy, misere, sums};

/// How many losing moves are compared when they share their Grundy values, and when each needs a misère solve.
const MAX_VALUED: u64 = 10_000;
const MAX_SEARCHED: u64 = 500;

/// Each comparison goes through the whole sum, so a long one gets fewer.
const MAX_SUMMANDS_VISITED: u64 = 10_000_000;

/// A best move and whether it wins, or `None` when there is no move.
///
/// That is the first winning move or, if all lose, the first that leaves the fewest winning replies. A move that ends
/// a misère game, and so loses on the spot, comes last. Only the first 10,000 losing moves are compared (500 in misère
/// play that isn't tame, each times the budget's effort), and only for as long as the budget's limits allow.
///
/// ```
/// let (turn, wins) = impartial::best_move(&"nim(3,5)".parse()?, Default::default(), &Default::default())?.unwrap();
/// assert_eq!((turn.to_string().as_str(), wins), ("2 3", true));
/// # Ok::<(), impartial::Error>(())
/// ```
pub fn best_move(game: &Game, play: Play, budget: &Budget) -> Result<Option<(Turn, bool)>> {
    let Some(first) = game.try_turns().next().transpose()? else { return Ok(None) };
    let mut valuer = match play {
        Play::Normal => Some(Valuer::new(game, budget)),
        Play::Misere => misere::if_tame(game, budget)?,
    };
    let most = budget.steps(if valuer.is_some() { MAX_VALUED } else { MAX_SEARCHED });
    let most = most.min(budget.steps(MAX_SUMMANDS_VISITED) / game.parts.len() as u64);
    let mut solve = |game: &Game, max_moves| match &mut valuer {
        Some(valuer) => sums::solve(game, play, max_moves, valuer),
        None => misere::solve(game, max_moves, budget),
    };

    let solution = solve(game, 1)?;
    if solution.outcome == Outcome::N {
        let unknown = || {
            // The limit that hides the move is the one that hides the value.
            let kind = grundy(game, budget).err().map_or(ErrorKind::Limit(Limit::Effort), |error| error.kind());
            Error::new(kind, "the next player wins, but the game is too large to find out how")
        };
        let winning = solution.moves.into_iter().next().ok_or_else(unknown)?;
        return Ok(Some((Turn::new(game, winning.summand, winning.to), true)));
    }

    let (mut best, mut fewest, mut seen) = (first, u128::MAX, FxHashSet::default());
    let distinct = game.parts.iter().enumerate().filter(|&(_, part)| seen.insert(part));
    let options = distinct.flat_map(|(index, part)| part.options().map(move |to| (index, to)));
    for (summand, to) in options.take(most.try_into().unwrap_or(usize::MAX)) {
        let to = to?;
        let replies = match budget.check().and_then(|()| solve(&game.replacing(summand, &to), 0)) {
            Ok(solution) => solution.winning_moves,
            Err(error) if is_too_large(&error) => None,
            // Every move loses, so play is no less perfect for stopping here.
            Err(error) if matches!(error.kind(), ErrorKind::Limit(_)) => break,
            Err(error) => return Err(error),
        };
        if let Some(replies) = replies.filter(|replies| (1..fewest).contains(replies)) {
            (best, fewest) = (Turn::new(game, summand, to), replies);
        }
        if fewest == 1 {
            break;
        }
    }
    Ok(Some((best, false)))
}
