//! The first questions about a game: who wins, and what it is worth.

use solver_support::{Budget, Result};

use crate::values::Valuer;
use crate::{Game, Play, Solution, misere, sums};

/// What any method keeps for each summand: its value or the like, and its place in the answer's copy of the game.
const BYTES_PER_SUMMAND: u64 = 80;

/// Who wins, and by which moves. At most `max_moves` of them are listed, and all are counted where that can be done.
///
/// ```
/// use impartial::{Budget, Outcome, Play};
///
/// let solution = impartial::solve(&"nim(1,1,2)".parse()?, Play::Misere, 10, &Budget::default())?;
/// assert_eq!((solution.outcome, solution.winning_moves), (Outcome::N, Some(1)));
/// assert_eq!(solution.moves[0].position.to_string(), "nim(1,1,1)");
/// # Ok::<(), impartial::Error>(())
/// ```
pub fn solve(game: &Game, play: Play, max_moves: usize, budget: &Budget) -> Result<Solution> {
    let bytes = BYTES_PER_SUMMAND * game.parts.len() as u64;
    budget.require_memory(bytes, "solving this sum")?;
    let budget = &budget.without_memory(bytes);
    match play {
        Play::Normal => sums::solve(game, play, max_moves, &mut Valuer::new(game, budget)),
        Play::Misere => misere::solve(game, max_moves, budget),
    }
}

/// The Grundy value: the size of the Nim heap that the game equals in normal play.
///
/// ```
/// assert_eq!(impartial::grundy(&"nim(3,5)".parse()?, &Default::default())?, 6);
/// # Ok::<(), impartial::Error>(())
/// ```
pub fn grundy(game: &Game, budget: &Budget) -> Result<u64> {
    let mut valuer = Valuer::new(game, budget);
    game.parts.iter().try_fold(0, |sum, part| {
        budget.check()?;
        Ok(sum ^ valuer.of_part(part)?)
    })
}
