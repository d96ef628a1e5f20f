//! Comparing games.

use smallvec::SmallVec;
use solver_support::Result;

use super::{Games, Id};
use crate::{Outcome, Relation, Value};

/// The most memory for one thread's comparisons.
const MAX_ORDER_BYTES: u64 = 1 << 28;

/// Gauges judge this many options in less time than it takes to look a comparison up.
const FEW_OPTIONS: usize = 24;

type Pairs = SmallVec<[[Id; 2]; 6]>;

impl Games {
    /// How `a` stands to `b`.
    pub fn compare(&mut self, a: &Value, b: &Value) -> Result<Relation> {
        if let Some((a, b)) = a.as_simple().zip(b.as_simple()) {
            return Ok(a.compare(b));
        }
        let (a, b) = (self.id(a)?, self.id(b)?);
        Ok(match () {
            () if a == b => Relation::Equal,
            () if self.is_at_most(a, b)? => Relation::Less,
            () if self.is_at_most(b, a)? => Relation::Greater,
            () => Relation::Confused,
        })
    }

    /// Who wins.
    pub fn outcome(&mut self, game: &Value) -> Result<Outcome> {
        Ok(self.compare(game, &Value::default())?.outcome())
    }

    #[inline]
    pub(crate) fn is_at_most(&mut self, a: Id, b: Id) -> Result<bool> {
        if a == b {
            return Ok(true);
        }
        self.gauge(a).is_at_most(self.gauge(b)).map_or_else(|| self.is_below_despite_gauges(a, b), Ok)
    }

    /// Whether `a` is no better than `b` for the player on this side.
    #[inline]
    pub(crate) fn is_no_better(&mut self, side: usize, a: Id, b: Id) -> Result<bool> {
        if side == 0 { self.is_at_most(a, b) } else { self.is_at_most(b, a) }
    }

    /// Whether a ≤ b, for two different games whose gauges don't show it.
    ///
    /// G ≤ H unless some Left option of G is at least H, or some Right option of H is at most G.
    pub(super) fn is_below_despite_gauges(&mut self, a: Id, b: Id) -> Result<bool> {
        if let Some(holds) = self.is_below_by_stops(a, b) {
            return Ok(holds);
        }
        let mut has_options = [true; 2];
        for (side, game) in [a, b].into_iter().enumerate().filter(|&(_, game)| self.simple(game).is_some()) {
            // Nobody needs to move in a number while the other game isn't one. The options of a number plus an
            // infinitesimal all stop at that number, which may rule them all out.
            has_options[side] = !self.is_number(game) && self.stops(a)[side] == self.stops(b)[side];
        }
        for (game, _) in [a, b].into_iter().zip(has_options).filter(|(_, is_needed)| *is_needed) {
            self.list_options(game)?;
        }
        let options =
            [(0, a), (1, b)].map(|(side, game)| if has_options[side] { self.listed(game)[side] } else { &[] });
        let count = options[0].len() + options[1].len();
        if count > FEW_OPTIONS
            && let Some(known) = self.orders.get([a, b])
        {
            return Ok(known == 1);
        }
        let open = self.open_refutations([a, b], options);
        self.spend(count)?;
        let holds = match open {
            None if count <= FEW_OPTIONS => return Ok(false),
            None => false,
            Some(open) if open.is_empty() && count <= FEW_OPTIONS => return Ok(true),
            Some(_) if let Some(known) = self.orders.get([a, b]) => return Ok(known == 1),
            Some(open) => self.deeper(|games| games.is_none_below(&open))?,
        };
        let bytes = self.orders.keep([a, b], holds.into(), || Self::room_for_recall(&self.budget, MAX_ORDER_BYTES));
        self.hold_for_this_thread(bytes);
        Ok(holds)
    }

    /// The comparisons that would each refute a ≤ b and that gauges can't judge, or `None` if gauges refute it.
    #[inline]
    fn open_refutations(&self, [a, b]: [Id; 2], [left, right]: [&[Id]; 2]) -> Option<Pairs> {
        let (mut open, low, high) = (Pairs::new(), self.gauge(a), self.gauge(b));
        for &option in left {
            match high.is_at_most(self.gauge(option)) {
                Some(false) => {}
                None if option != b => open.push([b, option]),
                _ => return None,
            }
        }
        for &option in right {
            match self.gauge(option).is_at_most(low) {
                Some(false) => {}
                None if option != a => open.push([option, a]),
                _ => return None,
            }
        }
        Some(open)
    }

    fn is_none_below(&mut self, pairs: &[[Id; 2]]) -> Result<bool> {
        for &[low, high] in pairs {
            if self.is_below_despite_gauges(low, high)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The stops say more than the gauges only of numbers that are very fine or very large.
    fn is_below_by_stops(&self, a: Id, b: Id) -> Option<bool> {
        let (store, a, b) = (&self.store, self.store.node(a), self.store.node(b));
        let ([a_left, a_right], [b_left, b_right]) = (a.stops, b.stops);
        if a.stops != b.stops {
            if store.compare_numbers(a_left, b_right).is_lt() {
                return Some(true);
            }
            if store.compare_numbers(a_left, b_left).is_gt() || store.compare_numbers(a_right, b_right).is_gt() {
                return Some(false);
            }
        }
        a.simple().zip(b.simple()).map(|(a, b)| a.is_at_most_given_equal_numbers(b))
    }
}
