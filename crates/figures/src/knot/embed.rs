//! A first drawing of a diagram, with straight segments that meet only at its crossings.
//!
//! The edges get points along them, the faces are filled with triangles, and the outer face is put on a circle. With every
//! other point at the average of its neighbours, no two segments cross (Tutte).

use std::f64::consts::TAU;

use knot_core::{Dart, PlanarMap};
use kurbo::Vec2;

/// Points 0 to n − 1 are the crossings, and the rest lie along edges.
pub(super) struct Mesh<'a> {
    pub(super) map: &'a PlanarMap,
    /// A dart by which each component enters a crossing.
    starts: &'a [Dart],
    pub(super) points: Vec<Vec2>,
    /// For each dart, the points along its edge, from its own end.
    pub(super) along: Vec<Vec<usize>>,
    /// A corner of the outer face.
    outer_corner: usize,
}

impl<'a> Mesh<'a> {
    /// Needs a connected map.
    pub(super) fn of(map: &'a PlanarMap, starts: &'a [Dart], outer_corner: usize) -> Self {
        let (points, along) = (vec![Vec2::ZERO; map.crossings().len()], vec![Vec::new(); map.darts().len()]);
        let mut mesh = Self { map, starts, points, along, outer_corner };
        for dart in mesh.edges() {
            let (first, count) = (mesh.points.len(), if mesh.mate(dart) / 4 == dart / 4 { 5 } else { 2 });
            mesh.points.resize(first + count, Vec2::ZERO);
            mesh.set_along(dart, (first..first + count).collect());
        }
        mesh.place();
        mesh
    }

    pub(super) fn mate(&self, dart: usize) -> usize {
        self.map.mate(Dart::new(dart)).index()
    }

    /// One dart of each edge.
    pub(super) fn edges(&self) -> Vec<usize> {
        self.starts.iter().flat_map(|&start| self.map.walk(start)).map(Dart::index).collect()
    }

    pub(super) fn set_along(&mut self, dart: usize, points: Vec<usize>) {
        let mate = self.mate(dart);
        self.along[mate] = points.iter().rev().copied().collect();
        self.along[dart] = points;
    }

    /// Each face's points, the outer face first. The others run clockwise.
    pub(super) fn faces(&self) -> Vec<Vec<usize>> {
        let (mut is_done, mut faces) = (vec![false; self.along.len()], Vec::new());
        for mut corner in [self.outer_corner].into_iter().chain(0..self.along.len()) {
            let mut face = Vec::new();
            while !std::mem::replace(&mut is_done[corner], true) {
                let leaving = corner & !3 | (corner + 1) & 3;
                face.extend([corner / 4].iter().chain(&self.along[leaving]));
                corner = self.mate(leaving);
            }
            faces.extend((!face.is_empty()).then_some(face));
        }
        faces
    }

    /// The points along each component, each with the dart by which it enters a crossing.
    pub(super) fn walks(&self) -> Vec<Vec<(usize, Option<usize>)>> {
        let onward = |dart: usize| self.along[dart ^ 2].iter().map(|&point| (point, None));
        let stretch = |dart: usize| [(dart / 4, Some(dart))].into_iter().chain(onward(dart));
        self.starts.iter().map(|&start| self.map.walk(start).map(Dart::index).flat_map(stretch).collect()).collect()
    }

    fn place(&mut self) {
        const ROUNDS: usize = 1_500;
        let (crossings, count) = (self.map.crossings().len(), self.points.len());
        let rims: Vec<Vec<_>> = self
            .faces()
            .into_iter()
            .map(|face| face.into_iter().filter(|&point| point >= crossings).collect())
            .collect();
        let mut neighbours = vec![Vec::new(); count + rims.len()];
        let mut link = |a: usize, b: usize| {
            neighbours[a].push(b);
            neighbours[b].push(a);
        };
        self.along.iter().enumerate().for_each(|(dart, points)| link(dart / 4, points[0]));
        for (face, rim) in rims.iter().enumerate() {
            for (&point, &next) in rim.iter().zip(rim.iter().cycle().skip(1)) {
                link(point, next);
                link(point, count + face);
            }
        }
        self.points.resize(neighbours.len(), Vec2::ZERO);
        let radius = 3.0 * (crossings as f64).sqrt() + rims[0].len() as f64 / TAU;
        for (place, &point) in rims[0].iter().enumerate() {
            self.points[point] = radius * Vec2::from_angle(TAU * place as f64 / rims[0].len() as f64);
            neighbours[point].clear();
        }
        for _ in 0..ROUNDS {
            for (point, around) in neighbours.iter().enumerate().filter(|(_, around)| !around.is_empty()) {
                let average = around.iter().map(|&other| self.points[other]).sum::<Vec2>() / around.len() as f64;
                // Overshooting settles a long mesh far sooner.
                self.points[point] = self.points[point].lerp(average, 1.8);
            }
        }
        self.points.truncate(count);
    }
}
