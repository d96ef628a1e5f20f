//! What a game calls its players and its moves.

use knot_core::{Choice, Move};
use num_traits::Zero;
use solver_support::text::{self, Input};
use solver_support::{Error, Result};

use super::Role;

/// The words of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Terms {
    /// The game's name, such as `linking`.
    pub name: &'static str,
    /// The Seeker and the Spoiler, as a sentence has them after its first word.
    pub players: [&'static str; 2],
    /// What follows a site's number in a move: for [`Choice::Plus`], and for [`Choice::Minus`].
    pub marks: [&'static str; 2],
    /// What a choice is made at, such as `crossing`.
    pub site: &'static str,
    /// What the players are after, in a sentence or two.
    pub aim: &'static str,
    /// How a move is written, in a sentence or two.
    pub notation: &'static str,
}

impl Terms {
    /// The words of a game whose moves are `3+` and `3-`, at crossings.
    pub const fn new(name: &'static str, players: [&'static str; 2], aim: &'static str) -> Self {
        let notation = "A move is an open crossing and a sign, such as 3+ or 3-. At Pre[a,b,c,d], + puts a-c under.";
        Self { name, players, marks: ["+", "-"], site: "crossing", aim, notation }
    }

    /// The same with other moves.
    #[must_use]
    pub const fn with_moves(self, site: &'static str, marks: [&'static str; 2], notation: &'static str) -> Self {
        Self { site, marks, notation, ..self }
    }

    /// A player's name in a sentence, such as `the Linker`.
    pub fn player(&self, role: Role) -> &'static str {
        self.players[role as usize]
    }

    /// A player's name in JSON and in arguments, such as `linker`.
    pub fn key(&self, role: Role) -> String {
        self.player(role).trim_start_matches("the ").to_lowercase()
    }

    /// The player with this [key](Terms::key), in any letter case.
    pub fn role(&self, key: &str) -> Result<Role> {
        let [seeker, spoiler] = [Role::Seeker, Role::Spoiler].map(|role| self.key(role));
        match key.trim().to_lowercase() {
            key if key == seeker => Ok(Role::Seeker),
            key if key == spoiler => Ok(Role::Spoiler),
            _ => Err(Error::input(format!(
                "the {} game's players are {spoiler} and {seeker}, not `{key:.40}`",
                self.name
            ))),
        }
    }

    /// The mark of a choice.
    pub fn mark(&self, choice: Choice) -> &'static str {
        self.marks[usize::from(choice == Choice::Minus)]
    }

    /// A move as it is typed, such as `3A`. Its `crossing` is the site's number.
    pub fn write(&self, next: &Move) -> String {
        format!("{}{}", next.crossing, self.mark(next.choice))
    }

    /// Reads moves, separated by commas or spaces. Blank text is no moves.
    pub fn read(&self, text: &str) -> Result<Vec<Move>> {
        text::parse_all(text, |input| {
            let mut moves = Vec::new();
            while text::peek(input).is_some() {
                moves.push(self.one_move(input)?);
                text::eat(input, ",");
            }
            Ok(moves)
        })
    }

    fn one_move(&self, input: &mut Input<'_>) -> Result<Move> {
        let ([plus, minus], site, from) = (self.marks, self.site, text::start(input));
        if !text::rest(input).starts_with(|c: char| c.is_ascii_digit()) {
            return Err(text::expected(input, &format!("a move such as `3{plus}` or `3{minus}`")));
        }
        let crossing = text::natural(input)?;
        if crossing.is_zero() {
            return Err(Error::input(format!("there is no {site} 0: they count from 1")).at(from..text::offset(input)));
        }
        if text::eat(input, plus) {
            Ok(Move { crossing, choice: Choice::Plus })
        } else if text::eat(input, minus) || minus == "-" && text::eat_minus(input) {
            Ok(Move { crossing, choice: Choice::Minus })
        } else {
            Err(text::expected(input, &format!("`{plus}` or `{minus}` after the {site}'s number")))
        }
    }
}
