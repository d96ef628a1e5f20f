//! Cooling a game, which taxes each move, and heating one, which pays for each.

use solver_support::{Error, Result};

use crate::games::{Id, Operation, Options};
use crate::simple::Simple;
use crate::thermograph::Thermographs;
use crate::{Dyadic, Games, Value};

impl Games {
    /// The game cooled by `tax`, which must be above -1. Past the game's temperature that is its mean.
    ///
    /// ```
    /// let mut games = partizan::Games::new(&Default::default());
    /// let switch = games.parse("{2|-1}")?.value().clone();
    /// let cooled = games.cool(&switch, &"3/2".parse()?)?;
    /// assert_eq!(games.text(&cooled)?, "1/2*");
    /// # Ok::<(), partizan::Error>(())
    /// ```
    pub fn cool(&mut self, game: &Value, tax: &Dyadic) -> Result<Value> {
        if *tax <= Dyadic::from(-1) {
            return Err(Error::input("a game is cooled by a number above -1, the temperature of an integer"));
        }
        if tax.is_zero() {
            return self.id(game).map(|_| game.clone());
        }
        let (id, payment) = (self.id(game)?, self.simple_id(&Simple::number(-tax.clone())));
        self.cooled(id, tax, payment, &mut Thermographs::new(self)).map(|id| self.value(id))
    }

    /// The canonical form heated by `payment`, which may be any game. A number stays as it is.
    pub fn heat(&mut self, game: &Value, payment: &Value) -> Result<Value> {
        let (id, payment) = (self.id(game)?, self.id(payment)?);
        self.heated(id, payment).map(|id| self.value(id))
    }

    /// `payment` is the negative of `tax`.
    fn cooled(&mut self, id: Id, tax: &Dyadic, payment: Id, thermographs: &mut Thermographs) -> Result<Id> {
        self.once((Operation::Cool, id, payment), |games| {
            let walls = thermographs.of(id, games)?;
            if *tax > walls.temperature {
                return Ok(games.simple_id(&Simple::number(walls.mean().clone())));
            }
            let options = games.map_options(id, |games, option| games.cooled(option, tax, payment, thermographs))?;
            games.paying(options, payment)
        })
    }

    fn heated(&mut self, id: Id, payment: Id) -> Result<Id> {
        if self.is_number(id) {
            return Ok(id);
        }
        self.once((Operation::Heat, id, payment), |games| {
            let options = games.map_options(id, |games, option| games.heated(option, payment))?;
            games.paying(options, payment)
        })
    }

    /// The game in which whoever moves to one of these options is paid.
    fn paying(&mut self, mut options: Options, payment: Id) -> Result<Id> {
        for (side, payment) in options.iter_mut().zip([payment, self.negative(payment)?]) {
            for option in side {
                *option = self.sum(*option, payment)?;
            }
        }
        self.simplify(options)
    }
}
