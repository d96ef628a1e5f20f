//! A value that needs no store.

use std::fmt;
use std::ops::{Add, Neg, Sub};
use std::str::FromStr;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use solver_support::{Budget, Context, Error, Result};

use super::{Games, Id, Ids, Options};
use crate::notation::MAX_STEPS;
use crate::simple::Simple;
use crate::{Dyadic, Outcome, Player, Position, Relation, Value};

/// A game's value, complete in itself. Two are equal, and hash alike, exactly when the games are equal.
///
/// ```
/// use partizan::{Budget, CanonicalForm, Relation};
///
/// let (up, star): (CanonicalForm, CanonicalForm) = ("{0|*}".parse()?, "*".parse()?);
/// assert_eq!((&up + &star)?.to_string(), "^*");
/// assert_eq!(up.compare(&star, &Budget::default())?, Relation::Confused);
/// assert_eq!(-"{2|1}".parse::<CanonicalForm>()?, "-1 + {0|-1}".parse()?);
/// # Ok::<(), partizan::Error>(())
/// ```
///
/// A sum can be too large to work out, so `+` and `-` give a `Result`; they use the default [`Budget`]. Each operation
/// starts afresh, so a long computation is quicker in one [`Games`], by [`Games::import`] and [`Games::export`].
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct CanonicalForm {
    /// The game's followers and last itself, each once, by height and then in their own order. That depends on no store.
    followers: Arc<[Follower]>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Follower {
    Simple(Simple),
    /// Left's and Right's, as sorted indices of earlier followers.
    Options([Vec<usize>; 2]),
}

/// One follower in a [`CanonicalForm::outline`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outlined<'a> {
    /// A number with ups and a nimber, as text that reads back.
    Simple(String),
    /// Left's options and Right's, as places in the outline.
    Options(&'a [Vec<usize>; 2]),
}

/// A follower's copies and its entries in the lists and maps that put it in order, and the same for each option.
const BYTES_PER_FOLLOWER: usize = 320;
const BYTES_PER_OPTION: usize = 16;

impl Games {
    /// The value in a form that outlives this store.
    pub fn export(&mut self, value: &Value) -> Result<CanonicalForm> {
        let root = self.id(value)?;
        let (mut memory, mut found, mut pending) = (self.loan(), FxHashMap::default(), vec![root]);
        while let Some(id) = pending.pop() {
            if found.insert(id, 0).is_none() {
                let options = self.options_unless_simple(id)?.concat();
                self.spend(1 + options.len())?;
                self.lend(&mut memory, BYTES_PER_FOLLOWER + BYTES_PER_OPTION * options.len())?;
                pending.extend(options);
            }
        }
        // A form is stored after its options.
        let mut ids: Vec<Id> = found.keys().copied().collect();
        ids.sort_unstable();
        let mut followers = Vec::with_capacity(ids.len());
        for (index, id) in ids.into_iter().enumerate() {
            found.insert(id, index);
            let options = self.options_unless_simple(id)?.map(|side| side.iter().map(|option| found[option]).collect());
            followers.push(self.simple(id).cloned().map_or(Follower::Options(options), Follower::Simple));
        }
        Ok(CanonicalForm::in_order(followers))
    }

    /// The same game as a value of this store.
    pub fn import(&mut self, form: &CanonicalForm) -> Result<Value> {
        let mut ids: Vec<Id> = Vec::with_capacity(form.followers.len());
        for follower in form.followers.iter() {
            self.spend(1)?;
            ids.push(match follower {
                Follower::Simple(simple) => self.simple_id(simple),
                Follower::Options(options) => self.store(&renumbered(options, &ids).map(Ids::from_vec)),
            });
        }
        Ok(self.value(ids[ids.len() - 1]))
    }

    fn options_unless_simple(&mut self, id: Id) -> Result<Options> {
        if self.simple(id).is_some() {
            return Ok(Default::default());
        }
        self.options_of(id)
    }
}

fn renumbered<T: Copy + Ord>(options: &[Vec<usize>; 2], numbers: &[T]) -> [Vec<T>; 2] {
    options.each_ref().map(|side| {
        let mut side: Vec<T> = side.iter().map(|&option| numbers[option]).collect();
        side.sort_unstable();
        side
    })
}

impl CanonicalForm {
    /// Needs distinct followers, each after its options.
    fn in_order(followers: Vec<Follower>) -> Self {
        let (mut heights, mut levels) = (Vec::<usize>::new(), Vec::<Vec<(Follower, usize)>>::new());
        for (index, follower) in followers.into_iter().enumerate() {
            let height = match &follower {
                Follower::Simple(_) => 0,
                Follower::Options(options) => {
                    options.iter().flatten().map(|&option| heights[option] + 1).fold(0, usize::max)
                }
            };
            heights.push(height);
            levels.resize_with(levels.len().max(height + 1), Vec::new);
            levels[height].push((follower, index));
        }
        let (mut ordered, mut new_indices) = (Vec::with_capacity(heights.len()), vec![0; heights.len()]);
        for mut level in levels {
            for (follower, _) in &mut level {
                if let Follower::Options(options) = follower {
                    *options = renumbered(options, &new_indices);
                }
            }
            level.sort_unstable();
            for (follower, index) in level {
                new_indices[index] = ordered.len();
                ordered.push(follower);
            }
        }
        Self { followers: ordered.into() }
    }

    /// Reads any game that [`Games::parse`] does, within the context's budget and with its files.
    pub fn parse_in(text: &str, context: &Context) -> Result<Self> {
        let mut games = Games::new(&context.budget_left());
        let value = Position::parse_in(text, context, &mut games)?.value().clone();
        games.export(&value)
    }

    /// The game in which Left may move to one of `left` and Right to one of `right`.
    pub fn with_options(left: &[Self], right: &[Self], budget: &Budget) -> Result<Self> {
        in_new_store(budget, |games| {
            let mut import = |side: &[Self]| side.iter().map(|option| games.import(option)).collect::<Result<Vec<_>>>();
            let (left, right) = (import(left)?, import(right)?);
            let value = games.with_options(&left, &right)?;
            games.export(&value)
        })
    }

    /// The player's options.
    pub fn options(&self, player: Player, budget: &Budget) -> Result<Vec<Self>> {
        in_new_store(budget, |games| {
            let value = games.import(self)?;
            games.options(&value, player)?.iter().map(|option| games.export(option)).collect()
        })
    }

    /// The sum, within a budget.
    pub fn plus(&self, other: &Self, budget: &Budget) -> Result<Self> {
        in_new_store(budget, |games| {
            let (a, b) = (games.import(self)?, games.import(other)?);
            let sum = games.add(&a, &b)?;
            games.export(&sum)
        })
    }

    /// How it stands to `other`.
    pub fn compare(&self, other: &Self, budget: &Budget) -> Result<Relation> {
        in_new_store(budget, |games| {
            let (a, b) = (games.import(self)?, games.import(other)?);
            games.compare(&a, &b)
        })
    }

    /// Who wins.
    pub fn outcome(&self, budget: &Budget) -> Result<Outcome> {
        self.compare(&Self::default(), budget).map(Relation::outcome)
    }

    /// The text that [`Games::text`] gives, or its error if that would be too long.
    pub fn text(&self, budget: &Budget) -> Result<String> {
        in_new_store(budget, |games| games.import(self).and_then(|value| games.text(&value)))
    }

    /// The number that it is, if it is one.
    pub fn as_number(&self) -> Option<&Dyadic> {
        self.as_simple().filter(|simple| simple.is_number()).map(|simple| &simple.number)
    }

    /// The `n` for which it is `*n`, if there is one.
    pub fn as_nimber(&self) -> Option<u64> {
        self.as_simple().filter(|simple| simple.is_nimber()).map(|simple| simple.nimber)
    }

    /// The game's followers, each after its options and itself last. Unlike its text, this is never too long to write.
    ///
    /// ```
    /// use partizan::{CanonicalForm, Outlined::{Options, Simple}};
    ///
    /// let switch: CanonicalForm = "{2|1}".parse()?;
    /// assert!(switch.outline().eq([Simple("1".to_owned()), Simple("2".to_owned()), Options(&[vec![1], vec![0]])]));
    /// # Ok::<(), partizan::Error>(())
    /// ```
    pub fn outline(&self) -> impl Iterator<Item = Outlined<'_>> {
        self.followers.iter().map(|follower| match follower {
            Follower::Simple(simple) => Outlined::Simple(simple.to_string()),
            Follower::Options(options) => Outlined::Options(options),
        })
    }

    fn as_simple(&self) -> Option<&Simple> {
        if let [Follower::Simple(simple)] = &*self.followers { Some(simple) } else { None }
    }
}

fn in_new_store<T>(budget: &Budget, work: impl FnOnce(&mut Games) -> Result<T>) -> Result<T> {
    Games::new(budget).within(MAX_STEPS, work)
}

/// Zero.
impl Default for CanonicalForm {
    fn default() -> Self {
        Dyadic::default().into()
    }
}

impl From<Dyadic> for CanonicalForm {
    fn from(number: Dyadic) -> Self {
        Self { followers: [Follower::Simple(Simple::number(number))].into() }
    }
}

impl FromStr for CanonicalForm {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut games = Games::new(&Budget::default());
        games.parse(text).and_then(|position| games.export(position.value()))
    }
}

/// A value for which [`CanonicalForm::text`] fails prints as `{…}`, which doesn't read back.
impl fmt::Display for CanonicalForm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.text(&Budget::default()).as_deref().unwrap_or("{…}"))
    }
}

impl fmt::Debug for CanonicalForm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Neg for &CanonicalForm {
    type Output = CanonicalForm;

    fn neg(self) -> CanonicalForm {
        let negative = |follower: &Follower| match follower {
            Follower::Simple(simple) => Follower::Simple(-simple.clone()),
            Follower::Options([left, right]) => Follower::Options([right.clone(), left.clone()]),
        };
        CanonicalForm::in_order(self.followers.iter().map(negative).collect())
    }
}

impl Neg for CanonicalForm {
    type Output = Self;

    fn neg(self) -> Self {
        -&self
    }
}

impl Add for &CanonicalForm {
    type Output = Result<CanonicalForm>;

    fn add(self, other: Self) -> Self::Output {
        self.plus(other, &Budget::default())
    }
}

impl Sub for &CanonicalForm {
    type Output = Result<CanonicalForm>;

    fn sub(self, other: Self) -> Self::Output {
        self.plus(&other.neg(), &Budget::default())
    }
}
