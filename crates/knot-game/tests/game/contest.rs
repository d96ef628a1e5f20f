//! Games in progress against a minimax that judges each finished diagram by its Jones polynomial.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;
use knot_core::{Jones, Move, Position};
use knot_game::census::{Census, Family};
use knot_game::{Contest, Method, Player, Solver};
use solver_support::{Budget, ErrorKind, Limit};

fn key(game: &Contest) -> Vec<Move> {
    let mut moves = game.moves().to_vec();
    moves.sort();
    moves
}

fn after<T>(game: &mut Contest, next: &Move, look: impl FnOnce(&mut Contest) -> T) -> T {
    game.play(next.clone()).unwrap();
    let seen = look(game);
    assert_eq!(game.undo().as_ref(), Some(next));
    seen
}

/// Uses a contest only to make moves, and finds the winner of every position that can follow.
#[derive(Default)]
struct Minimax(HashMap<Vec<Move>, Player>);

impl Minimax {
    fn winner(&mut self, game: &mut Contest) -> Player {
        if let Some(&winner) = self.0.get(&key(game)) {
            return winner;
        }
        let winner = if game.is_over() {
            let jones = game.position().to_diagram().unwrap().jones(&Budget::default()).unwrap();
            if jones == Jones::default() { Player::Unknotter } else { Player::Knotter }
        } else if self.winning_moves(game).is_empty() {
            game.mover().opponent()
        } else {
            game.mover()
        };
        self.0.insert(key(game), winner);
        winner
    }

    fn winning_moves(&mut self, game: &mut Contest) -> Vec<Move> {
        let (mover, moves) = (game.mover(), game.legal_moves().unwrap());
        moves.into_iter().filter(|next| after(game, next, |game| self.winner(game)) == mover).collect()
    }

    fn best_move(&mut self, game: &mut Contest) -> Option<Move> {
        self.winning_moves(game).into_iter().next().or_else(|| {
            let moves = game.legal_moves().unwrap().into_iter();
            moves.min_by_key(|next| after(game, next, |game| self.winning_moves(game).len()))
        })
    }
}

/// From a won position the computer moves to a won position, where every reply leaves another. So it wins every line.
fn check_all_that_follow(game: &mut Contest, minimax: &mut Minimax, seen: &mut HashSet<Vec<Move>>) {
    if !seen.insert(key(game)) {
        return;
    }
    let (budget, winner) = (Budget::default(), minimax.winner(game));
    match game.best_move(&budget).unwrap() {
        None => assert_eq!(game.ending(&budget).unwrap().unwrap().winner, winner, "{}", game.position()),
        Some(best) => assert_eq!(after(game, &best, |game| minimax.winner(game)), winner, "{}", game.position()),
    }
    for next in game.legal_moves().unwrap() {
        after(game, &next, |game| check_all_that_follow(game, minimax, seen));
    }
}

#[test]
fn the_computer_wins_every_won_position_of_every_prime_shadow_to_7_crossings() {
    let mut shadows = Vec::new();
    for crossings in 3..=7 {
        let keep = |row: &knot_game::census::Row| {
            shadows.push((row.position.clone(), crossings));
            Ok(())
        };
        Census::new(Family::Prime, crossings).unwrap().for_each(&Budget::default(), keep).unwrap();
    }
    assert_eq!(shadows.len(), 1 + 1 + 2 + 3 + 10);
    for (shadow, crossings) in shadows {
        for first in Player::BOTH {
            let (mut game, mut seen) = (Contest::new(shadow.clone(), first, Solver::default()), HashSet::new());
            check_all_that_follow(&mut game, &mut Minimax::default(), &mut seen);
            assert_eq!(seen.len(), 3_usize.pow(crossings));
        }
    }
}

#[test]
fn the_lost_side_leaves_the_fewest_winning_replies_with_or_without_a_table() {
    let (budget, mut rng, mut lost) = (Budget::default(), Rng::with_seed(7), 0);
    for text in ["[(3),(1),(3)]", "2*[(3)]", "shadow(6_2)", "[2(1),(2)] + [(3)]", "shadow(braid[1,2,1,2,3,2,3])"] {
        for first in Player::BOTH {
            let mut minimax = Minimax::default();
            for method in [Method::Auto, Method::Search].repeat(4) {
                let mut game = Contest::new(text.parse().unwrap(), first, Solver::default().with_method(method));
                while let Some(next) = rng.choice(game.legal_moves().unwrap()) {
                    let winning = minimax.winning_moves(&mut game);
                    assert_eq!(game.winning_moves(game.mover(), &budget).unwrap(), winning, "{}", game.position());
                    assert_eq!(game.best_move(&budget).unwrap(), minimax.best_move(&mut game), "{}", game.position());
                    lost += usize::from(winning.is_empty());
                    game.play(next).unwrap();
                }
            }
        }
    }
    assert!(lost > 100);
}

#[test]
fn answers_match_the_solver_as_a_long_game_goes_forward_and_back() {
    let (budget, solver, mut rng) = (Budget::default(), Solver::default(), Rng::with_seed(3));
    for text in ["3*[(2),(2)] + [(1),(3),(1)] + [(3)]", "shadow(braid[1,2,1,2,1,2,1,2,1,2])"] {
        let mut game = Contest::new(text.parse().unwrap(), Player::Knotter, solver);
        while let Some(next) = rng.choice(game.legal_moves().unwrap()) {
            for player in Player::BOTH {
                let listed = solver.moves(game.position(), player, usize::MAX, &budget).unwrap().moves.into_iter();
                let winning = listed.filter(|x| x.wins).map(|x| Move { crossing: x.crossing, choice: x.choice });
                assert_eq!(game.winning_moves(player, &budget).unwrap(), winning.collect::<Vec<_>>());
            }
            assert_eq!(game.classes(&budget).unwrap().facts, solver.class(game.position(), &budget).unwrap().facts);
            if rng.usize(..4) > 0 || game.undo().is_none() {
                game.play(next).unwrap();
            }
        }
    }
}

#[test]
fn a_bad_move_changes_nothing_and_the_end_names_the_knot() {
    fn sendable(game: impl Send + 'static) {
        drop(game);
    }
    let budget = Budget::default();
    let mut game = Contest::new("[(3)]".parse().unwrap(), Player::Unknotter, Solver::default());
    for (next, is_legal) in [("1+", true), ("1-", false), ("4+", false), ("3+", true)] {
        assert_eq!(game.play(next.parse().unwrap()).is_ok(), is_legal);
    }
    assert_eq!((game.moves().len(), game.mover(), game.ending(&budget)), (2, Player::Unknotter, Ok(None)));
    game.play("2+".parse().unwrap()).unwrap();
    let ending = game.ending(&budget).unwrap().unwrap();
    assert_eq!((ending.winner, &*ending.knot), (Player::Knotter, "3_1"));
    sendable(game);
}

#[test]
fn a_game_past_the_limit_is_refused() {
    let start: Position = "1000000000000*[(3)]".parse().unwrap();
    let error = Contest::new(start, Player::Knotter, Solver::default()).best_move(&Budget::default()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Limit(Limit::Size));
}

#[test]
fn classes_found_a_move_ahead_belong_to_the_position_after_that_move() {
    let (budget, solver) = (Budget::default(), Solver::default());
    let start: Position = format!("shadow(braid{:?})", [1, 2].repeat(8)).parse().unwrap();
    let mut game = Contest::new(start, Player::Knotter, solver);
    for next in Move::parse_list("7-,2+,11+").unwrap() {
        let (found, expected) = (game.classes(&budget).unwrap(), solver.class(game.position(), &budget).unwrap());
        assert_eq!((found.position, found.facts), (expected.position, expected.facts));
        game.play(next).unwrap();
    }
}
