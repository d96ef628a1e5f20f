//! Board games. Left's pieces are filled discs and the others rings, so that they stay apart without colour.

use kurbo::{BezPath, Circle, Line, Point, Rect, Shape as _};
use partizan::{Board, Cell, Colour};
use solver_support::{Error, Result};

use crate::Canvas;
use crate::canvas::{Ink, Shape};

const MAX_BOARDS: usize = 100;
const SIDE: f64 = 36.0;
const RADIUS: f64 = 13.0;
const WHITE: Ink = Ink([0xff; 3]);

/// The boards of a sum side by side, over a line on each game's rules. `labels` names the rows and columns.
pub fn boards(boards: &[Board], labels: bool) -> Result<Canvas> {
    if boards.len() > MAX_BOARDS {
        return Err(Error::at_most("a picture may have", MAX_BOARDS, "boards"));
    }
    let (mut canvas, mut left, mut rules) = (Canvas::default(), 0.0, Vec::new());
    for (index, board) in boards.iter().enumerate() {
        if index > 0 {
            canvas.add(text(Point::new(left + 0.7 * SIDE, 0.0), 22.0, Ink::BLACK, "+".to_owned()));
            left += if labels { 1.8 } else { 1.4 } * SIDE;
        }
        left += draw(board, left, labels, &mut canvas);
        rules.extend((!rules.contains(&board.rules())).then(|| board.rules()));
    }
    let bottom = -SIDE / 2.0 * boards.iter().map(|board| board.rows().len()).max().unwrap_or(0) as f64;
    for (line, rules) in rules.into_iter().enumerate() {
        canvas.add(text(
            Point::new(left / 2.0, bottom - SIDE - 17.0 * line as f64),
            12.0,
            Ink::BLACK,
            rules.to_owned(),
        ));
    }
    Ok(canvas)
}

/// Draws a board from `left`, with its middle at height 0, and gives its width.
fn draw(board: &Board, left: f64, labels: bool, canvas: &mut Canvas) -> f64 {
    let rows = board.rows();
    let Some(columns) = rows.first().map(Vec::len) else {
        canvas.add(text(Point::new(left + SIDE / 2.0, 0.0), 22.0, Ink::BLACK, "0".to_owned()));
        return SIDE;
    };
    let centre =
        |row: f64, column: f64| Point::new(left + SIDE * (column + 0.5), SIDE * ((rows.len() - 1) as f64 / 2.0 - row));
    let mut outlines = BezPath::new();
    for (row, cells) in rows.iter().enumerate() {
        for (column, cell) in cells.iter().enumerate() {
            let centre = centre(row as f64, column as f64);
            let square = Rect::from_center_size(centre, (SIDE, SIDE));
            match *cell {
                Cell::Piece(colour, letter) => piece(centre, colour, letter, canvas),
                Cell::Missing => canvas.add(hatching(square)),
                _ => {}
            }
            let corners =
                [(square.x1, square.y0), (square.x1, square.y1), (square.x0, square.y1), (square.x0, square.y0)];
            outlines.move_to(square.origin());
            corners.into_iter().for_each(|corner| outlines.line_to(corner));
        }
    }
    canvas.add(Shape::Stroke { path: outlines, ink: Ink::BLACK, width: 1.2, dashes: None });
    if labels {
        let numbers = (0..rows.len()).map(|row| (centre(row as f64, -0.85), (rows.len() - row).to_string()));
        let letters =
            (0..columns).map(|column| (centre(rows.len() as f64 - 0.2, column as f64), Board::column_name(column)));
        numbers.chain(letters).for_each(|(place, name)| canvas.add(text(place, 12.0, Ink::GREY, name)));
    }
    SIDE * columns as f64
}

fn piece(centre: Point, colour: Colour, letter: char, canvas: &mut Canvas) {
    let ring =
        |ink, dashes| Shape::Stroke { path: Circle::new(centre, RADIUS - 1.0).to_path(0.1), ink, width: 2.4, dashes };
    let (shape, ink) = match colour {
        Colour::Blue => (Shape::Dot { centre, radius: RADIUS, ink: Ink::BLUE }, WHITE),
        Colour::Red => (ring(Ink::RED, None), Ink::BLACK),
        Colour::Green => (ring(Ink::GREEN, Some([0.1, 4.1])), Ink::BLACK),
    };
    canvas.add(shape);
    canvas.add(text(centre, 15.0, ink, letter.to_string()));
}

/// Diagonal lines across a cell that is out of play.
fn hatching(square: Rect) -> Shape {
    const LINES: u8 = 5;
    let mut path = BezPath::new();
    for step in (0..LINES).map(|line| SIDE * f64::from(line) / f64::from(LINES)) {
        path.extend(Line::new((square.x0 + step, square.y0), (square.x1, square.y1 - step)).path_elements(0.1));
        if step > 0.0 {
            path.extend(Line::new((square.x0, square.y0 + step), (square.x1 - step, square.y1)).path_elements(0.1));
        }
    }
    Shape::Stroke { path, ink: Ink::GREY, width: 1.0, dashes: None }
}

fn text(centre: Point, size: f64, ink: Ink, text: String) -> Shape {
    Shape::Text { centre, size, ink, text }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_piece_missing_cell_and_game_is_drawn_once() {
        let text = "amazons(x.#|#oo) - toppling(RE) + amazons() + amazons(.)";
        let sum = Board::parse_sum_in(text, &Default::default()).unwrap().unwrap();
        let svg = boards(&sum, false).unwrap().svg();
        let counts =
            ["<circle", "#d55e00", "#009e73", "#595959", ">Amazons", ">+<"].map(|mark| svg.matches(mark).count());
        assert_eq!(counts, [2, 2, 1, 2, 1, 3], "{svg}");
        assert!(boards(&sum, true).unwrap().svg().contains(">c<") && !svg.contains(">c<"));
    }
}
