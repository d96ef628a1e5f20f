//! Impartial games.

use impartial::{Play, Turn};
use solver_support::{Budget, Result};

use super::{Ending, Game, numbered};
use crate::output::abbreviate;

pub(crate) struct ImpartialGame {
    play: Play,
    now: impartial::Game,
    earlier: Vec<impartial::Game>,
}

impl ImpartialGame {
    pub(crate) fn new(start: impartial::Game, play: Play) -> Self {
        Self { play, now: start, earlier: Vec::new() }
    }
}

impl Game for ImpartialGame {
    type Move = Turn;

    fn sides(&self) -> [&'static str; 2] {
        ["Player 1", "Player 2"]
    }

    fn notation(&self) -> &'static str {
        "\
A move is the number of a heap or board, and then what to do there:
  2 4      leave 4 in heap 2
  2 3 1    leave heaps of 3 and 1; in Wythoff's game the two heaps; in Welter's, move the coin on 3 to 1
  1 c2     in Chomp, take the square c2 and all below it and to its right; c2 will do for a lone board
  1 2x3    in Chop, leave 2 rows and 3 columns
  1 *2     in braces, go to the option *2; in a graph, give the position's name"
    }

    fn goal(&self) -> &'static str {
        match self.play {
            Play::Normal => "The last player to move wins.",
            Play::Misere => "Misère play: the last player to move loses.",
        }
    }

    fn mover(&self) -> usize {
        self.earlier.len() % 2
    }

    fn board(&mut self, _: &Budget) -> Result<Vec<String>> {
        Ok(numbered(self.now.drawings().map(Vec::from_iter), self.now.summands().len()))
    }

    fn moves(&mut self, most: usize, _: &Budget) -> Result<Vec<Turn>> {
        Ok(self.now.turns().take(most).collect())
    }

    fn read(&mut self, text: &str, _: &Budget) -> Result<Turn> {
        self.now.read_move(text)
    }

    fn effect(&self, next: &Turn) -> Option<String> {
        Some(next.to.to_string()).filter(|to| *to != next.name).map(|to| abbreviate(&to, 60).into_owned())
    }

    fn best(&mut self, budget: &Budget) -> Result<Option<(Turn, Option<bool>)>> {
        Ok(impartial::best_move(&self.now, self.play, budget)?.map(|(next, wins)| (next, Some(wins))))
    }

    fn play(&mut self, next: &Turn, _: &Budget) -> Result<()> {
        let after = self.now.replacing(next.summand, &next.to);
        self.earlier.push(std::mem::replace(&mut self.now, after));
        Ok(())
    }

    fn undo(&mut self) {
        if let Some(earlier) = self.earlier.pop() {
            self.now = earlier;
        }
    }

    fn ending(&mut self, _: &Budget) -> Result<Option<Ending>> {
        Ok(self.now.turns().next().is_none().then(|| Ending {
            winner: if self.play == Play::Misere { self.mover() } else { 1 - self.mover() },
            reason: format!("{} has no move.", self.sides()[self.mover()]),
            knot: None,
        }))
    }
}
