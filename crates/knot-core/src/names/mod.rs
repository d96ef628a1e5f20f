//! The table of prime knots, from KnotInfo (C. Livingston and A. H. Moore).

mod link;

use std::fmt;

pub use link::NamedLink;

use crate::diagram::{Draft, Spelling};
use crate::{Choice, Diagram, pace};

const TABLE: &str = include_str!("knots.txt");

/// A prime knot of at most 12 crossings, or the unknot `0_1`, with its diagram in KnotInfo (C. Livingston and
/// A. H. Moore). Knots compare in the table's order.
///
/// ```
/// # use knot_core::NamedKnot;
/// let conway: NamedKnot = "K11n34".parse()?;
/// assert_eq!((conway.name(), conway.diagram().crossings()), ("11n_34", 11));
/// # Ok::<(), solver_support::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NamedKnot {
    index: usize,
    name: &'static str,
    code: &'static str,
}

impl NamedKnot {
    /// The most crossings in the table.
    pub const MAX_CROSSINGS: usize = 12;

    /// The 2,977 prime knots, in the table's order.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::with_unknot().skip(1)
    }

    pub(crate) fn with_unknot() -> impl Iterator<Item = Self> {
        TABLE.lines().skip_while(|line| line.starts_with('#')).enumerate().map(|(index, line)| {
            let (name, code) = line.split_once(' ').unwrap_or((line, ""));
            Self { index, name, code }
        })
    }

    /// The name as KnotInfo writes it, such as `7_4` or `11n_34`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The crossing number, which the diagram attains.
    pub fn crossings(&self) -> usize {
        self.code.len() / 4
    }

    /// The diagram, with every crossing resolved.
    pub fn diagram(&self) -> Diagram {
        let labels: Vec<_> = self.code.bytes().map(char::from).collect();
        let diagram = pace::unlimited(|budget| {
            Draft::from_labels(&labels, vec![Some(Choice::Plus); self.crossings()], budget, |_| 0..0)?.into_knot(budget)
        });
        let spelling = Spelling { text: format!("knot({self})").into(), of_shadow: self.name.into(), mosaic: None };
        diagram.expect("the table holds diagrams of knots").spelled(spelling)
    }
}

impl fmt::Display for NamedKnot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}
