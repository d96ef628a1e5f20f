//! The classes one move ahead, which the sweep that finds a position's own class passes on its way.

use knot_core::{Move, Position};
use monoid_v::Class;
use num_traits::One;
use solver_support::{Budget, Result};

use crate::oracle::{Asking, Oracle};
use crate::size::SMALL;
use crate::{Classification, Grounds, Method, Solver, TermVerdict, places, size, solved};

/// Whether the position is one prime diagram, small enough to solve whole, whose options would be slow to classify apart.
pub(super) fn is_worthwhile(position: &Position, solver: &Solver) -> bool {
    let ([term], Method::Auto) = (position.terms(), solver.method) else { return false };
    if !term.copies().is_one() || position.precrossings() > solved::MAX_PRECROSSINGS.into() {
        return false;
    }
    let pieces: Vec<_> = term.pieces().collect();
    matches!(&pieces[..], [piece] if piece.as_rational().is_none() && size::free_precrossings(piece) > SMALL + 1.0)
}

/// The class of a worthwhile position, and the class after each move.
pub(super) fn classes(
    position: &Position,
    solver: &Solver,
    budget: &Budget,
) -> Result<(Classification, Vec<(Move, Classification)>)> {
    let ask = |oracle: &mut Oracle<'_>| {
        let (own, mut options) = (oracle.class(None)?, Vec::new());
        for place in places::of(position) {
            for next in place.moves() {
                let class = oracle.class(Some(place.turn(next.choice)))?;
                options.push((next, class));
            }
        }
        Ok((own, options))
    };
    let ((own, options), basis) = solver.play(&solver.whole_board(position, budget)?, Asking::Classes, budget, ask)?;
    let answer = |position: Position, class: Class| {
        let grounds = Grounds::new(basis, vec![TermVerdict { class: Some(class), basis }]);
        Classification { position, facts: class.into(), grounds }
    };
    let options = options.into_iter().map(|(next, class)| position.play(&next).map(|left| (next, answer(left, class))));
    Ok((answer(position.clone(), own), options.collect::<Result<_>>()?))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    /// Small diagrams, since nearly every large one is the Knotter's whatever is played.
    #[test]
    fn each_class_is_the_one_that_the_solver_finds() {
        let (budget, solver, mut seen) = (Budget::default(), Solver::default(), HashSet::new());
        for name in ["6_2", "7_4", "7_7", "8_5", "8_18", "8_20"] {
            for opening in ["", "1+", "2-,5+", "1+,3+,4-"] {
                let start = name.parse::<Position>().unwrap().play_all(&Move::parse_list(opening).unwrap()).unwrap();
                let (own, options) = classes(&start, &solver, &budget).unwrap();
                for found in options.into_iter().map(|(_, found)| found).chain([own]) {
                    assert_eq!(
                        found.facts,
                        solver.class(&found.position, &budget).unwrap().facts,
                        "{}",
                        found.position
                    );
                    seen.insert(found.facts.class);
                }
            }
        }
        assert!(seen.len() > 4, "{seen:?}");
    }
}
