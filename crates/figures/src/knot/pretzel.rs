//! A pretzel diagram, as columns of twists.
//!
//! ```text
//!    ,-----------.
//!    |  ,-.  ,-. |       The crossings are numbered down each column in turn,
//!     \/   \/   \/       and each has slot 0 to the south-west.
//!     /\   /\   /\
//!    |  `-'  `-' |
//!    `-----------'
//! ```

use std::ops::Range;

use knot_core::{Dart, LinkDiagram};
use kurbo::{Point, Vec2};

use super::curve::{Curve, Node, Passage, STEP};

/// The width of a column, and the height of a crossing.
const PITCH: f64 = 2.0 * STEP;

/// The room between two columns.
const AISLE: f64 = 2.0 * STEP;

const SOUTH_WEST: usize = 0;
const SOUTH_EAST: usize = 1;
const NORTH_EAST: usize = 2;
const NORTH_WEST: usize = 3;

/// The curves, if the diagram is numbered and joined just as the notation `P(…)` makes two or more columns.
pub(super) fn curves(diagram: &LinkDiagram) -> Option<Vec<Curve>> {
    let (columns, map) = (Columns::of(diagram)?, diagram.map());
    let nodes = |entry: Dart| {
        let passage = Passage { crossing: entry.crossing().index(), is_under_if_plus: entry.slot().is_multiple_of(2) };
        let crossing = Node { passage: Some(passage), ..Node::plain(columns.centres[passage.crossing]) };
        [crossing].into_iter().chain(columns.edge(entry.opposite(), map.mate(entry.opposite())))
    };
    Some(diagram.starts().iter().map(|&start| Curve(map.walk(start).flat_map(nodes).collect())).collect())
}

struct Columns {
    /// Where each crossing is.
    centres: Vec<Point>,
    /// How far the tallest column reaches above and below the middle.
    reach: f64,
}

impl Columns {
    fn of(diagram: &LinkDiagram) -> Option<Self> {
        let joins = |from: usize, slot: usize, to: usize, other: usize| {
            diagram.map().mate(Dart::new(4 * from + slot)).index() == 4 * to + other
        };
        let mut columns: Vec<Range<usize>> = Vec::new();
        for next in 0..diagram.crossings() {
            let is_below =
                |above| joins(above, SOUTH_WEST, next, NORTH_WEST) && joins(above, SOUTH_EAST, next, NORTH_EAST);
            match columns.last_mut() {
                Some(column) if is_below(next - 1) => column.end += 1,
                _ => columns.push(next..next + 1),
            }
        }
        let is_ring = columns.iter().zip(columns.iter().cycle().skip(1)).all(|(left, right)| {
            joins(left.start, NORTH_EAST, right.start, NORTH_WEST)
                && joins(left.end - 1, SOUTH_EAST, right.end - 1, SOUTH_WEST)
        });
        if !is_ring || columns.len() < 2 || diagram.map().circles() > 0 {
            return None;
        }
        let centres = columns.iter().enumerate().flat_map(|(place, column)| {
            let (x, middle) = (place as f64 * (PITCH + AISLE), (column.start + column.end - 1) as f64 / 2.0);
            column.clone().map(move |crossing| Point::new(x, (middle - crossing as f64) * PITCH))
        });
        let tallest = columns.iter().map(Range::len).max()?;
        Some(Self { centres: centres.collect(), reach: tallest as f64 * PITCH / 2.0 })
    }

    /// The way from a crossing's centre to the corner of its square at this dart.
    fn outward(dart: Dart) -> Vec2 {
        Vec2::from([(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)][dart.slot()])
    }

    fn corner(&self, dart: Dart) -> Point {
        self.centres[dart.crossing().index()] + Self::outward(dart) * PITCH / 2.0
    }

    /// The nodes between two crossings.
    fn edge(&self, exit: Dart, entry: Dart) -> Vec<Node> {
        let (from, to, outward) = (self.corner(exit), self.corner(entry), Self::outward(exit));
        if from.distance(to) < 1.0 {
            return vec![Node::upright(from)];
        }
        let (height, onward) = (|above: f64| outward.y * (self.reach + above), (to.x - from.x).signum());
        // Only the edge between the last column and the first turns back over its own column.
        let (shoulder, arch) = if onward == outward.x {
            (0.0, vec![Node::level((from.midpoint(to).x, height(AISLE / 2.0)))])
        } else {
            let ends = [from.x + onward * PITCH, to.x - onward * PITCH];
            (0.4 * PITCH, ends.map(|x| Node::level((x, height(1.4 * PITCH)))).into())
        };
        let rise = |corner: Point| {
            let top = Point::new(corner.x, height(shoulder));
            [corner].into_iter().chain((top.distance(corner) > 1.0).then_some(top)).map(Node::upright)
        };
        rise(from).chain(arch).chain(rise(to).rev()).collect()
    }
}
