//! Phony Reidemeister moves on any pseudodiagram, down to its core.
//!
//! *Twins* are two precrossings of one twist region, up to flypes. Taking them away is a phony Reidemeister 2 move, and
//! leaves what resolving them opposite ways would. Kinks and resolved crossings that cancel go too, and what is left
//! falls into connected summands. Any such result is a *reduct*; the *core* is the one with no twins left.
//!
//! `planar` and `list` make the moves on the two kinds of summand, `route` chooses among them, and `search` looks for a
//! reduct that its caller wants. `docs/reduction.md` says what this proves about the game.

mod check;
mod list;
mod part;
mod planar;
mod route;
mod search;
mod shadow;
mod smoothing;
mod surgery;

pub use check::check_phony_moves;
pub use part::{OddEven, Part, PhonyStep, Reduct};
pub use search::Prospect;
pub use shadow::{PhonyMove, PhonyPath, PhonyReduction, Proved, reduce_diagram};
use solver_support::{Budget, Result};

use self::route::Route;
use self::smoothing::Smoothing;
use crate::{Diagram, Summand};

impl Part {
    /// Makes every move, in near-linear time.
    pub fn core(&self, budget: &Budget) -> Result<Reduct> {
        route::follow(self, Route::Cap(0), budget)
    }

    /// Makes every move that keeps the game, apart from its spare moves. The twins stay.
    pub fn tidied(&self, budget: &Budget) -> Result<Reduct> {
        route::follow(self, Route::Stay, budget)
    }

    /// The proof that this, a summand of a reduct, is an odd-even shadow up to flypes, if it is one.
    pub fn odd_even(&self, budget: &Budget) -> Result<Option<OddEven>> {
        match self.summand() {
            Summand::Rational(list) => {
                let odd_end = if list.regions().first().is_some_and(|first| first.is_odd()) {
                    self.sites.first()
                } else {
                    self.sites.last()
                };
                Ok(odd_end.filter(|_| list.is_odd_even()).map(|&survivor| OddEven { survivor, steps: Vec::new() }))
            }
            Summand::Diagram(diagram) if diagram.is_shadow() => {
                planar::Planar::new(diagram, &self.sites, budget)?.peel_odd_even()
            }
            Summand::Diagram(_) => Ok(None),
        }
    }
}

impl Reduct {
    /// The whole diagram after each step, and the number that each of its crossings has in `start`. The steps must be
    /// those of `start` as a [`Part`]. Each takes linear time.
    pub fn stages(&self, start: &Diagram) -> impl Iterator<Item = (Diagram, Vec<usize>)> {
        let mut smoothing = Smoothing::of(start);
        self.steps.iter().map(move |step| {
            match step {
                PhonyStep::Kink(only) => smoothing.remove(&[*only]),
                PhonyStep::Twins(twins) => smoothing.remove(twins),
                PhonyStep::Cancel(a, b) => smoothing.remove(&[*a, *b]),
                PhonyStep::Shorten { .. } | PhonyStep::Join { .. } => {}
            }
            smoothing.graph.to_diagram()
        })
    }
}
