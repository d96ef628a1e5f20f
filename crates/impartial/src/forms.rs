//! Games with their reversible moves pruned, each stored once.
//!
//! Conway's rule: G equals H if G has all H's options, and each of its other options has H as an option, provided that
//! G is an N-position when H is the empty game. Where no option is a sum, that leaves the canonical form. Sums are kept
//! as they are, since they take far less room so.

use rustc_hash::FxHashMap;
use solver_support::{Budget, Result};

use crate::mex::mex;
use crate::tree::{Sum, Tree};

/// The number of `*1`, two of which cancel.
const STAR: u32 = 0;

/// What a list of options takes beside the options: its entry in the map or among the forms.
const BYTES_PER_LIST: usize = 128;

struct Form {
    /// Sorted, and never none: the empty game is the empty sum.
    options: Vec<Sum>,
    grundy: u64,
    /// The misère Grundy value, if that of each option is known without search.
    misere: Option<u64>,
    is_tame: bool,
}

pub(crate) struct Forms {
    forms: Vec<Form>,
    numbers: FxHashMap<Vec<Sum>, Sum>,
    bytes: u64,
}

impl Forms {
    pub(crate) fn new() -> Self {
        let mut forms = Self { forms: Vec::new(), numbers: FxHashMap::default(), bytes: 0 };
        forms.with_options(vec![Sum::new()]);
        forms
    }

    /// The forms of a tree's positions, and for each position its own: a sum of one form, or of none.
    pub(crate) fn of(tree: &Tree, budget: &Budget) -> Result<(Self, Vec<Sum>)> {
        let (mut forms, mut simplified) = (Self::new(), Vec::with_capacity(tree.parts.len()));
        for options in &tree.options {
            budget.check()?;
            budget.require_memory(tree.bytes + forms.bytes, "simplifying the game's positions")?;
            simplified.push(forms.with_options(options.iter().map(|sum| Self::translate(sum, &simplified)).collect()));
        }
        Ok((forms, simplified))
    }

    /// A sum of a tree's positions as a sum of forms.
    pub(crate) fn translate(sum: &[u32], simplified: &[Sum]) -> Sum {
        Self::sum(sum.iter().flat_map(|&part| simplified[part as usize].iter().copied()))
    }

    pub(crate) fn sum(forms: impl IntoIterator<Item = u32>) -> Sum {
        let mut sum: Sum = forms.into_iter().collect();
        sum.sort_unstable();
        sum.drain(..sum.partition_point(|&form| form == STAR) / 2 * 2);
        sum
    }

    /// The memory that the forms take.
    pub(crate) fn bytes(&self) -> u64 {
        self.bytes
    }

    /// How many forms there are. Each one's options have lower numbers.
    pub(crate) fn len(&self) -> usize {
        self.forms.len()
    }

    pub(crate) fn options(&self, form: u32) -> &[Sum] {
        &self.forms[form as usize].options
    }

    /// The options of a sum of one form or of none.
    pub(crate) fn options_of_single(&self, sum: &[u32]) -> Option<&[Sum]> {
        match *sum {
            [] => Some(&[]),
            [form] => Some(self.options(form)),
            _ => None,
        }
    }

    /// Each move of a sum, as the place of a form in it and one of that form's options.
    pub(crate) fn moves<'a>(&'a self, sum: &[u32]) -> impl Iterator<Item = (usize, &'a Sum)> {
        let distinct = (0..sum.len()).filter(|&place| place == 0 || sum[place - 1] != sum[place]);
        distinct.flat_map(|place| self.options(sum[place]).iter().map(move |option| (place, option)))
    }

    pub(crate) fn after(sum: &[u32], (place, option): (usize, &Sum)) -> Sum {
        Self::sum(sum[..place].iter().chain(&sum[place + 1..]).chain(option).copied())
    }

    pub(crate) fn grundy(&self, sum: &[u32]) -> u64 {
        sum.iter().fold(0, |value, &form| value ^ self.forms[form as usize].grundy)
    }

    /// Whether the sum is singular, if all its forms are tame.
    pub(crate) fn is_singular(&self, sum: &[u32]) -> Option<bool> {
        let mut forms = sum.iter().map(|&form| &self.forms[form as usize]);
        forms.try_fold(true, |all, form| form.is_tame.then_some(all && form.misere != Some(form.grundy)))
    }

    /// The misère Grundy value, if it is known without search.
    pub(crate) fn misere(&self, sum: &[u32]) -> Option<u64> {
        match *sum {
            [form] => self.forms[form as usize].misere,
            _ => self.is_singular(sum).map(|is_singular| self.grundy(sum) ^ u64::from(is_singular)),
        }
    }

    /// The Nim heaps from 0 to `largest`.
    pub(crate) fn nim_heaps(&mut self, largest: usize) -> Vec<Sum> {
        let mut heaps = Vec::new();
        for _ in 0..=largest {
            heaps.push(self.with_options(heaps.clone()));
        }
        heaps
    }

    /// The simplest game with these options.
    pub(crate) fn with_options(&mut self, mut options: Vec<Sum>) -> Sum {
        options.sort_unstable();
        options.dedup();
        if options.is_empty() {
            return Sum::new();
        }
        if let Some(known) = self.numbers.get(&options) {
            return known.clone();
        }
        let misere = options.iter().map(|option| self.misere(option)).collect::<Option<Vec<_>>>().map(mex);
        let list_bytes = (BYTES_PER_LIST + size_of_val(&options[..])) as u64;
        self.bytes += list_bytes;
        let form = self.simpler(&options, misere).unwrap_or_else(|| {
            let grundy = mex(options.iter().map(|option| self.grundy(option)));
            let is_tame = options.iter().all(|option| self.is_singular(option).is_some())
                && misere.is_some_and(|misere| misere == grundy || misere + grundy == 1);
            self.bytes += list_bytes;
            self.forms.push(Form { options: options.clone(), grundy, misere, is_tame });
            Sum::from_slice(&[self.forms.len() as u32 - 1])
        });
        options.shrink_to_fit();
        self.numbers.insert(options, form.clone());
        form
    }

    fn simpler(&self, options: &[Sum], misere: Option<u64>) -> Option<Sum> {
        let reverses_to = |candidate: &&Sum| {
            let Some(kept) = self.options_of_single(candidate) else { return false };
            let has_candidate =
                |option: &Sum| self.options_of_single(option).is_some_and(|next| next.binary_search(candidate).is_ok());
            (!kept.is_empty() || misere.is_some_and(|value| value != 0))
                && options.iter().rev().all(|option| kept.binary_search(option).is_ok() || has_candidate(option))
                && kept.iter().all(|option| options.binary_search(option).is_ok())
        };
        // The newest option is newer than H, so it is one of the others, and has H as an option.
        let newest = options.iter().filter(|option| option.len() == 1).max()?;
        self.options(newest[0]).iter().find(reverses_to).cloned()
    }
}
