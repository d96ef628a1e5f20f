//! What a certificate by reduction holds. The fields and variants, in order, are version 2 of the file format.

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use crate::{Node, Player};

/// A claim of who wins a position with each player moving first, and the reductions that are to prove it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReducedCertificate {
    /// The position as text.
    pub position: String,
    /// The proof for when the Knotter moves first.
    pub knotter_first: Proof,
    /// The proof for when the Unknotter moves first.
    pub unknotter_first: Proof,
}

/// The proof for one move order.
///
/// The Knotter needs one small game, on any parts. The Unknotter's parts must cover all that the steps leave. If she
/// moves last she has a game for each part, which stands for every copy of it, and otherwise one game for them all.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proof {
    /// Who is claimed to win.
    pub winner: Player,
    /// For each term of the position, the steps made in every copy of it.
    pub steps: Vec<Vec<Step>>,
    /// The games that the winner wins on what the steps leave.
    pub games: Vec<SmallGame>,
}

/// One simplification of a summand. It names *sites*: the crossings of a diagram, or the regions of a list, numbered
/// from 0 as at the start.
///
/// Crossings are *parallel* if they all touch the same two faces at opposite corners. *Twins* are parallel precrossings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    /// Removes a crossing that touches one face at opposite corners. In a list, removes a region together with an empty
    /// neighbour at an end, or the only region if it has one crossing.
    Kink(u32),
    /// Removes an even number of twins.
    Twins(Vec<u32>),
    /// Removes two parallel resolved crossings that twist opposite ways.
    Cancel(u32, u32),
    /// Removes an odd-even summand of a diagram.
    OddEven {
        /// The precrossing that is removed last, as a kink.
        survivor: u32,
        /// Removed in order. Each pair must then be twins of the survivor.
        pairs: Vec<[u32; 2]>,
    },
    /// Removes an even number of precrossings from a region.
    Shorten {
        /// The region.
        region: u32,
        /// Half as many as are removed.
        #[serde(with = "little_endian")]
        pairs: BigUint,
    },
    /// Adds one region to another. Either one empty region lies between them, and vanishes, or they are neighbours and
    /// `region` is a single crossing at an end.
    Join {
        /// The region that is dropped.
        region: u32,
        /// The region that grows.
        into: u32,
    },
    /// Removes all that remains of a list, which must be an odd-even shadow.
    OddEvenList,
}

/// A sum of parts, and the winner's strategy on it. It has one spare move if it needs that to end with the same player
/// as the whole game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SmallGame {
    /// The summands. The precrossings are indexed from 0 by part, then copy, then site.
    pub parts: Vec<Part>,
    /// Who moves first in it.
    pub first: Player,
    /// The positions in which the winner is to move, each at most once, in any order.
    pub nodes: Vec<WideNode>,
}

/// A connected summand of what the steps leave of one term.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Part {
    /// The term, from 0.
    pub term: u32,
    /// Its sites, in increasing order.
    pub sites: Vec<u32>,
    /// How many copies the small game holds. One copy of a finished part stands for them all.
    pub copies: u32,
}

/// A [`Node`] with room for a spare move, which is coded as `+` at one more precrossing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct WideNode {
    /// As [`Node::plus`].
    pub plus: u32,
    /// As [`Node::minus`].
    pub minus: u32,
    /// As [`Node::play`].
    pub play: u8,
}

impl From<Node> for WideNode {
    fn from(Node { plus, minus, play }: Node) -> Self {
        Self { plus: plus.into(), minus: minus.into(), play }
    }
}

impl ReducedCertificate {
    /// Roughly.
    pub(crate) fn bytes_held(&self) -> u64 {
        let proofs = [&self.knotter_first, &self.unknotter_first];
        let steps = proofs.iter().flat_map(|proof| &proof.steps).map(|steps| 2 * size_of_val(&steps[..]));
        let nodes = proofs.iter().flat_map(|proof| &proof.games).map(|game| size_of_val(&game.nodes[..]));
        (self.position.len() + steps.chain(nodes).sum::<usize>()) as u64
    }
}

mod little_endian {
    use num_bigint::BigUint;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub(super) fn serialize<S: Serializer>(number: &BigUint, serializer: S) -> Result<S::Ok, S::Error> {
        number.to_bytes_le().serialize(serializer)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<BigUint, D::Error> {
        Vec::deserialize(deserializer).map(|bytes| BigUint::from_bytes_le(&bytes))
    }
}
