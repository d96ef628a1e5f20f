//! Deciding claims about a sum from its summands' cores and reducts.
//!
//! X adds over a sum, up to 2, and Y is at least the sum of the summands' Y, up to 2.

use knot_core::{Part, Piece, Position, Reduct, Summand};
use monoid_v::{Class, Parity};
use num_bigint::BigUint;
use num_traits::One;
use solver_support::Result;

use super::reducts::{self, Purpose};
use super::{Claim, Measure, Referee, is_refusal, unless_refused};
use crate::{Argument, Bounds, summands, theorem};

/// One sum, and what has been proved about it.
pub(crate) struct Inquiry<'r, 'a> {
    pub(super) referee: &'r mut Referee<'a>,
    pub(super) terms: Vec<Term>,
    purpose: Purpose,
    x: Bounds,
    y: Bounds,
    /// The summands of the cores that make X as high as it is known to be, by term and place.
    pub(super) x_from: Vec<(usize, usize)>,
    /// The same for Y: terms, each with a reduct whose first summand counts.
    pub(super) y_from: Vec<(usize, Reduct)>,
    /// The levels of Y for which small reducts have been sought.
    sought: Vec<u8>,
}

pub(super) struct Term {
    pub(super) whole: Part,
    pub(super) copies: BigUint,
    pub(super) core: Option<Reduct>,
}

impl Term {
    /// What a summand with X or Y of 1 adds to the sum's, once in each copy.
    fn weight(&self) -> u8 {
        if self.copies.is_one() { 1 } else { 2 }
    }
}

impl<'r, 'a> Inquiry<'r, 'a> {
    pub(crate) fn of_pieces(pieces: impl IntoIterator<Item = (Piece, BigUint)>, referee: &'r mut Referee<'a>) -> Self {
        Self::new(pieces.into_iter().map(|(piece, copies)| (piece.into(), copies)), Purpose::Answer, referee)
    }

    /// An inquiry whose steps start from the position's terms as they are written.
    pub(super) fn of_terms(position: &Position, referee: &'r mut Referee<'a>) -> Self {
        let terms = position.terms().iter().map(|term| (term.summand().clone(), term.copies().clone()));
        Self::new(terms, Purpose::Strategy, referee)
    }

    fn new(terms: impl Iterator<Item = (Summand, BigUint)>, purpose: Purpose, referee: &'r mut Referee<'a>) -> Self {
        Self {
            referee,
            terms: terms.map(|(summand, copies)| Term { whole: summand.into(), copies, core: None }).collect(),
            purpose,
            x: Bounds::OPEN,
            y: Bounds::OPEN,
            x_from: Vec::new(),
            y_from: Vec::new(),
            sought: Vec::new(),
        }
    }

    /// Whether the claim holds. It is refused only if neither reduction nor play can say.
    pub(crate) fn decide(&mut self, claim: Claim) -> Result<bool> {
        match claim.measure {
            Measure::X => self.x_is_at_least(claim.level),
            Measure::Y if self.has_reduct(claim.level)? => Ok(true),
            Measure::Y => self.play_for_y(claim.level),
        }
    }

    pub(crate) fn x(&mut self) -> Result<u8> {
        Ok(if self.x_is_at_least(2)? { 2 } else { self.x_is_at_least(1)?.into() })
    }

    pub(crate) fn y(&mut self) -> Result<u8> {
        let mut is_at_least = |level| self.decide(Claim { measure: Measure::Y, level });
        Ok(if is_at_least(2)? { 2 } else { is_at_least(1)?.into() })
    }

    /// The class, if a reduct shows that Y is 2. There is then only one for each parity and X.
    pub(super) fn class_in_y2(&mut self) -> Result<Option<Class>> {
        if !self.has_reduct(2)? {
            return Ok(None);
        }
        let wanted = (self.parity(), self.x()?, 2);
        Ok(Class::all().find(|class| (class.parity(), class.x(), class.y()) == wanted))
    }

    pub(crate) fn parity(&self) -> Parity {
        theorem::parity(&self.terms.iter().map(|term| term.whole.summand().precrossings() * &term.copies).sum())
    }

    /// The summands of all the cores, by term and place, the easiest first.
    pub(crate) fn find_cores(&mut self) -> Result<Vec<(usize, usize)>> {
        let mut cores = Vec::new();
        for (index, term) in self.terms.iter_mut().enumerate() {
            if index % 4096 == 0 {
                self.referee.budget.check()?;
            }
            let core = match &mut term.core {
                Some(core) => core,
                empty => empty.insert(term.whole.core(self.referee.budget)?),
            };
            // The argument lists their pieces, and by then the budget may be spent.
            core.parts.iter().try_for_each(|part| part.pieces_within(self.referee.budget).map(drop))?;
            cores.extend(core.parts.iter().enumerate().map(|(at, part)| (part.summand().precrossings(), (index, at))));
        }
        if cores.is_empty() {
            self.x.at_most = 0;
        }
        cores.sort();
        Ok(cores.into_iter().map(|(_, place)| place).collect())
    }

    pub(super) fn core(&self, term: usize) -> &Reduct {
        self.terms[term].core.as_ref().expect("the cores have been found")
    }

    fn x_is_at_least(&mut self, level: u8) -> Result<bool> {
        if let Some(known) = self.x.decides(level) {
            return Ok(known);
        }
        let cores = self.find_cores()?;
        let (mut total, mut counted, mut refusal) = (0, Vec::new(), None);
        for (rank, &(term, place)) in cores.iter().enumerate() {
            let (core, weight) = (self.core(term).parts[place].clone(), self.terms[term].weight());
            let mut holds = |level| self.referee.holds(Claim { measure: Measure::X, level }, &core);
            // Only what could make up the level is asked, since each question may be a long game.
            let adds = match level - total {
                missing if missing <= weight => holds(1).map(|holds| u8::from(holds) * weight),
                _ => match holds(2) {
                    Ok(true) => Ok(2),
                    Ok(false) if rank + 1 < cores.len() => holds(1).map(u8::from),
                    other => other.map(|_| 0),
                },
            };
            match adds {
                Ok(0) => continue,
                Ok(adds) => total += adds,
                Err(error) if is_refusal(&error) => {
                    refusal.get_or_insert(error);
                    continue;
                }
                Err(error) => return Err(error),
            }
            counted.push((term, place));
            if total >= level {
                (self.x.at_least, self.x_from) = (level, counted);
                return Ok(true);
            }
        }
        refusal.map_or(Ok(()), Err)?;
        self.x.at_most = self.x.at_most.min(level - 1);
        Ok(false)
    }

    /// Whether the search finds small reducts that put Y at `level` or more.
    pub(super) fn has_small_reduct(&mut self, level: u8) -> Result<bool> {
        if self.y.at_least >= level || self.sought.contains(&level) {
            return Ok(self.y.at_least >= level);
        }
        self.sought.push(level);
        let mut order: Vec<_> = (0..self.terms.len()).collect();
        order.sort_by_key(|&term| self.terms[term].whole.sites().len());
        for &term in &order {
            if let Some(reduct) = reducts::find(&self.terms[term].whole, level, self.purpose, self.referee)? {
                (self.y.at_least, self.y_from) = (level, vec![(term, reduct)]);
                return Ok(true);
            }
        }
        let can_add_up = level == 2 && self.terms.iter().map(|term| usize::from(term.weight())).sum::<usize>() > 1;
        let (mut total, mut counted) = (0, Vec::new());
        for term in order.into_iter().filter(|_| can_add_up) {
            let Some(reduct) = reducts::find(&self.terms[term].whole, 1, self.purpose, self.referee)? else { continue };
            counted.push((term, reduct));
            total += self.terms[term].weight();
            if total >= level {
                (self.y.at_least, self.y_from) = (level, counted);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The same, and failing that whether a summand of the core does, however long it takes to play.
    pub(super) fn has_reduct(&mut self, level: u8) -> Result<bool> {
        if self.has_small_reduct(level)? {
            return Ok(true);
        }
        for (term, place) in self.find_cores()? {
            let core = self.core(term).parts[place].clone();
            if unless_refused(self.referee.holds(Claim { measure: Measure::Y, level }, &core))? == Some(true) {
                let mut reduct = self.core(term).clone();
                reduct.parts.swap(0, place);
                (self.y.at_least, self.y_from) = (level, vec![(term, reduct)]);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Plays with all the twins in place.
    fn play_for_y(&mut self, level: u8) -> Result<bool> {
        let claim = Claim { measure: Measure::Y, level };
        let is_zero = |piece: Piece| theorem::class_by_theorem(&piece).is_some_and(Class::is_zero);
        let beyond_z0: Vec<_> = self.terms.iter().filter(|term| !term.whole.pieces().all(is_zero)).collect();
        let holds = match beyond_z0[..] {
            [only] if only.copies.is_one() => self.referee.holds(claim, &only.whole)?,
            _ => {
                let mut sum = Class::U;
                for term in beyond_z0 {
                    for piece in term.whole.pieces() {
                        sum += self.referee.class(&piece)?.times_big(&term.copies);
                    }
                }
                claim.holds_for(sum)
            }
        };
        if holds {
            self.y.at_least = level;
        } else {
            self.y.at_most = level - 1;
        }
        Ok(holds)
    }

    pub(crate) fn argument(&self) -> Argument {
        let written = |part: &Part, term: &Term| {
            let summands = summands::in_notation(part.pieces()).into_iter();
            summands.map(|summand| (summand, term.copies.clone())).collect::<Vec<_>>()
        };
        let cores =
            self.terms.iter().map(|term| Some(term.core.as_ref()?.parts.iter().flat_map(|part| written(part, term))));
        let reducts = self.y_from.iter().flat_map(|(term, reduct)| written(&reduct.parts[0], &self.terms[*term]));
        Argument {
            core: cores.collect::<Option<Vec<_>>>().map(|cores| Position::sum(cores.into_iter().flatten())),
            x: self.x,
            reduct: (!self.y_from.is_empty()).then(|| Position::sum(reducts)),
            y: self.y,
            circle_side: self.referee.sides.as_ref().and_then(|sides| sides.largest_used),
        }
    }
}
