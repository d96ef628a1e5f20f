//! Moves as a player types them: a summand's number, and then what to do there.

use solver_support::text::{self, Input, MINUS_SIGNS};
use solver_support::{Budget, Context, Error, Result};

use super::{Contest, Turn};
use crate::term::{Remains, Shape};
use crate::{Colour, Picture, Position};

impl Contest {
    /// Reads a legal move: a summand's number from 1, and then the edge to cut (`2 0-1` or `2 0-1:B`), the option to
    /// move to (`2 1/2` or `2 to 1/2`), the cells of a board (`2 a1-a2`), or a move as [`impartial::Game::read_move`] has it.
    ///
    /// An edge needs no number if only one picture has it, nor does a lone summand's move that starts with no digit.
    pub fn read_move(&mut self, text: &str, budget: &Budget) -> Result<Turn> {
        self.games.set_budget(budget);
        let (summand, remains) = text::parse_all(text, |input| {
            text::eat(input, "cut");
            let mut ahead = *input;
            if text::natural(&mut ahead).is_ok() && text::rest(&ahead).starts_with(MINUS_SIGNS) {
                return self.cut(None, input);
            }
            let summand = self.summand_number(input)?;
            match &*self.now.terms[summand].shape {
                Shape::Picture(_) => self.cut(Some(summand), input),
                Shape::Impartial(game) => {
                    let (from, rest) = (text::start(input), text::run_of(input, |_| true));
                    // Its own help would number the summand as if it stood alone.
                    let in_place = |error: Error| Error::new(error.kind(), error.to_string()).at(from..text.len());
                    let turn = game.read_move(&format!("1 {rest}")).map_err(in_place)?;
                    Ok((summand, Remains::Impartial(turn.to)))
                }
                Shape::Named(position) => Ok((summand, Remains::Named(position.read_move(self.mover, input)?))),
                _ => Ok((summand, self.option(summand, input)?)),
            }
        })?;
        self.turn(summand, remains)
    }

    fn summand_number(&self, input: &mut Input<'_>) -> Result<usize> {
        let (from, count) = (text::start(input), self.now.terms.len());
        if !text::peek(input).is_some_and(|next| next.is_ascii_digit()) {
            return if count == 1 {
                Ok(0)
            } else {
                Err(text::expected(input, "a summand's number, and then the move"))
            };
        }
        let number = usize::try_from(text::natural(input)?).ok().filter(|number| (1..=count).contains(number));
        let span = from..text::offset(input);
        // Otherwise `1*` would be a move to `*` in the first summand.
        if !text::skip_space(input) && !text::eat(input, ":") {
            return Err(text::expected(input, "a space and the move, after the summand's number"));
        }
        let missing = || Error::input(format!("the summands are numbered from 1 to {count}")).at(span);
        Ok(number.ok_or_else(missing)? - 1)
    }

    /// An edge of this summand, or of any.
    fn cut(&self, summand: Option<usize>, input: &mut Input<'_>) -> Result<(usize, Remains)> {
        text::eat(input, "cut");
        let from = text::start(input);
        let (ends, colour) = Picture::parse_cut(input)?;
        let mut found: Vec<(usize, usize, Colour)> = Vec::new();
        for (index, picture) in self.now.pictures().enumerate().filter(|&(at, _)| summand.is_none_or(|only| only == at))
        {
            let edges = picture.map_or(&[][..], Picture::edges).iter().enumerate().filter(|(_, edge)| {
                (edge.ends == ends || edge.ends == [ends[1], ends[0]]) && colour.is_none_or(|only| only == edge.colour)
            });
            found.extend(edges.map(|(place, edge)| (index, place, edge.colour)));
        }
        let exists = !found.is_empty();
        found.retain(|(.., colour)| colour.is_cut_by(self.mover));
        let complaint = match found[..] {
            [] if exists => format!("{:?} may not cut it: Left cuts blue, Right red, and either green", self.mover),
            [] => "there is no such edge".to_owned(),
            [(index, ..), .., (last, ..)] if index != last => {
                format!(
                    "several pictures have this edge: put a number first, as in `{} {}-{}`",
                    index + 1,
                    ends[0],
                    ends[1]
                )
            }
            [(.., colour), ..] if found.iter().any(|other| other.2 != colour) => {
                format!("there are edges of two colours here: name one, as in `{}-{}:{colour}`", ends[0], ends[1])
            }
            [(index, place, _), ..] => return Ok((index, Remains::Cut(place))),
        };
        Err(Error::input(complaint).at(from..text::offset(input)))
    }

    /// One of the mover's options in a number, up, nimber or braces.
    fn option(&mut self, summand: usize, input: &mut Input<'_>) -> Result<Remains> {
        text::eat(input, "to");
        let (from, typed) = (text::start(input), text::run_of(input, |_| true));
        let span = from..text::offset(input);
        let context = if self.opens_files { Context::default() } else { Context::new(self.games.budget()) };
        let wanted = Position::parse_in(typed, &context, &mut self.games)
            .map_err(|error| error.at(span.clone()))?
            .value()
            .clone();
        let term = &self.now.terms[summand];
        let is_option = match (&*term.shape, wanted.as_simple()) {
            // A nimber may have too many options to go through.
            (Shape::Simple(from), to) if from.ups == 0 && from.nimber > 0 => {
                to.is_some_and(|to| to.number == from.number && to.ups == 0 && to.nimber < from.nimber)
            }
            _ => term.moves(self.mover).any(|option| matches!(option, Remains::Value(value) if value == wanted)),
        };
        if is_option {
            return Ok(Remains::Value(wanted));
        }
        Err(Error::input(format!("{:?} has no such move in {:.60}", self.mover, term.text(&mut self.games)?)).at(span))
    }
}
