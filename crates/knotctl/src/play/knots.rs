//! To Knot or Not to Knot.

use std::collections::BTreeMap;

use knot_core::{Move, Term};
use knot_game::{Contest, Player};
use solver_support::{Budget, Result};

use super::{Ending, Game, MAX_DRAWN, WIDTH};
use crate::output::abbreviate;

/// The most lines that one term's text takes.
const MAX_LINES: usize = 4;

impl Game for Contest {
    type Move = Move;

    fn sides(&self) -> [&'static str; 2] {
        ["the Knotter", "the Unknotter"]
    }

    fn notation(&self) -> &'static str {
        "\
A move is an open crossing and a sign, such as 3+ or 3-. Bars divide the open crossings into twist regions.
The sign is added to the region's twists; at Pre[a,b,c,d], + puts a-c under."
    }

    fn goal(&self) -> &'static str {
        "Take turns resolving crossings. The Unknotter wins if the unknot comes out, and otherwise the Knotter."
    }

    fn mover(&self) -> usize {
        Contest::mover(self) as usize
    }

    fn board(&mut self, _: &Budget) -> Result<Vec<String>> {
        let (mut lines, terms) = (Vec::new(), self.position().terms());
        // The open crossings come in order, so each copy of each term takes the next few.
        let mut open = self.legal_moves()?.into_iter().step_by(2).map(|next| next.crossing.to_string());
        for (term, index) in terms.iter().take(MAX_DRAWN).zip(0..) {
            let text = format!("{}{term}", if index == 0 { "" } else { "+ " });
            let text: Vec<_> = abbreviate(&text, MAX_LINES * WIDTH).chars().collect();
            lines.extend(text.chunks(WIDTH).map(String::from_iter));
            let copies = usize::try_from(term.copies()).ok().filter(|_| term.open_crossings().next().is_some());
            let regions: Vec<_> = (0..copies.unwrap_or(0)).flat_map(|_| regions(term, &mut open)).collect();
            lines.extend((!regions.is_empty()).then(|| format!("    open: {}", regions.join(" | "))));
        }
        lines.extend((terms.len() > MAX_DRAWN).then(|| format!("+ … ({} terms in all)", terms.len())));
        Ok(lines)
    }

    fn moves(&mut self, most: usize, _: &Budget) -> Result<Vec<Move>> {
        Ok(self.legal_moves()?.into_iter().take(most).collect())
    }

    fn read(&mut self, text: &str, _: &Budget) -> Result<Move> {
        let next = text.parse()?;
        self.position().play(&next).map(|_| next)
    }

    fn prepare(&mut self, budget: &Budget) -> Result<()> {
        Contest::prepare(self, budget)
    }

    fn best(&mut self, budget: &Budget) -> Result<Option<(Move, Option<bool>)>> {
        Ok(self.advice(budget)?.map(|advice| (advice.next, advice.wins)))
    }

    fn play(&mut self, next: &Move, _: &Budget) -> Result<()> {
        Contest::play(self, next.clone())
    }

    fn undo(&mut self) {
        Contest::undo(self);
    }

    fn ending(&mut self, budget: &Budget) -> Result<Option<Ending>> {
        Ok(Contest::ending(self, budget)?.map(|end| {
            let mut reason = match end.winner {
                Player::Unknotter => "The unknot came out.".to_owned(),
                Player::Knotter if end.knot == "unnamed" => "A knot came out, too large to name.".to_owned(),
                Player::Knotter => format!("The knot {} came out.", abbreviate(&end.knot, WIDTH)),
            };
            if Contest::moves(self).is_empty() {
                reason += " The diagram was already finished: to play on its shadow, add --shadow.";
            }
            Ending { winner: end.winner as usize, reason, knot: Some(end.knot) }
        }))
    }
}

/// The numbers of one copy's open crossings, a twist region at a time.
fn regions(term: &Term, numbers: &mut impl Iterator<Item = String>) -> Vec<String> {
    let (mut regions, mut places) = (Vec::<String>::new(), BTreeMap::new());
    for (open, number) in term.open_crossings().zip(numbers) {
        let place = *places.entry(open.region).or_insert(regions.len());
        match regions.get_mut(place) {
            Some(region) => *region += &format!(" {number}"),
            None => regions.push(number),
        }
    }
    regions
}
