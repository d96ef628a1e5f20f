//! Welter's game: move a coin down to a free square.
//!
//! Welter's function is the nim-sum of the squares and, for each pair of coins, of d ⊕ (d − 1), where d is their nim-sum.

use std::fmt;

use solver_support::text::{self, Input};
use solver_support::{Budget, Error, Limit, Result};

use super::move_text;
use crate::drawing::row;
use crate::found::Found;
use crate::game::{Game, Options, Rules, Tameness, Valuing, infallible};
use crate::sizes::{listed, sizes};

/// Finding the winning moves takes quadratic time.
const USUAL_COINS: u64 = 2_000;

/// The occupied squares, in order.
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Welter(Vec<u64>);

/// Bit b is set when the squares agree below bit b.
fn mating(a: u64, b: u64) -> u64 {
    (a ^ b) ^ (a ^ b).wrapping_sub(1)
}

impl Welter {
    pub(crate) fn parse(input: &mut Input<'_>) -> Result<Self> {
        let (from, mut squares) = (text::start(input), sizes(input)?);
        squares.sort_unstable();
        let most = text::budget(input).steps(USUAL_COINS.pow(2)).isqrt();
        let error = match squares.array_windows().find(|[a, b]| a == b) {
            Some([square, _]) => Error::input(format!("two coins are on square {square}")),
            None if squares.len() as u64 > most => {
                Error::limit(Limit::Effort, format!("there may be at most {most} coins"))
            }
            None => return Ok(Self(squares)),
        };
        Err(error.at(from..text::offset(input)))
    }

    fn value(&self, budget: &Budget) -> Result<u64> {
        let mut value = 0;
        for (index, &square) in self.0.iter().enumerate() {
            if index % 256 == 255 {
                budget.check()?;
            }
            value = self.0[..index].iter().fold(value ^ square, |sum, &other| sum ^ mating(square, other));
        }
        Ok(value)
    }

    /// What coin number `coin` would add to the value from `square`.
    fn share(&self, coin: usize, square: u64) -> u64 {
        self.0.iter().fold(square ^ mating(square, self.0[coin]), |sum, &other| sum ^ mating(square, other))
    }

    fn moved(&self, coin: usize, square: u64) -> Option<Game> {
        let place = self.0.binary_search(&square).err().filter(|&place| place <= coin)?;
        Some(Game::single(Self([&self.0[..place], &[square], &self.0[place..coin], &self.0[coin + 1..]].concat())))
    }
}

impl Rules for Welter {
    fn options(&self) -> Options<'_> {
        let movable = (0..self.0.len()).filter(|&coin| self.0[coin] > coin as u64);
        infallible(movable.flat_map(move |coin| (0..self.0[coin]).filter_map(move |square| self.moved(coin, square))))
    }

    fn span(&self) -> u64 {
        self.0.last().map_or(0, |top| top + 1 - self.0.len() as u64)
    }

    fn grundy(&self, valuer: &mut dyn Valuing) -> Result<Option<u64>> {
        Ok(Some(self.value(valuer.budget())?))
    }

    /// A bit of a coin's share depends only on that bit of its square and the lower ones, so the square is found upward.
    fn options_worth(&self, value: u64, room: usize, valuer: &mut dyn Valuing) -> Result<Found<Game>> {
        let change = self.value(valuer.budget())? ^ value;
        let balancing_move = |coin: usize| {
            let (wanted, mut square) = (self.share(coin, self.0[coin]) ^ change, self.0[coin]);
            while let wrong @ 1.. = self.share(coin, square) ^ wanted {
                square ^= 1 << wrong.trailing_zeros();
            }
            self.moved(coin, square)
        };
        let mut found = Found::default();
        for coin in 0..self.0.len() {
            valuer.budget().check()?;
            if let Some(option) = balancing_move(coin) {
                found.add(1, [option], room);
            }
        }
        Ok(found)
    }

    /// With k coins, the singular positions have just one of the squares x and 2k − 1 − x for each x (Conway's abacus).
    fn tameness(&self) -> Tameness {
        let opposite = |square: u64| (2 * self.0.len() as u64).checked_sub(square + 1);
        Tameness::Tame {
            is_singular: self
                .0
                .iter()
                .all(|&square| opposite(square).is_some_and(|other| self.0.binary_search(&other).is_err())),
        }
    }

    fn weight(&self) -> usize {
        self.0.len().max(1)
    }

    fn picture(&self) -> Vec<String> {
        let square = |square| if self.0.binary_search(&square).is_ok() { "o" } else { "." }.to_owned();
        vec![row(self.0.last().map_or(0, |last| last + 1), " ", square)]
    }

    fn name_move(&self, to: &Game) -> String {
        let missing = |these: &Self, those: &Self| these.0.iter().copied().find(|x| those.0.binary_search(x).is_err());
        let squares = to.as_single().and_then(|after| missing(self, after).zip(missing(after, self)));
        squares.map_or_else(|| to.to_string(), |(from, to)| format!("{from} {to}"))
    }

    fn read_move(&self, input: &mut Input<'_>) -> Result<Option<Game>> {
        let [from, to] = move_text::pair(input)?;
        Ok(self.0.binary_search(&from).ok().and_then(|coin| self.moved(coin, to)))
    }
}

impl fmt::Display for Welter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "welter({})", listed(&self.0))
    }
}
