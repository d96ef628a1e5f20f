//! The value of a ruleset's position, from those of all that it leads to.
//!
//! In a long search every thread starts from the same position, and takes the moves in an order of its own. They share
//! one table of positions and one store of forms, so each skips what another has finished.

use std::sync::OnceLock;

use rayon::prelude::*;
use solver_support::{Error, ErrorKind, Limit, Result};

use crate::games::{Id, Options, Table, ZERO, bytes_per_entry, table};
use crate::{Games, Player, Representative, Ruleset, Value};

/// A search stays on one thread for this many steps, which is a few milliseconds.
const STEPS_ALONE: u64 = 200_000;

/// More threads than this mostly wait for each other, or repeat each other's work.
const MAX_THREADS: usize = 16;

/// Making, splitting and looking up one option.
const STEPS_FOR_AN_OPTION: usize = 2;

impl Games {
    /// The value of a position, from those of all that it leads to.
    pub fn value_of<R: Ruleset>(&mut self, position: &R) -> Result<Value> {
        let id = Search { known: &table(), thread: 0, ending: &OnceLock::new() }.sum_of_parts(position, self)?;
        Ok(self.value(id))
    }

    /// The same on all the budget's threads. The store keeps every position's value, for later calls.
    pub fn search<R: Ruleset + Send + Sync + 'static>(&mut self, position: &R) -> Result<Value> {
        let (known, ending) = (&*self.positions::<R>(), &OnceLock::new());
        let search = |thread, games: &mut Self| Search { known, thread, ending }.sum_of_parts(position, games);
        let id = match self.within(STEPS_ALONE, |games| search(0, games)) {
            Err(error) if error.kind() == ErrorKind::Limit(Limit::Effort) => {
                let budget = self.budget().clone();
                let mut helpers: Vec<_> = (1..budget.threads().min(MAX_THREADS)).map(|_| self.helper()).collect();
                let all: Vec<_> = [&mut *self].into_iter().chain(&mut helpers).collect();
                budget.install(|| {
                    all.into_par_iter().enumerate().for_each(|(thread, games)| drop(ending.set(search(thread, games))));
                    ending.get().expect("some thread has ended").clone()
                })
            }
            ended => ended,
        }?;
        Ok(self.value(id))
    }
}

/// One thread's part in a search.
struct Search<'a, R> {
    known: &'a Table<R, Id>,
    thread: usize,
    /// The result of the first thread to end, which stops the rest.
    ending: &'a OnceLock<Result<Id>>,
}

impl<R: Ruleset> Search<'_, R> {
    fn sum_of_parts(&self, position: &R, games: &mut Games) -> Result<Id> {
        let mut sum = ZERO;
        for part in position.parts() {
            let id = match part.representative() {
                Representative::Equal(part) => self.part(part, games)?,
                Representative::Negative(part) => self.part(part, games).and_then(|id| games.negative(id))?,
            };
            sum = games.sum(sum, id)?;
        }
        Ok(sum)
    }

    fn part(&self, position: R, games: &mut Games) -> Result<Id> {
        if let Some(id) = self.known.get(&position) {
            return Ok(*id);
        }
        let id = games.deeper(|games| self.by_options(&position, games))?;
        games.hold(bytes_per_entry::<R, Id>());
        self.known.insert(position, id);
        Ok(id)
    }

    fn by_options(&self, position: &R, games: &mut Games) -> Result<Id> {
        if self.ending.get().is_some() {
            return Err(Error::new(ErrorKind::Cancelled, "another thread has ended the search"));
        }
        let mut values = Options::default();
        let mut value = |player: Player, option: R| -> Result<()> {
            games.spend(STEPS_FOR_AN_OPTION)?;
            values[player as usize].push(self.sum_of_parts(&option, games)?);
            Ok(())
        };
        let mut moves =
            Player::BOTH.into_iter().flat_map(|player| position.options(player).map(move |to| (player, to)));
        if self.thread == 0 {
            moves.try_for_each(|(player, option)| value(player, option))?;
        } else {
            self.in_own_order(moves.collect()).into_iter().try_for_each(|(player, option)| value(player, option))?;
        }
        games.simplify(values)
    }

    /// Threads start in pairs from places that are far apart, and the two of a pair go opposite ways.
    fn in_own_order<T>(&self, mut moves: Vec<T>) -> Vec<T> {
        let start = (moves.len() * usize::from(((self.thread / 2) as u8).reverse_bits())) >> u8::BITS;
        moves.rotate_left(start);
        if self.thread % 2 == 1 {
            moves.reverse();
        }
        moves
    }
}
