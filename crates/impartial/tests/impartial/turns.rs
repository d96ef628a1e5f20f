//! Moves as they are typed and chosen, against plain minimax.

use std::collections::HashSet;

use fastrand::Rng;
use impartial::{Game, Outcome, Play, Turn, best_move};
use solver_support::{Budget, ErrorKind, Limit};

use crate::naive::{Naive, game, random_part};

fn after(game: &Game, turn: &Turn) -> Game {
    game.replacing(turn.summand, &turn.to)
}

/// Every position that play can reach from some small games.
fn positions() -> Vec<Game> {
    let mut rng = Rng::with_seed(7);
    let fixed = ["nim(1,2,3)", "chomp(3x4)", "knots(1,3,2)", "kayles(7)", "welter(1,3,6)", "{*0,*2}", "wythoff(4,5)"];
    let sums = (0..40).map(|_| format!("{} + {}", random_part(&mut rng), random_part(&mut rng)));
    let mut all: Vec<_> = fixed.map(String::from).into_iter().chain(sums).map(|text| game(&text)).collect();
    let (mut seen, mut done) = (HashSet::new(), 0);
    while let Some(next) = all.get(done).cloned() {
        all.extend(next.options().filter(|option| seen.insert(option.clone())));
        done += 1;
    }
    all
}

/// From a won position the computer moves to a lost one, where every reply leaves it another. So it wins every line.
#[test]
fn the_computer_wins_every_won_position_and_otherwise_leaves_the_fewest_replies() {
    let (budget, mut naive, mut counts) = (Budget::default(), Naive::default(), [0; 2]);
    for position in positions() {
        for play in [Play::Normal, Play::Misere] {
            let Some((best, wins)) = best_move(&position, play, &budget).unwrap() else {
                assert_eq!(position.options().count(), 0, "{position}");
                continue;
            };
            assert_eq!(wins, naive.outcome(&position, play) == Outcome::N, "{position} in {play} play");
            assert!(position.turns().any(|turn| turn == best), "{position} in {play} play");
            counts[usize::from(wins)] += 1;
            if wins {
                assert_eq!(naive.outcome(&after(&position, &best), play), Outcome::P, "{position} in {play} play");
                continue;
            }
            let stubbornest = position.turns().min_by_key(|turn| {
                let replies = after(&position, turn).options().filter(|x| naive.outcome(x, play) == Outcome::P).count();
                (replies == 0, replies)
            });
            assert_eq!(Some(best), stubbornest, "{position} in {play} play");
        }
    }
    assert!(counts.iter().all(|&count| count > 200), "{counts:?}");
}

#[test]
fn exactly_the_legal_moves_are_read() {
    let pairs = (0..8).flat_map(|a| (0..8).map(move |b| format!("{a} {b}")));
    let squares = ('a'..='e').flat_map(|column| (0..5).map(move |row| format!("{column}{row}")));
    let guesses: Vec<_> = pairs.chain(squares).chain((0..12).map(|size| size.to_string())).collect();
    for position in positions().iter().step_by(5) {
        let legal: Vec<_> = position.turns().collect();
        for turn in &legal {
            assert_eq!(position.read_move(&turn.to_string()).as_ref(), Ok(turn), "{position}");
        }
        for turn in guesses.iter().filter_map(|guess| position.read_move(&format!("1 {guess}")).ok()) {
            assert!(legal.contains(&turn), "{turn} in {position}");
        }
    }
}

#[test]
fn huge_games_are_played_and_drawn_without_listing_their_moves() {
    let (budget, n) = (Budget::default(), 10_u64.pow(18));
    for (text, typed) in [
        (format!("nim({n},{n})"), format!("2 {}", n - 1)),
        (format!("kayles({n},{n})"), format!("1 {} {}", n / 2, n / 2 - 2)),
        (format!("chomp({n}) + chop({n}x1)"), "1 zzzzzzzzzzzz1".to_owned()),
    ] {
        let start = game(&text);
        assert!(!best_move(&start, Play::Normal, &budget).unwrap().unwrap().1);
        let turn = start.read_move(&typed).unwrap();
        assert_eq!(turn.to_string(), typed);
        assert!(best_move(&after(&start, &turn), Play::Normal, &budget).unwrap().unwrap().1);
        assert!(
            start
                .drawings()
                .map(Vec::from_iter)
                .all(|lines| lines.len() < 20 && lines.iter().all(|line| line.len() < 100))
        );
    }
    let error = game(&format!("subtraction(primes;{n})")).read_move("1 5").unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Limit(Limit::Size));
    let error = best_move(&game("chomp(100x101)"), Play::Normal, &budget).unwrap_err();
    assert!(matches!(error.kind(), ErrorKind::Limit(Limit::Size | Limit::Memory)), "{error}");
}
