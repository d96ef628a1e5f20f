//! A scatter plot of a Grundy sequence.

use std::collections::BTreeSet;

use impartial::Sequence;
use kurbo::{BezPath, Line, Point, Shape as _};
use solver_support::{Budget, Result};

use crate::Canvas;
use crate::canvas::{Ink, Shape};

const WIDTH: f64 = 720.0;
const HEIGHT: f64 = 360.0;

/// Values that fall in one square of this side share a mark, so the file stays small however long the sequence is.
const GRAIN: f64 = 1.5;

/// Up to this heap the marks are large, and stand apart.
const LAST_SPARSE_HEAP: u64 = 400;

/// TeX holds a whole picture in memory, so a plot that needs more strokes than this gets coarser squares.
const MAX_STROKES: usize = 20_000;

/// TikZ takes time that grows with the square of a path's length.
const STROKES_PER_PATH: usize = 100;

const HEAPS_PER_CHECK: u64 = 1 << 16;

/// The [`plot`] of a whole sequence, within a budget.
pub fn plot_sequence(values: &Sequence, budget: &Budget) -> Result<Canvas> {
    let in_time = |&(heap, _): &(u64, u64)| heap % HEAPS_PER_CHECK != 0 || budget.check().is_ok();
    let points = (0..).zip(values.iter()).take_while(in_time).map(|(_, value)| value);
    let canvas = plot(points, values.largest_heap(), values.summary().max, values.repetition());
    // A budget that is spent stays so, and so a plot that was cut short is never given out.
    budget.check().map(|()| canvas)
}

/// The values of the heaps from 0 to `last_heap`, none of them over `greatest`. A `repetition`, which is a preperiod and
/// a period, is marked where it first runs.
pub fn plot(
    values: impl Iterator<Item = u64>,
    last_heap: u64,
    greatest: u64,
    repetition: Option<(u64, u64)>,
) -> Canvas {
    let at = |heap: u64, value: u64| {
        Point::new(WIDTH * heap as f64 / last_heap.max(1) as f64, HEIGHT * value as f64 / greatest.max(1) as f64)
    };
    let line = |from: Point, to: Point, ink, dashes| Shape::Stroke {
        path: Line::new(from, to).to_path(0.1),
        ink,
        width: 1.0,
        dashes,
    };
    let text = |x: f64, y: f64, ink, text: String| Shape::Text { centre: Point::new(x, y), size: 13.0, ink, text };
    let mut canvas = Canvas::default();
    for heap in ticks(last_heap) {
        let x = at(heap, 0).x;
        canvas.add(line(Point::new(x, -10.0), Point::new(x, -15.0), Ink::GREY, None));
        canvas.add(text(x, -26.0, Ink::GREY, heap.to_string()));
    }
    for value in ticks(greatest) {
        let (y, label) = (at(0, value).y, value.to_string());
        canvas.add(line(Point::new(-10.0, y), Point::new(-15.0, y), Ink::GREY, None));
        canvas.add(text(-20.0 - 3.8 * label.len() as f64, y, Ink::GREY, label));
    }
    [Point::new(WIDTH, -10.0), Point::new(-10.0, HEIGHT)]
        .into_iter()
        .for_each(|end| canvas.add(line(Point::new(-10.0, -10.0), end, Ink::GREY, None)));
    canvas.add(text(WIDTH / 2.0, -48.0, Ink::BLACK, "heap".to_owned()));
    canvas.add(text(-10.0, HEIGHT + 18.0, Ink::BLACK, "value".to_owned()));

    // Collecting a set holds every item at once, so repeats go first. The heaps come in order, and it is enough to know
    // where each row was last marked.
    let mut last_marked = vec![None; (HEIGHT / GRAIN) as usize + 1];
    let cells: BTreeSet<_> = (0..)
        .zip(values)
        .map(|(heap, value)| at(heap, value))
        .map(|at| [at.x, at.y].map(|length| (length / GRAIN).round() as i32))
        .filter(|&[x, y]| last_marked.get_mut(y as usize).is_none_or(|last| last.replace(x) != Some(x)))
        .collect();
    add_marks(&mut canvas, &cells, last_heap <= LAST_SPARSE_HEAP);

    if let Some((preperiod, period)) = repetition {
        for heap in [preperiod, preperiod.saturating_add(period)].into_iter().filter(|&heap| heap <= last_heap) {
            canvas.add(line(
                Point::new(at(heap, 0).x, -10.0),
                Point::new(at(heap, 0).x, HEIGHT + 8.0),
                Ink::RED,
                Some([5.0, 4.0]),
            ));
        }
        canvas.add(text(WIDTH / 2.0, HEIGHT + 22.0, Ink::RED, format!("period {period} from heap {preperiod}")));
    }
    canvas
}

/// Marks each square, as a column and a row.
fn add_marks(canvas: &mut Canvas, cells: &BTreeSet<[i32; 2]>, is_sparse: bool) {
    let (mut scale, mut strokes) = (1, runs(cells, 1, !is_sparse));
    while strokes.len() > MAX_STROKES {
        scale += 1;
        strokes = runs(cells, scale, true);
    }
    // A coarse square's mark is in the middle of the fine ones that it stands for.
    let place = |steps: i32| (f64::from(steps * scale) + f64::from(scale - 1) / 2.0) * GRAIN;
    let width = if is_sparse { 4.5 } else { 0.3 + GRAIN * f64::from(scale) };
    for strokes in strokes.chunks(STROKES_PER_PATH) {
        let mut path = BezPath::new();
        for &(row, first, last) in strokes {
            path.move_to((place(first), place(row)));
            path.line_to((place(last) + 0.01, place(row)));
        }
        canvas.add(Shape::Stroke { path, ink: Ink::BLUE, width, dashes: None });
    }
}

/// Each stroke's row, first column and last column, in squares `scale` times as wide. Neighbours may be `joined`.
fn runs(cells: &BTreeSet<[i32; 2]>, scale: i32, joined: bool) -> Vec<(i32, i32, i32)> {
    let by_row: BTreeSet<_> = cells.iter().map(|&[column, row]| (row / scale, column / scale)).collect();
    let mut runs: Vec<(i32, i32, i32)> = Vec::new();
    for (row, column) in by_row {
        match runs.last_mut() {
            Some((last_row, _, last)) if joined && (*last_row, *last + 1) == (row, column) => *last = column,
            _ => runs.push((row, column, column)),
        }
    }
    runs
}

/// Round numbers from 0 to `most`, nine at the most.
fn ticks(most: u64) -> impl Iterator<Item = u64> {
    let steps = (0..19).flat_map(|power| [1, 2, 5].map(|factor| factor * 10u64.pow(power)));
    let step = steps.take_while(|step| step.saturating_mul(3) <= most).last().unwrap_or(1);
    (0..=most / step).map(move |count| count * step)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_value_has_a_mark_and_the_period_two_lines() {
        let svg = plot((0..=9).map(|heap| heap % 3), 9, 2, Some((0, 3))).svg();
        let marks = svg.lines().find(|line| line.contains("#0072b2")).unwrap();
        assert!(marks.matches('M').count() == 10 && marks.contains("M160.5 -360L"), "{marks}");
        assert_eq!(svg.matches("stroke-dasharray").count(), 2);
    }

    #[test]
    fn strokes_cover_just_the_marked_squares() {
        let cells: BTreeSet<_> = (0..2000).map(|step| [step % 97, step * step % 23]).collect();
        for scale in 1..=3 {
            let squares = |(row, first, last)| (first..=last).map(move |column| [column, row]);
            let covered: BTreeSet<_> = runs(&cells, scale, true).into_iter().flat_map(squares).collect();
            assert_eq!(covered, cells.iter().map(|cell| cell.map(|steps| steps / scale)).collect());
        }
    }

    #[test]
    fn a_plot_with_no_pattern_has_few_enough_strokes_for_tex() {
        let scattered = |heap: u64| (heap * heap % 1_000_003).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 56;
        let strokes = plot((0..=100_000).map(scattered), 100_000, 255, None).tikz().matches("--").count();
        assert!((1000..MAX_STROKES + 100).contains(&strokes), "{strokes}");
    }
}
