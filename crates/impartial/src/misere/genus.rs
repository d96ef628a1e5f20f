//! Conway's genus.

use std::fmt;

use serde::Serialize;
use solver_support::{Budget, Result, json};

use super::reachable::{self, Visit};
use super::solve::if_tame;
use crate::forms::Forms;
use crate::game::{Game, Valuing};
use crate::mex::mex;
use crate::tree::{Sum, Tree};

/// A game's Grundy value, and its misère Grundy values beside 0, 1, 2, … Nim heaps of 2.
///
/// It prints as `4^146`, up to where its last two digits alternate forever. A digit over 9 is put in parentheses.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Genus {
    grundy: u64,
    digits: Vec<u64>,
}

impl Genus {
    /// The Grundy value in normal play.
    pub fn grundy(&self) -> u64 {
        self.grundy
    }

    /// The misère Grundy value of the game beside this many Nim heaps of 2.
    pub fn digit(&self, heaps: usize) -> u64 {
        let repeating = self.digits.len() - 2;
        self.digits[heaps.checked_sub(repeating).map_or(heaps, |beyond| repeating + beyond % 2)]
    }

    fn tame(grundy: u64, is_singular: bool) -> Self {
        let digits = if is_singular { vec![grundy ^ 1, grundy ^ 2, grundy] } else { vec![grundy, grundy ^ 2] };
        Self { grundy, digits }
    }

    /// Needs at least one option. Once the options' digits alternate, a digit that repeats shows that these do too.
    fn of_options(options: &[&Self]) -> Self {
        let settled = options.iter().map(|option| option.digits.len()).max().unwrap_or(0);
        let mut digits: Vec<u64> = Vec::new();
        let repeats = |digits: &[u64]| matches!(digits, [.., a, _, b] if a == b);
        while digits.len() <= settled || !repeats(&digits) {
            let in_a_heap = digits.last().into_iter().flat_map(|&last| [last, last ^ 1]);
            digits.push(mex(options.iter().map(|option| option.digit(digits.len())).chain(in_a_heap)));
        }
        while repeats(&digits) {
            digits.pop();
        }
        Self { grundy: mex(options.iter().map(|option| option.grundy)), digits }
    }
}

/// The genus of a game. That of a sum of tame games is found at any size.
///
/// ```
/// let genus = impartial::genus(&"kayles(5)".parse()?, &Default::default())?;
/// assert_eq!((genus.grundy(), genus.digit(0), genus.to_string().as_str()), (4, 1, "4^146"));
/// # Ok::<(), impartial::Error>(())
/// ```
pub fn genus(game: &Game, budget: &Budget) -> Result<Genus> {
    if let Some(mut valuer) = if_tame(game, budget)? {
        let is_singular = valuer.is_singular(&game.parts)?;
        return Ok(Genus::tame(valuer.of_game(game)?, is_singular));
    }
    let tree = Tree::of(&game.parts, budget)?;
    let (forms, simplified) = Forms::of(&tree, budget)?;
    let budget = &budget.without_memory(tree.bytes + forms.bytes());
    let options = |sum: &Sum, visit: Visit<'_>| match forms.is_singular(sum) {
        Some(_) => Ok(()),
        None => forms.moves(sum).try_for_each(|next| visit(Forms::after(sum, next))),
    };
    let value = |sum: &Sum, options: &[&Genus]| match forms.is_singular(sum) {
        Some(is_singular) => Genus::tame(forms.grundy(sum), is_singular),
        None => Genus::of_options(options),
    };
    let start = Forms::translate(&tree.roots, &simplified);
    Ok(reachable::evaluate([start.clone()], options, value, budget)?[&start].clone())
}

/// A game with its genus. The JSON keys are the command line's.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct GenusOf {
    /// The game.
    #[serde(serialize_with = "json::text")]
    pub position: Game,
    /// Its genus.
    #[serde(serialize_with = "json::text")]
    pub genus: Genus,
}

impl GenusOf {
    /// What [`genus`] finds, beside the game.
    pub fn find(game: &Game, budget: &Budget) -> Result<Self> {
        Ok(Self { position: game.clone(), genus: genus(game, budget)? })
    }
}

impl fmt::Display for Genus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}^", self.grundy)?;
        self.digits.iter().try_for_each(|&digit| if digit > 9 { write!(f, "({digit})") } else { write!(f, "{digit}") })
    }
}
