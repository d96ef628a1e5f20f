//! The moves of a position that is too large to play out: those that a reduction can judge.

use knot_core::{Move, Piece, Position, Summand, Term};
use monoid_v::Player;
use num_bigint::BigUint;
use solver_support::{Budget, Result};

use super::{ByRegion, CHOICES, MAX_LISTED_REGIONS};
use crate::reduction::{Claim, Inquiry, Referee, unless_refused};
use crate::strategy::Strategy;
use crate::sum::is_hopeless;
use crate::{Basis, Grounds, Solver, size, summands};

impl Solver {
    /// For each term and unfinished region, whether each move is proved to win or to lose. Fails unless it is known
    /// whether `player` has a winning move at all.
    pub(super) fn wins_by_reduction(
        &self,
        position: &Position,
        player: Player,
        budget: &Budget,
    ) -> Result<(Vec<ByRegion<Option<bool>>>, Grounds)> {
        let pieces = summands::pieces_with_copies(position);
        let (winner, argument) = self.winner_by_reduction(position, player, budget)?;
        let grounds = Grounds { argument: Some(Box::new(argument)), ..Grounds::new(Basis::Reduction, Vec::new()) };
        let all = |wins: Option<bool>| -> Vec<ByRegion<_>> {
            let regions = |term: &Term| term.pieces().map(|piece| piece.open_regions().len()).sum();
            position.terms().iter().map(|term| vec![[wins; 2]; regions(term)]).collect()
        };
        let mut referee = Referee::thrifty(*self, budget);
        if winner != player || has_finished_knot(&pieces, &mut referee)? {
            return Ok((all(Some(winner == player)), grounds));
        }

        let mut wins = all(None);
        // Each move is judged by reducing the whole position again, so a very long one has only its first judged.
        let length: usize = position.terms().iter().map(|term| 1 + size::length(term.summand())).sum();
        let mut left = MAX_LISTED_REGIONS / 2 / length;
        for (index, term) in position.terms().iter().enumerate() {
            for (region, options) in options(term).take(left).enumerate() {
                left -= 1;
                for (verdict, option) in wins[index][region].iter_mut().zip(options?) {
                    budget.check()?;
                    *verdict = wins_after(position, index, option, player, &mut referee)?;
                }
            }
        }
        if !wins.iter().flatten().flatten().any(|&verdict| verdict == Some(true))
            && let Some(mut strategy) = unless_refused(Strategy::find(position, player, *self, budget))?
            && let Some(next) = unless_refused(strategy.next_move(&[], budget))?.flatten()
        {
            let (term, region, side) = locate(position, &next);
            wins[term][region][side] = Some(true);
        }
        Ok((wins, grounds))
    }
}

fn has_finished_knot(pieces: &[(Piece, BigUint)], referee: &mut Referee<'_>) -> Result<bool> {
    for (piece, _) in pieces.iter().filter(|(piece, _)| piece.precrossings().bits() == 0) {
        if unless_refused(referee.class(piece))?.is_some_and(is_hopeless) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// For each unfinished region of a term, in order, the summand after its `+` and after its `-`.
fn options(term: &Term) -> Box<dyn Iterator<Item = Result<[Summand; 2]>> + '_> {
    match term.summand() {
        Summand::Diagram(diagram) => {
            let mut crossings: Vec<_> = term.open_crossings().collect();
            crossings.sort_by_key(|open| open.region);
            crossings.dedup_by_key(|open| open.region);
            Box::new(crossings.into_iter().map(|open| {
                let crossing = usize::try_from(&open.offset).expect("a diagram's crossings can be counted");
                let choices = CHOICES.map(|choice| if open.flipped { choice.opposite() } else { choice });
                Ok(choices.map(|choice| diagram.with_choices([(crossing, Some(choice))]).into()))
            }))
        }
        summand => Box::new(summand.as_rational().into_iter().flat_map(|list| {
            (0..Piece::from(list.clone()).open_regions().len()).map(|region| {
                Ok([
                    summands::after(list, region, CHOICES[0])?.into(),
                    summands::after(list, region, CHOICES[1])?.into(),
                ])
            })
        })),
    }
}

/// Whether `player` wins once one copy of a term has become `option`, if that can be proved.
fn wins_after(
    position: &Position,
    changed: usize,
    option: Summand,
    player: Player,
    referee: &mut Referee<'_>,
) -> Result<Option<bool>> {
    let others = position.terms().iter().enumerate();
    let others = others.map(|(index, term)| (term.summand().clone(), term.copies() - u32::from(index == changed)));
    let left = Position::sum(others.chain([(option, 1u32.into())]));
    let mut inquiry = Inquiry::of_pieces(summands::pieces_with_copies(&left), referee);
    let knotter_wins = unless_refused(inquiry.decide(Claim::of_order(player.opponent(), inquiry.parity())))?;
    Ok(knotter_wins.map(|knotter_wins| knotter_wins == (player == Player::Knotter)))
}

/// A legal move's term, its unfinished region there, and its place in [`CHOICES`].
fn locate(position: &Position, next: &Move) -> (usize, usize, usize) {
    let mut offset = &next.crossing - 1u32;
    for (index, term) in position.terms().iter().enumerate() {
        let length = term.crossings() * term.copies();
        if offset < length {
            offset %= term.crossings();
            let open = term.open_crossings().find(|open| open.offset == offset).expect("the move is legal");
            return (index, open.region, usize::from((next.choice == CHOICES[1]) != open.flipped));
        }
        offset -= length;
    }
    unreachable!("the move is legal")
}
