//! Derives V from its definition, and proves the result. Nothing here reads the compiled table.
//!
//! # Finding the classes
//!
//! Take a list of impartial games that is closed under options. A game's *signature* is its parity and its
//! outcomes beside each game of the list. It follows from the signatures of the game's options, so every
//! signature, and the smallest game that has it, can be found by adding sets of options until none is new.
//! The first list is `u` and `k`. Those smallest games are the next list, until the list stays the same.
//!
//! # Why these are all the classes
//!
//! Games with different signatures differ in parity or beside a game of the list, so the classes are
//! **distinct**. They are **complete** if a signature decides the outcome beside *every* game. Two finite checks
//! prove that. Write r(G) for the representative with G's signature.
//!
//! 1. *Closure.* Every set of representatives of one parity, taken as options, has the signature of a
//!    representative. By induction r(G) exists for every game G.
//! 2. *Sums.* G + H has the outcome of r(G) + r(H), by induction on the length of G + H.
//!    - If G is over then it is r(G), and this is what H's signature says. Likewise if H is over.
//!    - Otherwise, by the hypothesis, a move in G wins G + H exactly when it wins G + r(H), and a move in H wins
//!      G + H exactly when it wins r(G) + H. Both of those sums have the outcome of r(G) + r(H). So if the first
//!      player loses that, no move wins G + H.
//!    - If the first player wins r(G) + r(H), the only danger is that G + r(H) is won only by moves in r(H), and
//!      r(G) + H only by moves in r(G). So the check records, for each class, beside which representatives *all*
//!      of its option sets hold a winning move. For each pair of classes that a first player wins, one of the two
//!      must always hold a winning move beside the other.
//!
//! [`Derivation::check_closure`] makes both checks on every set of options, one by one.
//! [`Derivation::check_partizan_closure`] makes them on every pair of sets, one for each player. That proves
//! that such games add no class and split none, at any depth, as summands and as the games beside them. Both
//! players must have an option whenever either has, and all options must have one parity.

mod closure;
mod probe_search;
mod representatives;
mod source;

use solver_support::{Budget, Error, Result};

use self::representatives::Representatives;
use crate::{Parity, Player, Probe};

/// V, as derived from its definition.
#[derive(Debug)]
pub struct Derivation {
    representatives: Representatives,
    /// The representative of each class, in the order of the names.
    by_name: Vec<usize>,
    /// The representative of each sum of two representatives.
    sums: Vec<Vec<usize>>,
    probes: Vec<Probe>,
}

/// Finds the classes, proves them complete, and works out their names, sums and probes.
///
/// # Errors
///
/// If the budget ends, or a step of the proof fails.
pub fn derive(budget: &Budget) -> Result<Derivation> {
    let representatives = Representatives::find(budget)?;
    closure::check_pairs_of_sets(&representatives, budget)?;
    let sums = representatives.sums()?;
    let by_name = name_order(&representatives, &sums)?;
    let probes = probe_search::shortest(&representatives, budget)?;
    Ok(Derivation { representatives, by_name, sums, probes })
}

/// `u`, `k` and `*` are the three smallest games.
const U: usize = 0;
const K: usize = 1;
const STAR: usize = 2;

/// The even classes from the smallest, then each of them plus `*`.
fn name_order(representatives: &Representatives, sums: &[Vec<usize>]) -> Result<Vec<usize>> {
    // Then adding `*` pairs the even classes with the odd, and the sums of the even ones give all the rest.
    if sums[STAR][STAR] != U {
        return Err(Error::failed("`*+*` is not `u`, so the odd classes can't be named after the even"));
    }
    let even = representatives.of_parity(Parity::Even);
    Ok(even.clone().chain(even.map(|game| sums[game][STAR])).collect())
}

impl Derivation {
    /// How many classes were found.
    pub fn class_count(&self) -> usize {
        self.by_name.len()
    }

    /// Checks closure and sums on every non-empty set of classes of one parity, and returns how many sets that is.
    ///
    /// # Errors
    ///
    /// If the budget ends, or a set is a counterexample.
    pub fn check_closure(&self, budget: &Budget) -> Result<u64> {
        closure::check_sets(&self.representatives, budget)
    }

    /// Checks closure and sums on every pair of non-empty sets of one parity, the Knotter's options and the
    /// Unknotter's, and returns how many pairs that covers.
    ///
    /// Sets that give a player winning moves beside the same representatives can't be told apart by either
    /// check, so they are counted and checked together.
    ///
    /// # Errors
    ///
    /// If the budget ends, or a pair is a counterexample.
    pub fn check_partizan_closure(&self, budget: &Budget) -> Result<u64> {
        closure::check_pairs_of_sets(&self.representatives, budget)
    }

    /// The text of this crate's `src/generated.rs`.
    pub fn rust_source(&self) -> String {
        source::render(self)
    }

    /// Johnson's X and Y of a representative.
    fn x_and_y(&self, game: usize) -> [u8; 2] {
        let signature = self.representatives.signatures[game];
        let (even, odd) = if signature.parity == Parity::Even { (U, STAR) } else { (STAR, U) };
        let wins_second = |player: Player, beside| signature.winner(beside, player.opponent()) == player;
        [(even, odd), (odd, even)].map(|(hers, his)| {
            u8::from(!wins_second(Player::Unknotter, hers)) + u8::from(wins_second(Player::Knotter, his))
        })
    }
}
