//! Why one player wins, as a row of ever smaller diagrams.

use knot_core::{Diagram, Part, PhonyStep, Position, Prospect, Reduct, Summand};
use monoid_v::{Class, Player};
use serde::Serialize;
use solver_support::{Budget, Error, Result};

use super::reducts::{self, Purpose};
use super::{Claim, Measure, Referee, unless_refused};
use crate::{Solver, summands, theorem};

/// Every stage holds a whole diagram, so they take quadratic space.
const MAX_CROSSINGS: usize = 500;

/// Who wins a position with one player to move, and the reduction that shows it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Explanation {
    /// Who will make the last move. If it is the Unknotter then X decides the game, and otherwise Y.
    pub last_mover: Player,
    /// Who wins, unless that is past the solver's limits.
    pub winner: Option<Player>,
    /// What the last stage has to do with it.
    pub reason: Reason,
    /// The position, and then what each removal leaves.
    pub stages: Vec<Stage>,
}

/// How the last stage of an [`Explanation`] bears on the winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// It is the core, which has the same X, and the Unknotter moves last.
    Core,
    /// The Knotter moves last, and wins it so. Removals never raise Y, so he wins the position too.
    Reduct,
    /// It is the same game but for spare moves, and is made of odd-even shadows, which are in Z0.
    Zero,
    /// It is the same game but for spare moves, and no smaller one was found to decide it.
    Play,
}

/// A diagram on the way from a position to a small game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Stage {
    /// The diagram.
    pub diagram: Diagram,
    /// The number from 0 that each of its crossings has in the position.
    pub sites: Vec<usize>,
    /// What goes to make the next stage, if there is one.
    pub removal: Option<Removal>,
}

/// What a [`Stage`] loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Removal {
    /// Crossings that half turns would undo, one after another.
    Kinks,
    /// An even number of precrossings of one twist region.
    Twins,
    /// Two resolved crossings that cancel.
    Cancelling,
    /// All the connected summands but one.
    Summands,
}

impl Solver {
    /// Explains the game on `diagram` in which `mover` moves next.
    ///
    /// ```
    /// use knot_game::{Player, Position, Reason, Solver};
    ///
    /// let diagram = "[(4),(2)]".parse::<Position>()?.to_diagram()?;
    /// let why = Solver::default().explain(&diagram, Player::Unknotter, &Default::default())?;
    /// assert_eq!((why.winner, why.reason), (Some(Player::Knotter), Reason::Reduct));
    /// assert_eq!(why.stages.iter().map(|stage| stage.diagram.crossings()).collect::<Vec<_>>(), [6, 4]);
    /// # Ok::<(), knot_game::Error>(())
    /// ```
    pub fn explain(&self, diagram: &Diagram, mover: Player, budget: &Budget) -> Result<Explanation> {
        if diagram.crossings() > MAX_CROSSINGS {
            return Err(Error::at_most("an explanation may have", MAX_CROSSINGS, "crossings"));
        }
        let (position, whole) = (Position::from(diagram.clone()), Part::from(Summand::from(diagram.clone())));
        position.cut_into_pieces(budget)?;
        let claim = Claim::of_order(mover, theorem::parity(&position.precrossings()));
        let winner = unless_refused(self.winner_by_reduction(&position, mover, budget))?.map(|(winner, _)| winner);
        if claim.measure == Measure::X {
            let stages = stages(diagram, &whole.core(budget)?);
            return Ok(Explanation { last_mover: Player::Unknotter, winner, reason: Reason::Core, stages });
        }
        let referee = &mut Referee::new(*self, budget);
        let found = if winner == Some(Player::Knotter) { small_reduct(&whole, claim, referee)? } else { None };
        let (reason, stages) = match found {
            Some(reduct) => (Reason::Reduct, with_first_part_alone(stages(diagram, &reduct), &reduct.parts[0])?),
            None => {
                let classes = summands::pieces_with_copies(&position)
                    .into_iter()
                    .map(|(piece, _)| theorem::class_by_theorem(&piece));
                let is_zero = classes.sum::<Option<Class>>().is_some_and(Class::is_zero);
                (if is_zero { Reason::Zero } else { Reason::Play }, stages(diagram, &whole.tidied(budget)?))
            }
        };
        Ok(Explanation { last_mover: Player::Knotter, winner, reason, stages })
    }
}

/// A reduct whose first part the claim holds for, made as small as a short search can make it.
fn small_reduct(whole: &Part, claim: Claim, referee: &mut Referee<'_>) -> Result<Option<Reduct>> {
    let Some(mut reduct) = reducts::find(whole, claim.level, Purpose::Strategy, referee)? else { return Ok(None) };
    let budget = referee.budget;
    loop {
        let size = reduct.parts[0].sites().len();
        let mut judge = |part: &Part| {
            if part.sites().len() == size {
                return Ok(Prospect::Open);
            }
            let holds = unless_refused(referee.holds(claim, part))? == Some(true);
            Ok(if holds { Prospect::Found } else { Prospect::Barren })
        };
        let Some(smaller) = reduct.parts[0].find_part(&mut judge, budget)? else { return Ok(Some(reduct)) };
        reduct.steps.extend(smaller.steps);
        reduct.parts.splice(..1, smaller.parts);
    }
}

fn stages(start: &Diagram, reduct: &Reduct) -> Vec<Stage> {
    let mut stages = Vec::<Stage>::new();
    let mut current = Stage { diagram: start.clone(), sites: (0..start.crossings()).collect(), removal: None };
    for (step, (diagram, sites)) in reduct.steps.iter().zip(reduct.stages(start)) {
        let removal = match step {
            PhonyStep::Kink(_) => Removal::Kinks,
            PhonyStep::Cancel(..) => Removal::Cancelling,
            _ => Removal::Twins,
        };
        let before = std::mem::replace(&mut current, Stage { diagram, sites, removal: None });
        let is_in_run = removal == Removal::Kinks && stages.last().is_some_and(|last| last.removal == Some(removal));
        if !is_in_run {
            stages.push(Stage { removal: Some(removal), ..before });
        }
    }
    stages.push(current);
    stages
}

fn with_first_part_alone(mut stages: Vec<Stage>, part: &Part) -> Result<Vec<Stage>> {
    if let Some(last) = stages.last_mut().filter(|last| last.sites != part.sites()) {
        last.removal = Some(Removal::Summands);
        stages.push(Stage { diagram: part.summand().to_diagram()?, sites: part.sites().to_vec(), removal: None });
    }
    Ok(stages)
}
