//! Steps on a list of twist regions.
//!
//! A join or a kink keeps the size of every resolution's continuant K, since K(…, a, 0, b, …) = K(…, a + b, …),
//! K(±1, a, …) = ±K(a ± 1, …) and K(0, a, …) = K(…), and K is the same read from either end.

use std::collections::BTreeMap;

use knot_core::Region;
use num_traits::{One, Zero};

use super::remains::{Checked, Remains, require};
use crate::game::Shape;
use crate::{Step, Theorem};

pub(super) struct List {
    sites: usize,
    regions: BTreeMap<usize, Region>,
}

impl List {
    pub(super) fn new(regions: &[Region]) -> Self {
        Self { sites: regions.len(), regions: regions.iter().cloned().enumerate().collect() }
    }

    fn neighbours(&self, site: usize) -> impl Iterator<Item = usize> {
        let (before, after) = (self.regions.range(..site).next_back(), self.regions.range(site + 1..).next());
        before.into_iter().chain(after).map(|(&neighbour, _)| neighbour)
    }

    fn is_at_an_end(&self, site: usize) -> bool {
        self.neighbours(site).count() < 2
    }

    fn is_empty(&self, site: usize) -> bool {
        self.regions[&site].crossings().is_zero()
    }

    fn is_one_crossing(&self, site: usize) -> bool {
        self.regions[&site].crossings().is_one()
    }

    fn remove_kink(&mut self, site: usize) -> Checked {
        let empty_end = self.neighbours(site).find(|&next| self.is_empty(next) && self.is_at_an_end(next));
        match empty_end {
            Some(end) => drop(self.regions.remove(&end)),
            None if self.regions.len() == 1 && self.is_one_crossing(site) => {}
            None => return Err(format!("{} is not made of kinks", self.name(site))),
        }
        self.regions.remove(&site);
        Ok(())
    }

    fn join(&mut self, site: usize, into: usize) -> Checked {
        require(site != into, "it names a region twice")?;
        let touches_into = |other: usize| self.neighbours(other).any(|next| next == into);
        let gap = self.neighbours(site).find(|&next| self.is_empty(next) && touches_into(next));
        match gap {
            Some(gap) => drop(self.regions.remove(&gap)),
            None if touches_into(site) && self.is_at_an_end(site) && self.is_one_crossing(site) => {}
            None => return Err(format!("{} doesn't twist the same strands as {}", self.name(site), self.name(into))),
        }
        let region = self.regions.remove(&site).expect("the site was checked");
        self.regions.entry(into).and_modify(|grown| *grown += region);
        Ok(())
    }

    /// Johnson's Definition 4.
    fn is_odd_even(&self) -> bool {
        let is_shadow = |region: &Region| region.twists().is_zero() && !region.precrossings().is_zero();
        let mut odd = self.regions.iter().filter(|(_, region)| region.precrossings().bit(0));
        self.regions.values().all(is_shadow)
            && odd.next().is_some_and(|(&site, _)| self.is_at_an_end(site))
            && odd.next().is_none()
    }
}

impl Remains for List {
    fn noun(&self) -> &'static str {
        "region"
    }

    fn theorem(&self) -> Theorem {
        Theorem::TwoBridge
    }

    fn sites(&self) -> usize {
        self.sites
    }

    fn has(&self, site: usize) -> bool {
        self.regions.contains_key(&site)
    }

    fn apply(&mut self, step: &Step) -> Checked {
        match *step {
            Step::Kink(site) => self.remove_kink(self.site(site)?)?,
            Step::Join { region, into } => self.join(self.site(region)?, self.site(into)?)?,
            Step::Shorten { region, ref pairs } => {
                let site = self.site(region)?;
                let (old, taken) = (&self.regions[&site], pairs * 2u32);
                if *old.precrossings() < taken {
                    return Err(format!("{} has too few precrossings", self.name(site)));
                }
                self.regions.insert(site, Region::new(old.twists().clone(), old.precrossings() - taken));
            }
            Step::OddEvenList => {
                require(self.is_odd_even(), "what remains is not an odd-even shadow")?;
                self.regions.clear();
            }
            Step::Twins(_) | Step::Cancel(..) | Step::OddEven { .. } => {
                return Err("it is a step for a diagram, and this is a list of twist regions".into());
            }
        }
        Ok(())
    }

    fn cut(&self, owners: &[Option<usize>], count: usize) -> Checked<Vec<Shape>> {
        if count == 0 {
            return Ok(Vec::new());
        }
        let is_whole = self.regions.keys().all(|&site| owners[site] == Some(0));
        require(is_whole, "a part is not a connected summand: it must hold all that remains of the list")?;
        Ok(vec![Shape::List(self.regions.values().cloned().collect())])
    }
}
