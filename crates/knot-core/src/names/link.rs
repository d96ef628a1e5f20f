//! The table of prime links, from LinkInfo (C. Livingston and A. H. Moore).

use std::fmt;

use crate::diagram::{Draft, Spelling};
use crate::{Choice, LinkDiagram, pace};

const TABLE: &str = include_str!("links.txt");

/// A prime link of at most 11 crossings, with its diagram in LinkInfo (C. Livingston and A. H. Moore).
///
/// ```
/// # use knot_core::NamedLink;
/// let borromean: NamedLink = "L6a4".parse()?;
/// assert_eq!((borromean.crossings(), borromean.diagram().components()), (6, 3));
/// # Ok::<(), solver_support::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NamedLink {
    name: &'static str,
    code: &'static str,
}

impl NamedLink {
    /// The most crossings in the table.
    pub const MAX_CROSSINGS: usize = 11;

    /// The 1,424 links, in the table's order.
    pub fn all() -> impl Iterator<Item = Self> {
        let lines = TABLE.lines().skip_while(|line| line.starts_with('#'));
        lines.filter_map(|line| line.split_once(' ')).map(|(name, code)| Self { name, code })
    }

    /// The name as LinkInfo writes it, such as `L6a1`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The crossing number, which the diagram attains.
    pub fn crossings(&self) -> usize {
        self.code.len() / 4
    }

    /// The diagram, with every crossing resolved.
    pub fn diagram(&self) -> LinkDiagram {
        LinkDiagram::checked(self.draft()).expect("the table holds planar diagrams")
    }

    pub(crate) fn draft(&self) -> Draft {
        let labels: Vec<_> = self.code.bytes().map(char::from).collect();
        let choices = vec![Some(Choice::Plus); self.crossings()];
        let draft = pace::surely(|budget| Draft::from_labels(&labels, choices, budget, |_| 0..0));
        let spelling = Spelling { text: format!("link({self})").into(), of_shadow: self.name.into(), mosaic: None };
        Draft { spelling: Some(spelling), ..draft }
    }
}

impl fmt::Display for NamedLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}
