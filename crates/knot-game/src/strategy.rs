//! Perfect play at any size, by the strategies in the proofs of `docs/reduction.md`.
//!
//! The winner answers a move in a removed pair of twins by cancelling it, and elsewhere follows the small game that
//! the reduction left. A winner who doesn't move last must also open pairs, once everything else is over.

use knot_core::{Choice, Diagram, Move, Part, PhonyStep, Position, Rational, Summand};
use monoid_v::Player;
use num_bigint::BigUint;
use num_traits::One;
use rustc_hash::FxHashMap;
use solver_support::{Budget, Error, Result};

use crate::reduction::witness::Witness;
use crate::reduction::{Claim, Inquiry, Referee, is_refusal, unless_refused};
use crate::{Solver, places, summands};

const CHOICES: [Choice; 2] = [Choice::Plus, Choice::Minus];

/// How the winner wins one position. Crossings are those of its whole diagram, from 0.
pub(crate) struct Strategy {
    pub(crate) winner: Player,
    first: Player,
    solver: Solver,
    diagram: Diagram,
    /// The number that each precrossing has in a [`Move`], in order.
    numbers: Vec<(BigUint, usize)>,
    /// For each crossing, whether its `+` agrees with the alternating diagram. Twins cancel when just one agrees.
    plus_alternates: Vec<bool>,
    /// The twins, in the order removed.
    pairs: Vec<[usize; 2]>,
    twin: FxHashMap<usize, usize>,
    /// For each odd-even summand, its surviving crossing and where its twins are in `pairs`.
    chains: Vec<(usize, std::ops::Range<usize>)>,
    played: Vec<Part>,
    /// The precrossings that are neither twins nor in a played part.
    spares: Vec<usize>,
    /// A line of play in which every move of the winner's is this strategy's.
    followed: Vec<Move>,
}

impl Strategy {
    /// The winner's strategy when `first` moves first.
    pub(crate) fn find(position: &Position, first: Player, solver: Solver, budget: &Budget) -> Result<Self> {
        Self::find_with(position, first, &mut Referee::new(solver, budget))
    }

    pub(crate) fn find_with(position: &Position, first: Player, referee: &mut Referee<'_>) -> Result<Self> {
        let diagram = position.to_diagram()?;
        let Witness { winner, mut terms } = Witness::find(&diagram.clone().into(), first, referee)?;
        let witness = terms.pop().expect("a diagram is one term");
        let (mut pairs, mut chains) = (pairs_of(&witness.steps), Vec::new());
        for odd_even in &witness.odd_even {
            let begin = pairs.len();
            pairs.extend(pairs_of(&odd_even.steps));
            chains.push((odd_even.survivor, begin..pairs.len()));
        }
        let twin: FxHashMap<_, _> = pairs.iter().flat_map(|&[a, b]| [(a, b), (b, a)]).collect();
        let open: Vec<_> = (0..diagram.crossings()).filter(|&crossing| diagram.choices()[crossing].is_none()).collect();
        let mut is_played = vec![false; diagram.crossings()];
        witness.played.iter().flat_map(Part::sites).for_each(|&crossing| is_played[crossing] = true);
        let mut plus_alternates = vec![false; diagram.crossings()];
        diagram.walk().enumerate().for_each(|(step, dart)| plus_alternates[dart / 4] = (step + dart).is_multiple_of(2));
        Ok(Self {
            winner,
            first,
            solver: referee.solver,
            spares: open
                .iter()
                .copied()
                .filter(|crossing| !is_played[*crossing] && !twin.contains_key(crossing))
                .collect(),
            numbers: places::of(position).into_iter().map(|place| place.crossing).zip(open).collect(),
            diagram,
            plus_alternates,
            pairs,
            twin,
            chains,
            played: witness.played,
            followed: Vec::new(),
        })
    }

    /// Whether the winner made this strategy's move every time in `moves`, and so is still winning.
    pub(crate) fn is_followed_by(&mut self, moves: &[Move], budget: &Budget) -> Result<bool> {
        let shared = self.followed.iter().zip(moves).take_while(|(a, b)| a == b).count();
        for made in shared..moves.len() {
            if self.is_winners_turn(made) && self.reply(&moves[..made], budget)? != moves[made] {
                return Ok(false);
            }
            self.followed.truncate(made);
            self.followed.push(moves[made].clone());
        }
        Ok(true)
    }

    /// The winner's move after `moves`, unless the turn is the loser's or the winner has left the strategy.
    pub(crate) fn next_move(&mut self, moves: &[Move], budget: &Budget) -> Result<Option<Move>> {
        if moves.len() == self.numbers.len()
            || !self.is_winners_turn(moves.len())
            || !self.is_followed_by(moves, budget)?
        {
            return Ok(None);
        }
        if self.followed.len() == moves.len() {
            self.followed.push(self.reply(moves, budget)?);
        }
        Ok(Some(self.followed[moves.len()].clone()))
    }

    fn is_winners_turn(&self, made: usize) -> bool {
        made.is_multiple_of(2) == (self.first == self.winner)
    }

    fn reply(&self, moves: &[Move], budget: &Budget) -> Result<Move> {
        let crossing_of =
            |made: &Move| self.numbers[self.numbers.partition_point(|(number, _)| *number < made.crossing)].1;
        let now = self.diagram.with_choices(moves.iter().map(|made| (crossing_of(made), Some(made.choice))));
        let is_open = |crossing: usize| now.choices()[crossing].is_none();
        let opened = moves.last().map(crossing_of).and_then(|last| Some((last, *self.twin.get(&last)?)));
        let (crossing, choice) = if let Some((last, twin)) = opened.filter(|&(_, twin)| is_open(twin)) {
            (twin, self.twisting(twin, -self.twist(&now, last)))
        } else if self.spares.iter().chain(self.played.iter().flat_map(Part::sites)).any(|&crossing| is_open(crossing))
        {
            self.move_in_small_game(&now, budget)?
        } else if self.winner == Player::Knotter {
            self.open_toward_a_knot(&now, budget)?
        } else {
            self.open_against_the_twist(&now)
        };
        let place = self.numbers.partition_point(|&(_, other)| other < crossing);
        Ok(Move { crossing: self.numbers[place].0.clone(), choice })
    }

    /// What a crossing adds to its twist region: 1, -1, or 0 while it is open.
    fn twist(&self, now: &Diagram, crossing: usize) -> i64 {
        now.choices()[crossing].map_or(0, |choice| if choice == self.twisting(crossing, 1) { 1 } else { -1 })
    }

    /// The choice with which a crossing adds `twist`.
    fn twisting(&self, crossing: usize, twist: i64) -> Choice {
        if self.plus_alternates[crossing] == (twist > 0) { Choice::Plus } else { Choice::Minus }
    }

    fn move_in_small_game(&self, now: &Diagram, budget: &Budget) -> Result<(usize, Choice)> {
        let mut spares = self.spares.iter().copied().filter(|&crossing| now.choices()[crossing].is_none());
        let (spare, spare_count) = (spares.clone().next(), spares.by_ref().count());
        let in_parts = self.played.iter().flat_map(Part::sites).filter(|&&crossing| now.choices()[crossing].is_none());
        let options = in_parts.flat_map(|&crossing| CHOICES.map(|choice| (crossing, choice)));
        let (mut referee, mut refusal) = (Referee::new(self.solver, budget), None);
        for (crossing, choice) in options.chain(spare.map(|spare| (spare, Choice::Plus))) {
            let choice_at = |site: usize| if site == crossing { Some(choice) } else { now.choices()[site] };
            let mut left =
                vec![(Rational::kink().into(), BigUint::from(spare_count - usize::from(spare == Some(crossing))))];
            for part in &self.played {
                let changes = part.sites().iter().map(|&site| choice_at(site)).enumerate();
                left.push((Summand::from(part.summand().to_diagram()?.with_choices(changes)), BigUint::one()));
            }
            let mut inquiry = Inquiry::of_pieces(summands::pieces_with_copies(&Position::sum(left)), &mut referee);
            match inquiry.decide(Claim::of_order(self.winner.opponent(), inquiry.parity())) {
                Ok(knotter_wins) if knotter_wins == (self.winner == Player::Knotter) => return Ok((crossing, choice)),
                Ok(_) => {}
                Err(error) if is_refusal(&error) => refusal = Some(error),
                Err(error) => return Err(error),
            }
        }
        Err(refusal.unwrap_or_else(|| Error::failed("a won game has no winning move; please report this input")))
    }

    /// With every open pair cancelled the diagram is a knot. By the twist lemma it stays one if the last-removed of
    /// them twists twice in one of the two directions, so a move in that direction wins against either reply.
    fn open_toward_a_knot(&self, now: &Diagram, budget: &Budget) -> Result<(usize, Choice)> {
        let open: Vec<_> = self.pairs.iter().filter(|&&[a, _]| now.choices()[a].is_none()).collect();
        let (&&[a, b], earlier) = open.split_last().expect("the game is not over");
        let twisted = [1, -1].map(|twist| {
            let twists = earlier.iter().flat_map(|&&[c, d]| [(c, 1), (d, -1)]).chain([(a, twist), (b, twist)]);
            (twist, now.with_choices(twists.map(|(crossing, twist)| (crossing, Some(self.twisting(crossing, twist))))))
        });
        for (twist, diagram) in &twisted {
            if unless_refused(diagram.determinant(budget))?.is_some_and(|determinant| !determinant.is_one()) {
                return Ok((a, self.twisting(a, *twist)));
            }
        }
        let twist = match unless_refused(twisted[0].1.is_unknot(budget))? {
            Some(is_unknot) => 1 - 2 * i64::from(is_unknot),
            None => 2 * i64::from(twisted[1].1.is_unknot(budget)?) - 1,
        };
        Ok((a, self.twisting(a, twist)))
    }

    /// Inside the first open pair of an odd-even summand lies what amounts to one crossing. Cancelling that leaves the
    /// pair's other crossing in its place, to be resolved either way.
    fn open_against_the_twist(&self, now: &Diagram) -> (usize, Choice) {
        let opening = self.chains.iter().find_map(|(survivor, range)| {
            let pairs = &self.pairs[range.clone()];
            let inner = pairs.iter().position(|&[a, _]| now.choices()[a].is_none())?;
            let inside = pairs[..inner].as_flattened().iter().chain([survivor]);
            let twist: i64 = inside.map(|&crossing| self.twist(now, crossing)).sum();
            Some((pairs[inner][0], self.twisting(pairs[inner][0], -twist)))
        });
        opening.expect("the game is not over")
    }
}

fn pairs_of(steps: &[PhonyStep]) -> Vec<[usize; 2]> {
    let twins = steps.iter().filter_map(|step| if let PhonyStep::Twins(twins) = step { Some(twins) } else { None });
    twins.flat_map(|twins| twins.as_chunks().0).copied().collect()
}
