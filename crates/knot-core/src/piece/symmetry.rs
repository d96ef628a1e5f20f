//! The ways to lay a piece on itself, as they move its twist regions.

use super::{Piece, Prime, SignedRegion};
use crate::diagram::CrossingSymmetry;
use crate::{Rational, Region};

/// Looking for symmetries can take quadratic time, so a larger diagram is taken to have none.
const MAX_CROSSINGS_FOR_SYMMETRIES: usize = 1_000;

/// A way to lay a [`Piece`] on itself that keeps its table of unknots.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symmetry(Vec<SignedRegion>);

impl Symmetry {
    /// Where each unfinished region is carried, in the order of [`Piece::open_regions`].
    pub fn images(&self) -> &[SignedRegion] {
        &self.0
    }
}

impl Piece {
    /// A group of the piece's symmetries. A diagram of over 1,000 crossings is given only the identity.
    ///
    /// ```
    /// use knot_core::{Piece, Rational};
    ///
    /// // This shadow can be mirrored, read backwards, or both.
    /// let symmetries = Piece::from("[(2),(2)]".parse::<Rational>()?).symmetries();
    /// assert_eq!(symmetries.len(), 4);
    /// assert_eq!(symmetries.iter().filter(|symmetry| symmetry.images()[0].region == 1).count(), 2);
    /// # Ok::<(), knot_core::Error>(())
    /// ```
    pub fn symmetries(&self) -> Vec<Symmetry> {
        match self {
            Self::Rational(rational) => of_rational(rational, self.open_regions().len()),
            Self::Prime(prime) => of_prime(prime),
        }
    }
}

fn of_rational(rational: &Rational, open: usize) -> Vec<Symmetry> {
    let mut symmetries = Vec::new();
    for reversed in [false, true] {
        let image = |index: usize, count: usize| if reversed { count - 1 - index } else { index };
        for flipped in [false, true] {
            let regions = rational.regions();
            let is_kept = |(index, region): (usize, &Region)| {
                let other = &regions[image(index, regions.len())];
                let twists = if flipped { -other.twists() } else { other.twists().clone() };
                other.precrossings() == region.precrossings() && twists == *region.twists()
            };
            if regions.iter().enumerate().all(is_kept) {
                symmetries
                    .push(Symmetry((0..open).map(|i| SignedRegion { region: image(i, open), flipped }).collect()));
            }
        }
    }
    symmetries
}

fn of_prime(prime: &Prime) -> Vec<Symmetry> {
    let network = prime.network();
    let open: Vec<_> = (0..network.twists.len()).filter(|&twist| network.twists[twist].open > 0).collect();
    let identity: Vec<_> = (0..open.len()).map(|region| SignedRegion { region, flipped: false }).collect();
    if prime.diagram().crossings() > MAX_CROSSINGS_FOR_SYMMETRIES {
        return vec![Symmetry(identity)];
    }
    let region = |twist: usize| open.partition_point(|&other| other < twist);
    let on_regions = |symmetry: CrossingSymmetry| {
        let mut images = identity.clone();
        for (crossing, from) in prime.precrossing_places() {
            let image = symmetry.image(crossing);
            let to = network.places[image.crossing.index()];
            images[region(from.twist)] =
                SignedRegion { region: region(to.twist), flipped: from.negated ^ image.switched ^ to.negated };
        }
        Symmetry(images)
    };
    let mut symmetries: Vec<_> = prime.diagram().symmetries().into_iter().map(on_regions).collect();
    symmetries.sort();
    symmetries.dedup();
    symmetries
}
