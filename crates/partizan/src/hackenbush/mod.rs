//! Hackenbush: a move cuts an edge, and whatever loses its path to the ground falls.

mod blocks;
mod dense;
mod graph;
mod notation;
mod search;
mod valued;

pub(crate) use graph::Graph;
use solver_support::{Error, Result};
pub(crate) use valued::Valued;

use crate::{Games, Player, Ruleset, Value};

/// Who may cut an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    /// Left.
    Blue,
    /// Right.
    Red,
    /// Either player.
    Green,
}

impl Colour {
    /// Whether the player may cut an edge of this colour.
    pub fn is_cut_by(self, player: Player) -> bool {
        self != if player == Player::Left { Self::Red } else { Self::Blue }
    }
}

/// An edge between two vertices, which may be the same. Vertex 0 is the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Edge {
    /// Its vertices.
    pub ends: [u64; 2],
    /// Who may cut it.
    pub colour: Colour,
}

/// A Hackenbush position: edges that all have a path to the ground. It prints as `stalk(BRG)` or `hackenbush(0-1:B,…)`.
///
/// ```
/// use partizan::{Budget, Colour, Edge, Games, Picture};
///
/// let trunk = Edge { ends: [0, 1], colour: Colour::Blue };
/// let picture = Picture::new(vec![trunk, Edge { ends: [1, 2], colour: Colour::Red }])?;
/// assert_eq!(picture.to_string(), "stalk(BR)");
/// assert_eq!(picture.value(&mut Games::new(&Budget::default()))?.as_number(), Some(&"1/2".parse()?));
/// # Ok::<(), partizan::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Picture(Vec<Edge>);

impl Picture {
    /// Fails if an edge has no path to the ground.
    pub fn new(edges: Vec<Edge>) -> Result<Self> {
        match first_floating(&edges) {
            Some(place) => Err(Error::input(floating(edges[place]))),
            None => Ok(Self(edges)),
        }
    }

    /// The edges, as given.
    pub fn edges(&self) -> &[Edge] {
        &self.0
    }

    /// What is left after cutting edge number `cut`, from 0.
    #[must_use]
    pub fn without(&self, cut: usize) -> Self {
        let rest: Vec<_> = (0..self.0.len()).filter(|&place| place != cut).map(|place| self.0[place]).collect();
        let mut is_grounded = Graph::of(&rest).grounded().into_iter();
        Self(rest.into_iter().filter(|_| is_grounded.next() == Some(true)).collect())
    }

    /// The picture with blue and red swapped.
    #[must_use]
    pub fn negative(&self) -> Self {
        let swapped =
            |edge: &Edge| Edge { colour: [Colour::Red, Colour::Blue, Colour::Green][edge.colour as usize], ..*edge };
        Self(self.0.iter().map(swapped).collect())
    }

    /// Its value, by the colon and fusion principles where they apply and by search elsewhere.
    pub fn value(&self, games: &mut Games) -> Result<Value> {
        Ok(Valued::of(Graph::of(&self.0), games)?.value().clone())
    }
}

/// The plain rules, with no shortcut.
impl Ruleset for Picture {
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        (0..self.0.len()).filter(move |&cut| self.0[cut].colour.is_cut_by(player)).map(|cut| self.without(cut))
    }
}

fn first_floating(edges: &[Edge]) -> Option<usize> {
    Graph::of(edges).first_floating()
}

fn floating(edge: Edge) -> String {
    format!("the edge {edge} has no path to the ground, which is vertex 0")
}
