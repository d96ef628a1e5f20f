//! A user's rulesets: their shortcuts change no answer, and their errors come back.

use std::fmt;

use impartial::{Budget, Error, Game, Play, Quotient, Result, Ruleset, TryRuleset};

use crate::naive::{Naive, game};

/// Pins, one a bit. A move knocks down up to `REACH` that stand side by side, so a gap splits the row.
#[derive(Debug, PartialEq, Eq, Hash)]
struct Pins<const REACH: u32>(u64);

impl<const REACH: u32> Ruleset for Pins<REACH> {
    fn options(&self) -> impl Iterator<Item = Vec<Self>> {
        let blows = (1..=REACH).flat_map(|count| (0..=64 - count).map(move |place| ((1 << count) - 1) << place));
        blows.filter(|blow| self.0 & blow == *blow).map(|blow| vec![Self(self.0 ^ blow)])
    }

    fn summands(&self) -> Option<Vec<Self>> {
        let text = format!("{:b}", self.0);
        Some(text.split('0').filter(|run| !run.is_empty()).map(|run| Self((1 << run.len()) - 1)).collect())
    }
}

impl<const REACH: u32> fmt::Display for Pins<REACH> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "pins({:b})", self.0)
    }
}

#[test]
fn summands_change_no_answer() {
    let (mut naive, budget) = (Naive::default(), Budget::default());
    for pins in 0..128 {
        for sum in [Game::of(Pins::<2>(pins)), Game::of(Pins::<2>(pins)) + game("nim(2)")] {
            for play in [Play::Normal, Play::Misere] {
                naive.check(&sum, play);
                if let Some((turn, wins)) = impartial::best_move(&sum, play, &budget).unwrap() {
                    let after = sum.replacing(turn.summand, &turn.to);
                    assert_eq!(wins, naive.outcome(&after, play) == impartial::Outcome::P, "{sum}");
                }
            }
            assert_eq!(impartial::genus(&sum, &budget).unwrap().digit(0), naive.values(&sum)[1], "{sum}");
        }
    }
}

#[test]
fn summands_bring_a_huge_game_within_reach() {
    let (row, budget) = (Game::of(Pins::<2>((1 << 60) - 1)), Budget::default().with_memory(1 << 20));
    assert_eq!(impartial::grundy(&row, &budget), impartial::grundy(&game("kayles(60)"), &budget));
    let winning = impartial::solve(&row, Play::Normal, 1, &budget).unwrap().moves.remove(0);
    assert!(matches!(winning.to.positions().unwrap()[..], [Pins::<2>(left)] if left.count_ones() >= 58));
    assert_eq!(winning.to.positions::<Pins<1>>(), None);
}

/// A move takes one counter and adds a Nim heap of 1. The rules fail at 13, and give the value at 20.
#[derive(PartialEq, Eq, Hash)]
struct Unlucky(u64);

impl TryRuleset for Unlucky {
    fn try_options(&self) -> impl Iterator<Item = Result<Game>> {
        let leaving =
            |left| if left == 12 { Err(Error::failed("unlucky")) } else { Ok(Game::of(Self(left)) + game("*1")) };
        self.0.checked_sub(1).map(leaving).into_iter()
    }

    fn try_closed_form(&self) -> Result<Option<u64>> {
        Ok((self.0 == 20).then_some(0))
    }
}

impl fmt::Display for Unlucky {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "unlucky({})", self.0)
    }
}

#[test]
fn a_move_may_leave_a_sum_under_other_rules() {
    let mut naive = Naive::default();
    for (counters, play) in (0..8).flat_map(|counters| [(counters, Play::Normal), (counters, Play::Misere)]) {
        naive.check(&(Game::of(Unlucky(counters)) + game("nim(2)")), play);
    }
}

#[test]
fn a_search_ends_at_a_closed_form() {
    assert_eq!(impartial::grundy(&Game::of(Unlucky(25)), &Budget::default()), Ok(0));
}

#[test]
fn every_question_returns_the_rules_own_error() {
    let budget = Budget::default();
    for counters in [13, 15] {
        let start = Game::of(Unlucky(counters));
        let errors = [
            impartial::grundy(&start, &budget).err(),
            impartial::solve(&start, Play::Normal, 1, &budget).err(),
            impartial::solve(&start, Play::Misere, 1, &budget).err(),
            impartial::best_move(&start, Play::Normal, &budget).err(),
            impartial::genus(&start, &budget).err(),
            impartial::classify(&start, 1, &budget).err(),
            impartial::canonical(&start, Play::Misere, &budget).err(),
            impartial::equivalence(&start, &game("*1"), Play::Misere, &budget).err(),
            Quotient::of_game(&start, 10, &budget).err(),
        ];
        assert_eq!(errors, [(); 9].map(|()| Some(Error::failed("unlucky"))));
    }
    let start = Game::of(Unlucky(13));
    assert_eq!(start.try_options().next(), Some(Err(Error::failed("unlucky"))));
    assert_eq!(start.read_move("1 x"), Err(Error::failed("unlucky")));
}
