//! A shadow drawn by hand.
//!
//! A stroke becomes a ring of evenly spaced corners with integer coordinates, and those are all that is stored. Cutting
//! the corners twice gives a smooth polygon, still on integers, whose crossings are found exactly. The diagram and its
//! picture are both read off that one polygon.

mod flaws;
mod meetings;
mod ring;
mod stroke;
mod text;

use knot_core::Diagram;
use kurbo::{Point, Vec2};
use solver_support::{Error, Result};

pub use self::flaws::{Flaw, FlawKind};
use self::meetings::{Meeting, Vertex};
pub(crate) use self::ring::Ring;

/// The most corners in a sketch, which is then about 12,000 pixels long.
const MAX_CORNERS: usize = 1_000;

/// A closed curve with fewer corners is a blot.
const MIN_CORNERS: usize = 8;

/// How many of the polygon's units make a pixel. Each cutting of the corners takes a factor of 4.
const UNITS_PER_PIXEL: f64 = 16.0;

/// How far each strand runs on either side of a crossing before anything else may happen to it, in pixels.
pub(crate) const ARM: f64 = 10.0;

/// A closed curve drawn by hand, and the shadow that it shows. Lengths are pixels, and y runs downward as on a screen.
///
/// Its crossings are numbered as the pen first met them, and `+` puts the pen's first visit under. It prints as a short
/// text for a link, which parses back to the same sketch, moved to start at the origin.
///
/// ```
/// use figures::{KnotFigure, Marks, Sketch};
///
/// let figure_eight = Sketch::trace(&[[0.0, 0.0], [200.0, 200.0], [200.0, 0.0], [0.0, 200.0]])?;
/// assert!(figure_eight.flaws().is_empty());
/// assert_eq!(figure_eight.diagram()?.crossings(), 1);
///
/// let linked: Sketch = figure_eight.to_string().parse()?;
/// assert!(KnotFigure::of_sketch(&linked)?.draw(&Marks::default()).svg().contains("<circle"));
/// # Ok::<(), figures::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sketch {
    /// Where the first corner is on the screen. Nothing else depends on it, so moving a sketch changes no judgement.
    origin: Vec2,
    /// From the origin, with y upward, as is all that follows.
    corners: Vec<Vertex>,
    ring: Ring,
    /// In the order of their first visits.
    meetings: Vec<Meeting>,
    flaws: Vec<Flaw>,
}

/// One of the pen's two passes through a crossing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Visit {
    /// How far along the ring it is.
    pub(crate) along: f64,
    pub(crate) crossing: usize,
    pub(crate) is_first: bool,
}

impl Sketch {
    /// The closed curve through the points of a stroke. Its ends are joined, and trimmed if they overshoot each other.
    ///
    /// Fails if it is tiny, or too long or too tangled to play on. It may still have [flaws](Sketch::flaws).
    pub fn trace(stroke: &[[f64; 2]]) -> Result<Self> {
        let points = stroke::evenly_spaced(stroke)?;
        let origin = points[0].round().to_vec2();
        let corner = |point: &Point| (*point - origin).round();
        Self::new(origin, points.iter().map(corner).map(|at| [at.x as i64, -at.y as i64]).collect())
    }

    fn new(origin: Vec2, corners: Vec<Vertex>) -> Result<Self> {
        require_size(corners.len())?;
        let polygon = cut_corners(&cut_corners(&corners));
        let in_pixels = |&[x, y]: &Vertex| Point::new(x as f64 / UNITS_PER_PIXEL, y as f64 / UNITS_PER_PIXEL);
        let ring = Ring::through(polygon.iter().map(in_pixels));
        let meetings = meetings::find(&polygon, &ring)?;
        let mut sketch = Self { origin, corners, ring, meetings, flaws: Vec::new() };
        let found = flaws::find(&sketch.ring, &sketch.meetings);
        sketch.flaws = found.into_iter().map(|(kind, at)| Flaw { kind, at: sketch.on_screen(at) }).collect();
        Ok(sketch)
    }

    /// The places where it isn't clear what was meant.
    pub fn flaws(&self) -> &[Flaw] {
        &self.flaws
    }

    /// Evenly spaced points along the curve.
    pub fn outline(&self) -> Vec<[f64; 2]> {
        self.corners.iter().map(|&[x, y]| self.on_screen(Point::new(x as f64, y as f64))).collect()
    }

    /// Where the curve crosses itself.
    pub fn crossings(&self) -> Vec<[f64; 2]> {
        self.meetings.iter().map(|meeting| self.on_screen(meeting.at)).collect()
    }

    /// The shadow. Fails if the sketch has a flaw.
    pub fn diagram(&self) -> Result<Diagram> {
        if let Some(flaw) = self.flaws.first() {
            return Err(Error::input(format!("the drawing is unclear: {}", flaw.kind)));
        }
        // Slots run counterclockwise from the first visit's entry, so slot 1 is on its right.
        let entry = |visit: &Visit| {
            let second = if self.meetings[visit.crossing].is_from_right { 1 } else { 3 };
            4 * visit.crossing as u32 + if visit.is_first { 0 } else { second }
        };
        let entries: Vec<_> = self.visits().iter().map(entry).collect();
        let mut mates = vec![0; 2 * entries.len()];
        for (here, &next) in entries.iter().zip(entries.iter().cycle().skip(1)) {
            let exit = here ^ 2;
            (mates[exit as usize], mates[next as usize]) = (next, exit);
        }
        Diagram::new(mates, vec![None; self.meetings.len()])
    }

    pub(crate) fn ring(&self) -> &Ring {
        &self.ring
    }

    /// In the pen's order.
    pub(crate) fn visits(&self) -> Vec<Visit> {
        let both = |(crossing, meeting): (usize, &Meeting)| {
            [0, 1].map(|pass| Visit { along: meeting.along[pass], crossing, is_first: pass == 0 })
        };
        let mut visits: Vec<_> = self.meetings.iter().enumerate().flat_map(both).collect();
        visits.sort_by(|a, b| a.along.total_cmp(&b.along));
        visits
    }

    fn on_screen(&self, point: Point) -> [f64; 2] {
        [self.origin.x + point.x, self.origin.y - point.y]
    }
}

fn require_size(corners: usize) -> Result<()> {
    match corners {
        ..MIN_CORNERS => Err(Error::input("the curve is too small to play on").with_help("draw it larger")),
        MIN_CORNERS..=MAX_CORNERS => Ok(()),
        _ => Err(Error::at_most("a drawing may be", MAX_CORNERS * stroke::SPACING as usize, "pixels long")),
    }
}

/// Chaikin's smoothing, which keeps the middle half of each side. The result is four times as large, and so exact.
fn cut_corners(polygon: &[Vertex]) -> Vec<Vertex> {
    let near = |a: &Vertex, b: &Vertex| [3 * a[0] + b[0], 3 * a[1] + b[1]];
    polygon.iter().zip(polygon.iter().cycle().skip(1)).flat_map(|(a, b)| [near(a, b), near(b, a)]).collect()
}
