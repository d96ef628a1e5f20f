//! From the points that a pointer reported to a closed curve.

use kurbo::Point;
use solver_support::{Error, Result};

use super::require_size;
use super::ring::{Ring, distance};

/// The distance between corners. The tremor of a hand is smaller, and is lost.
pub(super) const SPACING: f64 = 12.0;

/// No screen is this wide.
const MAX_COORDINATE: f64 = 1e6;

/// The most that is trimmed from each end, in steps of one pixel.
const MAX_TRIM: u8 = 80;

/// Ends that never come this close don't overshoot, and are joined as they are.
const NEAR: f64 = 20.0;

/// Trimming a pixel must narrow the gap by this much. So a small loop that the pen started in is kept.
const TRIM_COST: f64 = 0.2;

pub(super) fn evenly_spaced(stroke: &[[f64; 2]]) -> Result<Vec<Point>> {
    if !stroke.as_flattened().iter().all(|coordinate| coordinate.abs() <= MAX_COORDINATE) {
        return Err(Error::input(format!("a drawing's coordinates must be numbers within ±{MAX_COORDINATE}")));
    }
    let whole = Ring::through(stroke.iter().map(|&[x, y]| Point::new(x, y)));
    require_size(corners(&whole))?;
    let ring = trimmed(&whole);
    let count = corners(&ring);
    require_size(count)?;
    Ok((0..count).map(|corner| ring.at(ring.length() * corner as f64 / count as f64)).collect())
}

fn corners(ring: &Ring) -> usize {
    (ring.length() / SPACING).round() as usize
}

/// Without the stretches by which the stroke's two ends run past each other.
fn trimmed(ring: &Ring) -> Ring {
    let end = ring.along(ring.points().len() - 1, 0.0);
    let trims = || (0..=MAX_TRIM).map(f64::from).filter(|&trim| trim <= end / 4.0);
    let gap = |(head, tail): (f64, f64)| distance(ring.at(head), ring.at(end - tail));
    let cost = |&(head, tail): &(f64, f64)| gap((head, tail)) + TRIM_COST * (head + tail);
    let pairs = trims().flat_map(|head| trims().map(move |tail| (head, tail)));
    let (head, tail) =
        pairs.filter(|&pair| gap(pair) < NEAR).min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or_default();
    let kept =
        ring.points().iter().enumerate().filter(|&(place, _)| (head..end - tail).contains(&ring.along(place, 0.0)));
    Ring::through([ring.at(head)].into_iter().chain(kept.map(|(_, &point)| point)).chain([ring.at(end - tail)]))
}
