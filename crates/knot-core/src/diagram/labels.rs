//! A diagram from a label on each dart, as a PD code gives it.

use std::collections::HashMap;
use std::fmt;
use std::hash::Hash;

use solver_support::{Budget, Error, Result, Span};

use super::{Diagram, Draft};
use crate::{Choice, pace};

impl Draft {
    /// The map whose darts carry these labels. Each component runs into the first slot 0 that it meets, and starts at its
    /// least label. `place` says where a crossing is written.
    pub(crate) fn from_labels<L: Copy + Ord + Hash + fmt::Display>(
        labels: &[L],
        choices: Vec<Option<Choice>>,
        budget: &Budget,
        place: impl Fn(usize) -> Span,
    ) -> Result<Self> {
        const LOOSE: u32 = u32::MAX;
        Diagram::require_size(choices.len())?;
        let misused = |dart: usize, how: &str| {
            Error::input(format!("label {} is used {how} crossing {}", labels[dart], dart / 4 + 1))
                .at(place(dart / 4))
                .with_help("every label of a PD code is used exactly twice")
        };
        let (mut mates, mut first_darts) = (vec![LOOSE; labels.len()], HashMap::with_capacity(labels.len() / 2));
        for (dart, &label) in labels.iter().enumerate() {
            pace::tick(dart, budget)?;
            let first: usize = *first_darts.entry(label).or_insert(dart);
            if mates[first] != LOOSE {
                return Err(misused(dart, "a third time, at"));
            }
            if first != dart {
                (mates[first], mates[dart]) = (dart as u32, first as u32);
            }
        }
        if let Some(dart) = mates.iter().position(|&mate| mate == LOOSE) {
            return Err(misused(dart, "only once, at"));
        }
        let circles = choices.is_empty().into();
        let mut draft = Self::new(mates, choices, circles);
        let map = &draft.map;
        let starts = map.starts_from(map.darts().step_by(4).chain(map.darts()));
        draft.entries =
            starts.into_iter().filter_map(|start| map.walk(start).min_by_key(|dart| labels[dart.index()])).collect();
        draft.entries.sort_by_key(|dart| labels[dart.index()]);
        Ok(draft)
    }
}
