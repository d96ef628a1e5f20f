//! Laying out a link, and the other games that are played on its picture.

use knot_core::{Choice, Dart, Link, LinkDiagram, Move, PlanarMap};
use knot_game::games::Kind;
use kurbo::{Point, Vec2};
use solver_support::{Budget, Error, ErrorKind, Limit, Result};

use super::curve::{self, Curve, STEP};
use super::faces::Face;
use super::{KnotFigure, MAX_CROSSINGS, MAX_PLANAR_CROSSINGS, plat, pretzel, relax, tiles};
use crate::canvas::svg_path;

/// A place where a move is made, in the SVG of [`KnotFigure::draw`]: a crossing, or in the region game a face.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Site {
    /// Its x and y, with y running downward. For a face, that is where its number stands.
    pub at: [f64; 2],
    /// What was chosen here, unless it is still open.
    pub choice: Option<Choice>,
    /// A face's area, as the data of an SVG path to fill. The outer face ends at a frame round the diagram.
    pub outline: Option<String>,
}

impl KnotFigure {
    /// The picture of a game on `link` after `moves`, with crossings and faces numbered as that game numbers them.
    ///
    /// The knotting and linking games take any link. The smoothing game takes any shadow, and the region game a resolved
    /// knot; those two depend on the very diagram, so they draw that of [`Link::to_diagram`] with no flype.
    ///
    /// ```
    /// use figures::knot_game::games::{Goal, Kind};
    /// use figures::{Budget, KnotFigure, Marks};
    ///
    /// let moves = Kind::Region.terms(Goal::default()).read("2x,5o")?;
    /// let figure = KnotFigure::of_game(&"knot(4_1)".parse()?, Kind::Region, &moves, &Budget::default())?;
    /// let is_open: Vec<_> = figure.sites().iter().map(|face| face.choice.is_none()).collect();
    /// assert_eq!(is_open, [true, false, true, true, false, true]);
    /// assert!(figure.draw(&Marks::default().with_labels()).svg().contains(">2x<"));
    /// # Ok::<(), figures::Error>(())
    /// ```
    pub fn of_game(link: &Link, game: Kind, moves: &[Move], budget: &Budget) -> Result<Self> {
        let regions = link.as_regions().map_or(0, |tangle| tangle.regions().len());
        if link.crossings() > MAX_CROSSINGS.into() || regions.max(link.components()) > MAX_CROSSINGS {
            return Err(Error::at_most("a picture may have", MAX_CROSSINGS, "crossings, regions or components"));
        }
        // The shadow is that of the start, whose twist regions or tiles no move has changed.
        let (diagram, shadow) = (link.to_diagram()?, link.shadow());
        let unfit = |message| Err(Error::new(ErrorKind::NotAPosition, message));
        let mut figure = match (game, shadow.as_regions()) {
            (Kind::Smoothing, _) if diagram.precrossings() < diagram.crossings() => {
                return unfit("the smoothing game is drawn on a shadow");
            }
            (Kind::Region, _) if diagram.precrossings() > 0 || diagram.components() > 1 => {
                return unfit("the region game is drawn on a resolved knot");
            }
            (Kind::Knotting | Kind::Linking, Some(start)) if diagram.crossings() > 0 => {
                Self::new(plat::curves(start.regions()), diagram.choices())
            }
            _ => Self { choices: diagram.choices().to_vec(), ..Self::of_diagram(&shadow.to_diagram()?, budget)? },
        };
        figure.game = game;
        if game == Kind::Region {
            figure.faces = Face::all(&figure.curves[0], &diagram);
        }
        moves.iter().try_fold(figure, Self::after)
    }

    /// The places where moves are made, in the order of their numbers.
    pub fn sites(&self) -> Vec<Site> {
        let face = |face: &Face| Site {
            at: [face.centre.x, -face.centre.y],
            choice: face.choice,
            outline: Some(svg_path(&face.area)),
        };
        if self.game == Kind::Region {
            return self.faces.iter().map(face).collect();
        }
        self.crossings()
            .iter()
            .map(|crossing| Site { at: crossing.at, choice: crossing.choice, outline: None })
            .collect()
    }

    /// This very diagram. The curve of a knot begins where its walk does.
    pub(super) fn of_diagram(diagram: &LinkDiagram, budget: &Budget) -> Result<Self> {
        if let Some(mosaic) = diagram.mosaic() {
            return Ok(Self {
                grid: Some(tiles::grid(mosaic)),
                ..Self::new(tiles::curves(mosaic)?, diagram.choices())
            });
        }
        let curves = match pretzel::curves(diagram) {
            Some(curves) => curves,
            None => side_by_side(diagram, budget)?,
        };
        Ok(Self::new(curves, diagram.choices()))
    }
}

/// Each connected part by the planar layout, and then the free circles, in a row.
fn side_by_side(diagram: &LinkDiagram, budget: &Budget) -> Result<Vec<Curve>> {
    let mut parts = Vec::new();
    for crossings in connected_parts(diagram.map()) {
        parts.push(lay_part(diagram, &crossings, budget)?);
    }
    parts.extend((0..diagram.map().circles()).map(|_| vec![Curve::circle()]));
    for next in 1..parts.len() {
        let [left, right] = [next - 1, next].map(|part| curve::extent(&parts[part]));
        let shift = Point::new(left.x1, left.center().y) - Point::new(right.x0, right.center().y);
        parts[next].iter_mut().for_each(|curve| curve.shift(shift + Vec2::new(STEP, 0.0)));
    }
    Ok(parts.concat())
}

/// The crossings of each part, in order.
fn connected_parts(map: &PlanarMap) -> Vec<Vec<usize>> {
    let (mut is_reached, mut parts) = (vec![false; map.crossings().len()], Vec::new());
    for first in map.crossings() {
        let (mut part, mut pending) = (Vec::new(), vec![first]);
        while let Some(crossing) = pending.pop() {
            if !std::mem::replace(&mut is_reached[crossing.index()], true) {
                part.push(crossing.index());
                pending.extend(crossing.darts().map(|dart| map.mate(dart).crossing()));
            }
        }
        part.sort_unstable();
        parts.extend((!part.is_empty()).then_some(part));
    }
    parts
}

fn lay_part(diagram: &LinkDiagram, crossings: &[usize], budget: &Budget) -> Result<Vec<Curve>> {
    if crossings.len() > MAX_PLANAR_CROSSINGS {
        let message = format!("a diagram that needs the planar layout is drawn to {MAX_PLANAR_CROSSINGS} crossings");
        return Err(Error::limit(Limit::Size, message));
    }
    let within =
        |dart: Dart| Some(Dart::new(4 * crossings.binary_search(&dart.crossing().index()).ok()? + dart.slot()));
    let darts = crossings.iter().flat_map(|crossing| 4 * crossing..4 * crossing + 4).map(Dart::new);
    let map = PlanarMap::new(darts.filter_map(|dart| within(diagram.map().mate(dart))), 0)?;
    let starts: Vec<_> = diagram.starts().iter().copied().filter_map(within).collect();
    let mut curves = relax::curves(&map, &starts, budget)?;
    let passages = curves.iter_mut().flat_map(|curve| &mut curve.0).filter_map(|node| node.passage.as_mut());
    passages.for_each(|passage| passage.crossing = crossings[passage.crossing]);
    Ok(curves)
}
