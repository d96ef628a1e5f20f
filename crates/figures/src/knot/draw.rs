//! From a layout to shapes.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use knot_core::{Choice, Move};
use knot_game::games::{Goal, Kind};
use kurbo::{Circle, ParamCurve, Point, Rect, Shape as _, Size, Vec2};

use super::strands::STRAND_WIDTH;
use super::{Crossing, KnotFigure, curve, index};
use crate::Canvas;
use crate::canvas::{Ink, LETTER_WIDTH, Shape};

const DOT_RADIUS: f64 = 4.6;
const RING_RADIUS: f64 = 9.0;
const LABEL_SIZE: f64 = 11.0;
const LABEL_DISTANCES: [u8; 4] = [17, 21, 25, 29];
const FACE_LABEL_SIZE: f64 = 12.0;
const RING_WIDTH: f64 = 1.8;
const LAST_MOVE_DASHES: Option<[f64; 2]> = Some([3.0, 4.0]);

/// The shades of a face that was switched, and of one that was left.
const SWITCHED: Ink = Ink([0xf7, 0xd2, 0x98]);
const LEFT: Ink = Ink([0xec, 0xec, 0xec]);

/// What to add to a picture of a knot. The default is nothing. In the region game, it goes on the faces.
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

    /// A site's number, or nothing if the sites are not labelled.
    fn label(&self, index: usize) -> String {
        if self.labels { self.numbers.get(index).copied().unwrap_or(index + 1).to_string() } else { String::new() }
    }
}

impl KnotFigure {
    /// The picture: a gap in each lower strand, a dot on each precrossing, and a shade on each used face.
    pub fn draw(&self, marks: &Marks) -> Canvas {
        let frames = self.faces.iter().map(|face| face.area.bounding_box());
        let mut canvas = Canvas::covering(frames.fold(curve::extent(&self.curves), |a, b| a.union(b)));
        for face in &self.faces {
            if let Some(choice) = face.choice {
                canvas.add(Shape::Area {
                    path: face.area.clone(),
                    ink: if choice == Choice::Plus { SWITCHED } else { LEFT },
                });
            }
        }
        if let Some(grid) = &self.grid {
            canvas.add(Shape::Stroke { path: grid.clone(), ink: Ink::FAINT, width: 1.0, dashes: None });
        }
        self.strands().into_iter().for_each(|strand| canvas.add(strand));
        if self.game == Kind::Region {
            self.mark_faces(marks, &mut canvas);
        } else {
            self.mark_crossings(marks, &mut canvas);
        }
        canvas
    }

    /// How the choices that are marked at a site are written.
    fn sign(&self, choices: [bool; 2]) -> String {
        let marks = self.game.terms(Goal::default()).marks;
        let marked: String =
            marks.into_iter().zip(choices).filter(|&(_, is_marked)| is_marked).map(|(mark, _)| mark).collect();
        marked.replace("+-", "±").replace('-', "−")
    }

    fn mark_faces(&self, marks: &Marks, canvas: &mut Canvas) {
        for (index, face) in self.faces.iter().enumerate() {
            let (played, marked) =
                (face.choice.map(|choice| [choice == Choice::Plus, choice == Choice::Minus]), marks.moves.get(&index));
            let text = marks.label(index) + &self.sign(played.or(marked.copied()).unwrap_or_default());
            let width = LETTER_WIDTH * FACE_LABEL_SIZE * text.chars().count() as f64;
            let pill = Rect::from_center_size(face.centre, ((width + 7.0).max(2.0 * RING_RADIUS), 2.0 * RING_RADIUS));
            let ring = |ink, dashes| Shape::Stroke {
                path: pill.to_rounded_rect(RING_RADIUS).to_path(0.1),
                ink,
                width: 1.4,
                dashes,
            };
            let is_ringed = marked.is_some() || marks.rings.contains(&index);
            if marks.last == Some(index) {
                canvas.add(ring(Ink::RED, LAST_MOVE_DASHES));
            } else if is_ringed {
                canvas.add(ring(Ink::BLUE, None));
            }
            if !text.is_empty() {
                let ink = if is_ringed { Ink::BLUE } else { Ink::BLACK };
                canvas.add(Shape::Text { centre: face.centre, size: FACE_LABEL_SIZE, ink, text });
            }
        }
    }

    fn mark_crossings(&self, marks: &Marks, canvas: &mut Canvas) {
        let thickness = if self.curves.len() > 1 { STRAND_WIDTH } else { STRAND_WIDTH / 2.0 };
        let mut obstacles: Vec<_> = self
            .places()
            .flat_map(|(curve, place)| {
                [0.0, 0.25, 0.5, 0.75].map(|t| Circle::new(curve.piece(place).eval(t), thickness))
            })
            .chain(self.crossings().iter().map(|crossing| Circle::new((crossing.at[0], -crossing.at[1]), RING_RADIUS)))
            .collect();
        for (index, crossing) in self.crossings().into_iter().enumerate() {
            let centre = Point::new(crossing.at[0], -crossing.at[1]);
            let ring = |radius, ink, dashes| Shape::Stroke {
                path: Circle::new(centre, radius).to_path(0.1),
                ink,
                width: RING_WIDTH,
                dashes,
            };
            if crossing.choice.is_none() {
                canvas.add(Shape::Dot { centre, radius: DOT_RADIUS, ink: Ink::BLACK });
            }
            if marks.last == Some(index) {
                canvas.add(ring(1.2 * RING_RADIUS, Ink::RED, LAST_MOVE_DASHES));
            }
            let sign = marks.moves.get(&index).map(|&choices| self.sign(choices));
            if sign.is_some() || marks.rings.contains(&index) {
                canvas.add(ring(RING_RADIUS, Ink::BLUE, None));
            }
            if marks.labels || sign.is_some() {
                let text = marks.label(index) + sign.as_deref().unwrap_or_default();
                let (ink, size) = if sign.is_some() { (Ink::BLUE, 1.1 * LABEL_SIZE) } else { (Ink::GREY, LABEL_SIZE) };
                let extent = Size::new(LETTER_WIDTH * size * text.chars().count() as f64, 0.8 * size);
                let centre = label_place(centre, extent, &crossing, &obstacles);
                obstacles.push(Circle::new(centre, extent.width.max(extent.height) / 2.0));
                canvas.add(Shape::Text { centre, size, ink, text });
            }
        }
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
