//! Hackenbush figures. No edges cross if the picture can be drawn so.

mod bush;
mod curves;
mod frame;
mod layout;
mod place;
mod planarity;
mod scene;
mod settle;
mod verdict;

use std::f64::consts::TAU;

use kurbo::{BezPath, Line, ParamCurve, ParamCurveArclen, ParamCurveNearest, PathSeg, Point, Shape as _, Vec2};
use partizan::{Colour, Picture};
use solver_support::{Budget, Result};

pub use self::place::Place;
use self::scene::{Laid, PITCH, lay_out, require_drawable};
use self::verdict::Verdict;
use crate::Canvas;
use crate::canvas::{Ink, LETTER_WIDTH, Shape, rounded, svg_path};

const VALUE_SIZE: f64 = 15.0;
const KEY_SIZE: f64 = 12.0;
const LINE_HEIGHT: f64 = 22.0;

/// Behind a winning cut.
const HIGHLIGHT: Ink = Ink([0xfa, 0xe9, 0x8c]);

/// An edge's place in the figure that [`hackenbush`] draws. The ground is at y = 0, and y runs downward, as in SVG.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct EdgeCurve {
    /// The data of an SVG path.
    pub path: String,
    /// Where it starts and ends.
    pub ends: [[f64; 2]; 2],
}

/// The curve of every edge in order, for a front that draws the pictures itself.
pub fn hackenbush_edges(pictures: &[Picture]) -> Result<Vec<EdgeCurve>> {
    let edge = |curve: BezPath| {
        let ends = [curve.elements().first(), curve.elements().last()];
        let ends = ends.map(|end| end.and_then(|end| end.end_point()).expect("a curve has ends"));
        EdgeCurve { path: svg_path(&curve), ends: ends.map(|end| [rounded(end.x), rounded(-end.y)]) }
    };
    Ok(lay_out(pictures, &[], &[])?.into_iter().flat_map(|laid| laid.curves).map(edge).collect())
}

/// The pictures side by side on one ground, with a key to their colours. Blue is solid, red dashed and green dotted.
pub fn hackenbush(pictures: &[Picture], labels: bool) -> Result<Canvas> {
    HackenbushStyle { labels, ..HackenbushStyle::default() }.paint(pictures, None)
}

/// What to add to the figure that [`hackenbush`] draws.
///
/// ```
/// use figures::HackenbushStyle;
/// use figures::partizan::Picture;
///
/// let mut style = HackenbushStyle::default();
/// (style.value, style.places) = (true, vec!["2=1,1.5".parse()?]);
/// let figure = style.draw(&Picture::parse_sum("stalk(BR)")?, &Default::default())?;
/// assert!(figure.svg().contains("Value 1/2: Left wins"));
/// # Ok::<(), figures::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct HackenbushStyle {
    /// Number the vertices.
    pub labels: bool,
    /// Write the value and the winner, and in a sum each picture's value.
    pub value: bool,
    /// Mark each edge whose cut wins the sum, with the initial of the player who wins by it.
    pub cuts: bool,
    /// Where some vertices go. The others settle around them, and edges may then cross.
    pub places: Vec<Place>,
}

impl HackenbushStyle {
    /// Draws a sum of pictures. The budget is for its value and its winning cuts.
    pub fn draw(&self, pictures: &[Picture], budget: &Budget) -> Result<Canvas> {
        require_drawable(pictures)?;
        let verdict = (self.value || self.cuts).then(|| Verdict::find(pictures, self.cuts, budget)).transpose()?;
        self.paint(pictures, verdict.as_ref())
    }

    fn paint(&self, pictures: &[Picture], verdict: Option<&Verdict>) -> Result<Canvas> {
        let values = verdict.filter(|_| self.value).map_or(&[][..], |verdict| &verdict.values);
        let widths: Vec<_> = values.iter().map(|value| width(value, VALUE_SIZE)).collect();
        let scene = lay_out(pictures, &self.places, &widths)?;
        let (mut canvas, mut has_cuts) = (Canvas::default(), false);
        for (index, (picture, laid)) in pictures.iter().zip(&scene).enumerate() {
            let winners = |&edge| verdict.map(|verdict| verdict.winners(index, edge)).unwrap_or_default();
            let winners: Vec<_> = picture.edges().iter().map(winners).collect();
            has_cuts |= winners.iter().any(|initials| !initials.is_empty());
            self.add_picture(&mut canvas, picture, laid, &winners);
        }

        let right = scene.last().map_or(PITCH, |laid| laid.ground.end);
        let ground = Line::new((0.0, 0.0), (right, 0.0)).to_path(0.1);
        canvas.add(Shape::Stroke { path: ground, ink: Ink::BLACK, width: 2.4, dashes: None });
        let mut below = Point::new(right / 2.0, -LINE_HEIGHT);
        for (value, laid) in values.iter().zip(&scene) {
            canvas.add(text(
                Point::new(laid.ground.start.midpoint(laid.ground.end), below.y),
                VALUE_SIZE,
                Ink::GREY,
                value,
            ));
        }
        below.y -= if values.is_empty() { 0.0 } else { LINE_HEIGHT };
        if let Some(verdict) = verdict.filter(|_| self.value) {
            canvas.add(text(below, VALUE_SIZE, Ink::BLACK, &verdict.caption));
            below.y -= LINE_HEIGHT;
        }
        add_key(&mut canvas, below, pictures, self.cuts.then_some(has_cuts));
        Ok(canvas)
    }

    /// `winners` has the initials to put on each edge.
    fn add_picture(&self, canvas: &mut Canvas, picture: &Picture, laid: &Laid, winners: &[String]) {
        let winning = || laid.curves.iter().zip(winners).filter(|(_, initials)| !initials.is_empty());
        winning().for_each(|(curve, _)| canvas.add(highlight(curve.clone())));
        picture
            .edges()
            .iter()
            .zip(&laid.curves)
            .for_each(|(edge, curve)| canvas.add(stroke(curve.clone(), edge.colour)));
        let mut taken: Vec<_> = laid.curves.iter().flat_map(BezPath::segments).collect();
        taken.push(Line::new((laid.ground.start, 0.0), (laid.ground.end, 0.0)).into());
        for &(vertex, centre) in &laid.vertices {
            canvas.add(Shape::Dot { centre, radius: 4.5, ink: Ink::BLACK });
            if self.labels {
                canvas.add(text(take_place_beside(centre, &mut taken), 11.0, Ink::GREY, &vertex.to_string()));
            }
        }
        for (curve, initials) in winning() {
            canvas.add(text(take_place_beside(halfway(curve), &mut taken), KEY_SIZE, Ink::BLACK, initials));
        }
    }
}

/// A row with the colours that are used, and, if winning cuts were asked for, whether there are any.
fn add_key(canvas: &mut Canvas, centre: Point, pictures: &[Picture], has_cuts: Option<bool>) {
    const SAMPLE: f64 = 32.0;
    const GAP: f64 = 8.0;
    let is_used = |colour| pictures.iter().flat_map(Picture::edges).any(|edge| edge.colour == colour);
    let colours = [(Colour::Blue, "Left"), (Colour::Red, "Right"), (Colour::Green, "either")];
    let used = colours.into_iter().filter(|&(colour, _)| is_used(colour)).map(|(colour, name)| (Some(colour), name));
    let cuts = has_cuts.map(|has_cuts| (None, if has_cuts { "winning cut" } else { "no cut wins" }));
    let entries: Vec<_> = used.chain(cuts).collect();
    let room = |name| SAMPLE + 3.0 * GAP + width(name, KEY_SIZE);
    let mut x = centre.x + GAP - entries.iter().map(|&(_, name)| room(name)).sum::<f64>() / 2.0;
    for (colour, name) in entries {
        let sample = Line::new((x, centre.y), (x + SAMPLE, centre.y)).to_path(0.1);
        canvas.add(match colour {
            Some(colour) => stroke(sample, colour),
            None => highlight(sample),
        });
        canvas.add(text(
            Point::new(x + SAMPLE + GAP + width(name, KEY_SIZE) / 2.0, centre.y),
            KEY_SIZE,
            Ink::BLACK,
            name,
        ));
        x += room(name);
    }
}

/// The place near a point that is furthest from what is `taken`, to which it is added.
fn take_place_beside(point: Point, taken: &mut Vec<PathSeg>) -> Point {
    const DISTANCE: f64 = 17.0;
    let near: Vec<_> = taken.iter().filter(|it| it.bounding_box().inflate(PITCH, PITCH).contains(point)).collect();
    let room = |at: &Point| near.iter().map(|it| it.nearest(*at, 0.1).distance_sq).fold(f64::INFINITY, f64::min) as u64;
    let places = (1..=16).map(|step| point + Vec2::from_angle(f64::from(step) * TAU / 16.0) * DISTANCE);
    let place = places.max_by_key(room).unwrap_or(point);
    taken.push(Line::new(place - Vec2::new(5.0, 5.0), place + Vec2::new(5.0, 5.0)).into());
    place
}

fn halfway(curve: &BezPath) -> Point {
    const ACCURACY: f64 = 0.1;
    let mut left = curve.perimeter(ACCURACY) / 2.0;
    let middle = curve.segments().find_map(|segment| {
        let (here, length) = (left, segment.arclen(ACCURACY));
        left -= length;
        (here <= length).then(|| segment.eval(segment.inv_arclen(here, ACCURACY)))
    });
    middle.unwrap_or_else(|| curve.bounding_box().center())
}

fn width(text: &str, size: f64) -> f64 {
    LETTER_WIDTH * size * text.chars().count() as f64
}

fn text(centre: Point, size: f64, ink: Ink, text: &str) -> Shape {
    Shape::Text { centre, size, ink, text: text.to_owned() }
}

fn highlight(path: BezPath) -> Shape {
    Shape::Stroke { path, ink: HIGHLIGHT, width: 12.0, dashes: None }
}

fn stroke(path: BezPath, colour: Colour) -> Shape {
    let (ink, dashes) = match colour {
        Colour::Blue => (Ink::BLUE, None),
        Colour::Red => (Ink::RED, Some([7.0, 6.0])),
        Colour::Green => (Ink::GREEN, Some([0.1, 5.5])),
    };
    Shape::Stroke { path, ink, width: 3.2, dashes }
}
