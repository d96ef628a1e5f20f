//! Letting a first drawing settle like a springy wire, in units of one [`STEP`].
//!
//! The wire pulls itself short and straight, crossings square up, faces inflate, and points push nearby segments away. No
//! point moves as far as a third of the way to a segment that it could hit, so the drawing stays the same diagram.

use std::ops::RangeInclusive;

use knot_core::{Dart, PlanarMap};
use kurbo::{Affine, Vec2};
use solver_support::{Budget, Error, Limit, Result};

use super::curve::{Curve, Node, Passage, STEP};
use super::embed::Mesh;

/// The stages after the fewest are run only while some face is too narrow.
const STAGES: RangeInclusive<usize> = 6..=24;
const ROUNDS_PER_STAGE: usize = 160;
const MOMENTUM: f64 = 0.95;

const TENSION: f64 = 0.004;
const STIFFNESS: f64 = 0.13;
const SQUARENESS: f64 = 0.005;
const PRESSURE: f64 = 0.03;
const REPULSION: f64 = 0.01;

/// A face with less area than this is pumped up. The cap on its pressure rises by a step each stage.
const LEAST_AREA: f64 = 4.5;
const PRESSURE_STEP: f64 = 0.07;

/// Points and segments further apart than this ignore each other.
const RANGE: f64 = 1.3;

/// A segment longer than this is halved between stages.
const LONGEST: f64 = 1.55;

/// A drawing with points this near to other segments is given up for one with another outer face.
const LEAST_CLEARANCE: f64 = 0.4;

/// A curve from each of `starts`. Needs a connected map.
pub(super) fn curves(map: &PlanarMap, starts: &[Dart], budget: &Budget) -> Result<Vec<Curve>> {
    for corner in outer_corners(map).into_iter().take(3) {
        let (mut mesh, mut pressures) = (Mesh::of(map, starts, corner), vec![PRESSURE; map.crossings().len() + 2]);
        for stage in 1..=*STAGES.end() {
            let clearance = settle(&mut mesh, &mut pressures, PRESSURE_STEP * stage as f64, budget)?;
            if clearance >= LEAST_CLEARANCE && STAGES.contains(&stage) {
                return Ok(upright(&mesh));
            }
            subdivide(&mut mesh);
        }
    }
    Err(Error::limit(Limit::Size, "this diagram is nested too deeply to draw legibly"))
}

/// A corner of each face, those with the most sides first.
fn outer_corners(map: &PlanarMap) -> Vec<usize> {
    let faces = map.faces();
    let mut sizes = vec![(0, 0); faces.count()];
    (0..map.darts().len()).for_each(|corner| sizes[faces.at(corner)] = (sizes[faces.at(corner)].0 + 1, corner));
    sizes.sort_by_key(|&(sides, _)| std::cmp::Reverse(sides));
    sizes.into_iter().map(|(_, corner)| corner).collect()
}

fn subdivide(mesh: &mut Mesh<'_>) {
    for dart in mesh.edges() {
        let stops = [&[dart / 4], &mesh.along[dart][..], &[mesh.mate(dart) / 4]].concat();
        let mut points = Vec::new();
        for &[from, to] in stops.array_windows() {
            if (mesh.points[to] - mesh.points[from]).hypot() > LONGEST {
                points.push(mesh.points.len());
                mesh.points.push(mesh.points[from].lerp(mesh.points[to], 0.5));
            }
            points.push(to);
        }
        points.pop();
        mesh.set_along(dart, points);
    }
}

/// Runs one stage, and returns the least distance between a point and another segment.
fn settle(mesh: &mut Mesh<'_>, pressures: &mut [f64], most_pressure: f64, budget: &Budget) -> Result<f64> {
    let points = |walk: Vec<(usize, _)>| walk.into_iter().map(|(point, _)| point).collect();
    let (faces, walks): (_, Vec<_>) = (mesh.faces(), mesh.walks().into_iter().map(points).collect());
    let (mut velocities, mut least) = (vec![Vec2::ZERO; mesh.points.len()], 0.0);
    for _ in 0..ROUNDS_PER_STAGE {
        budget.check()?;
        let (mut forces, mut clearances) = (vec![Vec2::ZERO; mesh.points.len()], vec![RANGE; mesh.points.len()]);
        pull(mesh, &walks, &mut forces);
        repel(&faces[0], &mesh.points, &mut forces, &mut clearances);
        for (face, pressure) in faces.iter().zip(&mut *pressures).skip(1) {
            let width = repel(face, &mesh.points, &mut forces, &mut clearances);
            let area = inflate(face, *pressure, &mesh.points, &mut forces);
            let want = (1.0 - area / LEAST_AREA).max(1.0 - width / (1.5 * LEAST_CLEARANCE)).max(-0.3);
            *pressure = (*pressure * (1.0 + 0.03 * want)).clamp(PRESSURE, most_pressure);
        }
        for (((point, velocity), force), clearance) in
            mesh.points.iter_mut().zip(&mut velocities).zip(forces).zip(&clearances)
        {
            *velocity = *velocity * MOMENTUM + force;
            *velocity *= (0.3 * clearance / velocity.hypot()).min(1.0);
            *point += *velocity;
        }
        least = clearances.into_iter().fold(RANGE, f64::min);
    }
    Ok(if mesh.points.iter().all(|point| point.is_finite()) { least } else { 0.0 })
}

fn pull(mesh: &Mesh<'_>, walks: &[Vec<usize>], forces: &mut [Vec2]) {
    for (walk, place) in walks.iter().flat_map(|walk| (0..walk.len()).map(move |place| (walk, place))) {
        let [before, here, after] = [0, 1, 2].map(|steps| walk[(place + steps) % walk.len()]);
        let bend = mesh.points[before] + mesh.points[after] - 2.0 * mesh.points[here];
        forces[here] += (TENSION + 2.0 * STIFFNESS) * bend;
        forces[before] -= STIFFNESS * bend;
        forces[after] -= STIFFNESS * bend;
    }
    for slots in mesh.along.chunks(4) {
        let [a, b, c, d] = [0, 1, 2, 3].map(|slot| slots[slot][0]);
        let skew = SQUARENESS * ((mesh.points[a] - mesh.points[c]).turn_90() - (mesh.points[b] - mesh.points[d]));
        for (point, force) in [(a, skew.turn_90()), (b, skew), (c, -skew.turn_90()), (d, -skew)] {
            forces[point] += force;
        }
    }
}

/// The smaller a face is, the harder it pushes. Returns its area.
fn inflate(face: &[usize], pressure: f64, points: &[Vec2], forces: &mut [Vec2]) -> f64 {
    let sides = || face.iter().copied().zip(face.iter().copied().cycle().skip(1));
    let origin = points[face[0]];
    let area = sides().map(|(from, to)| (points[to] - origin).cross(points[from] - origin)).sum::<f64>() / 2.0;
    for (from, to) in sides() {
        let push = (points[to] - points[from]).turn_90() * pressure / area.abs().max(1.0);
        forces[from] += push;
        forces[to] += push;
    }
    area.abs()
}

/// A point can only hit a segment of a face that it is on. Returns the least distance between the two.
fn repel(face: &[usize], points: &[Vec2], forces: &mut [Vec2], clearances: &mut [f64]) -> f64 {
    let mut least = RANGE;
    for (&from, &to) in face.iter().zip(face.iter().cycle().skip(1)) {
        let (start, span) = (points[from], points[to] - points[from]);
        let reach = (span.hypot() + RANGE).powi(2);
        for &point in
            face.iter().filter(|&&point| (points[point] - start).hypot2() < reach && point != from && point != to)
        {
            let share = ((points[point] - start).dot(span) / span.hypot2()).clamp(0.0, 1.0);
            let away = points[point] - start - span * share;
            let distance = away.hypot2().sqrt();
            if distance < RANGE {
                least = least.min(distance);
                let push = away * (REPULSION * (RANGE - distance) / (distance * distance));
                for (point, weight) in [(point, 1.0), (from, share - 1.0), (to, -share)] {
                    forces[point] += push * weight;
                    clearances[point] = clearances[point].min(distance);
                }
            }
        }
    }
    least
}

/// The curves in pixels, lying along their longest axis, or if they are round with the furthest crossing on top.
fn upright(mesh: &Mesh<'_>) -> Vec<Curve> {
    let centre = mesh.points.iter().copied().sum::<Vec2>() / mesh.points.len() as f64;
    let offsets = || mesh.points.iter().map(|&point| point - centre);
    let squares: Vec2 =
        offsets().map(|offset| Vec2::new(offset.x * offset.x - offset.y * offset.y, 2.0 * offset.x * offset.y)).sum();
    let is_round = squares.hypot() < 0.03 * offsets().map(Vec2::hypot2).sum::<f64>();
    let crossings = offsets().take(mesh.map.crossings().len());
    let top = crossings.max_by(|a, b| a.hypot2().total_cmp(&b.hypot2())).unwrap_or_default();
    let angle = if is_round { top.turn_90().angle() } else { squares.angle() / 2.0 };
    let place = Affine::rotate(-angle) * Affine::scale(STEP) * Affine::translate(-centre);
    let node = |(point, dart): (usize, Option<usize>)| Node {
        at: place * mesh.points[point].to_point(),
        passage: dart.map(|dart| Passage { crossing: dart / 4, is_under_if_plus: dart % 2 == 0 }),
        is_level: false,
        is_upright: false,
    };
    mesh.walks().into_iter().map(|walk| Curve(walk.into_iter().map(node).collect())).collect()
}
