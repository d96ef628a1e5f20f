//! The table of the rulesets that the notation names.

use solver_support::text::{self, Input};
use solver_support::{Context, Result};

use crate::Board;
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

impl Board {
    /// Reads a sum or difference of boards, without valuing them. Gives `None` if the text doesn't start with a board.
    pub fn parse_sum_in(text: &str, context: &Context) -> Result<Option<Vec<Self>>> {
        text::parse_in(text, context, |input| {
            let mut boards = Vec::new();
            loop {
                let (has_plus, is_negative) = (text::eat(input, "+"), text::eat_minus(input));
                if !(boards.is_empty() || has_plus || is_negative) {
                    return Ok(Some(boards));
                }
                let mut before = *input;
                match parse(input)?.and_then(|named| if is_negative { named.negative() } else { named }.board()) {
                    Some(board) => {
                        text::reserve(input, board.rows.iter().map(|row| 32 + size_of_val(&row[..]) as u64).sum())?;
                        boards.push(board);
                    }
                    None if boards.is_empty() => {
                        text::run_of(input, |_| true);
                        return Ok(None);
                    }
                    None => {
                        return Err(text::expected(&mut before, "another board, since boards are drawn on their own"));
                    }
                }
            }
        })
    }
}
