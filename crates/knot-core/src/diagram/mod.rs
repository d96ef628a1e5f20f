//! Planar pseudodiagrams.
//!
//! A crossing has four slots, counterclockwise, and a *dart* is one slot of one crossing: `4 * crossing + slot`.
//! Side `s` is the corner between slots `s` and `s + 1`. A strand goes straight through, from slot `s` to `s ^ 2`.
//!
//! ```text
//!     3   2        resolved `+`, the strand 0-2 goes under
//!      \ /         side 0 is below and side 1 on the right,
//!       \          so a row of these is a positive twist
//!      / \
//!     0   1
//! ```

mod canonical;
mod faces;
mod factor;
mod graph;
mod pass;
mod simplify;

use std::sync::{Arc, OnceLock};

pub use canonical::CanonicalCode;
pub(crate) use canonical::Symmetry;
pub use faces::Faces;
pub(crate) use graph::Graph;
use solver_support::{Error, ErrorKind, Result};

use crate::Choice;
use crate::piece::Split;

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
#[derive(Clone, Debug, Default)]
pub struct Diagram(Arc<Inner>);

#[derive(Debug, Default)]
struct Inner {
    mates: Arc<[u32]>,
    choices: Vec<Option<Choice>>,
    /// The dart by which the walk first enters a crossing.
    start: usize,
    spelling: Option<Spelling>,
    split: OnceLock<Split>,
}

/// A short way to write a diagram, such as a knot's name, and the same for its shadow.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Spelling {
    pub(crate) text: Arc<str>,
    pub(crate) of_shadow: Arc<str>,
}

impl Diagram {
    /// The most memory that building and checking a diagram takes.
    pub(crate) const BUILDING_BYTES_PER_CROSSING: usize = 56;

    /// The diagram in which an edge joins each dart `d` to `mates[d]`. A choice of `None` is a precrossing.
    ///
    /// A link is [`ErrorKind::NotAPosition`], and a diagram that isn't planar is bad input.
    pub fn new(mates: Vec<u32>, choices: Vec<Option<Choice>>) -> Result<Self> {
        Self::require_size(choices.len())?;
        let is_paired = |dart: usize| {
            mates[dart] as usize != dart && mates.get(mates[dart] as usize).is_some_and(|&back| back as usize == dart)
        };
        if mates.len() != 4 * choices.len() || !(0..mates.len()).all(is_paired) {
            return Err(Error::input("each of a crossing's four slots must be joined to exactly one other slot"));
        }
        let diagram = Self::from_checked(mates, choices);
        diagram.require_one_component()?;
        diagram.require_planar()?;
        Ok(diagram)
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
        Self(Arc::new(Inner { mates: mates.into(), choices, ..Inner::default() }))
    }

    fn require_one_component(&self) -> Result<()> {
        let mut visits = vec![0; self.crossings()];
        self.walk().for_each(|dart| visits[dart / 4] += 1);
        match visits.iter().position(|&visits| visits < 2) {
            None => Ok(()),
            Some(crossing) => Err(Error::new(
                ErrorKind::NotAPosition,
                format!("this is a link, not a knot: a second component passes through crossing {}", crossing + 1),
            )),
        }
    }

    fn require_planar(&self) -> Result<()> {
        let (crossings, faces) = (self.crossings(), self.faces().count());
        if faces == crossings + 2 {
            return Ok(());
        }
        let message = format!(
            "this diagram is not planar: it has {faces} faces where {crossings} crossings need {}, and can't be drawn \
             past crossing {}",
            crossings + 2,
            faces::first_nonplanar_crossing(self) + 1
        );
        Err(Error::input(message).with_help("list each crossing's four edges counterclockwise"))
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
        self.0.mates[dart] as usize
    }

    /// The darts by which a walk along the knot enters the crossings, each of which it passes twice.
    pub fn walk(&self) -> impl Iterator<Item = usize> {
        let start = self.0.start;
        let next = move |&dart: &usize| Some(self.mate(dart ^ 2)).filter(|&next| next != start);
        std::iter::successors((self.crossings() > 0).then_some(start), next)
    }

    /// For each crossing, its sign in the writhe if it is resolved `+`.
    pub(crate) fn signs_if_plus(&self) -> Vec<i8> {
        let mut signs = vec![1; self.crossings()];
        // Positive is entering by slots 0 and 3, or by 2 and 1.
        self.walk().filter(|dart| matches!(dart & 3, 1 | 2)).for_each(|dart| signs[dart / 4] *= -1);
        signs
    }

    /// Whether every crossing is resolved, and the walk goes over and under by turns.
    pub(crate) fn is_alternating(&self) -> bool {
        let level = |(step, dart): (usize, usize)| {
            self.choices()[dart / 4].map(|choice| (choice == Choice::Plus) ^ ((step + dart) % 2 == 1))
        };
        [true, false].into_iter().any(|first| self.walk().enumerate().all(|passage| level(passage) == Some(first)))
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
        let of_shadow = |spelling: &Spelling| Spelling { text: spelling.of_shadow.clone(), ..spelling.clone() };
        self.rebuilt(vec![None; self.crossings()], self.0.start, self.spelling().map(of_shadow))
    }

    /// The same picture with every resolved crossing switched.
    #[must_use]
    pub fn mirror(&self) -> Self {
        self.with_choices(self.choices().iter().map(|choice| choice.map(Choice::opposite)).enumerate())
    }

    /// The same diagram, with [`Diagram::walk`] starting at `dart`.
    pub(crate) fn starting_at(&self, dart: usize) -> Self {
        self.rebuilt(self.0.choices.clone(), dart, self.0.spelling.clone())
    }

    /// The same diagram, printed as `spelling` until a crossing changes.
    pub(crate) fn spelled(&self, spelling: Spelling) -> Self {
        self.rebuilt(self.0.choices.clone(), self.0.start, Some(spelling))
    }

    pub(crate) fn spelling(&self) -> Option<&Spelling> {
        self.0.spelling.as_ref()
    }

    pub(crate) fn split(&self) -> &Split {
        // A piece may hold the diagram that it is cut from. Were that this one, neither would ever be freed.
        self.0.split.get_or_init(|| Split::of(&self.with_choices([])))
    }

    fn rebuilt(&self, choices: Vec<Option<Choice>>, start: usize, spelling: Option<Spelling>) -> Self {
        Self(Arc::new(Inner { mates: self.0.mates.clone(), choices, start, spelling, split: OnceLock::new() }))
    }

    fn identity(&self) -> (&[u32], &[Option<Choice>]) {
        (&self.0.mates, &self.0.choices)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_diagram_is_freed_with_its_pieces() {
        let diagram = "8_18".parse::<crate::NamedKnot>().unwrap().diagram().shadow();
        assert_eq!(diagram.split().pieces.len(), 1);
        assert_eq!(Arc::strong_count(&diagram.0), 1);
    }
}
