//! Moves as a player types them: a summand's number, and then what to do there.

use solver_support::text::{self, Input};
use solver_support::{Error, Result};

use super::Turn;
use crate::game::Game;

impl Game {
    /// Reads a legal move: a summand's number from 1, and then
    ///
    /// | in | what follows | example |
    /// | --- | --- | --- |
    /// | a heap | the heap or two heaps to leave | `2 4`, `2 3 1` |
    /// | Chomp | the square to take | `1 c2` |
    /// | Chop, Wythoff's game | the two sizes to leave | `1 2x3`, `1 3 5` |
    /// | Welter's game | a coin's square and its new one | `1 7 2` |
    /// | a graph | the position's name | `1 end` |
    /// | anything else | the option as it prints | `1 *2` |
    ///
    /// A move that starts with no digit needs no number if only one summand has moves.
    pub fn read_move(&self, text: &str) -> Result<Turn> {
        text::parse_all(text, |input| {
            let summand = self.summand_number(input)?;
            let (part, from) = (&self.parts[summand], text::start(input));
            let illegal = || {
                let help = match part.options().next() {
                    Some(Ok(to)) => format!("one legal move there is `{}`", Turn::new(self, summand, to)),
                    Some(Err(error)) => return error,
                    None => "it has no moves left".to_owned(),
                };
                Error::input(format!("that is not a move in {:.60}", (**part).to_string())).with_help(help)
            };
            let to = part.read_move(input)?.ok_or_else(|| illegal().at(from..text.len()))?;
            Ok(Turn::new(self, summand, to))
        })
    }

    fn summand_number(&self, input: &mut Input<'_>) -> Result<usize> {
        let from = text::start(input);
        if !text::peek(input).is_some_and(|next| next.is_ascii_digit()) {
            let mut live = (0..self.parts.len()).filter(|&index| self.parts[index].options().next().is_some());
            return match (live.next(), live.next()) {
                (Some(only), None) => Ok(only),
                _ => Err(text::expected(input, "the number of a heap or board, and then the move")),
            };
        }
        let number = usize::try_from(text::natural(input)?).ok().filter(|n| (1..=self.parts.len()).contains(n));
        let number = number.ok_or_else(|| {
            Error::input(format!("the heaps and boards are numbered from 1 to {}", self.parts.len()))
                .at(from..text::offset(input))
                .with_help("a move starts with the number of the one that it is made in")
        })?;
        let _ = text::eat(input, ":") || text::eat(input, ",");
        Ok(number - 1)
    }
}
