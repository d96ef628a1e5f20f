//! Taking a diagram apart into pieces.

use solver_support::{Budget, Result};

use super::recognise::{self, Shape};
use super::{MAX_JONES_DETECTS, Piece, Prime, SignedRegion};
use crate::diagram::Graph;
use crate::network::{Network, SignedTwist};
use crate::{Diagram, Rational, pace};

/// The search for a simpler diagram takes milliseconds, so it is tried on only this many factors.
const MAX_SEARCHES: usize = 64;

/// What is held beside the factors or the network: two copies of the diagram, and their numbers.
const BYTES_PER_CROSSING: usize = 64;

/// Pieces whose connected sum has, under every resolution, the knot of the diagram.
#[derive(Debug, Default)]
pub(crate) struct Split {
    pub(crate) pieces: Vec<Piece>,
    /// For each precrossing, its place among the pieces' unfinished regions.
    pub(crate) places: Vec<Option<SignedRegion>>,
    regions: usize,
}

impl Split {
    pub(crate) fn of(diagram: &Diagram, budget: &Budget) -> Result<Self> {
        let bytes_each = BYTES_PER_CROSSING + Network::BYTES_PER_CROSSING;
        pace::admit(diagram.crossings(), bytes_each, "cutting this diagram into pieces", budget)?;
        let mut split = Self { places: vec![None; diagram.crossings()], ..Self::default() };
        // Each diagram comes with the number that each of its precrossings had at first.
        let mut pending = vec![(diagram.clone(), (0..diagram.crossings()).collect::<Vec<_>>())];
        let (mut searches, mut kink) = (0, None);
        while let Some((diagram, origins)) = pending.pop() {
            pace::tick(split.pieces.len(), budget)?;
            pace::check_if_long(diagram.crossings(), budget)?;
            let traced = |(part, numbers): (Diagram, Vec<usize>)| {
                let origin = |number: usize| origins.get(number).copied().unwrap_or(usize::MAX);
                (part, numbers.into_iter().map(origin).collect())
            };
            let mut graph = Graph::of(&diagram);
            graph.untwist();
            if graph.remaining() < diagram.crossings() {
                pending.push(traced(graph.to_diagram()));
                continue;
            }
            let factors = diagram.factors_within(budget)?;
            if factors.len() != 1 {
                pending.extend(factors.into_iter().rev().map(traced));
                continue;
            }
            if diagram.crossings() == 1 {
                split.places[origins[0]] = Some(SignedRegion { region: split.regions, flipped: false });
                split.regions += 1;
                split.pieces.push(kink.get_or_insert_with(Rational::kink).clone().into());
                continue;
            }
            let network = Network::of(&diagram, budget)?;
            let shape = Shape::of(&network, budget)?;
            pace::check_if_long(diagram.crossings(), budget)?;
            let is_hard = matches!(shape, Shape::Other) && network.length() > MAX_JONES_DETECTS;
            if is_hard && !diagram.is_shadow() && searches < MAX_SEARCHES {
                searches += 1;
                budget.check()?;
                graph.simplify_to(0);
                if graph.remaining() < diagram.crossings() {
                    pending.push(traced(graph.to_diagram()));
                    continue;
                }
            }
            split.add(diagram, network, shape, &origins);
        }
        Ok(split)
    }

    fn add(&mut self, diagram: Diagram, network: Network, shape: Shape, origins: &[usize]) {
        let (rational, order) = match &shape {
            Shape::Rational(chain) => {
                let (rational, order) = recognise::to_rational(chain, &network);
                (Some(rational), order)
            }
            _ => (None, (0..network.twists.len()).map(SignedTwist::positive).collect()),
        };
        let mut regions = vec![SignedRegion::default(); network.twists.len()];
        for SignedTwist { twist, negated } in order {
            regions[twist] = SignedRegion { region: self.regions, flipped: negated };
            self.regions += usize::from(network.twists[twist].open > 0);
        }
        for ((&origin, place), choice) in origins.iter().zip(&network.places).zip(diagram.choices()) {
            if choice.is_none() {
                let SignedRegion { region, flipped } = regions[place.twist];
                self.places[origin] = Some(SignedRegion { region, flipped: flipped != place.negated });
            }
        }
        let tangles = if let Shape::Montesinos(tangles) = shape { Some(tangles) } else { None };
        self.pieces.push(rational.map_or_else(|| Piece::Prime(Prime::new(diagram, network, tangles)), Piece::from));
    }
}
