//! Pictures of pseudodiagrams.

mod curve;
mod draw;
mod embed;
mod faces;
mod link;
mod plat;
mod pretzel;
mod relax;
mod sketched;
mod strands;
mod tiles;

use curve::Curve;
pub use draw::Marks;
use faces::Face;
use knot_core::{Choice, Move, Position, Summand};
use knot_game::games::Kind;
use kurbo::BezPath;
pub use link::Site;
use solver_support::{Budget, Error, Limit, Result};

/// The most crossings and summands in a picture.
const MAX_CROSSINGS: usize = 2_000;

/// The most crossings in a connected diagram that gets the planar layout.
const MAX_PLANAR_CROSSINGS: usize = 200;

/// A knot or link laid out in the plane. Moves never shift its crossings, so a game keeps its picture.
#[derive(Clone, Debug)]
pub struct KnotFigure {
    /// One for each component.
    curves: Vec<Curve>,
    /// In the smoothing game, `+` stands for A and `-` for B.
    choices: Vec<Option<Choice>>,
    /// The lines between the tiles, if it is one mosaic.
    grid: Option<BezPath>,
    game: Kind,
    /// Only the region game has them.
    faces: Vec<Face>,
}

/// Where a crossing is in the SVG of [`KnotFigure::draw`], in which y runs downward.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Crossing {
    /// Its x and y.
    pub at: [f64; 2],
    /// The unit direction of the strand that `+` puts on top, and then of the one that `-` does.
    pub upper_strands: [[f64; 2]; 2],
    /// How it is resolved, if it is.
    pub choice: Option<Choice>,
}

impl KnotFigure {
    /// Lays a position out as it was at the start of its game: twist regions in a row, a pretzel in columns, a mosaic on its
    /// tiles, other diagrams by a planar layout, and summands side by side. Play the moves with [`KnotFigure::after`].
    pub fn of(start: &Position, budget: &Budget) -> Result<Self> {
        let length = |summand: &Summand| summand.as_rational().map_or(1, |rational| rational.regions().len().max(1));
        let size = start.terms().iter().map(|term| term.copies() * term.crossings().max(length(term.start()).into()));
        if size.reduce(|a, b| a + b).is_some_and(|size| size > MAX_CROSSINGS.into()) {
            return Err(Error::limit(
                Limit::Size,
                format!("a picture may have at most {MAX_CROSSINGS} crossings or regions"),
            ));
        }
        let mut whole: Option<Self> = None;
        for term in start.terms() {
            let one = Self::of_summand(term.start(), budget)?;
            for _ in 0..usize::try_from(term.copies()).unwrap_or_default() {
                whole = Some(match whole {
                    None => one.clone(),
                    Some(mut left) => Self::new(
                        vec![left.curves.remove(0).joined(&one.curves[0], left.choices.len())],
                        &[&left.choices[..], &one.choices].concat(),
                    ),
                });
            }
        }
        Ok(whole.expect("a position has a term"))
    }

    fn new(curves: Vec<Curve>, choices: &[Option<Choice>]) -> Self {
        Self { curves, choices: choices.to_vec(), grid: None, game: Kind::Knotting, faces: Vec::new() }
    }

    fn of_summand(summand: &Summand, budget: &Budget) -> Result<Self> {
        let diagram = summand.to_diagram()?;
        match summand.as_rational() {
            Some(rational) if diagram.crossings() > 0 => {
                Ok(Self::new(plat::curves(rational.regions()), diagram.choices()))
            }
            _ => Self::of_diagram(&(&diagram).into(), budget),
        }
    }

    /// The same picture after a move. Fails unless that is at a precrossing, or in the region game at an unused face.
    pub fn after(mut self, next: &Move) -> Result<Self> {
        if self.game == Kind::Region {
            let face = index(next).and_then(|index| self.faces.get_mut(index)).filter(|face| face.choice.is_none());
            let face = face.ok_or_else(|| Error::input(format!("the picture has no unused face {}", next.crossing)))?;
            face.choice = Some(next.choice);
            for &crossing in face.crossings.iter().filter(|_| next.choice == Choice::Plus) {
                self.choices[crossing] = self.choices[crossing].map(Choice::opposite);
            }
            return Ok(self);
        }
        match index(next).and_then(|index| self.choices.get_mut(index)) {
            Some(open @ None) => *open = Some(next.choice),
            _ => return Err(Error::input(format!("crossing {} is not a precrossing of the picture", next.crossing))),
        }
        Ok(self)
    }

    /// The crossings, in the order of their numbers.
    pub fn crossings(&self) -> Vec<Crossing> {
        let mut crossings: Vec<_> = self
            .choices
            .iter()
            .map(|&choice| Crossing { at: [0.0; 2], upper_strands: [[0.0; 2]; 2], choice })
            .collect();
        for (curve, place) in self.places() {
            let node = curve.node(place, 0);
            if let Some(passage) = node.passage {
                let (crossing, heading) = (&mut crossings[passage.crossing], curve.heading(place));
                crossing.at = [node.at.x, -node.at.y];
                crossing.upper_strands[usize::from(passage.is_under_if_plus)] = [heading.x, -heading.y];
            }
        }
        crossings
    }

    /// Every node, by its curve and its place there.
    fn places(&self) -> impl Iterator<Item = (&Curve, usize)> {
        self.curves.iter().flat_map(|curve| (0..curve.nodes().len()).map(move |place| (curve, place)))
    }
}

/// The move's site, counted from 0.
fn index(next: &Move) -> Option<usize> {
    usize::try_from(&next.crossing).ok()?.checked_sub(1)
}
