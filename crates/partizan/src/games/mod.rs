//! The store of canonical forms.

mod accounts;
mod arithmetic;
mod order;
mod simplify;
mod text;

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;

pub(crate) use accounts::Loan;
use rustc_hash::FxHashMap;
use solver_support::{Budget, Error, Limit, Result};

use crate::Player;
use crate::dyadic::Dyadic;
use crate::simple::Simple;

/// The largest nimber whose options are written out, as they must be beside a game that isn't a number, up or nimber.
const MAX_EXPANDED_NIMBER: u64 = 2_000;

/// A stored canonical form.
pub(crate) type Id = u32;

/// Left's options and Right's.
pub(crate) type Options = [Vec<Id>; 2];

/// A game's canonical form. Two values from one [`Games`] are equal exactly when the games are.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Value(pub(crate) Repr);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Repr {
    Simple(Simple),
    /// Any other game.
    Stored(Id),
}

impl Value {
    pub(crate) fn as_simple(&self) -> Option<&Simple> {
        if let Repr::Simple(simple) = &self.0 { Some(simple) } else { None }
    }
}

/// The game in which nobody can move.
impl Default for Value {
    fn default() -> Self {
        Simple::default().into()
    }
}

impl From<Simple> for Value {
    fn from(simple: Simple) -> Self {
        Self(Repr::Simple(simple))
    }
}

struct Node {
    simple: Option<Arc<Simple>>,
    /// Sorted. Those of a simple value are filled in when first needed.
    options: Option<Arc<Options>>,
    /// The numbers at which play stops when Left and when Right starts.
    stops: [Id; 2],
    /// A number as a float, which compares faster, or NaN.
    float: f64,
}

/// Canonical forms, each stored once, with the sums and comparisons worked out so far. All its work shares one budget.
///
/// A [`Value`] means something only to the `Games` that made it; another may panic on it or misread it.
pub struct Games {
    budget: Budget,
    nodes: Vec<Node>,
    simples: FxHashMap<Arc<Simple>, Id>,
    forms: FxHashMap<Arc<Options>, Id>,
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
        let (simples, forms, orders, results) = Default::default();
        Self {
            budget: budget.clone(),
            nodes: Vec::new(),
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
        let options = [left, right].map(|side| side.iter().map(|option| self.id(option)).collect());
        self.simplify(options).map(|id| self.value(id))
    }

    /// The player's options in the canonical form.
    pub fn options(&mut self, game: &Value, player: Player) -> Result<Vec<Value>> {
        let id = self.id(game);
        Ok(self.options_of(id)?[player as usize].iter().map(|&option| self.value(option)).collect())
    }

    pub(crate) fn budget(&self) -> &Budget {
        &self.budget
    }

    pub(crate) fn set_budget(&mut self, budget: &Budget) {
        self.budget = budget.clone();
    }

    pub(crate) fn value(&self, id: Id) -> Value {
        self.simple(id).map_or(Value(Repr::Stored(id)), |simple| simple.clone().into())
    }

    pub(crate) fn id(&mut self, value: &Value) -> Id {
        match &value.0 {
            Repr::Simple(simple) => self.simple_id(simple),
            Repr::Stored(id) => *id,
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

    pub(crate) fn options_of(&mut self, id: Id) -> Result<Arc<Options>> {
        let Node { simple, options, .. } = &self.nodes[id as usize];
        if let Some(options) = options {
            return Ok(options.clone());
        }
        let simple = simple.clone().expect("any other form is stored with its options");
        if simple.ups == 0 && simple.nimber > MAX_EXPANDED_NIMBER {
            let message =
                format!("a nimber past *{MAX_EXPANDED_NIMBER} can only be combined with numbers, ups and nimbers");
            return Err(Error::limit(Limit::Size, message));
        }
        let options =
            Arc::new(Player::BOTH.map(|player| simple.options(player).map(|option| self.simple_id(&option)).collect()));
        self.hold(100 + 8 * simple.nimber.min(MAX_EXPANDED_NIMBER) as usize);
        Ok(self.nodes[id as usize].options.insert(options).clone())
    }
}
