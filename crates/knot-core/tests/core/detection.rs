//! Jones polynomials and tables of unknots.

use fastrand::Rng;
use knot_core::{Choice, Diagram, Jones, Piece, Position, Summand};
use solver_support::{Budget, ErrorKind, Limit};

use crate::samples::{closure, pretzel, random, resolution, resolved_but};
use crate::state_sum;

/// Whether each resolution is the unknot, by the pieces' tables.
fn by_tables(diagram: &Diagram, budget: &Budget) -> impl Fn(u64) -> bool + use<> {
    let tables: Vec<_> = Summand::from(diagram.clone()).pieces().map(|piece| piece.unknots(budget).unwrap()).collect();
    let open: Vec<_> = Position::from(diagram.clone()).terms()[0].open_crossings().collect();
    assert_eq!(open.len(), diagram.precrossings());
    move |pluses| {
        let mut totals = vec![0; open.len()];
        for (bit, crossing) in open.iter().enumerate() {
            totals[crossing.region] += usize::from((pluses >> bit & 1 == 1) != crossing.flipped);
        }
        let mut totals = totals.into_iter();
        tables.iter().all(|table| {
            let digit =
                |(index, stride), &size: &u32| (index + stride * totals.next().unwrap(), stride * (size as usize + 1));
            let (index, _) = table.regions().iter().fold((0, 1), digit);
            table.words()[index / 64] >> (index % 64) & 1 == 1
        })
    }
}

#[test]
fn jones_polynomials_agree_with_the_state_sum() {
    let (budget, mut rng) = (Budget::default(), Rng::with_seed(1));
    for round in 0..400 {
        let diagram = random(3 + round % 9, 0, &mut rng);
        assert_eq!(state_sum::terms(&diagram.jones(&budget).unwrap()), state_sum::jones(&diagram), "{diagram}");
    }
    let trefoil =
        closure(2, &[0; 3], false).unwrap().with_choices((0..3).map(|crossing| (crossing, Some(Choice::Minus))));
    let jones = trefoil.jones(&budget).unwrap();
    assert_eq!([jones.to_string(), jones.mirror().to_string()], ["t+ t^3-t^4", "-t^(-4)+ t^(-3)+ t^(-1)"]);
    assert_eq!(jones.determinant(), 3u32.into());
}

#[test]
fn every_resolution_of_small_diagrams_agrees_with_the_state_sum() {
    let (budget, mut rng) = (Budget::default(), Rng::with_seed(2));
    for round in 0..300 {
        let diagram = random(3 + round % 7, 1 + round % 5 + 4 * usize::from(round % 11 == 0), &mut rng);
        let is_unknot = by_tables(&diagram, &budget);
        for pluses in 0..1 << diagram.precrossings() {
            let expected = state_sum::jones(&resolution(&diagram, pluses)) == [(0, 1)];
            assert_eq!(is_unknot(pluses), expected, "{diagram} {pluses:b}");
        }
    }
}

/// Past 24 crossings the tables rest on simplification or on the classification, and this twin doesn't.
#[test]
fn resolutions_of_larger_diagrams_agree_with_their_jones_polynomials() {
    let (mut rng, mut unknots, mut primes) = (Rng::with_seed(3), 0, [0; 2]);
    let pretzels = [&[9, 7, 11][..], &[8, 5, 7, 3, 5], &[1, 9, 9, 6]].map(pretzel);
    let weave = closure(3, &[0, 1].repeat(8), false).unwrap();
    for round in 0..150 {
        let budget = Budget::default().with_threads(1 + round % 3);
        let diagram = match round % 10 {
            0 => resolved_but(&pretzels[round % 3], 40 - round % 30, &mut rng),
            1 => resolved_but(&weave, 16 - round % 3, &mut rng),
            2 => random(60, 6, &mut rng),
            _ => random(14 + round % 23, 9 + round % 7, &mut rng),
        };
        for piece in Summand::from(diagram.clone()).pieces() {
            if let Piece::Prime(prime) = piece {
                primes[usize::from(prime.is_montesinos())] += 1;
            }
        }
        let is_unknot = by_tables(&diagram, &budget);
        for pluses in (0..25).map(|_| rng.u64(..)) {
            let expected = resolution(&diagram, pluses).jones(&budget).unwrap() == Jones::default();
            assert_eq!(is_unknot(pluses), expected, "{diagram} {pluses:b}");
            unknots += usize::from(expected);
        }
    }
    assert!(unknots > 200 && primes.iter().all(|&count| count > 15), "{unknots} {primes:?}");
}

#[test]
fn a_descending_diagram_of_any_size_is_the_unknot() {
    let mut rng = Rng::with_seed(4);
    for crossings in [30, 60, 120] {
        let mut diagram = random(crossings, usize::MAX, &mut rng);
        for dart in diagram.clone().walk().collect::<Vec<_>>().into_iter().rev() {
            diagram = diagram.with_choices([(dart / 4, Some([Choice::Minus, Choice::Plus][dart % 2]))]);
        }
        assert_eq!(diagram.is_unknot(&Budget::default()), Ok(true), "{diagram}");
    }
}

#[test]
fn a_huge_diagram_is_answered_or_refused_at_once() {
    let budget = Budget::default();
    let weave = closure(3, &[0, 1].repeat(50_000), false).unwrap();
    let alternating =
        weave.with_choices((0..100_000).map(|crossing| (crossing, Some([Choice::Plus, Choice::Minus][crossing % 2]))));
    assert_eq!(alternating.is_unknot(&budget), Ok(false));
    assert_eq!(alternating.jones(&budget).unwrap_err().kind(), ErrorKind::Limit(Limit::Effort));
    let table = Summand::from(weave).pieces().next().unwrap().unknots(&budget);
    assert_eq!(table.unwrap_err().kind(), ErrorKind::Limit(Limit::Size));
}
