//! The winner of every position that can follow a small one, kept for look-up.
//!
//! The solver's sweep is quicker, but forgets each layer as soon as the next is done.

use game_solver::{Board, LOW_HALVES};
use knot_core::{Choice, Move, Position};
use monoid_v::Player;
use solver_support::{Budget, Result};

use crate::Solver;
use crate::places::{self, Place};

/// The two tables then take 11 MiB.
pub(super) const MAX_PRECROSSINGS: u32 = 16;

/// Each set of open places has a row of bits, one for each way to resolve the others.
pub(super) struct Atlas {
    /// The moves that led to its first position.
    premise: Vec<Move>,
    places: Vec<Place>,
    /// The first word of each set's row, and then the end of the last.
    rows: Vec<usize>,
    /// Whether the mover loses, by the player whose turn it would be when no move is left.
    lost: [Vec<u64>; 2],
}

/// One position of an atlas.
#[derive(Clone, Copy)]
pub(super) struct Spot<'a> {
    atlas: &'a Atlas,
    open: usize,
    pluses: usize,
}

impl Atlas {
    pub(super) fn new(root: &Position, premise: &[Move], solver: &Solver, budget: &Budget) -> Result<Self> {
        let places = places::of(root);
        let mut rows = vec![0];
        for open in 0..1_usize << places.len() {
            rows.push(rows[open] + (1_usize << (places.len() - open.count_ones() as usize)).div_ceil(64));
        }
        let mut atlas = Self { premise: premise.to_vec(), places, rows, lost: Default::default() };
        budget.require_memory(2 * atlas.bytes(), "the table of all positions")?;
        let unknots = atlas.unknots(&solver.whole_board(root, budget)?);
        let knots: Vec<_> = unknots.iter().map(|word| !word).collect();
        atlas.lost[Player::Knotter as usize] = atlas.play_backward(&unknots, budget)?;
        atlas.lost[Player::Unknotter as usize] = atlas.play_backward(&knots, budget)?;
        Ok(atlas)
    }

    pub(super) fn bytes(&self) -> u64 {
        8 * (self.rows.len() + 2 * self.words()) as u64
    }

    /// The position that all of a game's `moves` lead to, unless it doesn't follow the atlas's first.
    pub(super) fn locate(&self, moves: &[Move]) -> Option<Spot<'_>> {
        let mut spot = Spot { atlas: self, open: (1 << self.places.len()) - 1, pluses: 0 };
        for next in moves.strip_prefix(&self.premise[..])? {
            spot = spot.after(self.places.iter().position(|place| place.crossing == next.crossing)?, next.choice);
        }
        Some(spot)
    }

    fn words(&self) -> usize {
        self.rows[self.rows.len() - 1]
    }

    fn unknots(&self, board: &Board) -> Vec<u64> {
        let (mut unknots, mut totals) = (vec![0; self.rows[1]], vec![0; board.regions().len()]);
        for pluses in 0..1_usize << self.places.len() {
            totals.fill(0);
            for (index, place) in self.places.iter().enumerate() {
                totals[place.region] += u32::from((pluses >> index & 1 == 1) != place.flipped);
            }
            unknots[pluses / 64] |= u64::from(board.is_target(&totals)) << (pluses % 64);
        }
        unknots
    }

    fn play_backward(&self, lost_at_the_end: &[u64], budget: &Budget) -> Result<Vec<u64>> {
        let mut lost = vec![u64::MAX; self.words()];
        lost[..self.rows[1]].copy_from_slice(lost_at_the_end);
        for open in 1..1_usize << self.places.len() {
            if open % 1024 == 1 {
                budget.check()?;
            }
            let (done, row) = lost[..self.rows[open + 1]].split_at_mut(self.rows[open]);
            for place in (0..self.places.len()).filter(|place| open >> place & 1 == 1) {
                let (option, resolved_below) = (open ^ 1 << place, (!open & ((1 << place) - 1)).count_ones());
                clear_wins(row, &done[self.rows[option]..self.rows[option + 1]], resolved_below as usize);
            }
        }
        Ok(lost)
    }
}

/// Clears each bit of `row` that has a lost option. An option's index is the bit's, with one more digit at `digit`.
fn clear_wins(row: &mut [u64], options: &[u64], digit: usize) {
    if let Some(stride) = digit.checked_sub(6).map(|digit| 1 << digit) {
        for (words, pair) in row.chunks_mut(stride).zip(options.chunks(2 * stride)) {
            let (minus, plus) = pair.split_at(stride);
            words.iter_mut().zip(minus.iter().zip(plus)).for_each(|(word, (minus, plus))| *word &= !(minus | plus));
        }
        return;
    }
    let halved = |word: u64| {
        let either = (word | word >> (1 << digit)) & LOW_HALVES[digit];
        (digit + 1..6).fold(either, |bits, q| (bits | bits >> (1 << (q - 1))) & LOW_HALVES[q])
    };
    for (word, pair) in row.iter_mut().zip(options.chunks(2)) {
        *word &= !(halved(pair[0]) | pair.get(1).map_or(0, |&high| halved(high) << 32));
    }
}

impl Spot<'_> {
    /// Each move in order, with what it leaves.
    pub(super) fn options(self) -> impl Iterator<Item = (Move, Self)> {
        let open = self.atlas.places.iter().enumerate().filter(move |(index, _)| self.open >> index & 1 == 1);
        open.flat_map(move |(index, place)| {
            place.moves().map(|next| {
                let left = self.after(index, next.choice);
                (next, left)
            })
        })
    }

    /// Whether `mover`, whose turn it is, loses.
    pub(super) fn is_lost_by(self, mover: Player) -> bool {
        let last_to_face = if self.open.count_ones().is_multiple_of(2) { mover } else { mover.opponent() };
        let resolved = (0..self.atlas.places.len()).rev().filter(|place| self.open >> place & 1 == 0);
        let bit = resolved.fold(0, |bit, place| 2 * bit + (self.pluses >> place & 1));
        self.atlas.lost[last_to_face as usize][self.atlas.rows[self.open] + bit / 64] >> (bit % 64) & 1 == 1
    }

    fn after(self, place: usize, choice: Choice) -> Self {
        let pluses = self.pluses | usize::from(choice == Choice::Plus) << place;
        Self { open: self.open & !(1 << place), pluses, ..self }
    }
}
