//! Checking that the steps and the small games of a proof add up to a win on the whole position.

use knot_core::{Position, Term};
use num_bigint::BigUint;
use num_traits::{One, Zero};
use solver_support::{Budget, Error, Result};

use super::remains::{Checked, Remains, require};
use super::small_game;
use super::steps::before_any_step;
use crate::certificate::read_position;
use crate::game::Shape;
use crate::replay::{self, Claim};
use crate::verified::Tally;
use crate::{Part, Player, Proof, ReducedCertificate, SmallGame, Step, Theorem, Verified};

/// A generous allowance for the parser.
const BYTES_TO_PARSE_A_BYTE: u64 = 32;

impl ReducedCertificate {
    /// Makes every step, and plays every small game's strategy against every reply.
    ///
    /// A false step, part or move is [`ErrorKind::Failed`](solver_support::ErrorKind::Failed), and is named. Other
    /// errors are as for [`Certificate::verify`](crate::Certificate::verify).
    pub fn verify(&self, budget: &Budget) -> Result<Verified> {
        let budget = &budget.without_memory(self.bytes_held());
        budget.require_memory(BYTES_TO_PARSE_A_BYTE * self.position.len() as u64, "the certificate's position")?;
        let position = read_position(&self.position)?;
        let mut tally = Tally::default();
        tally.trusted.extend([Theorem::Genus, Theorem::SpareMoves]);
        for (first, proof) in [(Player::Knotter, &self.knotter_first), (Player::Unknotter, &self.unknotter_first)] {
            Argument::new(&position, first, proof, budget).check(&mut tally)?;
        }
        Ok(tally.verified(2, position, [self.knotter_first.winner, self.unknotter_first.winner]))
    }
}

pub(super) struct Argument<'a> {
    position: &'a Position,
    proof: &'a Proof,
    claim: Claim,
    /// Who makes the last move. Steps remove precrossings in pairs or leave spare moves, so they never change this.
    last: Player,
    budget: &'a Budget,
}

impl<'a> Argument<'a> {
    pub(super) fn new(position: &'a Position, first: Player, proof: &'a Proof, budget: &'a Budget) -> Self {
        let last = if position.precrossings().bit(0) { first } else { first.opponent() };
        Self { position, proof, claim: Claim { first, winner: proof.winner }, last, budget }
    }

    pub(super) fn check(&self, tally: &mut Tally) -> Result<()> {
        let terms = self.position.terms();
        if self.proof.steps.len() != terms.len() {
            return Err(self.failure("it doesn't have one list of steps for each term"));
        }
        let mut sites = vec![Vec::new(); terms.len()];
        for part in self.proof.games.iter().flat_map(|game| &game.parts) {
            let of_term = sites.get_mut(part.term as usize);
            of_term.ok_or_else(|| self.failure("a part is in a term that doesn't exist"))?.push(&part.sites[..]);
        }
        self.require_games_add_up(tally).map_err(|fault| self.failure(&fault))?;

        let mut shapes = Vec::new();
        for (index, term) in terms.iter().enumerate() {
            // One knotted summand is enough for the Knotter. To him the rest are spare moves.
            let parts = self.reduce(index, term, tally)?.parts(&sites[index], self.claim.winner == Player::Unknotter);
            shapes.push(parts.map_err(|fault| self.failure(&format!("in term {} {fault}", index + 1)))?.into_iter());
        }
        for (index, game) in self.proof.games.iter().enumerate() {
            let with_shape = |part: &Part| {
                let shape = shapes[part.term as usize].next().expect("each part was cut, in this order");
                self.require_copies(part, &shape).map_err(|fault| self.failure(&fault))?;
                Ok((shape, part.copies))
            };
            self.play(index, game, &game.parts.iter().map(with_shape).collect::<Result<Vec<_>>>()?, tally)?;
        }
        Ok(())
    }

    fn has_separate_games(&self) -> bool {
        self.claim.winner == Player::Unknotter && self.last == Player::Unknotter
    }

    fn copies_of_term(&self, part: &Part) -> &BigUint {
        self.position.terms()[part.term as usize].copies()
    }

    /// Moving last, the Unknotter can reply in whichever game the Knotter chose, but open only one, at the start.
    /// Every other argument is a single game.
    fn require_games_add_up(&self, tally: &mut Tally) -> Checked {
        let (games, first) = (&self.proof.games, self.claim.first);
        if !self.has_separate_games() {
            require(games.len() == 1, "that needs exactly one small game")?;
            return require(games[0].first == first, "the other player moves first in its small game");
        }
        require(games.iter().all(|game| game.parts.len() == 1), "each of her small games must be one part")?;
        let times_played = |game: &SmallGame| self.copies_of_term(&game.parts[0]);
        if games.iter().map(times_played).sum::<BigUint>() > BigUint::one() {
            tally.trusted.insert(Theorem::SeparateGames);
        }
        let openings: BigUint = games.iter().filter(|game| game.first == Player::Unknotter).map(times_played).sum();
        require(openings <= u8::from(first == Player::Unknotter).into(), "she can't move first in so many small games")
    }

    fn require_copies(&self, part: &Part, shape: &Shape) -> Checked {
        let (copies, all) = (BigUint::from(part.copies), self.copies_of_term(part));
        let is_right = if self.has_separate_games() || shape.precrossings().is_zero() {
            copies.is_one()
        } else if self.claim.winner == Player::Knotter {
            !copies.is_zero() && copies <= *all
        } else {
            copies == *all
        };
        require(is_right, &format!("a part of term {} has the wrong number of copies", u64::from(part.term) + 1))
    }

    fn reduce<'t>(&self, index: usize, term: &'t Term, tally: &mut Tally) -> Result<Box<dyn Remains + 't>> {
        self.budget.check()?;
        let mut remains = before_any_step(term.summand(), self.budget)?;
        for (number, step) in (1u64..).zip(&self.proof.steps[index]) {
            if number.is_multiple_of(1024) {
                self.budget.check()?;
            }
            let theorem = remains.apply(step).and_then(|()| self.theorem_for(step)).map_err(|fault| {
                self.failure(&format!("step {number} of term {} ({}) is false: {fault}", index + 1, kind_of(step)))
            })?;
            tally.trusted.extend(theorem.into_iter().chain([remains.theorem()]));
            tally.steps += 1;
        }
        Ok(remains)
    }

    /// Why a win after the step is a win before it, if the step changes the game.
    fn theorem_for(&self, step: &Step) -> Checked<Option<Theorem>> {
        match step {
            Step::Kink(_) | Step::Cancel(..) | Step::Join { .. } => Ok(None),
            Step::OddEven { .. } | Step::OddEvenList => Ok(Some(Theorem::Theorem6)),
            Step::Twins(_) | Step::Shorten { .. } => match self.claim.winner {
                winner if winner == self.last => Ok(Some(Theorem::Theorem4)),
                Player::Knotter => Ok(Some(Theorem::InvarianceOfX)),
                Player::Unknotter => Err("the Unknotter may remove twins only if she moves last".into()),
            },
        }
    }

    fn play(&self, index: usize, game: &SmallGame, shapes: &[(Shape, u32)], tally: &mut Tally) -> Result<()> {
        let mut sum = small_game::sum_of(shapes, game.first == self.last)?;
        let claim = Claim { first: game.first, ..self.claim };
        let preface = format!("{} in small game {},", self.claim.preface(), index + 1);
        tally.replayed += replay::check(&mut sum, game.nodes.iter().copied(), claim, &preface, self.budget)?;
        tally.trusted.extend(sum.theorems(claim.winner));
        Ok(())
    }

    fn failure(&self, fault: &str) -> Error {
        Error::failed(format!("{} {fault}", self.claim.preface()))
    }
}

fn kind_of(step: &Step) -> &'static str {
    match step {
        Step::Kink(_) => "kink",
        Step::Twins(_) => "twins",
        Step::Cancel(..) => "cancel",
        Step::OddEven { .. } | Step::OddEvenList => "odd-even",
        Step::Shorten { .. } => "shorten",
        Step::Join { .. } => "join",
    }
}
