//! The places where a sketch could be read in two ways, or is too cramped to play on.

use std::convert::Infallible;
use std::fmt;

use kurbo::Point;

use super::ARM;
use super::meetings::{Meeting, for_overlaps};
use super::ring::{Ring, distance};

/// How far apart two strands must stay, except where they cross.
const CLEARANCE: f64 = 8.0;

/// The sine of 25°. At a smaller angle the lower strand's gap wouldn't show.
const LEAST_SINE: f64 = 0.42;

/// Strands that cross at that angle are clear of each other within this distance, and so is a strand of itself.
const PARTING: f64 = 24.0;

const LEAST_LOOP: f64 = 4.0 * ARM;

/// Flaws closer than this are reported as one.
const SAME_PLACE: f64 = 24.0;

/// A place in a [`Sketch`](crate::Sketch) that has to be redrawn.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Flaw {
    /// What is wrong.
    pub kind: FlawKind,
    /// Its x and y.
    pub at: [f64; 2],
}

/// What can be wrong with a sketch. It prints as a clause, such as "two strands nearly touch".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FlawKind {
    /// Three strands pass through one point, or nearly.
    TriplePoint,
    /// Two strands come close, or overlap a little.
    NearTouch,
    /// Two strands cross at a very small angle.
    ShallowCrossing,
    /// A loop is too small to see.
    TinyLoop,
}

impl fmt::Display for FlawKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TriplePoint => "three strands meet at almost one point",
            Self::NearTouch => "two strands nearly touch",
            Self::ShallowCrossing => "two strands cross at too small an angle",
            Self::TinyLoop => "a loop is too small",
        })
    }
}

/// One flaw for each place that has any.
pub(super) fn find(ring: &Ring, meetings: &[Meeting]) -> Vec<(FlawKind, Point)> {
    let mut flaws: Vec<(FlawKind, Point)> = Vec::new();
    let mut report = |kind, at| {
        if flaws.iter().all(|&(_, other)| distance(at, other) >= SAME_PLACE) {
            flaws.push((kind, at));
        }
    };
    for (index, one) in meetings.iter().enumerate() {
        for other in meetings[..index].iter().filter(|other| distance(one.at, other.at) < 2.0 * ARM) {
            let is_graze = is_on_strands(ring, one, other.along, 2.0 * PARTING);
            report(if is_graze { FlawKind::NearTouch } else { FlawKind::TriplePoint }, one.at.midpoint(other.at));
        }
    }
    for meeting in meetings {
        if ring.between(meeting.along[0], meeting.along[1]) < LEAST_LOOP {
            report(FlawKind::TinyLoop, meeting.at);
        } else if !has_spread_arms(ring, meeting) {
            report(FlawKind::ShallowCrossing, meeting.at);
        }
    }
    let points = ring.points();
    let Ok(()) = for_overlaps::<Infallible>(points.iter().map(|at| [at.x, at.x + CLEARANCE]).collect(), |a, b| {
        let along = [a, b].map(|place| ring.along(place, 0.0));
        if distance(points[a], points[b]) < CLEARANCE
            && ring.between(along[0], along[1]) > PARTING
            && !meetings.iter().any(|meeting| is_on_strands(ring, meeting, along, PARTING))
        {
            report(FlawKind::NearTouch, points[a].midpoint(points[b]));
        }
        Ok(())
    });
    flaws
}

/// Whether one of two places is within `reach` of the crossing along each of its strands.
fn is_on_strands(ring: &Ring, meeting: &Meeting, [a, b]: [f64; 2], reach: f64) -> bool {
    let is_near = |pass: usize, place| ring.between(meeting.along[pass], place) <= reach;
    is_near(0, a) && is_near(1, b) || is_near(0, b) && is_near(1, a)
}

/// Whether the four arms, which are what the picture shows of a crossing, lie well apart and in the crossing's order.
fn has_spread_arms(ring: &Ring, meeting: &Meeting) -> bool {
    let [first, second] = meeting.along;
    let to_right = if meeting.is_from_right { -ARM } else { ARM };
    let counterclockwise = [first - ARM, second + to_right, first + ARM, second - to_right].map(|along| ring.at(along));
    (0..4).all(|arm| {
        let [from, to] = [arm, (arm + 1) % 4].map(|arm| counterclockwise[arm] - meeting.at);
        from.cross(to) >= LEAST_SINE * ARM * ARM
    })
}
