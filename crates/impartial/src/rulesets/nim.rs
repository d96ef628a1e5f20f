//! Nim: shrink the heap by any amount.

use std::fmt;

use solver_support::Result;
use solver_support::text::Input;

use super::move_text;
use crate::drawing::counters;
use crate::found::Found;
use crate::game::{Game, Options, Rules, Tameness, Valuing, infallible};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Nim {
    pub(crate) size: u64,
    /// Written `*3` and not `nim(3)`.
    is_starred: bool,
}

impl Nim {
    pub(crate) fn heap(size: u64) -> Self {
        Self { size, is_starred: false }
    }

    pub(crate) fn star(size: u64) -> Self {
        Self { size, is_starred: true }
    }

    fn shrunk(self, size: u64) -> Game {
        Game::single(Self { size, ..self })
    }
}

impl Rules for Nim {
    fn options(&self) -> Options<'_> {
        infallible((0..self.size).map(|size| self.shrunk(size)))
    }

    fn span(&self) -> u64 {
        self.size
    }

    fn grundy(&self, _: &mut dyn Valuing) -> Result<Option<u64>> {
        Ok(Some(self.size))
    }

    fn options_worth(&self, value: u64, _: usize, _: &mut dyn Valuing) -> Result<Found<Game>> {
        Ok((value < self.size).then(|| self.shrunk(value)).into_iter().collect())
    }

    fn tameness(&self) -> Tameness {
        Tameness::Pet
    }

    fn as_heap(&self) -> Option<(String, u64)> {
        (!self.is_starred).then(|| ("nim(".to_owned(), self.size))
    }

    fn picture(&self) -> Vec<String> {
        vec![counters(self.size)]
    }

    fn name_move(&self, to: &Game) -> String {
        to.as_single().map_or_else(|| to.to_string(), |left: &Self| left.size.to_string())
    }

    fn read_move(&self, input: &mut Input<'_>) -> Result<Option<Game>> {
        let [left, other] = move_text::heaps(input)?;
        Ok((left < self.size && other == 0).then(|| self.shrunk(left)))
    }
}

impl fmt::Display for Nim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_starred { write!(f, "*{}", self.size) } else { write!(f, "nim({})", self.size) }
    }
}
