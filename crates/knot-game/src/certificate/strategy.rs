//! One move order's winning strategy, read from the solved game.

use knot_core::Choice;
use knot_verify::WideNode;
use monoid_v::Player;
use solver_support::{Budget, Result};

use crate::solved::{SolvedGame, Spot};

/// A position as the checker names it, by which precrossings were resolved which way.
#[derive(Clone, Copy)]
struct State<'a> {
    spot: Spot<'a>,
    plus: u32,
    minus: u32,
    /// One ternary digit a precrossing: 0 for open, 1 for `+` and 2 for `-`. A spare move is the last, and only `+`.
    index: usize,
    mover: Player,
}

impl State<'_> {
    /// Each move, coded as in [`WideNode::play`] by a number below `plays`, and its result.
    fn options(self, plays: u8) -> impl Iterator<Item = (u8, Self)> + Clone {
        (0..plays).filter_map(move |play| {
            let (place, minus) = (play / 2, u32::from(play % 2));
            let next = Self {
                spot: self.spot.after(place.into(), if minus == 0 { Choice::Plus } else { Choice::Minus })?,
                plus: self.plus | (1 - minus) << place,
                minus: self.minus | minus << place,
                index: self.index + (3usize.pow(place.into()) << minus),
                mover: self.mover.opponent(),
            };
            Some((play, next))
        })
    }
}

struct Builder {
    winner: Player,
    /// Two for each precrossing, and one for a spare move.
    plays: u8,
    /// A bit for each position that the strategy already covers.
    covered: Vec<u64>,
    nodes: Vec<WideNode>,
    steps: u64,
    budget: Budget,
}

/// The winner's moves. A spare move is the game's last precrossing.
pub(super) fn find(game: &SolvedGame, has_spare_move: bool, first: Player, budget: &Budget) -> Result<Vec<WideNode>> {
    let words = 3usize.pow(game.places() as u32).div_ceil(64);
    let held = game.bytes() + 8 * words as u64;
    budget.require_memory(held, "building the certificate")?;
    let mut builder = Builder {
        winner: game.start().winner(first),
        plays: 2 * game.places() as u8 - u8::from(has_spare_move),
        covered: vec![0; words],
        nodes: Vec::new(),
        steps: 0,
        budget: budget.without_memory(held),
    };
    builder.cover(State { spot: game.start(), plus: 0, minus: 0, index: 0, mover: first })?;
    builder.nodes.sort_unstable();
    builder.nodes.shrink_to_fit();
    Ok(builder.nodes)
}

impl Builder {
    /// Adds a position that the winner wins, and all that can follow from it.
    fn cover(&mut self, state: State<'_>) -> Result<()> {
        if self.is_covered(state) {
            return Ok(());
        }
        self.step()?;
        self.covered[state.index / 64] |= 1 << (state.index % 64);
        let mut options = state.options(self.plays);
        if state.mover != self.winner {
            return options.try_for_each(|(_, next)| self.cover(next));
        }
        // A move back into the strategy adds nothing more to the file.
        let chosen = options.clone().find(|&(_, next)| self.is_covered(next));
        let Some((play, next)) =
            chosen.or_else(|| options.find(|(_, next)| next.spot.winner(next.mover) == self.winner))
        else {
            return Ok(());
        };
        if self.nodes.len() == self.nodes.capacity() {
            self.budget.require_memory(2 * size_of_val(&self.nodes[..]) as u64, "the certificate")?;
        }
        self.nodes.push(WideNode { plus: state.plus, minus: state.minus, play });
        self.cover(next)
    }

    fn is_covered(&self, state: State<'_>) -> bool {
        self.covered[state.index / 64] >> (state.index % 64) & 1 == 1
    }

    fn step(&mut self) -> Result<()> {
        self.steps += 1;
        if self.steps.is_multiple_of(16_384) {
            self.budget.report("building the certificate", self.steps, None);
            self.budget.check()?;
        }
        Ok(())
    }
}
