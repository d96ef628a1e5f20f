//! The elements of V, read from the generated table.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign};
use std::str::FromStr;

use num_bigint::BigUint;
use serde::{Serialize, Serializer};
use solver_support::{Error, Result};

use crate::generated::{CLASSES, PER_PARITY, PROBES, SUMS};
use crate::signature::{Moves, ProbeSets, Signature};
use crate::{Game, Outcome, Parity, Player};

/// A line of the generated table.
pub(crate) struct Row {
    pub(crate) name: &'static str,
    pub(crate) x: u8,
    pub(crate) y: u8,
    /// The signature beside the probes.
    pub(crate) wins_second: ProbeSets,
    /// The rows of the smallest representative's options.
    pub(crate) options: &'static [u8],
}

/// An element of V: the games of one parity that have the same outcome beside every game.
///
/// The even classes `e0` to `e18` are in the order of their [representatives](Class::representative), and `oi` is
/// `ei + *`. Classes compare in the order `e0`, …, `e18`, `o0`, …, `o18`.
///
/// ```
/// use monoid_v::Class;
///
/// let class: Class = "e2".parse()?;
/// assert_eq!((class.x(), class.y()), (0, 2));
/// assert_eq!((class + Class::STAR).to_string(), "o2");
/// # Ok::<(), monoid_v::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Class(u8);

impl Class {
    /// How many classes there are.
    pub const COUNT: usize = 2 * PER_PARITY;
    /// `e0`, the class of the game that the Unknotter has won, and the identity.
    pub const U: Self = Self::new(Parity::Even, 0);
    /// `e1`, the class of the game that the Knotter has won.
    pub const K: Self = Self::new(Parity::Even, 1);
    /// `o0`, the class of `{u}`: one spare move.
    pub const STAR: Self = Self::new(Parity::Odd, 0);

    const fn new(parity: Parity, number: u8) -> Self {
        Self(parity as u8 * PER_PARITY as u8 + number)
    }

    /// Every class, in order.
    pub fn all() -> impl ExactSizeIterator<Item = Self> + DoubleEndedIterator + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The class's place in [`Class::all`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The `i` of `ei` or `oi`.
    fn number(self) -> usize {
        self.index() % PER_PARITY
    }

    fn row(self) -> &'static Row {
        &CLASSES[self.index()]
    }

    pub(crate) fn signature(self) -> Signature {
        Signature { parity: self.parity(), wins_second: self.row().wins_second }
    }

    /// The parity of its games' lengths.
    pub fn parity(self) -> Parity {
        if self.index() < PER_PARITY { Parity::Even } else { Parity::Odd }
    }

    /// Johnson's X: 0 if the Unknotter wins the even projection moving second, 2 if the Knotter wins the odd
    /// projection moving second, else 1.
    pub fn x(self) -> u8 {
        self.row().x
    }

    /// Johnson's Y: 0 if the Unknotter wins the odd projection moving second, 2 if the Knotter wins the even
    /// projection moving second, else 1.
    pub fn y(self) -> u8 {
        self.row().y
    }

    /// Whether it is in Z0, which holds `u` and `*`.
    pub fn is_zero(self) -> bool {
        self.number() == 0
    }

    /// Who wins its games when they are played alone.
    pub fn outcome(self) -> Outcome {
        self.signature().outcome(0)
    }

    /// The smallest impartial game in the class.
    ///
    /// The smaller of two games has fewer nodes in its tree. `u` comes before `k`, and other ties go to the
    /// game whose options, in rising order, come first lexicographically.
    pub fn representative(self) -> Game {
        match self.row().options {
            [] => Game::finished(self.outcome().knotter_first),
            options => Game::of_options(options.iter().map(|&option| Self(option).representative()))
                .expect("a representative's options are short and have one parity"),
        }
    }

    /// The sum of `count` copies; `u` for none.
    #[must_use]
    pub fn times(self, count: u64) -> Self {
        self.times_bits((0..u64::BITS - count.leading_zeros()).map(|bit| (count >> bit) & 1 == 1))
    }

    /// The sum of any number of copies.
    #[must_use]
    pub fn times_big(self, count: &BigUint) -> Self {
        self.times_bits((0..count.bits()).map(|bit| count.bit(bit)))
    }

    /// Doubles and adds, for a count whose bits come lowest first.
    fn times_bits(self, bits: impl DoubleEndedIterator<Item = bool>) -> Self {
        bits.rfold(Self::U, |half, bit| half + half + if bit { self } else { Self::U })
    }

    /// The class of a game in which either player may move to a game of any of these classes.
    ///
    /// # Errors
    ///
    /// If there are no options, or they differ in parity.
    pub fn of_options(options: impl IntoIterator<Item = Self>) -> Result<Self> {
        gather(None, options, Moves::with_option).map(Self::of_moves)
    }

    /// The class of a game in which the players have different options.
    ///
    /// # Errors
    ///
    /// If a player has no option, or any two options differ in parity.
    pub fn of_sides(
        knotter: impl IntoIterator<Item = Self>,
        unknotter: impl IntoIterator<Item = Self>,
    ) -> Result<Self> {
        let moves = gather(None, knotter, |moves, option| moves.with_option_for(Player::Knotter, option))?;
        gather(Some(moves), unknotter, |moves, option| moves.with_option_for(Player::Unknotter, option))
            .map(Self::of_moves)
    }

    fn of_moves(moves: Moves) -> Self {
        let signature = Signature::of_moves(moves, PROBES);
        Self::of_parity(signature.parity)
            .find(|class| class.row().wins_second == signature.wins_second)
            .expect("the derivation proves that V is closed under options")
    }

    pub(crate) fn of_parity(parity: Parity) -> impl Iterator<Item = Self> {
        (0..PER_PARITY as u8).map(move |number| Self::new(parity, number))
    }

    /// The class that Johnson's Theorem 7 gives a rational shadow: the one of this parity in Z0 if `zero`, else
    /// the only one in both X0 and Y2.
    pub fn of_shadow(parity: Parity, zero: bool) -> Self {
        Self::of_parity(parity)
            .find(|class| if zero { class.is_zero() } else { (class.x(), class.y()) == (0, 2) })
            .expect("each parity has one class in Z0 and one in X0 and Y2")
    }
}

/// Adds at least one option to `moves`.
fn gather(
    mut moves: Option<Moves>,
    options: impl IntoIterator<Item = Class>,
    add: impl Fn(Moves, Signature) -> Moves,
) -> Result<Moves> {
    let mut any = false;
    for option in options {
        let so_far = moves.unwrap_or(Moves::none(option.parity()));
        require_parity(so_far.parity, option)?;
        moves = Some(add(so_far, option.signature()));
        any = true;
    }
    moves.filter(|_| any).ok_or_else(no_options)
}

pub(crate) fn require_parity(first: Parity, option: Class) -> Result<()> {
    if option.parity() == first {
        return Ok(());
    }
    let message = format!("options must have the same parity, but an {} one follows an {first} one", option.parity());
    Err(Error::input(message).with_help("adding `*` to an option changes its parity"))
}

pub(crate) fn no_options() -> Error {
    Error::input("a set of options can't be empty").with_help("a game that is over is `u` or `k`")
}

impl Add for Class {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.parity() + other.parity(), SUMS[self.number()][other.number()])
    }
}

impl AddAssign for Class {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sum for Class {
    fn sum<I: Iterator<Item = Self>>(classes: I) -> Self {
        classes.fold(Self::U, Add::add)
    }
}

impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.row().name)
    }
}

impl fmt::Debug for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Class {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Self::all().find(|class| class.row().name.eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
            let last = PER_PARITY - 1;
            Error::input(format!("no class is named `{}`", name.escape_debug()))
                .with_help(format!("the classes are `e0` to `e{last}` and `o0` to `o{last}`"))
        })
    }
}

impl Serialize for Class {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.row().name)
    }
}
