//! Grundy values, with the tables that one question shares between its summands.

use rustc_hash::FxHashMap;
use solver_support::{Budget, Error, Result};

use crate::cache::Cache;
use crate::forms::Forms;
use crate::found::Found;
use crate::game::{Game, Options, Part, Tameness, Valuing};
use crate::mex::mex;
use crate::tree::Tree;

/// A position whose value is kept, with its entry in the map.
const BYTES_PER_KNOWN: u64 = 128;

pub(crate) struct Valuer<'a> {
    pub(crate) budget: &'a Budget,
    known: FxHashMap<Part, u64>,
    cache: Cache,
    /// Whether a position is singular, for tame ones that no theorem covers.
    singular: FxHashMap<Part, bool>,
}

impl<'a> Valuer<'a> {
    /// Looks ahead at `game`, so that each table is made once, at its full size.
    pub(crate) fn new(game: &Game, budget: &'a Budget) -> Self {
        let mut cache = Cache::default();
        game.parts.iter().for_each(|part| part.announce(&mut cache));
        Self { budget, known: FxHashMap::default(), cache, singular: FxHashMap::default() }
    }

    pub(crate) fn of_part(&mut self, part: &Part) -> Result<u64> {
        if let Some(value) = self.without_search(part)? {
            return Ok(value);
        }
        let Some(summands) = part.summands()? else { return self.search(part) };
        summands
            .parts
            .iter()
            .try_fold(0, |sum, part| Ok(sum ^ self.without_search(part)?.map_or_else(|| self.search(part), Ok)?))
    }

    fn without_search(&mut self, part: &Part) -> Result<Option<u64>> {
        Ok(part.grundy(self)?.or_else(|| self.known.get(part).copied()))
    }

    /// Values every position between `root` and those whose values are at hand.
    fn search(&mut self, root: &Part) -> Result<u64> {
        let budget = self.budget.without_memory(self.known.len() as u64 * BYTES_PER_KNOWN);
        let mut at_hand = FxHashMap::default();
        let tree = Tree::down_to(std::slice::from_ref(root), &budget, &mut |part| {
            let value = self.without_search(part)?;
            at_hand.extend(value.map(|value| (part.clone(), value)));
            Ok(value.is_some())
        })?;
        let mut values: Vec<u64> = Vec::with_capacity(tree.parts.len());
        for (part, options) in tree.parts.iter().zip(&tree.options) {
            let each = options.iter().map(|sum| sum.iter().fold(0, |value, &part| value ^ values[part as usize]));
            values.push(at_hand.get(part).copied().unwrap_or_else(|| mex(each)));
        }
        self.known.extend(tree.parts.into_iter().zip(values));
        Ok(self.known[root])
    }

    /// Whether `parts` and all that they lead to are tame. If so, it notes which of them are singular.
    pub(crate) fn finds_tame(&mut self, parts: &[Part]) -> Result<bool> {
        let tree = Tree::of(parts, self.budget)?;
        let (forms, simplified) = Forms::of(&tree, self.budget)?;
        let singular: Option<Vec<_>> = simplified.iter().map(|form| forms.is_singular(form)).collect();
        let Some(singular) = singular else { return Ok(false) };
        self.singular.extend(tree.parts.into_iter().zip(singular));
        Ok(true)
    }

    /// Whether a sum of tame parts is singular, which it is when each of them is.
    pub(crate) fn is_singular(&mut self, parts: &[Part]) -> Result<bool> {
        parts.iter().try_fold(true, |all, part| Ok(all && self.is_part_singular(part)?))
    }

    fn is_part_singular(&mut self, part: &Part) -> Result<bool> {
        match part.tameness() {
            Tameness::Pet => Ok(self.of_part(part)? <= 1),
            Tameness::Tame { is_singular } => Ok(is_singular),
            Tameness::Unknown => {
                // A tree holds the summands of an option that falls apart, and not the option itself.
                let summands = if self.singular.contains_key(part) { None } else { part.summands()? };
                let pieces = summands.unwrap_or_else(|| part.clone().into()).parts;
                if pieces.iter().all(|piece| self.singular.contains_key(piece)) || self.finds_tame(&pieces)? {
                    return Ok(pieces.iter().all(|piece| self.singular[piece]));
                }
                Err(Error::input(format!("the rules contradict themselves about {} or its summands", &**part)))
            }
        }
    }
}

impl Valuing for Valuer<'_> {
    fn budget(&self) -> &Budget {
        self.budget
    }

    fn cache(&mut self) -> (&mut Cache, &Budget) {
        (&mut self.cache, self.budget)
    }

    fn of_game(&mut self, game: &Game) -> Result<u64> {
        game.parts.iter().try_fold(0, |sum, part| Ok(sum ^ self.of_part(part)?))
    }

    fn options_worth(&mut self, options: Options<'_>, value: u64, room: usize) -> Result<Found<Game>> {
        let mut found = Found::default();
        for option in options {
            self.budget.check()?;
            let option = option?;
            if self.of_game(&option)? == value {
                found.add(1, [option], room);
            }
        }
        Ok(found)
    }
}
