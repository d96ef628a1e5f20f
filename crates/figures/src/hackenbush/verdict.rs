//! What a figure can say of its game: the values, the winner and the winning cuts.

use std::collections::HashSet;

use partizan::{Games, Outcome, Picture, Player, Position};
use solver_support::{Budget, Context, Error, Limit, Result};

/// The most characters of a value that a figure shows.
const MAX_VALUE_WIDTH: usize = 48;

pub(super) struct Verdict {
    /// Each picture's value, if there are several.
    pub(super) values: Vec<String>,
    /// The sum's value, and who wins.
    pub(super) caption: String,
    /// The player, the index of the picture, and the edge as text.
    cuts: HashSet<(Player, usize, String)>,
}

impl Verdict {
    pub(super) fn find(pictures: &[Picture], with_cuts: bool, budget: &Budget) -> Result<Self> {
        let games = &mut Games::new(budget);
        let texts: Vec<_> = pictures.iter().map(Picture::to_string).chain(["0".to_owned()]).collect();
        let position = Position::parse_in(&texts.join(" + "), &Context::new(budget), games)?;
        let found = partizan::evaluate(&position, if with_cuts { usize::MAX } else { 0 }, games)?;
        if with_cuts && found.truncated {
            return Err(Error::limit(Limit::Effort, "the picture is too large to find all its winning cuts"));
        }
        let winner = match found.outcome {
            Outcome::L => "Left wins",
            Outcome::R => "Right wins",
            Outcome::N => "the first player wins",
            Outcome::P => "the second player wins",
        };
        let each = [(Player::Left, found.left_moves), (Player::Right, found.right_moves)].into_iter();
        let cuts = each.flat_map(|(player, moves)| {
            moves.into_iter().filter_map(move |next| Some((player, next.summand, next.cut?)))
        });
        let value = |picture: &Picture| picture.value(games).and_then(|value| games.text(&value)).map(shortened);
        Ok(Self {
            values: pictures.iter().filter(|_| pictures.len() > 1).map(value).collect::<Result<_>>()?,
            caption: format!("Value {}: {winner}", shortened(found.value)),
            cuts: cuts.collect(),
        })
    }

    /// The initials of the players who win by cutting this edge of a picture.
    pub(super) fn winners(&self, picture: usize, edge: partizan::Edge) -> String {
        let wins = |&(player, _): &(Player, char)| self.cuts.contains(&(player, picture, edge.to_string()));
        [(Player::Left, 'L'), (Player::Right, 'R')].into_iter().filter(wins).map(|(_, initial)| initial).collect()
    }
}

fn shortened(value: String) -> String {
    value.char_indices().nth(MAX_VALUE_WIDTH).map_or_else(|| value.clone(), |(end, _)| format!("{}...", &value[..end]))
}
