//! A list of shapes that can be written as SVG, TikZ or PNG. Units are pixels, and y runs upward.

mod grid;
#[cfg(feature = "png")]
mod png;
mod svg;
mod tikz;

use kurbo::{Affine, BezPath, Point, Rect, Shape as _, Vec2};
pub(crate) use svg::svg_path;

const MARGIN: f64 = 10.0;

/// A letter's width as a share of the type's size, generously.
pub(crate) const LETTER_WIDTH: f64 = 0.6;

/// Red, green and blue. The named ones are Okabe and Ito's, which stay apart without colour vision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ink(pub(crate) [u8; 3]);

impl Ink {
    pub(crate) const BLACK: Self = Self([0x1a, 0x1a, 0x1a]);
    pub(crate) const GREY: Self = Self([0x59, 0x59, 0x59]);
    pub(crate) const FAINT: Self = Self([0xc4, 0xc4, 0xc4]);
    pub(crate) const WHITE: Self = Self([0xff; 3]);
    pub(crate) const BLUE: Self = Self([0x00, 0x72, 0xb2]);
    pub(crate) const RED: Self = Self([0xd5, 0x5e, 0x00]);
    pub(crate) const GREEN: Self = Self([0x00, 0x9e, 0x73]);
}

#[derive(Clone, Debug)]
pub(crate) enum Shape {
    /// `dashes` are the lengths on and off.
    Stroke {
        path: BezPath,
        ink: Ink,
        width: f64,
        dashes: Option<[f64; 2]>,
    },
    /// What the path winds round.
    Area {
        path: BezPath,
        ink: Ink,
    },
    Dot {
        centre: Point,
        radius: f64,
        ink: Ink,
    },
    Text {
        centre: Point,
        size: f64,
        ink: Ink,
        text: String,
    },
}

impl Shape {
    fn bounds(&self) -> Rect {
        match self {
            Self::Stroke { path, .. } | Self::Area { path, .. } => path.bounding_box(),
            Self::Dot { centre, radius, .. } => Rect::from_center_size(*centre, (2.0 * radius, 2.0 * radius)),
            Self::Text { centre, size, text, .. } => {
                Rect::from_center_size(*centre, (LETTER_WIDTH * size * text.chars().count() as f64, *size))
            }
        }
    }

    fn shifted(mut self, by: Vec2) -> Self {
        match &mut self {
            Self::Stroke { path, .. } | Self::Area { path, .. } => path.apply_affine(Affine::translate(by)),
            Self::Dot { centre, .. } | Self::Text { centre, .. } => *centre += by,
        }
        self
    }
}

/// A finished picture.
#[derive(Clone, Debug, Default)]
pub struct Canvas {
    title: String,
    shapes: Vec<Shape>,
    /// What the picture covers even where nothing is drawn.
    extent: Option<Rect>,
}

impl Canvas {
    pub(crate) fn covering(extent: Rect) -> Self {
        Self { extent: Some(extent), ..Self::default() }
    }

    pub(crate) fn add(&mut self, shape: Shape) {
        self.shapes.push(shape);
    }

    /// Names the picture, for screen readers and in a comment. Any text is safe here.
    #[must_use]
    pub fn titled(self, title: &str) -> Self {
        Self { title: printable(title), ..self }
    }

    /// Pictures in rows, each over its caption.
    pub fn strip(frames: impl IntoIterator<Item = (Canvas, String)>) -> Self {
        const CAPTION_SIZE: f64 = 18.0;
        const ROW_WIDTH: f64 = 780.0;
        let (mut strip, mut corner, mut row_height) = (Self::default(), Point::ZERO, 0.0_f64);
        for (mut frame, caption) in frames {
            let centre = Point::new(frame.bounds().center().x, frame.bounds().y0 - CAPTION_SIZE / 2.0);
            frame.add(Shape::Text { centre, size: CAPTION_SIZE, ink: Ink::BLACK, text: printable(&caption) });
            let bounds = frame.bounds();
            if corner.x > 0.0 && corner.x + bounds.width() > ROW_WIDTH {
                (corner, row_height) = (Point::new(0.0, corner.y - row_height), 0.0);
            }
            let shift = corner - Point::new(bounds.x0, bounds.y1);
            strip.shapes.extend(frame.shapes.into_iter().map(|shape| shape.shifted(shift)));
            (corner.x, row_height) = (corner.x + bounds.width(), row_height.max(bounds.height()));
        }
        strip
    }

    fn bounds(&self) -> Rect {
        let all = self.shapes.iter().map(Shape::bounds).chain(self.extent).reduce(|a, b| a.union(b));
        all.unwrap_or_default().inflate(MARGIN, MARGIN)
    }
}

/// Without the characters that XML forbids, or that would end a TeX comment.
fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ")
}

/// A length to two places, without the zeros at its end.
pub(crate) fn rounded(length: f64) -> f64 {
    (length * 100.0).round() / 100.0 + 0.0
}
