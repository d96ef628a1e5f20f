//! Sums of positions, and what a position must be able to do. Each is defined by the other: a move leaves a sum.

use std::any::Any;
use std::collections::BTreeSet;
use std::fmt::{self, Display};
use std::hash::{Hash, Hasher};
use std::ops::{Add, Deref};
use std::sync::Arc;

use smallvec::SmallVec;
use solver_support::text::{self, Input};
use solver_support::{Budget, Result};

use crate::cache::Cache;
use crate::drawing::Drawing;
use crate::found::Found;

pub(crate) const MAY_FAIL: &str = "a ruleset that can fail needs `try_options` or `try_turns`";

pub(crate) type Options<'a> = Box<dyn Iterator<Item = Result<Game>> + 'a>;

pub(crate) fn infallible<'a>(options: impl Iterator<Item = Game> + 'a) -> Options<'a> {
    Box::new(options.map(Ok))
}

/// What a position may ask of the solver that wants its Grundy value.
pub(crate) trait Valuing {
    fn budget(&self) -> &Budget;

    /// The rulesets' own tables, and the budget for filling them.
    fn cache(&mut self) -> (&mut Cache, &Budget);

    fn of_game(&mut self, game: &Game) -> Result<u64>;

    /// Those of `options` that have this value, found by valuing each.
    fn options_worth(&mut self, options: Options<'_>, value: u64, room: usize) -> Result<Found<Game>>;
}

/// What is known of a position's misère play without searching it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tameness {
    /// It and all that it leads to are singular exactly when their Grundy value is 0 or 1.
    Pet,
    Tame {
        is_singular: bool,
    },
    Unknown,
}

/// A position as the solvers see it. Only [`Rules::options`] is needed, and the rest are shortcuts.
pub(crate) trait Rules: Display + Identity + Send + Sync {
    fn options(&self) -> Options<'_>;

    /// The same position as a sum of independent ones, if it falls apart.
    fn summands(&self) -> Result<Option<Game>> {
        Ok(None)
    }

    /// Says that this position will be valued, so that a table can be made once, at its full size.
    fn announce(&self, _cache: &mut Cache) {}

    /// The Grundy value, if there is a quicker way to it than through every position.
    fn grundy(&self, _valuer: &mut dyn Valuing) -> Result<Option<u64>> {
        Ok(None)
    }

    /// The options of this Grundy value, of which `room` are to be listed.
    fn options_worth(&self, value: u64, room: usize, valuer: &mut dyn Valuing) -> Result<Found<Game>> {
        valuer.options_worth(self.options(), value, room)
    }

    /// Whether the Grundy value is known not to be 0, even if it is past a limit.
    fn is_surely_n(&self) -> bool {
        false
    }

    fn tameness(&self) -> Tameness {
        Tameness::Unknown
    }

    /// A short list that holds all the singular options, if there is one.
    fn singular_options(&self) -> Option<Vec<Game>> {
        None
    }

    /// For a heap, the text before its size, as in `octal(0.6;`, and the size.
    fn as_heap(&self) -> Option<(String, u64)> {
        None
    }

    /// The size of a Nim heap that leads to no more moves in all than this position does.
    fn span(&self) -> u64 {
        0
    }

    /// How many words a position takes.
    fn weight(&self) -> usize {
        1
    }

    /// A warning, if its text or its file may not mean what was intended.
    fn remark(&self) -> Option<String> {
        None
    }

    /// The lines of a picture for a terminal.
    fn picture(&self) -> Vec<String> {
        Vec::new()
    }

    /// What a player types for the move to the option `to`.
    fn name_move(&self, to: &Game) -> String {
        to.to_string()
    }

    /// The option that the rest of the input names, or `None` if that breaks the rules.
    fn read_move(&self, input: &mut Input<'_>) -> Result<Option<Game>> {
        let typed = text::run_of(input, |_| true).trim();
        let unspaced = |text: &str| text.split_whitespace().collect::<String>();
        let (typed_unspaced, mut loose_match) = (unspaced(typed), None);
        for option in self.options() {
            let option = option?;
            let name = self.name_move(&option);
            if name == typed {
                return Ok(Some(option));
            }
            if loose_match.is_none() && unspaced(&name) == typed_unspaced {
                loose_match = Some(option);
            }
        }
        Ok(loose_match)
    }
}

/// Equality and hashing behind a trait object.
pub(crate) trait Identity: Any {
    fn equals(&self, other: &dyn Any) -> bool;

    fn hash_into(&self, state: &mut dyn Hasher);
}

impl<T: Any + Eq + Hash> Identity for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn hash_into(&self, mut state: &mut dyn Hasher) {
        self.hash(&mut state);
    }
}

/// One heap or board. Clones are cheap.
#[derive(Clone)]
pub(crate) struct Part(Arc<dyn Rules>);

impl Part {
    pub(crate) fn new(position: impl Rules) -> Self {
        Self(Arc::new(position))
    }

    pub(crate) fn downcast<T: Rules>(&self) -> Option<&T> {
        (&*self.0 as &dyn Any).downcast_ref()
    }
}

impl Deref for Part {
    type Target = dyn Rules;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl PartialEq for Part {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || (*self.0).equals(&*other.0)
    }
}

impl Eq for Part {}

impl Hash for Part {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (*self.0).hash_into(state);
    }
}

/// A sum of heaps and boards, under any rules. A player moves in one of them. The default is the empty sum, `*0`.
///
/// It parses from and prints as text such as `nim(3,4) + chomp(2x3) + {*0,*2}`. Equality compares sums as written.
///
/// ```
/// use impartial::Game;
///
/// let game = "nim(2)".parse::<Game>()? + "chop(1x2)".parse()?;
/// let options: Vec<_> = game.options().map(|option| option.to_string()).collect();
/// assert_eq!(options, ["nim(0) + chop(1x2)", "nim(1) + chop(1x2)", "nim(2) + chop(1x1)"]);
/// # Ok::<(), impartial::Error>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Game {
    pub(crate) parts: SmallVec<[Part; 2]>,
}

impl Game {
    pub(crate) fn single(position: impl Rules) -> Self {
        Part::new(position).into()
    }

    /// The position, if it is a single one under these rules.
    pub(crate) fn as_single<T: Rules>(&self) -> Option<&T> {
        if let [part] = &self.parts[..] { part.downcast() } else { None }
    }

    /// Each summand as a terminal shows it.
    ///
    /// ```
    /// let game: impartial::Game = "nim(3)".parse()?;
    /// assert!(game.drawings().flatten().eq(["nim(3)", "o o o"]));
    /// # Ok::<(), impartial::Error>(())
    /// ```
    pub fn drawings(&self) -> impl ExactSizeIterator<Item = Drawing> {
        self.parts.iter().map(|part| Drawing { caption: (**part).to_string(), picture: part.picture() })
    }

    /// Warnings about how the game was read, such as that a graph's `h1+h2` is one name.
    pub fn remarks(&self) -> Vec<String> {
        let remarks: BTreeSet<_> = self.parts.iter().filter_map(|part| part.remark()).collect();
        remarks.into_iter().collect()
    }

    /// Each heap or board by itself.
    pub fn summands(&self) -> impl ExactSizeIterator<Item = Game> {
        self.parts.iter().cloned().map(Self::from)
    }

    /// What each move leaves, summand by summand.
    ///
    /// # Panics
    /// If a [`TryRuleset`](crate::TryRuleset) fails. No built-in ruleset does, and no [`Ruleset`](crate::Ruleset).
    pub fn options(&self) -> impl Iterator<Item = Game> {
        self.try_options().map(|option| option.expect(MAY_FAIL))
    }

    /// What each move leaves, or the error that a [`TryRuleset`](crate::TryRuleset) gave in its place.
    pub fn try_options(&self) -> impl Iterator<Item = Result<Game>> {
        let each = self.parts.iter().enumerate();
        each.flat_map(move |(index, part)| part.options().map(move |option| Ok(self.replacing(index, &option?))))
    }

    /// The sum with `option` in place of summand number `index`, from 0.
    ///
    /// # Panics
    /// If there is no such summand.
    #[must_use]
    pub fn replacing(&self, index: usize, option: &Game) -> Self {
        self.parts[..index].iter().chain(&option.parts).chain(&self.parts[index + 1..]).cloned().collect()
    }
}

impl From<Part> for Game {
    fn from(part: Part) -> Self {
        [part].into_iter().collect()
    }
}

impl FromIterator<Part> for Game {
    fn from_iter<I: IntoIterator<Item = Part>>(parts: I) -> Self {
        Self { parts: parts.into_iter().collect() }
    }
}

impl Add for Game {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        self.parts.extend(other.parts);
        self
    }
}

impl std::iter::Sum for Game {
    fn sum<I: Iterator<Item = Self>>(games: I) -> Self {
        games.flat_map(|game| game.parts).collect()
    }
}

/// Neighbouring heaps under one rule share their brackets.
impl Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.parts.is_empty() {
            return f.write_str("*0");
        }
        let mut open = None;
        for (index, part) in self.parts.iter().enumerate() {
            let (head, size) = part.as_heap().unzip();
            if open.is_some() && open == head {
                f.write_str(",")?;
            } else {
                let (close, plus) = (if open.is_some() { ")" } else { "" }, if index > 0 { " + " } else { "" });
                write!(f, "{close}{plus}{}", head.as_deref().unwrap_or_default())?;
            }
            match size {
                Some(size) => write!(f, "{size}")?,
                None => write!(f, "{}", &**part)?,
            }
            open = head;
        }
        f.write_str(if open.is_some() { ")" } else { "" })
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}
