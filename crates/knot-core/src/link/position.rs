//! A link as it was written, with the moves made in it.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};
use solver_support::{Budget, Error, Result};

use super::LinkDiagram;
use crate::assembly::Algebraic;
use crate::{Choice, Diagram, Move, OpenCrossing, Region, Tangle};

/// A pseudodiagram of any number of components: twist regions of any size, or a planar diagram. A knot is a link of
/// one component.
///
/// As in a [`Position`](crate::Position), crossings keep the numbers that they had at the start.
///
/// ```
/// use knot_core::{Link, Move};
///
/// let whitehead: Link = "[(2),(1),(2)]".parse()?;
/// assert_eq!(whitehead.components(), 2);
/// assert_eq!(whitehead.play_all(&Move::parse_list("1+,4-")?)?.to_string(), "[1(1),(1),-1(1)]");
/// # Ok::<(), knot_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    start: Form,
    pub(crate) now: Form,
    /// By crossing, from 0.
    played: BTreeMap<BigUint, Choice>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Regions(Tangle),
    Drawn(LinkDiagram),
}

impl Link {
    fn unplayed(form: Form) -> Self {
        Self { start: form.clone(), now: form, played: BTreeMap::new() }
    }

    /// The twist regions as they are now, if it is written so.
    pub fn as_regions(&self) -> Option<&Tangle> {
        match &self.now {
            Form::Regions(tangle) => Some(tangle),
            Form::Drawn(_) => None,
        }
    }

    /// How many closed curves there are.
    pub fn components(&self) -> usize {
        match &self.now {
            Form::Regions(tangle) => 2 - usize::from(tangle.is_knot()),
            Form::Drawn(diagram) => diagram.components(),
        }
    }

    /// How many crossings there were at the start. Twists that have since cancelled still count.
    pub fn crossings(&self) -> BigUint {
        match &self.start {
            Form::Regions(tangle) => tangle.crossings(),
            Form::Drawn(diagram) => diagram.crossings().into(),
        }
    }

    /// How many crossings are unresolved.
    pub fn precrossings(&self) -> BigUint {
        match &self.now {
            Form::Regions(tangle) => tangle.precrossings(),
            Form::Drawn(diagram) => diagram.precrossings().into(),
        }
    }

    /// The start with every crossing unresolved.
    #[must_use]
    pub fn shadow(&self) -> Self {
        match &self.start {
            Form::Regions(tangle) => {
                tangle.regions().iter().map(|region| Region::unresolved(region.crossings())).collect::<Tangle>().into()
            }
            Form::Drawn(diagram) => diagram.shadow().into(),
        }
    }

    /// The link as it is now, with every resolved crossing switched.
    #[must_use]
    pub fn mirror(&self) -> Self {
        match &self.now {
            Form::Regions(tangle) => tangle.regions().iter().map(Region::mirror).collect::<Tangle>().into(),
            Form::Drawn(diagram) => diagram.mirror().into(),
        }
    }

    /// The start's picture with the moves made, so that crossings keep their numbers.
    ///
    /// Fails past [`MAX_CROSSINGS`](crate::MAX_CROSSINGS).
    pub fn to_diagram(&self) -> Result<LinkDiagram> {
        let start = match (&self.start, &self.now) {
            (_, Form::Drawn(now)) | (Form::Drawn(now), _) => return Ok(now.clone()),
            (Form::Regions(start), _) => start.to_link_diagram()?,
        };
        let number = |crossing: &BigUint| crossing.to_usize().expect("a diagram has this crossing");
        Ok(start.with_choices(self.played.iter().map(|(crossing, &choice)| (number(crossing), Some(choice)))))
    }

    /// The link after these moves. Fails unless each resolves a precrossing.
    pub fn play_all(&self, moves: &[Move]) -> Result<Self> {
        let resolved = |crossing: &BigUint| Error::input(format!("crossing {} is already resolved", crossing + 1u32));
        let (crossings, mut played) = (self.crossings(), self.played.clone());
        for Move { crossing, choice } in moves {
            if crossing.is_zero() || *crossing > crossings {
                return Err(Error::input(format!("there is no crossing {crossing}: the link has {crossings}")));
            }
            if played.insert(crossing - 1u32, *choice).is_some() {
                return Err(resolved(&(crossing - 1u32)));
            }
        }
        let all = played.iter().map(|(crossing, &choice)| (crossing, choice));
        let now = match &self.start {
            _ if played.is_empty() => self.start.clone(),
            Form::Regions(start) => Form::Regions(start.resolve(start, all).map_err(resolved)?.into_iter().collect()),
            Form::Drawn(start) => {
                let change = |(crossing, choice): (&BigUint, Choice)| {
                    let open = crossing.to_usize().filter(|&crossing| start.choices()[crossing].is_none());
                    Ok((open.ok_or_else(|| resolved(crossing))?, Some(choice)))
                };
                Form::Drawn(start.with_choices(all.map(change).collect::<Result<Vec<_>>>()?))
            }
        };
        Ok(Self { start: self.start.clone(), now, played })
    }

    /// The precrossings of each unfinished twist region, in the order of the link's tables.
    pub fn open_regions(&self, budget: &Budget) -> Result<Vec<BigUint>> {
        let counts: Vec<_> = match &self.now {
            Form::Regions(tangle) => tangle.regions().iter().map(|region| region.precrossings().clone()).collect(),
            Form::Drawn(diagram) => diagram.network(budget)?.twists.iter().map(|twist| twist.open.into()).collect(),
        };
        Ok(counts.into_iter().filter(|count| !count.is_zero()).collect())
    }

    /// The precrossings in order, each with its place among the [open regions](Link::open_regions).
    ///
    /// Fails if there are more than [`MAX_CROSSINGS`](crate::MAX_CROSSINGS).
    pub fn open_crossings(&self, budget: &Budget) -> Result<Vec<OpenCrossing>> {
        Diagram::require_size(self.precrossings().to_usize().unwrap_or(usize::MAX))?;
        match (&self.start, &self.now) {
            (Form::Regions(start), Form::Regions(now)) => Ok(now
                .crossings_of_open_regions(start)
                .filter(|open| !self.played.contains_key(&open.offset))
                .collect()),
            (_, Form::Drawn(now)) | (Form::Drawn(now), _) => {
                let network = now.network(budget)?;
                let open = network.open_places(now.choices());
                Ok(open
                    .map(|(crossing, region, flipped)| OpenCrossing { offset: crossing.into(), region, flipped })
                    .collect())
            }
        }
    }
}

impl Tangle {
    /// The closure as a planar diagram, drawn as [`Rational::to_diagram`](crate::Rational::to_diagram) draws a knot.
    pub(super) fn to_link_diagram(&self) -> Result<LinkDiagram> {
        if self.regions().is_empty() {
            return Ok((&Diagram::default()).into());
        }
        Algebraic::rational(self.regions().iter().cloned()).draft().map(LinkDiagram::unchecked)
    }
}

impl From<Tangle> for Link {
    fn from(tangle: Tangle) -> Self {
        Self::unplayed(Form::Regions(tangle))
    }
}

impl From<LinkDiagram> for Link {
    fn from(diagram: LinkDiagram) -> Self {
        Self::unplayed(Form::Drawn(diagram))
    }
}
