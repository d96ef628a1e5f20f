//! The definitions, applied to whole sums, and seeded games to apply them to.

use std::collections::HashMap;

use fastrand::Rng;
use impartial::{Game, Outcome, Play};

pub(crate) fn game(text: &str) -> Game {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

#[derive(Default)]
pub(crate) struct Naive(HashMap<Vec<String>, [u64; 2]>);

impl Naive {
    /// The normal and the misère Grundy value.
    pub(crate) fn values(&mut self, game: &Game) -> [u64; 2] {
        let mut key: Vec<_> =
            game.summands().filter(|part| part.options().next().is_some()).map(|part| part.to_string()).collect();
        key.sort();
        if let Some(&values) = self.0.get(&key) {
            return values;
        }
        let options: Vec<_> = game.options().map(|option| self.values(&option)).collect();
        let mex = |play: usize| (0..).find(|&value| options.iter().all(|option| option[play] != value)).unwrap();
        let values = if options.is_empty() { [0, 1] } else { [mex(0), mex(1)] };
        self.0.insert(key, values);
        values
    }

    pub(crate) fn outcome(&mut self, game: &Game, play: Play) -> Outcome {
        if self.values(game)[usize::from(play == Play::Misere)] == 0 { Outcome::P } else { Outcome::N }
    }

    /// Checks the outcome, the value and every winning move.
    pub(crate) fn check(&mut self, game: &Game, play: Play) -> impartial::Basis {
        let solution = impartial::solve(game, play, usize::MAX, &Default::default()).unwrap();
        assert_eq!(solution.outcome, self.outcome(game, play), "{game} in {play} play");
        assert_eq!(solution.grundy, (play == Play::Normal).then(|| self.values(game)[0]), "{game}");
        let winning = game.options().filter(|option| self.outcome(option, play) == Outcome::P);
        let mut expected: Vec<_> = winning.map(|option| option.to_string()).collect();
        let mut found: Vec<_> = solution.moves.iter().map(|next| next.position.to_string()).collect();
        expected.sort();
        found.sort();
        assert_eq!((solution.winning_moves, found), (Some(expected.len() as u128), expected), "{game} in {play} play");
        solution.method
    }
}

pub(crate) fn random_part(rng: &mut Rng) -> String {
    let [a, b, c] = [(); 3].map(|()| rng.u64(..5));
    match rng.u8(..11) {
        0 => format!("*{a}"),
        1 => format!("chop({}x{})", a + 1, b % 3 + 1),
        2 => format!("chomp({},{},{})", (a + b + c) / 3 + 1, (b + c) / 3, c / 3),
        3 => format!("wythoff({a},{})", b % 4),
        4 => format!("welter({},{})", a % 3, a % 3 + b + 1),
        5 => format!("subtraction({{{}..{}}};{})", a + 1, a + b + 1, rng.u64(..11)),
        6 => format!("subtraction({{{},{}}};{})", a + 1, b + 3, rng.u64(..11)),
        7 => format!("grundy({})", a + b),
        8 => format!("{{*{a},{{*{b},*{c}}},nim(2,{})}}", c % 3),
        9 => format!("kayles({})", a + b % 3),
        _ => format!("octal({}.{}{};{})", 4 * (a % 2), rng.u8(..8), rng.u8(..8), b + c % 3),
    }
}

/// The partitions of `total` into parts of at most `largest`.
pub(crate) fn partitions(total: u64, largest: u64) -> Vec<Vec<u64>> {
    let starting_with =
        |first: u64| partitions(total - first, first).into_iter().map(move |rest| [vec![first], rest].concat());
    if total == 0 { vec![vec![]] } else { (1..=largest.min(total)).flat_map(starting_with).collect() }
}

pub(crate) fn named(ruleset: &str, sizes: &[u64]) -> Game {
    game(&format!("{ruleset}({})", sizes.iter().map(u64::to_string).collect::<Vec<_>>().join(",")))
}
