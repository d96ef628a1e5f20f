//! Pictures of pseudodiagrams.

mod curve;
mod draw;
mod embed;
mod plat;
mod relax;
mod sketched;
mod tiles;

use curve::Curve;
pub use draw::Marks;
use knot_core::{Choice, Move, Position, Summand};
use kurbo::BezPath;
use solver_support::{Budget, Error, Limit, Result};

/// The most crossings and summands in a picture.
const MAX_CROSSINGS: usize = 2_000;

/// The most crossings in a summand that isn't a list of twist regions.
const MAX_PLANAR_CROSSINGS: usize = 200;

/// A position laid out in the plane. Moves change its crossings and nothing else, so a game keeps its picture.
#[derive(Clone, Debug)]
pub struct KnotFigure {
    curve: Curve,
    choices: Vec<Option<Choice>>,
    /// The lines between the tiles, if it is one mosaic.
    grid: Option<BezPath>,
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
    /// Lays a position out as it was at the start of its game: twist regions in a row, a mosaic on its tiles, other diagrams by a planar
    /// layout, and summands side by side. Play the moves with [`KnotFigure::after`].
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
                    Some(left) => Self {
                        curve: left.curve.joined(&one.curve, left.choices.len()),
                        choices: [&left.choices[..], &one.choices].concat(),
                        grid: None,
                    },
                });
            }
        }
        Ok(whole.expect("a position has a term"))
    }

    fn of_summand(summand: &Summand, budget: &Budget) -> Result<Self> {
        let diagram = summand.to_diagram()?;
        let choices = diagram.choices().to_vec();
        if let Some(mosaic) = diagram.mosaic() {
            return Ok(Self { curve: tiles::curve(mosaic)?, choices, grid: Some(tiles::grid(mosaic)) });
        }
        let curve = match summand.as_rational() {
            _ if diagram.crossings() == 0 => Curve::circle(),
            Some(rational) => plat::curve(rational),
            None if diagram.crossings() <= MAX_PLANAR_CROSSINGS => relax::curve(&diagram, budget)?,
            None => {
                let message = format!(
                    "a summand that isn't a list of twist regions is drawn to {MAX_PLANAR_CROSSINGS} crossings"
                );
                return Err(Error::limit(Limit::Size, message));
            }
        };
        Ok(Self { curve, choices, grid: None })
    }

    /// The same picture after a move. Fails unless it resolves a precrossing.
    pub fn after(mut self, next: &Move) -> Result<Self> {
        let crossing =
            usize::try_from(&next.crossing).ok().and_then(|number| self.choices.get_mut(number.checked_sub(1)?));
        match crossing {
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
        for (place, node) in self.curve.nodes().iter().enumerate() {
            if let Some(passage) = node.passage {
                let (crossing, heading) = (&mut crossings[passage.crossing], self.curve.heading(place));
                crossing.at = [node.at.x, -node.at.y];
                crossing.upper_strands[usize::from(passage.is_under_if_plus)] = [heading.x, -heading.y];
            }
        }
        crossings
    }
}
