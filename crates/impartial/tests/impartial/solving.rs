//! Outcomes, values and winning moves.

use fastrand::Rng;
use impartial::{Basis, Game, Outcome, Play, Solution};
use solver_support::{Budget, ErrorKind, Limit};

use crate::naive::{Naive, game, named, partitions, random_part};

const PLAYS: [Play; 2] = [Play::Normal, Play::Misere];

fn solve(text: &str, play: Play) -> Solution {
    impartial::solve(&game(text), play, 3, &Budget::default()).unwrap()
}

#[test]
fn random_sums_agree_with_minimax() {
    let (mut naive, mut rng, mut methods) = (Naive::default(), Rng::with_seed(1), Vec::new());
    for round in 0..400 {
        let parts: Vec<_> = (0..1 + round % 2 + usize::from(round % 20 == 1)).map(|_| random_part(&mut rng)).collect();
        methods.extend(PLAYS.map(|play| naive.check(&game(&parts.join("+")), play)));
    }
    assert!(
        [Basis::Tame, Basis::Search].iter().all(|basis| methods.iter().filter(|&method| method == basis).count() > 50)
    );
}

#[test]
fn closed_forms_agree_with_minimax_beside_small_heaps() {
    let pairs = |most: u64| (0..most).flat_map(move |a| (0..most).map(move |b| (a, b)));
    let wythoff = pairs(12).map(|(a, b)| named("wythoff", &[a, b]));
    let chop = pairs(6).map(|(a, b)| named("chop", &[a + 1, b + 1]));
    let welter =
        (0u64..256).map(|coins| named("welter", &(0..8).filter(|square| coins >> square & 1 == 1).collect::<Vec<_>>()));
    let ranges = pairs(4).flat_map(|(a, b)| {
        let most = if b == 3 { String::new() } else { (a + 1 + b).to_string() };
        (0..20).map(move |heap| game(&format!("subtraction({{{}..{most}}};{heap})", a + 1)))
    });
    let mut naive = Naive::default();
    for part in wythoff.chain(chop).chain(welter).chain(ranges) {
        for (heap, play) in (0..3).flat_map(|heap| PLAYS.map(|play| (heap, play))) {
            assert_ne!(naive.check(&(part.clone() + named("nim", &[heap])), play), Basis::Search);
        }
    }
}

#[test]
fn every_small_chomp_shape_agrees_with_minimax() {
    let mut naive = Naive::default();
    for rows in (1..=13).flat_map(|cells| partitions(cells, cells)).chain([vec![6; 5]]) {
        naive.check(&named("chomp", &rows), Play::Normal);
        naive.check(&(named("chomp", &rows) + game("chomp(3,2)")), Play::Normal);
    }
    let huge = solve("chomp(100x200)", Play::Normal);
    assert_eq!((huge.outcome, huge.grundy, huge.winning_moves), (Outcome::N, None, None));
}

#[test]
fn allemangs_rule_finds_the_moves_of_minimax() {
    let mut naive = Naive::default();
    for strings in (1..=15).flat_map(|knots| partitions(knots, knots)).chain([vec![20], vec![19, 2]]) {
        assert_eq!(naive.check(&named("knots", &strings), Play::Misere), Basis::Allemang);
    }
}

#[test]
fn moves_counted_a_period_at_a_time_are_those_found_one_by_one() {
    let budget = Budget::default();
    for (text, play) in [
        ("kayles(400,7)", Play::Normal),
        ("octal(0.07;301,2)", Play::Normal),
        ("knots(301,40,3)", Play::Misere),
        ("knots(200,1)", Play::Misere),
        ("knots(90,101)", Play::Misere),
    ] {
        let is_p = |option: &Game| impartial::solve(option, play, 0, &budget).unwrap().outcome == Outcome::P;
        assert_eq!(solve(text, play).winning_moves, Some(game(text).options().filter(is_p).count() as u128), "{text}");
    }
}

#[test]
fn huge_positions_are_answered_or_refused() {
    let huge = solve(
        "nim(4000000000000000000,1) + chop(1000000000000000000x3) + welter(5,999999999999999999) + bricks(1000000000000)",
        Play::Misere,
    );
    let is_p = |game: &Game| impartial::solve(game, Play::Misere, 0, &Budget::default()).unwrap().outcome == Outcome::P;
    assert!(!huge.moves.is_empty() && huge.moves.iter().all(|next| is_p(&next.position)));

    let wythoff = solve("wythoff(1000000000000000000,2000000000000000000)", Play::Normal);
    assert_eq!((wythoff.outcome, wythoff.grundy, wythoff.winning_moves), (Outcome::N, None, Some(1)));
    assert_eq!(solve(&wythoff.moves[0].to.to_string(), Play::Misere).outcome, Outcome::P);
    let paired = solve("wythoff(7,1000000) + wythoff(7,1000000) + *3", Play::Normal);
    assert_eq!((paired.grundy, paired.winning_moves, paired.truncated), (Some(3), None, true));
    let error = impartial::solve(&game("wythoff(7,1000000) + *3"), Play::Normal, 0, &Budget::default()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Limit(Limit::Size));
}
