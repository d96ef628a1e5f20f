//! What rulesets keep between the positions of one question.

use std::any::{Any, TypeId};

use rustc_hash::FxHashMap;

/// One value of each type, so that a ruleset can keep a table of which no other file knows.
#[derive(Default)]
pub(crate) struct Cache(FxHashMap<TypeId, Box<dyn Any + Send>>);

impl Cache {
    pub(crate) fn get<T: Any + Default + Send>(&mut self) -> &mut T {
        let kept = self.0.entry(TypeId::of::<T>()).or_insert_with(|| Box::<T>::default());
        kept.downcast_mut().expect("each value is stored under its own type")
    }
}
