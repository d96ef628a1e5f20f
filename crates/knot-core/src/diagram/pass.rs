//! Pass moves: lifting a stretch of the knot that lies wholly over, or wholly under, and laying it down the shortest way.

use std::collections::VecDeque;

use super::{Graph, turn};
use crate::{Choice, Faces};

impl Graph {
    /// Makes one pass move that removes crossings, if there is one.
    pub(super) fn shorten_a_pass(&mut self) -> bool {
        let (mut walks, mut is_walked) = (Vec::new(), vec![false; 4 * self.capacity()]);
        for start in self.crossings().flat_map(|crossing| [4 * crossing, 4 * crossing + 1]) {
            if !is_walked[start] {
                let walk: Vec<_> = self.walk(start).collect();
                walk.iter().for_each(|&dart| (is_walked[dart], is_walked[dart ^ 2]) = (true, true));
                walks.push(walk);
            }
        }
        let beginnings = walks.iter().flat_map(|walk| (0..walk.len()).map(move |first| (walk, first)));
        let mut passes: Vec<_> = beginnings.filter_map(|(walk, first)| self.pass_from(walk, first)).collect();
        if passes.is_empty() {
            return false;
        }
        passes.sort_by_key(|pass| std::cmp::Reverse(pass.len()));
        let faces = self.faces();
        let mut corners = vec![0; faces.count()];
        walks.iter().flatten().flat_map(|&dart| [dart, dart ^ 2]).for_each(|dart| corners[faces.at(dart)] = dart);
        let Some((pass, route)) = passes.iter().find_map(|pass| Some((pass, self.shortcut(pass, &faces, &corners)?)))
        else {
            return false;
        };
        self.reroute(pass, &route);
        true
    }

    /// The darts of the longest run at one level that begins at `walk[first]`, if it has two or more.
    fn pass_from(&self, walk: &[usize], first: usize) -> Option<Vec<usize>> {
        let at = |step: usize| walk[(first + step) % walk.len()];
        let level = self.is_over(at(0)).filter(|&level| self.is_over(at(walk.len() - 1)) != Some(level))?;
        let pass: Vec<_> = (0..).map(at).take_while(|&dart| self.is_over(dart) == Some(level)).collect();
        // A run that ends by crossing itself would lose the crossing that anchors it.
        let anchors = [at(walk.len() - 1) / 4, at(pass.len()) / 4];
        (pass.len() > 1 && !pass.iter().any(|dart| anchors.contains(&(dart / 4)))).then_some(pass)
    }

    /// The darts whose edges a shorter route would cross, each from the side of its own corner.
    fn shortcut(&self, pass: &[usize], faces: &Faces, corners: &[usize]) -> Option<Vec<usize>> {
        let last = pass[pass.len() - 1] ^ 2;
        let (from, to) = (faces.at(pass[0]), faces.at(last));
        let mut is_lifted = vec![false; 4 * self.capacity()];
        for dart in pass.iter().flat_map(|&dart| [dart, dart ^ 2]) {
            (is_lifted[dart], is_lifted[self.mate(dart)]) = (true, true);
        }
        // Faces on the two sides of the lifted stretch are one face, so stepping over it is free.
        let mut reached: Vec<Option<(usize, usize)>> = vec![None; faces.count()];
        let mut queue = VecDeque::from([(from, 0, 0)]);
        while let Some((face, distance, entry)) = queue.pop_front().filter(|&(_, distance, _)| distance < pass.len()) {
            if reached[face].is_some() {
                continue;
            }
            reached[face] = Some((distance, entry));
            let first = corners[face];
            for dart in std::iter::successors(Some(first), |&at| Some(self.next_corner(at)).filter(|&at| at != first)) {
                let beyond = faces.at(turn(dart, 3));
                if is_lifted[dart] {
                    queue.push_front((beyond, distance, dart));
                } else {
                    queue.push_back((beyond, distance + 1, dart));
                }
            }
        }
        let (mut face, mut route) = (to, Vec::new());
        while face != from {
            let (_, entry) = reached[face]?;
            route.extend((!is_lifted[entry]).then_some(entry));
            face = faces.at(entry);
        }
        route.reverse();
        Some(route)
    }

    fn reroute(&mut self, pass: &[usize], route: &[usize]) {
        let choice = if self.is_over(pass[0]) == Some(true) { Choice::Minus } else { Choice::Plus };
        let (mut loose, end) = (self.mate(pass[0]), self.mate(pass[pass.len() - 1] ^ 2));
        for &dart in route {
            // Coming from the left of `dart`'s edge, the new strand has `dart` on its right.
            let (new, far) = (self.add(choice), self.mate(dart));
            self.join(loose, new);
            self.join(new + 1, dart);
            self.join(new + 3, far);
            loose = new + 2;
        }
        self.join(loose, end);
        for &dart in pass {
            self.join(self.mate(turn(dart, 1)), self.mate(turn(dart, 3)));
            self.forget(dart / 4);
        }
    }
}
