//! A closed curve through a list of points.

use std::f64::consts::TAU;
use std::ops::Range;

use kurbo::{BezPath, CubicBez, Point, Rect, Vec2};

/// The usual distance between neighbouring points, in pixels.
pub(super) const STEP: f64 = 20.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Passage {
    pub(super) crossing: usize,
    pub(super) is_under_if_plus: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub(super) at: Point,
    pub(super) passage: Option<Passage>,
    /// Whether the curve must be horizontal here.
    pub(super) is_level: bool,
    /// Whether it must be vertical.
    pub(super) is_upright: bool,
}

impl Node {
    pub(super) fn plain(at: impl Into<Point>) -> Self {
        Self { at: at.into(), passage: None, is_level: false, is_upright: false }
    }

    pub(super) fn level(at: impl Into<Point>) -> Self {
        Self { is_level: true, ..Self::plain(at) }
    }

    pub(super) fn upright(at: impl Into<Point>) -> Self {
        Self { is_upright: true, ..Self::plain(at) }
    }
}

/// A box round the curves, with a little to spare.
pub(super) fn extent(curves: &[Curve]) -> Rect {
    let boxes = curves.iter().flat_map(Curve::nodes).map(|node| Rect::from_center_size(node.at, (16.0, 16.0)));
    boxes.reduce(|a, b| a.union(b)).unwrap_or_default()
}

/// No two neighbouring nodes are both crossings.
#[derive(Clone, Debug)]
pub(super) struct Curve(pub(super) Vec<Node>);

impl Curve {
    pub(super) fn circle() -> Self {
        Self(
            (0..12)
                .map(|hour| Node::plain((Vec2::from_angle(f64::from(hour) * TAU / 12.0) * 2.0 * STEP).to_point()))
                .collect(),
        )
    }

    pub(super) fn nodes(&self) -> &[Node] {
        &self.0
    }

    /// The node this many steps on from `place`.
    pub(super) fn node(&self, place: usize, steps: isize) -> Node {
        self.0[(place as isize + steps).rem_euclid(self.0.len() as isize) as usize]
    }

    /// The unit tangent at a node: that of the circle through it and its neighbours.
    pub(super) fn heading(&self, place: usize) -> Vec2 {
        let [before, here, after] = [-1, 0, 1].map(|steps| self.node(place, steps).at);
        if self.node(place, 0).is_level {
            return Vec2::new((after.x - before.x).signum(), 0.0);
        }
        if self.node(place, 0).is_upright {
            return Vec2::new(0.0, (after.y - before.y).signum());
        }
        ((here - before) / (here - before).hypot2() + (after - here) / (after - here).hypot2()).normalize()
    }

    /// The piece from a node to the next.
    pub(super) fn piece(&self, place: usize) -> CubicBez {
        let (from, to) = (self.node(place, 0).at, self.node(place, 1).at);
        let reach = from.distance(to) * 0.35;
        CubicBez::new(from, from + self.heading(place) * reach, to - self.heading(place + 1) * reach, to)
    }

    /// These pieces, end to end.
    pub(super) fn path(&self, places: Range<usize>) -> BezPath {
        BezPath::from_path_segments(places.map(|place| self.piece(place).into()))
    }

    pub(super) fn shift(&mut self, by: Vec2) {
        self.0.iter_mut().for_each(|node| node.at += by);
    }

    /// The connected sum with `other` on the right, its crossings numbered on from `crossings`.
    pub(super) fn joined(mut self, other: &Self, crossings: usize) -> Self {
        let mut other = other.clone();
        let (right_end, left_end) = (self.open_towards(1.0), other.open_towards(-1.0));
        let shift = right_end - left_end + Vec2::new(1.6 * STEP, 0.0);
        for node in &mut other.0 {
            node.at += shift;
            node.passage.iter_mut().for_each(|passage| passage.crossing += crossings);
        }
        // Each strand of the band dips towards the other, so that it leaves the summands smoothly.
        let waist = |side: f64| Node::plain(right_end + Vec2::new(0.8 * STEP, side * 0.42 * STEP));
        Self([&self.0[..], &[waist(-1.0)], &other.0, &[waist(1.0)]].concat())
    }

    /// Removes the node that lies furthest to one side, and returns its place. What is left runs counterclockwise there,
    /// from one end of the gap round to the other.
    fn open_towards(&mut self, side: f64) -> Point {
        let is_free = |&place: &usize| self.0[place].passage.is_none();
        let places = (0..self.0.len()).filter(is_free);
        let furthest = places.max_by(|&a, &b| (side * self.0[a].at.x).total_cmp(&(side * self.0[b].at.x))).unwrap_or(0);
        let is_clockwise = side * self.heading(furthest).y < 0.0;
        self.0.rotate_left(furthest);
        let removed = self.0.remove(0);
        if is_clockwise {
            self.0.reverse();
        }
        removed.at
    }
}
