//! The picture of a shadow that was drawn by hand.

use solver_support::Result;

use super::KnotFigure;
use super::curve::{Curve, Node, Passage};
use crate::sketch::{ARM, Sketch};

/// The greatest distance between nodes, away from crossings. The curve through them then keeps to the sketch, well
/// within the room that a flawless one has between its strands.
const SPACING: f64 = 6.0;

impl KnotFigure {
    /// The picture of [`Sketch::diagram`], laid out as it was drawn. Fails as that does.
    pub fn of_sketch(sketch: &Sketch) -> Result<Self> {
        let choices = sketch.diagram()?.choices().to_vec();
        let (ring, visits) = (sketch.ring(), sketch.visits());
        let stretch = |from: f64, to: f64| {
            let steps = ((to - from) / SPACING).ceil().max(1.0);
            // Two arms that all but meet share their node.
            let last = if to - from < 1.0 { 0 } else { steps as u32 };
            (0..=last).map(move |step| Node::plain(ring.at(from + (to - from) * f64::from(step) / steps)))
        };
        let Some(first) = visits.first() else {
            return Ok(Self::new(vec![Curve(stretch(SPACING, ring.length()).collect())], &choices));
        };
        let ends = visits.iter().skip(1).map(|next| next.along).chain([first.along + ring.length()]);
        let mut nodes = Vec::new();
        for (visit, end) in visits.iter().zip(ends) {
            let passage = Passage { crossing: visit.crossing, is_under_if_plus: visit.is_first };
            nodes.push(Node { passage: Some(passage), ..Node::plain(ring.at(visit.along)) });
            nodes.extend(stretch(visit.along + ARM, end - ARM));
        }
        // The two sides of a sharp spike may put two nodes in one place, where the curve would have no heading.
        nodes.dedup_by(|next, node| next.at.distance(node.at) < 0.1);
        Ok(Self::new(vec![Curve(nodes)], &choices))
    }
}
