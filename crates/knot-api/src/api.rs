//! The dispatch from a route's name to its answer.

use knot_game::Solver;
use solver_support::Budget;

use crate::games::{self, Games};
use crate::reply::{Advice, Reply};
use crate::request::Request;
use crate::routes::{Kind, ROUTES};

/// Answers the page's questions, and keeps the latest games so that their later moves are looked up.
///
/// Many threads may ask at once.
pub struct Api {
    solver: Solver,
    advice: Advice,
    games: Games,
}

impl Api {
    /// The memory to set aside for the kept games, which no question's budget counts.
    pub const KEPT_BYTES: u64 = games::BYTES;

    /// The longest body that a transport should pass on.
    pub const MAX_BODY_BYTES: usize = 64 << 10;

    /// Answers with this solver, whose limit on precrossings then holds for every question.
    pub fn new(solver: Solver) -> Self {
        Self { solver, advice: |_| None, games: Games::new(solver) }
    }

    /// Adds to each refusal what `advice` says about raising the limit that it ran into.
    #[must_use]
    pub fn with_advice(self, advice: Advice) -> Self {
        Self { advice, ..self }
    }

    /// Every route's name, such as `game/best`, and its kind.
    pub fn routes() -> impl Iterator<Item = (&'static str, Kind)> {
        ROUTES.iter().map(|&(name, kind, _)| (name, kind))
    }

    /// How many games are kept.
    pub fn kept_games(&self) -> usize {
        self.games.count()
    }

    /// The answer of the route called `name` to `body`, or why there is none.
    pub fn answer(&self, name: &str, body: &[u8], budget: &Budget) -> Reply {
        let Some((_, _, handler)) = ROUTES.iter().find(|route| route.0 == name) else { return Reply::not_found() };
        if body.len() > Self::MAX_BODY_BYTES {
            return Self::too_long();
        }
        handler(&Request::new(self.solver, &self.games, body, budget))
            .unwrap_or_else(|error| Reply::of_error(&error, self.advice))
    }

    /// The refusal of a body past [`Api::MAX_BODY_BYTES`].
    pub fn too_long() -> Reply {
        Reply::failure(413, "size_limit", &format!("a request may have at most {} KiB", Self::MAX_BODY_BYTES >> 10))
    }
}

impl Default for Api {
    fn default() -> Self {
        Self::new(Solver::default())
    }
}
