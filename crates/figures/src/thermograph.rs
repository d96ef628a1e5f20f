//! Thermographs. As in the textbooks, temperature rises up the page and values grow to the left.

use kurbo::{BezPath, Line, Point, Shape as _};
use partizan::{Corner, Dyadic, Thermograph};

use crate::Canvas;
use crate::canvas::{Ink, LETTER_WIDTH, Shape};

/// The height of the mast's foot. The same length is as many points of value, so that walls lean at 45°.
const UNIT: f64 = 220.0;

const MAST: f64 = 70.0;
const OVERHANG: f64 = 36.0;
const TYPE_SIZE: f64 = 13.0;

/// A longer number loses its middle.
const MAX_LABEL: usize = 21;

/// Left's wall in blue and Right's dashed in red, under the mast, with the exact numbers of their corners on the axes.
pub fn thermograph(graph: &Thermograph) -> Canvas {
    let at = |corner: &Corner| {
        let [across, up] = graph.place(corner);
        Point::new(-UNIT * across, UNIT * up)
    };
    let [first_left, first_right, foot] = [&graph.left[0], &graph.right[0], &graph.left[graph.left.len() - 1]];
    let (left_end, right_end) = (at(first_left).x - OVERHANG, at(first_right).x + OVERHANG);
    let top = Point::new(0.0, at(foot).y + MAST);
    let mut canvas = Canvas::default();

    // The numbers that matter most get the first claim on room for a label.
    let corners = || [foot, first_left, first_right].into_iter().chain(&graph.left).chain(&graph.right);
    let (mut values, mut temperatures) = (Labels::default(), Labels::default());
    for corner in corners() {
        let (place, value, temperature) = (at(corner), label(&corner.value), label(&corner.temperature));
        if values.claim(place.x, width(&value)) {
            canvas.add(guide(place, Point::new(place.x, -5.0)));
            canvas.add(text(Point::new(place.x, -16.0), Ink::GREY, value));
        }
        if temperatures.claim(place.y, TYPE_SIZE) {
            canvas.add(guide(place, Point::new(right_end + 5.0, place.y)));
            canvas.add(text(Point::new(right_end + 10.0 + width(&temperature) / 2.0, place.y), Ink::GREY, temperature));
        }
    }
    let axes = [Point::new(left_end, 0.0), Point::new(right_end, 0.0), Point::new(right_end, top.y)];
    canvas.add(stroke(axes, Ink::GREY, 1.0, None));
    canvas.add(text(Point::new(left_end.midpoint(right_end), -36.0), Ink::BLACK, "value".to_owned()));
    canvas.add(text(Point::new(right_end, top.y + 14.0), Ink::BLACK, "temperature".to_owned()));

    if graph.left.len() > 1 {
        canvas.add(stroke(graph.left.iter().map(at), Ink::BLUE, 2.6, None));
        canvas.add(stroke(graph.right.iter().map(at), Ink::RED, 2.6, Some([7.0, 5.0])));
    }
    canvas.add(stroke([at(foot), top], Ink::BLACK, 2.6, None));
    canvas.add(stroke([top + (-5.0, -9.0), top, top + (5.0, -9.0)], Ink::BLACK, 2.0, None));
    canvas.add(Shape::Dot { centre: at(foot), radius: 3.5, ink: Ink::BLACK });
    let caption = format!("mean {}, temperature {}", label(&graph.mean), label(&graph.temperature));
    canvas.add(text(Point::new(left_end.midpoint(right_end), top.y + 40.0), Ink::BLACK, caption));
    canvas
}

/// The middles and lengths of the labels along one axis.
#[derive(Default)]
struct Labels(Vec<(f64, f64)>);

impl Labels {
    /// Takes the room for a label, unless another has it.
    fn claim(&mut self, middle: f64, length: f64) -> bool {
        let is_free =
            self.0.iter().all(|&(other, its_length)| (middle - other).abs() > length.midpoint(its_length) + 2.0);
        self.0.extend(is_free.then_some((middle, length)));
        is_free
    }
}

fn label(number: &Dyadic) -> String {
    let mut text = number.to_string();
    if text.len() > MAX_LABEL {
        text.replace_range(MAX_LABEL / 2 - 1..text.len() - (MAX_LABEL / 2 - 1), "...");
    }
    text.replace('-', "−")
}

fn width(text: &str) -> f64 {
    LETTER_WIDTH * TYPE_SIZE * text.chars().count() as f64
}

fn text(centre: Point, ink: Ink, text: String) -> Shape {
    Shape::Text { centre, size: TYPE_SIZE, ink, text }
}

fn guide(from: Point, to: Point) -> Shape {
    Shape::Stroke { path: Line::new(from, to).to_path(0.1), ink: Ink::FAINT, width: 1.0, dashes: None }
}

fn stroke(points: impl IntoIterator<Item = Point>, ink: Ink, width: f64, dashes: Option<[f64; 2]>) -> Shape {
    let mut path = BezPath::new();
    for (index, point) in points.into_iter().enumerate() {
        if index == 0 { path.move_to(point) } else { path.line_to(point) }
    }
    Shape::Stroke { path, ink, width, dashes }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn svg(game: &str) -> String {
        let mut games = partizan::Games::new(&Default::default());
        let value = games.parse(game).unwrap().value().clone();
        thermograph(&games.thermograph(&value).unwrap()).svg()
    }

    #[test]
    fn lefts_wall_is_on_the_left_and_each_corner_has_its_numbers() {
        let svg = svg("{3||2|1}");
        let wall = |ink: &str| svg.lines().find(|line| line.contains(ink)).unwrap();
        assert!(wall("#0072b2").contains("M-220 0L0 -220"), "{svg}");
        assert!(wall("#d55e00").contains("M73.33 0L73.33 -146.67L0 -220"), "{svg}");
        assert!(["3", "9/4", "2", "0", "1/2", "3/4"].iter().all(|label| svg.contains(&format!(">{label}<"))), "{svg}");
    }

    #[test]
    fn numbers_of_any_size_fit_on_the_page() {
        let huge = format!("1{}", "0".repeat(400));
        for game in ["0", "-3/8", "*", &format!("+-{huge}"), &format!("{huge} +-1/1024")] {
            let svg = svg(game);
            assert!(svg.len() < 4_000 && !svg.contains("NaN") && !svg.contains("inf"), "{svg}");
        }
    }
}
