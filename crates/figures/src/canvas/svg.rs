//! SVG, in which y runs downward.

use kurbo::{BezPath, PathEl, Point};

use super::{Canvas, Ink, Shape, printable, rounded};

impl Canvas {
    /// A whole SVG document, on a white ground.
    pub fn svg(&self) -> String {
        let bounds = self.bounds();
        let [x, y, width, height] = [bounds.x0, -bounds.y1, bounds.width(), bounds.height()].map(rounded);
        let mut lines = vec![
            format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{x} {y} {width} {height}" width="{width}" height="{height}" role="img" font-family="Helvetica, Arial, sans-serif" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">"#
            ),
            format!("<title>{}</title>", escaped(&self.title)),
            format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="white"/>"#),
        ];
        lines.extend(self.shapes.iter().map(element));
        lines.join("\n") + "\n</svg>\n"
    }
}

pub(crate) fn svg_path(path: &BezPath) -> String {
    path.iter().map(command).collect()
}

fn element(shape: &Shape) -> String {
    let colour = |Ink([red, green, blue]): &Ink| format!("#{red:02x}{green:02x}{blue:02x}");
    match shape {
        Shape::Stroke { path, ink, width, dashes } => {
            let data = svg_path(path);
            let dashes = dashes.map(|[on, off]| format!(r#" stroke-dasharray="{on} {off}""#)).unwrap_or_default();
            format!(r#"<path d="{data}" fill="none" stroke="{}" stroke-width="{width}"{dashes}/>"#, colour(ink))
        }
        Shape::Area { path, ink } => format!(r#"<path d="{}" fill="{}"/>"#, svg_path(path), colour(ink)),
        Shape::Dot { centre, radius, ink } => {
            format!(
                r#"<circle cx="{}" cy="{}" r="{radius}" fill="{}"/>"#,
                rounded(centre.x),
                rounded(-centre.y),
                colour(ink)
            )
        }
        Shape::Text { centre, size, ink, text } => {
            // Not every viewer knows `dominant-baseline`.
            let (x, y) = (rounded(centre.x), rounded(0.35 * size - centre.y));
            format!(r#"<text x="{x}" y="{y}" font-size="{size}" fill="{}">{}</text>"#, colour(ink), escaped(text))
        }
    }
}

fn command(element: PathEl) -> String {
    let at = |point: Point| format!("{} {}", rounded(point.x), rounded(-point.y));
    match element {
        PathEl::MoveTo(to) => format!("M{}", at(to)),
        PathEl::LineTo(to) => format!("L{}", at(to)),
        PathEl::QuadTo(control, to) => format!("Q{} {}", at(control), at(to)),
        PathEl::CurveTo(first, second, to) => format!("C{} {} {}", at(first), at(second), at(to)),
        PathEl::ClosePath => "Z".to_owned(),
    }
}

fn escaped(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
