//! Thermographs, in exact numbers.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use serde::Serialize;
use solver_support::Result;

use crate::games::{Id, Loan};
use crate::{Dyadic, Games, Value};

/// A game's stops as it is cooled. Two walls rise from its stops, meet at its temperature, and go on as a mast at its mean.
///
/// ```
/// let mut games = partizan::Games::new(&Default::default());
/// let game = games.parse("{3||2|1}")?.value().clone();
/// let thermograph = games.thermograph(&game)?;
/// assert_eq!([thermograph.mean, thermograph.temperature].map(|number| number.to_string()), ["9/4", "3/4"]);
/// assert_eq!(thermograph.right.len(), 3); // it stands upright until 1/2, and then leans
/// # Ok::<(), partizan::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Thermograph {
    /// Where the walls meet. That of an integer is -1, and that of m/2^k in lowest terms is -1/2^k.
    pub temperature: Dyadic,
    /// Where the mast stands.
    pub mean: Dyadic,
    /// The corners of Left's wall, from temperature 0 up to the foot of the mast.
    pub left: Vec<Corner>,
    /// The same for Right's.
    pub right: Vec<Corner>,
}

/// A point of a thermograph. Straight lines join a wall's corners.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Corner {
    /// The tax on each move.
    pub temperature: Dyadic,
    /// The stop under that tax.
    pub value: Dyadic,
}

/// A straight part of a [`Wall`], which lasts until the next starts.
#[derive(Clone)]
struct Stretch {
    from: Dyadic,
    score: Dyadic,
    /// Whether the score falls as fast as the temperature rises. Otherwise it is level.
    falls: bool,
}

/// What the player who starts scores, at each temperature from 0. Right's score is the negative of the stop.
#[derive(Clone, Default)]
struct Wall(Vec<Stretch>);

impl Wall {
    /// The part of the wall that starts at this temperature.
    fn at(&self, temperature: &Dyadic) -> Stretch {
        let Stretch { from, score, falls } = &self.0[self.0.partition_point(|part| part.from <= *temperature) - 1];
        let score = if *falls { score - &(temperature - from) } else { score.clone() };
        Stretch { from: temperature.clone(), score, falls: *falls }
    }

    /// Goes on with a stretch, unless that is no corner.
    fn push(&mut self, next: Stretch) {
        if self.0.last().is_none_or(|last| last.falls != next.falls) {
            self.0.push(next);
        }
    }

    /// What a player scores by paying the tax to move to a game where the opponent has this wall.
    fn before_move(&self) -> Self {
        let turned = |Stretch { from, score, falls }: &Stretch| Stretch {
            from: from.clone(),
            score: -(score + from),
            falls: !falls,
        };
        Self(self.0.iter().map(turned).collect())
    }

    /// The two walls from each temperature at which either has a corner, with the next such temperature.
    fn beside(&self, other: &Self) -> Vec<([Stretch; 2], Option<Dyadic>)> {
        let mut corners: Vec<_> = self.0.iter().chain(&other.0).map(|part| &part.from).collect();
        corners.sort();
        corners.dedup();
        let ends = corners.iter().skip(1).map(|&end| Some(end.clone())).chain([None]);
        corners.iter().map(|from| [self.at(from), other.at(from)]).zip(ends).collect()
    }

    /// The better of two scores at each temperature.
    fn best(&self, other: &Self) -> Self {
        let mut best = Self::default();
        for (mut both, end) in self.beside(other) {
            both.sort_by(|a, b| a.score.cmp(&b.score).then(b.falls.cmp(&a.falls)));
            let [low, high] = both;
            let crossing = &high.from + &(&high.score - &low.score);
            let is_overtaken = high.falls && !low.falls && end.is_none_or(|end| crossing < end);
            best.push(high);
            if is_overtaken {
                best.push(Stretch { from: crossing, ..low });
            }
        }
        best
    }

    /// The least temperature at which moving first gains nothing, given the two players' best moves.
    fn meeting(&self, other: &Self) -> Dyadic {
        let met = |([a, b], end): ([Stretch; 2], Option<Dyadic>)| {
            let gap = &a.score + &b.score;
            let rise = if a.falls && b.falls { gap.half() } else { gap };
            let meeting = &a.from + &rise;
            (rise.is_zero() || (a.falls || b.falls) && end.is_none_or(|end| meeting <= end)).then_some(meeting)
        };
        self.beside(other).into_iter().find_map(met).expect("above every option's temperature both scores fall")
    }

    /// The wall up to a temperature, and level from there.
    fn with_mast(mut self, temperature: &Dyadic) -> Self {
        let mast = Stretch { falls: false, ..self.at(temperature) };
        self.0.retain(|part| part.from < *temperature);
        self.push(mast);
        self
    }

    fn words(&self) -> usize {
        self.0.iter().map(|part| part.from.words() + part.score.words()).sum()
    }
}

/// A thermograph as it is worked on.
pub(crate) struct Walls {
    pub(crate) temperature: Dyadic,
    sides: [Wall; 2],
}

impl Walls {
    pub(crate) fn mean(&self) -> &Dyadic {
        &self.sides[0].0.last().expect("a wall has a mast").score
    }
}

/// The thermographs of the games met so far.
pub(crate) struct Thermographs {
    known: FxHashMap<Id, Rc<Walls>>,
    memory: Loan,
}

impl Thermographs {
    pub(crate) fn new(games: &Games) -> Self {
        Self { known: FxHashMap::default(), memory: games.loan() }
    }

    pub(crate) fn of(&mut self, id: Id, games: &mut Games) -> Result<Rc<Walls>> {
        /// The share of a stretch and of the allocator's overhead that falls to one word of its numbers.
        const BYTES_PER_WORD: usize = 64;
        if let Some(known) = self.known.get(&id) {
            return Ok(known.clone());
        }
        let walls = match games.simple(id) {
            Some(simple) => {
                let mast = |score| Wall(vec![Stretch { from: Dyadic::default(), score, falls: false }]);
                let temperature = Dyadic::reduced(if simple.is_number() { -1 } else { 0 }, simple.number.places());
                Walls { temperature, sides: [simple.number.clone(), -simple.number.clone()].map(mast) }
            }
            None => games.deeper(|games| self.by_options(id, games))?,
        };
        let words: usize = walls.sides.iter().map(Wall::words).sum();
        games.lend(&mut self.memory, 2 * size_of::<Walls>() + BYTES_PER_WORD * words)?;
        Ok(self.known.entry(id).or_insert(Rc::new(walls)).clone())
    }

    fn by_options(&mut self, id: Id, games: &mut Games) -> Result<Walls> {
        /// Big integers are slow beside a step of search.
        const STEPS_PER_WORD: usize = 8;
        let mut scaffolds = [Wall::default(), Wall::default()];
        for ((side, scaffold), options) in scaffolds.iter_mut().enumerate().zip(games.options_of(id)?) {
            for option in options {
                let wall = self.of(option, games)?.sides[1 - side].before_move();
                games.spend(STEPS_PER_WORD * (wall.words() + scaffold.words()))?;
                *scaffold = if scaffold.0.is_empty() { wall } else { scaffold.best(&wall) };
            }
        }
        let temperature = scaffolds[0].meeting(&scaffolds[1]);
        Ok(Walls { sides: scaffolds.map(|scaffold| scaffold.with_mast(&temperature)), temperature })
    }
}

impl Games {
    /// The game's temperature and mean, and its stops at each temperature from 0.
    pub fn thermograph(&mut self, game: &Value) -> Result<Thermograph> {
        let id = self.id(game)?;
        let walls = Thermographs::new(self).of(id, self)?;
        let (temperature, mean) = (walls.temperature.clone(), walls.mean().clone());
        let foot = Corner { temperature: temperature.clone().max(Dyadic::default()), value: mean.clone() };
        let [left, right] = [0, 1].map(|side| {
            let corner = |part: &Stretch| Corner {
                temperature: part.from.clone(),
                value: if side == 0 { part.score.clone() } else { -part.score.clone() },
            };
            let below_mast = walls.sides[side].0.iter().filter(|part| part.from < temperature);
            below_mast.map(corner).chain([foot.clone()]).collect()
        });
        Ok(Thermograph { temperature, mean, left, right })
    }
}

impl Thermograph {
    /// The number at which play stops when Left starts.
    pub fn left_stop(&self) -> &Dyadic {
        &self.left[0].value
    }

    /// The number at which play stops when Right starts.
    pub fn right_stop(&self) -> &Dyadic {
        &self.right[0].value
    }

    /// Where to draw a corner: its value less the mean, and its temperature, each as a share of the game's temperature.
    /// Those are between -1 and 1, however large or fine the numbers are.
    pub fn place(&self, corner: &Corner) -> [f64; 2] {
        if self.temperature <= Dyadic::default() {
            return [0.0; 2];
        }
        [&(&corner.value - &self.mean), &corner.temperature].map(|length| length.share_of(&self.temperature))
    }
}
