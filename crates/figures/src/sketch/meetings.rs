//! Where a polygon with integer vertices crosses itself, and which way.
//!
//! Only signs of integer determinants decide that. A vertex may lie exactly on another side, so each vertex counts as
//! moved by an infinitesimal of its own (Edelsbrunner and Mücke's simulation of simplicity). Then no three are in line,
//! and a strand that passes through a vertex crosses there just once.

use kurbo::Point;
use solver_support::{Error, Result};

use super::ring::Ring;

/// A curve that crosses itself more often is a scribble.
const MAX_CROSSINGS: usize = 200;

pub(super) type Vertex = [i64; 2];

#[derive(Clone, Copy, Debug)]
pub(super) struct Meeting {
    pub(super) at: Point,
    /// How far along the ring its first visit is, and its second.
    pub(super) along: [f64; 2],
    /// Whether the second visit passes from the first one's right to its left.
    pub(super) is_from_right: bool,
}

/// In the order of their first visits. `ring` is the polygon in pixels.
pub(super) fn find(polygon: &[Vertex], ring: &Ring) -> Result<Vec<Meeting>> {
    let ends = |side: usize| [side, (side + 1) % polygon.len()];
    let spans = (0..polygon.len()).map(|side| ends(side).map(|end| polygon[end][0] as f64));
    let mut meetings = Vec::new();
    for_overlaps(spans.map(|[a, b]| [a.min(b), a.max(b)]).collect(), |first, second| {
        let ([a, b], [c, d]) = (ends(first), ends(second));
        let is_left = |from, to, point| turns_left(polygon, [from, to, point]);
        let are_neighbours = b == c || d == a;
        if are_neighbours || is_left(a, b, c) == is_left(a, b, d) || is_left(c, d, a) == is_left(c, d, b) {
            return Ok(());
        }
        if meetings.len() == MAX_CROSSINGS {
            return Err(Error::at_most("a drawing may have", MAX_CROSSINGS, "crossings"));
        }
        let share = |[from, to]: [usize; 2], [p, q]: [usize; 2]| {
            let [before, after] = [from, to].map(|end| area([polygon[p], polygon[q], polygon[end]]));
            if before == after { 0.5 } else { before as f64 / (before - after) as f64 }
        };
        let along = [ring.along(first, share([a, b], [c, d])), ring.along(second, share([c, d], [a, b]))];
        meetings.push(Meeting { at: ring.at(along[0]), along, is_from_right: is_left(a, b, d) });
        Ok(())
    })?;
    meetings.sort_by(|a, b| a.along[0].total_cmp(&b.along[0]));
    Ok(meetings)
}

/// Calls `visit` with each two of the closed intervals that overlap, the earlier in the list first.
pub(super) fn for_overlaps<E>(
    intervals: Vec<[f64; 2]>,
    mut visit: impl FnMut(usize, usize) -> Result<(), E>,
) -> Result<(), E> {
    let mut order: Vec<_> = (0..intervals.len()).collect();
    order.sort_by(|&a, &b| intervals[a][0].total_cmp(&intervals[b][0]));
    for (rank, &one) in order.iter().enumerate() {
        for &other in order[rank + 1..].iter().take_while(|&&other| intervals[other][0] <= intervals[one][1]) {
            visit(one.min(other), one.max(other))?;
        }
    }
    Ok(())
}

/// Twice a triangle's area, which is positive if its vertices run counterclockwise.
fn area([a, b, c]: [Vertex; 3]) -> i64 {
    (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
}

/// Whether three different vertices run counterclockwise, once each has been moved. An earlier vertex moves infinitely
/// further than a later one, and upward infinitely further than to the right.
fn turns_left(polygon: &[Vertex], mut places: [usize; 3]) -> bool {
    let [i, j, k] = places;
    let is_odd_order = (i > j) ^ (i > k) ^ (j > k);
    places.sort_unstable();
    let [a, b, c] = places.map(|place| polygon[place]);
    // The area's coefficients as a polynomial in those moves, from the largest term down.
    let terms = [area([a, b, c]), c[0] - b[0], b[1] - c[1], a[0] - c[0]];
    terms.into_iter().find(|&term| term != 0).is_none_or(|term| term > 0) != is_odd_order
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Really moves the vertices, by amounts that are tiny beside a grid this small, and tries every two sides.
    fn by_moving(polygon: &[Vertex]) -> Vec<bool> {
        use knot_core::num_bigint::{BigInt, Sign};
        let tiny = |rank: usize| BigInt::from(1) << (8 * ((1 << (2 * polygon.len())) - (1 << rank)));
        let whole = |coordinate: i64| BigInt::from(coordinate) << (8 * (1 << (2 * polygon.len())));
        let moved = |(place, &[x, y]): (usize, &Vertex)| [whole(x) + tiny(2 * place + 1), whole(y) + tiny(2 * place)];
        let points: Vec<[BigInt; 2]> = polygon.iter().enumerate().map(moved).collect();
        let side = |places: [usize; 3]| {
            let [a, b, c] = places.map(|place| &points[place % points.len()]);
            ((&b[0] - &a[0]) * (&c[1] - &a[1]) - (&b[1] - &a[1]) * (&c[0] - &a[0])).sign()
        };
        let pairs = (0..points.len()).flat_map(|i| (i + 2..points.len() - usize::from(i == 0)).map(move |j| (i, j)));
        let crossing = pairs.filter(|&(i, j)| {
            side([i, i + 1, j]) == -side([i, i + 1, j + 1]) && side([j, j + 1, i]) == -side([j, j + 1, i + 1])
        });
        crossing.map(|(i, j)| side([i, i + 1, j + 1]) == Sign::Plus).collect()
    }

    #[test]
    fn every_quadrilateral_on_a_small_grid_crosses_itself_as_it_does_when_nudged() {
        let mut crossed = 0;
        for code in 0..9_i64.pow(4) {
            let polygon = [1, 9, 81, 729].map(|unit| [code / unit % 3, code / unit / 3 % 3]);
            if polygon.iter().all(|&vertex| vertex == polygon[0]) {
                continue;
            }
            let ring = Ring::through(polygon.map(|[x, y]| Point::new(x as f64, y as f64)));
            let found: Vec<_> = find(&polygon, &ring).unwrap().iter().map(|meeting| meeting.is_from_right).collect();
            assert_eq!(found, by_moving(&polygon), "{polygon:?}");
            crossed += found.len();
        }
        assert!(crossed > 1_000);
    }
}
