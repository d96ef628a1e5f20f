//! An impartial game as the package holds it: texts, and positions of games that were defined in Python.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use impartial::{Game, TryRuleset};
use pyo3::prelude::*;
use serde::Serialize;
use solver_support::Result;

use crate::job::Call;

/// An entry in the table of all that a position leads to. Numbers are places in that table.
#[derive(FromPyObject)]
enum Entry {
    /// A name, and the options.
    Position(String, Vec<usize>),
    Text(String),
    Sum {
        #[pyo3(item)]
        sum: Vec<usize>,
    },
}

#[derive(FromPyObject, Serialize)]
#[serde(untagged)]
pub(super) enum Part {
    Text(String),
    /// Which table, and which entry of it.
    Listed(usize, usize),
}

/// Tables, and the summands.
#[derive(FromPyObject)]
pub(crate) struct Source(#[pyo3(from_py_with = shared)] Vec<Arc<[Entry]>>, Vec<Part>);

fn shared(tables: &Bound<'_, PyAny>) -> PyResult<Vec<Arc<[Entry]>>> {
    Ok(tables.extract::<Vec<Vec<Entry>>>()?.into_iter().map(Arc::from).collect())
}

impl Source {
    pub(super) fn read(&self, call: &mut Call) -> Result<Game> {
        let mut tables = Vec::new();
        for (number, entries) in self.0.iter().enumerate() {
            let mut texts = Vec::new();
            for (place, entry) in entries.iter().enumerate() {
                if let Entry::Text(text) = entry {
                    texts.push((place, call.parse(text, Game::parse_in)?));
                }
            }
            tables.push(Arc::new(Table { number, entries: entries.clone(), texts }));
        }
        let part = |part: &Part| match part {
            Part::Text(text) => call.parse(text, Game::parse_in),
            Part::Listed(table, place) => Ok(tables[*table].game(*place)),
        };
        let game: Game = self.1.iter().map(part).sum::<Result<_>>()?;
        call.remarks.extend(game.remarks());
        Ok(game)
    }
}

/// A game in the terms of the [`Source`] that it came from. Neighbouring summands that have a text share one.
pub(super) fn parts(game: &Game) -> Vec<Part> {
    let listed =
        |summand: &Game| summand.positions::<Listed>().map(|only| Part::Listed(only[0].table.number, only[0].place));
    let summands: Vec<_> = game.summands().collect();
    let runs = summands.chunk_by(|a, b| listed(a).is_none() && listed(b).is_none());
    runs.map(|run| listed(&run[0]).unwrap_or_else(|| Part::Text(run.iter().cloned().sum::<Game>().to_string())))
        .collect()
}

struct Table {
    number: usize,
    entries: Arc<[Entry]>,
    /// What each [`Entry::Text`] says, by its place.
    texts: Vec<(usize, Game)>,
}

impl Table {
    fn game(self: &Arc<Self>, place: usize) -> Game {
        match &self.entries[place] {
            Entry::Position(..) => Game::of(Listed { table: self.clone(), place }),
            Entry::Text(_) => self.texts[self.texts.partition_point(|&(at, _)| at < place)].1.clone(),
            Entry::Sum { sum } => sum.iter().map(|&summand| self.game(summand)).sum(),
        }
    }
}

/// An [`Entry::Position`].
struct Listed {
    table: Arc<Table>,
    place: usize,
}

impl Listed {
    fn name_and_options(&self) -> (&str, &[usize]) {
        let Entry::Position(name, options) = &self.table.entries[self.place] else { unreachable!("it is a position") };
        (name, options)
    }
}

impl TryRuleset for Listed {
    fn try_options(&self) -> impl Iterator<Item = Result<Game>> {
        self.name_and_options().1.iter().map(|&option| Ok(self.table.game(option)))
    }
}

impl PartialEq for Listed {
    fn eq(&self, other: &Self) -> bool {
        self.place == other.place && Arc::ptr_eq(&self.table, &other.table)
    }
}

impl Eq for Listed {}

impl Hash for Listed {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.table.number, self.place).hash(state);
    }
}

impl fmt::Display for Listed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name_and_options().0)
    }
}
