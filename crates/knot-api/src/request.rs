//! What a route's handler is given.

use knot_game::Solver;
use serde::de::DeserializeOwned;
use solver_support::{Budget, Context, Error, Result};

use crate::games::Games;
use crate::question::Question;

pub(crate) struct Request<'a> {
    pub(crate) solver: Solver,
    pub(crate) games: &'a Games,
    /// Parse every position in this, and never with `FromStr`, which would open the files that it names.
    pub(crate) context: Context,
    body: &'a [u8],
}

impl<'a> Request<'a> {
    pub(crate) fn new(solver: Solver, games: &'a Games, body: &'a [u8], budget: &Budget) -> Self {
        Self { solver, games, context: Context::new(budget), body }
    }

    /// The body, as the route's own type.
    pub(crate) fn body<T: DeserializeOwned>(&self) -> Result<T> {
        serde_json::from_slice(self.body).map_err(|error| Error::input(format!("can't read the request: {error}")))
    }

    /// The body of a route that takes a position of the knot game.
    pub(crate) fn question(&self) -> Result<Question> {
        Question::new(self.body()?, &self.context)
    }

    /// What is left for the work, after what has been parsed so far.
    pub(crate) fn budget(&self) -> Budget {
        self.context.budget_left()
    }
}
