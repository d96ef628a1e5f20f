//! The linking game (Giambrone and Murphy): resolve the precrossings of a link of two components.
//!
//! The manual's page on these games proves what [`Linking::proof`] uses.

use std::fmt;
use std::str::FromStr;

use knot_core::{Link, LinkCore, Move, Position, Rational, ResolutionTable, Splitting, Summand};
use num_bigint::BigUint;
use solver_support::{Budget, Error, Limit, Result};

use super::rules::board;
use super::{Board, Endings, Proof, Role, Rules, Site, Terms, winners};
use crate::oracle::{self, Asking};
use crate::{Basis, Method, Solver};

const PLAYERS: [&str; 2] = ["the Unlinker", "the Linker"];

/// What the Unlinker wants.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Two unknots that come apart.
    #[default]
    Unlink,
    /// Any two knots that come apart.
    Split,
}

impl Goal {
    /// Every goal.
    pub const ALL: &[Self] = &[Self::Unlink, Self::Split];

    pub(super) const fn terms(self) -> Terms {
        let aim = match self {
            Self::Unlink => {
                "Take turns resolving crossings. The Unlinker wins if the unlink comes out, and otherwise the Linker."
            }
            Self::Split => {
                "Take turns resolving crossings. The Unlinker wins if the two components come apart, and otherwise the Linker."
            }
        };
        Terms::new("linking", PLAYERS, aim)
    }
}

/// `unlink` or `split`.
impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::Unlink { "unlink" } else { "split" })
    }
}

impl FromStr for Goal {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let known = Self::ALL.iter().copied().find(|goal| goal.to_string().eq_ignore_ascii_case(text.trim()));
        known.ok_or_else(|| Error::input(format!("`{text:.40}` is not a goal: use unlink or split")))
    }
}

pub(super) struct Linking {
    link: Link,
    goal: Goal,
}

impl Linking {
    pub(super) fn new(link: &Link, goal: Goal) -> Result<Self> {
        link.require_two_components().map(|()| Self { link: link.clone(), goal })
    }

    /// The Linker wins if he can keep the signs of the crossings between the components from adding up to 0.
    fn by_linking_number(&self, first: Role) -> Result<Option<Proof>> {
        let linking = self.link.linking()?;
        let is_last = winners::last_mover(first, &self.link.precrossings()) == Some(Role::Spoiler);
        let wins = match linking.balance.bits() {
            2.. => true,
            1 if first == Role::Spoiler => true,
            _ => is_last && linking.open.bits() >= 2,
        };
        Ok(wins.then(|| Proof::by_theorem(Role::Spoiler, "keeping the linking number from 0")))
    }

    /// Components that don't meet are split whatever is played, and the unlink just when their sum is the unknot.
    fn when_apart(&self, has_spare_move: bool, first: Role, solver: &Solver, budget: &Budget) -> Result<Option<Proof>> {
        let diagram = self.link.as_regions().is_none().then(|| self.link.to_diagram()).transpose()?;
        let Some(apart) = diagram.filter(|diagram| !diagram.map().is_connected()) else { return Ok(None) };
        if self.goal == Goal::Split {
            return Ok(Some(Proof::by_theorem(Role::Seeker, "the components not meeting")));
        }
        let kink = has_spare_move.then(|| Rational::kink().into());
        let solution = solver.solve(&apart.knots().map(Summand::from).chain(kink).collect::<Position>(), budget)?;
        let winner =
            if first == Role::Seeker { solution.outcome.unknotter_first } else { solution.outcome.knotter_first };
        let reason = "the knot game on the sum of the components, which don't meet".to_owned();
        Ok(Some(Proof { winner: oracle::role(winner), method: solution.grounds.method, reason }))
    }

    /// Who wins the core, with the same player moving last.
    fn by_core(&self, first: Role, solver: &Solver, budget: &Budget) -> Result<Option<Proof>> {
        let LinkCore { link, has_spare_move, .. } = self.link.core(budget)?;
        if link.precrossings() == self.link.precrossings() {
            return Ok(None);
        }
        let core = Self { link, goal: self.goal };
        let proof = match core.when_apart(has_spare_move, first, solver, budget)? {
            Some(proof) => Some(proof),
            None => {
                winners::require_playable(&core.regions(budget)?, "the core", solver)?;
                let asking = if has_spare_move { Asking::OutcomesBesideKink } else { Asking::Outcomes };
                winners::by_play(&core, (asking, &[(None, first)]), solver, budget)?.remove(0)
            }
        };
        let reason = match core.link.precrossings() {
            open if open.bits() == 0 => "reduction to a core with no precrossing".to_owned(),
            open => format!("reduction to a core of {open} precrossings, and play on that"),
        };
        Ok(proof.map(|proof| Proof { method: Basis::Reduction, reason, ..proof }))
    }
}

impl Rules for Linking {
    fn terms(&self) -> Terms {
        self.goal.terms()
    }

    fn sites(&self, budget: &Budget) -> Result<Vec<Site>> {
        Site::of_link(&self.link, budget)
    }

    fn after(&self, moves: &[Move]) -> Result<Box<dyn Rules>> {
        Ok(Box::new(Self { link: self.link.play_all(moves)?, goal: self.goal }))
    }

    fn endings(&self, budget: &Budget) -> Result<Endings> {
        let verdicts = self.link.verdicts(budget)?;
        let wanted = if self.goal == Goal::Unlink { verdicts.unlinks } else { verdicts.split };
        let possible = wanted.words().iter().zip(verdicts.undecided.words()).map(|(sure, perhaps)| sure | perhaps);
        let possible = Board::new(wanted.regions().to_vec(), possible.collect())?;
        Ok(Endings::between(board(wanted)?, possible))
    }

    fn regions(&self, budget: &Budget) -> Result<Vec<BigUint>> {
        self.link.open_regions(budget)
    }

    fn rough_endings(&self, budget: &Budget) -> Result<Option<Board>> {
        self.link.possibly_split(budget)?.map(board).transpose()
    }

    fn proof(&self, first: Role, solver: &Solver, budget: &Budget) -> Result<Option<Proof>> {
        if let Some(proof) = self.by_linking_number(first)? {
            return Ok(Some(proof));
        }
        if let Some(proof) = self.when_apart(false, first, solver, budget)? {
            return Ok(Some(proof));
        }
        if solver.method == Method::Theorem {
            return Ok(None);
        }
        // The last mover's win carries over from the core, by cancelling. So does the Linker's, by the twist lemma.
        let is_unlinker_last = winners::last_mover(first, &self.link.precrossings()) == Some(Role::Seeker);
        Ok(self.by_core(first, solver, budget)?.filter(|proof| is_unlinker_last || proof.winner == Role::Spoiler))
    }

    fn tallies(&self, budget: &Budget) -> Result<Vec<(&'static str, BigUint)>> {
        let verdicts = self.link.verdicts(budget)?;
        let count = |table: &ResolutionTable| table.count(budget);
        match count(&verdicts.undecided)? {
            none if none.bits() == 0 => {
                Ok(vec![("unlinks", count(&verdicts.unlinks)?), ("split", count(&verdicts.split)?)])
            }
            some => {
                let message = format!(
                    "it is not known whether {some} resolutions are split; {} others are",
                    count(&verdicts.split)?
                );
                Err(Error::limit(Limit::Effort, message))
            }
        }
    }

    fn result(&self, budget: &Budget) -> Result<Option<String>> {
        let number = self.link.linking()?.balance.magnitude() / 2u32;
        Ok(match self.link.splitting(budget)? {
            Splitting::Unlink => Some("the unlink".to_owned()),
            Splitting::Split => Some("a split link with a knotted component".to_owned()),
            Splitting::Linked => Some(format!("a link that doesn't come apart, with linking number {number}")),
            _ => None,
        })
    }
}
