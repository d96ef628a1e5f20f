//! The steps and small games that show who wins one move order, for a certificate or a strategy to follow.

use knot_core::{OddEven, Part, PhonyStep, Position, Reduct};
use monoid_v::Player;
use solver_support::{Budget, Result};

use super::{Claim, Inquiry, Measure, Referee};
use crate::Solver;

/// One of three arguments.
///
/// - The Knotter wins the sum of the played parts, with every other precrossing that is left as a spare move.
/// - The Unknotter moves last. Every part that is left is played, and their X add up to too little for the Knotter.
/// - The Unknotter doesn't move last, so no twins are removed. She wins the sum of the played parts, and the other
///   parts are odd-even shadows, which are as good as spare moves.
#[derive(Debug)]
pub(crate) struct Witness {
    pub(crate) winner: Player,
    /// One for each of the position's terms, which holds for every copy.
    pub(crate) terms: Vec<TermWitness>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct TermWitness {
    pub(crate) steps: Vec<PhonyStep>,
    /// Connected summands of what the steps leave.
    pub(crate) played: Vec<Part>,
    pub(crate) odd_even: Vec<OddEven>,
}

impl Solver {
    /// Why the winner wins when `first` moves first.
    pub(crate) fn witness(&self, position: &Position, first: Player, budget: &Budget) -> Result<Witness> {
        Witness::find(position, first, &mut Referee::new(*self, budget))
    }
}

impl Witness {
    pub(crate) fn find(position: &Position, first: Player, referee: &mut Referee<'_>) -> Result<Self> {
        // A witness must be able to play its parts out.
        referee.sides = None;
        let mut inquiry = Inquiry::of_terms(position, referee);
        let claim = Claim::of_order(first, inquiry.parity());
        let holds = inquiry.decide(claim)?;
        let mut terms = vec![TermWitness::default(); position.terms().len()];
        match claim.measure {
            Measure::X if holds => {
                for &(term, place) in &inquiry.x_from {
                    terms[term].steps.clone_from(&inquiry.core(term).steps);
                    terms[term].played.push(inquiry.core(term).parts[place].clone());
                }
            }
            Measure::X => {
                for (term, witness) in terms.iter_mut().enumerate() {
                    let Reduct { steps, parts, .. } = inquiry.core(term).clone();
                    (witness.steps, witness.played) = (steps, parts);
                }
            }
            Measure::Y if !inquiry.y_from.is_empty() => {
                for (term, Reduct { steps, mut parts, .. }) in inquiry.y_from {
                    parts.truncate(1);
                    (terms[term].steps, terms[term].played) = (steps, parts);
                }
            }
            Measure::Y => {
                for (term, witness) in inquiry.terms.iter().zip(&mut terms) {
                    *witness = TermWitness::with_twins(&term.whole, holds, inquiry.referee.budget)?;
                }
            }
        }
        Ok(Self { winner: if holds { Player::Knotter } else { Player::Unknotter }, terms })
    }
}

impl TermWitness {
    /// Plays every summand as it is, except those that are odd-even. The Knotter needs no proof that they are.
    fn with_twins(whole: &Part, knotter_wins: bool, budget: &Budget) -> Result<Self> {
        let Reduct { steps, parts, .. } = whole.tidied(budget)?;
        let mut witness = Self { steps, ..Self::default() };
        for part in parts {
            match part.odd_even(budget)? {
                Some(proof) => witness.odd_even.extend((!knotter_wins).then_some(proof)),
                None => witness.played.push(part),
            }
        }
        Ok(witness)
    }
}
