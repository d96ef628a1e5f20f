//! Where the user wants a vertex.

use std::str::FromStr;

use kurbo::Point;
use solver_support::text::{self, Input};
use solver_support::{Error, Result};

use super::bush::Bush;

/// The furthest that a place may be from the origin, either way.
const MAX_COORDINATE: f64 = 1_000.0;

/// The least height of a vertex, and the least distance between two.
const LEAST_GAP: f64 = 0.1;

/// A place in a Hackenbush figure, in lengths of an edge, with the ground at height 0.
///
/// | text | puts |
/// | --- | --- |
/// | `3=1,2.5` | vertex 3 at x = 1 and height 2.5 |
/// | `0-3=0.5` | the foot of the edge `0-3` at x = 0.5, and not straight below vertex 3 |
/// | `2:3=1,2.5` | that vertex in the sum's second picture, and not its first |
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    /// From 0.
    pub(super) picture: usize,
    vertex: u64,
    is_foot: bool,
    at: Point,
}

impl FromStr for Place {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let help = "a place is VERTEX=X,Y, as in `3=1,2.5`, or `0-3=X` for the foot of an edge";
        text::parse_all(text, Self::parse).map_err(|error| error.with_help(help))
    }
}

impl Place {
    fn parse(input: &mut Input<'_>) -> Result<Self> {
        let first = number(input)?;
        let (picture, first) = if text::eat(input, ":") { (first, number(input)?) } else { (1, first) };
        let picture = usize::try_from(picture).unwrap_or(usize::MAX).checked_sub(1);
        let picture = picture.ok_or_else(|| Error::input("pictures are numbered from 1"))?;
        let is_foot = first == 0 && text::eat_minus(input);
        let vertex = if is_foot { number(input)? } else { first };
        if vertex == 0 {
            return Err(Error::input("vertex 0 is the whole ground, so it has no place"));
        }
        text::expect(input, "=")?;
        let x = coordinate(input)?;
        let y = if is_foot { 0.0 } else { text::expect(input, ",").and_then(|()| coordinate(input))? };
        if !is_foot && y < LEAST_GAP {
            return Err(Error::input(format!("a vertex must be at least {LEAST_GAP} above the ground")));
        }
        Ok(Self { picture, vertex, is_foot, at: Point::new(x, y) })
    }
}

fn number(input: &mut Input<'_>) -> Result<u64> {
    u64::try_from(text::natural(input)?).map_err(|_| Error::input("a vertex's number must be below 2^64"))
}

fn coordinate(input: &mut Input<'_>) -> Result<f64> {
    let sign = if text::eat_minus(input) { -1.0 } else { 1.0 };
    let mut before = *input;
    let size = text::run_of(input, |c| c.is_ascii_digit() || c == '.').parse().ok();
    let size: Option<f64> = size.filter(|&size| size <= MAX_COORDINATE);
    Ok(sign * size.ok_or_else(|| text::expected(&mut before, &format!("a number up to {MAX_COORDINATE}")))?)
}

/// Each node's point, if the places of its picture give it one.
pub(super) fn points(bush: &Bush, places: &[&Place]) -> Result<Vec<Option<Point>>> {
    let mut points: Vec<Option<Point>> = vec![None; bush.ground()];
    let feet_of = |node: usize| -> Vec<usize> {
        bush.links
            .iter()
            .filter(|link| link.ends[1] == node && bush.is_foot(link.ends[0]))
            .map(|link| link.ends[0])
            .collect()
    };
    for &&Place { picture, vertex, is_foot, at } in places {
        let fault = |fault: &str| {
            let name = if is_foot { format!("the foot of 0-{vertex}") } else { format!("vertex {vertex}") };
            Error::input(format!("{name} in picture {} {fault}", picture + 1))
        };
        let node = bush.nodes.iter().position(|node| node.vertex == vertex);
        let node = node.and_then(|node| {
            if is_foot { feet_of(node).into_iter().find(|&foot| points[foot].is_none()) } else { Some(node) }
        });
        let node = node.ok_or_else(|| fault("does not exist, so it can't be placed"))?;
        if points[node].is_some() {
            return Err(fault("has two places"));
        }
        if !is_foot && points.iter().flatten().any(|other| other.distance(at) < LEAST_GAP - 1e-9) {
            return Err(fault(&format!("is less than {LEAST_GAP} from another")));
        }
        points[node] = Some(at);
    }
    for node in 0..bush.ground() {
        let (Some(above), feet) = (points[node], feet_of(node)) else { continue };
        for (place, &foot) in feet.iter().enumerate() {
            points[foot].get_or_insert(Point::new(above.x + place as f64 - (feet.len() - 1) as f64 / 2.0, 0.0));
        }
    }
    Ok(points)
}
