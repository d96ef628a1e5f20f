//! Conway's algebraic tangles, and their closures.
//!
//! Every crossing is laid with slot 0 to the south-west, so `+` is a positive twist in a row and in a column alike.

use std::iter;

use num_bigint::BigUint;
use num_traits::{Signed, ToPrimitive};
use solver_support::Result;

use crate::diagram::Draft;
use crate::{Choice, Diagram, Region, pace};

/// A tangle made of twist regions by sums and products. Neither list is ever empty.
#[derive(Clone, Debug)]
pub(crate) enum Algebraic {
    /// A horizontal twist.
    Twist(Region),
    /// Tangles side by side.
    Sum(Vec<Algebraic>),
    /// Conway's product, grouped from the left: `a b` is `a`, reflected in its falling diagonal, beside `b`.
    Product(Vec<Algebraic>),
}

impl Algebraic {
    pub(crate) fn rational(regions: impl IntoIterator<Item = Region>) -> Self {
        Self::Product(regions.into_iter().map(Self::Twist).collect())
    }

    /// `a 0`, whose fraction is the reciprocal.
    pub(crate) fn inverted(self) -> Self {
        Self::Product(vec![self, Self::Twist(Region::default())])
    }

    /// Switches every resolved crossing.
    pub(crate) fn mirror(&mut self) {
        match self {
            Self::Twist(region) => *region = region.mirror(),
            Self::Sum(parts) | Self::Product(parts) => parts.iter_mut().for_each(Self::mirror),
        }
    }

    /// The regions, if this is a plain list of them.
    pub(crate) fn regions(&self) -> Option<Vec<Region>> {
        let twist = |part: &Self| if let Self::Twist(region) = part { Some(region.clone()) } else { None };
        match self {
            Self::Twist(region) => Some(vec![region.clone()]),
            Self::Sum(_) => None,
            Self::Product(parts) => {
                parts[0].regions()?.into_iter().map(Some).chain(parts[1..].iter().map(twist)).collect()
            }
        }
    }

    fn crossings(&self) -> BigUint {
        match self {
            Self::Twist(region) => region.crossings(),
            Self::Sum(parts) | Self::Product(parts) => parts.iter().map(Self::crossings).sum(),
        }
    }

    /// The most memory that [`Algebraic::closure`] takes. Fails as that does if there are too many crossings.
    pub(crate) fn closure_bytes(&self) -> Result<usize> {
        let crossings = self.crossings().to_usize().unwrap_or(usize::MAX);
        Diagram::require_size(crossings).map(|()| crossings * Diagram::BUILDING_BYTES_PER_CROSSING)
    }

    /// The diagram that joins the two upper ends and the two lower ones, with the crossings numbered as written.
    pub(crate) fn closure(&self) -> Result<Diagram> {
        pace::unlimited(|budget| self.draft()?.into_knot(budget))
    }

    /// The same, with any number of components.
    pub(crate) fn draft(&self) -> Result<Draft> {
        let crossings = self.crossings().to_usize().unwrap_or(usize::MAX);
        Diagram::require_size(crossings)?;
        let mut wiring = Wiring { mates: vec![0; 4 * crossings], choices: Vec::with_capacity(crossings) };
        let [sw, se, ne, nw] = wiring.lay(self, false);
        wiring.join(sw, se);
        wiring.join(ne, nw);
        Ok(wiring.finish())
    }
}

/// A tangle's loose ends, counterclockwise from the south-west.
type Ends = [usize; 4];

/// The darts come first in `mates`. After them, `end` and `end ^ 1` are the ends of an arc with no crossing.
struct Wiring {
    mates: Vec<u32>,
    choices: Vec<Option<Choice>>,
}

impl Wiring {
    fn join(&mut self, a: usize, b: usize) {
        (self.mates[a], self.mates[b]) = (b as u32, a as u32);
    }

    /// Reflecting a tangle makes its rows columns.
    fn lay(&mut self, tangle: &Algebraic, reflected: bool) -> Ends {
        let (parts, alternates) = match tangle {
            Algebraic::Twist(region) => return self.lay_twist(region, reflected),
            Algebraic::Sum(parts) => (parts, false),
            Algebraic::Product(parts) => (parts, true),
        };
        let is_reflected = |index: usize| reflected ^ (alternates && (parts.len() - index).is_multiple_of(2));
        let first = self.lay(&parts[0], is_reflected(0));
        (1..parts.len()).fold(first, |ends, index| {
            let next = self.lay(&parts[index], is_reflected(index));
            self.attach(ends, next, is_reflected(index))
        })
    }

    fn lay_twist(&mut self, region: &Region, vertical: bool) -> Ends {
        let count = |count: &BigUint| count.to_usize().expect("the size has been checked");
        let choice = if region.twists().is_negative() { Choice::Minus } else { Choice::Plus };
        let first = self.choices.len();
        self.choices.extend(iter::repeat_n(Some(choice), count(region.twists().magnitude())));
        self.choices.extend(iter::repeat_n(None, count(region.precrossings())));
        let crossings = (first..self.choices.len()).map(|crossing| [0, 1, 2, 3].map(|slot| 4 * crossing + slot));
        crossings.reduce(|ends, next| self.attach(ends, next, vertical)).unwrap_or_else(|| {
            let arcs = self.mates.len();
            self.mates.extend([0; 4]);
            (if vertical { [0, 2, 3, 1] } else { [0, 1, 2, 3] }).map(|end| arcs + end)
        })
    }

    /// Puts `next` to the right of `ends`, or below.
    fn attach(&mut self, [sw, se, ne, nw]: Ends, next: Ends, below: bool) -> Ends {
        if below {
            self.join(sw, next[3]);
            self.join(se, next[2]);
            [next[0], next[1], ne, nw]
        } else {
            self.join(se, next[0]);
            self.join(ne, next[3]);
            [sw, next[1], next[2], nw]
        }
    }

    fn finish(mut self) -> Draft {
        let darts = 4 * self.choices.len();
        let mut circles = 0;
        for end in (darts..self.mates.len()).step_by(2) {
            let (before, after) = (self.mates[end] as usize, self.mates[end + 1] as usize);
            circles += u32::from(before == end + 1);
            self.join(before, after);
        }
        self.mates.truncate(darts);
        Draft::new(self.mates, self.choices, circles)
    }
}
