//! The sides of circles that meet four strands, against the whole diagram.

use fastrand::Rng;
use knot_core::{Choice, CircleSide, Diagram, Piece, Position, Prime, UnknotTable};
use knot_game::{Goal, Method, Player, Solver};
use solver_support::Budget;

/// Cores that reduction left of random shadows.
const CORE_OF_16: &str =
    "shadow(Gauss[1,-4,13,-15,14,-7,10,-9,2,-1,5,-13,16,-14,6,-5,4,-12,11,-10,8,-2,3,-11,7,-8,9,-3,12,-16,15,-6])";
const CORE_OF_21: &str = "shadow(Gauss[1,-2,4,-18,17,-16,5,-20,19,-17,6,-7,12,-14,15,-9,10,-4,3,-1,8,-15,11,-12,13,-8,9,-11,14,-13,7,-10,2,-3,20,-21,16,-6,18,-19,21,-5])";
const CORE_OF_32: &str = "shadow(Gauss[1,-8,9,-18,21,-16,15,-14,19,-11,3,-4,5,-15,20,-19,12,-13,4,-6,16,-24,28,-32,31,-25,26,-27,32,-29,25,-30,27,-28,22,-21,17,-9,2,-1,7,-17,18,-23,29,-31,30,-26,24,-22,23,-10,11,-12,14,-20,10,-2,8,-7,6,-5,13,-3])";

fn diagram(text: &str) -> Diagram {
    text.parse::<Position>().unwrap().to_diagram().unwrap()
}

fn primes(diagram: Diagram) -> Vec<Prime> {
    let position = Position::from(diagram);
    position.terms()[0]
        .pieces()
        .filter_map(|piece| if let Piece::Prime(prime) = piece { Some(prime) } else { None })
        .collect()
}

fn sides(prime: &Prime) -> Vec<CircleSide> {
    prime.circle_sides(CircleSide::MAX_CROSSINGS, &Budget::default()).unwrap()
}

/// Resolves each of `crossings` at random.
fn resolved(diagram: &Diagram, crossings: impl IntoIterator<Item = usize>, rng: &mut Rng) -> Diagram {
    diagram.with_choices(crossings.into_iter().map(|crossing| (crossing, rng.choice([Choice::Plus, Choice::Minus]))))
}

fn bit(table: &UnknotTable, index: usize) -> bool {
    table.words()[index / 64] >> (index % 64) & 1 == 1
}

/// The entry of a side's table for a finished diagram.
fn entry(side: &CircleSide, is_plus: impl Fn(usize) -> bool) -> usize {
    let open = side.crossings().take(side.precrossings());
    open.enumerate().map(|(place, crossing)| usize::from(is_plus(crossing)) << place).sum()
}

#[test]
fn every_side_has_four_ends_and_every_unknot_is_in_its_table() {
    let budget = Budget::default();
    for core in [CORE_OF_16, CORE_OF_21] {
        let prime = primes(diagram(core)).remove(0);
        let unknots = Piece::Prime(prime.clone()).unknots(&budget).unwrap();
        assert!(sides(&prime).len() >= 2);
        for side in sides(&prime) {
            let darts = side.crossings().flat_map(|crossing| 4 * crossing..4 * crossing + 4);
            let ends = darts.filter(|&dart| side.crossings().all(|inside| inside != prime.diagram().mate(dart) / 4));
            assert_eq!(ends.count(), 4);

            let table = side.possible_unknots(&budget).unwrap();
            assert!((0..1 << side.precrossings()).any(|index| !bit(&table, index)));
            for unknot in (0..1 << prime.diagram().crossings()).filter(|&index| bit(&unknots, index)) {
                assert!(bit(&table, entry(&side, |crossing| unknot >> crossing & 1 == 1)), "{core}: {unknot}");
            }
        }
    }
}

#[test]
fn a_partly_resolved_side_rules_out_only_knots() {
    let (budget, mut rng, mut ruled_out) = (Budget::default(), Rng::with_seed(1), 0);
    for _ in 0..40 {
        let chosen = rng.choose_multiple(0..16, 4);
        for prime in primes(resolved(&diagram(CORE_OF_16), chosen, &mut rng)) {
            let tables: Vec<_> =
                sides(&prime).into_iter().map(|side| (side.possible_unknots(&budget).unwrap(), side)).collect();
            let choices = prime.diagram().choices();
            for _ in 0..50 {
                let open = (0..choices.len()).filter(|&crossing| choices[crossing].is_none());
                let finished = resolved(prime.diagram(), open, &mut rng);
                let is_plus = |crossing: usize| finished.choices()[crossing] == Some(Choice::Plus);
                if tables.iter().any(|(table, side)| !bit(table, entry(side, is_plus))) {
                    let solved = Solver::default().solve(&finished.clone().into(), &budget).unwrap();
                    assert_eq!(solved.outcome.knotter_first, Player::Knotter, "{}", solved.position);
                    ruled_out += 1;
                }
            }
        }
    }
    assert!(ruled_out > 100, "{ruled_out}");
}

#[test]
fn what_a_side_proves_agrees_with_the_sweep() {
    let (budget, mut rng, mut by_sides) = (Budget::default(), Rng::with_seed(2), 0);
    for (core, crossings, closed, limit) in [(CORE_OF_16, 16, 4, 10), (CORE_OF_21, 21, 6, 14)] {
        for _ in 0..40 {
            let count = closed + rng.usize(..2);
            let chosen = rng.choose_multiple(0..crossings, count);
            let position = Position::from(resolved(&diagram(core), chosen, &mut rng));
            let swept = Solver::default().with_method(Method::Sweep).class(&position, &budget).unwrap().facts;
            let limited = Solver::default().with_max_precrossings(limit);
            let argument = limited.reduce(&position, Goal::Class, &budget).unwrap().argument;
            for (bounds, value) in [(argument.x, swept.x), (argument.y, swept.y)] {
                assert!((bounds.at_least..=bounds.at_most).contains(&value), "{position}");
            }
            by_sides += usize::from(argument.circle_side.is_some());
        }
    }
    assert!(by_sides > 0);
}

#[test]
fn a_side_of_21_crossings_settles_a_core_of_32() {
    let (solver, position) = (Solver::default().with_max_precrossings(22), CORE_OF_32.parse().unwrap());
    let solved = solver.solve(&position, &Budget::default()).unwrap();
    assert_eq!((solved.outcome.knotter_first, solved.outcome.unknotter_first), (Player::Knotter, Player::Knotter));
    assert_eq!(solved.grounds.argument.unwrap().circle_side, Some(21));
    assert!(solver.with_max_precrossings(18).solve(&position, &Budget::default()).is_err());
}
