//! The canonical forms themselves, each kept once, which any number of threads may read and add to.

use std::any::{Any, TypeId};
use std::cmp::Ordering;
use std::hash::{BuildHasher, Hash};
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use dashmap::{DashMap, Entry};
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::gauge::Gauge;
use crate::dyadic::Dyadic;
use crate::simple::Simple;

/// A stored canonical form. A form that isn't simple is stored after its options.
pub(crate) type Id = u32;

/// One player's options.
pub(crate) type Ids = SmallVec<[Id; 12]>;

/// Left's options and Right's.
pub(crate) type Options = [Ids; 2];

/// The game in which nobody can move.
pub(crate) const ZERO: Id = 0;

/// A map that threads share.
pub(crate) type Table<K, V> = DashMap<K, V, FxBuildHasher>;

pub(crate) fn table<K: Eq + Hash, V>() -> Table<K, V> {
    /// Enough that threads seldom meet, and few enough that a new store is cheap.
    const LOCKS: usize = 64;
    Table::with_hasher_and_shard_amount(FxBuildHasher, LOCKS)
}

/// The memory of one entry of a [`Table`], which is between 7/16 and 7/8 full.
pub(crate) const fn bytes_per_entry<K, V>() -> usize {
    2 * (size_of::<(K, V)>() + 1)
}

/// How many options Left has, and then Left's and Right's, each sorted.
#[derive(Default)]
struct Listed(SmallVec<[Id; 8]>);

impl Listed {
    fn new([left, right]: &Options) -> Self {
        let mut ids = SmallVec::with_capacity(1 + left.len() + right.len());
        ids.push(left.len() as Id);
        ids.extend_from_slice(left);
        ids.extend_from_slice(right);
        Self(ids)
    }

    #[inline]
    fn sides(&self) -> [&[Id]; 2] {
        self.0[1..].split_at(self.0[0] as usize).into()
    }
}

struct SimpleForm {
    simple: Simple,
    /// Its number as a float, which compares faster, or NaN.
    float: f64,
    /// Filled in when first needed, since there may be very many.
    options: OnceLock<Listed>,
}

enum Form {
    Simple(Box<SimpleForm>),
    Other(Listed),
}

pub(super) struct Node {
    pub(super) gauge: Gauge,
    /// The numbers at which play stops when Left and when Right starts.
    pub(super) stops: [Id; 2],
    /// Its negative, or [`ZERO`] until that is known.
    pub(super) negative: AtomicU32,
    form: Form,
}

impl Node {
    #[inline]
    pub(super) fn simple(&self) -> Option<&Simple> {
        if let Form::Simple(form) = &self.form { Some(&form.simple) } else { None }
    }

    /// Left's and Right's, unless it is simple and they have not been listed.
    #[inline]
    pub(super) fn options(&self) -> Option<[&[Id]; 2]> {
        match &self.form {
            Form::Simple(form) => form.options.get().map(Listed::sides),
            Form::Other(listed) => Some(listed.sides()),
        }
    }

    /// Needs the sorted canonical options of this simple form.
    pub(super) fn list(&self, options: &Options) {
        if let Form::Simple(form) = &self.form {
            form.options.get_or_init(|| Listed::new(options));
        }
    }

    fn has(&self, [left, right]: &Options) -> bool {
        self.options() == Some([left, right])
    }
}

pub(super) struct Store {
    /// Tells this store's values from those of every other.
    pub(super) serial: u64,
    nodes: boxcar::Vec<Node>,
    simples: Table<Simple, Id>,
    /// The forms that aren't numbers, by the hash of their options. When that key is another's, a form takes the next.
    by_options: Table<u32, Id>,
    pub(super) sums: Table<[Id; 2], Id>,
    /// For each ruleset, the [`Table`] of its positions' values.
    positions: OnceLock<Table<TypeId, Arc<dyn Any + Send + Sync>>>,
}

impl Store {
    pub(super) fn new() -> Self {
        static STORES: AtomicU64 = AtomicU64::new(0);
        let store = Self {
            serial: STORES.fetch_add(1, Relaxed),
            nodes: boxcar::Vec::new(),
            simples: table(),
            by_options: table(),
            sums: table(),
            positions: OnceLock::new(),
        };
        store.add_simple(&Simple::default(), &mut 0);
        store
    }

    pub(super) fn len(&self) -> usize {
        self.nodes.count()
    }

    #[inline]
    pub(super) fn node(&self, id: Id) -> &Node {
        &self.nodes[id as usize]
    }

    pub(super) fn number(&self, id: Id) -> &Dyadic {
        &self.node(id).simple().expect("a stop is a number").number
    }

    pub(super) fn compare_numbers(&self, a: Id, b: Id) -> Ordering {
        let float = |id| if let Form::Simple(form) = &self.node(id).form { form.float } else { f64::NAN };
        if a == b {
            return Ordering::Equal;
        }
        float(a).partial_cmp(&float(b)).unwrap_or_else(|| self.number(a).cmp(self.number(b)))
    }

    /// Finds or adds a simple form, counting any new memory in `bytes`.
    pub(super) fn add_simple(&self, simple: &Simple, bytes: &mut usize) -> Id {
        if let Some(id) = self.simples.get(simple) {
            return *id;
        }
        let stop = (!simple.is_number()).then(|| self.add_simple(&Simple::number(simple.number.clone()), bytes));
        *bytes += size_of::<(Node, SimpleForm)>() + bytes_per_entry::<Simple, Id>() + 16 * simple.number.words();
        let node = |id: usize| Node {
            gauge: Gauge::of_simple(simple),
            stops: [stop.unwrap_or(id as Id); 2],
            negative: AtomicU32::new(ZERO),
            form: Form::Simple(Box::new(SimpleForm {
                simple: simple.clone(),
                float: simple.number.exact_float(),
                options: OnceLock::new(),
            })),
        };
        *self.simples.entry(simple.clone()).or_insert_with(|| self.nodes.push_with(node) as Id)
    }

    /// The form that has just these sorted options, if it has been added by them.
    pub(super) fn find(&self, options: &Options) -> Option<Id> {
        let mut candidates = keys(options).map_while(|key| self.by_options.get(&key).map(|id| *id));
        candidates.find(|&id| self.node(id).has(options))
    }

    /// Finds or adds a form that isn't a number, by its sorted canonical options, counting any new memory in `bytes`.
    pub(super) fn add(&self, options: &Options, gauge: Gauge, bytes: &mut usize) -> Id {
        for key in keys(options) {
            match self.by_options.entry(key) {
                Entry::Occupied(taken) if self.node(*taken.get()).has(options) => return *taken.get(),
                Entry::Occupied(_) => {}
                Entry::Vacant(free) => return *free.insert(self.make(options, gauge, bytes)),
            }
        }
        unreachable!("there are fewer forms than keys")
    }

    fn make(&self, options: &Options, gauge: Gauge, bytes: &mut usize) -> Id {
        let stops = [0, 1].map(|side| self.best_stop(side, &options[side]).expect("only a number leaves no move"));
        let listed = Listed::new(options);
        let spilled = if listed.0.spilled() { 16 + size_of_val(&listed.0[..]) } else { 0 };
        *bytes += size_of::<(Node, usize)>() + bytes_per_entry::<u32, Id>() + spilled;
        if stops[0] == stops[1]
            && let Some(simple) = self.as_simple(options)
        {
            let id = self.add_simple(&simple, bytes);
            self.node(id).list(options);
            return id;
        }
        self.nodes.push(Node { gauge, stops, negative: AtomicU32::new(ZERO), form: Form::Other(listed) }) as Id
    }

    fn as_simple(&self, [left, right]: &Options) -> Option<Simple> {
        let sorted = |side: &Ids| {
            let mut simples = side.iter().map(|&option| self.node(option).simple()).collect::<Option<Vec<_>>>()?;
            simples.sort();
            Some(simples)
        };
        Simple::with_options([&sorted(left)?, &sorted(right)?])
    }

    /// Where play stops when the player on this side moves to the best of `options`.
    pub(super) fn best_stop(&self, side: usize, options: &[Id]) -> Option<Id> {
        let stops = options.iter().map(|&option| self.node(option).stops[1 - side]);
        stops.max_by(|&a, &b| if side == 0 { self.compare_numbers(a, b) } else { self.compare_numbers(b, a) })
    }

    /// The values of one ruleset's positions, kept for as long as the store is.
    pub(super) fn positions<R: Eq + Hash + Send + Sync + 'static>(&self) -> Arc<Table<R, Id>> {
        let tables = self.positions.get_or_init(table);
        let kept = tables.entry(TypeId::of::<R>()).or_insert_with(|| Arc::new(table::<R, Id>())).clone();
        kept.downcast().expect("a table is filed under its ruleset's type")
    }
}

fn keys([left, right]: &Options) -> impl Iterator<Item = u32> {
    let hash = FxBuildHasher.hash_one([&left[..], &right[..]]);
    (0..=u32::MAX).map(move |tries| ((hash ^ hash >> 32) as u32).wrapping_add(tries))
}
