//! Games on planar diagrams against a minimax that judges each finished diagram alone.

use std::collections::HashMap;

use fastrand::Rng;
use knot_core::{Choice, Diagram, Jones, Position, Rational, Region};
use knot_game::{Basis, Method, Player, Solver};
use solver_support::Budget;

const PLAYERS: [Player; 2] = [Player::Knotter, Player::Unknotter];

fn minimax(diagram: &Diagram, mover: Player, known: &mut HashMap<(Diagram, Player), Player>) -> Player {
    if let Some(&winner) = known.get(&(diagram.clone(), mover)) {
        return winner;
    }
    let open = (0..diagram.crossings()).filter(|&crossing| diagram.choices()[crossing].is_none());
    let mut moves = open.flat_map(|crossing| [Choice::Plus, Choice::Minus].map(|choice| (crossing, Some(choice))));
    let winner = match diagram.precrossings() {
        0 => PLAYERS[usize::from(diagram.jones(&Budget::default()).unwrap() == Jones::default())],
        _ if moves.any(|next| minimax(&diagram.with_choices([next]), mover.opponent(), known) == mover) => mover,
        _ => mover.opponent(),
    };
    known.insert((diagram.clone(), mover), winner);
    winner
}

fn braid(word: &[usize]) -> Option<Diagram> {
    let position: Position = format!("shadow(braid{word:?})").parse().ok()?;
    position.to_diagram().ok()
}

fn random(open: usize, rng: &mut Rng) -> Diagram {
    let word = |rng: &mut Rng| (0..rng.usize(open.max(3)..open + 6)).map(|_| rng.usize(1..=3)).collect::<Vec<_>>();
    let shadow = std::iter::repeat_with(|| braid(&word(rng))).flatten().next().unwrap();
    let resolved = rng.choose_multiple(0..shadow.crossings(), shadow.crossings() - open);
    shadow.with_choices(
        resolved.into_iter().map(|crossing| (crossing, Some([Choice::Plus, Choice::Minus][rng.usize(..2)]))),
    )
}

#[test]
fn every_method_finds_the_winners_and_moves_of_minimax() {
    let (budget, mut rng, mut wins) = (Budget::default(), Rng::with_seed(1), [0; 2]);
    for round in 0..120 {
        let (diagram, mut known) = (random(1 + round % 7, &mut rng), HashMap::new());
        let position = Position::from(diagram.clone());
        let class = Solver::default().class(&position, &budget).unwrap().facts.class;
        for method in [Method::Auto, Method::Search, Method::Sweep] {
            let solver = Solver::default().with_method(method);
            assert_eq!(solver.class(&position, &budget).unwrap().facts.class, class, "{diagram} by {method}");
            let outcome = solver.solve(&position, &budget).unwrap().outcome;
            for player in PLAYERS {
                assert_eq!(outcome.winner(player), minimax(&diagram, player, &mut known), "{diagram} by {method}");
                let moves = solver.moves(&position, player, usize::MAX, &budget).unwrap();
                assert_eq!(moves.winning_moves, moves.moves.iter().filter(|next| next.wins).count().into());
                assert_eq!(moves.moves.len(), 2 * diagram.precrossings());
                for next in moves.moves {
                    let after =
                        diagram.with_choices([(usize::try_from(next.crossing).unwrap() - 1, Some(next.choice))]);
                    assert_eq!(
                        next.wins,
                        minimax(&after, player.opponent(), &mut known) == player,
                        "{diagram} by {method}"
                    );
                    wins[usize::from(next.wins)] += 1;
                }
            }
        }
    }
    assert!(wins.iter().all(|&count| count > 1000), "{wins:?}");
}

#[test]
fn the_general_path_agrees_with_the_rational_one_and_with_the_mirror_image() {
    let (budget, solver, mut rng) = (Budget::default(), Solver::default(), Rng::with_seed(2));
    let verdicts = |position: &Position| {
        let moves = PLAYERS.map(|player| solver.moves(position, player, usize::MAX, &budget).unwrap().moves);
        let moves: Vec<_> = moves.into_iter().flatten().map(|next| (next.crossing, next.choice, next.wins)).collect();
        (solver.class(position, &budget).unwrap().facts.class, moves)
    };
    for round in 0..200 {
        let region = |_| Region::new([0, 0, 0, 1, -1, 2][rng.usize(..6)].into(), rng.u32(0..3).into());
        let Ok(rational) = Rational::new((0..1 + round % 7).map(region)) else { continue };
        let diagram = rational.to_diagram().unwrap();
        let expected = verdicts(&rational.clone().into());
        assert_eq!(verdicts(&diagram.clone().into()), expected, "{rational}");
        assert_eq!(verdicts(&diagram.mirror().into()).0, expected.0, "{rational}");
    }
}

#[test]
fn flypes_keep_the_class() {
    // In a pretzel diagram a flype carries a lone crossing past a column.
    let class = |text: &str| {
        Solver::default().with_method(Method::Sweep).class(&text.parse().unwrap(), &Budget::default()).unwrap().facts
    };
    for (lone, [a, b, c]) in ["(1)", "1", "-1"]
        .into_iter()
        .flat_map(|lone| [["(3)", "1(1)", "-1(2)"], ["(2)", "(3)", "2(1)"]].map(|columns| (lone, columns)))
    {
        assert_eq!(class(&format!("P({lone},{a},(1),{b},{c})")), class(&format!("P({a},{b},{lone},{c},(1))")));
    }
}

#[test]
fn structure_answers_large_diagrams() {
    let (budget, solver) = (Budget::default(), Solver::default());
    for (text, basis) in
        [("[(20001),(300),(2),(4)]", Basis::Theorem), ("25*12a_1019 + 25*12n_242 + * + [1,(2)]", Basis::Monoid)]
    {
        let position: Position = text.parse().unwrap();
        let answer = solver.class(&position.to_diagram().unwrap().into(), &budget).unwrap();
        assert_eq!((answer.facts, answer.grounds.method), (solver.class(&position, &budget).unwrap().facts, basis));
    }
    let weave = Position::from(braid(&[1, 2].repeat(7)).unwrap());
    let by = |method| solver.with_method(method).class(&weave, &budget).unwrap().facts;
    assert_eq!(by(Method::Search), by(Method::Sweep));
}

#[test]
fn a_billion_copies_are_refused_for_memory_before_they_are_listed() {
    let solver = Solver::default().with_method(Method::Sweep).with_max_precrossings(u32::MAX);
    let error = solver.solve(&"1000000000*[(1)]".parse().unwrap(), &Budget::default().with_memory(1 << 12));
    assert_eq!(error.unwrap_err().kind(), solver_support::ErrorKind::Limit(solver_support::Limit::Memory));
}
