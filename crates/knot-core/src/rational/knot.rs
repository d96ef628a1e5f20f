//! A rational tangle that closes to a knot.

use num_bigint::BigUint;
use num_integer::Integer;
use solver_support::{Budget, Error, ErrorKind, Result};

use super::{Region, Tangle, unknots};
use crate::UnknotTable;

/// A rational pseudodiagram: a [`Tangle`] whose closure is a knot. Clones are cheap, and the default is `[]`.
///
/// Equality compares the regions as written.
///
/// ```
/// use knot_core::Rational;
///
/// let shadow = Rational::from_precrossings([3u32, 1, 3])?;
/// assert_eq!((shadow.to_string().as_str(), shadow.is_odd_even()), ("[(3),(1),(3)]", false));
/// assert!("[(2)]".parse::<Rational>().is_err(), "two crossings in a row close to a link");
/// # Ok::<(), knot_core::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rational(Tangle);

impl Rational {
    /// The pseudodiagram with these regions. A link is [`ErrorKind::NotAPosition`].
    pub fn new(regions: impl IntoIterator<Item = Region>) -> Result<Self> {
        regions.into_iter().collect::<Tangle>().try_into()
    }

    /// The shadow `[(b1),…,(bn)]`. A link is [`ErrorKind::NotAPosition`].
    pub fn from_precrossings(counts: impl IntoIterator<Item = impl Into<BigUint>>) -> Result<Self> {
        Self::new(counts.into_iter().map(|count| Region::unresolved(count.into())))
    }

    /// For the result of a move that can't change the number of components.
    pub(crate) fn from_knot(regions: impl IntoIterator<Item = Region>) -> Self {
        let tangle: Tangle = regions.into_iter().collect();
        debug_assert!(tangle.is_knot());
        Self(tangle)
    }

    /// The game `*`: one unresolved kink, `[(1)]`.
    pub fn kink() -> Self {
        Self::from_knot([Region::unresolved(1u32.into())])
    }

    /// The tangle that this closes.
    pub fn tangle(&self) -> &Tangle {
        &self.0
    }

    /// The regions, as written.
    pub fn regions(&self) -> &[Region] {
        self.0.regions()
    }

    /// Whether every crossing is unresolved.
    pub fn is_shadow(&self) -> bool {
        self.0.is_shadow()
    }

    /// How many crossings there are, resolved or not.
    pub fn crossings(&self) -> BigUint {
        self.0.crossings()
    }

    /// How many crossings are unresolved.
    pub fn precrossings(&self) -> BigUint {
        self.0.precrossings()
    }

    /// The same diagram with every crossing unresolved.
    #[must_use]
    pub fn shadow(&self) -> Self {
        if self.is_shadow() {
            return self.clone();
        }
        Self::from_knot(self.regions().iter().map(|region| Region::unresolved(region.crossings())))
    }

    /// Whether this, as written, is an odd-even shadow (Definition 4): no region is empty, and just one is odd, at an
    /// end.
    pub fn is_odd_even(&self) -> bool {
        let regions = self.regions();
        self.is_shadow()
            && !regions.iter().any(Region::is_empty)
            && regions.iter().filter(|region| region.is_odd()).count() == 1
            && [regions.first(), regions.last()].into_iter().flatten().any(Region::is_odd)
    }

    /// This pseudodiagram, with an unresolved kink added if it has an odd number of precrossings (Definition 3).
    #[must_use]
    pub fn even_projection(&self) -> Self {
        if self.precrossings().is_even() { self.clone() } else { self.with_kink() }
    }

    /// This pseudodiagram, with an unresolved kink added if it has an even number of precrossings (Definition 3).
    #[must_use]
    pub fn odd_projection(&self) -> Self {
        if self.precrossings().is_odd() { self.clone() } else { self.with_kink() }
    }

    fn with_kink(&self) -> Self {
        Self::from_knot(self.regions().iter().cloned().chain([Region::unresolved(1u32.into()), Region::default()]))
    }

    /// Judges every resolution, exactly. A table that can't fit in the budget's memory is refused at once.
    pub fn unknots(&self, budget: &Budget) -> Result<UnknotTable> {
        unknots::table(self.regions(), 1, budget)
    }
}

impl TryFrom<Tangle> for Rational {
    type Error = Error;

    fn try_from(tangle: Tangle) -> Result<Self> {
        const MOST_QUOTED_REGIONS: usize = 16;
        if tangle.is_knot() {
            return Ok(Self(tangle));
        }
        let name = match tangle.regions().len() {
            0..=MOST_QUOTED_REGIONS => format!("`{tangle}`"),
            regions => format!("this diagram of {regions} regions"),
        };
        Err(Error::new(ErrorKind::NotAPosition, format!("{name} is a two-component link, not a knot"))
            .with_help("its continuant is even however it is resolved, and a knot's is odd (Theorem 2)"))
    }
}
