//! From canonical options to a canonical form. Side 0 is Left's and side 1 Right's.

use std::ops::Bound;

use rustc_hash::FxHashMap;
use solver_support::Result;

use super::{Games, Id, Node, Options};
use crate::dyadic::Dyadic;
use crate::simple::Simple;

/// A game that isn't a number and isn't stored yet, and the comparisons made with it.
struct Draft {
    options: Options,
    known: FxHashMap<(usize, Id), bool>,
}

impl Games {
    /// Removes dominated options and bypasses reversible ones.
    pub(crate) fn simplify(&mut self, [left, right]: Options) -> Result<Id> {
        let options = [self.undominated(0, left)?, self.undominated(1, right)?];
        if let Some(&known) = self.forms.get(&options) {
            return Ok(known);
        }
        if let Some(number) = self.as_number(&options)? {
            let id = self.simple_id(&Simple::number(number));
            self.hold(200);
            self.forms.insert(options, id);
            return Ok(id);
        }
        let mut draft = Draft { options, known: FxHashMap::default() };
        let options = [self.irreversible(0, &mut draft)?, self.irreversible(1, &mut draft)?];
        Ok(self.store(options))
    }

    fn undominated(&mut self, side: usize, options: Vec<Id>) -> Result<Vec<Id>> {
        let mut kept: Vec<Id> = Vec::new();
        'options: for option in options {
            self.spend(kept.len() + 1)?;
            let mut place = 0;
            while let Some(&other) = kept.get(place) {
                if self.is_no_better(side, option, other)? {
                    continue 'options;
                }
                if self.is_no_better(side, other, option)? {
                    kept.swap_remove(place);
                } else {
                    place += 1;
                }
            }
            kept.push(option);
        }
        kept.sort_unstable();
        Ok(kept)
    }

    /// The simplicity theorem: a game is the simplest number that no left option is at least and no right option at most.
    fn as_number(&mut self, options: &Options) -> Result<Option<Dyadic>> {
        let mut bounds = [Bound::Unbounded; 2];
        for side in 0..2 {
            let Some(stop) = self.best_stop(side, &options[side]) else { continue };
            bounds[side] = Bound::Included(stop);
            for &option in &options[side] {
                if self.is_no_better(side, stop, option)? {
                    bounds[side] = Bound::Excluded(stop);
                }
            }
        }
        if let [Bound::Included(low) | Bound::Excluded(low), Bound::Included(high) | Bound::Excluded(high)] = bounds
            && self.compare_numbers(low, high).is_gt()
        {
            return Ok(None);
        }
        let [low, high] = bounds.map(|bound| bound.map(|stop| self.number(stop)));
        Ok(Dyadic::simplest(low, high))
    }

    /// Where play stops when the player on this side moves to the best of `options`.
    fn best_stop(&self, side: usize, options: &[Id]) -> Option<Id> {
        let stops = options.iter().map(|&option| self.stops(option)[1 - side]);
        stops.max_by(|&a, &b| if side == 0 { self.compare_numbers(a, b) } else { self.compare_numbers(b, a) })
    }

    /// An option is reversible if the opponent has a reply that leaves the player no better off than before. The player's
    /// options from there replace it.
    fn irreversible(&mut self, side: usize, draft: &mut Draft) -> Result<Vec<Id>> {
        let (mut pending, mut kept) = (draft.options[side].clone(), Vec::new());
        'options: while let Some(option) = pending.pop() {
            self.spend(1)?;
            for place in self.options_of(option)?[1 - side].clone() {
                let reply = self.option_at(place);
                if self.is_no_better_than_draft(side, reply, draft)? {
                    let replacements = self.options_of(reply)?[side].clone();
                    pending.extend(&self.option_lists[replacements]);
                    pending.sort_unstable();
                    pending.dedup();
                    continue 'options;
                }
            }
            kept.push(option);
        }
        self.undominated(side, kept)
    }

    fn is_no_better_than_draft(&mut self, side: usize, game: Id, draft: &mut Draft) -> Result<bool> {
        if let Some(&known) = draft.known.get(&(side, game)) {
            return Ok(known);
        }
        let holds = self.deeper(|games| {
            for &option in &draft.options[1 - side] {
                if games.is_no_better(side, option, game)? {
                    return Ok(false);
                }
            }
            if !games.is_number(game) {
                for place in games.options_of(game)?[side].clone() {
                    if games.is_no_better_than_draft(1 - side, games.option_at(place), draft)? {
                        return Ok(false);
                    }
                }
            }
            Ok(true)
        })?;
        draft.known.insert((side, game), holds);
        Ok(holds)
    }

    /// Needs the sorted canonical options of a game that isn't a number.
    pub(super) fn store(&mut self, options: Options) -> Id {
        if let Some(&known) = self.forms.get(&options) {
            return known;
        }
        self.hold(300 + 4 * (options[0].len() + options[1].len()));
        let sorted = |side: &Vec<Id>| {
            let mut simples = side.iter().map(|&option| self.simple(option)).collect::<Option<Vec<_>>>()?;
            simples.sort();
            Some(simples)
        };
        let simple = sorted(&options[0])
            .zip(sorted(&options[1]))
            .and_then(|(left, right)| Simple::with_options([&left, &right]));
        let id = match simple {
            Some(simple) => self.simple_id(&simple),
            None => {
                let stops = [0, 1]
                    .map(|side| self.best_stop(side, &options[side]).expect("only a number leaves a player no move"));
                let listed = self.list(&options);
                self.nodes.push(Node { simple: None, options: Some(listed), stops, float: f64::NAN });
                self.nodes.len() as Id - 1
            }
        };
        self.forms.insert(options, id);
        id
    }
}
