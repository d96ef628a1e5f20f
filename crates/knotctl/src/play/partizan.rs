//! Partizan games.

use partizan::{Contest, Turn};
use solver_support::{Budget, Result};

use super::{Ending, Game, MAX_DRAWN, numbered};

impl Game for Contest {
    type Move = Turn;

    fn sides(&self) -> [&'static str; 2] {
        ["Left", "Right"]
    }

    fn notation(&self) -> &'static str {
        "\
A move is a summand's number, and then what to do there:
  2 0-1       cut the edge 0-1, or 0-1:G to name its colour; 0-1 will do if only one picture has it
  2 a1-a2     on a board, cover these cells, or move from one to the other
  2 a1-b2/c3  in Amazons, move and then shoot
  2 c1 left   in Toppling Dominoes, topple that one to the left or right
  2 to 1/2    in a number, up, nimber or braces, go to the option 1/2
  2 4         in a heap, leave 4; other impartial moves are as in `impartial play`"
    }

    fn goal(&self) -> &'static str {
        "The last player to move wins. In Hackenbush Left cuts blue, Right red, and either green."
    }

    fn mover(&self) -> usize {
        Contest::mover(self) as usize
    }

    fn board(&mut self, budget: &Budget) -> Result<Vec<String>> {
        let drawings = self.drawings(MAX_DRAWN, budget)?.into_iter();
        Ok(numbered(drawings.map(|drawing| [vec![drawing.title], drawing.lines].concat()), self.summand_count()))
    }

    fn moves(&mut self, most: usize, budget: &Budget) -> Result<Vec<Turn>> {
        self.legal_moves(most, budget)
    }

    fn read(&mut self, text: &str, budget: &Budget) -> Result<Turn> {
        self.read_move(text, budget)
    }

    fn best(&mut self, budget: &Budget) -> Result<Option<(Turn, Option<bool>)>> {
        Ok(self.best_move(budget)?.map(|(next, wins)| (next, Some(wins))))
    }

    fn play(&mut self, next: &Turn, budget: &Budget) -> Result<()> {
        Contest::play(self, next, budget)
    }

    fn undo(&mut self) {
        Contest::undo(self);
    }

    fn ending(&mut self, budget: &Budget) -> Result<Option<Ending>> {
        let loser = Game::mover(self);
        let reason = format!("{} has no move.", self.sides()[loser]);
        Ok(self.legal_moves(1, budget)?.is_empty().then_some(Ending { winner: 1 - loser, reason, knot: None }))
    }
}
