//! Reading cooling, heating, and CGSuite's names for infinitesimals.

use solver_support::text::{self, Input};
use solver_support::{Error, Result};

use super::{Reader, leading_number, nimber};
use crate::Value;
use crate::dyadic::{Dyadic, number};
use crate::simple::Simple;

impl Reader<'_> {
    /// The value of `cool(G;t)`, `heat(G;T)` or a name such as `2Tiny(1)` or `^[3]*`, if one comes next.
    pub(super) fn operation(&mut self, input: &mut Input<'_>) -> Result<Option<Value>> {
        if text::eat(input, "cool") {
            return self.in_parentheses(input, Self::cooled).map(Some);
        }
        if text::eat(input, "heat") {
            return self.in_parentheses(input, Self::heated).map(Some);
        }
        let mut ahead = *input;
        let number = leading_number(&mut ahead)?;
        let Some(small) = self.named_infinitesimal(&mut ahead)? else { return Ok(None) };
        *input = ahead;
        self.games.add(&small, &Simple { number, ups: 0, nimber: nimber(input)? }.into()).map(Some)
    }

    fn in_parentheses(
        &mut self,
        input: &mut Input<'_>,
        read: fn(&mut Self, &mut Input<'_>) -> Result<Value>,
    ) -> Result<Value> {
        text::expect(input, "(")?;
        let value = text::nested(input, |input| read(self, input))?;
        text::expect(input, ")").map(|()| value)
    }

    /// The game to cool or heat, and the mark after it.
    fn first_of_two(&mut self, input: &mut Input<'_>) -> Result<Value> {
        let game = self.option(input)?;
        if text::eat(input, ";") || text::eat(input, ",") {
            return Ok(game);
        }
        Err(text::expected(input, "`;` and a temperature, as in `cool({2|0};1/2)`"))
    }

    fn cooled(&mut self, input: &mut Input<'_>) -> Result<Value> {
        let game = self.first_of_two(input)?;
        let (from, tax) = (text::start(input), self.option(input)?);
        let span = from..text::offset(input);
        let tax = tax.as_number().filter(|&tax| *tax > Dyadic::from(-1));
        self.games.cool(&game, tax.ok_or_else(|| Error::input("a temperature must be a number above -1").at(span))?)
    }

    fn heated(&mut self, input: &mut Input<'_>) -> Result<Value> {
        let (game, payment) = (self.first_of_two(input)?, self.option(input)?);
        self.games.heat(&game, &payment)
    }

    fn named_infinitesimal(&mut self, input: &mut Input<'_>) -> Result<Option<Value>> {
        // A name must touch its number.
        if text::skip_space(input) {
            return Ok(None);
        }
        let is_tiny = text::eat(input, "tiny");
        let (is_positive, positive) = if is_tiny || text::eat(input, "miny") {
            let of = self.in_parentheses(input, Self::option)?;
            (is_tiny, self.games.tiny(&of)?)
        } else {
            let is_up = match text::run_of(input, |c| "^↑v↓".contains(c)) {
                "^" | "↑" => true,
                "v" | "↓" => false,
                _ => return Ok(None),
            };
            let Some(power) = self.power(input)? else { return Ok(None) };
            (is_up, power)
        };
        Ok(Some(if is_positive { positive } else { self.games.negate(&positive)? }))
    }

    /// The `[n]` or `<n>` that touches an up.
    fn power(&mut self, input: &mut Input<'_>) -> Result<Option<Value>> {
        if !text::rest(input).starts_with(['[', '<']) {
            return Ok(None);
        }
        let is_sum = text::eat(input, "[") || !text::eat(input, "<");
        let (from, power) = (text::start(input), number(input)?);
        let span = from..text::offset(input);
        text::expect(input, if is_sum { "]" } else { ">" })?;
        match is_sum {
            true if power.is_negative() => Err(Error::input("a count of powers of up can't be negative").at(span)),
            true => self.games.powers_of_up_to(power).map(Some),
            false if power.places() > 0 || power < Dyadic::from(1) => {
                Err(Error::input("a power of up must be a whole number from 1").at(span))
            }
            false => self.games.power_of_up(&power).map(Some),
        }
    }
}
