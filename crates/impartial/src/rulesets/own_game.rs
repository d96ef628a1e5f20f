//! An impartial position of a [`GameFile`].

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use solver_support::text::{self, Input};
use solver_support::{Error, Result};

use crate::game::{Game, Options, Part, Rules, Valuing, infallible};
use crate::game_file::GameFile;
use crate::mex::mex;

struct ValuedFile {
    file: GameFile,
    /// Each position's Grundy value, or else one that it reaches in which the players' moves differ.
    values: Vec<Result<u64, usize>>,
}

pub(crate) struct OwnGame {
    rules: Arc<ValuedFile>,
    position: usize,
}

impl OwnGame {
    pub(crate) fn parse(input: &mut Input<'_>) -> Result<Self> {
        let (from, (file, position)) = (text::start(input), GameFile::parse(input)?);
        let values = grundy_values(&file);
        if let Err(partizan) = values[position] {
            let message =
                format!("the game is partizan: Left and Right have different moves from `{}`", file.name(partizan));
            return Err(Error::input(message).at(from..text::offset(input)));
        }
        Ok(Self { rules: Arc::new(ValuedFile { file, values }), position })
    }
}

fn grundy_values(file: &GameFile) -> Vec<Result<u64, usize>> {
    let mut values: Vec<Result<u64, usize>> = vec![Ok(0); file.order().len()];
    for &position in file.order() {
        let [left, right] = file.options(position);
        let of_sum = |sum: &Vec<usize>| sum.iter().try_fold(0, |total, &part| values[part].map(|value| total ^ value));
        values[position] =
            if left == right { left.iter().map(of_sum).collect::<Result<Vec<_>, _>>().map(mex) } else { Err(position) };
    }
    values
}

impl Rules for OwnGame {
    fn options(&self) -> Options<'_> {
        let part = |&position: &usize| Part::new(Self { rules: Arc::clone(&self.rules), position });
        infallible(self.rules.file.options(self.position)[0].iter().map(move |sum| sum.iter().map(part).collect()))
    }

    fn grundy(&self, _: &mut dyn Valuing) -> Result<Option<u64>> {
        Ok(self.rules.values[self.position].ok())
    }

    fn name_move(&self, to: &Game) -> String {
        let names = to.parts.iter().filter_map(Part::downcast::<Self>).map(|part| self.rules.file.name(part.position));
        if to.parts.is_empty() { to.to_string() } else { names.collect::<Vec<_>>().join(" + ") }
    }
}

impl PartialEq for OwnGame {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.rules, &other.rules) && self.position == other.position
    }
}

impl Eq for OwnGame {}

impl Hash for OwnGame {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.position.hash(state);
    }
}

impl fmt::Display for OwnGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rules.file.text(self.position))
    }
}
