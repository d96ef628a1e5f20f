//! A request's body, from JSON to checked values.

use std::fmt::{self, Write};
use std::str::FromStr;

use figures::Sketch;
use knot_core::{Move, Notation, Position};
use knot_game::Player;
use serde::Deserialize;
use solver_support::{Bytes, Context, Error, Limit, Result};

/// The longest that a position may be once its repeats are written out, as an answer has it.
const MAX_POSITION_BYTES: usize = 1 << 20;

/// The most that the positions in a list of moves may take.
const MAX_LIST_BYTES: usize = 16 << 20;

/// The command line's default.
const MAX_MOVES: usize = 10_000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with a `position`")]
pub(crate) struct Body {
    position: Option<String>,
    drawing: Option<String>,
    after: Option<String>,
    player: Option<String>,
    first: Option<String>,
    max_moves: Option<usize>,
}

/// What every route that takes a position is asked.
pub(crate) struct Question {
    /// The start as it was typed, or else the drawing's text.
    pub(crate) text: String,
    pub(crate) sketch: Option<Sketch>,
    pub(crate) start: Position,
    pub(crate) moves: Vec<Move>,
    /// The start after the moves.
    pub(crate) position: Position,
    written_bytes: usize,
    player: Option<Player>,
    first: Option<Player>,
    max_moves: usize,
}

impl Question {
    pub(crate) fn new(body: Body, context: &Context) -> Result<Self> {
        let (text, sketch) = match (body.position, body.drawing) {
            (Some(position), None) => (position, None),
            (None, Some(drawing)) => (drawing.clone(), Some(drawing.parse::<Sketch>()?)),
            (None, None) => return Err(Error::input("can't read the request: missing field `position`")),
            (Some(_), Some(_)) => return Err(Error::input("give a `position` or a `drawing`, not both")),
        };
        let start = match &sketch {
            Some(sketch) => sketch.diagram()?.into(),
            None => parse(&text, context)?,
        };
        let moves = Move::parse_list(body.after.as_deref().unwrap_or_default()).map_err(in_field("after"))?;
        let player =
            |name: Option<String>, field| name.as_deref().map(Player::from_str).transpose().map_err(in_field(field));
        let position = start.play_all(&moves)?;
        Ok(Self {
            written_bytes: written_bytes(&position)?,
            position,
            text,
            sketch,
            start,
            moves,
            player: player(body.player, "player")?,
            first: player(body.first, "first")?,
            max_moves: body.max_moves.unwrap_or(MAX_MOVES),
        })
    }

    /// What to call a picture of it.
    pub(crate) fn title(&self) -> &str {
        if self.sketch.is_some() { "A drawing" } else { &self.text }
    }

    /// Whose turn it is.
    pub(crate) fn mover(&self) -> Result<Player> {
        self.first().map(|first| if self.moves.len().is_multiple_of(2) { first } else { first.opponent() })
    }

    /// Whose moves to list.
    pub(crate) fn player(&self) -> Result<Player> {
        self.player.ok_or_else(|| missing("player"))
    }

    /// Who made the game's first move.
    pub(crate) fn first(&self) -> Result<Player> {
        self.first.ok_or_else(|| missing("first"))
    }

    /// How many moves to list. Each spells out a position, so a short request can ask for a huge answer.
    pub(crate) fn max_moves(&self) -> Result<usize> {
        let total = usize::try_from(self.position.precrossings() * 2u32).unwrap_or(usize::MAX);
        let room = (MAX_LIST_BYTES / self.written_bytes).min(MAX_MOVES);
        if total.min(self.max_moves) <= room {
            return Ok(self.max_moves);
        }
        let message = format!("an answer has room for {room} moves of this position");
        Err(Error::limit(Limit::Size, message).with_help("ask for fewer with `max_moves`"))
    }

    /// A remark on how the position was read, if it may have meant something else.
    pub(crate) fn note(&self) -> Option<String> {
        hint(&self.text)
    }
}

fn parse(text: &str, context: &Context) -> Result<Position> {
    Position::parse_in(text, None, context).map_err(|error: Error| match hint(text) {
        Some(hint) => {
            let help = error.help().map_or(hint.clone(), |help| format!("{help}; {hint}"));
            error.with_help(help)
        }
        None => error,
    })
}

fn hint(text: &str) -> Option<String> {
    let prefix = Notation::lookalike(text)?.prefix();
    Some(format!("bare brackets are twist regions; for a {prefix} code write {prefix}[…]"))
}

fn missing(field: &str) -> Error {
    Error::input(format!("this route needs `{field}`: knotter or unknotter"))
}

/// Drops the error's span, since a span always points into the position.
fn in_field(field: &str) -> impl Fn(Error) -> Error {
    move |error| Error::new(error.kind(), format!("in `{field}`: {error}"))
}

fn written_bytes(position: &Position) -> Result<usize> {
    struct Counter(usize);
    impl Write for Counter {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            self.0 += text.len();
            if self.0 <= MAX_POSITION_BYTES { Ok(()) } else { Err(fmt::Error) }
        }
    }
    let (mut counter, limit) = (Counter(0), Bytes(MAX_POSITION_BYTES as u64));
    write!(counter, "{position}")
        .map_err(|_| Error::limit(Limit::Size, format!("written out, the position is longer than {limit}")))?;
    Ok(counter.0)
}
