//! Reduction against the sweep, and its strategies against every line of play.

use std::collections::HashSet;

use fastrand::Rng;
use knot_core::{Choice, Diagram, Move, Position, PrimeShadows};
use knot_game::{Basis, Contest, Goal, Method, Player, Solver};
use solver_support::{Budget, ErrorKind};

const CHOICES: [Choice; 2] = [Choice::Plus, Choice::Minus];

fn parse(text: &str) -> Position {
    text.parse().unwrap()
}

fn by(method: Method) -> Solver {
    Solver::default().with_method(method)
}

fn prime_shadows(crossings: usize) -> Vec<Diagram> {
    let shadows = PrimeShadows::new(crossings).unwrap();
    let classes = (0..shadows.blocks()).flat_map(|block| shadows.block(block, &Budget::default()).unwrap());
    classes.flat_map(|class| class.shadows).collect()
}

/// Adds two crossings by pushing one edge of a face across another, which is a phony Reidemeister 2 move backward.
fn with_twins(shadow: &Diagram, rng: &mut Rng) -> Diagram {
    let mut mates: Vec<_> = (0..4 * shadow.crossings()).map(|dart| shadow.mate(dart) as u32).collect();
    let (faces, new) = (shadow.faces(), mates.len());
    let a = rng.usize(..new);
    let others: Vec<_> = (0..new).filter(|&b| b != a && faces.at(b) == faces.at(a)).collect();
    let Some(b) = rng.choice(others) else { return with_twins(shadow, rng) };
    mates.extend([0; 8]);
    let edges = [(a, new), (new + 2, new + 4), (new + 6, shadow.mate(a)), (b, new + 5), (new + 7, new + 3)];
    for (from, to) in edges.into_iter().chain([(new + 1, shadow.mate(b))]) {
        (mates[from], mates[to]) = (to as u32, from as u32);
    }
    let turned = |mate: &u32| if *mate as usize >= new && mate % 2 == 1 { mate ^ 2 } else { *mate };
    let mirrored = (0..mates.len() as u32).map(|dart| turned(&mates[turned(&dart) as usize])).collect();
    let choices = [shadow.choices(), &[None, None]].concat();
    Diagram::new(mates, choices.clone()).or_else(|_| Diagram::new(mirrored, choices)).unwrap()
}

fn inflated(start: &str, pairs: usize, rng: &mut Rng) -> Diagram {
    (0..pairs).fold(parse(start).to_diagram().unwrap(), |diagram, _| with_twins(&diagram, rng))
}

fn partly_resolved(shadow: &Diagram, count: usize, rng: &mut Rng) -> Diagram {
    let chosen = rng.choose_multiple(0..shadow.crossings(), count);
    shadow.with_choices(chosen.into_iter().map(|crossing| (crossing, rng.choice(CHOICES))))
}

/// Compares all that reduction says of a position with the sweep, and returns X, Y and the core's Y.
fn compare(position: &Position) -> [u8; 3] {
    let (budget, reduction) = (Budget::default(), by(Method::Reduction));
    let swept = by(Method::Sweep).class(position, &budget).unwrap().facts;
    let solved = reduction.solve(position, &budget).unwrap();
    assert_eq!((solved.outcome, solved.grounds.method), (swept.outcome, Basis::Reduction), "{position}");
    assert_eq!(reduction.class(position, &budget).unwrap().facts, swept, "{position}");
    let reduced = reduction.reduce(position, Goal::Class, &budget).unwrap();
    assert_eq!((reduced.x, reduced.y), (Some(swept.x), Some(swept.y)), "{position}");
    assert!(reduced.zero.is_none_or(|zero| zero == swept.zero), "{position}");
    let core = by(Method::Sweep).class(&reduced.core, &budget).unwrap().facts;
    assert_eq!(core.x, swept.x, "{position}");
    [swept.x, swept.y, core.y]
}

#[test]
fn every_prime_shadow_to_11_crossings_agrees_with_the_sweep() {
    let found: HashSet<_> = (3..=11).flat_map(prime_shadows).map(|shadow| compare(&shadow.into())).collect();
    // The second is why Y can't be read from the core.
    assert_eq!(found, [[0, 0, 0], [0, 2, 0], [0, 2, 2], [2, 2, 2]].into());
}

#[test]
fn every_position_of_the_shadows_to_7_crossings_agrees_with_the_sweep() {
    let mut found = HashSet::new();
    for shadow in (3..=7).flat_map(prime_shadows) {
        for code in 0..3usize.pow(shadow.crossings() as u32) {
            let choice = |crossing: usize| CHOICES.get(code / 3usize.pow(crossing as u32) % 3).copied();
            found.insert(compare(&shadow.with_choices((0..shadow.crossings()).map(|at| (at, choice(at)))).into())[0]);
        }
    }
    assert_eq!(found, [0, 1, 2].into());
}

fn seeded_summand(size: usize, rng: &mut Rng) -> String {
    if rng.bool() {
        let start = rng.choice(["3_1", "4_1", "6_2", "8_18", "9_40"]).unwrap();
        let shadow = inflated(start, rng.usize(1..=3), rng);
        let resolved = shadow.crossings().saturating_sub(size) + rng.usize(..3);
        return Position::from(partly_resolved(&shadow, resolved, rng)).to_string();
    }
    loop {
        let regions: Vec<_> = (0..rng.usize(1..=5))
            .map(|_| format!("{}({})", rng.i32(-2..=2) / 2 * rng.i32(1..3), rng.u32(..5)))
            .collect();
        let text = format!("[{}]", regions.join(","));
        if text.parse::<Position>().is_ok_and(|position| position.precrossings() <= size.into()) {
            return text;
        }
    }
}

#[test]
fn seeded_pseudodiagrams_and_sums_agree_with_the_sweep() {
    let (mut rng, mut alone, mut in_sums) = (Rng::with_seed(11), HashSet::new(), HashSet::new());
    for _ in 0..400 {
        alone.insert(compare(&parse(&seeded_summand(12, &mut rng)))[0]);
        let (a, b) = (seeded_summand(4, &mut rng), seeded_summand(5, &mut rng));
        in_sums.insert(compare(&parse(&format!("{}*{a} + {b}", rng.u8(1..=2))))[0]);
    }
    assert_eq!((alone.len(), in_sums.len()), (3, 3));
}

#[test]
fn auto_reduces_larger_positions_and_agrees_with_the_sweep() {
    let (mut rng, budget, mut reduced) = (Rng::with_seed(12), Budget::default(), 0);
    for _ in 0..60 {
        let shadow = inflated(rng.choice(["4_1", "8_18", "9_40"]).unwrap(), 4, &mut rng);
        let position = Position::from(partly_resolved(&shadow, rng.usize(..2), &mut rng));
        let swept = by(Method::Sweep).class(&position, &budget).unwrap().facts;
        let solved = Solver::default().solve(&position, &budget).unwrap();
        assert_eq!(solved.outcome, swept.outcome, "{position}");
        assert_eq!(Solver::default().class(&position, &budget).unwrap().facts, swept, "{position}");
        reduced += usize::from(solved.grounds.method == Basis::Reduction);
    }
    assert!(reduced > 10, "{reduced}");
}

#[test]
fn the_size_of_a_position_is_no_obstacle() {
    let (mut rng, budget) = (Rng::with_seed(13), Budget::default());
    let class = |position: &Position| Solver::default().class(position, &budget).unwrap().facts.class.to_string();
    assert_eq!(class(&parse("P((1001),(1001),(1000))")), "e2");
    assert_eq!(class(&parse("[(1000000000001),(1000000000001),(1000000000001),1(2),1(41)]")), "e6");
    assert_eq!(class(&inflated("8_18", 500, &mut rng).into()), "e1");
    assert_eq!(class(&inflated("9_40", 500, &mut rng).into()), "o2");
    // All that isn't odd-even here is a few crossings at one end of a long chain.
    assert_eq!(class(&parse(&format!("shadow(conway[3{},3,3])", " 2".repeat(2000)))), "o2");
}

#[test]
fn a_refusal_says_what_was_proved() {
    let refusal = |solver: Solver, text: &str| solver.solve(&parse(text), &Budget::default()).unwrap_err();
    let large_core = refusal(Solver::default(), "shadow(braid[(s0*s1)^16]) + [(2),(2)]");
    assert!(large_core.to_string().starts_with("Y = 2, but X is not known: the core has 32 crossings"), "{large_core}");
    let no_reduct = refusal(by(Method::Reduction), "[1(100000),(100000)]");
    assert!(matches!(no_reduct.kind(), ErrorKind::Limit(_)));
    assert!(no_reduct.to_string().starts_with("X = 0, but Y is not known: the core is empty"), "{no_reduct}");
}

#[test]
fn the_moves_that_reduction_judges_are_judged_rightly() {
    let (mut rng, budget, mut counts) = (Rng::with_seed(14), Budget::default(), [0; 3]);
    for _ in 0..24 {
        let shadow = inflated(rng.choice(["4_1", "6_2", "8_18", "9_40"]).unwrap(), 3, &mut rng);
        let position = Position::from(partly_resolved(&shadow, rng.usize(..2), &mut rng));
        for player in Player::BOTH {
            let swept = by(Method::Sweep).moves(&position, player, 100, &budget).unwrap().moves;
            let Ok(proved) = Solver::default().with_max_precrossings(9).proved_moves(&position, player, 100, &budget)
            else {
                continue;
            };
            for (proved, swept) in proved.moves.iter().zip(&swept) {
                assert!(proved.wins.is_none_or(|wins| wins == swept.wins), "{position} {}", proved.crossing);
                counts[proved.wins.map_or(2, usize::from)] += 1;
            }
            assert_eq!(proved.winning_moves.is_some(), proved.moves.iter().all(|next| next.wins.is_some()));
            assert_eq!(proved.moves.iter().any(|next| next.wins == Some(true)), swept.iter().any(|next| next.wins));
        }
    }
    assert!(counts.iter().all(|&count| count > 4), "{counts:?}");
}

#[test]
fn beside_a_finished_knot_everything_is_known() {
    let (position, budget) = (parse("knot(3_1) + shadow(braid[(s0*s1)^16])"), Budget::default());
    let winning =
        Player::BOTH.map(|player| Solver::default().moves(&position, player, 0, &budget).unwrap().winning_moves);
    assert_eq!(winning, [64u32.into(), 0u32.into()]);
    assert_eq!(knot_core::Resolutions::of(&position).unwrap().unknots(&budget), Ok(0u32.into()));
}

/// Lets `winner` follow the advice against every line of play, and counts the games.
fn win_every_line(game: &mut Contest, winner: Player, seen: &mut HashSet<Vec<Move>>, budget: &Budget) -> usize {
    if game.is_over() {
        let is_unknot = game.position().to_diagram().unwrap().is_unknot(budget).unwrap();
        assert_eq!(is_unknot, winner == Player::Unknotter, "{} after {:?}", game.start(), game.moves());
        return 1;
    }
    let mut made = game.moves().to_vec();
    made.sort();
    let options = if game.mover() == winner {
        let advice = game.advice(budget).unwrap().unwrap();
        assert_eq!(advice.wins, Some(true), "{} after {:?}", game.start(), game.moves());
        vec![advice.next]
    } else if seen.insert(made) {
        game.legal_moves().unwrap()
    } else {
        Vec::new()
    };
    let follow = |next| {
        game.play(next).unwrap();
        let games = win_every_line(game, winner, seen, budget);
        game.undo();
        games
    };
    options.into_iter().map(follow).sum()
}

#[test]
fn the_strategies_win_against_every_line_of_play() {
    let (mut rng, budget, mut roles) = (Rng::with_seed(15), Budget::default(), HashSet::new());
    let lists =
        ["[(5),(2),(2)]", "[(3)] + [(2),(3)] + *", "[(4),(2),(1),(2)]", "[2(3),(4)]", "[1(1),(2)] + [(5)]", "[3(6)]"];
    let mut starts: Vec<_> = lists.map(parse).into();
    starts.extend([inflated("8_18", 1, &mut rng), inflated("3_1", 3, &mut rng)].map(Position::from));
    for core in ["8_18", "9_40", "6_2"].repeat(4) {
        let shadow = parse(core).to_diagram().unwrap();
        let core = partly_resolved(&shadow, shadow.crossings() - rng.usize(3..=4), &mut rng);
        starts.push(with_twins(&with_twins(&core, &mut rng), &mut rng).into());
    }
    for (start, first) in starts.iter().flat_map(|start| Player::BOTH.map(|first| (start, first))) {
        let winner = by(Method::Sweep).solve(start, &budget).unwrap().outcome.winner(first);
        // This method builds no table of all positions.
        let mut game = Contest::new(start.clone(), first, by(Method::Reduction));
        assert!(win_every_line(&mut game, winner, &mut HashSet::new(), &budget) > 0);
        roles.insert((winner, start.precrossings().bit(0) == (winner == first)));
    }
    assert_eq!(roles.len(), 4, "each player must win both as the last mover and not");
}

#[test]
fn the_strategies_win_against_seeded_play_at_100_crossings() {
    let (mut rng, budget) = (Rng::with_seed(16), Budget::default());
    let mut starts: Vec<Position> =
        [("8_18", 46), ("9_40", 46), ("4_1", 48)].map(|(core, pairs)| inflated(core, pairs, &mut rng).into()).into();
    starts.push(parse(&format!("[(5){}] + P((3),(3),(2))", ",(4)".repeat(22))));
    starts.push(parse(&format!("[(5){}]", ",(4),(2)".repeat(16))));
    starts.push(parse("[(5),(4),(4),(4),(4),(4),(4),(4),(4),(4),(4),(4),(4),(4)] + [1(41),(41),(1),2(40)]"));
    for (start, first) in starts.iter().flat_map(|start| Player::BOTH.map(|first| (start, first))) {
        let winner = Solver::default().solve(start, &budget).unwrap().outcome.winner(first);
        let mut game = Contest::new(start.clone(), first, Solver::default());
        for _ in 0..2 {
            while !game.is_over() {
                let next = if game.mover() == winner {
                    game.best_move(&budget).unwrap()
                } else {
                    rng.choice(game.legal_moves().unwrap())
                };
                game.play(next.unwrap()).unwrap();
            }
            assert_eq!(game.ending(&budget).unwrap().unwrap().winner, winner, "{start} after {:?}", game.moves());
            while game.undo().is_some() {}
        }
    }
}
