//! A few numbers for each game that settle most comparisons at once.
//!
//! Fix some small games X, the probes, and call the multiples of 1/128 ticks. A game's gauge has, for each probe, the
//! least tick that G + X is at most, and the greatest that it is at least. These only rise as G does, so if G's is ever
//! above H's, then G ≤ H is false. If some tick has G + X ≤ x ≤ H + X, it is true.
//!
//! They follow from the options' gauges. When G + X isn't a number, it is at most x unless some Left option is at least
//! x. That rule holds too when G + X is a number and G isn't: X isn't either, so each player has a move in it that loses
//! no more than an infinitesimal, and no other number lies between the options.

use num_traits::ToPrimitive;

use crate::dyadic::Dyadic;
use crate::simple::Simple;

/// A tick is 2 to the minus this.
const PLACES: u32 = 7;

const ONE: i16 = 1 << PLACES;

/// Numbers past this many ticks have no gauge, so that adding a probe can't overflow.
const MAX_TICKS: i16 = 240 * ONE;

/// An option of a probe: the index of an earlier probe, and the ticks added to it.
type Step = (usize, i16);

/// Left's options and Right's. The first probe is 0, and no other is a number.
const PROBES: [[&[Step]; 2]; LANES] = [
    [&[], &[]],
    [&[(0, 0)], &[(0, 0)]],                      // *
    [&[(0, 0)], &[(1, 0)]],                      // ^
    [&[(1, 0)], &[(0, 0)]],                      // v
    [&[(0, 0), (1, 0)], &[(0, 0)]],              // ^*
    [&[(0, 0)], &[(0, 0), (1, 0)]],              // v*
    [&[(0, ONE / 4)], &[(0, -ONE / 4)]],         // +-1/4
    [&[(0, ONE / 2)], &[(0, -ONE / 2)]],         // +-1/2
    [&[(0, ONE)], &[(0, -ONE)]],                 // +-1
    [&[(0, 3 * ONE / 2)], &[(0, -3 * ONE / 2)]], // +-3/2
    [&[(1, ONE / 2)], &[(1, -ONE / 2)]],         // +-1/2 + *
    [&[(1, ONE)], &[(1, -ONE)]],                 // +-1 + *
    [&[(7, ONE)], &[(7, -ONE)]],                 // +-1 +-1/2
    [&[(8, 3 * ONE / 2)], &[(8, -3 * ONE / 2)]], // +-3/2 +-1
    [&[(0, 0)], &[(8, -2 * ONE)]],               // {0||-1|-3}
    [&[(8, 2 * ONE)], &[(0, 0)]],                // {3|1||0}
];

const LANES: usize = 16;

/// Beside any probe, more ups than this or a larger nimber make no difference to a gauge.
const MOST_UPS_OR_NIMBER: u8 = 4;

/// The bounds of a game beside each probe, in ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Gauge {
    ceilings: [i16; LANES],
    floors: [i16; LANES],
}

/// What a game's options say of it.
pub(super) enum Verdict {
    /// It is this many ticks.
    Number(i16),
    /// It is no number, and has this gauge.
    Other(Gauge),
    /// It is a number between two ticks, or else has this gauge.
    Either(Gauge),
}

impl Gauge {
    /// Stands for the gauge of a game that leads to a number out of range. It settles nothing.
    pub(super) const UNKNOWN: Self = Self { ceilings: [i16::MAX; LANES], floors: [i16::MIN; LANES] };

    /// The bounds that no options give.
    const OPEN: Self = Self { ceilings: [i16::MIN; LANES], floors: [i16::MAX; LANES] };

    pub(super) fn is_known(&self) -> bool {
        self.ceilings[0] != i16::MAX
    }

    pub(super) fn of_simple(simple: &Simple) -> Self {
        let ticks =
            |number: &Dyadic| number.floor_at(PLACES.into()).to_i16().filter(|x| x.unsigned_abs() <= MAX_TICKS as u16);
        let Some(floor) = ticks(&simple.number) else { return Self::UNKNOWN };
        if simple.is_number() || simple.number.places() > PLACES.into() {
            // An infinitesimal can't carry a number that is between two ticks past either.
            let mut bounds = Self::OPEN;
            (bounds.ceilings[0], bounds.floors[0]) = (floor + i16::from(simple.number.places() > PLACES.into()), floor);
            return bounds.with_moves_in_probes();
        }
        let most = MOST_UPS_OR_NIMBER;
        let small = Simple {
            number: simple.number.clone(),
            ups: simple.ups.clamp(-i128::from(most), most.into()),
            nimber: simple.nimber.min(most.into()),
        };
        let [left, right] = crate::Player::BOTH
            .map(|player| small.options(player).map(|option| Self::of_simple(&option)).collect::<Vec<_>>());
        Self::of_options(&left, &right).expect("the options are in range").with_moves_in_probes()
    }

    /// What the gauges of a game's options say.
    #[inline]
    pub(super) fn judge<'a>(
        left: impl IntoIterator<Item = &'a Self>,
        right: impl IntoIterator<Item = &'a Self>,
    ) -> Verdict {
        let Some(bounds) = Self::of_options(left, right) else { return Verdict::Either(Self::UNKNOWN) };
        let (least, most) = (bounds.ceilings[0], bounds.floors[0]);
        match i32::from(least) - i32::from(most) {
            ..=0 => Verdict::Number(simplest(least, most)),
            1 => Verdict::Either(bounds.with_moves_in_probes()),
            _ => Verdict::Other(bounds.with_moves_in_probes()),
        }
    }

    /// The bounds that the moves in the game itself give, if all their gauges are known.
    #[inline]
    fn of_options<'a>(
        left: impl IntoIterator<Item = &'a Self>,
        right: impl IntoIterator<Item = &'a Self>,
    ) -> Option<Self> {
        let mut bounds = Self::OPEN;
        for option in left {
            option.is_known().then_some(())?;
            bounds.ceilings = std::array::from_fn(|lane| bounds.ceilings[lane].max(option.floors[lane] + 1));
        }
        for option in right {
            option.is_known().then_some(())?;
            bounds.floors = std::array::from_fn(|lane| bounds.floors[lane].min(option.ceilings[lane] - 1));
        }
        Some(bounds)
    }

    fn with_moves_in_probes(mut self) -> Self {
        for (lane, [left, right]) in PROBES.iter().enumerate() {
            for &(probe, ticks) in *left {
                self.ceilings[lane] = self.ceilings[lane].max(self.floors[probe] + ticks + 1);
            }
            for &(probe, ticks) in *right {
                self.floors[lane] = self.floors[lane].min(self.ceilings[probe] + ticks - 1);
            }
        }
        self
    }

    /// Whether this game is at most the other, if the gauges show it.
    #[inline]
    pub(super) fn is_at_most(&self, other: &Self) -> Option<bool> {
        // With no early exit, these loops become a few vector instructions.
        let (mut is_above, mut is_below) = (false, false);
        for lane in 0..LANES {
            is_above |= (self.ceilings[lane] > other.ceilings[lane]) | (self.floors[lane] > other.floors[lane]);
        }
        if is_above {
            return (self.is_known() && other.is_known()).then_some(false);
        }
        for lane in 0..LANES {
            is_below |= self.ceilings[lane] <= other.floors[lane];
        }
        is_below.then_some(true)
    }

    /// A number that never falls as the game rises, among games with known gauges.
    pub(super) fn height(&self) -> i32 {
        self.ceilings.iter().chain(&self.floors).map(|&ticks| i32::from(ticks)).sum()
    }
}

/// The number that is this many ticks.
pub(super) fn number(ticks: i16) -> Dyadic {
    Dyadic::reduced(ticks, PLACES.into())
}

/// The first born of the ticks from `least` to `most`.
fn simplest(least: i16, most: i16) -> i16 {
    if most < 0 {
        return -simplest(-most, least.saturating_neg());
    }
    let rounded_up = |places: u32| (least.max(0) as u16).next_multiple_of(1 << (PLACES - places)) as i16;
    (0..PLACES).map(rounded_up).find(|&ticks| ticks <= most).unwrap_or(least)
}
