//! The store of canonical forms.

mod accounts;
mod arithmetic;
mod canonical_form;
mod order;
mod simplify;
mod text;

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

pub(crate) use accounts::Loan;
pub use canonical_form::{CanonicalForm, Outlined};
use rustc_hash::FxHashMap;
use solver_support::{Budget, Error, Limit, Result};

use crate::Player;
use crate::dyadic::Dyadic;
use crate::simple::Simple;

/// The largest nimber whose options are written out at the usual effort, as they must be beside a game that isn't a
/// number, up or nimber.
const MAX_EXPANDED_NIMBER: u64 = 2_000;

/// A stored canonical form.
pub(crate) type Id = u32;

/// Left's options and Right's.
pub(crate) type Options = [Vec<Id>; 2];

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

/// Where a form's options are in [`Games::option_lists`]: Left's, and then Right's.
#[derive(Clone, Copy)]
struct Listed {
    start: usize,
    counts: [u32; 2],
}

impl Listed {
    fn places(self) -> [Range<usize>; 2] {
        let middle = self.start + self.counts[0] as usize;
        [self.start..middle, middle..middle + self.counts[1] as usize]
    }
}

struct Node {
    simple: Option<Arc<Simple>>,
    /// Sorted. Those of a simple value are filled in when first needed.
    options: Option<Listed>,
    /// The numbers at which play stops when Left and when Right starts.
    stops: [Id; 2],
    /// A number as a float, which compares faster, or NaN.
    float: f64,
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
    budget: Budget,
    /// Tells this store's values from those of every other.
    serial: u64,
    nodes: Vec<Node>,
    /// The options of all the forms, side by side.
    option_lists: Vec<Id>,
    simples: FxHashMap<Arc<Simple>, Id>,
    forms: FxHashMap<Options, Id>,
    orders: FxHashMap<[Id; 2], bool>,
    results: FxHashMap<(arithmetic::Operation, Id, Id), Id>,
    depth: usize,
    steps: u64,
    step_limit: u64,
    bytes: usize,
    /// The bytes of every [`Loan`] that is out.
    loans: Arc<AtomicUsize>,
}

impl Games {
    /// An empty store.
    pub fn new(budget: &Budget) -> Self {
        static STORES: AtomicU64 = AtomicU64::new(0);
        let (simples, forms, orders, results) = Default::default();
        Self {
            budget: budget.clone(),
            serial: STORES.fetch_add(1, Relaxed),
            nodes: Vec::new(),
            option_lists: Vec::new(),
            simples,
            forms,
            orders,
            results,
            depth: 0,
            steps: 0,
            step_limit: u64::MAX,
            bytes: 0,
            loans: Arc::default(),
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
        let places = self.options_of(id)?[player as usize].clone();
        Ok(places.map(|place| self.value(self.option_at(place))).collect())
    }

    pub(crate) fn budget(&self) -> &Budget {
        &self.budget
    }

    pub(crate) fn set_budget(&mut self, budget: &Budget) {
        self.budget = budget.clone();
    }

    pub(crate) fn value(&self, id: Id) -> Value {
        self.simple(id).map_or(Value(Repr::Stored { store: self.serial, id }), |simple| simple.clone().into())
    }

    pub(crate) fn id(&mut self, value: &Value) -> Result<Id> {
        match &value.0 {
            Repr::Simple(simple) => Ok(self.simple_id(simple)),
            Repr::Stored { store, id } if *store == self.serial => Ok(*id),
            Repr::Stored { .. } => Err(Error::input("this value belongs to another store of games")
                .with_help("export it from that store, and import it into this one")),
        }
    }

    fn simple(&self, id: Id) -> Option<&Simple> {
        self.nodes[id as usize].simple.as_deref()
    }

    fn is_number(&self, id: Id) -> bool {
        self.stops(id)[0] == id
    }

    fn stops(&self, id: Id) -> [Id; 2] {
        self.nodes[id as usize].stops
    }

    fn number(&self, id: Id) -> &Dyadic {
        &self.simple(id).expect("a stop is a number").number
    }

    fn simple_id(&mut self, simple: &Simple) -> Id {
        if let Some(&id) = self.simples.get(simple) {
            return id;
        }
        let stop = (!simple.is_number()).then(|| self.simple_id(&Simple::number(simple.number.clone())));
        let (id, shared) = (self.nodes.len() as Id, Arc::new(simple.clone()));
        self.hold(240 + 8 * simple.number.words());
        self.simples.insert(shared.clone(), id);
        self.nodes.push(Node {
            simple: Some(shared),
            options: None,
            stops: [stop.unwrap_or(id); 2],
            float: simple.number.exact_float(),
        });
        id
    }

    /// The places of Left's options and of Right's, for [`Games::option_at`].
    #[inline]
    pub(crate) fn options_of(&mut self, id: Id) -> Result<[Range<usize>; 2]> {
        match self.nodes[id as usize].options {
            Some(listed) => Ok(listed.places()),
            None => self.list_options_of_simple(id).map(Listed::places),
        }
    }

    pub(crate) fn option_at(&self, place: usize) -> Id {
        self.option_lists[place]
    }

    fn list_options_of_simple(&mut self, id: Id) -> Result<Listed> {
        let simple = self.nodes[id as usize].simple.clone().expect("any other form is stored with its options");
        let largest = self.budget.steps(MAX_EXPANDED_NIMBER);
        if simple.ups == 0 && simple.nimber > largest {
            let message = format!("a nimber past *{largest} can only be combined with numbers, ups and nimbers");
            return Err(Error::limit(Limit::Effort, message));
        }
        let mut options = Options::default();
        for player in Player::BOTH {
            for option in simple.options(player) {
                self.spend(1)?;
                options[player as usize].push(self.simple_id(&option));
            }
        }
        let listed = self.list(&options);
        self.nodes[id as usize].options = Some(listed);
        Ok(listed)
    }

    fn list(&mut self, options: &Options) -> Listed {
        let start = self.option_lists.len();
        self.option_lists.extend(options.iter().flatten());
        self.hold(size_of::<Id>() * (self.option_lists.len() - start));
        Listed { start, counts: options.each_ref().map(|side| side.len() as u32) }
    }
}
