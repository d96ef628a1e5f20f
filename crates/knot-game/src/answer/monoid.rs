//! The rows of V's list and addition table, and the class of an expression.

use std::iter;

use monoid_v::Class;
use serde::{Serialize, Serializer};

use super::ClassFacts;

/// A class of V, with its smallest game.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Member {
    /// What is known of the class.
    #[serde(flatten)]
    pub facts: ClassFacts,
    /// Its smallest game, as `monoid eval` reads it.
    pub representative: String,
}

impl From<Class> for Member {
    fn from(class: Class) -> Self {
        Self { facts: class.into(), representative: class.representative().to_string() }
    }
}

/// The class of an expression.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Evaluation {
    /// The expression, under the key that lets a table of answers read back.
    pub position: String,
    /// Its class.
    #[serde(flatten)]
    pub facts: ClassFacts,
}

impl Evaluation {
    /// An expression with what [`Solver::evaluate`](crate::Solver::evaluate) found of it.
    pub fn new(expression: &str, facts: ClassFacts) -> Self {
        Self { position: expression.to_owned(), facts }
    }
}

/// A row of the addition table. It serialises as the key `class`, then its sum with each class under that class's name.
#[derive(Clone, Copy, Debug)]
pub struct Sums(pub Class);

impl Serialize for Sums {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let sums = Class::all().map(|other| (other.to_string(), self.0 + other));
        serializer.collect_map(iter::once(("class".to_owned(), self.0)).chain(sums))
    }
}
