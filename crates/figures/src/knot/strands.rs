//! The strands: broken where they pass under, or turned aside where a crossing is smoothed.

use knot_core::Choice;
use knot_game::games::Kind;
use kurbo::{BezPath, CubicBez, ParamCurve, ParamCurveDeriv, Point, Vec2};

use super::KnotFigure;
use super::curve::{Curve, Node};
use crate::canvas::{Ink, Shape};

pub(super) const STRAND_WIDTH: f64 = 2.6;

/// How far short of a crossing the lower strand stops, in a knot and among the wider strands of a link.
const GAP: f64 = 7.5;
const LINK_GAP: f64 = 9.5;

/// How far short of a smoothed crossing the strands turn.
const TURN: f64 = 18.0;

/// A stroke's ink, width and dashes.
type Layer = (Ink, f64, Option<[f64; 2]>);

/// The strokes of each component in turn: solid, hollow, beaded, thin and thick. None has gaps, which mean "under".
const STYLES: [&[Layer]; 5] = [
    &[(Ink::BLACK, STRAND_WIDTH, None)],
    &[(Ink::GREEN, 5.4, None), (Ink::WHITE, 2.4, None)],
    &[(Ink::RED, 1.2, None), (Ink::RED, 4.4, Some([0.01, 7.0]))],
    &[(Ink::BLACK, 1.0, None)],
    &[(Ink::GREY, 5.0, None)],
];

/// Where a strand stops short of a smoothed crossing.
#[derive(Clone, Copy)]
struct Arm {
    end: Point,
    /// The unit tangent, towards the crossing.
    inward: Vec2,
    /// The same at the crossing itself, where opposite arms are in line.
    arrival: Vec2,
    /// Whether it is at slot 0 or 2.
    is_even: bool,
}

impl KnotFigure {
    pub(super) fn strands(&self) -> Vec<Shape> {
        let strokes = |path: BezPath, style: &'static [Layer]| {
            style.iter().map(move |&(ink, width, dashes)| Shape::Stroke { path: path.clone(), ink, width, dashes })
        };
        // Smoothing joins the components up, so there they look alike.
        if self.game == Kind::Smoothing {
            return strokes(self.smoothed(), STYLES[0]).collect();
        }
        let gap = if self.curves.len() > 1 { LINK_GAP } else { GAP };
        let is_under = |node: Node| {
            node.passage.is_some_and(|passage| {
                self.choices[passage.crossing].map(|choice| choice == Choice::Plus) == Some(passage.is_under_if_plus)
            })
        };
        let path = |curve| BezPath::from_path_segments(cut_short(curve, gap, is_under).map(Into::into));
        self.curves.iter().zip(STYLES.iter().cycle()).flat_map(|(curve, style)| strokes(path(curve), style)).collect()
    }

    fn smoothed(&self) -> BezPath {
        let smoothed = |node: Node| node.passage.filter(|passage| self.choices[passage.crossing].is_some());
        let (mut pieces, mut arms) = (Vec::new(), vec![Vec::new(); self.choices.len()]);
        for curve in &self.curves {
            for (place, piece) in cut_short(curve, TURN, |node| smoothed(node).is_some()).enumerate() {
                for (steps, t, sense) in [(0, 0.0, -1.0), (1, 1.0, 1.0)] {
                    if let Some(passage) = smoothed(curve.node(place, steps)) {
                        let inward = piece.deriv().eval(t).to_vec2().normalize() * sense;
                        arms[passage.crossing].push(Arm {
                            end: piece.eval(t),
                            inward,
                            arrival: curve.heading(place + steps as usize) * sense,
                            is_even: passage.is_under_if_plus,
                        });
                    }
                }
                pieces.push(piece);
            }
        }
        for (arms, choice) in arms.iter().zip(&self.choices) {
            // A joins slot 0 to 1 and slot 2 to 3, so each even arm to the next one counterclockwise.
            let is_joined =
                |from: &Arm, to: &Arm| (from.arrival.cross(to.arrival) > 0.0) == (*choice == Some(Choice::Plus));
            for from in arms.iter().filter(|arm| arm.is_even) {
                pieces.extend(arms.iter().find(|to| !to.is_even && is_joined(from, to)).map(|to| {
                    let reach = 0.39 * from.end.distance(to.end);
                    CubicBez::new(from.end, from.end + from.inward * reach, to.end + to.inward * reach, to.end)
                }));
            }
        }
        BezPath::from_path_segments(pieces.into_iter().map(Into::into))
    }
}

/// The curve's pieces, each stopping `gap` short of a node that `is_cut`.
fn cut_short(curve: &Curve, gap: f64, is_cut: impl Fn(Node) -> bool) -> impl Iterator<Item = CubicBez> {
    (0..curve.nodes().len()).map(move |place| {
        let piece = curve.piece(place);
        let cut =
            |steps| if is_cut(curve.node(place, steps)) { (gap / piece.p0.distance(piece.p3)).min(0.8) } else { 0.0 };
        piece.subsegment(cut(0)..1.0 - cut(1))
    })
}
