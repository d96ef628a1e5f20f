//! Knots' names: `7_4`, `11a_1`, `11a1`, `K11n34` and `10_{124}`.

use std::str::FromStr;

use solver_support::text::{self, Input};
use solver_support::{Error, Result};

use super::tokens;
use crate::NamedKnot;

/// The names that SnapPy gives to other knots than KnotInfo does, and KnotInfo's names for those.
const SNAPPYS: [(&str, &str); 7] = [
    ("10_83", "10_86"),
    ("10_86", "10_83"),
    ("10_162", "10_161"),
    ("10_163", "10_162"),
    ("10_164", "10_163"),
    ("10_165", "10_164"),
    ("10_166", "10_165"),
];

/// `name` and our name for SnapPy's knot of that name, if they differ.
pub(super) fn renamed_by_snappy(name: &str) -> Option<(&'static str, &'static str)> {
    SNAPPYS.into_iter().find(|&(snappys, _)| snappys == name)
}

/// Whether a shadow prints as a name, since every code prints with a prefix.
pub(super) fn is_printed(shadow: &str) -> bool {
    tokens::starts_with_digit(shadow)
}

pub(super) fn comes_next(mut ahead: Input<'_>) -> bool {
    text::eat(&mut ahead, "K");
    tokens::starts_with_digit(text::rest(&ahead))
}

/// Whether what comes next can only be a name, and no bare code.
pub(super) fn certainly_comes_next(mut ahead: Input<'_>) -> bool {
    text::eat(&mut ahead, "K");
    !text::run_of(&mut ahead, |c| c.is_ascii_digit()).is_empty()
        && text::rest(&ahead).starts_with(['_', 'a', 'n', 'A', 'N'])
}

pub(super) fn read(input: &mut Input<'_>) -> Result<NamedKnot> {
    let from = text::start(input);
    let word = |input: &mut Input<'_>| text::run_of(input, |c| c.is_alphanumeric() || c == '_').to_owned();
    let mut written = word(input);
    if written.is_empty() {
        return Err(text::expected(input, "a knot's name such as `7_4` or `11n_34`"));
    }
    if written.ends_with('_') && text::rest(input).starts_with('{') && text::eat(input, "{") {
        written += &word(input);
        text::expect(input, "}")?;
    }
    find(&written).map_err(|error| error.at(from..text::offset(input)))
}

/// The Knot Atlas's `[8,20]` or `[11,NonAlternating,34]`, which follows the word `Knot`.
pub(super) fn read_atlas(input: &mut Input<'_>) -> Result<NamedKnot> {
    text::expect(input, "[")?;
    let crossings = text::natural(input)?;
    text::expect(input, ",")?;
    let kind = [("Alternating", "a"), ("NonAlternating", "n")].into_iter().find(|(word, _)| text::eat(input, word));
    kind.map_or(Ok(()), |_| text::expect(input, ","))?;
    let index = text::natural(input)?;
    text::expect(input, "]")?;
    find(&format!("{crossings}{}_{index}", kind.map_or("", |(_, letter)| letter)))
}

fn find(written: &str) -> Result<NamedKnot> {
    let parts = Parts::of(written);
    // SnapPy's census gives names such as `K7_4` to other knots than Rolfsen's.
    let is_census_name = written.starts_with(['K', 'k']) && parts.kind.is_empty();
    let name = format!("{}{}_{}", parts.crossings, parts.kind, parts.index);
    NamedKnot::with_unknot()
        .find(|knot| knot.name() == name && !is_census_name)
        .ok_or_else(|| Error::input(format!("there is no knot named `{written:.40}`")).with_help(parts.suggestion()))
}

/// A name such as `11n_34` as `11`, `n` and `34`.
struct Parts {
    crossings: String,
    kind: String,
    index: String,
}

impl Parts {
    fn of(written: &str) -> Self {
        let name = written.strip_prefix(['K', 'k']).unwrap_or(written);
        let (crossings, rest) = name.split_at(name.find(|c: char| !c.is_ascii_digit()).unwrap_or(name.len()));
        let (kind, index) = rest.split_at(rest.find(|c: char| c.is_ascii_digit()).unwrap_or(rest.len()));
        let index = index.trim_start_matches('0').to_owned();
        Self { crossings: crossings.to_owned(), kind: kind.replace('_', "").to_lowercase(), index }
    }

    fn suggestion(&self) -> String {
        if matches!(self.kind.as_str(), "a" | "n") && self.crossings.parse().is_ok_and(|crossings: u8| crossings <= 10)
        {
            return "to 10 crossings the names are Rolfsen's, such as 8_19, which number the knots differently; give the \
                    knot's PD or DT code"
                .to_owned();
        }
        if self.kind.is_empty() && matches!(self.crossings.as_str(), "11" | "12") && !self.index.is_empty() {
            return "from 11 crossings on, a name has an `a` or an `n`, and tables without one number the knots \
                    differently; give the knot's PD or DT code"
                .to_owned();
        }
        if let Some((snappys, ours)) = renamed_by_snappy(&format!("{}{}_{}", self.crossings, self.kind, self.index)) {
            return format!("names are KnotInfo's; for SnapPy's {snappys} write {ours}");
        }
        let table: Vec<_> = NamedKnot::with_unknot().map(|knot| (knot, Self::of(knot.name()))).collect();
        let digits = |parts: &Self| format!("{}{}", parts.crossings, parts.index);
        let mut near: Vec<_> =
            table.iter().filter(|(_, parts)| digits(parts) == digits(self)).map(|pair| pair.0).collect();
        let peers: Vec<_> = table.iter().filter(|(_, parts)| parts.crossings == self.crossings).collect();
        let families: Vec<_> = peers.chunk_by(|a, b| a.1.kind == b.1.kind).collect();
        if near.is_empty() && !self.index.is_empty() {
            near.extend(families.iter().map(|family| family[family.len() - 1].0));
        }
        let range = |family: &&[&(NamedKnot, Self)]| match family {
            [first, .., last] => format!("{} to {}", first.0, last.0),
            only => only[0].0.to_string(),
        };
        let known = match families.is_empty() {
            true => format!(
                "names such as 7_4 and 11n_34 go up to {} crossings; give a larger knot's PD code",
                NamedKnot::MAX_CROSSINGS
            ),
            false => format!(
                "with {} crossings the table has {}",
                self.crossings,
                tokens::joined(families.iter().map(range), " and ")
            ),
        };
        match near.is_empty() {
            true => known,
            false => format!("did you mean {}? ({known})", tokens::joined(near, " or ")),
        }
    }
}

impl FromStr for NamedKnot {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        text::parse_all(text, read)
    }
}
