//! Solving by reduction, at any size. `docs/reduction.md` has the proofs.
//!
//! Each move order is one [`Claim`] about X or about Y. Phony moves keep X, so it is the X of the core. They can only
//! lower Y, so a small reduct with a high Y settles that. `inquiry` decides claims about a sum in this way, `referee`
//! plays out the small games that are left, and `witness` keeps the steps for a certificate or a strategy.

pub(crate) mod circles;
mod claim;
pub(crate) mod explanation;
mod inquiry;
mod reducts;
mod referee;
pub(crate) mod witness;

use knot_core::{Piece, Position};
use monoid_v::{Class, Outcome, Player};
use num_traits::One;
use solver_support::{Budget, Error, ErrorKind, Limit, Result};

pub(crate) use self::claim::{Claim, Measure};
pub(crate) use self::inquiry::Inquiry;
pub(crate) use self::referee::Referee;
use crate::{Argument, Basis, Grounds, Solver, TermVerdict, summands, theorem};

/// Whether an error only says that some game is too large, so that another argument may still succeed.
pub(crate) fn is_refusal(error: &Error) -> bool {
    matches!(error.kind(), ErrorKind::Limit(Limit::Work | Limit::Effort | Limit::Size | Limit::Memory))
}

/// `None` in place of a refusal.
pub(crate) fn unless_refused<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if is_refusal(&error) => Ok(None),
        result => result.map(Some),
    }
}

impl Solver {
    pub(crate) fn outcome_by_reduction(&self, position: &Position, budget: &Budget) -> Result<(Outcome, Grounds)> {
        let mut referee = Referee::new(*self, budget);
        let mut inquiry = Inquiry::of_pieces(summands::pieces_with_copies(position), &mut referee);
        let claims = Player::BOTH.map(|first| Claim::of_order(first, theorem::parity(&position.precrossings())));
        let about = |measure: Measure| claims[usize::from(claims[1].measure == measure)];
        // A small reduct is cheap to find, and a refusal should say what it proved.
        inquiry.has_small_reduct(about(Measure::Y).level)?;
        let mut winners = [Player::Knotter; 2];
        for claim in [about(Measure::X), about(Measure::Y)] {
            winners[claim.first() as usize] = winner(&mut inquiry, claim.first())?;
        }
        let [knotter_first, unknotter_first] = winners;
        Ok((Outcome { knotter_first, unknotter_first }, grounds(position, None, inquiry.argument())))
    }

    /// The winner of one move order.
    pub(crate) fn winner_by_reduction(
        &self,
        position: &Position,
        first: Player,
        budget: &Budget,
    ) -> Result<(Player, Argument)> {
        let mut referee = Referee::new(*self, budget);
        let mut inquiry = Inquiry::of_pieces(summands::pieces_with_copies(position), &mut referee);
        Ok((winner(&mut inquiry, first)?, inquiry.argument()))
    }

    /// The core, with nothing played.
    pub(crate) fn core_alone(&self, position: &Position, budget: &Budget) -> Result<Argument> {
        let mut referee = Referee::new(*self, budget);
        let mut inquiry = Inquiry::of_pieces(summands::pieces_with_copies(position), &mut referee);
        inquiry.find_cores().map(|_| inquiry.argument())
    }

    /// The core, and all that can be proved of X and Y within the limit.
    pub(crate) fn argue(&self, position: &Position, budget: &Budget) -> Result<Argument> {
        let mut referee = Referee::new(*self, budget);
        let mut inquiry = Inquiry::of_pieces(summands::pieces_with_copies(position), &mut referee);
        inquiry.find_cores()?;
        unless_refused(inquiry.x())?;
        if unless_refused(inquiry.y())?.is_none() {
            inquiry.has_small_reduct(1)?;
        }
        Ok(inquiry.argument())
    }

    /// The class, if a reduct shows that Y is 2. Any other class takes play, which `otherwise` is to do.
    pub(crate) fn class_by_reduction(
        &self,
        position: &Position,
        budget: &Budget,
        otherwise: impl FnOnce() -> Result<(Class, Grounds)>,
    ) -> Result<(Class, Grounds)> {
        let mut referee = Referee::new(*self, budget);
        let mut inquiry = Inquiry::of_pieces(summands::pieces_with_copies(position), &mut referee);
        if let Some(class) = inquiry.class_in_y2().map_err(|error| explained(error, Measure::X, &inquiry.argument()))? {
            return Ok((class, grounds(position, Some(class), inquiry.argument())));
        }
        match otherwise() {
            Err(error) if is_refusal(&error) => {
                unless_refused(inquiry.x())?;
                Err(explained(error, Measure::Y, &inquiry.argument()))
            }
            played => played,
        }
    }

    /// The class of one piece, if a reduct shows that Y is 2.
    pub(crate) fn piece_class_in_y2(&self, piece: &Piece, budget: &Budget) -> Result<Option<Class>> {
        Inquiry::of_pieces([(piece.clone(), One::one())], &mut Referee::new(*self, budget)).class_in_y2()
    }
}

fn winner(inquiry: &mut Inquiry<'_, '_>, first: Player) -> Result<Player> {
    let claim = Claim::of_order(first, inquiry.parity());
    let holds = inquiry.decide(claim).map_err(|error| explained(error, claim.measure, &inquiry.argument()))?;
    Ok(if holds { Player::Knotter } else { Player::Unknotter })
}

fn grounds(position: &Position, class: Option<Class>, argument: Argument) -> Grounds {
    let class = class.filter(|_| summands::lone_summand(position).is_some());
    let terms = vec![TermVerdict { class, basis: Basis::Reduction }; position.terms().len()];
    Grounds { method: Basis::Reduction, terms, argument: Some(Box::new(argument)) }
}

/// Puts what was proved, and the size of the core, before the refusal to decide `measure`.
fn explained(error: Error, measure: Measure, argument: &Argument) -> Error {
    if !is_refusal(&error) {
        return error;
    }
    let proved = match measure {
        Measure::X => argument.y.to_text("Y").filter(|_| argument.y.at_least > 0).map(|y| format!("{y}, but ")),
        Measure::Y => argument.x.to_text("X").map(|x| format!("{x}, but ")),
    };
    let core = match argument.core.as_ref().map(|core| (core.crossings(), core.precrossings())) {
        None => String::new(),
        Some((crossings, _)) if crossings.bits() == 0 => "the core is empty, and ".to_owned(),
        Some((crossings, open)) if crossings == open => format!("the core has {crossings} crossings, and "),
        Some((crossings, open)) => format!("the core has {crossings} crossings, {open} unresolved, and "),
    };
    let open = match measure {
        Measure::X => format!("X is not known: {core}{error}"),
        Measure::Y => format!("Y is not known: {core}no reduct that was tried settles Y; {error}"),
    };
    let refusal = Error::new(error.kind(), proved.unwrap_or_default() + &open);
    error.help().into_iter().fold(refusal, Error::with_help)
}
