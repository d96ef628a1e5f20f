//! Shadows that nobody has to type: one that is drawn, and one at random.

use figures::Sketch;
use knot_core::{Diagram, Position};
use serde::{Deserialize, Serialize};
use solver_support::Result;

use crate::request::Request;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with `points`")]
struct Stroke {
    points: Vec<[f64; 2]>,
}

#[derive(Serialize)]
pub(super) struct Traced {
    outline: Vec<[f64; 2]>,
    crossings: Vec<[f64; 2]>,
    flaws: Vec<Flaw>,
    /// What a game's question takes in place of a position. Null if there are flaws.
    drawing: Option<String>,
}

#[derive(Serialize)]
struct Flaw {
    at: [f64; 2],
    message: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with `crossings` and a `seed`")]
struct Lottery {
    crossings: usize,
    seed: u64,
}

#[derive(Serialize)]
pub(super) struct Random {
    position: String,
}

pub(super) fn sketch(request: &Request) -> Result<Traced> {
    let sketch = Sketch::trace(&request.body::<Stroke>()?.points)?;
    Ok(Traced {
        outline: sketch.outline(),
        crossings: sketch.crossings(),
        flaws: sketch.flaws().iter().map(|flaw| Flaw { at: flaw.at, message: flaw.kind.to_string() }).collect(),
        drawing: sketch.flaws().is_empty().then(|| sketch.to_string()),
    })
}

pub(super) fn random(request: &Request) -> Result<Random> {
    let Lottery { crossings, seed } = request.body()?;
    Ok(Random { position: Position::from(Diagram::random_shadow(crossings, seed)?).to_string() })
}
