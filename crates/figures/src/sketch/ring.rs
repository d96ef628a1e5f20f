//! A closed polygon, measured along its length.

use kurbo::Point;

#[derive(Clone, Debug)]
pub(crate) struct Ring {
    points: Vec<Point>,
    /// How far along each point is, and then the whole length.
    along: Vec<f64>,
}

impl Ring {
    pub(super) fn through(points: impl IntoIterator<Item = Point>) -> Self {
        let points: Vec<_> = points.into_iter().collect();
        let mut along = vec![0.0];
        for (place, (&from, &to)) in points.iter().zip(points.iter().cycle().skip(1)).enumerate() {
            along.push(along[place] + distance(from, to));
        }
        Self { points, along }
    }

    pub(super) fn points(&self) -> &[Point] {
        &self.points
    }

    pub(crate) fn length(&self) -> f64 {
        self.along[self.points.len()]
    }

    /// How far along it is to a share of the way from one point to the next.
    pub(super) fn along(&self, place: usize, share: f64) -> f64 {
        self.along[place] + share * (self.along[place + 1] - self.along[place])
    }

    /// The point this far along, going round as often as need be. The ring must have some length.
    pub(crate) fn at(&self, along: f64) -> Point {
        let along = along.rem_euclid(self.length());
        let next = self.along.partition_point(|&start| start <= along);
        if next == self.along.len() {
            return self.points[0]; // The remainder was rounded up to the whole length.
        }
        let share = (along - self.along[next - 1]) / (self.along[next] - self.along[next - 1]);
        self.points[next - 1].lerp(self.points[next % self.points.len()], share)
    }

    /// The shorter way round between two places.
    pub(super) fn between(&self, a: f64, b: f64) -> f64 {
        let one_way = (a - b).abs();
        one_way.min(self.length() - one_way)
    }
}

/// Unlike `hypot`, a square root is rounded alike everywhere, so a link that opens on one computer opens on all.
pub(super) fn distance(a: Point, b: Point) -> f64 {
    a.distance_squared(b).sqrt()
}
