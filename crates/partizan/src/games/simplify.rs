//! From canonical options to a canonical form. Side 0 is Left's and side 1 Right's.

use std::ops::Bound;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use solver_support::Result;

use super::gauge::{self, Gauge, Verdict};
use super::{Games, Id, Ids, Options, bytes_per_entry};
use crate::dyadic::Dyadic;
use crate::simple::Simple;

/// A game that isn't a number and isn't stored yet, and the comparisons made with it.
struct Draft<'a> {
    options: &'a Options,
    gauge: Gauge,
    known: FxHashMap<(usize, Id), bool>,
}

impl Games {
    /// Removes dominated options and bypasses reversible ones.
    pub(crate) fn simplify(&mut self, mut options: Options) -> Result<Id> {
        self.spend(1 + options[0].len() + options[1].len())?;
        let gauge = match self.judge(&options) {
            Verdict::Number(ticks) => return Ok(self.number_of_ticks(ticks)),
            Verdict::Other(gauge) => gauge,
            Verdict::Either(gauge) => match self.as_number(&options)? {
                Some(number) => return Ok(number),
                None => gauge,
            },
        };
        for (side, options) in options.iter_mut().enumerate() {
            self.remove_dominated(side, options)?;
        }
        if let Some(known) = self.store.find(&options) {
            return Ok(known);
        }
        let mut draft = Draft { options: &options, gauge, known: FxHashMap::default() };
        let options = [self.irreversible(0, &mut draft)?, self.irreversible(1, &mut draft)?];
        Ok(self.store.add(&options, gauge, &mut self.unreported_bytes))
    }

    /// Needs the sorted canonical options of a game that isn't a number.
    pub(super) fn store(&mut self, options: &Options) -> Id {
        match self.judge(options) {
            Verdict::Other(gauge) | Verdict::Either(gauge) => {
                self.store.add(options, gauge, &mut self.unreported_bytes)
            }
            Verdict::Number(_) => unreachable!("the game isn't a number"),
        }
    }

    fn judge(&self, [left, right]: &Options) -> Verdict {
        let gauge = |option: &Id| self.gauge(*option);
        Gauge::judge(left.iter().map(gauge), right.iter().map(gauge))
    }

    fn number_of_ticks(&mut self, ticks: i16) -> Id {
        if let Some(&id) = self.numbers.get(&ticks) {
            return id;
        }
        let id = self.simple_id(&Simple::number(gauge::number(ticks)));
        self.numbers.insert(ticks, id);
        id
    }

    /// Leaves the rest sorted.
    pub(crate) fn remove_dominated(&mut self, side: usize, options: &mut Ids) -> Result<()> {
        if options.len() < 2 {
            return Ok(());
        }
        // With the likely best first, few options are kept only to be beaten later.
        let sign = if side == 0 { -1 } else { 1 };
        let mut ranked: SmallVec<[(i32, Id); 32]> =
            options.iter().map(|&option| (sign * self.gauge(option).height(), option)).collect();
        ranked.sort_unstable();
        ranked.dedup();
        let is_rank_sure = options.iter().all(|&option| self.gauge(option).is_known());
        let (mut level, mut first_of_level) = (ranked[0].0, 0);
        options.clear();
        for (rank, option) in ranked {
            self.spend(options.len())?;
            if self.has_as_good(side, options, option)? {
                continue;
            }
            if rank != level && is_rank_sure {
                (level, first_of_level) = (rank, options.len());
            }
            for place in (first_of_level..options.len()).rev() {
                if self.is_no_better(side, options[place], option)? {
                    options.swap_remove(place);
                }
            }
            options.push(option);
        }
        options.sort_unstable();
        Ok(())
    }

    /// Whether one of `others` is at least as good as `game` for the player on this side. Gauges are tried first.
    fn has_as_good(&mut self, side: usize, others: &[Id], game: Id) -> Result<bool> {
        let (mut open, gauge) = (Ids::new(), self.gauge(game));
        for &other in others {
            match is_no_better(side, gauge, self.gauge(other)) {
                Some(true) => return Ok(true),
                Some(false) => {}
                None if other == game => return Ok(true),
                None => open.push(other),
            }
        }
        for other in open {
            let (low, high) = if side == 0 { (game, other) } else { (other, game) };
            if self.is_below_despite_gauges(low, high)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The simplicity theorem: a game is the simplest number that no left option is at least and no right option at most.
    fn as_number(&mut self, options: &Options) -> Result<Option<Id>> {
        let mut bounds = [Bound::Unbounded; 2];
        for side in 0..2 {
            let Some(stop) = self.store.best_stop(side, &options[side]) else { continue };
            let is_reached = self.has_as_good(side, &options[side], stop)?;
            bounds[side] = if is_reached { Bound::Excluded(stop) } else { Bound::Included(stop) };
        }
        if let Some(&known) = self.simplest.get(&bounds) {
            return Ok(known);
        }
        let [low, high] = bounds.map(|bound| bound.map(|stop| self.store.number(stop)));
        let number = Dyadic::simplest(low, high).map(|number| self.simple_id(&Simple::number(number)));
        self.hold_for_this_thread(bytes_per_entry::<[Bound<Id>; 2], Option<Id>>());
        self.simplest.insert(bounds, number);
        Ok(number)
    }

    /// An option is reversible if the opponent has a reply that leaves the player no better off than before. The player's
    /// options from there replace it.
    fn irreversible(&mut self, side: usize, draft: &mut Draft<'_>) -> Result<Ids> {
        let (mut pending, mut kept, mut has_changed) = (draft.options[side].clone(), Ids::new(), false);
        'options: while let Some(option) = pending.pop() {
            let replies = self.side_of(option, 1 - side)?;
            self.spend(1 + replies.len())?;
            for reply in replies {
                if self.is_no_better_than_draft(side, reply, draft)? {
                    pending.extend_from_slice(&self.side_of(reply, side)?);
                    pending.sort_unstable();
                    pending.dedup();
                    has_changed = true;
                    continue 'options;
                }
            }
            kept.push(option);
        }
        if has_changed {
            self.remove_dominated(side, &mut kept)?;
        } else {
            kept.reverse();
        }
        Ok(kept)
    }

    #[inline]
    fn is_no_better_than_draft(&mut self, side: usize, game: Id, draft: &mut Draft<'_>) -> Result<bool> {
        is_no_better(side, self.gauge(game), &draft.gauge)
            .map_or_else(|| self.play_against_draft(side, game, draft), Ok)
    }

    fn play_against_draft(&mut self, side: usize, game: Id, draft: &mut Draft<'_>) -> Result<bool> {
        if let Some(&known) = draft.known.get(&(side, game)) {
            return Ok(known);
        }
        let holds = self.deeper(|games| {
            if games.has_as_good(1 - side, &draft.options[1 - side], game)? {
                return Ok(false);
            }
            if !games.is_number(game) {
                for option in games.side_of(game, side)? {
                    if games.is_no_better_than_draft(1 - side, option, draft)? {
                        return Ok(false);
                    }
                }
            }
            Ok(true)
        })?;
        draft.known.insert((side, game), holds);
        Ok(holds)
    }
}

#[inline]
fn is_no_better(side: usize, a: &Gauge, b: &Gauge) -> Option<bool> {
    if side == 0 { a.is_at_most(b) } else { b.is_at_most(a) }
}
