//! One move order's winning strategy, from a table with a byte for each of the 3^n positions.

use knot_verify::WideNode;
use monoid_v::Player;
use solver_support::{Budget, Result};

const SOLVED: u8 = 1;
const KNOTTER_WINS: u8 = 2;
const IN_STRATEGY: u8 = 4;

#[derive(Clone, Copy)]
struct State {
    plus: u32,
    minus: u32,
    /// One ternary digit a precrossing: 0 for open, 1 for `+` and 2 for `-`. A spare move is the last, and only `+`.
    index: usize,
    mover: Player,
}

impl State {
    /// Each move, coded as in [`WideNode::play`] by a number below `plays`, and its result.
    fn options(self, plays: u8) -> impl Iterator<Item = (u8, Self)> + Clone {
        let open = (0..plays.div_ceil(2)).filter(move |place| (self.plus | self.minus) >> place & 1 == 0);
        open.flat_map(move |place| {
            let (bit, power, mover) = (1 << place, 3usize.pow(place.into()), self.mover.opponent());
            let plus = Self { plus: self.plus | bit, index: self.index + power, mover, ..self };
            let minus = Self { minus: self.minus | bit, index: self.index + 2 * power, mover, ..self };
            [(2 * place, plus), (2 * place + 1, minus)]
        })
        .filter(move |&(play, _)| play < plays)
    }
}

struct Builder<'a> {
    unknots: &'a [bool],
    /// Two for each precrossing, and one for a spare move.
    plays: u8,
    table: Vec<u8>,
    nodes: Vec<WideNode>,
    steps: u64,
    budget: Budget,
}

/// The winner, and that player's moves.
pub(super) fn find(
    unknots: &[bool],
    has_spare_move: bool,
    first: Player,
    budget: &Budget,
) -> Result<(Player, Vec<WideNode>)> {
    let (precrossings, spare) = (unknots.len().ilog2() as u8, u8::from(has_spare_move));
    let (plays, positions) = (2 * precrossings + spare, 3usize.pow(precrossings.into()) << spare);
    budget.require_memory(positions as u64, "building the certificate")?;
    let budget = budget.without_memory(positions as u64);
    let mut builder = Builder { unknots, plays, table: vec![0; positions], nodes: Vec::new(), steps: 0, budget };
    let start = State { plus: 0, minus: 0, index: 0, mover: first };
    let winner = builder.winner(start)?;
    builder.include(start, winner)?;
    builder.nodes.sort_unstable();
    builder.nodes.shrink_to_fit();
    Ok((winner, builder.nodes))
}

impl Builder<'_> {
    fn winner(&mut self, state: State) -> Result<Player> {
        if self.table[state.index] & SOLVED == 0 {
            self.step()?;
            let knotter_wins = if self.is_over(state) {
                !self.unknots[state.plus as usize % self.unknots.len()]
            } else {
                self.winning_option(state)?.is_some() == (state.mover == Player::Knotter)
            };
            self.table[state.index] = flags(if knotter_wins { Player::Knotter } else { Player::Unknotter });
        }
        Ok(if self.table[state.index] & KNOTTER_WINS == 0 { Player::Unknotter } else { Player::Knotter })
    }

    /// A move that wins for the mover, looking first among the positions that are already solved.
    fn winning_option(&mut self, state: State) -> Result<Option<(u8, State)>> {
        let options = state.options(self.plays);
        let known = options.clone().find(|(_, next)| self.table[next.index] & !IN_STRATEGY == flags(state.mover));
        if known.is_some() {
            return Ok(known);
        }
        for (play, next) in options {
            if self.winner(next)? == state.mover {
                return Ok(Some((play, next)));
            }
        }
        Ok(None)
    }

    /// Adds a position that `winner` wins, and all that can follow from it.
    fn include(&mut self, state: State, winner: Player) -> Result<()> {
        if self.table[state.index] & IN_STRATEGY != 0 {
            return Ok(());
        }
        self.step()?;
        self.table[state.index] = flags(winner) | IN_STRATEGY;
        let mut options = state.options(self.plays);
        if state.mover != winner || self.is_over(state) {
            return options.try_for_each(|(_, next)| self.include(next, winner));
        }
        // A move back into the strategy adds nothing more to the file.
        let (play, next) = match options.find(|(_, next)| self.table[next.index] & IN_STRATEGY != 0) {
            Some(option) => option,
            None => self.winning_option(state)?.expect("the winner has a winning move"),
        };
        if self.nodes.len() == self.nodes.capacity() {
            self.budget.require_memory(2 * size_of_val(&self.nodes[..]) as u64, "the certificate")?;
        }
        self.nodes.push(WideNode { plus: state.plus, minus: state.minus, play });
        self.include(next, winner)
    }

    fn is_over(&self, state: State) -> bool {
        (state.plus | state.minus).count_ones() == u32::from(self.plays.div_ceil(2))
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

/// The table's entry for a position that `winner` wins.
fn flags(winner: Player) -> u8 {
    if winner == Player::Knotter { SOLVED | KNOTTER_WINS } else { SOLVED }
}
