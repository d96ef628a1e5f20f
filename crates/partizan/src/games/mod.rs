//! The store of canonical forms.

mod accounts;
mod arithmetic;
mod canonical_form;
mod gauge;
mod names;
mod order;
mod recall;
mod simplify;
mod store;
mod text;

use std::hash::Hash;
use std::ops::Bound;
use std::sync::Arc;

pub(crate) use accounts::Loan;
pub(crate) use arithmetic::Operation;
pub use canonical_form::{CanonicalForm, Outlined};
use gauge::Gauge;
use recall::Recall;
use rustc_hash::FxHashMap;
use solver_support::{Budget, Error, Limit, Result};
use store::Store;
pub(crate) use store::{Id, Ids, Options, Table, ZERO, bytes_per_entry, table};

use crate::Player;
use crate::dyadic::Dyadic;
use crate::simple::Simple;

/// The largest nimber whose options are written out at the usual effort, as they must be beside a game that isn't a
/// number, up or nimber.
const MAX_EXPANDED_NIMBER: u64 = 2_000;

/// A handle on a canonical form in one [`Games`]. Two from the same store are equal exactly when the games are.
///
/// Another store refuses it with an error, unless it is a sum of a number, ups and a nimber, which needs no store.
/// [`Games::export`] makes it a [`CanonicalForm`], which stands alone.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Value(pub(crate) Repr);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Repr {
    Simple(Simple),
    /// Any other game.
    Stored {
        store: u64,
        id: Id,
    },
}

impl Value {
    pub(crate) fn as_simple(&self) -> Option<&Simple> {
        if let Repr::Simple(simple) = &self.0 { Some(simple) } else { None }
    }

    /// The number that it is, if it is one.
    pub fn as_number(&self) -> Option<&Dyadic> {
        self.as_simple().filter(|simple| simple.is_number()).map(|simple| &simple.number)
    }

    /// The `n` for which it is `*n`, if there is one.
    pub fn as_nimber(&self) -> Option<u64> {
        self.as_simple().filter(|simple| simple.is_nimber()).map(|simple| simple.nimber)
    }
}

/// The game in which nobody can move.
impl Default for Value {
    fn default() -> Self {
        Simple::default().into()
    }
}

impl From<Dyadic> for Value {
    fn from(number: Dyadic) -> Self {
        Simple::number(number).into()
    }
}

impl From<Simple> for Value {
    fn from(simple: Simple) -> Self {
        Self(Repr::Simple(simple))
    }
}

/// Canonical forms, each stored once, with the sums and comparisons worked out so far. All its work shares one budget.
///
/// ```
/// use partizan::{Budget, Games};
///
/// let mut games = Games::new(&Budget::default());
/// let switch = games.parse("{2|1}")?.value().clone();
/// let twice = games.add(&switch, &switch)?;
/// assert_eq!(games.text(&twice)?, "3");
/// assert!(Games::new(&Budget::default()).text(&switch).is_err()); // it belongs to `games`
/// # Ok::<(), partizan::Error>(())
/// ```
pub struct Games {
    store: Arc<Store>,
    budget: Budget,
    /// Whether one form is at most another.
    orders: Recall,
    /// The sums that were last looked up, which are quicker to find here than in the store.
    recent_sums: Recall,
    /// The numbers that gauges have named, by their ticks.
    numbers: FxHashMap<i16, Id>,
    /// The simplest number between two bounds, if there is one.
    simplest: FxHashMap<[Bound<Id>; 2], Option<Id>>,
    results: FxHashMap<(Operation, Id, Id), Id>,
    /// Whether text uses CGSuite's names.
    uses_names: bool,
    depth: usize,
    steps: u64,
    step_limit: u64,
    /// The memory that goes when this handle does. Every loan is counted in one total with the store's own memory.
    own_memory: Loan,
    /// The store's memory that isn't in that total yet.
    unreported_bytes: usize,
}

impl Games {
    /// An empty store.
    pub fn new(budget: &Budget) -> Self {
        Self::with_store(Arc::new(Store::new()), budget.clone(), Loan::first())
    }

    /// Chooses whether values are written with CGSuite's names, such as `2Tiny(1)` and `^[3]*`. They are always read.
    #[must_use]
    pub fn with_names(mut self, uses_names: bool) -> Self {
        self.uses_names = uses_names;
        self
    }

    /// A second handle on this store, for another thread. Each takes the other's values, and they share the memory limit.
    ///
    /// ```
    /// let mut games = partizan::Games::new(&Default::default());
    /// let (up, mut helper) = (games.parse("{0||0|-1}")?.value().clone(), games.helper());
    /// let twice = std::thread::scope(|scope| scope.spawn(|| helper.add(&up, &up)).join().unwrap())?;
    /// assert_eq!(games.add(&up, &up)?, twice);
    /// # Ok::<(), partizan::Error>(())
    /// ```
    #[must_use]
    pub fn helper(&self) -> Self {
        let mut helper = Self::with_store(self.store.clone(), self.budget.quiet(), self.loan());
        (helper.depth, helper.steps, helper.step_limit) = (self.depth, self.steps, self.step_limit);
        helper.with_names(self.uses_names)
    }

    fn with_store(store: Arc<Store>, budget: Budget, own_memory: Loan) -> Self {
        Self {
            store,
            budget,
            orders: Recall::default(),
            recent_sums: Recall::default(),
            numbers: FxHashMap::default(),
            simplest: FxHashMap::default(),
            results: FxHashMap::default(),
            uses_names: false,
            depth: 0,
            steps: 0,
            step_limit: u64::MAX,
            own_memory,
            unreported_bytes: 0,
        }
    }

    /// The game in which Left may move to one of `left` and Right to one of `right`.
    pub fn with_options(&mut self, left: &[Value], right: &[Value]) -> Result<Value> {
        let mut ids = |side: &[Value]| {
            side.iter().map(|option| self.spend(1).and_then(|()| self.id(option))).collect::<Result<_>>()
        };
        let options = [ids(left)?, ids(right)?];
        self.simplify(options).map(|id| self.value(id))
    }

    /// The player's options in the canonical form.
    pub fn options(&mut self, game: &Value, player: Player) -> Result<Vec<Value>> {
        let id = self.id(game)?;
        let mut options = self.side_of(id, player as usize)?;
        if self.simple(id).is_some() {
            options.sort_by_key(|&option| self.simple(option));
        }
        Ok(options.into_iter().map(|option| self.value(option)).collect())
    }

    /// The numbers at which play stops when Left starts and when Right does.
    pub fn stops_of(&mut self, game: &Value) -> Result<[Dyadic; 2]> {
        let id = self.id(game)?;
        Ok(self.stops(id).map(|stop| self.store.number(stop).clone()))
    }

    pub(crate) fn budget(&self) -> &Budget {
        &self.budget
    }

    pub(crate) fn set_budget(&mut self, budget: &Budget) {
        self.budget = budget.clone();
    }

    pub(crate) fn value(&self, id: Id) -> Value {
        self.simple(id).map_or(Value(Repr::Stored { store: self.store.serial, id }), |simple| simple.clone().into())
    }

    pub(crate) fn id(&mut self, value: &Value) -> Result<Id> {
        match &value.0 {
            Repr::Simple(simple) => Ok(self.simple_id(simple)),
            Repr::Stored { store, id } if *store == self.store.serial => Ok(*id),
            Repr::Stored { .. } => Err(Error::input("this value belongs to another store of games")
                .with_help("export it from that store, and import it into this one")),
        }
    }

    /// The values of one ruleset's positions, kept for as long as the store is.
    pub(crate) fn positions<R: Eq + Hash + Send + Sync + 'static>(&self) -> Arc<Table<R, Id>> {
        self.store.positions()
    }

    #[inline]
    pub(crate) fn simple(&self, id: Id) -> Option<&Simple> {
        self.store.node(id).simple()
    }

    #[inline]
    pub(crate) fn is_number(&self, id: Id) -> bool {
        self.stops(id)[0] == id
    }

    /// The numbers at which play stops when Left and when Right starts.
    #[inline]
    pub(crate) fn stops(&self, id: Id) -> [Id; 2] {
        self.store.node(id).stops
    }

    #[inline]
    fn gauge(&self, id: Id) -> &Gauge {
        &self.store.node(id).gauge
    }

    pub(crate) fn simple_id(&mut self, simple: &Simple) -> Id {
        self.store.add_simple(simple, &mut self.unreported_bytes)
    }

    /// Left's options and Right's, each sorted.
    pub(crate) fn options_of(&mut self, id: Id) -> Result<Options> {
        self.list_options(id)?;
        Ok(self.listed(id).map(Ids::from_slice))
    }

    /// The options of the player on this side, sorted.
    #[inline]
    pub(crate) fn side_of(&mut self, id: Id, side: usize) -> Result<Ids> {
        self.list_options(id)?;
        Ok(Ids::from_slice(self.listed(id)[side]))
    }

    /// Needs [`Games::list_options`] first.
    #[inline]
    fn listed(&self, id: Id) -> [&[Id]; 2] {
        self.store.node(id).options().expect("the options have been listed")
    }

    #[inline]
    fn list_options(&mut self, id: Id) -> Result<()> {
        if self.store.node(id).options().is_some() { Ok(()) } else { self.list_options_of_simple(id) }
    }

    #[cold]
    fn list_options_of_simple(&mut self, id: Id) -> Result<()> {
        let simple = self.simple(id).expect("any other form is stored with its options").clone();
        let largest = self.budget.steps(MAX_EXPANDED_NIMBER);
        if simple.ups == 0 && simple.nimber > largest {
            let message = format!("a nimber past *{largest} can only be combined with numbers, ups and nimbers");
            return Err(Error::limit(Limit::Effort, message));
        }
        let mut options = Options::default();
        for (player, side) in Player::BOTH.into_iter().zip(&mut options) {
            for option in simple.options(player) {
                self.spend(1)?;
                side.push(self.simple_id(&option));
            }
            side.sort_unstable();
            self.hold(size_of_val(&side[..]));
        }
        self.store.node(id).list(&options);
        Ok(())
    }
}
