//! Misère canonical forms, and games that tell two of them apart (Conway, *On Numbers and Games*, chapter 12).

use rustc_hash::FxHashMap;
use solver_support::text::MAX_NESTING;
use solver_support::{Budget, Error, Limit, Result};

use super::search::{Outcomes, max_positions};
use super::shared_text::shared_text;
use crate::forms::Forms;
use crate::limits::is_too_large;
use crate::rulesets::Nim;
use crate::tree::{Sum, Tree};
use crate::{Game, Outcome};

/// How many options, of all sums and witnesses together, are worked out at the usual effort.
const USUAL_WORK: u64 = 20_000_000;

/// The deepest that the recursion goes, which is about the length of the longest play.
const MAX_DEPTH: usize = 1_000;

const MAX_TEXT_BYTES: usize = 16 << 20;

/// Canonical forms. Every `Sum` here is a single form, or none for the empty game.
struct Canon<'a> {
    forms: Forms,
    known: FxHashMap<(Operation, Sum, Sum), Sum>,
    work: usize,
    depth: usize,
    tree_bytes: u64,
    budget: &'a Budget,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Operation {
    Add,
    /// A game T with G + T a P-position.
    Mate,
    /// For unequal G and H, a game T with G + T a P-position and H + T an N-position.
    Separate,
}

/// How a form is written.
#[derive(Clone, Copy)]
pub(crate) enum Spelling {
    /// In nested braces, unless that would be too long.
    Braces,
    /// With a name for each repeated subgame.
    Shared,
}

/// The canonical form as text.
pub(crate) fn canonical(game: &Game, spelling: Spelling, budget: &Budget) -> Result<String> {
    if let Some(size) = as_nim_heap(game) {
        return Ok(format!("*{size}"));
    }
    let mut canon = Canon::new(budget);
    let form = canon.of(game)?;
    match spelling {
        Spelling::Braces => canon.text(&form),
        Spelling::Shared => shared_text(&canon.forms, &form, budget),
    }
}

/// If the games differ, a witness as text, and the outcome of each beside it.
pub(crate) fn difference(a: &Game, b: &Game, budget: &Budget) -> Result<Option<(String, [Outcome; 2])>> {
    if as_nim_heap(a).is_some() && as_nim_heap(a) == as_nim_heap(b) {
        return Ok(None);
    }
    let mut canon = Canon::new(budget);
    let (a, b) = (canon.of(a)?, canon.of(b)?);
    if a == b {
        return Ok(None);
    }
    let small: Vec<_> = (0..canon.forms.len().min(64) as u32).map(|form| Sum::from_slice(&[form])).collect();
    let mut found = first_to_differ(&canon.forms, [&a, &b], small, budget)?;
    if found.is_none() {
        let witness = canon.apply(Operation::Separate, &a, &b)?;
        found = first_to_differ(&canon.forms, [&a, &b], vec![witness], budget)?;
    }
    let (witness, outcomes) = found.ok_or_else(|| Error::failed("the witness failed its check"))?;
    Ok(Some((canon.text(&witness)?, outcomes)))
}

fn first_to_differ(
    forms: &Forms,
    games: [&Sum; 2],
    witnesses: Vec<Sum>,
    budget: &Budget,
) -> Result<Option<(Sum, [Outcome; 2])>> {
    let mut outcomes = Outcomes::new(forms, 2, max_positions(budget), budget);
    for witness in witnesses {
        let [a, b] = games.map(|game| outcomes.of(&Forms::sum(game.iter().chain(&witness).copied())));
        let (a, b) = (a?, b?);
        if a != b {
            return Ok(Some((witness, [a, b])));
        }
    }
    Ok(None)
}

/// Nim heaps add as in normal play when at most one of them is over 1.
fn as_nim_heap(game: &Game) -> Option<u64> {
    let sizes: Vec<_> = game.parts.iter().map(|part| Some(part.downcast::<Nim>()?.size)).collect::<Option<_>>()?;
    (sizes.iter().filter(|&&size| size > 1).count() <= 1).then(|| sizes.iter().fold(0, |sum, size| sum ^ size))
}

impl<'a> Canon<'a> {
    fn new(budget: &'a Budget) -> Self {
        Self { forms: Forms::new(), known: FxHashMap::default(), work: 0, depth: 0, tree_bytes: 0, budget }
    }

    fn bytes(&self) -> u64 {
        // A map that grows holds its old entries beside twice as many new ones.
        let known = 3 * self.known.len() * size_of::<((Operation, Sum, Sum), Sum)>();
        self.tree_bytes + self.forms.bytes() + known as u64
    }

    fn of(&mut self, game: &Game) -> Result<Sum> {
        let tree = Tree::of(&game.parts, self.budget)?;
        self.tree_bytes = tree.bytes;
        let mut forms = Vec::with_capacity(tree.parts.len());
        for options in &tree.options {
            self.budget.check()?;
            self.budget.require_memory(self.bytes(), "the canonical form")?;
            let options = options.iter().map(|sum| self.total(sum, &forms)).collect::<Result<_>>()?;
            forms.push(self.forms.with_options(options));
        }
        self.total(&tree.roots, &forms)
    }

    fn total(&mut self, parts: &[u32], forms: &[Sum]) -> Result<Sum> {
        parts.iter().try_fold(Sum::new(), |sum, &part| self.apply(Operation::Add, &sum, &forms[part as usize]))
    }

    fn options(&self, form: &Sum) -> Vec<Sum> {
        self.forms.options_of_single(form).unwrap_or_default().to_vec()
    }

    /// Runs an operation once for each pair of forms, within the limits.
    fn apply(&mut self, operation: Operation, g: &Sum, h: &Sum) -> Result<Sum> {
        let (g, h) = if operation == Operation::Add { (g.max(h), g.min(h)) } else { (g, h) };
        if operation == Operation::Add && h.is_empty() {
            return Ok(g.clone());
        }
        let key = (operation, g.clone(), h.clone());
        if let Some(known) = self.known.get(&key) {
            return Ok(known.clone());
        }
        let (g_options, h_options) = (self.options(g), self.options(h));
        self.work += g_options.len() + h_options.len();
        if self.depth > MAX_DEPTH {
            return Err(Error::at_most("the canonical form is too large: play may last", MAX_DEPTH, "moves"));
        }
        let most = self.budget.steps(USUAL_WORK);
        if self.work as u64 > most {
            let message = format!("the canonical form is too large: the limit is {most} options");
            return Err(Error::limit(Limit::Effort, message));
        }
        self.budget.require_memory(self.bytes(), "the canonical form")?;
        self.budget.check()?;
        self.depth += 1;
        let options = match operation {
            Operation::Add => {
                let pairs =
                    g_options.iter().map(|option| (option, h)).chain(h_options.iter().map(|option| (g, option)));
                self.apply_each(operation, pairs)?
            }
            Operation::Mate if g.is_empty() => vec![Sum::new()],
            Operation::Mate => self.apply_each(operation, g_options.iter().map(|option| (option, h)))?,
            Operation::Separate => self.separating_options(g, h)?,
        };
        self.depth -= 1;
        let form = self.forms.with_options(options);
        self.known.insert(key, form.clone());
        Ok(form)
    }

    fn apply_each<'s>(
        &mut self,
        operation: Operation,
        pairs: impl Iterator<Item = (&'s Sum, &'s Sum)>,
    ) -> Result<Vec<Sum>> {
        pairs.map(|(g, h)| self.apply(operation, g, h)).collect()
    }

    /// Two games are linked, which means both P beside some T, unless one is an option of the other. Unequal games
    /// differ in outcome, or else one is linked to an option of the other, and their T separates them.
    fn separating_options(&mut self, g: &Sum, h: &Sum) -> Result<Vec<Sum>> {
        let is_p = |form: &Sum| self.forms.misere(form) == Some(0);
        let (g_is_p, h_is_p) = (is_p(g), is_p(h));
        if g_is_p && !h_is_p {
            return Ok(Vec::new());
        }
        let is_linked = |a: &Sum, b: &Sum| !self.options(a).contains(b) && !self.options(b).contains(a);
        if let Some(option) = self.options(h).into_iter().find(|option| is_linked(g, option)) {
            let (g_options, next) = (self.options(g), self.options(&option));
            let pairs =
                g_options.iter().map(|from_g| (from_g, &option)).chain(next.iter().map(|from_option| (from_option, g)));
            let options = self.apply_each(Operation::Separate, pairs)?;
            return Ok(if options.is_empty() { vec![Sum::new()] } else { options });
        }
        // Turn round a game that separates them the other way.
        let (g_options, none) = (self.options(g), Sum::new());
        let mut options = self.apply_each(Operation::Mate, g_options.iter().map(|option| (option, &none)))?;
        options.push(self.apply(Operation::Separate, h, g)?);
        Ok(options)
    }

    /// Options are sorted by their text, so that equivalent games print alike.
    fn text(&self, form: &Sum) -> Result<String> {
        match self.text_within(form, MAX_NESTING, &mut FxHashMap::default(), &mut 0) {
            Err(error) if is_too_large(&error) => shared_text(&self.forms, form, self.budget),
            text => text,
        }
    }

    fn text_within(
        &self,
        form: &Sum,
        nesting: usize,
        known: &mut FxHashMap<Sum, String>,
        bytes: &mut usize,
    ) -> Result<String> {
        if let Some(text) = known.get(form) {
            return Ok(text.clone());
        }
        let too_long = || Error::limit(Limit::Size, "the form is too long for nested braces");
        let mut options = Vec::new();
        for option in self.options(form) {
            options.push(self.text_within(&option, nesting.checked_sub(1).ok_or_else(too_long)?, known, bytes)?);
            *bytes += options[options.len() - 1].len();
            if *bytes > MAX_TEXT_BYTES {
                return Err(too_long());
            }
            self.budget.require_memory(self.forms.bytes() + 3 * *bytes as u64, "the text of the form")?;
        }
        options.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
        let is_nim_heap = options.iter().enumerate().all(|(size, option)| *option == format!("*{size}"));
        let text = if is_nim_heap { format!("*{}", options.len()) } else { format!("{{{}}}", options.join(",")) };
        known.insert(form.clone(), text.clone());
        Ok(text)
    }
}
