//! Steps on a diagram.
//!
//! Slot `s` of crossing `c` is dart `4c + s`, and the corner between slots `s` and `s + 1` has the same number. A
//! crossing has two *axes*: 0 is its corners 0 and 2, and 1 is its corners 1 and 3. Removing it *along* an axis smooths
//! it so that those corners stay apart, and merges the faces at the other two. So a step only reads and merges faces,
//! and the strand is followed once, at the end.

use std::iter::successors;

use knot_core::{Choice, Diagram};

use super::remains::{Checked, Remains, require};
use crate::bracket::Crossing;
use crate::game::Shape;
use crate::{Step, Theorem};

pub(super) struct Smoothed<'a> {
    diagram: &'a Diagram,
    /// The axis along which each crossing was removed.
    removed: Vec<Option<usize>>,
    /// A union-find forest of the corners, with a tree for each face.
    parents: Vec<usize>,
}

impl<'a> Smoothed<'a> {
    pub(super) fn new(diagram: &'a Diagram) -> Self {
        let corners = 4 * diagram.crossings();
        let mut smoothed = Self { diagram, removed: vec![None; diagram.crossings()], parents: (0..corners).collect() };
        for corner in 0..corners {
            let next_slot = corner / 4 * 4 + (corner + 1) % 4;
            smoothed.merge(corner, diagram.mate(next_slot));
        }
        smoothed
    }

    fn face(&mut self, mut corner: usize) -> usize {
        while self.parents[corner] != corner {
            self.parents[corner] = self.parents[self.parents[corner]];
            corner = self.parents[corner];
        }
        corner
    }

    fn merge(&mut self, corner: usize, other: usize) {
        let (face, other) = (self.face(corner), self.face(other));
        self.parents[face.max(other)] = face.min(other);
    }

    /// The two faces on an axis, sorted.
    fn faces(&mut self, crossing: usize, axis: usize) -> [usize; 2] {
        let (one, other) = (self.face(4 * crossing + axis), self.face(4 * crossing + axis + 2));
        [one.min(other), one.max(other)]
    }

    fn remove(&mut self, crossing: usize, axis: usize) {
        self.removed[crossing] = Some(axis);
        self.merge(4 * crossing + 1 - axis, 4 * crossing + 3 - axis);
    }

    /// Each of these different crossings, with the axis on which it touches the two faces that they all touch.
    fn parallel(&mut self, sites: &[u32]) -> Checked<Vec<(usize, usize)>> {
        let mut crossings = sites.iter().map(|&site| self.site(site)).collect::<Checked<Vec<_>>>()?;
        crossings.sort_unstable();
        require(crossings.is_sorted_by(|one, next| one < next), "it names a crossing twice")?;
        let along = |first_axis| {
            let faces = self.faces(crossings[0], first_axis);
            let with_axis =
                |&crossing: &usize| Some((crossing, (0..2).find(|&axis| self.faces(crossing, axis) == faces)?));
            crossings.iter().map(with_axis).collect::<Option<Vec<_>>>().filter(|_| faces[0] != faces[1])
        };
        (0..2).find_map(along).ok_or_else(|| "the crossings don't touch the same two faces at opposite corners".into())
    }

    fn twins(&mut self, sites: &[u32]) -> Checked<Vec<(usize, usize)>> {
        let twins = self.parallel(sites)?;
        match twins.iter().find(|&&(crossing, _)| self.is_plus(crossing).is_some()) {
            Some(&(crossing, _)) => Err(format!("{} is resolved", self.name(crossing))),
            None => Ok(twins),
        }
    }

    fn remove_kink(&mut self, site: u32) -> Checked {
        let crossing = self.site(site)?;
        let axis = (0..2).find(|&axis| matches!(self.faces(crossing, axis), [one, other] if one == other));
        self.remove(crossing, axis.ok_or_else(|| format!("{} is not a kink", self.name(crossing)))?);
        Ok(())
    }

    fn is_plus(&self, crossing: usize) -> Option<bool> {
        self.diagram.choices()[crossing].map(|choice| choice == Choice::Plus)
    }

    /// The darts by which the strand enters the crossings that remain.
    fn walk(&self) -> Vec<usize> {
        let start = (0..self.sites()).find(|&crossing| self.has(crossing)).map(|crossing| 4 * crossing);
        let next = |&dart: &usize| {
            let mut entry = self.diagram.mate(dart ^ 2);
            while let Some(axis) = self.removed[entry / 4] {
                // Along axis 0, slot 0 is joined to 1 and 2 to 3. Along axis 1, slot 1 is joined to 2 and 3 to 0.
                entry = self.diagram.mate(entry ^ [1, 3][axis]);
            }
            Some(entry).filter(|_| Some(entry) != start)
        };
        successors(start, next).collect()
    }

    /// Crossings *interlace* if the walk meets them in the order a, b, a, b. A set of crossings is a connected summand
    /// exactly when none of them interlaces a crossing outside it.
    fn require_summands(&self, walk: &[usize], owners: &[Option<usize>]) -> Checked {
        /// Crossings that were first met after the time `since`, and have one owner.
        struct Group {
            since: usize,
            owner: Option<usize>,
            met_once: usize,
        }
        let (mut first_met, mut groups) = (vec![None; self.sites()], Vec::new());
        for (time, crossing) in walk.iter().map(|dart| dart / 4).enumerate() {
            let Some(first) = first_met[crossing].replace(time) else {
                groups.push(Group { since: time, owner: owners[crossing], met_once: 1 });
                continue;
            };
            // Each later group has a crossing that was met once since this one, and so interlaces it.
            let mut met_once = 0;
            while let Some(later) = groups.pop_if(|group| group.since > first) {
                if later.owner != owners[crossing] {
                    return Err(format!("a part is not a connected summand: it is tangled at {}", self.name(crossing)));
                }
                met_once += later.met_once;
            }
            let own = groups.last_mut().expect("a crossing that was met once is in a group");
            own.met_once = own.met_once + met_once - 1;
            groups.pop_if(|group| group.met_once == 0);
        }
        Ok(())
    }

    /// The diagram that a walk draws, with its crossings in their old order.
    fn draw(&self, walk: &[usize]) -> Shape {
        let mut crossings: Vec<usize> = walk.iter().map(|dart| dart / 4).collect();
        crossings.sort_unstable();
        crossings.dedup();
        let blank = |&crossing: &usize| Crossing { edges: [0; 4], is_plus: self.is_plus(crossing) };
        let mut drawn: Vec<Crossing> = crossings.iter().map(blank).collect();
        for (edge, dart) in walk.iter().enumerate() {
            let edges = &mut drawn[crossings.partition_point(|&crossing| crossing < dart / 4)].edges;
            (edges[dart % 4], edges[(dart ^ 2) % 4]) = (edge, (edge + 1) % walk.len());
        }
        Shape::Diagram(drawn)
    }
}

impl Remains for Smoothed<'_> {
    fn noun(&self) -> &'static str {
        "crossing"
    }

    /// Crossings that aren't adjacent would be brought together by a flype. Leaving that out turns a tangle over.
    fn theorem(&self) -> Theorem {
        Theorem::Mutation
    }

    fn sites(&self) -> usize {
        self.removed.len()
    }

    fn has(&self, site: usize) -> bool {
        self.removed[site].is_none()
    }

    fn apply(&mut self, step: &Step) -> Checked {
        match *step {
            Step::Kink(site) => self.remove_kink(site)?,
            Step::Twins(ref sites) => {
                require(!sites.is_empty() && sites.len().is_multiple_of(2), "twins must be removed in pairs")?;
                self.twins(sites)?.into_iter().for_each(|(crossing, axis)| self.remove(crossing, axis));
            }
            Step::Cancel(one, other) => {
                let pair = self.parallel(&[one, other])?;
                // A quarter turn of a crossing swaps its axes, and what `+` means.
                let twist = |(crossing, axis): (usize, usize)| Some(self.is_plus(crossing)? == (axis == 0));
                let twists = twist(pair[0]).zip(twist(pair[1])).ok_or("a crossing is unresolved")?;
                require(twists.0 != twists.1, "the crossings twist the same way")?;
                pair.into_iter().for_each(|(crossing, axis)| self.remove(crossing, axis));
            }
            Step::OddEven { survivor, ref pairs } => {
                for &[one, other] in pairs {
                    let twins = self.twins(&[survivor, one, other])?;
                    let pair = twins.into_iter().filter(|&(crossing, _)| crossing != survivor as usize);
                    pair.for_each(|(crossing, axis)| self.remove(crossing, axis));
                }
                self.remove_kink(survivor)?;
            }
            Step::Shorten { .. } | Step::Join { .. } | Step::OddEvenList => {
                return Err("it is a step for a list of twist regions, and this is a diagram".into());
            }
        }
        Ok(())
    }

    fn cut(&self, owners: &[Option<usize>], count: usize) -> Checked<Vec<Shape>> {
        let walk = self.walk();
        self.require_summands(&walk, owners)?;
        let mut walks = vec![Vec::new(); count];
        for dart in walk {
            if let Some(part) = owners[dart / 4] {
                walks[part].push(dart);
            }
        }
        Ok(walks.iter().map(|walk| self.draw(walk)).collect())
    }
}
