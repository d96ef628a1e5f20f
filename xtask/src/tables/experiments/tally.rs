//! The compact data: how many diagrams of each family, size, shape and class there are, with the least of them.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, bail, ensure};
use knot_core::Position;
use monoid_v::Class;

use crate::tables::file;

const COLUMNS: &str = "family\tcrossings\tshape\tclass\tlisted\tdiagrams\tflype_classes\tname\texample";

/// A set of positions that is searched, one crossing number at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Family {
    Prime,
    /// The prime shadows without twins.
    Core,
    Rational,
    Pseudo,
    /// Every position of every game on a prime shadow, one shadow a flype class.
    Reachable,
}

impl Family {
    pub(super) const ALL: [Self; 5] = [Self::Prime, Self::Core, Self::Rational, Self::Pseudo, Self::Reachable];

    pub(super) fn name(self) -> &'static str {
        ["prime", "core", "rational", "pseudo", "reachable"][self as usize]
    }
}

/// What a shadow is, up to flypes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
    OddEven,
    OtherRational,
    NotRational,
    /// For the families that aren't of shadows.
    Any,
}

impl Shape {
    const ALL: [Self; 4] = [Self::OddEven, Self::OtherRational, Self::NotRational, Self::Any];

    fn name(self) -> &'static str {
        ["odd-even", "other-rational", "non-rational", "-"][self as usize]
    }
}

/// What the diagrams counted in one row share.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Key {
    pub(super) family: Family,
    pub(super) crossings: u32,
    pub(super) shape: Shape,
    pub(super) class: Class,
    /// The shadow, if it is notable enough for a row of its own.
    pub(super) listed: Option<String>,
}

/// A position as input. The least has the fewest precrossings, then the shortest text, whatever the order of search.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Example {
    pub(super) precrossings: u32,
    length: usize,
    pub(super) position: String,
    /// The alternating knot on its shadow.
    pub(super) name: Option<String>,
}

impl Example {
    pub(super) fn new(position: &Position, name: Option<&str>) -> Self {
        let precrossings = position.precrossings().try_into().expect("the experiments' positions are small");
        let position = position.to_string();
        Self { precrossings, length: position.len(), position, name: name.map(str::to_owned) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Count {
    pub(super) diagrams: u64,
    pub(super) flype_classes: u64,
    pub(super) example: Example,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Tally(BTreeMap<Key, Count>);

impl Tally {
    pub(super) fn add(&mut self, key: Key, count: Count) {
        let Some(total) = self.0.get_mut(&key) else {
            self.0.insert(key, count);
            return;
        };
        total.diagrams += count.diagrams;
        total.flype_classes += count.flype_classes;
        if count.example < total.example {
            total.example = count.example;
        }
    }

    pub(super) fn merge(&mut self, other: Self) {
        other.0.into_iter().for_each(|(key, count)| self.add(key, count));
    }

    pub(super) fn retain(&mut self, keep: impl Fn(&Key) -> bool) {
        self.0.retain(|key, _| keep(key));
    }

    /// A family's rows, smallest first.
    pub(super) fn rows(&self, family: Family) -> impl Iterator<Item = (&Key, &Count)> {
        self.0.iter().filter(move |(key, _)| key.family == family)
    }

    /// The crossing numbers that a family has data for.
    pub(super) fn sizes(&self, family: Family) -> BTreeSet<u32> {
        self.rows(family).map(|(key, _)| key.crossings).collect()
    }

    /// How many diagrams and how many flype classes of one size pass a test.
    pub(super) fn total(&self, family: Family, crossings: u32, test: impl Fn(&Key) -> bool) -> (u64, u64) {
        self.rows(family)
            .filter(|(key, _)| key.crossings == crossings && test(key))
            .fold((0, 0), |sum, (_, count)| (sum.0 + count.diagrams, sum.1 + count.flype_classes))
    }

    pub(super) fn to_tsv(&self) -> String {
        let rows = self.0.iter().map(|(key, Count { diagrams, flype_classes, example })| {
            let (family, shape, listed) = (key.family.name(), key.shape.name(), key.listed.is_some());
            let (crossings, class, name) = (key.crossings, key.class, example.name.as_deref().unwrap_or("-"));
            let counts = format!("{diagrams}\t{flype_classes}");
            format!("{family}\t{crossings}\t{shape}\t{class}\t{listed}\t{counts}\t{name}\t{}", example.position)
        });
        file::tsv("experiments", 1, [COLUMNS.to_owned()].into_iter().chain(rows))
    }

    pub(super) fn from_tsv(text: &str) -> Result<Self> {
        let head = Self::default().to_tsv();
        ensure!(text.lines().take(2).eq(head.lines()), "the first two lines must be:\n{head}");
        let mut tally = Self::default();
        for (line, number) in text.lines().zip(1..).skip(2) {
            let (key, count) = parse_row(line).with_context(|| format!("line {number}"))?;
            ensure!(!tally.0.contains_key(&key), "line {number} repeats an earlier row");
            tally.add(key, count);
        }
        Ok(tally)
    }
}

fn parse_row(line: &str) -> Result<(Key, Count)> {
    let fields: Vec<_> = line.split('\t').collect();
    let [family, crossings, shape, class, listed, diagrams, flype_classes, name, example] = fields[..] else {
        bail!("a row has 9 fields, not {}", fields.len());
    };
    let position: Position = example.parse()?;
    let key = Key {
        family: Family::ALL.into_iter().find(|known| known.name() == family).context("unknown family")?,
        crossings: crossings.parse()?,
        shape: Shape::ALL.into_iter().find(|known| known.name() == shape).context("unknown shape")?,
        class: class.parse()?,
        listed: listed.parse::<bool>()?.then(|| example.to_owned()),
    };
    ensure!(position.crossings() <= key.crossings.into(), "the example has more than {crossings} crossings");
    let example = Example::new(&position, (name != "-").then_some(name));
    Ok((key, Count { diagrams: diagrams.parse()?, flype_classes: flype_classes.parse()?, example }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn damaged_data_is_refused_with_the_line() {
        let head = Tally::default().to_tsv();
        let row = "rational\t3\todd-even\to0\tfalse\t1\t0\t-\t[(3)]\n";
        let complaint = |text: String| format!("{:#}", Tally::from_tsv(&text).unwrap_err());
        assert_eq!(Tally::from_tsv(&format!("{head}{row}")).unwrap().to_tsv(), format!("{head}{row}"));
        assert!(complaint(head.replace("version 1", "version 2")).contains("first two lines"));
        assert_eq!(complaint(format!("{head}{row}{row}")), "line 4 repeats an earlier row");
        assert_eq!(complaint(format!("{head}rational\t3")), "line 3: a row has 9 fields, not 2");
        assert!(complaint(head + &row.replace("(3)", "(5)")).contains("more than 3 crossings"));
    }
}
