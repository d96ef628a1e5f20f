//! What a certificate holds. The fields, in order, are version 1 of the file format.

use std::fmt;

use knot_core::Position;
use serde::{Deserialize, Serialize};
use solver_support::{Budget, Error, ErrorKind, Result};

use crate::game::{self, Game};
use crate::replay::{self, Claim};
use crate::verified::{Tally, Verified};

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    /// Wins if the final diagram is knotted.
    Knotter,
    /// Wins if the final diagram is the unknot.
    Unknotter,
}

impl Player {
    pub(crate) fn opponent(self) -> Self {
        if self == Self::Knotter { Self::Unknotter } else { Self::Knotter }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Knotter => "the Knotter",
            Self::Unknotter => "the Unknotter",
        })
    }
}

/// A claim of who wins a position with each player moving first, and the strategies that are to prove it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Certificate {
    /// The position as text. Its precrossings are indexed from 0 in the order written.
    pub position: String,
    /// The strategy for when the Knotter moves first.
    pub knotter_first: Strategy,
    /// The strategy for when the Unknotter moves first.
    pub unknotter_first: Strategy,
}

/// A directed acyclic graph of positions. Its edges aren't stored: a node leads to the positions that its move and
/// any one reply produce.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Strategy {
    /// Who follows the strategy, and is claimed to win.
    pub winner: Player,
    /// The positions in which the winner is to move, each at most once, in any order.
    pub nodes: Vec<Node>,
}

/// A position, and the winner's move in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Node {
    /// Bit *i* is set if precrossing *i* has been resolved `+`.
    pub plus: u16,
    /// Bit *i* is set if precrossing *i* has been resolved `-`.
    pub minus: u16,
    /// 2*i* resolves precrossing *i* as `+`, and 2*i* + 1 as `-`.
    pub play: u8,
}

impl Certificate {
    /// Plays both strategies against every reply.
    ///
    /// A wrong or missing move is [`ErrorKind::Failed`], with the line of play. A position that doesn't parse, or a
    /// node that is repeated or is no position of the game, is [`ErrorKind::Input`].
    pub fn verify(&self, budget: &Budget) -> Result<Verified> {
        game::require_short(&self.position)?;
        let position = read_position(&self.position)?;
        let budget = budget.without_memory(self.bytes_held());
        let mut game = Game::new(&position)?;
        let mut tally = Tally::default();
        for (first, strategy) in [(Player::Knotter, &self.knotter_first), (Player::Unknotter, &self.unknotter_first)] {
            let claim = Claim { first, winner: strategy.winner };
            let nodes = strategy.nodes.iter().map(|&node| node.into());
            tally.replayed += replay::check(&mut game, nodes, claim, &claim.preface(), &budget)?;
            tally.trusted.extend(game.theorems(claim.winner));
        }
        Ok(tally.verified(1, position, [self.knotter_first.winner, self.unknotter_first.winner]))
    }

    pub(crate) fn bytes_held(&self) -> u64 {
        (size_of_val(&self.knotter_first.nodes[..]) + size_of_val(&self.unknotter_first.nodes[..])) as u64
    }
}

pub(crate) fn read_position(text: &str) -> Result<Position> {
    text.parse().map_err(|error: Error| {
        let kind = if matches!(error.kind(), ErrorKind::Limit(_)) { error.kind() } else { ErrorKind::Input };
        Error::new(kind, format!("its position can't be read: {error}"))
    })
}
