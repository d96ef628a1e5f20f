//! The diagrams that the findings cover.

use knot_core::{Link, LinkDiagram, NamedKnot, NamedLink};

const MAX_CROSSINGS: usize = 10;

#[derive(Clone, Copy)]
pub(super) enum Family {
    Knots,
    Links,
    Rational,
    Pretzel,
}

impl Family {
    pub(super) const ALL: [Self; 4] = [Self::Knots, Self::Links, Self::Rational, Self::Pretzel];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Knots => "KnotInfo's knots",
            Self::Links => "LinkInfo's links",
            Self::Rational => "rational",
            Self::Pretzel => "pretzel",
        }
    }

    /// The finished diagrams, the smallest first.
    pub(super) fn diagrams(self) -> Vec<Link> {
        let lists = |form: fn(String) -> String, least_length: usize| {
            let all = (1..=MAX_CROSSINGS).flat_map(compositions).filter(|list| list.len() >= least_length);
            let text = |list: Vec<usize>| form(list.iter().map(ToString::to_string).collect::<Vec<_>>().join(","));
            all.map(|list| text(list).parse().expect("the text is well formed")).collect()
        };
        match self {
            Self::Knots => {
                let small = NamedKnot::all().filter(|knot| knot.crossings() <= MAX_CROSSINGS);
                small.map(|knot| LinkDiagram::from(&knot.diagram()).into()).collect()
            }
            Self::Links => NamedLink::all()
                .filter(|link| link.crossings() <= MAX_CROSSINGS)
                .map(|link| link.diagram().into())
                .collect(),
            Self::Rational => lists(|list| format!("[{list}]"), 1),
            Self::Pretzel => lists(|list| format!("P({list})"), 3),
        }
    }
}

/// Every list of positive numbers with this sum.
fn compositions(sum: usize) -> Vec<Vec<usize>> {
    if sum == 0 {
        return vec![Vec::new()];
    }
    (1..=sum)
        .rev()
        .flat_map(|first| compositions(sum - first).into_iter().map(move |rest| [vec![first], rest].concat()))
        .collect()
}
