//! Links' names: `L6a1`, `L11n459`, and `L6a1{0}` as LinkInfo writes the table's orientation.

use std::str::FromStr;

use solver_support::text::{self, Input};
use solver_support::{Error, Result};

use super::tokens;
use crate::NamedLink;

pub(super) fn comes_next(mut ahead: Input<'_>) -> bool {
    text::eat(&mut ahead, "L") && tokens::starts_with_digit(text::rest(&ahead))
}

pub(super) fn read(input: &mut Input<'_>) -> Result<NamedLink> {
    let from = text::start(input);
    let written = text::run_of(input, |c| c.is_alphanumeric() || c == '_');
    let name = written.replace('_', "");
    let link = NamedLink::all().find(|link| link.name().eq_ignore_ascii_case(&name)).ok_or_else(|| {
        let help =
            format!("names such as L6a1 go up to {} crossings; give a larger link's PD code", NamedLink::MAX_CROSSINGS);
        Error::input(format!("there is no link named `{written:.40}`")).at(from..text::offset(input)).with_help(help)
    })?;
    if text::rest(input).starts_with('{')
        && let Some(reversed) = tokens::entries(input)?.into_iter().find(|entry| entry.value != 0)
    {
        return Err(Error::input("the table has only each link's first orientation")
            .at(reversed.place)
            .with_help("no game depends on it, so leave the braces out; for its invariants give its PD code"));
    }
    Ok(link)
}

impl FromStr for NamedLink {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        text::parse_all(text, read)
    }
}
