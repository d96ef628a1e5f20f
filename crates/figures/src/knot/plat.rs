//! Twist regions in a row, on four strands.
//!
//! ```text
//!   3  ,-----------------.
//!   2  `-\ /-------\ /---'      The regions take turns between strands 1 and 2 and strands 0 and 1.
//!   1  ,-/ \--\ /--/ \---.
//!   0  `------/ \--------'
//! ```

use std::f64::consts::PI;

use knot_core::Region;
use kurbo::{Point, Vec2};

use super::curve::{Curve, Node, Passage, STEP};

/// The distance between strands, and between crossings.
const PITCH: f64 = 1.9 * STEP;

/// A stretch of the row: a crossing of strands `lower` and `lower + 1`, or a gap.
#[derive(Clone, Copy)]
struct Column {
    lower: usize,
    /// The passage of the strand that rises to the right.
    rising: Option<Passage>,
}

/// The one or two components. Needs a region, and few enough crossings to list.
pub(super) fn curves(regions: &[Region]) -> Vec<Curve> {
    let (mut columns, mut crossing) = (Vec::new(), 0);
    for (index, region) in regions.iter().enumerate() {
        // Every other region is turned a quarter from the way that the paper draws it.
        let (lower, is_under_if_plus) = (1 - index % 2, (regions.len() - index) % 2 == 1);
        let end = crossing + usize::try_from(region.crossings()).unwrap_or_default();
        columns.extend(
            (crossing..end).map(|crossing| Column { lower, rising: Some(Passage { crossing, is_under_if_plus }) }),
        );
        columns.extend((index + 1 < regions.len()).then_some(Column { lower, rising: None }));
        crossing = end;
    }
    let is_even = regions.len().is_multiple_of(2);
    let first = component(0, columns.clone(), is_even);
    // Every component turns round at the left, on strands 0 and 1 or on 2 and 3.
    let has_both_turns = first.nodes().iter().any(|node| node.at.x < -0.2 * PITCH && node.at.y > 1.5 * PITCH);
    [first].into_iter().chain((!has_both_turns).then(|| component(2, columns, is_even))).collect()
}

/// The curve that sets out to the right on strand `first`.
fn component(first: usize, mut columns: Vec<Column>, is_even: bool) -> Curve {
    let width = |column: &Column| if column.rising.is_some() { PITCH } else { 0.4 * PITCH };
    let (mut nodes, mut strand, mut x, mut direction) = (Vec::new(), first, 0.0, 1.0);
    loop {
        let height = |strand: usize| strand as f64 * PITCH;
        for column in &columns {
            nodes.push(Node::level((x, height(strand))));
            if let Some(rising) = column.rising.filter(|_| strand == column.lower || strand == column.lower + 1) {
                let is_rising = (strand == column.lower) == (direction > 0.0);
                let passage = Passage { is_under_if_plus: rising.is_under_if_plus == is_rising, ..rising };
                let centre = (x + direction * PITCH / 2.0, height(column.lower) + PITCH / 2.0);
                nodes.push(Node { passage: Some(passage), ..Node::plain(centre) });
                strand = 2 * column.lower + 1 - strand;
            }
            x += direction * width(column);
        }
        nodes.push(Node::level((x, height(strand))));
        let partner = if direction > 0.0 && is_even { 3 - strand } else { strand ^ 1 };
        let (centre, radius) = (
            Point::new(x + direction * 0.4 * PITCH, height(strand + partner) / 2.0),
            (height(strand) - height(partner)) / 2.0,
        );
        let steps = if radius.abs() > PITCH { 8 } else { 4 };
        let turns = (0..=steps).map(|step| f64::from(step) * PI / f64::from(steps));
        nodes.extend(turns.map(|turn| Node {
            is_level: turn.sin() < 0.1,
            ..Node::plain(centre + Vec2::new(direction * radius.abs() * turn.sin(), radius * turn.cos()))
        }));
        columns.reverse();
        (strand, direction) = (partner, -direction);
        if strand == first && direction > 0.0 {
            return Curve(nodes);
        }
    }
}
