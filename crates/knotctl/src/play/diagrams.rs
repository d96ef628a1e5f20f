//! The linking, smoothing and region games.

use std::fmt;

use knot_core::Move;
use knot_game::games::{Match, Site, Terms};
use solver_support::{Budget, Error, Result};

use super::{Ending, Game, WIDTH};
use crate::output::abbreviate;

/// The most lines that the start's text takes.
const MAX_LINES: usize = 4;

/// A move, which prints in its game's words.
pub(crate) struct Worded(Terms, Move);

impl fmt::Display for Worded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.write(&self.1))
    }
}

impl Game for Match {
    type Move = Worded;

    fn sides(&self) -> [&'static str; 2] {
        self.game().terms().players
    }

    fn notation(&self) -> &'static str {
        self.game().terms().notation
    }

    fn goal(&self) -> &'static str {
        self.game().terms().aim
    }

    fn mover(&self) -> usize {
        Match::mover(self) as usize
    }

    fn board(&mut self, budget: &Budget) -> Result<Vec<String>> {
        let opening = self.game().opening();
        let text: Vec<_> = abbreviate(&opening.position, MAX_LINES * WIDTH).chars().collect();
        let mut lines: Vec<_> = text.chunks(WIDTH).map(String::from_iter).collect();
        lines.extend((!opening.after.is_empty()).then(|| format!("    played: {}", opening.moves())));
        let name = |site: &Site| match &site.crossings[..] {
            [] => site.number.to_string(),
            crossings => {
                format!("{} ({})", site.number, crossings.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "))
            }
        };
        let open: Vec<_> = self.game().sites(budget)?.iter().map(name).collect();
        lines.extend((!open.is_empty()).then(|| format!("    open: {}", open.join(" "))));
        Ok(lines)
    }

    fn moves(&mut self, most: usize, budget: &Budget) -> Result<Vec<Worded>> {
        let (sites, terms) = (self.game().sites(budget)?, self.game().terms());
        Ok(sites.iter().flat_map(Site::moves).take(most).map(|next| Worded(terms, next)).collect())
    }

    fn read(&mut self, text: &str, _: &Budget) -> Result<Worded> {
        let terms = self.game().terms();
        let mut moves = terms.read(text)?;
        self.game().after(&moves)?;
        moves
            .pop()
            .filter(|_| moves.is_empty())
            .map(|next| Worded(terms, next))
            .ok_or_else(|| Error::input("type one move at a time"))
    }

    fn best(&mut self, budget: &Budget) -> Result<Option<(Worded, Option<bool>)>> {
        let terms = self.game().terms();
        Ok(self.advice(budget)?.map(|best| (Worded(terms, best.next), best.wins)))
    }

    fn play(&mut self, next: &Worded, _: &Budget) -> Result<()> {
        Match::play(self, next.1.clone())
    }

    fn undo(&mut self) {
        Match::undo(self);
    }

    fn ending(&mut self, budget: &Budget) -> Result<Option<Ending>> {
        Ok(self.game().ending(budget)?.map(|(winner, result)| {
            let reason =
                result.map_or_else(|| "No move is left.".to_owned(), |result| format!("The result is {result}."));
            Ending { winner: winner as usize, reason, knot: None }
        }))
    }
}
