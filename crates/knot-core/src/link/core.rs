//! Phony Reidemeister moves on a link, down to its core.
//!
//! Twins are taken out where they stand, without the flype that would bring them together. That gives a mutant of the
//! true result. It has the same double branched cover, and so is split, or the unlink, just when that is.

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::{One, Zero};
use rustc_hash::FxHashMap;
use solver_support::{Budget, Result};

use super::position::Form;
use super::{Link, LinkDiagram};
use crate::diagram::Graph;
use crate::network::Network;
use crate::{Region, Tangle, pace};

/// What is left of a link without its kinks, its twins and its resolved crossings that cancel.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LinkCore {
    /// What is left.
    pub link: Link,
    /// Whether an odd number of precrossings went, which is as good as one unresolved kink.
    pub has_spare_move: bool,
}

impl Link {
    /// The core. Twist regions take linear time, and a diagram at most quadratic time.
    ///
    /// ```
    /// # use knot_core::Link;
    /// let core = "[(1000),(1),(1000)]".parse::<Link>()?.core(&Default::default())?;
    /// assert_eq!((core.link.to_string().as_str(), core.has_spare_move), ("[0]", true));
    /// # Ok::<(), knot_core::Error>(())
    /// ```
    pub fn core(&self, budget: &Budget) -> Result<LinkCore> {
        let link: Self = match &self.now {
            Form::Regions(tangle) => core_of_regions(tangle, budget)?.into(),
            Form::Drawn(diagram) => core_of_diagram(diagram, budget)?.into(),
        };
        Ok(LinkCore { has_spare_move: (self.precrossings() - link.precrossings()).is_odd(), link })
    }
}

fn core_of_regions(tangle: &Tangle, budget: &Budget) -> Result<Tangle> {
    let mut regions = tangle.regions().to_vec();
    // Each pass works at the front, and turns the list round. A list and its reverse close to the same link.
    for _ in 0..2 {
        let mut kept: Vec<Region> = Vec::with_capacity(regions.len());
        for (step, mut next) in regions.into_iter().enumerate() {
            pace::tick(step, budget)?;
            match &kept[..] {
                // The region after an empty first one is all kinks.
                [first] if first.is_empty() => {
                    kept.clear();
                    continue;
                }
                [first] if first.is_one_crossing() => next += kept.remove(0),
                [.., _, last] if last.is_empty() => {
                    kept.pop();
                    next += kept.pop().unwrap_or_default();
                }
                _ => {}
            }
            let open = if next.precrossings().is_odd() { BigUint::one() } else { BigUint::zero() };
            kept.push(Region::new(next.twists().clone(), open));
        }
        regions = kept.into_iter().rev().collect();
    }
    Ok(regions.into_iter().collect())
}

fn core_of_diagram(diagram: &LinkDiagram, budget: &Budget) -> Result<LinkDiagram> {
    pace::admit(diagram.crossings(), Network::BYTES_PER_CROSSING, "finding the core", budget)?;
    let mut core = diagram.clone();
    loop {
        let mut graph = core.graph();
        remove_kinks_and_twins(&mut graph, budget)?;
        if graph.remaining() == core.crossings() {
            return Ok(core);
        }
        core = LinkDiagram::from_graph(&graph, diagram.components());
    }
}

/// One pass. The faces are those at its start: removing some crossings leaves other twins twins, and kinks kinks.
fn remove_kinks_and_twins(graph: &mut Graph, budget: &Budget) -> Result<()> {
    budget.check()?;
    let (faces, mut waiting) = (graph.faces(), FxHashMap::default());
    for corner in (0..graph.capacity()).flat_map(|crossing| [4 * crossing, 4 * crossing + 1]) {
        if !graph.has(corner / 4) {
            continue;
        }
        let [a, b] = [corner, corner + 2].map(|corner| faces.at(corner));
        if a == b {
            graph.cap(corner);
            continue;
        }
        let (between, level) = ((a.min(b), a.max(b)), graph.is_over(corner));
        match waiting.remove(&(between, level.map(|is_over| !is_over))).filter(|twin| graph.has(twin / 4)) {
            Some(twin) => [twin, corner].into_iter().for_each(|corner| graph.cap(corner)),
            None => _ = waiting.insert((between, level), corner),
        }
    }
    Ok(())
}
