//! A fourth game, defined as the built-in ones are: the Weaver wants a diagram with a run of six alternating passages.

use knot_game::games::{Board, Endings, Game, Role, Rules, Site, Terms};
use knot_game::knot_core::{Choice, Link, LinkDiagram, Move};
use knot_game::{Budget, Result, Solver};

const RUN: usize = 6;

struct Weaving(Link);

/// Whether some component goes over and under by turns, `RUN` times in a row.
fn has_run(diagram: &LinkDiagram) -> bool {
    diagram.starts().iter().any(|&start| {
        let is_plus = |crossing: usize| diagram.choices()[crossing] == Some(Choice::Plus);
        let walk = diagram.map().walk(start);
        let are_over: Vec<_> = walk.map(|dart| is_plus(dart.crossing().index()) == (dart.slot() % 2 == 1)).collect();
        let changes = |step: usize| are_over[step % are_over.len()] != are_over[(step + 1) % are_over.len()];
        (0..are_over.len()).any(|first| (first..first + RUN - 1).all(changes))
    })
}

impl Weaving {
    fn open_crossings(&self) -> Result<Vec<usize>> {
        let diagram = self.0.to_diagram()?;
        Ok((0..diagram.crossings()).filter(|&crossing| diagram.choices()[crossing].is_none()).collect())
    }
}

impl Rules for Weaving {
    fn terms(&self) -> Terms {
        Terms::new("weaving", ["the Weaver", "the Ripper"], "The Weaver wants six alternating passages in a row.")
    }

    fn sites(&self, _: &Budget) -> Result<Vec<Site>> {
        Ok(Site::separate(self.open_crossings()?.into_iter().map(|crossing| crossing + 1)))
    }

    fn after(&self, moves: &[Move]) -> Result<Box<dyn Rules>> {
        Ok(Box::new(Self(self.0.play_all(moves)?)))
    }

    fn endings(&self, budget: &Budget) -> Result<Endings> {
        let (diagram, open) = (self.0.to_diagram()?, self.open_crossings()?);
        let is_wanted = |pluses: &[u32]| {
            let choices = pluses.iter().map(|&plus| Some(if plus == 1 { Choice::Plus } else { Choice::Minus }));
            has_run(&diagram.with_choices(open.iter().copied().zip(choices)))
        };
        Board::from_fn(vec![1; open.len()], is_wanted, budget).map(Endings::exactly)
    }
}

fn main() -> Result<()> {
    for name in ["3_1", "7_4", "8_18", "L6a4", "11n_34"] {
        let game = Game::new(&name, Weaving(name.parse()?));
        let solution = game.solve(&Solver::default(), &Budget::default())?;
        for first in [Role::Seeker, Role::Spoiler] {
            let [first, winner] = [first, solution.winner(first)].map(|role| game.terms().player(role));
            println!("On {name} with {first} first, {winner} wins.");
        }
    }
    Ok(())
}
