//! `game(PATH;START)` against the same games in braces, and whole numbers as pictures.

use std::io::{self, Read};
use std::sync::Arc;

use partizan::solver_support::Files;
use partizan::{Budget, Context, Games, Picture, Position};

struct OneFile(String);

impl Files for OneFile {
    fn open(&self, _name: &str) -> io::Result<Box<dyn Read + Send>> {
        Ok(Box::new(io::Cursor::new(self.0.clone())))
    }
}

/// Each position's options for one player: sums of at most two earlier positions.
fn random_options(position: usize, random: &mut fastrand::Rng) -> Vec<Vec<usize>> {
    (0..random.usize(..3))
        .map(|_| (0..random.usize(..3).min(position)).map(|_| random.usize(..position)).collect())
        .collect()
}

#[test]
fn a_file_has_the_value_of_its_braces_and_its_moves_read_back() {
    let (budget, mut random) = (Budget::default(), fastrand::Rng::with_seed(18));
    let games = &mut Games::new(&budget);
    for _ in 0..100 {
        let (mut entries, mut braces) = (Vec::new(), Vec::<String>::new());
        for position in 0..4 {
            let [left, right] = [(); 2].map(|()| random_options(position, &mut random));
            entries.push(format!(r#""{position}": {{"left": {left:?}, "right": {right:?}}}"#));
            let sum =
                |sum: &Vec<usize>| sum.iter().fold("0".to_owned(), |text, &part| format!("{text} + {}", braces[part]));
            let [left, right] = [left, right].map(|side| side.iter().map(sum).collect::<Vec<_>>().join(","));
            braces.push(format!("{{{left}|{right}}}"));
        }
        let context = Context::new(&budget).with_files(Arc::new(OneFile(format!("{{{}}}", entries.join(",")))));
        let mut evaluate =
            |text: &str| partizan::evaluate(&Position::parse_in(text, &context, games).unwrap(), 100, games).unwrap();
        let own = evaluate("game(f;2) - game(f;3)");
        assert_eq!(own.value, evaluate(&format!("{} - {}", braces[2], braces[3])).value, "{entries:?}");
        assert_eq!(own.value, evaluate(&own.position).value);
        for (moves, player) in [(own.left_moves, partizan::Player::Left), (own.right_moves, partizan::Player::Right)] {
            assert_eq!(moves.is_empty(), own.outcome.winner(player) != player);
            assert!(moves.iter().all(|next| evaluate(&next.position).outcome.winner(player.opponent()) == player));
        }
    }
}

#[test]
fn a_whole_number_is_that_many_edges_on_the_ground() {
    let texts: Vec<_> = Picture::parse_sum("2 - 1 + 0 + -1").unwrap().iter().map(Picture::to_string).collect();
    assert_eq!(texts, ["hackenbush(0-1:B,0-2:B)", "stalk(R)", "stalk()", "stalk(R)"]);
    for text in ["1/2", "1.5", "2*", "1^", "+-1", "1+-1", "99999999999999999999"] {
        assert!(Picture::parse_sum(text).is_err(), "{text}");
    }
}
