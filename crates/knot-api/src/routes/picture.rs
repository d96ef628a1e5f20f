//! A game's picture, to be saved.

use figures::Marks;
use serde::Serialize;
use solver_support::Result;

use crate::request::Request;

#[derive(Serialize)]
pub(super) struct Pictures {
    plain: Picture,
    numbered: Picture,
}

#[derive(Serialize)]
struct Picture {
    svg: String,
    tikz: String,
}

pub(super) fn picture(request: &Request) -> Result<Pictures> {
    let question = &request.question()?;
    let figure = request.games.find(question, &request.budget())?.figure_after(&question.moves)?;
    let [plain, numbered] = [Marks::default(), Marks::default().with_labels()].map(|marks| {
        let canvas = figure.draw(&marks).titled(question.title());
        Picture { svg: canvas.svg(), tikz: canvas.tikz() }
    });
    Ok(Pictures { plain, numbered })
}
