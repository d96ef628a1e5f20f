//! Where the faces of a knot's picture are, for the region game.

use knot_core::{Choice, Dart, LinkDiagram};
use kurbo::{BezPath, Line, ParamCurve, ParamCurveNearest, Point, Shape as _};

use super::curve::{Curve, STEP};

/// How far the outer face is taken to reach beyond the knot.
const FRAME: f64 = 1.5 * STEP;

/// A face's number is tried beside this many of its sides, at each of these distances.
const SIDES_TRIED: usize = 48;
const DEPTHS: [f64; 10] = [4.0, 7.0, 10.0, 13.0, 16.0, 20.0, 24.0, 30.0, 38.0, 50.0];

#[derive(Clone, Debug)]
pub(super) struct Face {
    /// It winds once round each of the face's points.
    pub(super) area: BezPath,
    /// A point well inside.
    pub(super) centre: Point,
    /// The crossings on it, once each.
    pub(super) crossings: Vec<usize>,
    pub(super) choice: Option<Choice>,
}

impl Face {
    /// The faces in the map's order. `curve` must follow the walk of `knot`.
    pub(super) fn all(curve: &Curve, knot: &LinkDiagram) -> Vec<Self> {
        let Some(&start) = knot.starts().first() else {
            let circle = curve.path(0..curve.nodes().len());
            return [circle.reverse_subpaths(), circle].map(|rim| Self::within(rim, Vec::new())).into();
        };
        let (map, edges) = (knot.map(), edges(curve, knot, start));
        let (numbers, mut faces) = (map.faces(), Vec::new());
        for first in map.darts() {
            // Faces are numbered in the order of their first corners.
            if numbers.in_corner(first).index() < faces.len() {
                continue;
            }
            // The face in a dart's corner is on the left of its edge.
            let next = |&corner: &Dart| Some(map.mate(corner).turned(3)).filter(|&next| next != first);
            let corners: Vec<_> = std::iter::successors(Some(first), next).collect();
            let rim = BezPath::from_path_segments(corners.iter().flat_map(|corner| edges[corner.index()].segments()));
            let mut crossings: Vec<_> = corners.iter().map(|corner| corner.crossing().index()).collect();
            crossings.sort_unstable();
            crossings.dedup();
            faces.push(Self::within(rim, crossings));
        }
        faces
    }

    /// The face on the left of `rim`.
    fn within(mut rim: BezPath, crossings: Vec<usize>) -> Self {
        if rim.area() > 0.0 {
            return Self { centre: roomiest(&rim), area: rim, crossings, choice: None };
        }
        let frame = rim.bounding_box().inflate(FRAME, FRAME);
        rim.extend(frame.path_elements(0.1));
        Self { centre: Point::new(frame.x0 + 0.7 * FRAME, frame.y1 - 0.6 * FRAME), area: rim, crossings, choice: None }
    }
}

/// For each dart, its edge from that end.
fn edges(curve: &Curve, knot: &LinkDiagram, start: Dart) -> Vec<BezPath> {
    let nodes = curve.nodes();
    let places: Vec<_> = (0..nodes.len()).filter(|&place| nodes[place].passage.is_some()).collect();
    let ends = places[1..].iter().copied().chain([places[0] + nodes.len()]);
    let mut edges = vec![BezPath::new(); 4 * knot.crossings()];
    for ((&from, to), entry) in places.iter().zip(ends).zip(knot.map().walk(start)) {
        let edge = curve.path(from..to);
        edges[knot.map().mate(entry.opposite()).index()] = edge.reverse_subpaths();
        edges[entry.opposite().index()] = edge;
    }
    edges
}

/// Of the points inside `rim` that have nearly the most room, the one nearest to its middle.
fn roomiest(rim: &BezPath) -> Point {
    let chords = |piece: kurbo::PathSeg| [0.0, 0.25, 0.5, 0.75].map(|t| Line::new(piece.eval(t), piece.eval(t + 0.25)));
    let sides: Vec<_> = rim.segments().flat_map(chords).collect();
    let length: f64 = sides.iter().map(|side| side.length()).sum();
    let middle = sides.iter().fold(Point::ZERO, |sum, side| sum + side.midpoint().to_vec2() * side.length() / length);
    let inward = |side: &Line| {
        let (from, left) = (side.midpoint(), (side.p1 - side.p0).normalize().turn_90());
        DEPTHS.map(|depth| from + left * depth)
    };
    let tried = sides.iter().step_by(sides.len().div_ceil(SIDES_TRIED)).flat_map(inward).chain([middle]);
    let polygon = BezPath::from_path_segments(sides.iter().map(|&side| side.into()));
    let room =
        |at: Point| sides.iter().map(|side| side.nearest(at, 0.1).distance_sq).fold(f64::INFINITY, f64::min).sqrt();
    let inside: Vec<_> = tried.filter(|&at| polygon.contains(at)).map(|at| (at, room(at))).collect();
    let most = inside.iter().map(|&(_, room)| room).fold(0.0, f64::max);
    let roomy = inside.into_iter().filter(|&(_, room)| room >= 0.85 * most).map(|(at, _)| at);
    roomy.min_by(|a, b| a.distance(middle).total_cmp(&b.distance(middle))).unwrap_or(middle)
}
