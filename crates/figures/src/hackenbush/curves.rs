//! From a frame to each edge's curve: bends are rounded, parallel edges bow apart, and loops fan out as petals.

use std::f64::consts::{PI, TAU};

use kurbo::{BezPath, Line, ParamCurve, PathSeg, Point, Rect, Shape as _, Vec2};

use super::bush::Bush;
use super::frame::{Frame, cross};

/// How far a loop reaches, and how far apart the middles of parallel edges are.
const PETAL: f64 = 0.72;
const BOW: f64 = 0.3;

/// Each edge of the bush with its curve. If no segments of the frame cross, no curves do.
pub(super) fn curves(bush: &Bush, frame: &Frame) -> Vec<(usize, BezPath)> {
    const SHRINKING: f64 = 0.8;
    const MAX_ROUNDS: usize = 24;
    let mut shapes: Vec<_> = (0..bush.links.len()).map(Shape::Link).collect();
    shapes.extend((0..bush.ground()).filter(|&node| !bush.nodes[node].loops.is_empty()).map(Shape::Loops));
    let mut scales = vec![1.0; shapes.len()];
    let drawn = |scales: &[f64]| -> Vec<_> {
        shapes.iter().zip(scales).map(|(shape, &scale)| shape.curves(bush, frame, scale)).collect()
    };
    // A shape that shrinks comes ever nearer to the frame, so it ends by crossing nothing.
    for _ in 0..if frame.crossings() == 0 { MAX_ROUNDS } else { 0 } {
        let outlines: Vec<_> = drawn(&scales).iter().map(|curves| Outline::of(curves)).collect();
        let is_in_the_way = |&shape: &usize| {
            outlines[shape].is_curved
                && (outlines[shape].bounds.y0 < -1e-9
                    || (0..shapes.len()).any(|other| other != shape && outlines[shape].crosses(&outlines[other])))
        };
        let in_the_way: Vec<_> = (0..shapes.len()).filter(is_in_the_way).collect();
        if in_the_way.is_empty() {
            break;
        }
        in_the_way.into_iter().for_each(|shape| scales[shape] *= SHRINKING);
    }
    drawn(&scales).into_iter().flatten().collect()
}

/// Edges that are drawn, and shrink, together.
enum Shape {
    Link(usize),
    /// All those at a node.
    Loops(usize),
}

impl Shape {
    fn curves(&self, bush: &Bush, frame: &Frame, scale: f64) -> Vec<(usize, BezPath)> {
        match *self {
            Self::Link(link) => {
                let points: Vec<_> = frame.routes[link].iter().map(|&point| frame.points[point]).collect();
                let edges = &bush.links[link].edges;
                let (middle, spacing) = ((edges.len() - 1) as f64 / 2.0, BOW.min(3.0 * BOW / edges.len() as f64));
                let bow = |place: usize| (place as f64 - middle) * spacing * scale;
                edges.iter().enumerate().map(|(place, &edge)| (edge, strand(&points, bow(place), scale))).collect()
            }
            Self::Loops(node) => {
                let (loops, (middle, width)) = (&bush.nodes[node].loops, widest_gap(bush, frame, node));
                let each = (width / (loops.len() as f64 + 0.6)).min(PI / 2.0);
                let direction = |place: usize| middle + each * ((loops.len() - 1) as f64 / 2.0 - place as f64);
                let curve = |place| petal(frame.points[node], direction(place), 0.46 * each, PETAL * scale);
                loops.iter().enumerate().map(|(place, &edge)| (edge, curve(place))).collect()
            }
        }
    }
}

/// A curve beside the points, `bow` to their left, whose bends are rounded by a share `scale` of the most they can be.
fn strand(points: &[Point], bow: f64, scale: f64) -> BezPath {
    let (first, last, mut path) = (points[0], points[points.len() - 1], BezPath::new());
    let left_of = |from: Point, to: Point| (to - from).turn_90() / from.distance(to).max(f64::MIN_POSITIVE);
    path.move_to(first);
    if points.len() == 2 && bow != 0.0 {
        path.quad_to(first.midpoint(last) + left_of(first, last) * 2.0 * bow, last);
        return path;
    }
    let bends = points.array_windows().map(|&[a, b, c]| b + (left_of(a, b) + left_of(b, c)) * bow / 2.0);
    let points: Vec<_> = [first].into_iter().chain(bends).chain([last]).collect();
    for &[before, bend, after] in points.array_windows() {
        // Two bends share the segment between them.
        let toward = |next: Point| bend.lerp(next, scale * if next == first || next == last { 0.9 } else { 0.5 });
        path.line_to(toward(before));
        path.quad_to(bend, toward(after));
    }
    path.line_to(last);
    path
}

/// A loop that stays within `half_angle` of its direction.
fn petal(node: Point, direction: f64, half_angle: f64, length: f64) -> BezPath {
    let (along, across) = (Vec2::from_angle(direction) * length, Vec2::from_angle(direction).turn_90() * length);
    let (tip, width) = (node + along, half_angle.tan().min(0.9));
    let mut path = BezPath::new();
    path.move_to(node);
    path.curve_to(node + (along + across * width) * 0.55, tip + across * width * 0.45, tip);
    path.curve_to(tip - across * width * 0.45, node + (along - across * width) * 0.55, node);
    path
}

/// The middle and the width of the widest angle between a node's links. Of two as wide, the higher is taken.
fn widest_gap(bush: &Bush, frame: &Frame, node: usize) -> (f64, f64) {
    let others =
        frame.segments().into_iter().filter(|ends| ends.contains(&node)).map(|[a, b]| if a == node { b } else { a });
    let mut angles: Vec<_> = others.map(|other| (frame.points[other] - frame.points[node]).atan2()).collect();
    if bush.is_foot(node) {
        return (PI / 2.0, PI);
    }
    angles.sort_by(f64::total_cmp);
    angles.push(angles[0] + TAU);
    let merit = |&(middle, width): &(f64, f64)| width + 0.1 * middle.sin();
    let gaps = angles.array_windows().map(|&[from, to]| (from.midpoint(to), to - from));
    gaps.max_by(|a, b| merit(a).total_cmp(&merit(b))).expect("a vertex has a path to the ground")
}

/// Curves as short lines.
struct Outline {
    lines: Vec<Line>,
    bounds: Rect,
    is_curved: bool,
}

impl Outline {
    fn of(curves: &[(usize, BezPath)]) -> Self {
        const PIECES: u32 = 12;
        let lines_of = |segment: PathSeg| {
            let pieces = if matches!(segment, PathSeg::Line(_)) { 1 } else { PIECES };
            let at = move |piece| {
                if piece == pieces { segment.end() } else { segment.eval(f64::from(piece) / f64::from(pieces)) }
            };
            (0..pieces).map(move |piece| Line::new(at(piece), at(piece + 1)))
        };
        let lines: Vec<_> = curves.iter().flat_map(|(_, path)| path.segments()).flat_map(lines_of).collect();
        let bounds = lines.iter().map(Line::bounding_box).reduce(|a, b| a.union(b)).unwrap_or_default();
        Self { is_curved: lines.len() > 1, lines, bounds }
    }

    fn crosses(&self, other: &Self) -> bool {
        let mut near = self.lines.iter().filter(|line| line.bounding_box().overlaps(other.bounds));
        self.bounds.overlaps(other.bounds) && near.any(|&a| other.lines.iter().any(|&b| cross(a, b)))
    }
}
