//! Growing a quotient one position at a time.
//!
//! Most positions need no level in the diagram, because an earlier one can stand in for them. A stands in for H if,
//! beside any element, H has a move to P whenever A has one, and none when A there is P. By induction every sum then
//! has the outcome of its stand-ins, which the diagram knows. That is checked afresh whenever the monoid changes.

use solver_support::Budget;

use super::bits::{Bits, Id};
use super::effort::{Effort, Halt, Step, Stop};
use super::monoid::{Monoid, ONE};
use super::p_positions::PPositions;
use crate::tree::Sum;

/// The most positions that are all given levels before the order is declared too large.
const MAX_RETRIED: usize = 300;

/// From this position on, a level that adds no element keeps only the options that it needs, so that it can stand in
/// for many more. Earlier, the monoid grows too often for that to pay.
const PRUNED_FROM: usize = 350;

/// Numbered positions, whose options are sums of earlier ones.
pub(super) trait Positions {
    fn for_each_option(&self, position: usize, visit: impl FnMut(&[u32]));
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// It has no moves.
    Ended,
    Own,
    /// This position stands in for it, or else the empty sum does.
    Like(Option<usize>),
}

/// A possible stand-in.
struct Model {
    position: Option<usize>,
    value: Id,
    /// The elements beside which it has a move to P.
    wins: Bits,
}

pub(super) struct Growth<'a, P> {
    positions: &'a P,
    p_positions: PPositions<'a>,
    roles: Vec<Role>,
    /// Each position's level, or its stand-in's. The empty sum has level 0.
    levels: Vec<u32>,
    /// The first position whose level lacks some of its options. A new monoid needs them all back.
    first_pruned: Option<usize>,
    /// By level.
    models: Vec<Model>,
    /// This and `values` are verified, even after a halt.
    pub(super) monoid: Monoid,
    pub(super) values: Vec<Id>,
}

impl<'a, P: Positions> Growth<'a, P> {
    pub(super) fn new(positions: &'a P, max_order: usize, budget: &'a Budget) -> Self {
        let (p_positions, models) = (PPositions::new(Effort::new(max_order, budget)), vec![Model::empty()]);
        Self {
            positions,
            p_positions,
            roles: Vec::new(),
            levels: Vec::new(),
            first_pruned: None,
            models,
            monoid: Monoid::trivial(),
            values: Vec::new(),
        }
    }

    /// Adds the next position. A halt is final.
    pub(super) fn grow(&mut self) -> Step<()> {
        let wins = wins(self.positions, self.values.len(), &self.monoid, &self.values, &mut self.p_positions.effort)?;
        self.p_positions.effort.bytes += 64;
        self.p_positions.effort.spend(4 * self.models.len())?;
        let (role, level) =
            match wins.as_ref().map(|wins| self.models.iter().position(|model| model.fits(wins, &self.monoid))) {
                None => (Role::Ended, 0),
                Some(Some(level)) => (Role::Like(self.models[level].position), level),
                Some(None) => return self.add_level(wins.unwrap_or_default()),
            };
        self.roles.push(role);
        self.levels.push(level as u32);
        self.values.push(self.models[level].value);
        Ok(())
    }

    fn add_level(&mut self, mut wins: Bits) -> Step<()> {
        let position = self.roles.len();
        self.roles.push(Role::Own);
        let mut built = self.build();
        if let Ok((monoid, values)) = &built
            && monoid.order() == self.monoid.order()
        {
            // The same order means the same monoid, so every stand-in holds.
            if position >= PRUNED_FROM {
                self.first_pruned.get_or_insert(position);
                wins = Bits::default();
                for option in self.p_positions.prune()? {
                    let value =
                        option.iter().fold(ONE, |value, &level| monoid.times(value, self.models[level as usize].value));
                    wins.add_all(monoid.partners(value));
                }
            }
            self.values.push(values[position]);
            self.models.push(Model { position: Some(position), value: values[position], wins });
            return Ok(());
        }
        if let Some(first) = self.first_pruned.take() {
            built = self.rebuild_from(first);
        }
        let mut has_retried = false;
        loop {
            let kept = match built {
                Ok((monoid, values)) => {
                    let unfit = self.adopt(monoid, values)?;
                    let Some(&first) = unfit.first() else { return Ok(()) };
                    unfit.iter().for_each(|&position| self.roles[position] = Role::Own);
                    first
                }
                // A false stand-in, or the nodes that one left behind, may be all that made it so large.
                Err(Halt::At(Stop::Order)) if position <= MAX_RETRIED && !std::mem::replace(&mut has_retried, true) => {
                    self.roles.iter_mut().filter(|role| **role != Role::Ended).for_each(|role| *role = Role::Own);
                    0
                }
                Err(halt) => return Err(halt),
            };
            built = self.rebuild_from(kept);
        }
    }

    fn rebuild_from(&mut self, position: usize) -> Step<(Monoid, Vec<Id>)> {
        self.levels.truncate(position);
        self.p_positions.truncate(self.levels.iter().max().map_or(0, |&top| top as usize));
        self.build()
    }

    /// Brings the diagram up to date with the roles, and gives its monoid and each position's value there.
    fn build(&mut self) -> Step<(Monoid, Vec<Id>)> {
        while let Some(&role) = self.roles.get(self.levels.len()) {
            let level = match role {
                Role::Ended | Role::Like(None) => 0,
                Role::Like(Some(model)) => self.levels[model],
                Role::Own => {
                    let mut options = Vec::new();
                    self.positions.for_each_option(self.levels.len(), |option| {
                        let mut sum: Sum =
                            option.iter().map(|&part| self.levels[part as usize]).filter(|&level| level > 0).collect();
                        sum.sort_unstable();
                        options.push(sum);
                    });
                    options.sort_unstable();
                    options.dedup();
                    self.p_positions.push(options)?;
                    self.p_positions.top() as u32
                }
            };
            self.levels.push(level);
        }
        let (monoid, values) = Monoid::of(&mut self.p_positions)?;
        Ok((monoid, self.levels.iter().map(|&level| values[level as usize]).collect()))
    }

    /// Takes a new monoid if every stand-in holds in it, and otherwise lists the positions whose stand-ins don't.
    fn adopt(&mut self, monoid: Monoid, values: Vec<Id>) -> Step<Vec<usize>> {
        let (mut models, mut unfit) = (vec![Model::empty()], Vec::new());
        for (position, &role) in self.roles.iter().enumerate() {
            let Some(wins) = wins(self.positions, position, &monoid, &values, &mut self.p_positions.effort)? else {
                continue;
            };
            if role == Role::Own {
                models.push(Model { position: Some(position), value: values[position], wins });
            } else if !models[self.levels[position] as usize].fits(&wins, &monoid) {
                unfit.push(position);
            }
        }
        if unfit.is_empty() {
            (self.monoid, self.values, self.models) = (monoid, values, models);
        }
        Ok(unfit)
    }
}

impl Model {
    /// The empty sum is won without a move, so a position that it stands in for needs a winning move when alone.
    fn empty() -> Self {
        Self { position: None, value: ONE, wins: Bits::from_iter([ONE]) }
    }

    fn fits(&self, wins: &Bits, monoid: &Monoid) -> bool {
        self.wins.is_within(wins) && !monoid.partners(self.value).meets(wins)
    }
}

/// The elements beside which a position has a move to P, if it has any moves.
fn wins(
    positions: &impl Positions,
    position: usize,
    monoid: &Monoid,
    values: &[Id],
    effort: &mut Effort<'_>,
) -> Step<Option<Bits>> {
    let (mut options, mut count) = (Bits::default(), 0);
    positions.for_each_option(position, |option| {
        options.insert(option.iter().fold(ONE, |product, &part| monoid.times(product, values[part as usize])));
        count += 1;
    });
    effort.spend(10 * count + 20)?;
    let mut wins = Bits::default();
    options.iter().for_each(|option| wins.add_all(monoid.partners(option)));
    Ok((count > 0).then_some(wins))
}
