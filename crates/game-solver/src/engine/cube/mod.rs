//! A board as a Boolean function with one axis a choice, which makes a move a few word operations.

mod table;

use fearless_simd::Level;
use smallvec::SmallVec;
use solver_support::Budget;
use table::{INLINE_WORDS, Table};
pub(super) use table::{MAX_AXES, expand};

use crate::board::{Symmetry, ones};
use crate::{Board, Choice, Game, Player, Question, Side};

/// Spelling out the choices of long regions stops paying at about this growth of the table.
const MAX_GROWTH: u64 = 256;

/// Positions with at least this many open choices are worth sharing between threads.
const AXES_WORTH_SHARING: u32 = 14;

/// Later positions seldom meet their own images.
const MOVES_WORTH_MATCHING: u32 = 6;

pub(super) struct Cube<'a> {
    side: &'a Side,
    level: Level,
    table: Table,
    /// For each region, the mask of its axes.
    regions: Vec<u32>,
    mirror: bool,
    symmetries: &'a [Symmetry],
}

/// Each region's choices are settled from its lowest axis up. `pluses` and `minuses` count in unary
/// from there too, so the order of play within a region leaves no trace.
pub(super) struct Subcube {
    table: Table,
    targets: u32,
    open: u32,
    pluses: u32,
    minuses: u32,
    side: u8,
    mover: Player,
}

#[derive(Clone, Copy)]
pub(super) enum Move {
    Settle { region: u8, axis: u8, plus: bool, targets: u32 },
    Side(u8),
}

/// A small subcube is known by its table, so that equal endgames meet however they arose.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Key {
    words: [u64; INLINE_WORDS],
    axes: u8,
    side: u8,
    mover: Player,
}

impl<'a> Cube<'a> {
    /// `None` if the board's regions are too long to spell out.
    pub(super) fn new(board: &'a Board, side: &'a Side, budget: &Budget) -> Option<Self> {
        let axes = board.choices();
        let corners = (axes <= MAX_AXES as u64).then(|| 1u64 << axes)?;
        let has_long_regions = corners > board.endings() as u64;
        if corners > MAX_GROWTH * board.endings() as u64 || has_long_regions && corners > budget.memory() {
            return None;
        }
        let masks = board.regions().iter().scan(0, |lowest, &size| {
            *lowest += size;
            Some(((1 << size) - 1) << (*lowest - size))
        });
        let (table, mirror) = (table::expand(board), board.is_mirror_symmetric());
        Some(Self {
            side,
            level: Level::new(),
            table,
            regions: masks.collect(),
            mirror,
            symmetries: board.symmetries(),
        })
    }

    /// The memory that the tables along each thread's line of play can take.
    pub(super) fn bytes(&self, budget: &Budget) -> u64 {
        size_of_val(&self.table[..]) as u64 * (3 + budget.threads() as u64)
    }

    pub(super) fn start(&self, question: Question) -> Subcube {
        let start = Subcube {
            table: self.table.clone(),
            targets: self.table.iter().map(|word| word.count_ones()).sum(),
            open: self.regions.iter().sum(),
            pluses: 0,
            minuses: 0,
            side: question.side as u8,
            mover: question.first,
        };
        let Some(turn) = question.after else { return start };
        let (axis, plus) = (self.regions[turn.region].trailing_zeros() as u8, turn.choice == Choice::Plus);
        let after = self.play(&start, &(0, Move::Settle { region: turn.region as u8, axis, plus, targets: 0 }));
        Subcube { targets: ones(&after.table).count() as u32, mover: question.first, ..after }
    }

    /// The least name for the moves made so far, under the mirror and, early in the game, the board's symmetries.
    fn least_image(&self, cube: &Subcube) -> u64 {
        let name = |[a, b]: [u32; 2]| {
            let (high, low) = if self.mirror && a < b { (b, a) } else { (a, b) };
            u64::from(high) << 32 | u64::from(low)
        };
        let own = name([cube.minuses, cube.pluses]);
        if self.symmetries.is_empty() || (cube.minuses.count_ones() + cube.pluses.count_ones()) > MOVES_WORTH_MATCHING {
            return own;
        }
        let played: SmallVec<[usize; 8]> = (0..self.regions.len())
            .filter(|&region| self.regions[region] & (cube.minuses | cube.pluses) != 0)
            .collect();
        let image = |symmetry: &Symmetry| {
            let mut images = [0; 2];
            for &region in &played {
                let (mask, (image, flipped)) = (self.regions[region], symmetry[region]);
                for (plus, counts) in [(false, cube.minuses), (true, cube.pluses)] {
                    images[usize::from(plus != flipped)] |=
                        (counts & mask) >> mask.trailing_zeros() << self.regions[image].trailing_zeros();
                }
            }
            name(images)
        };
        self.symmetries.iter().map(image).fold(own, u64::min)
    }

    /// The winner, if counting the targets shows it. A player who always keeps the better half at
    /// least halves the opponent's endings with each move, and so wins if there are too few of them.
    #[inline]
    fn counted_winner(&self, targets: u32, axes: u32, side: u8, mover: Player) -> Option<Player> {
        let turns = |player: Player| (axes + u32::from(player == mover)) / 2;
        match self.side.foregone(side.into()) {
            Some(Player::Spoiler) => Some(Player::Spoiler),
            _ if targets >> turns(Player::Spoiler) == 0 => Some(Player::Spoiler),
            Some(Player::Seeker) if ((1 << axes) - targets) >> turns(Player::Seeker) == 0 => Some(Player::Seeker),
            _ => None,
        }
    }
}

impl Game for Cube<'_> {
    type Position = Subcube;
    /// With its rank in the order of trying.
    type Move = (u32, Move);
    type Key = Key;

    fn verdict(&self, cube: &Subcube) -> Option<bool> {
        self.counted_winner(cube.targets, cube.open.count_ones(), cube.side, cube.mover)
            .map(|winner| winner == cube.mover)
    }

    fn key(&self, cube: &Subcube) -> Option<Key> {
        let mut words = [0; INLINE_WORDS];
        if cube.table.len() <= INLINE_WORDS {
            words[..cube.table.len()].copy_from_slice(&cube.table);
        } else {
            words[0] = self.least_image(cube);
        }
        Some(Key { words, axes: cube.open.count_ones() as u8, side: cube.side, mover: cube.mover })
    }

    fn moves(&self, cube: &Subcube, moves: &mut Vec<Self::Move>) {
        let (axes, opponent) = (cube.open.count_ones(), cube.mover.opponent());
        let minus_sides = table::count_minus_sides(self.level, &cube.table);
        // The Spoiler tries first the moves that keep the fewest targets, and the Seeker those that keep the most.
        let rank = |targets: u32| if cube.mover == Player::Spoiler { targets } else { cube.targets - targets };
        let unfinished = self.regions.iter().enumerate().filter(|(_, mask)| cube.open & **mask != 0);
        let mut axis = 0;
        for (region, mask) in unfinished {
            let minus_side = minus_sides[usize::from(axis)];
            for (plus, targets) in [(false, minus_side), (true, cube.targets - minus_side)] {
                if self.counted_winner(targets, axes - 1, cube.side, opponent) != Some(opponent) {
                    moves.push((rank(targets), Move::Settle { region: region as u8, axis, plus, targets }));
                }
            }
            let open = cube.open & mask;
            axis += (open.ilog2() + 1 - open.trailing_zeros()) as u8;
        }
        for &option in self.side.options(cube.side.into()) {
            let wins_at_once = cube.mover == Player::Spoiler && self.side.foregone(option) == Some(Player::Spoiler);
            // A side move keeps the share of targets, so it ranks like a move that keeps half of them.
            moves.push((if wins_at_once { 0 } else { cube.targets / 2 }, Move::Side(option as u8)));
        }
        moves.sort_unstable_by_key(|&(rank, _)| rank);
    }

    fn play(&self, cube: &Subcube, (_, chosen): &Self::Move) -> Subcube {
        let mover = cube.mover.opponent();
        match *chosen {
            Move::Side(side) => Subcube { table: cube.table.clone(), side, mover, ..*cube },
            Move::Settle { region, axis, plus, targets } => {
                let mask = self.regions[usize::from(region)];
                let lowest = |bits: u32| bits & mask & (bits & mask).wrapping_neg();
                let count_one_more = |unary: u32, counts: bool| if counts { unary | lowest(!unary) } else { unary };
                Subcube {
                    table: table::restrict(self.level, &cube.table, axis.into(), plus),
                    targets,
                    open: cube.open ^ lowest(cube.open),
                    pluses: count_one_more(cube.pluses, plus),
                    minuses: count_one_more(cube.minuses, !plus),
                    side: cube.side,
                    mover,
                }
            }
        }
    }

    fn is_worth_sharing(&self, cube: &Subcube, _depth: usize) -> bool {
        cube.open.count_ones() >= AXES_WORTH_SHARING
    }
}
