//! Building the certificates that `knot-verify` checks.

mod reduced;
mod strategy;

use knot_core::Position;
use knot_verify::{AnyCertificate, Certificate, Node, Strategy, Verified, WideNode};
use monoid_v::Player;
use solver_support::{Budget, Error, Result};

pub use self::reduced::certify_by_reduction;
pub(crate) use self::reduced::check_reduct;
use crate::solved::SolvedGame;
use crate::{Solution, Solver};

/// The winner's strategy for each move order. The same position always gives the same certificate.
///
/// Crossings are numbered as in the position when printed, which after some moves may differ from the start. A
/// position past the limits of [`knot_verify::require_checkable`] is refused at once.
pub fn certify(position: &Position, budget: &Budget) -> Result<Certificate> {
    knot_verify::require_checkable(position)?;
    let text = position.to_string();
    let game = SolvedGame::new(&text.parse()?, &Solver::default(), budget)?;
    let knotter_first = whole_strategy(&game, Player::Knotter, budget)?;
    let budget = budget.without_memory(size_of_val(&knotter_first.nodes[..]) as u64);
    let unknotter_first = whole_strategy(&game, Player::Unknotter, &budget)?;
    Ok(Certificate { position: text, knotter_first, unknotter_first })
}

fn whole_strategy(game: &SolvedGame, first: Player, budget: &Budget) -> Result<Strategy> {
    let (winner, nodes) = (game.start().winner(first), strategy::find(game, false, first, budget)?);
    let narrow = |&WideNode { plus, minus, play }| Node { plus: plus as u16, minus: minus as u16, play };
    Ok(Strategy { winner: named(winner), nodes: nodes.iter().map(narrow).collect() })
}

impl Solver {
    /// Who wins, with a certificate of version 1 that the checker has found to prove the same winners.
    pub fn solve_certified(&self, position: &Position, budget: &Budget) -> Result<(Solution, Certificate)> {
        knot_verify::require_checkable(position)?;
        let solution = self.solve(position, budget)?;
        let certificate = certify(position, budget)?;
        require_agreement(&solution, &certificate.verify(budget)?)?;
        Ok((solution, certificate))
    }

    /// The same at any size. A position that fits version 1 gets that, and any other [`certify_by_reduction`].
    pub fn solve_with_certificate(&self, position: &Position, budget: &Budget) -> Result<(Solution, AnyCertificate)> {
        if knot_verify::require_checkable(position).is_ok() {
            let (solution, certificate) = self.solve_certified(position, budget)?;
            return Ok((solution, AnyCertificate::Whole(certificate)));
        }
        // First, so that a core that is too large for a certificate isn't played out in vain.
        let certificate = certify_by_reduction(position, budget)?;
        let solution = self.solve(position, budget)?;
        require_agreement(&solution, &certificate.verify(budget)?)?;
        Ok((solution, AnyCertificate::Reduced(certificate)))
    }
}

fn require_agreement(solution: &Solution, proved: &Verified) -> Result<()> {
    let winners = Player::BOTH.map(|first| named(solution.outcome.winner(first)));
    if [proved.knotter_first, proved.unknotter_first] == winners { Ok(()) } else { Err(disagreement()) }
}

fn disagreement() -> Error {
    Error::failed("the solver and the certificate disagree; please report this input")
}

/// The checker has a type of its own, so that it needn't depend on V.
fn named(player: Player) -> knot_verify::Player {
    match player {
        Player::Knotter => knot_verify::Player::Knotter,
        Player::Unknotter => knot_verify::Player::Unknotter,
    }
}
