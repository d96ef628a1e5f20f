//! The linking, smoothing and region games in play: their picture, a best move, the winning moves, and which game fits.

use figures::{KnotFigure, Marks};
use knot_core::{Link, Reader};
use knot_game::games::{Game, Goal, Kind, Match};
use serde::{Deserialize, Serialize};
use solver_support::{Budget, Error, ErrorKind, Result};

use super::remarks::Typed;
use crate::reply::in_move;
use crate::request::Request;

/// The most crossings, and the most components, that are worth drawing on a screen.
const MAX_SIZE: usize = 200;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with a `position`")]
struct Body {
    position: String,
    game: String,
    goal: Option<String>,
    first: String,
    #[serde(default)]
    moves: Vec<String>,
}

#[derive(Serialize)]
pub(super) struct View {
    position: String,
    game: String,
    after: String,
    is_over: bool,
    ending: Option<Ending>,
    sites: Vec<Site>,
    svg: String,
}

/// Each part is null if it couldn't be judged within the limits.
#[derive(Serialize)]
struct Ending {
    winner: Option<String>,
    result: Option<String>,
}

/// An open crossing, or an unused face.
#[derive(Serialize)]
struct Site {
    number: usize,
    at: [f64; 2],
    moves: [String; 2],
    upper_strands: Option<[[f64; 2]; 2]>,
    outline: Option<String>,
}

#[derive(Serialize)]
pub(super) struct Best {
    #[serde(rename = "move")]
    next: Option<String>,
    /// Null at the end, and if it isn't known who is winning.
    wins: Option<bool>,
}

#[derive(Serialize)]
pub(super) struct Working {
    total_moves: usize,
    winning: Vec<String>,
    /// Whether some move is not known to win or to lose.
    truncated: bool,
}

#[derive(Serialize)]
pub(super) struct Fit {
    game: String,
    position: String,
    /// Whether the game is on the shadow of what was asked about.
    is_shadow: bool,
}

/// A game after its moves.
struct Played {
    kind: Kind,
    start: Link,
    play: Match,
}

/// Solves nothing, so that two people can play a game that is past the solver's limits.
pub(super) fn view(request: &Request) -> Result<View> {
    let Played { kind, start, play } = played(request)?;
    let (game, budget) = (play.game(), &request.budget());
    let figure = KnotFigure::of_game(&start, kind, play.moves(), budget)?;
    let crossings = figure.crossings();
    let open = (1..).zip(figure.sites()).filter(|(_, site)| site.choice.is_none());
    let sites = open.map(|(number, site): (usize, _)| Site {
        number,
        at: site.at,
        moves: game.terms().marks.map(|mark| format!("{number}{mark}")),
        upper_strands: site.outline.is_none().then(|| crossings[number - 1].upper_strands),
        outline: site.outline,
    });
    let sites: Vec<_> = sites.collect();
    let marks = play.moves().last().into_iter().fold(Marks::default().with_labels(), Marks::with_last_move);
    Ok(View {
        position: game.opening().position.clone(),
        game: kind.to_string(),
        after: game.opening().moves(),
        is_over: sites.is_empty(),
        ending: if sites.is_empty() { ending(game, budget)? } else { None },
        sites,
        svg: figure.draw(&marks).titled(&format!("The {kind} game")).svg(),
    })
}

fn ending(game: &Game, budget: &Budget) -> Result<Option<Ending>> {
    match game.ending(budget) {
        Ok(ending) => Ok(ending.map(|(winner, result)| Ending { winner: Some(game.terms().key(winner)), result })),
        Err(error) if matches!(error.kind(), ErrorKind::Limit(_)) => Ok(Some(Ending { winner: None, result: None })),
        Err(error) => Err(error),
    }
}

pub(super) fn best(request: &Request) -> Result<Best> {
    let mut play = played(request)?.play;
    let best = play.advice(&request.budget())?;
    Ok(Best {
        next: best.as_ref().map(|best| play.game().terms().write(&best.next)),
        wins: best.and_then(|best| best.wins),
    })
}

pub(super) fn working(request: &Request) -> Result<Working> {
    let play = played(request)?.play;
    let found = play.game().moves(play.mover(), usize::MAX, &request.solver, &request.budget())?;
    let winning = found.moves.iter().filter(|verdict| verdict.wins == Some(true));
    Ok(Working {
        total_moves: found.total_moves,
        winning: winning.map(|verdict| play.game().terms().write(&verdict.next)).collect(),
        truncated: found.winning_moves.is_none(),
    })
}

pub(super) fn fitting(request: &Request) -> Result<Vec<Fit>> {
    let text = request.body::<Typed>()?.position;
    Ok(fits(&read(&text, request)?, &text))
}

/// The games that have a move on `link`, which was typed as `text`, and then the others that fit its shadow.
fn fits(link: &Link, text: &str) -> Vec<Fit> {
    let mut as_typed = Kind::fitting(link);
    as_typed.retain(|&kind| kind == Kind::Region || link.precrossings().bits() > 0);
    let shadow = link.shadow();
    let on_shadow = Kind::fitting(&shadow).into_iter().filter(|kind| !as_typed.contains(kind));
    let on_shadow = on_shadow.map(|kind| Fit { game: kind.to_string(), position: shadow.to_string(), is_shadow: true });
    let fit = |kind: &Kind| Fit { game: kind.to_string(), position: text.to_owned(), is_shadow: false };
    as_typed.iter().map(fit).chain(on_shadow).collect()
}

fn read(text: &str, request: &Request) -> Result<Link> {
    let link = Reader::default().read_link(text, &request.context).position?;
    if link.crossings() > MAX_SIZE.into() || link.components() > MAX_SIZE {
        return Err(Error::at_most("this game on the page may have", MAX_SIZE, "crossings or components"));
    }
    Ok(link)
}

fn played(request: &Request) -> Result<Played> {
    let body: Body = request.body()?;
    let (kind, goal) = (body.game.parse::<Kind>()?, body.goal.as_deref().map(str::parse::<Goal>).transpose()?);
    if kind == Kind::Knotting {
        return Err(Error::input("the knotting game has its own routes, such as `game` and `game/best`"));
    }
    if goal.is_some() && kind != Kind::Linking {
        return Err(Error::input("only the linking game has a `goal`"));
    }
    let start = read(&body.position, request)?;
    let game =
        kind.start(&start, goal.unwrap_or_default()).map_err(|error| with_fits(error, &start, &body.position))?;
    let first = game.terms().role(&body.first)?;
    let mut play = Match::new(game, first, request.solver);
    for (number, text) in (1..).zip(&body.moves) {
        play_one(&mut play, text).map_err(|error| in_move(number, &error))?;
    }
    Ok(Played { kind, start, play })
}

fn play_one(play: &mut Match, text: &str) -> Result<()> {
    match &play.game().terms().read(text)?[..] {
        [next] => play.play(next.clone()),
        _ => Err(Error::input(format!("`{text:.40}` should be one move"))),
    }
}

/// Names the games that would fit, if the fault is that this one doesn't.
fn with_fits(error: Error, link: &Link, text: &str) -> Error {
    if error.kind() != ErrorKind::NotAPosition {
        return error;
    }
    let fits = fits(link, text);
    let subject = if fits.iter().all(|fit| fit.is_shadow) { "its shadow" } else { "it" };
    let alike = fits.iter().take_while(|fit| fit.is_shadow == fits[0].is_shadow);
    let names: Vec<_> = alike.map(|fit| format!("the {} game", fit.game)).collect();
    let hint =
        if names.is_empty() { "no game fits it".to_owned() } else { format!("{subject} fits {}", names.join(" or ")) };
    let help = error.help().map_or(hint.clone(), |help| format!("{help}; {hint}"));
    error.with_help(help)
}
