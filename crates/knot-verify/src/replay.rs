//! Playing one strategy against every reply.

use solver_support::{Budget, Error, Result};

use crate::game::Game;
use crate::{MAX_PRECROSSINGS, Player, WideNode};

/// What the table holds for a position, besides a move.
const NO_MOVE: u8 = u8::MAX;
const PROVED: u8 = u8::MAX - 1;
const OUT_OF_RANGE: u8 = 2 * MAX_PRECROSSINGS as u8 + 1;

#[derive(Clone, Copy, Default)]
struct State {
    plus: u32,
    resolved: u32,
    /// One ternary digit a precrossing: 0 for open, 1 for `+` and 2 for `-`. A spare move is the last, and only `+`.
    index: usize,
}

impl State {
    fn is_open(self, play: u8) -> bool {
        self.resolved >> (play / 2) & 1 == 0
    }

    fn after(self, play: u8) -> Self {
        let (precrossing, minus) = (play / 2, play % 2);
        Self {
            plus: self.plus | u32::from(1 - minus) << precrossing,
            resolved: self.resolved | 1 << precrossing,
            index: self.index + usize::from(1 + minus) * 3usize.pow(precrossing.into()),
        }
    }
}

struct Replay<'a> {
    game: &'a mut Game,
    budget: &'a Budget,
    winner: Player,
    /// How the message of a failure begins.
    preface: &'a str,
    table: Vec<u8>,
    line: Vec<u8>,
    visited: u64,
}

/// That `winner` wins when `first` moves first.
#[derive(Clone, Copy)]
pub(crate) struct Claim {
    pub(crate) first: Player,
    pub(crate) winner: Player,
}

impl Claim {
    /// How the message begins when its proof fails.
    pub(crate) fn preface(self) -> String {
        format!("the certificate says that {} wins when {} moves first, but", self.winner, self.first)
    }
}

/// Checks that the moves in `nodes` prove `claim`, and counts the positions reached.
pub(crate) fn check(
    game: &mut Game,
    nodes: impl Iterator<Item = WideNode>,
    claim: Claim,
    preface: &str,
    budget: &Budget,
) -> Result<u64> {
    let table = table_of(nodes, game, budget)?;
    let mut replay = Replay { game, budget, winner: claim.winner, preface, table, line: Vec::new(), visited: 0 };
    replay.prove(State::default(), claim.first == claim.winner)?;
    Ok(replay.visited)
}

fn table_of(nodes: impl Iterator<Item = WideNode>, game: &Game, budget: &Budget) -> Result<Vec<u8>> {
    let (precrossings, spare) = (game.numbers.len() as u32, u32::from(game.has_spare_move));
    let positions = 3usize.pow(precrossings) << spare;
    budget.require_memory(positions as u64, "replaying the certificate")?;
    let mut table = vec![NO_MOVE; positions];
    for (number, node) in nodes.enumerate() {
        if number % 65_536 == 0 {
            budget.check()?;
        }
        if node.plus & node.minus != 0 || node.plus >> (precrossings + spare) != 0 || node.minus >> precrossings != 0 {
            return Err(Error::input(format!("node {number} of a strategy is no position of its game")));
        }
        let digit = |place: u32| ((node.plus >> place & 1) + 2 * (node.minus >> place & 1)) as usize;
        let entry = &mut table[(0..precrossings + spare).rfold(0, |index, place| 3 * index + digit(place))];
        if *entry != NO_MOVE {
            return Err(Error::input(format!("node {number} of a strategy repeats an earlier position")));
        }
        *entry = node.play.min(OUT_OF_RANGE);
    }
    Ok(table)
}

impl Replay<'_> {
    /// Each call resolves one more precrossing, so no certificate can make this loop or go deep.
    fn prove(&mut self, state: State, is_winners_turn: bool) -> Result<()> {
        let (entry, precrossings) = (self.table[state.index], self.game.numbers.len());
        let spare = usize::from(self.game.has_spare_move);
        let plays = (2 * precrossings + spare) as u8;
        if entry == PROVED {
            return Ok(());
        }
        self.visited += 1;
        if self.visited.is_multiple_of(4096) {
            self.budget.check()?;
            self.budget.report("replaying", self.visited, None);
        }
        let winner = self.winner;
        if self.line.len() == precrossings + spare {
            match (self.game.is_unknot(state.plus, self.budget)?, winner) {
                (true, Player::Knotter) => return Err(self.failure("the diagram is the unknot")),
                (false, Player::Unknotter) => return Err(self.failure("the diagram is knotted")),
                _ => {}
            }
        } else if !is_winners_turn {
            for reply in (0..plays).filter(|&reply| state.is_open(reply)) {
                self.follow(state, reply, true)?;
            }
        } else if entry == NO_MOVE {
            return Err(self.failure(&format!("it has no move for {winner}")));
        } else if entry >= plays {
            return Err(self.failure("its move is at a precrossing that doesn't exist"));
        } else if !state.is_open(entry) {
            return Err(self.failure(&format!("its move, {}, is at a resolved crossing", self.spell(entry))));
        } else {
            self.follow(state, entry, false)?;
        }
        self.table[state.index] = PROVED;
        Ok(())
    }

    fn follow(&mut self, state: State, play: u8, is_winners_turn: bool) -> Result<()> {
        self.line.push(play);
        self.prove(state.after(play), is_winners_turn)?;
        self.line.pop();
        Ok(())
    }

    fn spell(&self, play: u8) -> String {
        let number = self.game.numbers.get(usize::from(play / 2));
        number.map_or("spare".to_owned(), |number| format!("{number}{}", ['+', '-'][usize::from(play % 2)]))
    }

    fn failure(&self, fault: &str) -> Error {
        let line: Vec<String> = self.line.iter().map(|&play| self.spell(play)).collect();
        let when = if line.is_empty() { "at the start".to_owned() } else { format!("after {}", line.join(",")) };
        Error::failed(format!("{} {when} {fault}", self.preface))
    }
}
