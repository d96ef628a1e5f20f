//! Certificates against the solver, and the checker against a plain replay.

mod reduced;

use knot_core::{Choice, Move, Position};
use knot_game::{Player, Solver, certify};
use knot_verify::{Certificate, Node, Strategy};
use solver_support::{Budget, ErrorKind};

fn winners(position: &Position) -> [bool; 2] {
    let outcome = Solver::default().solve(position, &Budget::default()).unwrap().outcome;
    Player::BOTH.map(|first| outcome.winner(first) == Player::Knotter)
}

/// The numbers of the open crossings of a position with few crossings.
fn open_crossings(position: &Position) -> Vec<u32> {
    let is_open = |&number: &u32| position.play(&play(number, true)).is_ok();
    (1..=u32::try_from(position.crossings()).unwrap()).filter(is_open).collect()
}

fn play(number: u32, is_plus: bool) -> Move {
    Move { crossing: number.into(), choice: if is_plus { Choice::Plus } else { Choice::Minus } }
}

fn random_summand(rng: &mut fastrand::Rng) -> String {
    let list =
        |length: usize, item: &mut dyn FnMut() -> String| (0..length).map(|_| item()).collect::<Vec<_>>().join(",");
    match rng.u8(..4) {
        0 => format!("shadow({})", rng.choice(["4_1", "6_2", "8_5", "8_17", "8_18", "9_40", "10_123"]).unwrap()),
        1 => format!("shadow(braid[{}])", list(rng.usize(2..13), &mut || rng.u8(1..4).to_string())),
        2 => format!("[{}]", list(rng.usize(1..6), &mut || format!("{}({})", rng.i8(-2..3), rng.u8(..4)))),
        _ => format!("2*[({}),{}]", rng.u8(1..4), rng.choice([0, 1, 2, 30]).unwrap()),
    }
}

fn random_position(rng: &mut fastrand::Rng, most_open: usize) -> Position {
    loop {
        let summands: Vec<_> = (0..rng.usize(1..3)).map(|_| random_summand(rng)).collect();
        let Ok(start) = summands.join(" + ").parse::<Position>() else { continue };
        let mut open = open_crossings(&start);
        rng.shuffle(&mut open);
        let played = open.iter().skip(rng.usize(most_open / 2..=most_open));
        return start.play_all(&played.map(|&number| play(number, rng.bool())).collect::<Vec<_>>()).unwrap();
    }
}

#[test]
fn the_checker_proves_the_solvers_winners() {
    let (mut rng, budget) = (fastrand::Rng::with_seed(6), Budget::default());
    let large = ["[1000000000000000000000(2),0,-1000000000000000000000(3)]", "1000000000000*[1] + [(2),(2)]"];
    let seeded = (0..300).map(|_| random_position(&mut rng, 9));
    let mut outcomes = std::collections::BTreeSet::new();
    for position in seeded.chain(large.map(|text| text.parse().unwrap())) {
        let proved = certify(&position, &budget).unwrap().verify(&budget).unwrap();
        let found = [proved.knotter_first, proved.unknotter_first].map(|it| it == knot_verify::Player::Knotter);
        assert_eq!((proved.position.to_string(), found), (position.to_string(), winners(&position)));
        outcomes.insert(found);
    }
    assert_eq!(outcomes.len(), 4);
}

/// Whether the strategy wins every line of play, with no memo, and with the solver's verdicts on the endings.
fn wins(strategy: &Strategy, knotted: &[bool], (plus, minus): (u16, u16), is_winners_turn: bool) -> bool {
    let count = knotted.len().ilog2() as u8;
    let is_legal = |play: &u8| play / 2 < count && (plus | minus) >> (play / 2) & 1 == 0;
    let wins_after = |play: u8| {
        let bit = 1 << (play / 2);
        let next = if play.is_multiple_of(2) { (plus | bit, minus) } else { (plus, minus | bit) };
        wins(strategy, knotted, next, !is_winners_turn)
    };
    if (plus | minus).count_ones() == u32::from(count) {
        knotted[usize::from(plus)] == (strategy.winner == knot_verify::Player::Knotter)
    } else if is_winners_turn {
        let node = strategy.nodes.iter().find(|node| (node.plus, node.minus) == (plus, minus));
        node.map(|node| node.play).filter(is_legal).is_some_and(wins_after)
    } else {
        (0..2 * count).filter(is_legal).all(wins_after)
    }
}

#[test]
fn an_altered_move_is_rejected_exactly_when_the_strategy_no_longer_wins() {
    let (mut rng, budget) = (fastrand::Rng::with_seed(7), Budget::default());
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("altered");
    let mut tally = [0, 0];
    for _ in 0..16 {
        let sound = certify(&random_position(&mut rng, 5), &budget).unwrap();
        let position: Position = sound.position.parse().unwrap();
        let open = open_crossings(&position);
        let ending = |plus: usize| -> Vec<_> {
            open.iter().enumerate().map(|(bit, &number)| play(number, plus >> bit & 1 == 1)).collect()
        };
        let knotted: Vec<_> =
            (0..1 << open.len()).map(|plus| winners(&position.play_all(&ending(plus)).unwrap())[0]).collect();
        for first in [knot_verify::Player::Knotter, knot_verify::Player::Unknotter] {
            let with = |edit: &dyn Fn(&mut Vec<Node>)| -> (Certificate, bool) {
                let mut altered = sound.clone();
                let is_knotter = first == knot_verify::Player::Knotter;
                let strategy = if is_knotter { &mut altered.knotter_first } else { &mut altered.unknotter_first };
                edit(&mut strategy.nodes);
                let still_wins = wins(strategy, &knotted, (0, 0), strategy.winner == first);
                (altered, still_wins)
            };
            let strategy =
                if first == knot_verify::Player::Knotter { &sound.knotter_first } else { &sound.unknotter_first };
            for (index, node) in strategy.nodes.iter().enumerate() {
                let others = (0..2 * open.len() as u8 + 1).filter(|&other| other != node.play);
                let changed = others.map(|other| with(&|nodes| nodes[index].play = other));
                for (altered, still_wins) in changed.chain([with(&|nodes| _ = nodes.remove(index))]) {
                    // Writing syncs the disk, so only a sample goes through a file.
                    let result = if rng.u8(..64) == 0 {
                        altered.write(&path, &budget).unwrap();
                        knot_verify::verify_file(&path, &budget)
                    } else {
                        altered.verify(&budget)
                    };
                    let expected = (!still_wins).then_some(ErrorKind::Failed);
                    assert_eq!(result.err().map(|error| error.kind()), expected, "{altered:?}");
                    tally[usize::from(still_wins)] += 1;
                }
            }
        }
    }
    assert!(tally.iter().all(|&count| count > 50), "{tally:?}");
}

#[test]
fn a_failures_line_of_play_uses_the_positions_numbers() {
    let budget = Budget::default();
    let mut certificate = certify(&"2*[1] + [2(1)]".parse().unwrap(), &budget).unwrap();
    certificate.knotter_first.nodes[0].play = 1;
    let message = certificate.verify(&budget).unwrap_err().to_string();
    assert!(message.ends_with("after 5- the diagram is the unknot"), "{message}");
}
