//! A bush drawn with straight segments. The unit is the length of an edge, and the ground is at y = 0.

use std::collections::{HashMap, VecDeque};

use kurbo::{Line, Point};

use super::bush::Bush;

/// The width of a leaf with loops, and of any other.
const WIDTHS: [f64; 2] = [1.7, 0.9];

#[derive(Clone)]
pub(super) struct Frame {
    /// The nodes, and then the bends in links.
    pub(super) points: Vec<Point>,
    /// For each link, the points along it from its first end to its second.
    pub(super) routes: Vec<Vec<usize>>,
    /// The links that lead a step further from the ground, nearer end first, from the ground up.
    pub(super) stems: Vec<[usize; 2]>,
}

impl Frame {
    /// A breadth-first tree, with each other link as an arch over it. `around` gives each node's neighbours in order, and
    /// if that order is planar then the arches nest and nothing crosses.
    pub(super) fn arched(bush: &Bush, around: &[Vec<usize>]) -> Self {
        let ground = bush.ground();
        let (mut parents, mut stems, mut queue) = (vec![None; ground + 1], Vec::new(), VecDeque::from([ground]));
        parents[ground] = Some(ground);
        let mut depths = vec![0; ground + 1];
        while let Some(node) = queue.pop_front() {
            for &next in &around[node] {
                if parents[next].is_none() {
                    (parents[next], depths[next]) = (Some(node), depths[node] + 1);
                    queue.push_back(next);
                }
                stems.extend((node != ground && depths[next] > depths[node]).then_some([node, next]));
            }
        }
        let mut walk = Walk {
            bush,
            around,
            parents,
            points: vec![Point::ZERO; ground],
            tops: Vec::new(),
            right: 0.0,
            piers: HashMap::new(),
            arches: HashMap::new(),
        };
        around[ground].iter().for_each(|&foot| _ = walk.place(foot, ground, 0.0));
        let route = |[a, b]: [usize; 2]| {
            let bends = walk.arches.get(&[a, b]).into_iter().flatten().copied();
            [a].into_iter().chain(bends).chain([b]).collect()
        };
        Self { routes: bush.links.iter().map(|link| route(link.ends)).collect(), points: walk.points, stems }
    }

    /// The segments, as pairs of points.
    pub(super) fn segments(&self) -> Vec<[usize; 2]> {
        self.routes.iter().flat_map(|route| route.array_windows().copied()).collect()
    }

    pub(super) fn line(&self, [a, b]: [usize; 2]) -> Line {
        Line::new(self.points[a], self.points[b])
    }

    /// Whether two segments cross, or an end of one comes within `gap` of the other without being its end too.
    pub(super) fn touch(&self, first: [usize; 2], second: [usize; 2], gap: f64) -> bool {
        let (a, b) = (self.line(first), self.line(second));
        let is_near = |ends: [usize; 2], other: [usize; 2], line: Line| {
            let mut own = ends.into_iter().filter(|end| !other.contains(end)).map(|end| self.points[end]);
            own.any(|end| (end - line.p0.lerp(line.p1, share_nearest(line, end))).hypot2() < gap * gap)
        };
        let is_before = |a: Line, b: Line| {
            a.p0.x.max(a.p1.x) + gap < b.p0.x.min(b.p1.x) || a.p0.y.max(a.p1.y) + gap < b.p0.y.min(b.p1.y)
        };
        !is_before(a, b) && !is_before(b, a) && (cross(a, b) || is_near(first, second, b) || is_near(second, first, a))
    }

    /// How many pairs of segments touch.
    pub(super) fn crossings(&self) -> usize {
        const GAP: f64 = 1e-4;
        let segments = self.segments();
        let earlier =
            |(place, &segment)| segments[..place].iter().filter(|&&other| self.touch(segment, other, GAP)).count();
        segments.iter().enumerate().map(earlier).sum()
    }
}

/// Whether each line has the other's ends strictly on opposite sides.
pub(super) fn cross(a: Line, b: Line) -> bool {
    let separates = |line: Line, other: Line| {
        let side = |point: Point| (line.p1 - line.p0).cross(point - line.p0);
        side(other.p0) * side(other.p1) < -1e-18
    };
    separates(a, b) && separates(b, a)
}

/// How far along the line, from 0 to 1, it is nearest to the point.
pub(super) fn share_nearest(line: Line, point: Point) -> f64 {
    let along = line.p1 - line.p0;
    (along.dot(point - line.p0) / along.hypot2().max(f64::MIN_POSITIVE)).clamp(0.0, 1.0)
}

/// A walk round the tree from left to right. Each leaf takes a column, and so does each *pier*, the end of an arch.
struct Walk<'a> {
    bush: &'a Bush,
    around: &'a [Vec<usize>],
    parents: Vec<Option<usize>>,
    points: Vec<Point>,
    /// The height of each column.
    tops: Vec<f64>,
    right: f64,
    /// The point and the column of each pier, by its node and the node that its arch leads to.
    piers: HashMap<[usize; 2], (usize, usize)>,
    /// The bends from one node to another.
    arches: HashMap<[usize; 2], [usize; 4]>,
}

impl Walk<'_> {
    /// Places a node over the middle of what it carries, and gives its x.
    fn place(&mut self, node: usize, parent: usize, y: f64) -> f64 {
        let around = &self.around[node];
        let stem = around.iter().position(|&other| other == parent).expect("neighbours are mutual");
        let mut carried = Vec::new();
        for &next in around[stem + 1..].iter().chain(&around[..stem]) {
            let is_child = self.parents[next] == Some(node);
            carried.push(if is_child { self.place(next, node, y + 1.0) } else { self.pier(node, next, y + 1.0) });
        }
        let x = match carried.first().zip(carried.last()) {
            Some((first, last)) => first.midpoint(*last),
            None => self.column(WIDTHS[usize::from(self.bush.nodes[node].loops.is_empty())], y),
        };
        self.points[node] = Point::new(x, y);
        x
    }

    fn column(&mut self, width: f64, top: f64) -> f64 {
        self.tops.push(top);
        self.right += width;
        self.right - width / 2.0
    }

    /// Adds a pier, and its arch if the other pier stands already. Gives its x.
    fn pier(&mut self, node: usize, next: usize, y: f64) -> f64 {
        let (point, column, x) = (self.points.len(), self.tops.len(), self.column(WIDTHS[1], y));
        self.points.push(Point::new(x, y));
        self.piers.insert([node, next], (point, column));
        if let Some(&(first, first_column)) = self.piers.get(&[next, node]) {
            let top = self.tops[first_column..].iter().copied().fold(0.0, f64::max) + 0.5;
            self.tops[column] = top;
            self.points.extend([Point::new(x, top), Point::new(self.points[first].x, top)]);
            self.arches.insert([node, next], [point, point + 1, point + 2, first]);
            self.arches.insert([next, node], [first, point + 2, point + 1, point]);
        }
        x
    }
}
