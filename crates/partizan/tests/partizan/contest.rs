//! Games in progress against a minimax that knows only the rules.

use std::collections::{HashMap, HashSet};

use partizan::{Contest, Drawing, Games, Player, Turn};
use solver_support::Budget;

const GAMES: [&str; 12] = [
    "stalk(BRRG) + stalk(RB)",
    "stalk(BR) + stalk(BR) - 1",
    "hackenbush(0-1:B,1-2:R,2-0:G,1-1:G,0-1:G) + *",
    "hackenbush(0-1:G,1-2:G,2-0:G,2-3:G) + nim(2)",
    "hackenbush(0-1:B,1-2:R,2-0:R,2-3:B) - stalk(BG)",
    "{2|1} - 3/2 + *2",
    "^ + ^ + * - {0|^}",
    "+-1 + {2|1||0} - 3/4",
    "{0,*|1,v} + v*2",
    "kayles(4) + ^* + stalk(R)",
    "chomp(2x2) + 1/2 + stalk(RB)",
    "1*3 - 1 + knots(2)",
];

fn key(game: &mut Contest) -> (Vec<Drawing>, Player) {
    (game.drawings(usize::MAX, &Budget::default()).unwrap(), game.mover())
}

fn moves(game: &mut Contest) -> Vec<Turn> {
    game.legal_moves(usize::MAX, &Budget::default()).unwrap()
}

fn after<T>(game: &mut Contest, turn: &Turn, look: impl FnOnce(&mut Contest) -> T) -> T {
    game.play(turn, &Budget::default().with_memory(1 << 30)).unwrap();
    let seen = look(game);
    game.undo();
    seen
}

/// How many moves win, for each position.
#[derive(Default)]
struct Minimax(HashMap<(Vec<Drawing>, Player), usize>);

impl Minimax {
    fn wins(&mut self, game: &mut Contest) -> usize {
        if let Some(&count) = self.0.get(&key(game)) {
            return count;
        }
        let count = moves(game).iter().filter(|turn| after(game, turn, |game| self.wins(game)) == 0).count();
        self.0.insert(key(game), count);
        count
    }
}

/// From a won position the computer moves to a lost one, where every reply leaves it another. So it wins every line.
fn check_all_that_follow(game: &mut Contest, minimax: &mut Minimax, seen: &mut HashSet<(Vec<Drawing>, Player)>) {
    let (here, budget) = (key(game), Budget::default().with_memory(1 << 30));
    if !seen.insert(here.clone()) {
        return;
    }
    let fewest = moves(game).iter().map(|turn| after(game, turn, |game| minimax.wins(game))).min();
    let best = game.best_move(&budget).unwrap();
    let found = best.map(|(turn, wins)| (after(game, &turn, |game| minimax.wins(game)), wins));
    assert_eq!(found, fewest.map(|fewest| (fewest, fewest == 0)), "{here:?}");
    for turn in moves(game) {
        let read = game.read_move(&turn.to_string(), &budget).unwrap();
        assert_eq!(after(game, &read, key), after(game, &turn, key), "{turn} in {here:?}");
        after(game, &turn, |game| check_all_that_follow(game, minimax, seen));
    }
}

#[test]
fn the_computer_wins_every_won_position_and_otherwise_leaves_the_fewest_replies() {
    for text in GAMES {
        let mut games = Games::new(&Budget::default());
        let start = games.parse(text).unwrap();
        for first in Player::BOTH {
            let (mut game, mut minimax) = (Contest::new(text, first, &Budget::default()).unwrap(), Minimax::default());
            check_all_that_follow(&mut game, &mut minimax, &mut HashSet::new());
            assert_eq!(minimax.wins(&mut game) > 0, games.outcome(start.value()).unwrap().winner(first) == first);
        }
    }
}

#[test]
fn a_move_is_read_only_if_it_is_legal_and_clear() {
    let budget = Budget::default();
    let text = "stalk(BRG) + hackenbush(0-1:B,0-1:G,1-7:B) + *3 + {2|1} + nim(2)";
    let mut game = Contest::new(text, Player::Left, &budget).unwrap();
    for (typed, read) in [
        ("cut 3-2", Ok("1 2-3:G")),
        ("1-7", Ok("2 1-7:B")),
        ("0-1:green", Ok("2 0-1:G")),
        ("3 *", Ok("3 to *")),
        ("4 to 2", Ok("4 to 2")),
        ("5 1", Ok("5 1")),
        ("0-1", Err("several pictures")),
        ("2 0-1", Err("two colours")),
        ("1-2", Err("Left may not cut")),
        ("1 1-7", Err("no such edge")),
        ("3 *3", Err("no such move")),
        ("4 1", Err("no such move")),
        ("3*", Err("a space")),
        ("5 2", Err("not a move")),
        ("6 0", Err("from 1 to 5")),
    ] {
        match (game.read_move(typed, &budget), read) {
            (Ok(turn), Ok(name)) => assert_eq!(turn.to_string(), name),
            (Err(error), Err(says)) => assert!(error.to_string().contains(says), "{typed}: {error}"),
            (found, _) => panic!("{typed}: {:?}", found.map(|turn| turn.to_string())),
        }
    }
}

#[test]
fn a_move_from_another_position_is_refused() {
    let budget = Budget::default();
    let cut = moves(&mut Contest::new("1 + stalk(RB)", Player::Left, &budget).unwrap()).remove(1);
    let play = |text, first| Contest::new(text, first, &budget).unwrap().play(&cut, &budget).is_ok();
    assert!(play("1 + stalk(RB)", Player::Left) && !play("1 + stalk(RB)", Player::Right));
    assert!(["1", "1 + *", "1 + stalk(BR)"].iter().all(|text| !play(text, Player::Left)));
}

#[test]
fn a_huge_nimber_is_played_without_listing_its_moves() {
    let budget = Budget::default();
    let mut game = Contest::new("*1000000000000 + *1000000000000", Player::Left, &budget).unwrap();
    assert!(!game.best_move(&budget).unwrap().unwrap().1);
    let turn = game.read_move("1 *999999999999", &budget).unwrap();
    game.play(&turn, &budget).unwrap();
    assert_eq!(game.best_move(&budget).unwrap().unwrap().0.to_string(), "2 to *999999999999");
}
