//! Copies of one summand, with the moves made in it.

use std::collections::BTreeMap;
use std::sync::Arc;

use num_bigint::BigUint;
use num_traits::{One, ToPrimitive};
use solver_support::{Budget, Result};

use super::pieces::KeptSplit;
use super::{OpenCrossing, Summand};
use crate::piece::Split;
use crate::{Choice, Piece, Rational, SignedRegion};

/// The part `n*A` of a connected sum.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Term {
    copies: BigUint,
    summand: Summand,
    history: Option<Arc<History>>,
    /// Only a diagram has one.
    split: Option<KeptSplit>,
}

/// What numbers the crossings of a summand that has been played in.
#[derive(Debug, PartialEq, Eq, Hash)]
struct History {
    start: Summand,
    /// Offsets, sorted.
    played: Vec<BigUint>,
}

impl Term {
    /// How many times the summand occurs: at least once.
    pub fn copies(&self) -> &BigUint {
        &self.copies
    }

    /// The summand as it is now, with the moves applied.
    pub fn summand(&self) -> &Summand {
        &self.summand
    }

    /// How many crossings one copy had at the start. Twists that have since cancelled still count.
    pub fn crossings(&self) -> BigUint {
        self.start().crossings()
    }

    /// The [pieces](Summand::pieces) of the summand as it is now. A term and its clones cut their diagram only once,
    /// here or, within a budget, in [`Position::cut_into_pieces`](crate::Position::cut_into_pieces).
    pub fn pieces(&self) -> impl Iterator<Item = Piece> {
        let whole = self.summand.as_rational().cloned().map(Piece::from);
        whole.into_iter().chain(self.split().map_or(&[][..], |split| &split.pieces).iter().cloned())
    }

    /// The precrossings of one copy, lazily and in order.
    ///
    /// ```
    /// use knot_core::Position;
    ///
    /// let position = "[(2),(2)]".parse::<Position>()?.play(&"1+".parse()?)?;
    /// let regions: Vec<_> = position.terms()[0].open_crossings().map(|open| open.region).collect();
    /// assert_eq!(regions, [0, 1, 1]);
    /// # Ok::<(), knot_core::Error>(())
    /// ```
    pub fn open_crossings(&self) -> impl Iterator<Item = OpenCrossing> {
        let now = self.summand.as_rational();
        let twists =
            now.map(|now| now.tangle().crossings_of_open_regions(self.start().as_rational().unwrap_or(now).tangle()));
        let places = self.split().map_or(&[][..], |split| &split.places);
        let in_diagram = places.iter().enumerate().filter_map(|(offset, place)| {
            place.map(|SignedRegion { region, flipped }| OpenCrossing { offset: offset.into(), region, flipped })
        });
        twists.into_iter().flatten().filter(|crossing| !self.has_played(&crossing.offset)).chain(in_diagram)
    }

    fn split(&self) -> Option<&Split> {
        Some(self.split.as_ref()?.of(self.summand.as_diagram()?))
    }

    pub(crate) fn cut_into_pieces(&self, budget: &Budget) -> Result<()> {
        let both = self.split.as_ref().zip(self.summand.as_diagram());
        both.map_or(Ok(()), |(split, diagram)| budget.check().and_then(|()| split.within(diagram, budget).map(drop)))
    }

    pub(crate) fn with_copies(&self, copies: BigUint) -> Self {
        Self { copies, ..self.clone() }
    }

    pub(super) fn shadow(&self) -> Self {
        Self { copies: self.copies.clone(), ..self.start().shadow().into() }
    }

    /// One copy after `choices`, by offset. Fails with the offset of a crossing that is already resolved.
    pub(super) fn play<'a>(&self, choices: &'a BTreeMap<BigUint, Choice>) -> Result<Self, &'a BigUint> {
        if let Some(offset) = choices.keys().find(|offset| self.has_played(offset)) {
            return Err(offset);
        }
        let moves = choices.iter().map(|(offset, &choice)| (offset, choice));
        let summand: Summand = match &self.summand {
            Summand::Rational(now) => {
                let start = self.start().as_rational().unwrap_or(now);
                Rational::from_knot(now.tangle().resolve(start.tangle(), moves)?).into()
            }
            Summand::Diagram(diagram) => {
                let change = |(offset, choice): (&'a BigUint, Choice)| {
                    let crossing = offset.to_usize().filter(|&crossing| diagram.choices().get(crossing) == Some(&None));
                    Ok((crossing.ok_or(offset)?, Some(choice)))
                };
                diagram.with_choices(moves.map(change).collect::<Result<Vec<_>, _>>()?).into()
            }
        };
        let mut played: Vec<_> = self.played().iter().chain(choices.keys()).cloned().collect();
        played.sort();
        let history = Some(Arc::new(History { start: self.start().clone(), played }));
        Ok(Self { history, ..summand.into() })
    }

    /// The summand before any move, whose picture and numbers a game keeps.
    pub fn start(&self) -> &Summand {
        self.history.as_ref().map_or(&self.summand, |history| &history.start)
    }

    fn played(&self) -> &[BigUint] {
        self.history.as_ref().map_or(&[], |history| &history.played)
    }

    fn has_played(&self, offset: &BigUint) -> bool {
        self.played().binary_search(offset).is_ok()
    }
}

impl From<Summand> for Term {
    fn from(summand: Summand) -> Self {
        let split = summand.as_diagram().map(|_| KeptSplit::default());
        Self { copies: BigUint::one(), summand, history: None, split }
    }
}
