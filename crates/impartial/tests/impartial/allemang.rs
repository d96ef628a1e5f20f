//! Allemang's working, against his table and against plain minimax.

use std::collections::HashMap;

use impartial::{Allemang, AllemangRule, Outcome};

fn working(lengths: &[u64]) -> Allemang {
    let listed: Vec<_> = lengths.iter().map(u64::to_string).collect();
    impartial::allemang(&format!("knots({})", listed.join(",")).parse().unwrap()).unwrap()
}

/// Whether the player to move wins in misère play.
fn wins(mut lengths: Vec<u64>, known: &mut HashMap<Vec<u64>, bool>) -> bool {
    lengths.retain(|&length| length > 0);
    lengths.sort();
    if let Some(&wins) = known.get(&lengths) {
        return wins;
    }
    let mut options = lengths.iter().enumerate().flat_map(|(index, &length)| {
        let cuts = (1..length).map(move |left| [left, length - left]);
        let unties = (0..length).map(move |left| [left, length - 1 - left]);
        let (before, after) = (&lengths[..index], &lengths[index + 1..]);
        cuts.chain(unties).map(move |pieces| [before, &pieces, after].concat())
    });
    let answer = lengths.is_empty() || options.any(|option| !wins(option, known));
    known.insert(lengths.clone(), answer);
    answer
}

#[test]
fn the_weights_are_those_of_his_table() {
    assert!((0..10).map(|length| working(&[length]).w).eq([0, 0, 0, 0, 0, 1, 0, 1, 2, 3]));
    assert!((0..10).map(|length| working(&[20, length]).t).eq([0, 0, 1, 0, 1, 2, 3, 4, 5, 6]));
    let tied = working(&[2, 9, 0, 9]);
    let strings = tied.strings.iter().map(|string| (string.length, string.is_longest, string.weight));
    assert!(strings.eq([(2, false, 1), (9, true, 3), (9, false, 6)]));
    assert_eq!((tied.difference, tied.even_strings, tied.odd_strings), (-4, 1, 2));
}

#[test]
fn every_rule_gives_the_winner_that_play_does() {
    let (mut known, mut rules) = (HashMap::new(), Vec::new());
    for lengths in (0..=13).flat_map(|a| (0..=6).flat_map(move |b| (0..=b).map(move |c| [b, a, c]))) {
        let found = working(&lengths);
        assert_eq!(found.outcome == Outcome::N, wins(lengths.to_vec(), &mut known), "{lengths:?}");
        rules.push(found.rule);
    }
    use AllemangRule::*;
    assert!([ShortStrings, NormalPlay, Borderline, LongString].iter().all(|rule| rules.contains(rule)));
}

#[test]
fn the_longest_strings_fit_and_other_games_are_refused() {
    assert_eq!(working(&[impartial::MAX_HEAP; 7]).t, 6 * u128::from(impartial::MAX_HEAP - 3));
    assert!(impartial::allemang(&"knots(3) + nim(2)".parse().unwrap()).is_err());
}
