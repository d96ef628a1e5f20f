//! The user's own game, from a file.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use impartial::GameFile;
use solver_support::Result;
use solver_support::text::Input;

use crate::named::Named;
use crate::{Player, Representative, Ruleset};

/// A sum of a file's positions, or the negative of one.
#[derive(Clone)]
pub(crate) struct OwnGame {
    file: Arc<GameFile>,
    sum: Vec<usize>,
    is_negative: bool,
}

impl OwnGame {
    pub(crate) fn parse(input: &mut Input<'_>) -> Result<Self> {
        let (file, start) = GameFile::parse(input)?;
        Ok(Self { file: Arc::new(file), sum: vec![start], is_negative: false })
    }

    fn with_sum(&self, sum: Vec<usize>) -> Self {
        Self { file: Arc::clone(&self.file), sum, is_negative: self.is_negative }
    }
}

impl Ruleset for OwnGame {
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        let side = if self.is_negative { player.opponent() } else { player };
        self.sum.iter().enumerate().flat_map(move |(place, &position)| {
            let options = self.file.options(position)[side as usize].iter();
            options.map(move |option| self.with_sum([&self.sum[..place], option, &self.sum[place + 1..]].concat()))
        })
    }

    fn parts(&self) -> impl Iterator<Item = Self> {
        self.sum.iter().map(|&position| self.with_sum(vec![position]))
    }

    fn representative(&self) -> Representative<Self> {
        if self.is_negative { Representative::Negative(self.negative()) } else { Representative::Equal(self.clone()) }
    }
}

impl Named for OwnGame {
    fn negative(&self) -> Self {
        Self { is_negative: !self.is_negative, ..self.clone() }
    }
}

impl PartialEq for OwnGame {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.file, &other.file) && self.sum == other.sum && self.is_negative == other.is_negative
    }
}

impl Eq for OwnGame {}

impl Hash for OwnGame {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.sum.hash(state);
    }
}

impl fmt::Display for OwnGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.is_negative { "-" } else { "" };
        let summands: Vec<_> = self.sum.iter().map(|&position| format!("{sign}{}", self.file.text(position))).collect();
        if summands.is_empty() { f.write_str("0") } else { f.write_str(&summands.join(" + ")) }
    }
}
