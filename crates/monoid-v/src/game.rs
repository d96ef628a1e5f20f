//! Abstract games, and their outcomes by plain minimax.

use std::fmt;
use std::iter::Sum;
use std::ops::Add;
use std::sync::Arc;

use serde::{Serialize, Serializer};
use solver_support::{Budget, Error, Result, json, text};

use crate::{Class, Outcome, Parity, Player};

/// An abstract game: `u`, `k`, a set of options for each player, or a sum of games.
///
/// It prints in the syntax of [`evaluate`](crate::evaluate). Clones share their options. To compare games,
/// compare their [classes](Game::class).
///
/// ```
/// use monoid_v::{Class, Game, Player};
///
/// let switch = Game::of_options([Player::Unknotter, Player::Knotter].map(Game::finished))?;
/// assert_eq!(switch.to_string(), "{u,k}");
/// assert_eq!((switch.clone() + switch).class(), Class::K);
/// # Ok::<(), monoid_v::Error>(())
/// ```
#[derive(Clone)]
pub struct Game {
    /// The summands that still have moves.
    summands: Vec<Arc<Choice>>,
    /// Whether `k` is a summand too.
    knotted: bool,
}

/// A game that isn't over and isn't written as a sum.
struct Choice {
    knotter: Vec<Game>,
    /// `None` when she has the Knotter's options.
    unknotter: Option<Vec<Game>>,
    length: usize,
    class: Class,
}

impl Choice {
    fn options(&self, player: Player) -> &[Game] {
        match (player, &self.unknotter) {
            (Player::Unknotter, Some(options)) => options,
            _ => &self.knotter,
        }
    }
}

impl Game {
    /// The most moves that a set of options, or a game that is played out, may last.
    pub const MAX_LENGTH: usize = text::MAX_NESTING;

    /// The game that `winner` has won: `k` or `u`.
    pub fn finished(winner: Player) -> Self {
        Self { summands: Vec::new(), knotted: winner == Player::Knotter }
    }

    /// `*`, which is `{u}`.
    pub fn star() -> Self {
        Self::forced(Self::finished(Player::Unknotter))
    }

    /// Johnson's `E`, which is `{{{u},{k}}}`: whoever moves in it first lets the other choose its winner.
    pub fn e() -> Self {
        let endings = [Self::star(), Self::forced(Self::finished(Player::Knotter))];
        Self::forced(Self::of_options(endings).expect("both endings are odd"))
    }

    fn forced(option: Self) -> Self {
        Self::of_options([option]).expect("one short option makes a game")
    }

    /// The game in which either player may move to any of `options`.
    ///
    /// # Errors
    ///
    /// If there are no options, they differ in parity, or the game would outlast [`Game::MAX_LENGTH`].
    pub fn of_options(options: impl IntoIterator<Item = Self>) -> Result<Self> {
        Self::of_choice(options.into_iter().collect(), None)
    }

    /// The game in which the players have different options.
    ///
    /// # Errors
    ///
    /// As for [`Game::of_options`], and each player needs an option.
    pub fn of_sides(
        knotter: impl IntoIterator<Item = Self>,
        unknotter: impl IntoIterator<Item = Self>,
    ) -> Result<Self> {
        Self::of_choice(knotter.into_iter().collect(), Some(unknotter.into_iter().collect()))
    }

    fn of_choice(knotter: Vec<Self>, unknotter: Option<Vec<Self>>) -> Result<Self> {
        let hers = unknotter.as_ref().unwrap_or(&knotter);
        let class = Class::of_sides(knotter.iter().map(Self::class), hers.iter().map(Self::class))?;
        let length = 1 + knotter.iter().chain(hers).map(Self::length).fold(0, usize::max);
        require_short(length)?;
        Ok(Self { summands: vec![Arc::new(Choice { knotter, unknotter, length, class })], knotted: false })
    }

    /// The most moves that it can last.
    pub fn length(&self) -> usize {
        self.summands.iter().map(|summand| summand.length).sum()
    }

    /// The parity of the number of moves, which is the same however it is played.
    pub fn parity(&self) -> Parity {
        Parity::of(self.length() as u64)
    }

    /// Who has won, if no move is left.
    pub fn winner(&self) -> Option<Player> {
        self.summands.is_empty().then_some(if self.knotted { Player::Knotter } else { Player::Unknotter })
    }

    /// The games that `player` may move to.
    pub fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        self.summands.iter().enumerate().flat_map(move |(place, summand)| {
            summand.options(player).iter().map(move |option| {
                let summands = [&self.summands[..place], &option.summands, &self.summands[place + 1..]].concat();
                Self { summands, knotted: self.knotted || option.knotted }
            })
        })
    }

    /// Its class, from the table of V.
    pub fn class(&self) -> Class {
        let finished = if self.knotted { Class::K } else { Class::U };
        self.summands.iter().fold(finished, |sum, summand| sum + summand.class)
    }

    /// Who wins, by plain minimax, which takes exponential time and uses nothing of V. [`Class::outcome`] is
    /// the fast way.
    ///
    /// # Errors
    ///
    /// If the game outlasts [`Game::MAX_LENGTH`], or the budget ends.
    pub fn outcome(&self, budget: &Budget) -> Result<Outcome> {
        require_short(self.length())?;
        Ok(Outcome {
            knotter_first: self.minimax(Player::Knotter, budget)?,
            unknotter_first: self.minimax(Player::Unknotter, budget)?,
        })
    }

    fn minimax(&self, mover: Player, budget: &Budget) -> Result<Player> {
        if let Some(winner) = self.winner() {
            return Ok(winner);
        }
        budget.check()?;
        for option in self.options(mover) {
            if option.minimax(mover.opponent(), budget)? == mover {
                return Ok(mover);
            }
        }
        Ok(mover.opponent())
    }
}

fn require_short(length: usize) -> Result<()> {
    if length <= Game::MAX_LENGTH {
        return Ok(());
    }
    Err(Error::at_most("an abstract game may last", Game::MAX_LENGTH, "moves"))
}

impl Add for Game {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        self.summands.extend(other.summands);
        Self { knotted: self.knotted || other.knotted, ..self }
    }
}

impl Sum for Game {
    fn sum<I: Iterator<Item = Self>>(games: I) -> Self {
        games.fold(Self::finished(Player::Unknotter), Add::add)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match (self.summands.is_empty(), self.knotted) {
            (true, false) => "u".to_owned(),
            (true, true) => "k".to_owned(),
            (false, false) => join(&self.summands, "+"),
            (false, true) => format!("k+{}", join(&self.summands, "+")),
        })
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.knotter[..], &self.unknotter) {
            ([only], None) if only.winner() == Some(Player::Unknotter) => f.write_str("*"),
            (options, None) => write!(f, "{{{}}}", join(options, ",")),
            (his, Some(hers)) => write!(f, "{{{}|{}}}", join(his, ","), join(hers, ",")),
        }
    }
}

fn join(items: &[impl fmt::Display], separator: &str) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(separator)
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        json::text(self, serializer)
    }
}
