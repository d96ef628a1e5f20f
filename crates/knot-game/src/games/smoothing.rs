//! The smoothing game (Henrich and Johnson): smooth the crossings of a connected shadow, either way.

use knot_core::{Link, Move};
use num_bigint::BigUint;
use solver_support::{Budget, Error, ErrorKind, Result};

use super::rules::board;
use super::{Endings, Proof, Role, Rules, Site, Terms, winners};
use crate::Solver;

pub(super) const TERMS: Terms = Terms::new(
    "smoothing",
    ["Knot", "Link"],
    "Take turns smoothing crossings. Knot wins if one circle is left, and otherwise Link.",
)
.with_moves(
    "crossing",
    ["A", "B"],
    "A move is an open crossing and a smoothing, such as 3A or 3B. At Pre[a,b,c,d], A joins a to b and c to d.",
);

/// A drawn link, in which a crossing resolved `+` stands for one smoothed A, and `-` for B.
pub(super) struct Smoothing(Link);

impl Smoothing {
    pub(super) fn new(link: &Link) -> Result<Self> {
        let diagram = link.to_diagram()?;
        if diagram.precrossings() < diagram.crossings() {
            return Err(Error::new(
                ErrorKind::NotAPosition,
                "the smoothing game is played on a shadow, and this has resolved crossings",
            )
            .with_help("`shadow(…)` forgets over and under"));
        }
        if !diagram.map().is_connected() {
            return Err(Error::new(
                ErrorKind::NotAPosition,
                "this shadow is disconnected, so no smoothing leaves one circle",
            ));
        }
        Ok(Self(diagram.into()))
    }
}

impl Rules for Smoothing {
    fn terms(&self) -> Terms {
        TERMS
    }

    fn sites(&self, budget: &Budget) -> Result<Vec<Site>> {
        Site::of_link(&self.0, budget)
    }

    fn after(&self, moves: &[Move]) -> Result<Box<dyn Rules>> {
        Ok(Box::new(Self(self.0.play_all(moves)?)))
    }

    fn endings(&self, budget: &Budget) -> Result<Endings> {
        board(self.0.to_diagram()?.single_circles(budget)?).map(Endings::exactly)
    }

    fn proof(&self, first: Role, _: &Solver, budget: &Budget) -> Result<Option<Proof>> {
        // The two smoothings of the last crossing leave numbers of circles that differ by one.
        if winners::last_mover(first, &self.0.precrossings()) == Some(Role::Spoiler) {
            return Ok(Some(Proof::by_theorem(Role::Spoiler, "moving last")));
        }
        let enough: u32 = if first == Role::Spoiler { 3 } else { 4 };
        let is_long = self.regions(budget)?.iter().any(|open| *open >= enough.into());
        Ok(is_long.then(|| Proof::by_theorem(Role::Spoiler, "cutting across one twist region twice")))
    }

    fn tallies(&self, budget: &Budget) -> Result<Vec<(&'static str, BigUint)>> {
        Ok(vec![("single_circles", self.0.to_diagram()?.single_circles(budget)?.count(budget)?)])
    }

    fn result(&self, _: &Budget) -> Result<Option<String>> {
        Ok(Some(match self.0.to_diagram()?.circles_when_smoothed() {
            1 => "one circle".to_owned(),
            several => format!("{several} circles"),
        }))
    }
}
