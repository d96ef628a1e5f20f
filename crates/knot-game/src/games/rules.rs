//! What a game of two-way choices must say about itself.

use game_solver::Turn;
use knot_core::{Choice, Link, Move, ResolutionTable};
use num_bigint::BigUint;
use solver_support::{Budget, Result};

use super::{Board, Role, Terms};
use crate::{Basis, Solver, oracle};

/// One position of a game in which the players take turns settling sites, each one way or the other.
///
/// Only the first four methods are needed. The others let a game go further or say more.
pub trait Rules: Send + Sync {
    /// The game's words.
    fn terms(&self) -> Terms;

    /// The sites that are still open, in order.
    fn sites(&self, budget: &Budget) -> Result<Vec<Site>>;

    /// The position after these moves, whose `crossing` is a site's number. Fails unless each settles an open site.
    fn after(&self, moves: &[Move]) -> Result<Box<dyn Rules>>;

    /// The endings that the Seeker wants, on a board with the sites' regions.
    fn endings(&self, budget: &Budget) -> Result<Endings>;

    /// How many open sites each region has. A game with too many sites to list says so itself.
    fn regions(&self, budget: &Budget) -> Result<Vec<BigUint>> {
        let sites = self.sites(budget)?;
        let mut sizes = vec![BigUint::ZERO; sites.iter().map(|site| site.region + 1).max().unwrap_or(0)];
        sites.iter().for_each(|site| sizes[site.region] += 1u32);
        Ok(sizes)
    }

    /// A board that is quicker to make, whose targets include all that the Seeker wants. The Spoiler's win there is exact.
    fn rough_endings(&self, _budget: &Budget) -> Result<Option<Board>> {
        Ok(None)
    }

    /// Who wins when `first` is to move, if that is known without playing this position out.
    fn proof(&self, _first: Role, _solver: &Solver, _budget: &Budget) -> Result<Option<Proof>> {
        Ok(None)
    }

    /// How many endings there are of each kind that has a name, such as `unlinks`.
    fn tallies(&self, _budget: &Budget) -> Result<Vec<(&'static str, BigUint)>> {
        Ok(Vec::new())
    }

    /// What a finished game came to, as a phrase such as `the unlink`.
    fn result(&self, _budget: &Budget) -> Result<Option<String>> {
        Ok(None)
    }
}

/// A place where a choice is still to be made.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Site {
    /// Its number in a move, from 1.
    pub number: BigUint,
    /// Its region of the board. Within one region, only the number of pluses matters.
    pub region: usize,
    /// Whether its plus is that region's minus.
    pub flipped: bool,
    /// If it is a face, the numbers of its crossings.
    pub crossings: Vec<usize>,
}

impl Site {
    /// Sites with these numbers, each a region of its own.
    pub fn separate(numbers: impl IntoIterator<Item = impl Into<BigUint>>) -> Vec<Self> {
        numbers
            .into_iter()
            .enumerate()
            .map(|(region, number)| Self { number: number.into(), region, flipped: false, crossings: Vec::new() })
            .collect()
    }

    /// A link's precrossings, in its twist regions.
    pub fn of_link(link: &Link, budget: &Budget) -> Result<Vec<Self>> {
        let open = link.open_crossings(budget)?.into_iter();
        Ok(open
            .map(|open| Self {
                number: open.offset + 1u32,
                region: open.region,
                flipped: open.flipped,
                crossings: Vec::new(),
            })
            .collect())
    }

    /// Both moves here.
    pub fn moves(&self) -> [Move; 2] {
        [Choice::Plus, Choice::Minus].map(|choice| Move { crossing: self.number.clone(), choice })
    }

    pub(super) fn turn(&self, choice: Choice) -> Turn {
        oracle::turn(self.region, if self.flipped { choice.opposite() } else { choice })
    }
}

/// The endings that the Seeker wants, as far as that is known.
#[derive(Clone, Debug)]
pub struct Endings {
    pub(super) possible: Board,
    /// Those that are proved, unless all are.
    pub(super) sure: Option<Board>,
}

impl Endings {
    /// Exactly the targets of this board.
    pub fn exactly(wanted: Board) -> Self {
        Self { possible: wanted, sure: None }
    }

    /// All the targets of `sure`, and perhaps others of `possible`. Where the winner depends on those, it is not known.
    pub fn between(sure: Board, possible: Board) -> Self {
        Self { sure: Some(sure).filter(|sure| *sure != possible), possible }
    }
}

pub(super) fn board(table: ResolutionTable) -> Result<Board> {
    let (regions, words) = table.into_parts();
    Board::new(regions, words)
}

/// Who wins one move order, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    /// The winner.
    pub winner: Role,
    /// The kind of argument.
    pub method: Basis,
    /// The argument, as a phrase that can follow "by".
    pub reason: String,
}

impl Proof {
    /// A win that a theorem gives.
    pub fn by_theorem(winner: Role, reason: impl Into<String>) -> Self {
        Self { winner, method: Basis::Theorem, reason: reason.into() }
    }
}
