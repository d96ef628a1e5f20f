//! What the steps so far have left of one summand, whether it is a diagram or a list.

use crate::game::Shape;
use crate::{Step, Theorem};

/// A value, or why the certificate is false.
pub(super) type Checked<T = ()> = Result<T, String>;

pub(super) fn require(condition: bool, fault: &str) -> Checked {
    if condition { Ok(()) } else { Err(fault.to_owned()) }
}

pub(super) trait Remains {
    /// `crossing` or `region`.
    fn noun(&self) -> &'static str;

    /// The fact about knots that makes the steps sound.
    fn theorem(&self) -> Theorem;

    /// How many sites there were at the start.
    fn sites(&self) -> usize;

    /// Whether one of those is still there.
    fn has(&self, site: usize) -> bool;

    fn apply(&mut self, step: &Step) -> Checked;

    /// The `count` parts, given the part that owns each site. Fails unless each is a connected summand.
    fn cut(&self, owners: &[Option<usize>], count: usize) -> Checked<Vec<Shape>>;

    /// Messages count from 1, as moves do.
    fn name(&self, site: usize) -> String {
        format!("{} {}", self.noun(), site as u64 + 1)
    }

    /// A site that a certificate names, which must still be there.
    fn site(&self, site: u32) -> Checked<usize> {
        match site as usize {
            site if site >= self.sites() => Err(format!("there is no {}", self.name(site))),
            site if !self.has(site) => Err(format!("{} is already gone", self.name(site))),
            site => Ok(site),
        }
    }

    /// The parts with these sites. If they `must_cover`, no other site may remain.
    fn parts(&self, parts: &[&[u32]], must_cover: bool) -> Checked<Vec<Shape>> {
        let mut owners = vec![None; self.sites()];
        for (part, sites) in parts.iter().enumerate() {
            require(!sites.is_empty() && sites.is_sorted(), "a part must list one site or more, in order")?;
            for &site in *sites {
                let site = self.site(site)?;
                if owners[site].replace(part).is_some() {
                    return Err(format!("{} is listed twice", self.name(site)));
                }
            }
        }
        match (0..self.sites()).find(|&site| must_cover && self.has(site) && owners[site].is_none()) {
            Some(site) => Err(format!("{} remains, and is in no small game", self.name(site))),
            None => self.cut(&owners, parts.len()),
        }
    }
}
