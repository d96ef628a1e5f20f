//! Pictures side by side on one ground, in pixels.

use std::ops::Range;

use kurbo::{Affine, BezPath, Point, Shape as _};
use partizan::Picture;
use solver_support::{Error, Limit, Result};

use super::bush::Bush;
use super::curves::curves;
use super::layout;
use super::place::{self, Place};

const MAX_EDGES: usize = 2_000;

/// The usual length of an edge.
pub(super) const PITCH: f64 = 60.0;

/// How many pairs of points all the settling may look at, which takes under a second.
const WORK: usize = 6_000_000;

/// One picture, laid out.
pub(super) struct Laid {
    /// The curve of each edge, in order.
    pub(super) curves: Vec<BezPath>,
    /// The vertices above the ground, in order.
    pub(super) vertices: Vec<(u64, Point)>,
    /// The stretch of ground under it.
    pub(super) ground: Range<f64>,
}

pub(super) fn require_drawable(pictures: &[Picture]) -> Result<usize> {
    let edges = pictures.iter().map(|picture| picture.edges().len()).sum();
    if edges > MAX_EDGES {
        return Err(Error::limit(Limit::Size, format!("a picture may have at most {MAX_EDGES} edges")));
    }
    Ok(edges)
}

/// `widths` has the least width of each picture, or is empty.
pub(super) fn lay_out(pictures: &[Picture], places: &[Place], widths: &[f64]) -> Result<Vec<Laid>> {
    let work_per_link = WORK / require_drawable(pictures)?.max(1);
    if let Some(place) = places.iter().find(|place| place.picture >= pictures.len()) {
        return Err(Error::input(format!("the sum has no picture {} to place a vertex in", place.picture + 1)));
    }
    let (mut scene, mut left) = (Vec::new(), 0.0);
    for (index, picture) in pictures.iter().enumerate() {
        let own: Vec<_> = places.iter().filter(|place| place.picture == index).collect();
        let mut laid = from_origin(picture, &own, work_per_link)?;
        let width = laid.ground.end.max(widths.get(index).copied().unwrap_or(0.0));
        let shift = Affine::translate((left + (width - laid.ground.end) / 2.0, 0.0));
        laid.curves.iter_mut().for_each(|curve| curve.apply_affine(shift));
        laid.vertices.iter_mut().for_each(|(_, point)| *point = shift * *point);
        scene.push(Laid { ground: left..left + width, ..laid });
        left += width + PITCH / 2.0;
    }
    Ok(scene)
}

fn from_origin(picture: &Picture, places: &[&Place], work_per_link: usize) -> Result<Laid> {
    const MARGIN: f64 = 0.4;
    let edges = picture.edges();
    // Places are relative to each other, so a picture that has any is laid out whole.
    let bushes = if places.is_empty() { Bush::parts(edges) } else { vec![Bush::of(edges, 0..edges.len())] };
    let (mut all_curves, mut vertices, mut right) = (vec![BezPath::new(); edges.len()], Vec::new(), 0.0);
    for bush in &bushes {
        let work = work_per_link * bush.links.len();
        let frame = match places {
            [] => layout::free(bush, work),
            _ => layout::around_places(bush, &place::points(bush, places)?, work),
        };
        let curves = curves(bush, &frame);
        let bounds = curves.iter().map(|(_, curve)| curve.bounding_box()).reduce(|a, b| a.union(b)).unwrap_or_default();
        let to_pixels = Affine::scale(PITCH) * Affine::translate((right + MARGIN - bounds.x0, 0.0));
        curves.into_iter().for_each(|(edge, curve)| all_curves[edge] = to_pixels * curve);
        let above_ground = bush.nodes.iter().zip(frame.points).filter(|(node, _)| node.vertex != 0);
        vertices.extend(above_ground.map(|(node, point)| (node.vertex, to_pixels * point)));
        right += bounds.width() + 2.0 * MARGIN;
    }
    vertices.sort_by_key(|&(vertex, _)| vertex);
    Ok(Laid { curves: all_curves, vertices, ground: 0.0..PITCH * right.max(2.0 * MARGIN) })
}
