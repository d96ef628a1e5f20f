//! Who wins the linking, smoothing and region games on the tables' diagrams, and on rational and pretzel families.
//!
//! Every game is swept, with no theorem, and must get the same winners from the theorems.

mod families;
pub(super) mod pictures;

use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::{Result, ensure};
use knot_core::Link;
use knot_game::games::{Goal, Kind, Role};
use knot_game::{Budget, Method, Solver};

use self::families::Family;
use super::file;

const TEMPLATE: &str = include_str!("page.md");

/// The games, each with its column's name.
const GAMES: [(&str, Kind, Goal); 4] = [
    ("linking", Kind::Linking, Goal::Unlink),
    ("splitting", Kind::Linking, Goal::Split),
    ("smoothing", Kind::Smoothing, Goal::Unlink),
    ("region", Kind::Region, Goal::Unlink),
];

/// Who wins both move orders.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Winner {
    LastMover,
    Spoiler,
    Seeker,
    NotLastMover,
}

impl Winner {
    const ALL: [Self; 4] = [Self::LastMover, Self::Spoiler, Self::Seeker, Self::NotLastMover];

    fn name(self, kind: Kind) -> String {
        match self {
            Self::LastMover => "last mover".to_owned(),
            Self::Spoiler => kind.terms(Goal::default()).key(Role::Spoiler),
            Self::Seeker => kind.terms(Goal::default()).key(Role::Seeker),
            Self::NotLastMover => "other mover".to_owned(),
        }
    }
}

/// Who wins a game on a finished diagram or its shadow, if either is a position of it.
fn winner(diagram: &Link, kind: Kind, goal: Goal) -> Result<Option<Winner>> {
    let start = if kind == Kind::Region { diagram.clone() } else { diagram.shadow() };
    let Ok(game) = kind.start(&start, goal) else { return Ok(None) };
    let [swept, proved] = [Method::Sweep, Method::Auto]
        .map(|method| game.solve(&Solver::default().with_method(method), &Budget::default()));
    let (swept, proved) = (swept?, proved?);
    let firsts = [Role::Seeker, Role::Spoiler];
    let winners = firsts.map(|first| swept.winner(first));
    ensure!(winners == firsts.map(|first| proved.winner(first)), "a theorem fails in the {kind} game on {start}");
    Ok(Some(match winners {
        [Role::Seeker, Role::Seeker] => Winner::Seeker,
        [Role::Spoiler, Role::Spoiler] => Winner::Spoiler,
        _ if (winners == firsts) == swept.moves_left.bit(0) => Winner::LastMover,
        _ => Winner::NotLastMover,
    }))
}

/// A row for each tabulated diagram.
pub(super) fn data() -> Result<String> {
    let mut rows = vec![format!("name\t{}", GAMES.map(|game| game.0).join("\t"))];
    for diagram in [Family::Knots, Family::Links].into_iter().flat_map(Family::diagrams) {
        let cell = |&(_, kind, goal): &(_, Kind, Goal)| {
            Ok(winner(&diagram, kind, goal)?.map_or_else(String::new, |winner| winner.name(kind)))
        };
        rows.push(format!("{}\t{}", diagram.shadow(), GAMES.iter().map(cell).collect::<Result<Vec<_>>>()?.join("\t")));
    }
    Ok(file::tsv("other-games", 1, rows))
}

/// The manual's page.
pub(super) fn page() -> Result<String> {
    GAMES.iter().try_fold(TEMPLATE.to_owned(), |page, &(name, kind, goal)| {
        Ok(page.replace(&format!("{{{name}}}\n"), &table(kind, goal)?))
    })
}

/// For each family, how many diagrams each kind of winner has, and the smallest.
fn table(kind: Kind, goal: Goal) -> Result<String> {
    let mut text =
        format!("| family | {} |\n|{}\n", Winner::ALL.map(|winner| winner.name(kind)).join(" | "), " --- |".repeat(5));
    for family in Family::ALL {
        let mut found: BTreeMap<Winner, (usize, Link)> = BTreeMap::new();
        for diagram in family.diagrams() {
            if let Some(winner) = winner(&diagram, kind, goal)? {
                found.entry(winner).or_insert((0, diagram)).0 += 1;
            }
        }
        let cell = |winner| match found.get(&winner) {
            None => "0".to_owned(),
            Some((count, first)) => {
                format!("{count}, from `{}`", if kind == Kind::Region { first.clone() } else { first.shadow() })
            }
        };
        if !found.is_empty() {
            writeln!(text, "| {} | {} |", family.name(), Winner::ALL.map(cell).join(" | "))?;
        }
    }
    Ok(text)
}
