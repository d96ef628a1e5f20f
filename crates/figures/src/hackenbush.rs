//! Hackenbush pictures. A vertex stands as high as its distance from the ground.

use std::collections::{HashMap, VecDeque};
use std::f64::consts::TAU;

use kurbo::{BezPath, Line, ParamCurve, ParamCurveNearest, PathSeg, Point, Shape as _, Vec2};
use partizan::{Colour, Edge, Picture};
use solver_support::{Error, Limit, Result};

use crate::Canvas;
use crate::canvas::{Ink, Shape, rounded, svg_path};

const MAX_EDGES: usize = 2_000;
const PITCH: f64 = 60.0;

/// An edge's place in the figure that [`hackenbush`] draws. The ground is at y = 0, and y runs downward, as in SVG.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct EdgeCurve {
    /// The data of an SVG path.
    pub path: String,
    /// Where it starts and ends.
    pub ends: [[f64; 2]; 2],
}

/// The curve of every edge in order, for a front that draws the pictures itself.
pub fn hackenbush_edges(pictures: &[Picture]) -> Result<Vec<EdgeCurve>> {
    require_drawable(pictures)?;
    let (mut edges, mut right) = (Vec::new(), 0.0);
    for picture in pictures {
        let places = places(picture.edges(), &mut right);
        for path in paths(picture.edges(), &places, &mut right) {
            let curve = path.segments().next().expect("an edge is one curve");
            let ends = [curve.start(), curve.end()].map(|end| [rounded(end.x), rounded(-end.y)]);
            edges.push(EdgeCurve { path: svg_path(&path), ends });
        }
        right += PITCH / 2.0;
    }
    Ok(edges)
}

/// The pictures side by side on one ground, with a key. Blue is solid, red dashed and green dotted.
pub fn hackenbush(pictures: &[Picture], labels: bool) -> Result<Canvas> {
    require_drawable(pictures)?;
    let (mut canvas, mut right) = (Canvas::default(), 0.0);
    for picture in pictures {
        let places = places(picture.edges(), &mut right);
        let mut ink = Vec::new();
        for (edge, path) in picture.edges().iter().zip(paths(picture.edges(), &places, &mut right)) {
            ink.extend(path.segments().filter(|_| labels));
            canvas.add(stroke(path, edge.colour));
        }
        let mut places: Vec<_> = places.into_iter().collect();
        places.sort_by_key(|(vertex, _)| *vertex);
        for (vertex, centre) in places {
            canvas.add(Shape::Dot { centre, radius: 4.5, ink: Ink::BLACK });
            if labels {
                canvas.add(Shape::Text {
                    centre: label_place(centre, &ink),
                    size: 11.0,
                    ink: Ink::GREY,
                    text: vertex.to_string(),
                });
            }
        }
        right += PITCH / 2.0;
    }
    let ground = Line::new((PITCH / 4.0, 0.0), (right.max(4.5 * PITCH), 0.0)).to_path(0.1);
    canvas.add(Shape::Stroke { path: ground, ink: Ink::BLACK, width: 2.0, dashes: None });
    for (x, colour, name) in
        [(20.0, Colour::Blue, "Left"), (105.0, Colour::Red, "Right"), (190.0, Colour::Green, "either")]
    {
        canvas.add(stroke(Line::new((x, -22.0), (x + 32.0, -22.0)).to_path(0.1), colour));
        canvas.add(Shape::Text {
            centre: Point::new(x + 55.0, -22.0),
            size: 12.0,
            ink: Ink::BLACK,
            text: name.to_owned(),
        });
    }
    Ok(canvas)
}

fn require_drawable(pictures: &[Picture]) -> Result<()> {
    if pictures.iter().map(|picture| picture.edges().len()).sum::<usize>() > MAX_EDGES {
        return Err(Error::limit(Limit::Size, format!("a picture may have at most {MAX_EDGES} edges")));
    }
    Ok(())
}

/// Each edge's curve. Loops on the ground take the next places after `right`.
fn paths(edges: &[Edge], places: &HashMap<u64, Point>, right: &mut f64) -> Vec<BezPath> {
    let mut copies: HashMap<[u64; 2], f64> = HashMap::new();
    let path = |&Edge { ends: [a, b], .. }: &Edge| {
        let earlier = copies.entry([a.min(b), a.max(b)]).or_default();
        let path = match [a.min(b), a.max(b)].map(|vertex| places.get(&vertex).copied()) {
            [Some(from), Some(to)] => between(from, to, *earlier),
            [_, Some(top)] => between(Point::new(top.x, 0.0), top, *earlier),
            _ => {
                *right += PITCH;
                between(Point::new(*right, 0.0), Point::new(*right, 0.0), 0.0)
            }
        };
        *earlier += 1.0;
        path
    };
    edges.iter().map(path).collect()
}

/// The place beside a vertex that is furthest from the edges.
fn label_place(vertex: Point, edges: &[PathSeg]) -> Point {
    const DISTANCE: f64 = 17.0;
    let gap = |edge: &PathSeg, at: Point| edge.nearest(at, 0.1).distance_sq;
    let near: Vec<_> = edges.iter().filter(|edge| edge.bounding_box().inflate(PITCH, PITCH).contains(vertex)).collect();
    let room = |at: &Point| near.iter().map(|edge| gap(edge, *at)).fold(f64::INFINITY, f64::min) as u64;
    let places = (1..=16).map(|step| vertex + Vec2::from_angle(f64::from(step) * TAU / 16.0) * DISTANCE);
    places.max_by_key(room).unwrap_or(vertex)
}

fn stroke(path: BezPath, colour: Colour) -> Shape {
    let (ink, dashes) = match colour {
        Colour::Blue => (Ink::BLUE, None),
        Colour::Red => (Ink::RED, Some([7.0, 6.0])),
        Colour::Green => (Ink::GREEN, Some([0.1, 5.5])),
    };
    Shape::Stroke { path, ink, width: 3.2, dashes }
}

/// An edge that bows away from the `earlier` ones between the same vertices, and from the vertices on its own level.
fn between(from: Point, to: Point, earlier: f64) -> BezPath {
    let mut path = BezPath::new();
    path.move_to(from);
    if from == to {
        let size = 34.0 + 14.0 * earlier;
        path.curve_to(from + Vec2::new(-0.8 * size, size), from + Vec2::new(0.8 * size, size), to);
    } else if from.y == to.y {
        path.quad_to(from.midpoint(to) + Vec2::new(0.0, (from.distance(to) / 3.0).min(PITCH) + 22.0 * earlier), to);
    } else {
        let side = if earlier % 2.0 == 0.0 { -1.0 } else { 1.0 };
        path.quad_to(from.midpoint(to) + (to - from).normalize().turn_90() * side * 24.0 * (earlier / 2.0).ceil(), to);
    }
    path
}

/// Each vertex above the ground, over the middle of those that a breadth-first tree hangs from it. The leaves take the
/// next places after `right`.
fn places(edges: &[Edge], right: &mut f64) -> HashMap<u64, Point> {
    let mut neighbours: HashMap<u64, Vec<u64>> = HashMap::new();
    for [a, b] in edges.iter().flat_map(|edge| [edge.ends, [edge.ends[1], edge.ends[0]]]) {
        neighbours.entry(a).or_default().push(b);
    }
    let (mut heights, mut children, mut queue) = (HashMap::from([(0, 0.0)]), HashMap::new(), VecDeque::from([0]));
    while let Some(vertex) = queue.pop_front() {
        let (mut above, height) = (neighbours.remove(&vertex).unwrap_or_default(), heights[&vertex] + PITCH);
        above.retain(|other| !heights.contains_key(other) && heights.insert(*other, height).is_none());
        queue.extend(&above);
        children.insert(vertex, above);
    }
    let (mut places, mut path) = (HashMap::new(), vec![(0, 0)]);
    while let Some((vertex, done)) = path.pop() {
        match children[&vertex][..] {
            ref all if done < all.len() => path.extend([(vertex, done + 1), (all[done], 0)]),
            _ if vertex == 0 => {}
            [] => {
                *right += PITCH;
                places.insert(vertex, Point::new(*right, heights[&vertex]));
            }
            ref all => {
                let middle = places[&all[0]].x.midpoint(places[&all[all.len() - 1]].x);
                places.insert(vertex, Point::new(middle, heights[&vertex]));
            }
        }
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_edge_and_vertex_is_drawn_once_and_apart() {
        let ends = [[0, 1], [1, 2], [2, 0], [1, 2], [2, 2], [0, 0], [3, 1], [1, 4], [0, 1]];
        let picture = Picture::new(ends.map(|ends| Edge { ends, colour: Colour::Red }).to_vec()).unwrap();
        let svg = hackenbush(&[picture.clone(), picture], false).unwrap().svg();
        let distinct =
            |mark: &str| svg.lines().filter(|line| line.contains(mark)).collect::<std::collections::HashSet<_>>().len();
        assert_eq!((distinct("#d55e00"), distinct("<circle")), (2 * ends.len() + 1, 8));
    }
}
