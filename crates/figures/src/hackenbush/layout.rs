//! Choosing a frame for a bush: several starts settle, and the best is kept.

use std::hash::{BuildHasher, BuildHasherDefault};

use kurbo::{Point, Vec2};

use super::bush::Bush;
use super::frame::Frame;
use super::planarity::embedding;
use super::settle::{Manner, Settling, take_shortcuts};

const MAX_ORDERS: usize = 8;
const MAX_SWEEPS: usize = 240;

/// With fewer, settling would only disturb a frame.
const MIN_SWEEPS: usize = 24;

/// A frame with no crossing, if the bush has one. `work` is how many pairs of points settling may look at.
pub(super) fn free(bush: &Bush, work: usize) -> Frame {
    let neighbours = bush.neighbours();
    if bush.links.len() + neighbours[bush.ground()].len() == bush.nodes.len() {
        return Frame::arched(bush, &neighbours);
    }
    let (orders, sweeps) = shared_out(work, bush);
    let settling = Settling { bush, is_fixed: &[], sweeps };
    let mut frames = Vec::new();
    for order in 0..orders {
        let shuffled = shuffled(&neighbours, order);
        let planar = embedding(&shuffled, bush.ground());
        let manner = if planar.is_some() { Manner::Careful } else { Manner::Spread };
        let mut around = planar.unwrap_or_else(|| shuffled.clone());
        // The first foot decides which face is the sky.
        let feet = around[bush.ground()].len();
        around[bush.ground()].rotate_left(order % feet);
        let mut arched = Frame::arched(bush, &around);
        if sweeps < MIN_SWEEPS {
            take_shortcuts(&mut arched);
            return arched;
        }
        frames.push(untangled(Frame::arched(bush, if order % 2 == 0 { &shuffled } else { &around }), &settling));
        settling.run(&mut arched, manner);
        frames.push(arched);
    }
    best(frames, &settling)
}

/// A frame with straight links, in which the nodes with a place are there.
pub(super) fn around_places(bush: &Bush, places: &[Option<Point>], work: usize) -> Frame {
    let (neighbours, (orders, sweeps)) = (bush.neighbours(), shared_out(work, bush));
    let is_fixed: Vec<_> = places.iter().map(Option::is_some).collect();
    let settling = Settling { bush, is_fixed: &is_fixed, sweeps };
    let start = |order| {
        let mut frame = Frame::arched(bush, &shuffled(&neighbours, order));
        // What a placed node carries moves with it.
        let own = |node: usize| places[node].map(|place| place - frame.points[node]);
        let mut shifts: Vec<_> = (0..places.len()).map(|node| own(node).unwrap_or_default()).collect();
        frame.stems.iter().for_each(|&[lower, upper]| shifts[upper] = own(upper).unwrap_or(shifts[lower]));
        for (node, shift) in shifts.into_iter().enumerate() {
            frame.points[node] = places[node].unwrap_or(frame.points[node] + shift);
        }
        untangled(frame, &settling)
    };
    best((0..orders).map(start).collect(), &settling)
}

/// How many orders of the neighbours to try, and for how many sweeps each.
fn shared_out(work: usize, bush: &Bush) -> (usize, usize) {
    let sweeps = work / (bush.nodes.len() + bush.links.len()).pow(2);
    ((sweeps / MAX_SWEEPS).clamp(1, MAX_ORDERS), sweeps.min(MAX_SWEEPS))
}

/// Order 0 is that of the picture's text, and the others are scrambled the same way on every run.
fn shuffled(neighbours: &[Vec<usize>], order: usize) -> Vec<Vec<usize>> {
    let mut lists = neighbours.to_vec();
    let hasher = BuildHasherDefault::<std::hash::DefaultHasher>::new();
    for (node, list) in lists.iter_mut().enumerate().filter(|_| order > 0) {
        list.sort_by_cached_key(|&other| hasher.hash_one([order, node, other].map(|number| number as u64)));
    }
    lists
}

/// The frame with its links pulled straight, and settled.
fn untangled(mut frame: Frame, settling: &Settling<'_>) -> Frame {
    frame.routes.iter_mut().for_each(|route| _ = route.drain(1..route.len() - 1));
    // Points on one level could never push each other off it.
    for node in (0..settling.bush.ground()).filter(|&node| settling.is_fixed.get(node) != Some(&true)) {
        let nudge = 0.01 * (node * node % 7) as f64;
        frame.points[node] += Vec2::new(nudge, if settling.bush.is_foot(node) { 0.0 } else { nudge });
    }
    settling.run(&mut frame, Manner::Loose);
    let manner = if frame.crossings() == 0 { Manner::Careful } else { Manner::Spread };
    settling.run(&mut frame, manner);
    frame
}

fn best(frames: Vec<Frame>, settling: &Settling<'_>) -> Frame {
    // Rounded, so that a mirror image doesn't displace the order of the text.
    let flaws = |frame: &Frame| (frame.crossings(), (20.0 * settling.strain(frame)).round() as u64);
    frames.into_iter().min_by_key(flaws).expect("some order is tried")
}
