//! The table of the rulesets that the notation names.

use solver_support::Result;
use solver_support::text::{self, Input};

use crate::boards::{Amazons, Clobber, Domineering, Toads, Toppling};
use crate::named::NamedPosition;
use crate::own_game::OwnGame;

/// Reads what stands between the parentheses of `name(…)`.
type Read = fn(&mut Input<'_>) -> Result<NamedPosition>;

const RULESETS: &[(&str, Read)] = &[
    ("amazons", |input| Amazons::parse(input).map(NamedPosition::new)),
    ("clobber", |input| Clobber::parse(input).map(NamedPosition::new)),
    ("domineering", |input| Domineering::parse(input).map(NamedPosition::new)),
    ("game", |input| OwnGame::parse(input).map(NamedPosition::new)),
    ("toads", |input| Toads::parse(input).map(NamedPosition::new)),
    ("toadsandfrogs", |input| Toads::parse(input).map(NamedPosition::new)),
    ("toppling", |input| Toppling::parse(input).map(NamedPosition::new)),
    ("topplingdominoes", |input| Toppling::parse(input).map(NamedPosition::new)),
];

/// A position such as `toads(TT.FF)`, if a ruleset's name comes next.
pub(crate) fn parse(input: &mut Input<'_>) -> Result<Option<NamedPosition>> {
    let mut ahead = *input;
    text::skip_space(&mut ahead);
    let word = text::run_of(&mut ahead, char::is_alphabetic);
    let Some((_, read)) = RULESETS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)) else { return Ok(None) };
    *input = ahead;
    text::expect(input, "(")?;
    let position = read(input)?;
    text::expect(input, ")").map(|()| Some(position))
}
