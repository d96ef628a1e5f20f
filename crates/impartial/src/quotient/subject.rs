//! What a quotient is taken of.

use solver_support::{Context, Error, Result};

use crate::{Game, HeapRules};

/// A ruleset or one game.
#[derive(Clone, Debug)]
pub enum Subject {
    /// For [`Quotient::of_heaps`](crate::Quotient::of_heaps).
    Rules(HeapRules),
    /// For [`Quotient::of_game`](crate::Quotient::of_game).
    Game(Game),
}

impl Subject {
    /// Reads either. If the text is neither, the error is that of the reading that got further.
    pub fn parse_in(text: &str, context: &Context) -> Result<Self> {
        let reach = |error: &Error| error.span().map_or(usize::MAX, |span| span.start);
        HeapRules::parse_in(text, context).map(Self::Rules).or_else(|as_rules| {
            Game::parse_in(text, context)
                .map(Self::Game)
                .map_err(|as_game| if reach(&as_game) > reach(&as_rules) { as_game } else { as_rules })
        })
    }
}
