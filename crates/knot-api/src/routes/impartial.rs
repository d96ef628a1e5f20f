//! Knots, Nim, Chomp and Chop in play: their shapes, a best move, and the working behind it.

use impartial::{Allemang, Game, Outcome, Play, Shape, Turn};
use serde::{Deserialize, Serialize};
use solver_support::{Error, Result};

use crate::reply::in_move;
use crate::request::Request;

/// What fits on a screen, and can be solved between two clicks.
const MAX_SUMMANDS: usize = 20;
const MAX_HEAP: u64 = 60;
const MAX_SIDE: u64 = 12;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with a `position`")]
struct Body {
    position: String,
    #[serde(default)]
    misere: bool,
    #[serde(default)]
    moves: Vec<String>,
}

#[derive(Serialize)]
pub(super) struct View {
    position: String,
    summands: Vec<Shape>,
    is_over: bool,
}

#[derive(Serialize)]
pub(super) struct Best {
    #[serde(rename = "move")]
    next: Option<String>,
    wins: bool,
}

#[derive(Serialize)]
pub(super) struct Working {
    outcome: Outcome,
    winning: Vec<String>,
    /// In normal play, the Grundy values of the summands and of their sum.
    values: Vec<Valued>,
    grundy: Option<u64>,
    /// In misère play, if every summand is a string.
    allemang: Option<Allemang>,
}

#[derive(Serialize)]
struct Valued {
    summand: String,
    grundy: u64,
}

pub(super) fn view(request: &Request) -> Result<View> {
    let (game, _) = played(request)?;
    let is_over = game.turns().next().is_none();
    Ok(View { position: game.to_string(), summands: game.shapes().flatten().collect(), is_over })
}

pub(super) fn best(request: &Request) -> Result<Best> {
    let (game, play) = played(request)?;
    Ok(match impartial::best_move(&game, play, &request.budget())? {
        Some((turn, wins)) => Best { next: Some(turn.to_string()), wins },
        None => Best { next: None, wins: play == Play::Misere },
    })
}

pub(super) fn working(request: &Request) -> Result<Working> {
    let (game, play) = played(request)?;
    let solution = impartial::solve(&game, play, usize::MAX, &request.budget())?;
    let winning = solution.moves.into_iter().map(|next| Turn::new(&game, next.summand, next.to).to_string());
    let values = game.summands().zip(solution.values).filter(|_| solution.grundy.is_some());
    let values = values.filter_map(|(summand, value)| Some(Valued { summand: summand.to_string(), grundy: value? }));
    Ok(Working {
        outcome: solution.outcome,
        winning: winning.collect(),
        values: values.collect(),
        grundy: solution.grundy,
        allemang: impartial::allemang(&game).ok().filter(|_| play == Play::Misere),
    })
}

/// The position after the moves.
fn played(request: &Request) -> Result<(Game, Play)> {
    let body: Body = request.body()?;
    let start = Game::parse_in(&body.position, &request.context)?;
    require_playable(&start)?;
    let mut game = without_bare_strings(&start);
    for (number, text) in (1..).zip(&body.moves) {
        game = after(&game, text).map_err(|error| in_move(number, &error))?;
    }
    Ok((game, if body.misere { Play::Misere } else { Play::Normal }))
}

fn require_playable(game: &Game) -> Result<()> {
    if game.shapes().len() > MAX_SUMMANDS {
        return Err(Error::at_most("a game on the page may start with", MAX_SUMMANDS, "heaps, strings and boards"));
    }
    let too_wide = || Error::at_most("a board on the page may have", MAX_SIDE, "rows and as many columns");
    game.shapes().try_for_each(|shape| match shape {
        Some(Shape::Nim { size }) if size > MAX_HEAP => {
            Err(Error::at_most("a heap on the page may have", MAX_HEAP, "counters"))
        }
        Some(Shape::Knots { size }) if size > MAX_HEAP => {
            Err(Error::at_most("a string on the page may have", MAX_HEAP, "knots"))
        }
        Some(Shape::Chomp { rows }) if rows[0].max(rows.len() as u64) > MAX_SIDE => Err(too_wide()),
        Some(Shape::Chop { rows, columns }) if rows.max(columns) > MAX_SIDE => Err(too_wide()),
        Some(_) => Ok(()),
        None => Err(Error::input("the page can draw only `knots(…)`, `nim(…)`, `chomp(…)` and `chop(…)`")),
    })
}

fn after(game: &Game, text: &str) -> Result<Game> {
    let turn = game.read_move(text)?;
    // The library puts the longer piece of a string first. On the page each stays on the side where it was.
    let numbers: Vec<u64> = text.split_whitespace().filter_map(|word| word.parse().ok()).collect();
    let mut pieces: Vec<_> = turn.to.summands().collect();
    if matches!(numbers[..], [_, left, right] if left < right) {
        pieces.reverse();
    }
    Ok(without_bare_strings(&game.replacing(turn.summand, &pieces.into_iter().sum())))
}

fn without_bare_strings(game: &Game) -> Game {
    let summands = game.summands().zip(game.shapes());
    summands.filter(|(_, shape)| *shape != Some(Shape::Knots { size: 0 })).map(|(summand, _)| summand).sum()
}
