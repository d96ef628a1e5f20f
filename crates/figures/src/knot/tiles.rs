//! A mosaic, drawn on its tiles.

use knot_core::{Mosaic, TileEntry, TileSide};
use kurbo::{BezPath, Point, Vec2};
use solver_support::{Error, Result};

use super::curve::{Curve, Node, Passage, STEP};

const TILE: f64 = 2.4 * STEP;

const MAX_TILES: usize = 10_000;

/// Each component's way through the tiles, with a node on each side that it crosses.
pub(super) fn curves(mosaic: &Mosaic) -> Result<Vec<Curve>> {
    if mosaic.rows() * mosaic.columns() > MAX_TILES {
        return Err(Error::at_most("a mosaic's picture may have", MAX_TILES, "tiles"));
    }
    // As in the diagram, the circles that meet no crossing come last.
    let mut walks = mosaic.components();
    walks.sort_by_key(|walk| walk.iter().all(|entry| entry.crossing.is_none()));
    Ok(walks.into_iter().map(|walk| Curve(walk.into_iter().flat_map(nodes).collect())).collect())
}

fn nodes(entry: TileEntry) -> impl Iterator<Item = Node> {
    let centre = Point::new((entry.column as f64 + 0.5) * TILE, -(entry.row as f64 + 0.5) * TILE);
    let outward = match entry.side {
        TileSide::Bottom => Vec2::new(0.0, -1.0),
        TileSide::Right => Vec2::new(1.0, 0.0),
        TileSide::Top => Vec2::new(0.0, 1.0),
        TileSide::Left => Vec2::new(-1.0, 0.0),
    };
    let is_vertical = outward.x == 0.0;
    let on_side =
        Node { is_level: !is_vertical, is_upright: is_vertical, ..Node::plain(centre + outward * TILE / 2.0) };
    let passage = entry.crossing.map(|crossing| Passage { crossing, is_under_if_plus: is_vertical });
    [on_side].into_iter().chain(passage.map(|passage| Node { passage: Some(passage), ..Node::plain(centre) }))
}

/// The lines between the tiles.
pub(super) fn grid(mosaic: &Mosaic) -> BezPath {
    let corner = |row: usize, column: usize| Point::new(column as f64 * TILE, -(row as f64) * TILE);
    let across = (0..=mosaic.rows()).map(|row| [corner(row, 0), corner(row, mosaic.columns())]);
    let down = (0..=mosaic.columns()).map(|column| [corner(0, column), corner(mosaic.rows(), column)]);
    let mut lines = BezPath::new();
    for [from, to] in across.chain(down) {
        lines.move_to(from);
        lines.line_to(to);
    }
    lines
}
