//! A game in progress: its picture, its best move, its winning moves and its classes.

use figures::{KnotFigure, Marks};
use knot_core::{Move, Term};
use knot_game::{Class, Classification, Contest, Player};
use serde::Serialize;
use solver_support::{Budget, ErrorKind, Result};

use crate::question::Question;
use crate::request::Request;

#[derive(Serialize)]
pub(super) struct View {
    position: String,
    moves: Vec<String>,
    mover: Player,
    ending: Option<Ending>,
    note: Option<String>,
    crossings: Vec<Crossing>,
    svg: String,
}

#[derive(Serialize)]
struct Ending {
    winner: Player,
    knot: String,
}

#[derive(Serialize)]
struct Crossing {
    at: [f64; 2],
    upper_strands: [[f64; 2]; 2],
    choice: Option<String>,
}

#[derive(Serialize)]
pub(super) struct Best {
    #[serde(rename = "move")]
    next: Option<String>,
    /// Null if it isn't known who is winning.
    wins: Option<bool>,
}

#[derive(Serialize)]
pub(super) struct Winning {
    player: Player,
    winning: Vec<String>,
    /// The moves that are not known to win or to lose.
    undecided: Vec<String>,
    svg: String,
}

#[derive(Serialize)]
pub(super) struct Classes {
    #[serde(flatten)]
    whole: Classification,
    summands: Vec<Summand>,
}

#[derive(Serialize)]
struct Summand {
    position: String,
    /// How many it had at the start. The summands' crossings are numbered in this order.
    crossings: usize,
    class: Option<Class>,
}

/// Solves nothing, so that two people can play a game that is past the solver's limits.
pub(super) fn view(request: &Request) -> Result<View> {
    let (question, budget) = (&request.question()?, &request.budget());
    let figure = request.games.find(question, budget)?.figure_after(&question.moves)?;
    let mover = question.mover()?;
    let ending = Contest::new(question.position.clone(), mover, request.solver).ending(budget)?;
    let crossings = figure.crossings().into_iter().map(|crossing| Crossing {
        at: crossing.at,
        upper_strands: crossing.upper_strands,
        choice: crossing.choice.map(|choice| choice.to_string()),
    });
    Ok(View {
        position: question.position.to_string(),
        moves: names(&question.moves),
        mover,
        ending: ending.map(|ending| Ending { winner: ending.winner, knot: ending.knot }),
        note: question.note(),
        crossings: crossings.collect(),
        svg: svg(&figure, question, &[]),
    })
}

pub(super) fn best(request: &Request) -> Result<Best> {
    let (question, budget) = (&request.question()?, &request.budget());
    request.games.find(question, budget)?.ask(question, budget, |contest| {
        Ok(match contest.advice(budget)? {
            Some(advice) => Best { next: Some(advice.next.to_string()), wins: advice.wins },
            None => Best { next: None, wins: Some(false) },
        })
    })
}

pub(super) fn winning(request: &Request) -> Result<Winning> {
    let (question, budget) = (&request.question()?, &request.budget());
    let game = request.games.find(question, budget)?;
    let (player, verdicts) =
        game.ask(question, budget, |contest| Ok((contest.mover(), contest.verdicts(contest.mover(), budget)?)))?;
    let [winning, undecided] = [Some(true), None].map(|wanted| {
        verdicts.iter().filter(|(_, wins)| *wins == wanted).map(|(next, _)| next.clone()).collect::<Vec<_>>()
    });
    let svg = svg(&game.figure_after(&question.moves)?, question, &winning);
    Ok(Winning { player, winning: names(&winning), undecided: names(&undecided), svg })
}

pub(super) fn classes(request: &Request) -> Result<Classes> {
    let (question, budget) = (&request.question()?, &request.budget());
    let whole = request.games.find(question, budget)?.ask(question, budget, |contest| contest.classes(budget))?;
    let mut summands = Vec::new();
    for (index, term) in whole.position.terms().iter().enumerate() {
        let class = match whole.grounds.terms.get(index).and_then(|verdict| verdict.class) {
            Some(class) => Some(class),
            None => class_alone(request, term, budget)?,
        };
        let count = |number| usize::try_from(number).expect("a game that can be drawn is small");
        let summand = |_| Summand { position: term.summand().to_string(), crossings: count(term.crossings()), class };
        summands.extend((0..count(term.copies().clone())).map(summand));
    }
    Ok(Classes { whole, summands })
}

/// The class of a summand that the sum's class didn't need, unless that is past a limit.
fn class_alone(request: &Request, term: &Term, budget: &Budget) -> Result<Option<Class>> {
    match request.solver.class(&term.summand().clone().into(), budget) {
        Ok(found) => Ok(Some(found.facts.class)),
        Err(error) if matches!(error.kind(), ErrorKind::Limit(_)) => Ok(None),
        Err(error) => Err(error),
    }
}

fn names(moves: &[Move]) -> Vec<String> {
    moves.iter().map(Move::to_string).collect()
}

fn svg(figure: &KnotFigure, question: &Question, marked: &[Move]) -> String {
    let marks = marked.iter().fold(Marks::default().with_labels(), Marks::with_move);
    let marks = question.moves.last().into_iter().fold(marks, Marks::with_last_move);
    figure.draw(&marks).titled(question.title()).svg()
}
