//! Which name does what. A new question is a file here and a line in [`ROUTES`], and every transport then has it.

mod commands;
mod diagram;
mod gallery;
mod game;
mod hackenbush;
mod impartial;
mod picture;
mod remarks;
mod shadows;
mod why;

use serde::Serialize;
use solver_support::Result;

use self::Kind::{Computed, Fixed, Posted};
use crate::reply::Reply;
use crate::request::Request;

/// What a route takes, and what it costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// It takes a body.
    Posted,
    /// It takes nothing, but has work to do.
    Computed,
    /// It takes nothing, and answers at once.
    Fixed,
}

type Handler = fn(&Request) -> Result<Reply>;

pub(crate) const ROUTES: &[(&str, Kind, Handler)] = &[
    ("solve", Posted, |request| json(commands::solve(request))),
    ("class", Posted, |request| json(commands::class(request))),
    ("info", Posted, |request| json(commands::info(request))),
    ("moves", Posted, |request| json(commands::moves(request))),
    ("monoid/list", Fixed, |_| Ok(Reply::of(&commands::monoid_list()))),
    ("monoid/table", Fixed, |_| Ok(Reply::of(&commands::monoid_table()))),
    ("monoid/examples", Computed, |request| json(gallery::class_examples(&request.budget()))),
    ("gallery", Computed, |request| json(gallery::gallery(&request.budget()))),
    ("game", Posted, |request| json(game::view(request))),
    ("game/best", Posted, |request| json(game::best(request))),
    ("game/winning", Posted, |request| json(game::winning(request))),
    ("game/classes", Posted, |request| json(game::classes(request))),
    ("game/why", Posted, |request| json(why::why(request))),
    ("game/picture", Posted, |request| json(picture::picture(request))),
    ("remarks", Posted, |request| json(remarks::remarks(request))),
    ("shadow/sketch", Posted, |request| json(shadows::sketch(request))),
    ("shadow/random", Posted, |request| json(shadows::random(request))),
    ("impartial/game", Posted, |request| json(impartial::view(request))),
    ("impartial/best", Posted, |request| json(impartial::best(request))),
    ("impartial/working", Posted, |request| json(impartial::working(request))),
    ("hackenbush/game", Posted, |request| json(hackenbush::view(request))),
    ("hackenbush/best", Posted, |request| json(hackenbush::best(request))),
    ("hackenbush/working", Posted, |request| json(hackenbush::working(request))),
    ("diagram/game", Posted, |request| json(diagram::view(request))),
    ("diagram/best", Posted, |request| json(diagram::best(request))),
    ("diagram/working", Posted, |request| json(diagram::working(request))),
    ("diagram/fitting", Posted, |request| json(diagram::fitting(request))),
];

fn json(answer: Result<impl Serialize>) -> Result<Reply> {
    Ok(Reply::of(&answer?))
}
