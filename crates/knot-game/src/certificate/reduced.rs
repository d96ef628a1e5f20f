//! Version 2: the solver's witnesses, with a strategy for each small game.

use knot_core::{OddEven, Part, PhonyStep, Position, Rational, Reduct, Summand};
use knot_verify::{MAX_PRECROSSINGS, Proof, ReducedCertificate, SmallGame, Step};
use monoid_v::Player;
use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};
use solver_support::{Budget, Error, ErrorKind, Limit, Result};

use super::{disagreement, named, strategy};
use crate::Solver;
use crate::reduction::witness::TermWitness;
use crate::solved::SolvedGame;

/// For each move order, the steps that reduce a position of any size, and the winner's strategies on what they leave.
/// The same position always gives the same certificate.
///
/// It is refused, without a long game, if what is left is past the limits of [`knot_verify::require_small_game`].
pub fn certify_by_reduction(position: &Position, budget: &Budget) -> Result<ReducedCertificate> {
    // The steps must name the sites that the checker will read.
    let text = position.to_string();
    let position = text.parse()?;
    let prove = |first| prove(&position, first, budget).map_err(|error| with_core(error, &position, budget));
    Ok(ReducedCertificate {
        knotter_first: prove(Player::Knotter)?,
        unknotter_first: prove(Player::Unknotter)?,
        position: text,
    })
}

fn prove(position: &Position, first: Player, budget: &Budget) -> Result<Proof> {
    let witness = Solver::default().with_max_precrossings(MAX_PRECROSSINGS as u32).witness(position, first, budget)?;
    let mut played = Vec::new();
    for (term, (of_term, whole)) in witness.terms.iter().zip(position.terms()).enumerate() {
        played.extend(of_term.played.iter().map(|part| Played { term, part, copies: whole.copies() }));
    }
    let last = if position.precrossings().bit(0) { first } else { first.opponent() };
    let mut games = Games { winner: witness.winner, last, won: Vec::new(), budget: budget.clone() };
    let is_proved = match (witness.winner, last) {
        (Player::Knotter, _) => games.add_with_fewest_copies(&played, first)?,
        (Player::Unknotter, Player::Unknotter) => games.add_each(&played)?,
        (Player::Unknotter, Player::Knotter) => games.add(&played, first, None)?,
    };
    if !is_proved {
        return Err(disagreement());
    }
    let steps = witness.terms.iter().map(steps_of).collect::<Result<_>>()?;
    Ok(Proof { winner: named(witness.winner), steps, games: games.won })
}

/// A part, with the term that it is in and that term's copies.
#[derive(Clone, Copy)]
struct Played<'a> {
    term: usize,
    part: &'a Part,
    copies: &'a BigUint,
}

impl Played<'_> {
    /// One copy of a finished part stands for them all.
    fn copies_up_to(&self, most: Option<u32>) -> BigUint {
        let most = if self.part.summand().precrossings().is_zero() { Some(1) } else { most };
        most.map_or_else(|| self.copies.clone(), |most| self.copies.clone().min(most.into()))
    }
}

/// The small games of one proof.
struct Games {
    winner: Player,
    last: Player,
    won: Vec<SmallGame>,
    budget: Budget,
}

impl Games {
    /// The Knotter may ignore the copies that he doesn't need. Past a few, the game is refused as too large.
    fn add_with_fewest_copies(&mut self, played: &[Played<'_>], first: Player) -> Result<bool> {
        let mut most = 1;
        while !self.add(played, first, Some(most))? {
            if played.iter().all(|part| part.copies_up_to(Some(most)) == part.copies_up_to(None)) {
                return Ok(false);
            }
            most += 1;
        }
        Ok(true)
    }

    /// The Unknotter opens a game only if she must, since she can open just one.
    fn add_each(&mut self, played: &[Played<'_>]) -> Result<bool> {
        for &part in played {
            if !self.add(&[part], Player::Knotter, Some(1))? && !self.add(&[part], Player::Unknotter, Some(1))? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Adds the sum of these parts, with at most so many copies of each, if the winner wins it.
    fn add(&mut self, played: &[Played<'_>], first: Player, most_copies: Option<u32>) -> Result<bool> {
        self.budget.check()?;
        let precrossings =
            played.iter().map(|it| it.part.summand().precrossings() * it.copies_up_to(most_copies)).sum();
        let diagrams = played.iter().filter(|it| it.part.summand().as_rational().is_none());
        knot_verify::require_small_game(&precrossings, diagrams.map(|it| it.part.sites().len()).max().unwrap_or(0))?;

        let (mut parts, mut summands) = (Vec::new(), Vec::<Summand>::new());
        for it in played {
            let copies = it.copies_up_to(most_copies).to_u32().expect("the limits were checked");
            parts.push(knot_verify::Part { term: narrow(it.term), sites: narrow_all(it.part.sites()), copies });
            summands.extend((0..copies).map(|_| it.part.summand().clone()));
        }
        let has_spare_move = precrossings.bit(0) != (first == self.last);
        summands.extend(has_spare_move.then(|| Rational::kink().into()));
        let game = SolvedGame::new(&summands.into_iter().collect(), &Solver::default(), &self.budget)?;
        let winner = game.start().winner(first);
        if winner == self.winner {
            let nodes = strategy::find(&game, has_spare_move, first, &self.budget)?;
            self.budget = self.budget.without_memory(size_of_val(&nodes[..]) as u64);
            self.won.push(SmallGame { parts, first: named(first), nodes });
        }
        Ok(winner == self.winner)
    }
}

/// Has the checker replay a reduction of `summand`.
pub(crate) fn check_reduct(summand: &Summand, reduct: &Reduct, budget: &Budget) -> Result<()> {
    let steps = reduct.steps.iter().map(step).collect::<Result<Vec<_>>>()?;
    let parts: Vec<_> = reduct.parts.iter().map(|part| narrow_all(part.sites())).collect();
    knot_verify::check_steps(summand, &steps, &parts.iter().map(Vec::as_slice).collect::<Vec<_>>(), budget)
}

fn steps_of(witness: &TermWitness) -> Result<Vec<Step>> {
    witness.steps.iter().map(step).chain(witness.odd_even.iter().map(|proof| Ok(odd_even_step(proof)))).collect()
}

fn step(step: &PhonyStep) -> Result<Step> {
    Ok(match *step {
        PhonyStep::Kink(site) => Step::Kink(narrow(site)),
        PhonyStep::Twins(ref sites) => Step::Twins(narrow_all(sites)),
        PhonyStep::Cancel(one, other) => Step::Cancel(narrow(one), narrow(other)),
        PhonyStep::Shorten { region, ref pairs } => Step::Shorten { region: narrow(region), pairs: pairs.clone() },
        PhonyStep::Join { region, into } => Step::Join { region: narrow(region), into: narrow(into) },
        _ => return Err(Error::limit(Limit::Size, "a certificate can't hold this kind of step")),
    })
}

/// A diagram's steps end with the survivor's kink, which the certificate leaves unsaid. A list has no steps.
fn odd_even_step(proof: &OddEven) -> Step {
    if proof.steps.is_empty() {
        return Step::OddEvenList;
    }
    let twins = proof.steps.iter().flat_map(|step| if let PhonyStep::Twins(sites) = step { &sites[..] } else { &[] });
    let twins: Vec<u32> = twins.copied().map(narrow).collect();
    Step::OddEven { survivor: narrow(proof.survivor), pairs: twins.as_chunks().0.to_vec() }
}

fn narrow(index: usize) -> u32 {
    index.try_into().expect("the parser reads far fewer than 2^32 terms, regions or crossings")
}

fn narrow_all(sites: &[usize]) -> Vec<u32> {
    sites.iter().copied().map(narrow).collect()
}

/// Adds the size of the core to a refusal.
fn with_core(error: Error, position: &Position, budget: &Budget) -> Error {
    let reason = match error.kind() {
        ErrorKind::Limit(Limit::Size | Limit::Effort) => error.to_string(),
        // The limit on work was the certificate's, and no option raises it.
        ErrorKind::Limit(Limit::Work) => {
            format!(
                "a certificate's small game may have at most {MAX_PRECROSSINGS} precrossings, and reduction leaves more"
            )
        }
        _ => return error,
    };
    let mut largest = BigUint::ZERO;
    for term in position.terms() {
        match Part::from(term.summand().clone()).core(budget) {
            Ok(core) => largest = core.parts.iter().map(|part| part.summand().crossings()).fold(largest, BigUint::max),
            Err(error) => return error,
        }
    }
    let core = match largest.to_u64() {
        Some(0) => "the core is empty, but one move order needs more than the core".to_owned(),
        Some(crossings) => format!("the core's largest summand has {crossings} crossings"),
        None => "the core has a huge summand".to_owned(),
    };
    Error::limit(Limit::Size, format!("{reason}; {core}"))
}
