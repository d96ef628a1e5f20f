//! The left-right planarity test of de Fraysseix and Rosenstiehl, as Brandes gives it.
//!
//! A depth-first search splits the edges into a tree and *returns*, which lead back down it. The graph is planar just if
//! each return can be put on the left or the right of the tree so that no two on one side interleave.

/// For a connected simple graph, each vertex's neighbours in the order of a drawing with no crossing, if it has one.
pub(super) fn embedding(neighbours: &[Vec<usize>], root: usize) -> Option<Vec<Vec<usize>>> {
    let count = neighbours.len();
    let mut test =
        Test { heights: vec![None; count], leaving: vec![Vec::new(); count], arcs: Vec::new(), stack: Vec::new() };
    test.orient(neighbours, root, None, 0);
    test.sort_leaving();
    test.constrain(root, None)?;
    for arc in 0..test.arcs.len() {
        test.arcs[arc].nesting *= test.side(arc);
    }
    test.sort_leaving();
    let heads = |arcs: &Vec<usize>| arcs.iter().map(|&arc| test.arcs[arc].to).collect();
    let mut around: Vec<Vec<usize>> = test.leaving.iter().map(heads).collect();
    test.attach(root, &mut around, &mut vec![[root; 2]; count]);
    Some(around)
}

/// An edge, in the direction that the search took it.
struct Arc {
    from: usize,
    to: usize,
    is_return: bool,
    /// The two least heights that it, or a return from above it, leads down to.
    lows: [usize; 2],
    /// A return that reaches the first of those.
    lowest_return: usize,
    /// Arcs that reach lower lie further out.
    nesting: isize,
    /// 1 if it is on the same side as `reference`, and −1 if not. With no reference, 1 is the right.
    side: isize,
    reference: Option<usize>,
}

/// Returns that must share a side, each the reference of the next higher.
#[derive(Clone, Copy)]
struct Bundle {
    lowest: usize,
    highest: usize,
}

/// Two bundles that must be on opposite sides.
type Conflict = [Option<Bundle>; 2];

struct Test {
    heights: Vec<Option<usize>>,
    leaving: Vec<Vec<usize>>,
    arcs: Vec<Arc>,
    stack: Vec<Conflict>,
}

impl Test {
    fn orient(&mut self, neighbours: &[Vec<usize>], from: usize, stem: Option<usize>, height: usize) {
        self.heights[from] = Some(height);
        for &to in &neighbours[from] {
            let reached = self.heights[to];
            if reached.is_some_and(|other| other + 1 >= height) {
                continue;
            }
            let (arc, is_return, lows) = (self.arcs.len(), reached.is_some(), [reached.unwrap_or(height), height]);
            self.arcs.push(Arc { from, to, is_return, lows, lowest_return: arc, nesting: 0, side: 1, reference: None });
            self.leaving[from].push(arc);
            if !is_return {
                self.orient(neighbours, to, Some(arc), height + 1);
            }
            let [low, second] = self.arcs[arc].lows;
            self.arcs[arc].nesting = (2 * low + usize::from(second < height)).cast_signed();
            if let Some(stem) = stem {
                let [old, old_second] = self.arcs[stem].lows;
                let next = second.min(old_second);
                self.arcs[stem].lows = [low.min(old), if low == old { next } else { next.min(low.max(old)) }];
            }
        }
    }

    fn sort_leaving(&mut self) {
        self.leaving.iter_mut().for_each(|arcs| arcs.sort_by_key(|&arc| self.arcs[arc].nesting));
    }

    fn low(&self, arc: usize) -> usize {
        self.arcs[arc].lows[0]
    }

    /// Whether the arc, or something above it, returns below its start.
    fn reaches_down(&self, arc: usize) -> bool {
        Some(self.low(arc)) < self.heights[self.arcs[arc].from]
    }

    /// Gathers the conflicts above a vertex, and fails if they can't all be met.
    fn constrain(&mut self, vertex: usize, stem: Option<usize>) -> Option<()> {
        for (place, arc) in self.leaving[vertex].clone().into_iter().enumerate() {
            let earlier = self.stack.len();
            if self.arcs[arc].is_return {
                self.stack.push([None, Some(Bundle { lowest: arc, highest: arc })]);
            } else {
                self.constrain(self.arcs[arc].to, Some(arc))?;
            }
            match stem.filter(|_| self.reaches_down(arc)) {
                Some(stem) if place == 0 => self.arcs[stem].lowest_return = self.arcs[arc].lowest_return,
                Some(stem) => self.oppose(arc, stem, earlier)?,
                None => {}
            }
        }
        if let Some(stem) = stem {
            self.drop_returns_to(self.arcs[stem].from);
            if self.reaches_down(stem) {
                let highest = self.stack.last().into_iter().flatten().flatten().map(|bundle| bundle.highest);
                self.arcs[stem].reference = highest.max_by_key(|&arc| self.low(arc));
            }
        }
        Some(())
    }

    /// Puts the returns of `arc` on one side, and on the other those of the `earlier` conflicts that they interleave.
    fn oppose(&mut self, arc: usize, stem: usize, earlier: usize) -> Option<()> {
        let [mut left, mut right] = [None; 2];
        while self.stack.len() > earlier {
            let ([Some(own), None] | [None, Some(own)]) = self.stack.pop()? else { return None };
            if self.low(own.lowest) > self.low(stem) {
                right = self.joined(right, Some(own));
            } else {
                self.arcs[own.lowest].reference = Some(self.arcs[stem].lowest_return);
            }
        }
        while let Some(&sides) = self.stack.last() {
            let [against, beside] = match sides.map(|side| side.is_some_and(|it| self.low(it.highest) > self.low(arc)))
            {
                [true, true] => return None,
                [true, false] => sides,
                [false, true] => [sides[1], sides[0]],
                [false, false] => break,
            };
            self.stack.pop();
            (left, right) = (self.joined(left, against), self.joined(right, beside));
        }
        if left.or(right).is_some() {
            self.stack.push([left, right]);
        }
        Some(())
    }

    fn joined(&mut self, upper: Option<Bundle>, lower: Option<Bundle>) -> Option<Bundle> {
        let Some((upper, lower)) = upper.zip(lower) else { return upper.or(lower) };
        self.arcs[upper.lowest].reference = Some(lower.highest);
        Some(Bundle { lowest: lower.lowest, highest: upper.highest })
    }

    fn drop_returns_to(&mut self, vertex: usize) {
        while let Some(mut sides) = self.stack.pop() {
            if sides.iter().flatten().all(|bundle| self.arcs[bundle.lowest].to == vertex) {
                sides[0].iter().for_each(|left| self.arcs[left.lowest].side = -1);
                continue;
            }
            for side in [0, 1] {
                let Some(Bundle { lowest, highest }) = sides[side] else { continue };
                let mut downward = std::iter::successors(Some(highest), |&arc| self.arcs[arc].reference);
                sides[side] =
                    downward.find(|&arc| self.arcs[arc].to != vertex).map(|highest| Bundle { lowest, highest });
                if sides[side].is_none() {
                    self.arcs[lowest].reference = sides[1 - side].map(|other| other.lowest);
                    self.arcs[lowest].side = -1;
                }
            }
            return self.stack.push(sides);
        }
    }

    fn side(&mut self, arc: usize) -> isize {
        if let Some(reference) = self.arcs[arc].reference.take() {
            self.arcs[arc].side *= self.side(reference);
        }
        self.arcs[arc].side
    }

    /// Adds the far end of each arc. `branch` has a vertex's neighbours at the left and right of the branch in hand.
    fn attach(&self, vertex: usize, around: &mut [Vec<usize>], branch: &mut [[usize; 2]]) {
        for &Arc { to, is_return, side, .. } in self.leaving[vertex].iter().map(|&arc| &self.arcs[arc]) {
            if !is_return {
                around[to].insert(0, vertex);
                branch[vertex] = [to; 2];
                self.attach(to, around, branch);
                continue;
            }
            let is_right = usize::from(side > 0);
            let beside = around[to].iter().position(|&other| other == branch[to][is_right]).expect("it was added");
            around[to].insert(beside + is_right, vertex);
            if side < 0 {
                branch[to][0] = vertex;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn faces(around: &[Vec<usize>]) -> usize {
        let (mut seen, mut faces) = (HashSet::new(), 0);
        for mut dart in (0..around.len()).flat_map(|from| around[from].iter().map(move |&to| (from, to))) {
            faces += usize::from(!seen.contains(&dart));
            while seen.insert(dart) {
                let next = &around[dart.1];
                dart = (dart.1, next[(next.iter().position(|&back| back == dart.0).unwrap() + 1) % next.len()]);
            }
        }
        faces
    }

    /// Euler's formula shows that each embedding is planar, and the count (OEIS A096332) that none is missed.
    #[test]
    fn just_the_planar_graphs_on_six_vertices_are_embedded() {
        let pairs: Vec<_> = (0..6).flat_map(|a| (0..a).map(move |b| (a, b))).collect();
        let mut planar = 0;
        for chosen in 0..1_u32 << pairs.len() {
            let mut neighbours = vec![Vec::new(); 6];
            for (_, &(a, b)) in pairs.iter().enumerate().filter(|(bit, _)| chosen >> bit & 1 == 1) {
                neighbours[a].push(b);
                neighbours[b].push(a);
            }
            let grown = |set: Vec<usize>, _| {
                (0..6).filter(|&v| v == 0 || neighbours[v].iter().any(|w| set.contains(w))).collect()
            };
            if (0..6).fold(Vec::new(), grown).len() == 6
                && let Some(around) = embedding(&neighbours, 0)
            {
                assert_eq!(6 + faces(&around), 2 + chosen.count_ones() as usize, "{neighbours:?}");
                planar += 1;
            }
        }
        assert_eq!(planar, 26_013);
    }
}
