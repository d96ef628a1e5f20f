//! From a layout to shapes.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use knot_core::{Choice, Move};
use kurbo::{BezPath, Circle, ParamCurve, Point, Rect, Shape as _, Size, Vec2};

use super::curve::Node;
use super::{Crossing, KnotFigure};
use crate::Canvas;
use crate::canvas::{Ink, LETTER_WIDTH, Shape};

const STRAND_WIDTH: f64 = 2.6;

/// How far short of a crossing the lower strand stops.
const GAP: f64 = 7.5;
const DOT_RADIUS: f64 = 4.6;
const RING_RADIUS: f64 = 9.0;
const LABEL_SIZE: f64 = 11.0;
const LABEL_DISTANCES: [u8; 4] = [17, 21, 25, 29];

/// What to add to a picture of a knot. The default is nothing.
#[derive(Clone, Debug, Default)]
pub struct Marks {
    labels: bool,
    /// By crossing, from 0: whether `+` is marked, and whether `-` is.
    moves: BTreeMap<usize, [bool; 2]>,
    last: Option<usize>,
    /// The labels, if they aren't 1, 2, 3 and so on.
    numbers: Vec<usize>,
    rings: BTreeSet<usize>,
}

impl Marks {
    /// Numbers the crossings.
    #[must_use]
    pub fn with_labels(self) -> Self {
        Self { labels: true, ..self }
    }

    /// Labels the crossings with these numbers, such as those that they had in a larger diagram.
    #[must_use]
    pub fn with_numbers(self, numbers: Vec<usize>) -> Self {
        Self { labels: true, numbers, ..self }
    }

    /// Rings a crossing, counted from 0.
    #[must_use]
    pub fn with_ring(mut self, crossing: usize) -> Self {
        self.rings.insert(crossing);
        self
    }

    /// Rings the move's crossing, and writes its choice beside it.
    #[must_use]
    pub fn with_move(mut self, marked: &Move) -> Self {
        if let Some(crossing) = index(marked) {
            self.moves.entry(crossing).or_default()[usize::from(marked.choice == Choice::Minus)] = true;
        }
        self
    }

    /// Puts a dashed ring round the move just made.
    #[must_use]
    pub fn with_last_move(self, last: &Move) -> Self {
        Self { last: index(last), ..self }
    }
}

fn index(next: &Move) -> Option<usize> {
    usize::try_from(&next.crossing).ok()?.checked_sub(1)
}

impl KnotFigure {
    /// The picture: a gap in each lower strand, and a dot on each precrossing.
    pub fn draw(&self, marks: &Marks) -> Canvas {
        let extent = self
            .curve
            .nodes()
            .iter()
            .map(|node| Rect::from_center_size(node.at, (16.0, 16.0)))
            .reduce(|a, b| a.union(b));
        let mut canvas = Canvas::covering(extent.unwrap_or_default());
        if let Some(grid) = &self.grid {
            canvas.add(Shape::Stroke { path: grid.clone(), ink: Ink::FAINT, width: 1.0, dashes: None });
        }
        canvas.add(Shape::Stroke { path: self.strands(), ink: Ink::BLACK, width: STRAND_WIDTH, dashes: None });
        let mut obstacles: Vec<_> = (0..self.curve.nodes().len())
            .flat_map(|place| {
                [0.0, 0.25, 0.5, 0.75].map(|t| Circle::new(self.curve.piece(place).eval(t), STRAND_WIDTH / 2.0))
            })
            .chain(self.crossings().iter().map(|crossing| Circle::new((crossing.at[0], -crossing.at[1]), RING_RADIUS)))
            .collect();
        for (index, crossing) in self.crossings().into_iter().enumerate() {
            let centre = Point::new(crossing.at[0], -crossing.at[1]);
            let ring = |radius, ink, dashes| Shape::Stroke {
                path: Circle::new(centre, radius).to_path(0.1),
                ink,
                width: 1.8,
                dashes,
            };
            if crossing.choice.is_none() {
                canvas.add(Shape::Dot { centre, radius: DOT_RADIUS, ink: Ink::BLACK });
            }
            if marks.last == Some(index) {
                canvas.add(ring(1.4 * RING_RADIUS, Ink::RED, Some([3.0, 4.0])));
            }
            let sign = marks.moves.get(&index).map(|choices| match choices {
                [true, true] => "±",
                [true, false] => "+",
                _ => "−",
            });
            if sign.is_some() || marks.rings.contains(&index) {
                canvas.add(ring(RING_RADIUS, Ink::BLUE, None));
            }
            if marks.labels || sign.is_some() {
                let number = marks.numbers.get(index).copied().unwrap_or(index + 1);
                let number = if marks.labels { number.to_string() } else { String::new() };
                let text = number + sign.unwrap_or_default();
                let (ink, size) = if sign.is_some() { (Ink::BLUE, 1.1 * LABEL_SIZE) } else { (Ink::GREY, LABEL_SIZE) };
                let extent = Size::new(LETTER_WIDTH * size * text.chars().count() as f64, 0.8 * size);
                let centre = label_place(centre, extent, &crossing, &obstacles);
                obstacles.push(Circle::new(centre, extent.width.max(extent.height) / 2.0));
                canvas.add(Shape::Text { centre, size, ink, text });
            }
        }
        canvas
    }

    fn strands(&self) -> BezPath {
        let is_under = |node: Node| {
            node.passage.is_some_and(|passage| {
                self.choices[passage.crossing].map(|choice| choice == Choice::Plus) == Some(passage.is_under_if_plus)
            })
        };
        let mut path = BezPath::new();
        for place in 0..self.curve.nodes().len() {
            let piece = self.curve.piece(place);
            let cut = |steps| {
                if is_under(self.curve.node(place, steps)) { (GAP / piece.p0.distance(piece.p3)).min(0.8) } else { 0.0 }
            };
            let piece = piece.subsegment(cut(0)..1.0 - cut(1));
            if place == 0 || cut(0) > 0.0 {
                path.move_to(piece.p0);
            }
            path.curve_to(piece.p1, piece.p2, piece.p3);
        }
        path
    }
}

/// The place for a label of this size: in one of the crossing's four corners, as near as it has room.
fn label_place(centre: Point, size: Size, crossing: &Crossing, obstacles: &[Circle]) -> Point {
    const ENOUGH_ROOM: f64 = 2.5;
    let [a, b] = crossing.upper_strands.map(|[x, y]| Vec2::new(x, -y));
    let near: Vec<_> = obstacles.iter().filter(|other| other.center.distance(centre) < 80.0).collect();
    let room = |at: Point| {
        let label = Rect::from_center_size(at, size);
        let gap = |Circle { center, radius }: Circle| {
            center.distance((center.x.clamp(label.x0, label.x1), center.y.clamp(label.y0, label.y1)).into()) - radius
        };
        near.iter().map(|&&other| gap(other)).fold(ENOUGH_ROOM, f64::min)
    };
    let places = LABEL_DISTANCES.into_iter().flat_map(|far| {
        [a + b, a - b, b - a, -a - b].map(|corner| (far, centre + corner.normalize() * f64::from(far)))
    });
    // Rounded, so that a row of like crossings has all its labels on one side.
    let merit = |&(far, at): &(u8, Point)| ((2.0 * room(at)).floor() as i64, Reverse(far), at.y as i64);
    places.max_by_key(merit).map_or(centre, |(_, at)| at)
}
