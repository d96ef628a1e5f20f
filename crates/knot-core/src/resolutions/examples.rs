//! Moves that show an answer: a resolution of each type, and the choices that attain the forcing numbers.

use num_bigint::BigUint;
use num_traits::Zero;
use rustc_hash::FxHashMap;
use solver_support::{Budget, Error, Result};

use super::forcing::{self, Fixed};
use super::{Forcing, Resolutions, types};
use crate::unknot_table::pluses;
use crate::{Choice, KnotType, Move, OpenCrossing};

/// The most moves in all the examples of one answer.
const MAX_MOVES: usize = 2_000_000;

/// A knot of the were-set, with one way to make it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TypeExample {
    /// The knot.
    pub knot: KnotType,
    /// How many resolutions give it.
    pub count: BigUint,
    /// One of them: a move at each precrossing, in order.
    pub moves: Vec<Move>,
}

/// Fewest moves that settle the game. There are as many as [`Forcing`] says.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ForcingMoves {
    /// After these every resolution is the unknot. `None` if no resolution is.
    pub trivializing: Option<Vec<Move>>,
    /// After these no resolution is the unknot. `None` if every resolution is.
    pub knotting: Option<Vec<Move>>,
}

impl ForcingMoves {
    /// How many moves each has.
    pub fn numbers(&self) -> Forcing {
        let count = |moves: &Option<Vec<Move>>| moves.as_ref().map(|moves| moves.len() as u64);
        Forcing { trivializing_number: count(&self.trivializing), knotting_number: count(&self.knotting) }
    }
}

/// One copy of a piece, where it stands in the position.
struct Occurrence {
    /// Its index among the parts.
    part: usize,
    /// For each unfinished region, the moves that are a plus there.
    regions: Vec<Vec<Move>>,
}

impl Occurrence {
    fn moves(&self, fixed: impl IntoIterator<Item = Fixed>) -> impl Iterator<Item = Move> {
        self.regions.iter().zip(fixed).flat_map(|(moves, Fixed { pluses, minuses })| {
            let (pluses, rest) = moves.split_at(pluses as usize);
            let minus = |plus: &Move| Move { choice: plus.choice.opposite(), ..plus.clone() };
            pluses.iter().cloned().chain(rest[..minuses as usize].iter().map(minus))
        })
    }

    /// The moves that lead to an entry of the piece's table.
    fn resolution(&self, entry: usize) -> impl Iterator<Item = Move> {
        let sizes = || self.regions.iter().map(|moves| moves.len() as u32);
        self.moves(pluses(sizes(), entry).zip(sizes()).map(|(pluses, open)| Fixed { pluses, minuses: open - pluses }))
    }
}

fn sorted(moves: impl Iterator<Item = Move>) -> Vec<Move> {
    let mut moves: Vec<_> = moves.collect();
    moves.sort();
    moves
}

impl Resolutions {
    /// [`Resolutions::types`], each with a resolution that gives it.
    pub fn type_examples(&self, budget: &Budget) -> Result<Vec<TypeExample>> {
        let written = self.as_written();
        let were_sets = written.were_sets(budget)?.collect::<Result<Vec<_>>>()?;
        let counts = written.sum_of(were_sets.iter().map(Ok), budget)?;
        require_room(counts.len().saturating_mul(self.precrossings as usize), budget)?;
        let mut finished = KnotType::default();
        for (part, knots) in written.parts.iter().zip(&were_sets).filter(|(part, _)| part.regions.is_empty()) {
            finished = knots.keys().fold(finished, |sum, knot| sum.sum(knot, part.copies.into()));
        }
        // For each occurrence and each knot made so far: where it came from in the step before, and by which entry.
        let (occurrences, mut knots, mut steps) = (written.occurrences(), vec![finished], Vec::new());
        let firsts: Vec<_> = were_sets.iter().map(types::first_entries).collect();
        for occurrence in &occurrences {
            let mut next = FxHashMap::default();
            for (earlier, left) in knots.iter().enumerate() {
                budget.check()?;
                for &(entry, right) in &firsts[occurrence.part] {
                    next.entry(left.sum(right, 1)).or_insert((earlier, entry));
                }
            }
            let mut next: Vec<_> = next.into_iter().collect();
            next.sort_unstable();
            let step: Vec<(usize, usize)>;
            (knots, step) = next.into_iter().unzip();
            steps.push(step);
        }
        // Both lists hold the same knots, sorted.
        let example = |(mut place, (knot, count)): (usize, (KnotType, BigUint))| {
            let moves = occurrences.iter().zip(&steps).rev().flat_map(|(occurrence, step)| {
                let entry;
                (place, entry) = step[place];
                occurrence.resolution(entry)
            });
            TypeExample { knot, count, moves: sorted(moves) }
        };
        Ok(counts.into_iter().enumerate().map(example).collect())
    }

    /// Moves that attain the trivializing and knotting numbers.
    pub fn forcing_moves(&self, budget: &Budget) -> Result<ForcingMoves> {
        if self.has_finished_knot(budget)? {
            return Ok(ForcingMoves { trivializing: None, knotting: Some(Vec::new()) });
        }
        require_room(self.precrossings as usize, budget)?;
        let written = self.as_written();
        let (ways, occurrences) = (written.ways_to_force(budget)?, written.occurrences());
        // A sum is the unknot only if every summand is.
        let each: Option<Vec<_>> =
            occurrences.iter().map(|one| Some(one.moves(ways[one.part].unknot.clone()?))).collect();
        let knots = occurrences.iter().filter_map(|one| Some((one, ways[one.part].knot.as_deref()?)));
        let cheapest = knots.min_by_key(|(_, fixed)| forcing::moves(fixed));
        Ok(ForcingMoves {
            trivializing: each.map(|each| sorted(each.into_iter().flatten())),
            knotting: cheapest.map(|(one, fixed)| sorted(one.moves(fixed.iter().copied()))),
        })
    }

    /// The unfinished pieces, in order. Needs parts [as written](Resolutions::as_written).
    fn occurrences(&self) -> Vec<Occurrence> {
        let parts: FxHashMap<_, _> = self.parts.iter().enumerate().map(|(index, part)| (&part.piece, index)).collect();
        let (mut occurrences, mut first) = (Vec::new(), BigUint::from(1u32));
        for term in self.position.terms() {
            let end = &first + term.crossings() * term.copies();
            let open: Vec<_> =
                term.pieces().map(|piece| parts[&piece]).filter(|&part| !self.parts[part].regions.is_empty()).collect();
            while first < end && !term.summand().precrossings().is_zero() {
                let mut regions = vec![Vec::new(); open.iter().map(|&part| self.parts[part].regions.len()).sum()];
                for OpenCrossing { offset, region, flipped } in term.open_crossings() {
                    let choice = if flipped { Choice::Minus } else { Choice::Plus };
                    regions[region].push(Move { crossing: &first + offset, choice });
                }
                let mut regions = regions.into_iter();
                for &part in &open {
                    occurrences.push(Occurrence {
                        part,
                        regions: regions.by_ref().take(self.parts[part].regions.len()).collect(),
                    });
                }
                first += term.crossings();
            }
            first = end;
        }
        occurrences
    }
}

fn require_room(moves: usize, budget: &Budget) -> Result<()> {
    const BYTES_PER_MOVE: u64 = 256;
    if moves > MAX_MOVES {
        return Err(Error::at_most("the examples may have", MAX_MOVES, "moves in all"));
    }
    budget.require_memory(moves as u64 * BYTES_PER_MOVE, "the examples")
}
