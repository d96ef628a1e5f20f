//! Phony moves on a diagram, whose twist regions are kept up to date as faces merge.
//!
//! A twist region is a bundle of parallel [axes](super::smoothing), filed under the two faces at its ends. When two
//! faces merge, the bundles at the smaller are filed again, so n crossings take O(n log n) steps in all.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;
use solver_support::{Budget, Result};

use super::smoothing::{Ends, Smoothing};
use super::surgery::Surgery;
use super::{OddEven, Part, PhonyStep, Reduct};
use crate::{Choice, Diagram};

/// The lists below, the steps, and the diagrams that are left.
const BYTES_PER_CROSSING: u64 = 400;

/// A bundle keeps its axes in three stacks, by how they twist.
const OPEN: usize = 0;
const POSITIVE: usize = 1;
const NEGATIVE: usize = 2;

/// A stack of numbers, linked through an array that many stacks share.
#[derive(Clone, Copy, Default)]
struct Stack {
    top: u32,
    length: u32,
}

impl Stack {
    fn push(&mut self, item: usize, links: &mut [u32]) {
        links[item] = self.top;
        *self = Self { top: item as u32, length: self.length + 1 };
    }

    fn pop(&mut self, links: &[u32]) -> Option<usize> {
        let item = self.top as usize;
        *self = Self { length: self.length.checked_sub(1)?, top: links[item] };
        Some(item)
    }
}

#[derive(Clone, Copy, Default)]
struct Bundle {
    axes: [Stack; 3],
    ends: Ends,
}

impl Bundle {
    fn size(&self) -> u32 {
        self.axes.iter().map(|stack| stack.length).sum()
    }

    fn is_kinks(&self) -> bool {
        self.ends.0 == self.ends.1
    }
}

pub(super) struct Planar<'a> {
    smoothing: Smoothing,
    /// Each is numbered as the axis that it began with.
    bundles: Vec<Bundle>,
    bundle_of_axis: Vec<u32>,
    axis_links: Vec<u32>,
    by_ends: FxHashMap<Ends, u32>,
    /// For each face, the bundles that end there, as `2 * bundle` or `2 * bundle + 1`. Some may be empty by now.
    at_face: Vec<Stack>,
    end_links: Vec<u32>,
    /// The bundles that may be kinks, or have crossings that cancel.
    unsettled: Vec<usize>,
    candidates: Vec<usize>,
    precrossings: usize,
    steps: Vec<PhonyStep>,
    sites: &'a [usize],
    budget: &'a Budget,
}

impl<'a> Planar<'a> {
    pub(super) fn new(diagram: &Diagram, sites: &'a [usize], budget: &'a Budget) -> Result<Self> {
        let axes = 2 * diagram.crossings();
        budget.require_memory(BYTES_PER_CROSSING * diagram.crossings() as u64, "the reduction")?;
        let mut planar = Self {
            smoothing: Smoothing::of(diagram),
            bundles: vec![Bundle::default(); axes],
            bundle_of_axis: (0..axes as u32).collect(),
            axis_links: vec![0; axes],
            by_ends: FxHashMap::with_capacity_and_hasher(axes, Default::default()),
            at_face: vec![Stack::default(); diagram.crossings() + 2],
            end_links: vec![0; 2 * axes],
            unsettled: Vec::new(),
            candidates: Vec::new(),
            precrossings: diagram.precrossings(),
            steps: Vec::new(),
            sites,
            budget,
        };
        for axis in 0..axes {
            planar.check_budget(axis)?;
            let twist = match diagram.choices()[axis / 2] {
                None => OPEN,
                Some(choice) if (choice == Choice::Plus) == axis.is_multiple_of(2) => POSITIVE,
                Some(_) => NEGATIVE,
            };
            planar.bundles[axis].axes[twist].push(axis, &mut planar.axis_links);
            let (a, b) = planar.smoothing.ends(axis);
            planar.at_face[a as usize].push(2 * axis, &mut planar.end_links);
            planar.at_face[b as usize].push(2 * axis + 1, &mut planar.end_links);
            planar.file(axis);
        }
        planar.settle()?;
        Ok(planar)
    }

    fn check_budget(&self, count: usize) -> Result<()> {
        if count % 4096 == 4095 { self.budget.check() } else { Ok(()) }
    }

    /// Files a bundle under its ends, where it may join another.
    fn file(&mut self, bundle: usize) {
        // The axis that gave the bundle its number may be gone, but its corners still name the faces.
        let ends = self.smoothing.ends(bundle);
        self.bundles[bundle].ends = ends;
        if self.bundles[bundle].is_kinks() {
            return self.unsettled.push(bundle);
        }
        let filed = match self.by_ends.entry(ends) {
            Entry::Vacant(place) => {
                place.insert(bundle as u32);
                return;
            }
            Entry::Occupied(place) => place.into_mut(),
        };
        let other = *filed as usize;
        let (small, large) =
            if self.bundles[bundle].size() <= self.bundles[other].size() { (bundle, other) } else { (other, bundle) };
        *filed = large as u32;
        for twist in [OPEN, POSITIVE, NEGATIVE] {
            while let Some(axis) = self.bundles[small].axes[twist].pop(&self.axis_links) {
                self.bundles[large].axes[twist].push(axis, &mut self.axis_links);
                self.bundle_of_axis[axis] = large as u32;
            }
        }
        if self.can_cancel(large) {
            self.unsettled.push(large);
        }
        if self.open(large) >= 2 && self.candidates.last() != Some(&large) {
            self.candidates.push(large);
        }
    }

    fn can_cancel(&self, bundle: usize) -> bool {
        [POSITIVE, NEGATIVE].iter().all(|&twist| self.bundles[bundle].axes[twist].length > 0)
    }

    /// Takes an axis out of a bundle, and unfiles the bundle if that empties it.
    fn take(&mut self, bundle: usize, twist: usize) -> Option<usize> {
        let axis = self.bundles[bundle].axes[twist].pop(&self.axis_links)?;
        if self.bundles[bundle].size() == 0 {
            self.by_ends.remove(&self.bundles[bundle].ends);
        }
        self.precrossings -= usize::from(twist == OPEN);
        Some(axis)
    }

    /// Smooths a kink or a pair, whose axes have been taken out of their bundle.
    fn remove(&mut self, axes: &[usize]) -> Result<()> {
        // In a knot no crossing has a twin along both axes, so each other axis is alone in its bundle.
        for &axis in axes {
            let across = &mut self.bundles[self.bundle_of_axis[axis ^ 1] as usize];
            debug_assert_eq!(across.size(), 1);
            self.by_ends.remove(&across.ends);
            *across = Bundle::default();
            self.smoothing.smooth(axis);
        }
        for &axis in axes {
            let (a, b) = self.smoothing.ends(axis ^ 1);
            self.merge_faces(a, b);
        }
        let remaining = self.smoothing.graph.remaining();
        (remaining..remaining + axes.len()).try_for_each(|count| self.check_budget(count))
    }

    fn merge_faces(&mut self, a: u32, b: u32) {
        let is_smaller = self.at_face[a as usize].length <= self.at_face[b as usize].length;
        let (small, large) = if is_smaller { (a, b) } else { (b, a) };
        self.smoothing.merge(small, large);
        while let Some(end) = self.at_face[small as usize].pop(&self.end_links) {
            let bundle = self.bundles[end / 2];
            if bundle.size() > 0 && !bundle.is_kinks() {
                self.at_face[large as usize].push(end, &mut self.end_links);
                self.by_ends.remove(&bundle.ends);
                self.file(end / 2);
            }
        }
    }

    /// Removes kinks, and resolved crossings that cancel, until there are none.
    fn settle(&mut self) -> Result<()> {
        while let Some(bundle) = self.unsettled.pop() {
            if self.bundles[bundle].is_kinks() {
                while let Some(axis) = [OPEN, POSITIVE, NEGATIVE].into_iter().find_map(|twist| self.take(bundle, twist))
                {
                    self.steps.push(PhonyStep::Kink(self.sites[axis / 2]));
                    self.remove(&[axis])?;
                }
            }
            while self.can_cancel(bundle) {
                let [a, b] = [POSITIVE, NEGATIVE].map(|twist| self.take(bundle, twist).expect("both twists are there"));
                self.steps.push(PhonyStep::Cancel(self.sites[a / 2], self.sites[b / 2]));
                self.remove(&[a, b])?;
            }
        }
        Ok(())
    }

    /// Removes twins of one precrossing, and no others. Only an odd-even shadow is used up that way.
    pub(super) fn peel_odd_even(mut self) -> Result<Option<OddEven>> {
        let has_odd_twins = |planar: &Self, bundle: usize| planar.open(bundle) >= 3 && planar.open(bundle) % 2 == 1;
        let Some(&first) = self.candidates.iter().find(|&&bundle| has_odd_twins(&self, bundle)) else {
            return Ok(None);
        };
        let survivor = self.bundles[first].axes[OPEN].top as usize / 2;
        while let Some(axis) = (2 * survivor..2 * survivor + 2).find(|&axis| {
            self.smoothing.graph.has(survivor) && has_odd_twins(&self, self.bundle_of_axis[axis] as usize)
        }) {
            // Twins are taken from the top of the stack, so the survivor goes to the bottom.
            let bundle = self.bundle_of_axis[axis] as usize;
            let stack = &mut self.bundles[bundle].axes[OPEN];
            let others: Vec<_> = std::iter::from_fn(|| stack.pop(&self.axis_links)).filter(|&a| a != axis).collect();
            std::iter::once(axis).chain(others).for_each(|axis| stack.push(axis, &mut self.axis_links));
            self.shorten(bundle, 1)?;
        }
        let kinks = self.steps.iter().filter(|step| matches!(step, PhonyStep::Kink(_))).count();
        Ok((self.precrossings == 0 && kinks == 1)
            .then(|| OddEven { survivor: self.sites[survivor], steps: self.steps }))
    }
}

impl Surgery for Planar<'_> {
    fn precrossings(&self) -> usize {
        self.precrossings
    }

    fn candidates(&mut self) -> &mut Vec<usize> {
        &mut self.candidates
    }

    fn open(&self, bundle: usize) -> usize {
        self.bundles[bundle].axes[OPEN].length as usize
    }

    fn shorten(&mut self, bundle: usize, keep: usize) -> Result<()> {
        // The faces that merge have the other colour, so this bundle stays as it is until the diagram settles.
        let mut twins = Vec::with_capacity(self.open(bundle) - keep);
        while self.open(bundle) >= keep + 2 {
            let pair = [(); 2].map(|()| self.take(bundle, OPEN).expect("there are twins"));
            twins.extend(pair.map(|axis| self.sites[axis / 2]));
            self.remove(&pair)?;
        }
        self.steps.push(PhonyStep::Twins(twins));
        self.settle()
    }

    fn finish(self) -> Reduct {
        let (left, kept) = self.smoothing.graph.to_diagram();
        let part = |(factor, crossings): (Diagram, Vec<usize>)| {
            Part::new(factor.into(), crossings.into_iter().map(|crossing| self.sites[kept[crossing]]).collect())
        };
        Reduct { parts: left.factors().into_iter().map(part).collect(), steps: self.steps }
    }
}
