//! When two games can stand for each other in every sum.

use serde::Serialize;
use solver_support::{Budget, Error, Result, json};

use crate::limits::is_too_large;
use crate::misere::{self, Spelling};
use crate::rulesets::Nim;
use crate::{Game, Outcome, Play, grundy, solve};

/// Whether two games are equivalent, and if not, what tells them apart.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Equivalence {
    /// The first game.
    #[serde(serialize_with = "json::text")]
    pub a: Game,
    /// The second game.
    #[serde(serialize_with = "json::text")]
    pub b: Game,
    /// The convention.
    pub play: Play,
    /// Whether A + H and B + H have the same outcome for every game H.
    pub equivalent: bool,
    /// If not, such an H, as text that reads back.
    pub witness: Option<String>,
    /// The outcomes of A + H and of B + H, found by solving those sums.
    pub outcomes: Option<[Outcome; 2]>,
}

/// The simplest game that is equivalent to a given one.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Canonical {
    /// The game given.
    #[serde(serialize_with = "json::text")]
    pub position: Game,
    /// The convention.
    pub play: Play,
    /// The simplest game, as text that reads back. Equivalent games have the same text.
    pub form: String,
}

/// In normal play a Nim heap; in misère play the game with all its reversible moves pruned (Conway).
///
/// ```
/// let simplest = impartial::canonical(&"nim(1,2)".parse()?, impartial::Play::Misere, &Default::default())?;
/// assert_eq!(simplest.form, "*3");
/// # Ok::<(), impartial::Error>(())
/// ```
pub fn canonical(game: &Game, play: Play, budget: &Budget) -> Result<Canonical> {
    spelled(game, play, Spelling::Braces, budget)
}

/// The same form, with a name for each subgame that occurs twice. [`canonical`] does this only past 16 MiB of braces.
///
/// ```
/// let game = "{{*2},{{*2}}}".parse()?;
/// let simplest = impartial::canonical_shared(&game, impartial::Play::Misere, &Default::default())?;
/// assert_eq!(simplest.form, "let(g1={*2}; {g1,{g1}})");
/// # Ok::<(), impartial::Error>(())
/// ```
pub fn canonical_shared(game: &Game, play: Play, budget: &Budget) -> Result<Canonical> {
    spelled(game, play, Spelling::Shared, budget)
}

fn spelled(game: &Game, play: Play, spelling: Spelling, budget: &Budget) -> Result<Canonical> {
    let form = match play {
        Play::Normal => format!("*{}", grundy(game, budget)?),
        Play::Misere => misere::canonical(game, spelling, budget)?,
    };
    Ok(Canonical { position: game.clone(), play, form })
}

/// Compares two games. A witness is checked before it is returned.
///
/// ```
/// use impartial::{Budget, Play, equivalence};
///
/// let (a, b) = ("nim(2,2)".parse()?, "*0".parse()?);
/// assert!(equivalence(&a, &b, Play::Normal, &Budget::default())?.equivalent);
/// assert!(!equivalence(&a, &b, Play::Misere, &Budget::default())?.equivalent);
/// # Ok::<(), impartial::Error>(())
/// ```
pub fn equivalence(a: &Game, b: &Game, play: Play, budget: &Budget) -> Result<Equivalence> {
    let outcomes_beside = |witness: &Game| -> Result<[Outcome; 2]> {
        let outcome = |game: &Game| Ok::<_, Error>(solve(&(game.clone() + witness.clone()), play, 0, budget)?.outcome);
        Ok([outcome(a)?, outcome(b)?])
    };
    let told_apart_by = |witness: &Game| {
        Ok(Some(outcomes_beside(witness)?).filter(|[a, b]| a != b).map(|outcomes| (witness.to_string(), outcomes)))
    };
    let difference = match play {
        Play::Normal if solve(&(a.clone() + b.clone()), play, 0, budget)?.outcome == Outcome::P => None,
        Play::Normal => Some(told_apart_by(a)?.ok_or_else(|| Error::failed("the witness failed its check"))?),
        Play::Misere if a == b => None,
        Play::Misere => {
            // These are short to read, and settle many games whose canonical forms are past the limit.
            let heaps = (0..4).map(|size| Game::single(Nim::star(size)));
            let easy = heaps.chain([a.clone(), b.clone()]).map(|witness| told_apart_by(&witness));
            let mut easy = easy.take_while(|result: &Result<_>| !result.as_ref().is_err_and(is_too_large));
            match easy.find_map(Result::transpose) {
                Some(difference) => Some(difference?),
                None => misere::difference(a, b, budget)?,
            }
        }
    };
    let (witness, outcomes) = difference.unzip();
    Ok(Equivalence { a: a.clone(), b: b.clone(), play, equivalent: witness.is_none(), witness, outcomes })
}
