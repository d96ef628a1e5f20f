//! Rulesets of one's own, about numbers and their divisors.

use std::fmt;

use impartial::{Budget, Error, Game, Play, Result, Ruleset, TryRuleset};

/// A move divides the number by a power of one prime.
#[derive(PartialEq, Eq, Hash)]
struct Divisors(u32);

impl Divisors {
    /// Each prime factor, with its exponent.
    fn factors(&self) -> Vec<(u32, u32)> {
        let (mut factors, mut rest) = (Vec::new(), self.0);
        while let Some(prime) = (2..=rest).find(|&divisor| rest.is_multiple_of(divisor)) {
            let mut exponent = 0;
            while rest.is_multiple_of(prime) {
                (rest, exponent) = (rest / prime, exponent + 1);
            }
            factors.push((prime, exponent));
        }
        factors
    }
}

impl Ruleset for Divisors {
    /// This is all that a ruleset needs. The other two methods only save work.
    fn options(&self) -> impl Iterator<Item = Vec<Self>> {
        let powers = |(prime, exponent): (u32, u32)| (1..=exponent).map(move |times| prime.pow(times));
        self.factors().into_iter().flat_map(powers).map(|power| vec![Self(self.0 / power)])
    }

    /// A move with one prime never affects another.
    fn summands(&self) -> Option<Vec<Self>> {
        Some(self.factors().into_iter().map(|(prime, exponent)| Self(prime.pow(exponent))).collect())
    }

    /// A power of one prime is a Nim heap.
    fn closed_form(&self) -> Option<u64> {
        if let [(_, exponent)] = self.factors()[..] { Some(exponent.into()) } else { None }
    }
}

impl fmt::Display for Divisors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "divisors({})", self.0)
    }
}

/// A move picks one of the listed numbers, and play goes on with it and a Nim heap of 1. Reading the list can fail.
#[derive(PartialEq, Eq, Hash)]
struct Pick(&'static str);

impl TryRuleset for Pick {
    fn try_options(&self) -> impl Iterator<Item = Result<Game>> {
        self.0.split(',').map(|word| {
            let number = word.parse().map_err(|_| Error::input(format!("`{word}` is not a number")))?;
            Ok(Game::of(Divisors(number)) + "nim(1)".parse()?)
        })
    }
}

impl fmt::Display for Pick {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "pick({})", self.0)
    }
}

fn main() -> Result<()> {
    let (game, budget) = (Game::of(Divisors(720)) + "kayles(3)".parse()?, Budget::default());
    for play in [Play::Normal, Play::Misere] {
        let solution = impartial::solve(&game, play, 10, &budget)?;
        println!("In {play} play, {game} is {}.", solution.outcome);
        for winning in &solution.moves {
            match (winning.from.positions().as_deref(), winning.to.positions().as_deref()) {
                (Some([Divisors(from)]), Some([Divisors(to)])) => println!("  Divide {from} by {}.", from / to),
                _ => println!("  Move from {} to {}.", winning.from, winning.to),
            }
        }
    }
    println!("Its genus is {}.", impartial::genus(&game, &budget)?);

    for list in ["12,30", "12,thirty"] {
        let game = Game::of(Pick(list));
        match impartial::grundy(&game, &budget) {
            Ok(value) => println!("{game} has the Grundy value {value}."),
            Err(error) => println!("{game} has no value: {error}."),
        }
    }
    Ok(())
}
