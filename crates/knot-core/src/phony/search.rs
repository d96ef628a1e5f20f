//! Looking for a reduct with a summand that the caller wants.
//!
//! The route matters: the wrong twins can take with them all that made a diagram hard to unknot. So the search takes
//! a share of the twins at a time, lets the caller judge each summand that is left, and backs up to try other twins
//! when none has a prospect. The shares make a descent take near-linear time.

use num_traits::ToPrimitive;
use solver_support::{Budget, Result};

use super::route::{self, Route};
use super::{Part, Reduct};
use crate::Summand;

/// A longer twist region is cut to this length at once, before any twins are chosen at random.
const LONG_REGION: usize = 64;

/// How many random routes are tried from one summand.
const ROUTES: usize = 12;

/// The search stops once it has looked at the start's sites this many times over, and `SPARE_SITES` more.
const PASSES: usize = 64;
const SPARE_SITES: usize = 20_000;

/// What a caller makes of a summand that a search has reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Prospect {
    /// It is what was wanted.
    Found,
    /// One of its reducts may be.
    Open,
    /// None of its reducts is.
    Barren,
    /// The search is to stop.
    Abandoned,
}

impl Part {
    /// A reduct whose first part `judge` accepts, if a short, repeatable search finds one.
    pub fn find_reduct(
        &self,
        judge: &mut dyn FnMut(&Summand) -> Result<Prospect>,
        budget: &Budget,
    ) -> Result<Option<Reduct>> {
        self.find_part(&mut |part| judge(part.summand()), budget)
    }

    /// [`Part::find_reduct`], with a judge who sees each whole part, and so shares its [pieces](Part::pieces).
    pub fn find_part(
        &self,
        judge: &mut dyn FnMut(&Part) -> Result<Prospect>,
        budget: &Budget,
    ) -> Result<Option<Reduct>> {
        let sites_left = PASSES * self.sites.len() + SPARE_SITES;
        Search { judge, budget, sites_left, routes_tried: 0 }.descend(self.tidied(budget)?)
    }
}

struct Search<'a> {
    judge: &'a mut dyn FnMut(&Part) -> Result<Prospect>,
    budget: &'a Budget,
    sites_left: usize,
    routes_tried: u64,
}

impl Search<'_> {
    /// Extends `reduct` until its first part is accepted.
    fn descend(&mut self, mut reduct: Reduct) -> Result<Option<Reduct>> {
        reduct.parts.sort_by_key(|part| part.sites.len());
        for index in 0..reduct.parts.len() {
            if self.sites_left == 0 {
                break;
            }
            self.budget.check()?;
            let found = match (self.judge)(&reduct.parts[index])? {
                Prospect::Found => {
                    reduct.parts.swap(0, index);
                    return Ok(Some(reduct));
                }
                Prospect::Open => self.try_routes(&reduct.parts[index])?,
                Prospect::Barren => None,
                Prospect::Abandoned => {
                    self.sites_left = 0;
                    None
                }
            };
            if let Some(Reduct { steps, mut parts }) = found {
                reduct.parts.swap_remove(index);
                reduct.steps.extend(steps);
                parts.append(&mut reduct.parts);
                return Ok(Some(Reduct { steps: reduct.steps, parts }));
            }
        }
        Ok(None)
    }

    fn try_routes(&mut self, part: &Part) -> Result<Option<Reduct>> {
        let regions = part.pieces_within(self.budget)?.flat_map(|piece| piece.open_regions());
        let longest = regions.map(|open| open.to_usize().unwrap_or(usize::MAX)).max().unwrap_or(0);
        // Shortening long regions keeps the diagram's shape. A shadow needs no room to undo resolved twists.
        let is_shadow = part.summand().crossings() == part.summand().precrossings();
        let keep = if is_shadow { 2 } else { (longest / 4 * 3).min(longest.saturating_sub(2)).clamp(2, LONG_REGION) };
        if longest >= keep + 2
            && let Some(found) = self.follow(part, Route::Cap(keep))?
        {
            return Ok(Some(found));
        }
        if !(2..=LONG_REGION + 1).contains(&longest) {
            return Ok(None);
        }
        let precrossings = part.summand().precrossings().to_usize().unwrap_or(usize::MAX);
        for attempt in 0..ROUTES {
            // Half of the precrossings go at first, and a smaller share after each failure.
            let goal = precrossings - (precrossings / (2 + attempt)).max(1);
            self.routes_tried += 1;
            if let Some(found) = self.follow(part, Route::Random { goal, seed: self.routes_tried })? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    fn follow(&mut self, part: &Part, route: Route) -> Result<Option<Reduct>> {
        self.sites_left = self.sites_left.saturating_sub(part.sites.len());
        if self.sites_left == 0 {
            return Ok(None);
        }
        let reduct = route::follow(part, route, self.budget)?;
        // Twins that only Reidemeister 3 moves would bring together are out of reach.
        if reduct.steps.is_empty() { Ok(None) } else { self.descend(reduct) }
    }
}
