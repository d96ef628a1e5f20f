//! A planar map of any number of components, with a choice at some crossings.

use std::sync::Arc;

use solver_support::{Budget, Error, Result};

use crate::diagram::{Draft, Graph, Spelling};
use crate::network::Network;
use crate::{Choice, Dart, Diagram, Mosaic, PlanarMap, pace};

/// A pseudodiagram of a link on the sphere, checked to be planar. Its components are ordered and oriented, and some may
/// be circles that meet no crossing. Darts and choices are as in a [`Diagram`].
///
/// ```
/// use knot_core::{Link, LinkDiagram};
///
/// let hopf: LinkDiagram = "[(2)]".parse::<Link>()?.to_diagram()?;
/// assert_eq!((hopf.components(), hopf.precrossings(), hopf.map().faces().count()), (2, 2, 4));
/// # Ok::<(), knot_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct LinkDiagram {
    map: PlanarMap,
    choices: Vec<Option<Choice>>,
    starts: Arc<[Dart]>,
    pub(crate) spelling: Option<Spelling>,
}

impl LinkDiagram {
    /// The diagram on `map` with a choice for each crossing. Fails if the map is empty or isn't planar.
    pub fn new(map: PlanarMap, choices: Vec<Option<Choice>>) -> Result<Self> {
        if choices.len() != map.crossings().len() {
            let crossings = map.crossings().len();
            return Err(Error::input(format!("{crossings} crossings need as many choices, not {}", choices.len())));
        }
        Self::checked(Draft { map, choices, entries: Vec::new(), idle_strands: 0, spelling: None })
    }

    pub(crate) fn checked(draft: Draft) -> Result<Self> {
        Diagram::require_size(draft.choices.len())?;
        if draft.choices.is_empty() && draft.map.circles() == 0 {
            return Err(Error::input("an empty map shows no link").with_help("the unknot is one circle"));
        }
        if !draft.map.is_planar() {
            return Err(Error::input("this diagram is not planar")
                .with_help("list each crossing's four edges counterclockwise, and check any flips or signs"));
        }
        Ok(Self::unchecked(draft))
    }

    pub(crate) fn unchecked(draft: Draft) -> Self {
        let Draft { map, choices, entries, idle_strands, spelling } = draft;
        let starts = map.starts_from(entries.into_iter().chain(map.darts())).into();
        Self { map: map.beside_circles(idle_strands), choices, starts, spelling }
    }

    /// What is left of a link of so many components after moves that drop the circles which they close.
    pub(super) fn from_graph(graph: &Graph, components: usize) -> Self {
        let (mates, choices, _) = graph.to_parts();
        let link = Self::unchecked(Draft::new(mates, choices, 0));
        Self { map: link.map.beside_circles((components - link.starts.len()) as u32), ..link }
    }

    /// How the crossings are joined.
    pub fn map(&self) -> &PlanarMap {
        &self.map
    }

    /// How each crossing is resolved, or `None` for a precrossing.
    pub fn choices(&self) -> &[Option<Choice>] {
        &self.choices
    }

    /// How many crossings there are, resolved or not.
    pub fn crossings(&self) -> usize {
        self.choices.len()
    }

    /// How many crossings are unresolved.
    pub fn precrossings(&self) -> usize {
        self.choices.iter().filter(|choice| choice.is_none()).count()
    }

    /// How many closed curves there are.
    pub fn components(&self) -> usize {
        self.starts.len() + self.map.circles()
    }

    /// For each component that meets a crossing, a dart by which it enters one, from which to [walk](PlanarMap::walk)
    /// around it. The circles that meet none come after these.
    pub fn starts(&self) -> &[Dart] {
        &self.starts
    }

    /// The tiles, if the diagram was read as a mosaic and no crossing has changed since.
    pub fn mosaic(&self) -> Option<&Mosaic> {
        self.spelling.as_ref()?.mosaic.as_deref()
    }

    /// The same picture with these crossings resolved or opened.
    ///
    /// # Panics
    /// If there is no such crossing.
    #[must_use]
    pub fn with_choices(&self, changes: impl IntoIterator<Item = (usize, Option<Choice>)>) -> Self {
        let mut changed = Self { spelling: None, ..self.clone() };
        changes.into_iter().for_each(|(crossing, choice)| changed.choices[crossing] = choice);
        changed
    }

    /// The same diagram with every crossing unresolved.
    #[must_use]
    pub fn shadow(&self) -> Self {
        let opened = self.with_choices((0..self.crossings()).map(|crossing| (crossing, None)));
        Self { spelling: self.spelling.as_ref().map(Spelling::of_its_shadow), ..opened }
    }

    /// The same picture with every resolved crossing switched.
    #[must_use]
    pub fn mirror(&self) -> Self {
        let switched = self.with_choices(self.choices.iter().map(|choice| choice.map(Choice::opposite)).enumerate());
        Self { spelling: self.spelling.as_ref().map(Spelling::of_its_mirror), ..switched }
    }

    /// The knot that it shows. Fails if it has several components.
    pub fn to_knot(&self) -> Result<Diagram> {
        let Self { map, choices, starts, spelling } = self.clone();
        pace::unlimited(|budget| {
            Draft { map, choices, entries: starts.to_vec(), idle_strands: 0, spelling }.into_knot(budget)
        })
    }

    /// Each component alone, as a knot. Its crossings with the others are gone.
    pub fn knots(&self) -> impl Iterator<Item = Diagram> {
        let owners = self.owners();
        let alone = move |component: usize| {
            let mut graph = self.graph();
            let others = owners.iter().enumerate().filter(|(_, pair)| **pair != [component; 2]);
            others.for_each(|(crossing, _)| graph.dissolve(crossing));
            graph.to_diagram().0
        };
        (0..self.components()).map(alone)
    }

    /// The connected sum. Each part is cut where its first component starts, and that component is joined to the next's.
    pub(crate) fn sum(parts: &[Self]) -> Result<Self> {
        Diagram::require_size(parts.iter().map(Self::crossings).sum())?;
        let (mut mates, mut choices, mut entries, mut cuts) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for part in parts {
            let shifted = |dart: Dart| 4 * choices.len() + dart.index();
            mates.extend(part.map.darts().map(|dart| shifted(part.map.mate(dart)) as u32));
            entries.extend(part.starts.iter().map(|&start| Dart::new(shifted(start))));
            cuts.extend(part.starts.first().map(|&start| (shifted(start), shifted(part.map.mate(start)))));
            choices.extend_from_slice(&part.choices);
        }
        for (&(_, exit), &(entry, _)) in cuts.iter().zip(cuts.iter().cycle().skip(1)) {
            (mates[exit], mates[entry]) = (entry as u32, exit as u32);
        }
        // A part with no crossing gives one of its circles to the sum.
        let circles: usize = parts.iter().map(|part| part.map.circles() - usize::from(part.starts.is_empty())).sum();
        let circles = u32::try_from(circles + usize::from(cuts.is_empty())).map_err(|_| Self::too_many_circles())?;
        Ok(Self::unchecked(Draft { entries, ..Draft::new(mates, choices, circles) }))
    }

    pub(crate) fn too_many_circles() -> Error {
        Error::at_most("a link may have", crate::MAX_CROSSINGS, "components")
    }

    /// The darts by which the components enter crossings, each component in turn.
    pub(crate) fn entries(&self) -> impl Iterator<Item = Dart> {
        self.starts.iter().flat_map(|&start| self.map.walk(start))
    }

    /// Whether the strand through `dart` is the upper one, or `None` at a precrossing.
    pub(crate) fn is_over(&self, dart: Dart) -> Option<bool> {
        self.choices[dart.crossing().index()].map(|choice| (choice == Choice::Plus) == (dart.slot() % 2 == 1))
    }

    /// For each crossing, the components through its slots 0 and 1.
    pub(super) fn owners(&self) -> Vec<[usize; 2]> {
        let mut owners = vec![[0; 2]; self.crossings()];
        for (component, &start) in self.starts.iter().enumerate() {
            self.map.walk(start).for_each(|dart| owners[dart.crossing().index()][dart.slot() % 2] = component);
        }
        owners
    }

    pub(crate) fn signs_if_plus(&self) -> Vec<i8> {
        self.map.signs_if_plus(self.entries())
    }

    pub(super) fn graph(&self) -> Graph {
        Graph::from_parts(&self.map, &self.choices)
    }

    pub(super) fn network(&self, budget: &Budget) -> Result<Network> {
        Network::from_parts(&self.map, &self.choices, &self.signs_if_plus(), budget)
    }
}

impl From<&Diagram> for LinkDiagram {
    fn from(knot: &Diagram) -> Self {
        let (map, choices) = (knot.map().clone(), knot.choices().to_vec());
        Self { map, choices, starts: knot.entries().take(1).collect(), spelling: knot.spelling().cloned() }
    }
}

/// Compares the diagrams as numbered, whatever their orientations.
impl PartialEq for LinkDiagram {
    fn eq(&self, other: &Self) -> bool {
        (&self.map, &self.choices) == (&other.map, &other.choices)
    }
}

impl Eq for LinkDiagram {}
