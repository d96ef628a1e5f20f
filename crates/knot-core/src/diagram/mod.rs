//! Planar pseudodiagrams.
//!
//! A diagram is a planar map of one component, with a choice at some crossings. Where code computes with darts they are
//! plain numbers, `4 * crossing + slot`. Side `s` of a crossing is the corner between slots `s` and `s + 1`.
//!
//! ```text
//!     3   2        resolved `+`, the strand 0-2 goes under
//!      \ /         side 0 is below and side 1 on the right,
//!       \          so a row of these is a positive twist
//!      / \
//!     0   1
//! ```

mod canonical;
mod draft;
mod factor;
mod graph;
mod labels;
mod pass;
mod simplify;

use std::sync::Arc;

pub use canonical::CanonicalCode;
pub(crate) use canonical::CrossingSymmetry;
pub(crate) use draft::Draft;
pub(crate) use graph::Graph;
use solver_support::{Budget, Error, ErrorKind, Result};

use crate::{Choice, Dart, Faces, Mosaic, PlanarMap, pace};

/// The most crossings that a [`Diagram`] may have.
pub const MAX_CROSSINGS: usize = 2_000_000;

/// The dart `steps` slots counterclockwise from `dart`, at the same crossing.
pub(crate) fn turn(dart: usize, steps: usize) -> usize {
    dart & !3 | (dart + steps) & 3
}

/// A pseudodiagram of a knot on the sphere, checked to be planar and to have one component. Clones are cheap, and the
/// default is the circle with no crossings.
///
/// Slot `s` of crossing `c` is *dart* `4 * c + s`. Slots run counterclockwise, and [`Choice::Plus`] puts the strand
/// through slots 0 and 2 under. Equality compares the diagrams as numbered; [`Diagram::canonical_code`] doesn't.
///
/// ```
/// use knot_core::{Budget, Choice, Position};
///
/// let trefoil = "DT[4,6,2]".parse::<Position>()?.to_diagram()?;
/// assert_eq!((trefoil.crossings(), trefoil.faces().count()), (3, 5));
/// assert!(!trefoil.is_unknot(&Budget::default())?);
///
/// let switched = trefoil.with_choices([(0, trefoil.choices()[0].map(Choice::opposite))]);
/// assert!(switched.is_unknot(&Budget::default())?);
/// # Ok::<(), knot_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Diagram(Arc<Inner>);

#[derive(Debug)]
struct Inner {
    map: PlanarMap,
    choices: Vec<Option<Choice>>,
    /// The dart by which the walk first enters a crossing.
    start: Dart,
    spelling: Option<Spelling>,
}

/// A short way to write a diagram, such as a knot's name, and the same for its shadow.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Spelling {
    pub(crate) text: Arc<str>,
    pub(crate) of_shadow: Arc<str>,
    /// The tiles, if it is written as a mosaic.
    pub(crate) mosaic: Option<Arc<Mosaic>>,
}

impl Spelling {
    pub(crate) fn of_its_shadow(&self) -> Self {
        Self { text: self.of_shadow.clone(), ..self.clone() }
    }

    pub(crate) fn of_its_mirror(&self) -> Self {
        let text = match self.text.strip_prefix("mirror(").and_then(|rest| rest.strip_suffix(')')) {
            _ if self.text == self.of_shadow => self.text.clone(),
            Some(original) => original.into(),
            None => format!("mirror({})", self.text).into(),
        };
        Self { text, ..self.clone() }
    }
}

impl Diagram {
    /// The most memory that building and checking a diagram takes.
    pub(crate) const BUILDING_BYTES_PER_CROSSING: usize = 56;

    /// The diagram in which an edge joins each dart `d` to `mates[d]`. A choice of `None` is a precrossing.
    ///
    /// A link is [`ErrorKind::NotAPosition`], and a diagram that isn't planar is bad input.
    pub fn new(mates: Vec<u32>, choices: Vec<Option<Choice>>) -> Result<Self> {
        pace::unlimited(|budget| Self::new_within(mates, choices, budget))
    }

    pub(crate) fn new_within(mates: Vec<u32>, choices: Vec<Option<Choice>>, budget: &Budget) -> Result<Self> {
        Self::require_size(choices.len())?;
        if mates.len() != 4 * choices.len() {
            return Err(PlanarMap::unpaired());
        }
        let map = PlanarMap::new(darts(mates), choices.is_empty().into())?;
        Self::unchecked(map, choices).checked(budget)
    }

    /// The diagram on `map` with a choice for each crossing. Fails as [`Diagram::new`] does, or if the map is empty.
    pub fn from_map(map: PlanarMap, choices: Vec<Option<Choice>>) -> Result<Self> {
        let crossings = map.crossings().len();
        Self::require_size(crossings)?;
        if choices.len() != crossings {
            return Err(Error::input(format!("{crossings} crossings need as many choices, not {}", choices.len())));
        }
        if crossings == 0 && map.circles() == 0 {
            return Err(Error::input("an empty map shows no knot").with_help("the unknot is one circle"));
        }
        Self::require_no_other_circle(crossings, map.circles())?;
        pace::unlimited(|budget| Self::unchecked(map, choices).checked(budget))
    }

    /// Fails if a map has a circle beside anything else.
    pub(crate) fn require_no_other_circle(crossings: usize, circles: usize) -> Result<()> {
        if circles > usize::from(crossings == 0) {
            let message = "this is a link, not a knot: it has a component that meets no crossing";
            return Err(Error::new(ErrorKind::NotAPosition, message));
        }
        Ok(())
    }

    /// Fails if a diagram of this many crossings would pass [`MAX_CROSSINGS`].
    pub(crate) fn require_size(crossings: usize) -> Result<()> {
        if crossings > MAX_CROSSINGS {
            return Err(Error::at_most("a diagram may have", MAX_CROSSINGS, "crossings"));
        }
        Ok(())
    }

    /// For the result of a move that keeps a diagram planar and a knot.
    pub(crate) fn from_checked(mates: Vec<u32>, choices: Vec<Option<Choice>>) -> Self {
        Self::unchecked(PlanarMap::from_paired(darts(mates), choices.is_empty().into()), choices)
    }

    fn unchecked(map: PlanarMap, choices: Vec<Option<Choice>>) -> Self {
        Self::from_parts(map, choices, Dart::new(0), None)
    }

    fn from_parts(map: PlanarMap, choices: Vec<Option<Choice>>, start: Dart, spelling: Option<Spelling>) -> Self {
        Self(Arc::new(Inner { map, choices, start, spelling }))
    }

    fn checked(self, budget: &Budget) -> Result<Self> {
        pace::check_if_long(self.crossings(), budget)?;
        self.require_one_component()?;
        pace::check_if_long(self.crossings(), budget)?;
        self.require_planar(budget)?;
        Ok(self)
    }

    fn require_one_component(&self) -> Result<()> {
        let mut visits = vec![0u8; self.crossings()];
        self.entries().for_each(|dart| visits[dart.crossing().index()] += 1);
        match visits.iter().position(|&visits| visits < 2) {
            None => Ok(()),
            Some(crossing) => Err(Error::new(
                ErrorKind::NotAPosition,
                format!("this is a link, not a knot: a second component passes through crossing {}", crossing + 1),
            )),
        }
    }

    fn require_planar(&self, budget: &Budget) -> Result<()> {
        let (crossings, faces) = (self.crossings(), self.faces().count());
        if faces == crossings + 2 {
            return Ok(());
        }
        let message = format!(
            "this diagram is not planar: it has {faces} faces where {crossings} crossings need {}, and can't be drawn \
             past crossing {}",
            crossings + 2,
            self.map().first_nonplanar_crossing(budget)?.index() + 1
        );
        Err(Error::input(message).with_help("list each crossing's four edges counterclockwise"))
    }

    /// How the crossings are joined.
    pub fn map(&self) -> &PlanarMap {
        &self.0.map
    }

    /// The faces, of which there are two more than crossings.
    pub fn faces(&self) -> Faces {
        self.map().faces()
    }

    /// How many crossings there are, resolved or not.
    pub fn crossings(&self) -> usize {
        self.0.choices.len()
    }

    /// How many crossings are unresolved.
    pub fn precrossings(&self) -> usize {
        self.0.choices.iter().filter(|choice| choice.is_none()).count()
    }

    /// Whether every crossing is unresolved.
    pub fn is_shadow(&self) -> bool {
        self.0.choices.iter().all(Option::is_none)
    }

    /// How each crossing is resolved, or `None` for a precrossing.
    pub fn choices(&self) -> &[Option<Choice>] {
        &self.0.choices
    }

    /// The dart at the other end of `dart`'s edge.
    ///
    /// # Panics
    /// If there is no such dart.
    pub fn mate(&self, dart: usize) -> usize {
        self.map().mate(Dart::new(dart)).index()
    }

    /// The darts by which a walk along the knot enters the crossings, each of which it passes twice.
    pub fn walk(&self) -> impl Iterator<Item = usize> {
        self.entries().map(Dart::index)
    }

    /// [`Diagram::walk`], in typed darts.
    pub(crate) fn entries(&self) -> impl Iterator<Item = Dart> {
        (self.crossings() > 0).then(|| self.map().walk(self.0.start)).into_iter().flatten()
    }

    /// Whether the strand through `dart` is the upper one, or `None` at a precrossing.
    pub(crate) fn is_over(&self, dart: Dart) -> Option<bool> {
        self.choices()[dart.crossing().index()].map(|choice| (choice == Choice::Plus) == (dart.slot() % 2 == 1))
    }

    /// For each crossing, its sign in the writhe if it is resolved `+`.
    pub(crate) fn signs_if_plus(&self) -> Vec<i8> {
        self.map().signs_if_plus(self.entries())
    }

    /// Whether every crossing is resolved, and the walk goes over and under by turns.
    pub(crate) fn is_alternating(&self) -> bool {
        let level = |(step, dart): (usize, Dart)| self.is_over(dart).map(|is_over| is_over ^ (step % 2 == 1));
        [true, false].into_iter().any(|first| self.entries().enumerate().all(|passage| level(passage) == Some(first)))
    }

    /// The same picture with these crossings resolved or opened.
    ///
    /// # Panics
    /// If there is no such crossing.
    #[must_use]
    pub fn with_choices(&self, changes: impl IntoIterator<Item = (usize, Option<Choice>)>) -> Self {
        let mut choices = self.0.choices.clone();
        changes.into_iter().for_each(|(crossing, choice)| choices[crossing] = choice);
        self.rebuilt(choices, self.0.start, None)
    }

    /// The same diagram with every crossing unresolved.
    #[must_use]
    pub fn shadow(&self) -> Self {
        self.rebuilt(vec![None; self.crossings()], self.0.start, self.spelling().map(Spelling::of_its_shadow))
    }

    /// The same picture with every resolved crossing switched.
    #[must_use]
    pub fn mirror(&self) -> Self {
        self.with_choices(self.choices().iter().map(|choice| choice.map(Choice::opposite)).enumerate())
    }

    /// [`Diagram::mirror`], printed as `mirror(…)` if this has a short spelling.
    pub(crate) fn spelled_mirror(&self) -> Self {
        self.rebuilt(self.mirror().0.choices.clone(), self.0.start, self.spelling().map(Spelling::of_its_mirror))
    }

    /// The tiles, if the diagram was read as a mosaic and no crossing has changed since.
    pub fn mosaic(&self) -> Option<&Mosaic> {
        self.spelling()?.mosaic.as_deref()
    }

    /// The same diagram, with [`Diagram::walk`] starting at `dart`.
    pub(crate) fn starting_at(&self, dart: usize) -> Self {
        self.rebuilt(self.0.choices.clone(), Dart::new(dart), self.0.spelling.clone())
    }

    /// The same diagram, printed as `spelling` until a crossing changes.
    pub(crate) fn spelled(&self, spelling: Spelling) -> Self {
        self.rebuilt(self.0.choices.clone(), self.0.start, Some(spelling))
    }

    pub(crate) fn spelling(&self) -> Option<&Spelling> {
        self.0.spelling.as_ref()
    }

    fn rebuilt(&self, choices: Vec<Option<Choice>>, start: Dart, spelling: Option<Spelling>) -> Self {
        Self::from_parts(self.0.map.clone(), choices, start, spelling)
    }

    fn identity(&self) -> (&PlanarMap, &[Option<Choice>]) {
        (&self.0.map, &self.0.choices)
    }
}

fn darts(numbers: Vec<u32>) -> impl Iterator<Item = Dart> {
    numbers.into_iter().map(|number| Dart::new(number as usize))
}

impl Default for Diagram {
    fn default() -> Self {
        Self::from_checked(Vec::new(), Vec::new())
    }
}

impl PartialEq for Diagram {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.identity() == other.identity()
    }
}

impl Eq for Diagram {}

impl std::hash::Hash for Diagram {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}
