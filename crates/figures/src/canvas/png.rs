//! PNG, with text in the typeface Hack, so that it needs no font on the machine.

use kurbo::{Affine, BezPath, Circle, PathEl, Point, Shape as _};
use solver_support::{Error, Result};
use tiny_skia::{Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, StrokeDash, Transform};
use ttf_parser::{Face, OutlineBuilder};

use super::{Canvas, Ink, Shape};

/// Pixels of the PNG to one of the SVG, which gives about 300 to the inch. A large picture gets fewer, down to one.
const SCALE: f64 = 3.0;

const MAX_PIXELS: u32 = 32_000_000;

impl Canvas {
    /// A whole PNG file, on a white ground. Fails if the picture would have over 32 million pixels.
    pub fn png(&self) -> Result<Vec<u8>> {
        let bounds = self.bounds();
        let scale = (f64::from(MAX_PIXELS) / bounds.area()).sqrt().min(SCALE);
        let [width, height] = [bounds.width(), bounds.height()].map(|length| (length * scale) as u32);
        let Some(mut pixels) = (scale >= 1.0).then(|| Pixmap::new(width, height)).flatten() else {
            return Err(Error::at_most("a PNG may have", MAX_PIXELS, "pixels").with_help("SVG has no such limit"));
        };
        pixels.fill(Color::WHITE);
        let view = Affine::scale_non_uniform(scale, -scale) * Affine::translate((-bounds.x0, -bounds.y1));
        let font = Face::parse(epaint_default_fonts::HACK_REGULAR, 0).expect("the built-in font is sound");
        for shape in &self.shapes {
            let (path, Ink([red, green, blue]), stroke) = match shape {
                Shape::Stroke { path, ink, width, dashes } => (path.clone(), *ink, Some(pen(*width, *dashes, scale))),
                Shape::Area { path, ink } => (path.clone(), *ink, None),
                Shape::Dot { centre, radius, ink } => (Circle::new(*centre, *radius).to_path(0.01), *ink, None),
                Shape::Text { centre, size, ink, text } => (lettering(&font, text, *centre, *size), *ink, None),
            };
            let (Some(path), mut paint) = (converted(&(view * path)), Paint::default()) else { continue };
            paint.set_color_rgba8(red, green, blue, u8::MAX);
            match stroke {
                Some(stroke) => pixels.stroke_path(&path, &paint, &stroke, Transform::identity(), None),
                None => pixels.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None),
            }
        }
        pixels.encode_png().map_err(|error| Error::failed(format!("the PNG could not be made: {error}")))
    }
}

fn pen(width: f64, dashes: Option<[f64; 2]>, scale: f64) -> Stroke {
    let scaled = |length: f64| (length * scale) as f32;
    let dash = dashes.and_then(|lengths| StrokeDash::new(lengths.map(scaled).into(), 0.0));
    Stroke { width: scaled(width), line_cap: LineCap::Round, line_join: LineJoin::Round, dash, ..Stroke::default() }
}

/// `None` if the path is empty.
fn converted(path: &BezPath) -> Option<Path> {
    let mut builder = PathBuilder::new();
    for element in path {
        match element {
            PathEl::MoveTo(to) => builder.move_to(to.x as f32, to.y as f32),
            PathEl::LineTo(to) => builder.line_to(to.x as f32, to.y as f32),
            PathEl::QuadTo(a, to) => builder.quad_to(a.x as f32, a.y as f32, to.x as f32, to.y as f32),
            PathEl::CurveTo(a, b, to) => {
                builder.cubic_to(a.x as f32, a.y as f32, b.x as f32, b.y as f32, to.x as f32, to.y as f32);
            }
            PathEl::ClosePath => builder.close(),
        }
    }
    builder.finish()
}

/// The outlines of the letters, placed as in the SVG. One that the font lacks is a box.
fn lettering(font: &Face<'_>, text: &str, centre: Point, size: f64) -> BezPath {
    let (mut line, mut width) = (BezPath::new(), 0.0);
    for glyph in text.chars().map(|letter| font.glyph_index(letter).unwrap_or_default()) {
        let mut outline = Outline(BezPath::new());
        font.outline_glyph(glyph, &mut outline);
        line.extend(Affine::translate((width, 0.0)) * outline.0);
        width += f64::from(font.glyph_hor_advance(glyph).unwrap_or(0));
    }
    let scale = size / f64::from(font.units_per_em());
    Affine::translate((centre.x - scale * width / 2.0, centre.y - 0.35 * size)) * Affine::scale(scale) * line
}

struct Outline(BezPath);

fn point(x: f32, y: f32) -> Point {
    Point::new(x.into(), y.into())
}

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(point(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(point(x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(point(x1, y1), point(x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.curve_to(point(x1, y1), point(x2, y2), point(x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}
