//! Pictures in rows and columns.

use std::num::NonZeroUsize;

use kurbo::{Point, Rect};

use super::{Canvas, Ink, LETTER_WIDTH, MARGIN, Shape, printable};

const CAPTION_SIZE: f64 = 16.0;
const LINE_HEIGHT: f64 = 1.3 * CAPTION_SIZE;

/// The width that a grid fills unless its columns are given.
const USUAL_WIDTH: f64 = 900.0;

impl Canvas {
    /// Views of one scene in cells of one size, each over its caption, which may have several lines. With no `columns`,
    /// there are as many as suit a page.
    pub fn grid(frames: Vec<(Canvas, String)>, columns: Option<NonZeroUsize>) -> Self {
        let scene: Rect = frames.iter().map(|(frame, _)| frame.bounds()).reduce(|a, b| a.union(b)).unwrap_or_default();
        let captions = || frames.iter().map(|(_, caption)| caption.lines());
        let letters = captions().flatten().map(|line| line.chars().count()).max().unwrap_or(0);
        let width = scene.width().max(letters as f64 * LETTER_WIDTH * CAPTION_SIZE + MARGIN);
        let columns = columns.map_or_else(|| even_columns(frames.len(), (USUAL_WIDTH / width) as usize), usize::from);
        let (mut grid, mut top) = (Self::default(), 0.0);
        for row in frames.chunks(columns) {
            for (column, (frame, caption)) in row.iter().enumerate() {
                let x = column as f64 * width;
                let shift = Point::new(x, top) - Point::new(scene.center().x, scene.y1);
                grid.shapes.extend(frame.shapes.iter().map(|shape| shape.clone().shifted(shift)));
                for (place, line) in caption.lines().enumerate() {
                    let centre = Point::new(x, top - scene.height() - (place as f64 + 0.3) * LINE_HEIGHT);
                    grid.add(Shape::Text { centre, size: CAPTION_SIZE, ink: Ink::BLACK, text: printable(line) });
                }
            }
            let lines = row.iter().map(|(_, caption)| caption.lines().count()).max().unwrap_or(0);
            top -= scene.height() + lines as f64 * LINE_HEIGHT + MARGIN;
        }
        grid
    }
}

/// The fewest columns that need no more rows than `most` do, so that the last row is not nearly empty.
fn even_columns(cells: usize, most: usize) -> usize {
    let cells = cells.max(1);
    cells.div_ceil(cells.div_ceil(most.max(1)))
}
