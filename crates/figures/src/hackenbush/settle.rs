//! Letting a frame settle: links pull like springs, points push each other away, and stems turn upward.

use kurbo::Vec2;

use super::bush::Bush;
use super::frame::{Frame, share_nearest};

/// The length that a spring would have alone. The pushing stretches it to about 1.
const REST: f64 = 0.85;

/// The strength and the range of the push between two nodes, and between a point and a segment or the ground.
const NODE_PUSH: [f64; 2] = [0.16, 2.2];
const SEGMENT_PUSH: [f64; 2] = [0.12, 0.7];

/// How strongly a stem turns upward.
const LIFT: f64 = 0.12;

/// What a bend adds to the strain.
const BEND_STRAIN: f64 = 0.8;

/// A careful move leaves this much between segments, and a bend is dropped only if that leaves more.
const LEAST_GAP: f64 = 0.02;
const SHORTCUT_GAP: f64 = 0.2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Manner {
    /// Points pass through segments freely, which lets a tangle come undone.
    Loose,
    /// Segments push points away, but may cross.
    Spread,
    /// They push, and no move makes a crossing.
    Careful,
}

pub(super) struct Settling<'a> {
    pub(super) bush: &'a Bush,
    /// For each node, whether it must stay where it is.
    pub(super) is_fixed: &'a [bool],
    pub(super) sweeps: usize,
}

/// The force on each point, and the energy that they come from.
struct Forces {
    on: Vec<Vec2>,
    strain: f64,
}

impl Forces {
    /// The push on the far end of `apart`.
    fn push(&mut self, apart: Vec2, [strength, range]: [f64; 2]) -> Vec2 {
        if apart.hypot2() >= range * range {
            return Vec2::ZERO;
        }
        let distance = apart.length().max(LEAST_GAP);
        self.strain += strength * (1.0 / distance + distance / (range * range) - 2.0 / range);
        apart / distance * strength * (1.0 / (distance * distance) - 1.0 / (range * range))
    }

    fn between(&mut self, [from, to]: [usize; 2], on_second: Vec2) {
        self.on[from] -= on_second;
        self.on[to] += on_second;
    }
}

impl Settling<'_> {
    pub(super) fn run(&self, frame: &mut Frame, manner: Manner) {
        const SWEEPS_BETWEEN_SHORTCUTS: usize = 8;
        const MOMENTUM: f64 = 0.8;
        let mut speeds = vec![Vec2::ZERO; frame.points.len()];
        for sweep in 0..self.sweeps {
            if sweep % SWEEPS_BETWEEN_SHORTCUTS == 0 {
                take_shortcuts(frame);
            }
            let (segments, forces) = (frame.segments(), self.forces(frame, manner));
            let longest_step = 0.4 * (1.0 - sweep as f64 / self.sweeps as f64).powi(2);
            for point in self.points(frame).filter(|&point| self.is_fixed.get(point) != Some(&true)).collect::<Vec<_>>()
            {
                let own: Vec<_> = segments.iter().copied().filter(|ends| ends.contains(&point)).collect();
                let mut step = speeds[point] * MOMENTUM + forces.on[point] / (3 * own.len() + 3) as f64;
                let (before, is_foot) = (frame.points[point], self.bush.is_foot(point));
                step.y = if is_foot { 0.0 } else { step.y.max(-before.y / 2.0) };
                step *= (longest_step / step.length()).min(1.0);
                frame.points[point] += step;
                if manner == Manner::Careful && !own.iter().all(|&own| is_clear(frame, own, &segments, LEAST_GAP)) {
                    (frame.points[point], step) = (before, Vec2::ZERO);
                }
                speeds[point] = step;
            }
        }
    }

    /// The less of it, the better a frame looks.
    pub(super) fn strain(&self, frame: &Frame) -> f64 {
        self.forces(frame, Manner::Spread).strain
            + BEND_STRAIN * (self.points(frame).count() - self.bush.ground()) as f64
    }

    /// The nodes, and the bends that are still in use.
    fn points(&self, frame: &Frame) -> impl Iterator<Item = usize> {
        (0..self.bush.ground()).chain(frame.routes.iter().flat_map(|route| route[1..route.len() - 1].iter().copied()))
    }

    fn forces(&self, frame: &Frame, manner: Manner) -> Forces {
        let mut forces = Forces { on: vec![Vec2::ZERO; frame.points.len()], strain: 0.0 };
        let from_to = |[from, to]: [usize; 2]| frame.points[to] - frame.points[from];
        for route in &frame.routes {
            let pieces = (route.len() - 1) as f64;
            for &ends in route.array_windows() {
                let length = from_to(ends).length().max(LEAST_GAP);
                let pull = (length - REST) / pieces;
                forces.between(ends, -from_to(ends) / length * pull);
                forces.strain += pull * pull * pieces / 2.0;
            }
        }
        for &stem in &frame.stems {
            let lift = if self.bush.is_foot(stem[0]) { 3.0 * LIFT } else { LIFT };
            let direction = from_to(stem) / from_to(stem).length().max(LEAST_GAP);
            forces.between(stem, (Vec2::new(0.0, 1.0) - direction * direction.y) * lift);
            forces.strain += lift * (1.0 - direction.y);
        }
        for (a, b) in (0..self.bush.ground()).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let push = forces.push(from_to([a, b]), NODE_PUSH);
            forces.between([a, b], push);
        }
        let segments = if manner == Manner::Loose { Vec::new() } else { frame.segments() };
        for point in self.points(frame) {
            let at = frame.points[point];
            if !self.bush.is_foot(point) {
                let push = forces.push(Vec2::new(0.0, at.y), SEGMENT_PUSH);
                forces.on[point] += push;
            }
            for &ends in segments.iter().filter(|ends| !ends.contains(&point)) {
                let line = frame.line(ends);
                let share = share_nearest(line, at);
                let push = forces.push(at - line.p0.lerp(line.p1, share), SEGMENT_PUSH);
                forces.between([ends[0], point], push * (1.0 - share));
                forces.between([ends[1], point], push * share);
            }
        }
        forces
    }
}

fn is_clear(frame: &Frame, segment: [usize; 2], others: &[[usize; 2]], gap: f64) -> bool {
    others.iter().all(|&other| !frame.touch(segment, other, gap))
}

/// Drops each bend whose neighbours can be joined directly.
pub(super) fn take_shortcuts(frame: &mut Frame) {
    for link in 0..frame.routes.len() {
        let mut place = 1;
        while let Some(&[before, bend, after]) = frame.routes[link][place - 1..].first_chunk() {
            let mut others = frame.segments();
            others.retain(|ends| !ends.contains(&bend));
            if is_clear(frame, [before, after], &others, SHORTCUT_GAP) {
                frame.routes[link].remove(place);
            } else {
                place += 1;
            }
        }
    }
}
