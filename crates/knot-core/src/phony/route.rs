//! The orders in which twins are taken away, for either kind of summand.

use solver_support::{Budget, Result};

use super::list::List;
use super::planar::Planar;
use super::surgery::Surgery;
use super::{Part, Reduct};
use crate::Summand;

#[derive(Clone, Copy)]
pub(super) enum Route {
    /// Takes no twins.
    Stay,
    /// Shortens every region to this many precrossings or one more, and again whenever regions merge.
    Cap(usize),
    /// Takes twins at random until at most `goal` precrossings are left.
    Random { goal: usize, seed: u64 },
}

pub(super) fn follow(part: &Part, route: Route, budget: &Budget) -> Result<Reduct> {
    match part.summand() {
        Summand::Rational(list) => operate(List::new(list, &part.sites, budget)?, route),
        Summand::Diagram(diagram) => operate(Planar::new(diagram, &part.sites, budget)?, route),
    }
}

fn operate(mut surgery: impl Surgery, route: Route) -> Result<Reduct> {
    match route {
        Route::Stay => {}
        Route::Cap(keep) => {
            while let Some(region) = surgery.candidates().pop() {
                if surgery.open(region) >= keep + 2 {
                    surgery.shorten(region, keep)?;
                }
            }
        }
        Route::Random { goal, seed } => {
            let mut random = fastrand::Rng::with_seed(seed);
            while surgery.precrossings() > goal && !surgery.candidates().is_empty() {
                // Drawn as 32 bits, so that every machine takes the same route.
                let index = random.u32(..surgery.candidates().len() as u32) as usize;
                let region = surgery.candidates()[index];
                match surgery.open(region) {
                    0 | 1 => drop(surgery.candidates().swap_remove(index)),
                    open => surgery.shorten(region, open - 2)?,
                }
            }
        }
    }
    Ok(surgery.finish())
}
