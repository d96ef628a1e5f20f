//! Hackenbush in play: its edges, a best move, and the values behind it.
//!
//! A move is an edge's number. They count from 1 through the pictures at the start, and keep their numbers.

use figures::EdgeCurve;
use partizan::{Colour, Contest, Edge, Games, Outcome, Picture, Player, Position};
use serde::{Deserialize, Serialize};
use solver_support::{Error, Result};

use crate::reply::in_move;
use crate::request::Request;

const MAX_EDGES: usize = 100;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with a `position`")]
struct Body {
    position: String,
    /// Whether Right made the first move.
    #[serde(default)]
    red_first: bool,
    #[serde(default)]
    moves: Vec<String>,
}

#[derive(Serialize)]
pub(super) struct View {
    position: String,
    edges: Vec<DrawnEdge>,
    is_over: bool,
}

#[derive(Serialize)]
struct DrawnEdge {
    /// Which picture it is in, from 0.
    picture: usize,
    colour: &'static str,
    is_standing: bool,
    /// For an edge that the mover may cut, the edges that would go, itself among them.
    takes: Vec<usize>,
    path: String,
    ends: [[f64; 2]; 2],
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
    /// Whether `winning` may leave some out.
    truncated: bool,
    values: Vec<String>,
    value: String,
}

/// A game after its moves.
struct Played {
    start: Vec<Picture>,
    /// Every edge of the start, with the index of its picture.
    edges: Vec<(usize, Edge)>,
    /// The numbers of those that still stand.
    standing: Vec<usize>,
    mover: Player,
}

impl Played {
    fn of(request: &Request) -> Result<Self> {
        let body: Body = request.body()?;
        let position = Position::parse_in(&body.position, &request.context, &mut Games::new(&request.budget()))?;
        let start: Vec<_> =
            position.pictures().map(Option::<&Picture>::cloned).collect::<Option<_>>().ok_or_else(|| {
                Error::input(
                    "the page can draw only Hackenbush, such as `stalk(BRG)` or `hackenbush(0-1:B,1-2:R,2-0:G)`",
                )
            })?;
        let edges =
            (0..).zip(&start).flat_map(|(index, picture)| picture.edges().iter().map(move |&edge| (index, edge)));
        let edges: Vec<_> = edges.collect();
        if edges.len().max(start.len()) > MAX_EDGES {
            return Err(Error::at_most("a game on the page may have", MAX_EDGES, "edges"));
        }
        let mover = if body.red_first { Player::Right } else { Player::Left };
        let mut played = Self { start, standing: (1..=edges.len()).collect(), edges, mover };
        for (number, text) in (1..).zip(&body.moves) {
            played.cut(text).map_err(|error| in_move(number, &error))?;
        }
        Ok(played)
    }

    fn cut(&mut self, text: &str) -> Result<()> {
        let number = self.moves().find(|number| text.trim().parse() == Ok(*number)).ok_or_else(|| {
            let mover = if self.mover == Player::Left { "Blue" } else { "Red" };
            Error::input(format!("there is no edge `{text}` that {mover} may cut"))
        })?;
        let gone = self.taken_with(number);
        self.standing.retain(|number| !gone.contains(number));
        self.mover = self.mover.opponent();
        Ok(())
    }

    /// The edges that the mover may cut.
    fn moves(&self) -> impl Iterator<Item = usize> {
        self.standing.iter().copied().filter(|number| self.edges[number - 1].1.colour.is_cut_by(self.mover))
    }

    fn standing_in(&self, picture: usize) -> impl Iterator<Item = usize> {
        self.standing.iter().copied().filter(move |number| self.edges[number - 1].0 == picture)
    }

    fn picture(&self, index: usize) -> Picture {
        let edges = self.standing_in(index).map(|number| self.edges[number - 1].1);
        Picture::new(edges.collect()).expect("what stands has a path to the ground")
    }

    /// A standing edge, and those that fall when it is cut.
    fn taken_with(&self, cut: usize) -> Vec<usize> {
        let index = self.edges[cut - 1].0;
        let rest = self.picture(index).without(self.standing_in(index).take_while(|&number| number != cut).count());
        self.standing_in(index)
            .filter(|&number| number == cut || !rest.edges().contains(&self.edges[number - 1].1))
            .collect()
    }

    /// The mover's edges that the library calls `name` in this picture. Edges with the same ends and colour share one.
    fn named(&self, picture: usize, name: &str) -> Vec<usize> {
        self.standing_in(picture).filter(|number| self.edges[number - 1].1.to_string() == name).collect()
    }

    /// The sum as it stands, with every picture in its place even if it is bare.
    fn text(&self) -> String {
        (0..self.start.len()).map(|index| self.picture(index).to_string()).collect::<Vec<_>>().join(" + ")
    }
}

/// The layout is that of the start, so that nothing moves when an edge falls.
pub(super) fn view(request: &Request) -> Result<View> {
    let played = Played::of(request)?;
    let moves: Vec<_> = played.moves().collect();
    let drawn = (1..).zip(figures::hackenbush_edges(&played.start)?).map(|(number, EdgeCurve { path, ends, .. })| {
        let (picture, edge) = played.edges[number - 1];
        let colour = match edge.colour {
            Colour::Blue => "blue",
            Colour::Red => "red",
            Colour::Green => "green",
        };
        let takes = if moves.contains(&number) { played.taken_with(number) } else { Vec::new() };
        DrawnEdge { picture, colour, is_standing: played.standing.contains(&number), takes, path, ends }
    });
    Ok(View { position: played.text(), edges: drawn.collect(), is_over: moves.is_empty() })
}

pub(super) fn best(request: &Request) -> Result<Best> {
    let played = Played::of(request)?;
    let mut contest = Contest::parse_in(&played.text(), played.mover, &request.context)?;
    let Some((turn, wins)) = contest.best_move(&request.budget())? else { return Ok(Best { next: None, wins: false }) };
    let is_turn = |number: &usize| {
        let (picture, edge) = played.edges[number - 1];
        turn.to_string() == format!("{} {edge}", picture + 1)
    };
    let number = played.moves().find(is_turn).expect("the best move is one of the mover's");
    Ok(Best { next: Some(number.to_string()), wins })
}

pub(super) fn working(request: &Request) -> Result<Working> {
    let (played, games) = (Played::of(request)?, &mut Games::new(&request.budget()));
    let position = Position::parse_in(&played.text(), &request.context, games)?;
    let found = partizan::evaluate(&position, MAX_EDGES, games)?;
    let moves = if played.mover == Player::Left { found.left_moves } else { found.right_moves };
    let mut winning: Vec<_> =
        moves.iter().flat_map(|next| played.named(next.summand, next.cut.as_deref().unwrap_or_default())).collect();
    winning.sort();
    winning.dedup();
    let values = (0..played.start.len()).map(|index| {
        let value = played.picture(index).value(games)?;
        games.text(&value)
    });
    Ok(Working {
        outcome: found.outcome,
        winning: winning.iter().map(usize::to_string).collect(),
        truncated: found.truncated,
        values: values.collect::<Result<_>>()?,
        value: found.value,
    })
}
