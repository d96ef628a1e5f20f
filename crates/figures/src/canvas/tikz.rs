//! TikZ, sized for a page.

use kurbo::{BezPath, PathSeg, Point};

use super::{Canvas, Ink, Shape, printable, rounded};

/// A picture shrinks to fit this many points of text width, within the range of points to the pixel.
const TEXT_WIDTH: f64 = 340.0;
const SCALES: [f64; 2] = [0.42, 0.7];

/// TeX's lengths end at 16,383 points, so a larger picture is scaled down to this.
const MAX_POINTS: f64 = 8_000.0;

impl Canvas {
    /// A `tikzpicture`, to `\input` in a document that loads TikZ.
    pub fn tikz(&self) -> String {
        let bounds = self.bounds();
        let scale = (MAX_POINTS / bounds.width().max(bounds.height()))
            .min((TEXT_WIDTH / bounds.width()).clamp(SCALES[0], SCALES[1]));
        let at = |point: Point| {
            format!("({},{})", rounded((point.x - bounds.x0) * scale), rounded((point.y - bounds.y0) * scale))
        };
        let length = |pixels: f64| format!("{}pt", rounded(pixels * scale));
        let colour = |Ink([red, green, blue]): &Ink| format!("color={{rgb,255:red,{red};green,{green};blue,{blue}}}");
        let route = |path: &BezPath| {
            let (mut route, mut pen) = (String::new(), None);
            for segment in path.segments() {
                let curve = segment.to_cubic();
                if pen.replace(curve.p3) != Some(curve.p0) {
                    route += &format!("\n  {}", at(curve.p0));
                }
                route += &match segment {
                    PathSeg::Line(_) => format!("\n  -- {}", at(curve.p3)),
                    _ => format!("\n  .. controls {} and {} .. {}", at(curve.p1), at(curve.p2), at(curve.p3)),
                };
            }
            route
        };
        let command = |shape: &Shape| match shape {
            Shape::Stroke { path, ink, width, dashes } => {
                let dashes = dashes.map(|[on, off]| format!(", dash pattern=on {} off {}", length(on), length(off)));
                let (width, dashes) = (length(*width), dashes.unwrap_or_default());
                format!("\\draw[{}, line width={width}{dashes}]{};\n", colour(ink), route(path))
            }
            Shape::Area { path, ink } => format!("\\fill[{}]{};\n", colour(ink), route(path)),
            Shape::Dot { centre, radius, ink } => {
                format!("\\fill[{}] {} circle[radius={}];\n", colour(ink), at(*centre), length(*radius))
            }
            Shape::Text { centre, size, ink, text } => {
                // Scaled, since LaTeX's default fonts come in only a few sizes.
                let font = format!("\\fontsize{{10}}{{10}}\\selectfont, scale={}", rounded(size * scale / 10.0));
                format!("\\node[{}, inner sep=0, font={font}] at {} {{{}}};\n", colour(ink), at(*centre), escaped(text))
            }
        };
        // TeX reads ^^M as a line end, which would end the comment.
        let (title, commands) = (self.title.replace('^', "^ "), self.shapes.iter().map(command).collect::<String>());
        format!(
            "% {title}\n\\begin{{tikzpicture}}[x=1pt, y=1pt, line cap=round, line join=round]\n{commands}\\end{{tikzpicture}}\n"
        )
    }

    /// A LaTeX document that holds only the picture.
    pub fn tex(&self) -> String {
        format!(
            "\\documentclass[tikz, border=4pt]{{standalone}}\n\\begin{{document}}\n{}\\end{{document}}\n",
            self.tikz()
        )
    }
}

fn escaped(text: &str) -> String {
    let escape = |c: char| match c {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{c}"),
        '<' | '>' | '|' => format!("${c}$"),
        '\\' => "\\textbackslash{}".to_owned(),
        '^' => "\\textasciicircum{}".to_owned(),
        '~' => "\\textasciitilde{}".to_owned(),
        '−' => "$-$".to_owned(),
        '±' => "$\\pm$".to_owned(),
        _ => c.to_string(),
    };
    printable(text).chars().map(escape).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text() {
        let hostile = "</title><script>&\n^^M\\input{x}%";
        let canvas = Canvas::strip([(Canvas::default(), hostile.to_owned())]).titled(hostile);
        assert!(!canvas.svg().contains("<script") && canvas.svg().contains("&lt;/title&gt;&lt;script&gt;&amp; "));
        let tikz = canvas.tikz();
        let (comment, body) = tikz.split_once('\n').unwrap();
        assert!(!comment.contains("^^") && body.contains(r"\textbackslash{}input\{x\}\%") && !body.contains(r"\input"));
    }
}
